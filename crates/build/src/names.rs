//! Names for types, variants and fields: good ones by default, and never two alike.

use crate::config::Config;
use crate::error::Result;
use crate::plan::{Body, Claim, Id, Literal, Object, Plan, Variant};
use heck::{ToPascalCase, ToSnakeCase};
use std::collections::BTreeSet;

/// Names that generated code uses for something else.
const RESERVED: [&str; 11] =
    ["Box", "Default", "Err", "None", "Ok", "Option", "Result", "Self", "Some", "String", "Vec"];

/// The methods of the traits that a generated type has. One of its own by the same name would be
/// called in their place.
const TRAIT_METHODS: &str = "\
    arbitrary arbitrary_take_rest arbitrary_with borrow borrow_mut check clone clone_from \
    clone_into default deserialize eq explain find fmt from from_json from_value hash hash_slice \
    inline_schema into json_schema lints mend mend_lints ne read schema_id schema_name serialize \
    size_hint spoil to_json to_json_pretty to_owned to_string try_from try_into try_size_hint \
    type_id validate";

const SYMBOLS: [(&str, &str); 16] = [
    (">", "GreaterThan"),
    (">=", "GreaterThanOrEqual"),
    ("<", "LessThan"),
    ("<=", "LessThanOrEqual"),
    ("==", "Equal"),
    ("=", "Equal"),
    ("!=", "NotEqual"),
    ("<>", "NotEqual"),
    ("&&", "And"),
    ("||", "Or"),
    ("!", "Not"),
    ("+", "Plus"),
    ("-", "Minus"),
    ("*", "Star"),
    ("/", "Slash"),
    ("%", "Percent"),
];

pub fn assign(plan: &mut Plan, config: &Config) -> Result<()> {
    name_types(plan, config)?;
    let mut unused: BTreeSet<_> = config.variants.keys().cloned().collect();
    for definition in &mut plan.definitions {
        let mut rename = |default: &str| {
            let path = format!("{}::{default}", definition.name);
            unused.remove(&path);
            config.variants.get(&path).map_or(default.to_owned(), |name| pascal(name))
        };
        match &mut definition.body {
            Body::Alias(_) | Body::Wrapper(_) | Body::Refined(..) => {}
            Body::Union(variants, _) => name_variants(variants, &mut rename),
            Body::Choice(variants) => name_variants(variants, &mut rename),
            Body::Either(variants) => name_variants(variants, &mut rename),
            Body::Struct(object) => name_fields(vec![object]),
            Body::Tagged(_, variants) => {
                name_variants(variants, &mut rename);
                name_fields(variants.iter_mut().map(|variant| &mut variant.content).collect());
            }
        }
        definition.summary = config.docs.get(&definition.name).cloned();
    }
    if let Some(path) = unused.first() {
        return Err(config.error("variants", path, "there is no such variant"));
    }
    match config.docs.keys().find(|name| plan.definitions.iter().all(|it| it.name != **name)) {
        Some(name) => Err(config.error("docs", name, "there is no such type")),
        None => Ok(()),
    }
}

pub fn variant(literal: &Literal) -> String {
    let word = match literal {
        Literal::String(word) => word.clone(),
        other => other.to_value().to_string(),
    };
    // Without their signs and points, `+1` and `-1` would be one name, as would `1.0` and `10`.
    let is_digit = |index: usize| word.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let spell = |(index, character): (usize, char)| match character {
        '+' if index == 0 && is_digit(1) => "plus ".to_owned(),
        '-' if index == 0 && is_digit(1) => "minus ".to_owned(),
        '.' if index > 0 && is_digit(index - 1) && is_digit(index + 1) => " point ".to_owned(),
        _ => character.to_string(),
    };
    pascal(&word.char_indices().map(spell).collect::<String>())
}

/// A name for a type or a variant, which typify will leave as it is.
pub fn pascal(text: &str) -> String {
    let mut name = spelled(text, "V").to_pascal_case();
    // Once is not always enough: `a_b` gives `AB`, and that gives `Ab`.
    while name != name.to_pascal_case() {
        name = name.to_pascal_case();
    }
    name
}

/// A name for a field or a function, apart from escaping a keyword.
pub fn snake(text: &str) -> String {
    spelled(text, "n").to_snake_case()
}

/// A name for a method, with an underscore after it if it is a keyword or a trait's method.
pub fn method(name: &str) -> syn::Ident {
    // syn knows every keyword but `gen`.
    let is_taken = name == "gen" || TRAIT_METHODS.split(' ').any(|taken| taken == name);
    let plain = syn::parse_str(name).ok().filter(|_| !is_taken);
    plain.unwrap_or_else(|| quote::format_ident!("{name}_"))
}

/// The name of a root that nobody named.
pub fn root(text: &str) -> String {
    let name = pascal(text);
    if RESERVED.contains(&&*name) { name + "Root" } else { name }
}

/// A name for one item of a list with this name.
pub fn singular(name: &str) -> String {
    let endings =
        [("ies", "y"), ("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("s", "")];
    let looks_singular = ["ss", "us", "is"].iter().any(|ending| name.ends_with(ending));
    let stem =
        endings.iter().find_map(|(plural, one)| Some(name.strip_suffix(plural)?.to_owned() + one));
    stem.filter(|stem| !looks_singular && stem.len() > 1).unwrap_or_else(|| format!("{name}Item"))
}

/// The names of a union's variants, less the words that all start or end with.
pub fn shortened(names: &[String]) -> Vec<String> {
    let snakes = Vec::from_iter(names.iter().map(|name| snake(name)));
    let words = Vec::from_iter(snakes.iter().map(|name| Vec::from_iter(name.split('_'))));
    let common = |word: &dyn Fn(&[&str], usize) -> Option<String>| {
        let is_common = |at: &usize| {
            words.iter().all(|it| word(it, *at).is_some() && word(it, *at) == word(&words[0], *at))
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

/// The first of `name`, `name2`, `name3` and so on that is not taken, which it then is.
pub fn distinct(name: &str, taken: &mut BTreeSet<String>) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !taken.insert(candidate.clone()) {
        number += 1;
        candidate = format!("{name}{number}");
    }
    candidate
}

/// ASCII words that start with a letter.
fn spelled(text: &str, prefix: &str) -> String {
    if let Some((_, name)) = SYMBOLS.iter().find(|(symbol, _)| *symbol == text) {
        return (*name).to_owned();
    }
    let has_words = text.contains(|it: char| it.is_alphanumeric());
    let spell = |it: char| match it {
        _ if it.is_ascii_alphanumeric() => it.to_string(),
        _ if has_words && !it.is_alphanumeric() => " ".to_owned(),
        _ => format!(" u{:04x} ", u32::from(it)),
    };
    match text.chars().map(spell).collect::<String>().trim() {
        "" => "Empty".to_owned(),
        words if words.starts_with(|it: char| it.is_ascii_digit()) => format!("{prefix}{words}"),
        words => words.to_owned(),
    }
}

fn name_types(plan: &mut Plan, config: &Config) -> Result<()> {
    let mut taken: BTreeSet<_> = RESERVED.map(str::to_owned).into();
    for name in config.rules.keys() {
        claim(name, &mut taken).map_err(|message| config.error("rules", name, message))?;
    }
    let mut order: Vec<Id> = (0..plan.definitions.len()).collect();
    order.sort_by_key(|&id| plan.definitions[id].wish.claim);
    for id in order {
        let definition = &plan.definitions[id];
        let name = &definition.wish.name;
        let name = if definition.wish.claim != Claim::Configured {
            let mut candidates = candidates(plan, id);
            let free = candidates.iter().position(|name| !taken.contains(name));
            distinct(&candidates.swap_remove(free.unwrap_or(candidates.len() - 1)), &mut taken)
        } else {
            claim(name, &mut taken).map_err(|message| definition.at().error(message))?
        };
        plan.definitions[id].name = name;
    }
    Ok(())
}

/// Takes a name that was asked for, which is never changed to fit.
fn claim(name: &str, taken: &mut BTreeSet<String>) -> Result<String, String> {
    if name != pascal(name) {
        Err(format!("this cannot be called `{name}`; write `{}`", pascal(name)))
    } else if taken.insert(name.to_owned()) {
        Ok(name.to_owned())
    } else {
        Err(format!("this cannot be called `{name}`, which is another type's name"))
    }
}

/// Shortest first. Where equals want one name none gets it, so that their order does not matter.
fn candidates(plan: &Plan, id: Id) -> Vec<String> {
    let wish = &plan.definitions[id].wish;
    let others = plan.definitions.iter().enumerate().filter(|&(other, _)| other != id);
    let rivals: Vec<_> = (others.map(|(_, other)| &other.wish))
        .filter(|other| other.name == wish.name && other.claim == wish.claim)
        .collect();
    let parent = (wish.parent.filter(|_| wish.claim == Claim::Inline))
        .map_or_else(|| pascal(&plan.module), |parent| plan.definitions[parent].name.clone());
    let variant = wish.variant.clone().unwrap_or_default();
    let is_shared = plan.shared.contains(&id);
    let constant = match &plan.definitions[id].body {
        Body::Choice(only) if plan.is_library && is_shared && only.len() == 1 => {
            Some(only[0].name.clone())
        }
        _ => None,
    };
    let is_vague = plan.is_library && wish.claim == Claim::Inline && !is_shared;
    let qualifiers = [
        (rivals.is_empty() && !is_vague).then(String::new),
        constant,
        rivals.iter().all(|rival| rival.parent != wish.parent).then(|| parent.clone()),
        Some(parent + &variant),
    ];
    // The `error` of an `InternalError` is no `InternalErrorError`.
    let qualified =
        |it: String| pascal(&if it.ends_with(&wish.name) { it + "Body" } else { it + &wish.name });
    qualifiers.into_iter().flatten().map(qualified).collect()
}

fn name_variants<T>(variants: &mut [Variant<T>], rename: &mut impl FnMut(&str) -> String) {
    let mut taken = BTreeSet::new();
    for variant in variants {
        let name = rename(&variant.name);
        variant.name = distinct(if name == "Self" { "Itself" } else { &name }, &mut taken);
    }
}

/// A member has the same field in every variant.
fn name_fields(mut objects: Vec<&mut Object>) {
    let mut taken = BTreeSet::new();
    let mut fields = std::collections::HashMap::new();
    for member in objects.iter_mut().flat_map(|object| &mut object.members) {
        let field = fields.entry(member.name.clone());
        member.field = field.or_insert_with(|| distinct(&snake(&member.name), &mut taken)).clone();
    }
    let extra = distinct("extra", &mut taken);
    for (field, _) in objects.iter_mut().filter_map(|object| object.extra.as_mut()) {
        field.clone_from(&extra);
    }
}
