//! From a schema's text to identifiers.

use agent_contracts_core::graph::Literal;
use heck::{ToPascalCase, ToSnakeCase};
use std::collections::{BTreeSet, HashMap};

const OPERATORS: &str = "\
    > GreaterThan >= GreaterThanOrEqual < LessThan <= LessThanOrEqual == Equal = Equal != NotEqual \
    <> NotEqual && And || Or ! Not + Plus - Minus * Star / Slash % Percent";

/// These carry meaning wherever they stand.
const SIGNS: &str = "\
    + plus # sharp * star % percent & and < less > greater = equal ! not ~ tilde ^ caret ? question \
    ° degree € euro £ pound ¥ yen";

/// These mostly part words, and are spelled only where nothing else tells two names apart.
const SEPARATORS: &str = "\
    _ underscore - dash . dot / slash \\ backslash : colon ; semicolon , comma @ at $ dollar | bar \
    ' apostrophe \" quote ` backtick ( open ) close [ bracket ] bracket { brace } brace";

const MOST_NUMBERED: usize = 1000;

/// A name for a type or a variant, which typify will leave as it is.
pub fn pascal(text: &str) -> String {
    // Once is not always enough: `a_b` gives `AB`, and that gives `Ab`.
    (0..4).fold(spelled(text, "V"), |name, _| name.to_pascal_case())
}

/// A name for a field or a function, apart from escaping a keyword.
pub fn snake(text: &str) -> String {
    spelled(text, "n").to_snake_case()
}

/// A constant as JSON. A number that a float holds has that one's spelling, so `1.50` is named as `1.5` is.
pub fn spelled_out(literal: &Literal) -> String {
    let json = literal.json();
    json.to_value().map_or_else(|_| json.to_string(), |value| value.to_string())
}

/// The names that a constant could have, the plainest first.
pub fn variants(literal: &Literal) -> Vec<String> {
    let word = match literal {
        Literal::String(word) => word.clone(),
        other => spelled_out(other),
    };
    // Without their signs and points, `+1` and `-1` would be one name, as would `1.0` and `10`.
    let is_digit = |index: usize| word.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let spell = |(index, character): (usize, char)| match character {
        '+' if index == 0 && is_digit(1) => "plus ".to_owned(),
        '-' if index == 0 && is_digit(1) => "minus ".to_owned(),
        '.' if index > 0 && is_digit(index - 1) && is_digit(index + 1) => " point ".to_owned(),
        _ => character.to_string(),
    };
    let mut spellings = spellings(&word.char_indices().map(spell).collect::<String>());
    if matches!(literal, Literal::String(_)) {
        spellings.push(format!("{} text", spellings[0]));
    }
    spellings.iter().map(|it| pascal(it)).collect()
}

/// A text, and then the same with more of what its name would lose: separators, and case.
pub fn spellings(text: &str) -> Vec<String> {
    let spell = |it: char| {
        (!it.is_alphanumeric())
            .then(|| look_up(SEPARATORS, &it.to_string()))
            .flatten()
            .map_or(it.into(), |word| format!(" {word} "))
    };
    let full: String = text.chars().map(spell).collect();
    let case = match (text.contains(char::is_uppercase), text.contains(char::is_lowercase)) {
        (false, _) => "",
        (true, false) => "upper",
        (true, true) if text.starts_with(char::is_lowercase) => "camel",
        (true, true) => "capital",
    };
    vec![text.to_owned(), full.clone(), format!("{full} {case}")]
}

/// Words that start with a letter.
fn spelled(text: &str, prefix: &str) -> String {
    if let Some(name) = look_up(OPERATORS, text) {
        return name.to_owned();
    }
    let has_words = text.contains(char::is_alphanumeric);
    let word =
        |table, it: char| (!it.is_ascii_alphanumeric()).then(|| look_up(table, &it.to_string()))?;
    let spell = |it: char| match (word(SIGNS, it), word(SEPARATORS, it)) {
        _ if it.is_ascii_alphanumeric() || is_letter(it) => it.to_string(),
        (Some(sign), _) => format!(" {sign} "),
        _ if has_words && !it.is_alphanumeric() => " ".to_owned(),
        (_, Some(separator)) => format!(" {separator} "),
        _ if it == ' ' => " space ".to_owned(),
        _ => format!(" u{:04x} ", u32::from(it)),
    };
    match text.chars().map(spell).collect::<String>().trim() {
        "" => "Empty".to_owned(),
        words if !words.starts_with(unicode_ident::is_xid_start) => format!("{prefix}{words}"),
        words => words.to_owned(),
    }
}

/// The names of a union's variants, less the words that all start or end with.
pub fn shortened(names: &[String]) -> Vec<String> {
    let snakes = Vec::from_iter(names.iter().map(|name| snake(name)));
    let words = Vec::from_iter(snakes.iter().map(|name| Vec::from_iter(name.split('_'))));
    let common = |word: &dyn Fn(&[&str], usize) -> Option<String>| {
        let is_common = |at: &usize| {
            let first = words.first().and_then(|it| word(it, *at));
            first.is_some() && words.iter().all(|it| word(it, *at) == first)
        };
        (0..).take_while(is_common).count()
    };
    let start = common(&|words, at| words.get(at).map(|it| it.to_string()));
    let end = common(&|words, at| words.iter().rev().nth(at).map(|it| it.to_string()));
    let short = |(name, words): (&String, &Vec<&str>)| match words.get(start..words.len() - end) {
        Some(rest @ [_, ..]) => pascal(&rest.join(" ")),
        _ => name.clone(),
    };
    names.iter().zip(&words).map(short).collect()
}

/// Picks from each list the first name that no other list ends up with, or failing that says which
/// of the namesakes it is.
pub fn told_apart(lists: &[Vec<String>]) -> Vec<String> {
    let mut names = Vec::from_iter(lists.iter().map(|list| list[0].clone()));
    for round in 1..lists.iter().map(Vec::len).max().unwrap_or(0) {
        let mut uses = HashMap::<_, usize>::new();
        names.iter().for_each(|name| *uses.entry(name.clone()).or_default() += 1);
        let next = |(name, list): (&String, &Vec<String>)| {
            list.get(round).filter(|_| uses[name] > 1).unwrap_or(name).clone()
        };
        let next = Vec::from_iter(names.iter().zip(lists).map(next));
        // A longer name is worth having only if it parts some of the namesakes.
        let mut parted = HashMap::<_, BTreeSet<_>>::new();
        names
            .iter()
            .zip(&next)
            .for_each(|(old, new)| _ = parted.entry(old.clone()).or_default().insert(new));
        names = names
            .into_iter()
            .zip(&next)
            .map(|(old, new)| if parted[&old].len() > 1 { new.clone() } else { old })
            .collect();
    }
    let mut seen = HashMap::<_, usize>::new();
    let numbered =
        |name: String| match *seen.entry(name.clone()).and_modify(|it| *it += 1).or_default() {
            0 => name,
            index => name + &ordinal(index),
        };
    names.into_iter().map(numbered).collect()
}

/// `First` for 0, and so on while that reads better than a number.
pub fn ordinal(index: usize) -> String {
    let words = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth";
    words.split(' ').nth(index).map_or_else(|| (index + 1).to_string(), str::to_owned)
}

/// The first of `name`, `name2`, `name3` and so on that is not taken, which it then is.
pub fn distinct(name: &str, taken: &mut BTreeSet<String>) -> String {
    // Many namesakes need not each count up from the start.
    let known = taken.len();
    let numbers = (2..MOST_NUMBERED).chain(known.max(MOST_NUMBERED)..);
    let mut candidates =
        [name.to_owned()].into_iter().chain(numbers.map(|number| format!("{name}{number}")));
    candidates.find(|it| taken.insert(it.clone())).unwrap_or_default()
}

/// Whether it stays one letter of an identifier, in either case.
fn is_letter(character: char) -> bool {
    let is_plain = |it: char| it.is_alphanumeric() && unicode_ident::is_xid_continue(it);
    [character]
        .into_iter()
        .chain(character.to_lowercase())
        .chain(character.to_uppercase())
        .all(is_plain)
}

/// In a table of keys and values, with spaces between them all.
pub(super) fn look_up(table: &'static str, key: &str) -> Option<&'static str> {
    let words = table.split_ascii_whitespace();
    words.clone().zip(words.skip(1)).step_by(2).find(|it| it.0 == key).map(|it| it.1)
}
