//! Rewrites an ECMA-262 pattern, in Unicode mode, so that regex-syntax or fancy-regex gives it the
//! same meaning.
//!
//! They differ from it in `.`, `\d`, `\w`, `\s` and `\b`, and in what is special inside a class.
//! Schemas also have forms from their servers' languages, which are taken where they mean one thing.

use super::captures::Captures;
use std::str::Chars;

const DIGIT: &str = "0-9";
const WORD: &str = "0-9A-Z_a-z";
const SPACE: &str = r"\t-\r\p{Zs}\x{2028}\x{2029}\x{FEFF}";
const LINE_END: &str = r"\n\r\x{2028}\x{2029}";
const EVERYTHING: &str = r"\x00-\x{10FFFF}";

/// No more than regex-syntax takes.
const MOST_LEVELS: usize = 250;

/// The classes of POSIX that are no Unicode properties. They are of ASCII, as in Java.
const POSIX: [(&str, &str); 6] = [
    ("Alnum", "0-9A-Za-z"),
    ("Blank", r"\t\x20"),
    ("Graph", r"\x21-\x7E"),
    ("Print", r"\x20-\x7E"),
    ("Word", WORD),
    ("XDigit", "0-9A-Fa-f"),
];

type Result<T> = std::result::Result<T, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// regex-syntax. What it lacks is left out, and counts are cut to `longest`, so that the pattern
    /// may take more.
    Regular { longest: usize },
    /// The same, with each lookaround as a plain group. It means nothing, and has the right size.
    Measure { longest: usize },
    /// fancy-regex, which unrolls each count unless it is made to count by hand.
    Backtracking { counts_by_hand: bool },
}

enum Atom {
    /// A code point, which may be a surrogate.
    Character(u32),
    /// Already in regex-syntax's words, and valid inside a class too.
    Set(String),
}

/// A group that is open.
#[derive(Clone, Copy, Default)]
struct Group {
    /// Where it starts in the output.
    start: usize,
    /// How many capturing groups start before it.
    captures: usize,
    is_capturing: bool,
    has_alternatives: bool,
    is_lookaround: bool,
    /// Whether it is a lookbehind or is in one, where ECMA-262 matches from right to left.
    is_backward: bool,
    /// The flags `s` and `m`.
    dot_all: bool,
    multiline: bool,
}

/// The pattern, and whether it means just what the source does.
pub fn translate(source: &str, target: Target) -> Result<(String, bool)> {
    // What `\12` is depends on how many groups the whole pattern has.
    let groups = Translator::run(source, target, None)?.captures.count();
    Translator::run(source, target, Some(groups)).map(|done| (done.out, done.is_exact))
}

struct Translator<'a> {
    rest: Chars<'a>,
    target: Target,
    out: String,
    is_exact: bool,
    captures: Captures<'a>,
    /// How many groups the pattern has. `None` while they are being counted.
    groups: Option<usize>,
    has_references: bool,
    /// Where the last repetition starts whose round may match nothing.
    empty_round: Option<usize>,
}

impl<'a> Translator<'a> {
    fn run(source: &'a str, target: Target, groups: Option<usize>) -> Result<Self> {
        let is_reference = |rest: &str| rest.starts_with(|it| matches!(it, 'k' | '1'..='9'));
        let has_references =
            source.contains("(?P=") || source.split('\\').skip(1).any(is_reference);
        let (rest, out, captures) = (source.chars(), String::new(), Captures::default());
        let mut it = Self {
            rest,
            target,
            out,
            is_exact: true,
            captures,
            groups,
            has_references,
            empty_round: None,
        };
        // The last atom is what a quantifier applies to.
        let (mut outer, mut group, mut atom) = (Vec::new(), Group::default(), Group::default());
        while let Some(character) = it.rest.next() {
            let (start, captures) = (it.out.len(), it.captures.count());
            let here = Group {
                start,
                captures,
                is_capturing: false,
                has_alternatives: false,
                is_lookaround: false,
                ..group
            };
            let text = match character {
                '.' if group.dot_all => format!("[{EVERYTHING}]"),
                '.' => format!("[^{LINE_END}]"),
                '^' if group.multiline => it.beyond_regular(format!("(?<![^{LINE_END}])"), ""),
                '$' if group.multiline => it.beyond_regular(format!("(?![^{LINE_END}])"), ""),
                '[' => it.class()?,
                '(' if it.eat("?P=") => it.named_reference(')', group)?,
                '(' if outer.len() == MOST_LEVELS => {
                    return Err(format!("a pattern's groups may nest {MOST_LEVELS} deep"));
                }
                '(' => {
                    let (inner, text) = it.group(here)?;
                    if text.ends_with(')') {
                        (group.dot_all, group.multiline) = (inner.dot_all, inner.multiline);
                    } else {
                        outer.push(std::mem::replace(&mut group, inner));
                    }
                    text
                }
                ')' => {
                    let parent = outer.pop().ok_or("not a valid pattern: unopened group")?;
                    atom = std::mem::replace(&mut group, parent);
                    it.close(atom);
                    continue;
                }
                '|' => {
                    group.has_alternatives = true;
                    it.captures.make_optional(group.captures + usize::from(group.is_capturing));
                    "|".to_owned()
                }
                '\\' => it.outer_escape(group)?,
                '{' => it.count(atom)?.unwrap_or_else(|| r"\{".to_owned()),
                '*' => it.repeat(atom, 0, None).map(|()| "*".to_owned())?,
                '+' => it.repeat(atom, 1, None).map(|()| "+".to_owned())?,
                '?' => it.repeat(atom, 0, Some(1)).map(|()| "?".to_owned())?,
                _ => character.to_string(),
            };
            it.out += &text;
            atom = here;
        }
        Ok(it)
    }
    /// After `(`. Flags with no group, as in `(?i)`, are not ECMA-262's, and mean one thing wherever
    /// they are known.
    fn group(&mut self, mut group: Group) -> Result<(Group, String)> {
        let is_regular = self.is_regular();
        if let Some(opening) = ["?=", "?!", "?<=", "?<!"].into_iter().find(|it| self.eat(it)) {
            group.is_lookaround = true;
            group.is_backward |= opening.contains('<');
            return Ok((group, format!("({}", if is_regular { "?:" } else { opening })));
        } else if self.eat("?<") || self.eat("?P<") {
            let name = self.until('>')?;
            self.captures.open(name);
        } else if self.eat("?") {
            let (mut is_on, mut case) = (true, "");
            loop {
                match self.next()? {
                    '-' => is_on = false,
                    'i' => case = if is_on { "i" } else { "-i" },
                    's' => group.dot_all = is_on,
                    'm' => group.multiline = is_on,
                    ':' => return Ok((group, format!("(?{case}:"))),
                    ')' => {
                        return Ok((
                            group,
                            format!("(?{})", if case.is_empty() { ":" } else { case }),
                        ));
                    }
                    _ => return Err("not a valid pattern: an unknown flag or kind of group".into()),
                }
            }
        } else {
            self.captures.open("");
        }
        group.is_capturing = true;
        Ok((group, if is_regular { "(?:" } else { "(" }.into()))
    }

    fn close(&mut self, group: Group) {
        self.out.push(')');
        if group.is_capturing {
            self.captures.close(group.captures);
        }
        if group.has_alternatives {
            self.captures.make_optional(group.captures + usize::from(group.is_capturing));
        }
        // A lookaround keeps its first match, which depends on the order in which ways are tried.
        if group.is_lookaround {
            self.captures.look_around(
                group.captures,
                group.is_backward || self.empty_round >= Some(group.start),
            );
        }
        if group.is_lookaround && !matches!(self.target, Target::Measure { .. }) {
            let whole = self.out.split_off(group.start);
            let text = self.beyond_regular(whole, "");
            self.out += &text;
        }
    }

    /// After `\`, outside a class.
    fn outer_escape(&mut self, group: Group) -> Result<String> {
        let boundary = |same, other| {
            format!("(?:(?<=[{WORD}])(?{same}[{WORD}])|(?<![{WORD}])(?{other}[{WORD}]))")
        };
        let rest = self.rest.as_str();
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse::<usize>().ok().filter(|_| !digits.starts_with('0'));
        if let Some(number) = number.filter(|number| self.groups.is_none_or(|all| *number <= all)) {
            self.rest = after.chars();
            self.reference(Some(number - 1), group)
        } else if self.eat("k<") {
            self.named_reference('>', group)
        } else if self.eat("b") {
            Ok(if self.is_regular() { r"(?-u:\b)".to_owned() } else { boundary('!', '=') })
        } else if self.eat("B") {
            Ok(self.beyond_regular(boundary('=', '!'), ""))
        } else if self.eat("A") {
            Ok("^".to_owned())
        } else if self.eat("z") || self.eat("Z") {
            Ok("$".to_owned())
        } else {
            Ok(self.escape()?.translate())
        }
    }

    fn named_reference(&mut self, end: char, group: Group) -> Result<String> {
        let name = self.until(end)?;
        self.reference(self.captures.named(name), group)
    }

    /// A group that has matched nothing yet stands for the empty string.
    fn reference(&mut self, index: Option<usize>, group: Group) -> Result<String> {
        // fancy-regex will not repeat `(?:)`.
        let mut exact = format!("(?:[^{EVERYTHING}]?)");
        if self.groups.is_none() {
            return Ok(exact);
        } else if group.is_backward {
            return Err(
                "this pattern is not supported: it has a backreference in a lookbehind".into()
            );
        } else if let Some(index) = index
            && self.captures.refer(index)?
        {
            exact = format!(r"(?({0})\k<{0}>|)", index + 1);
        }
        Ok(self.beyond_regular(exact, &format!("[{EVERYTHING}]*")))
    }

    /// Notes what a quantifier does to the groups in its atom.
    fn repeat(&mut self, atom: Group, min: usize, max: Option<usize>) -> Result<()> {
        if !self.has_references || self.groups.is_none() {
            return Ok(());
        }
        // What only fancy-regex can parse has been through here already, in its regular form.
        let round =
            Some(&self.out[atom.start..]).filter(|it| it.starts_with('(') && max != Some(min));
        let round = round.and_then(|round| regex_syntax::parse(round).ok());
        let may_be_empty = round.is_some_and(|round| round.properties().minimum_len() == Some(0));
        if may_be_empty {
            self.empty_round = Some(atom.start);
            self.captures.empty_round(atom.captures);
        }
        if max.is_none_or(|max| max > 1) {
            self.captures.repeat(atom.captures, may_be_empty)?;
        }
        if min == 0 {
            self.captures.make_optional(atom.captures);
        }
        Ok(())
    }

    /// What only backtracking can do, or else what takes at least as much.
    fn beyond_regular(&mut self, exact: String, looser: &str) -> String {
        self.is_exact &= !self.is_regular();
        if self.is_regular() { format!("(?:{looser})") } else { exact }
    }

    fn is_regular(&self) -> bool {
        !matches!(self.target, Target::Backtracking { .. })
    }

    /// After `{`, which is itself unless it starts a count of the atom.
    fn count(&mut self, atom: Group) -> Result<Option<String>> {
        let Some((count, rest)) = self.rest.as_str().split_once('}') else { return Ok(None) };
        let (min, max) = count.split_once(',').unwrap_or((count, count));
        let number = |it: &str| it.parse::<usize>().ok().filter(|_| !it.starts_with('+'));
        let (Some(min), max) =
            (number(min).filter(|_| max.is_empty() || number(max).is_some()), number(max))
        else {
            return Ok(None);
        };
        self.rest = rest.chars();
        self.repeat(atom, min, max)?;
        match self.target {
            Target::Regular { longest } | Target::Measure { longest }
                if max.unwrap_or(0).max(min) > longest =>
            {
                return Ok(Some(format!("{{{},}}", min.min(longest))));
            }
            // A lookahead keeps the engine from handing the count on to be unrolled.
            Target::Backtracking { counts_by_hand: true } => {
                self.out.insert_str(atom.start, &format!("(?:(?![^{EVERYTHING}])"));
                self.out.push(')');
            }
            _ => {}
        }
        Ok(Some(format!("{{{count}}}")))
    }

    /// After `[`.
    fn class(&mut self) -> Result<String> {
        let negated = self.eat("^");
        let mut items = String::new();
        while !self.eat("]") {
            let first = self.class_atom()?;
            let has_hyphen = !self.rest.as_str().starts_with("-]") && self.eat("-");
            items += &match (first, has_hyphen.then(|| self.class_atom()).transpose()?) {
                (Atom::Character(first), Some(Atom::Character(last))) => range(first, last),
                // Beside a set, as in `[\w-.]`, a hyphen is just a hyphen.
                (first, Some(last)) => format!(r"{}\-{}", first.translate(), last.translate()),
                (only, None) => only.translate(),
            };
        }
        Ok(match (negated, items.is_empty()) {
            (false, false) => format!("[{items}]"),
            (true, false) => format!("[^{items}]"),
            (false, true) => format!("[^{EVERYTHING}]"),
            (true, true) => format!("[{EVERYTHING}]"),
        })
    }

    fn class_atom(&mut self) -> Result<Atom> {
        match self.next()? {
            '\\' if self.eat("b") => Ok(Atom::Character(8)),
            '\\' => self.escape(),
            character => Ok(Atom::Character(character.into())),
        }
    }

    /// After `\`.
    fn escape(&mut self) -> Result<Atom> {
        let letter = self.next()?;
        let negation = if letter.is_ascii_uppercase() { "^" } else { "" };
        let set = |items: &str| Ok(Atom::Set(format!("[{negation}{items}]")));
        let code = match letter {
            'd' | 'D' => return set(DIGIT),
            'w' | 'W' => return set(WORD),
            's' | 'S' => return set(SPACE),
            'p' | 'P' if self.eat("{") => {
                let name = self.until('}')?;
                if let Some((_, items)) = POSIX.iter().find(|(posix, _)| *posix == name) {
                    return set(items);
                }
                let is_surrogates = matches!(name.rsplit('=').next(), Some("Cs" | "Surrogate"));
                return set(&if is_surrogates {
                    format!("[^{EVERYTHING}]")
                } else {
                    format!(r"\p{{{name}}}")
                });
            }
            '0'..='7' => self.octal(letter),
            '8' | '9' => letter.into(),
            't' => 0x9,
            'n' => 0xA,
            'v' => 0xB,
            'f' => 0xC,
            'r' => 0xD,
            'c' if self.rest.as_str().starts_with(|it: char| it.is_ascii_alphabetic()) => {
                u32::from(self.next()?) % 32
            }
            'x' => self.hex(2)?,
            'u' => self.unicode()?,
            _ if letter.is_ascii_alphanumeric() => {
                return Err(format!("not a valid pattern: \\{letter} is no escape in ECMA-262"));
            }
            _ => letter.into(),
        };
        Ok(Atom::Character(code))
    }

    /// After `\` and its first digit. It takes as many more as keep it under 256.
    fn octal(&mut self, first: char) -> u32 {
        let mut code = first.to_digit(8).unwrap_or(0);
        for _ in 0..if code < 4 { 2 } else { 1 } {
            let Some(digit) = self.rest.clone().next().and_then(|it| it.to_digit(8)) else { break };
            code = code * 8 + digit;
            self.rest.next();
        }
        code
    }

    /// After `\u`.
    fn unicode(&mut self) -> Result<u32> {
        if self.eat("{") {
            return hex(self.until('}')?);
        }
        let high = self.hex(4)?;
        let is_low = |rest: &str| {
            rest.get(2..6)
                .and_then(|it| hex(it).ok())
                .is_some_and(|it| (0xDC00..0xE000).contains(&it))
        };
        if !(0xD800..0xDC00).contains(&high) || !is_low(self.rest.as_str()) || !self.eat("\\u") {
            return Ok(high);
        }
        let pair = char::decode_utf16([high as u16, self.hex(4)? as u16]).next();
        Ok(pair.and_then(|it| it.ok()).map_or(high, u32::from))
    }

    fn hex(&mut self, digits: usize) -> Result<u32> {
        hex(&(0..digits).map(|_| self.next()).collect::<Result<String>>()?)
    }

    fn next(&mut self) -> Result<char> {
        self.rest.next().ok_or_else(|| "not a valid pattern: it ends too soon".to_owned())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let rest = self.rest.as_str().strip_prefix(prefix);
        rest.map(|rest| self.rest = rest.chars()).is_some()
    }

    fn until(&mut self, end: char) -> Result<&'a str> {
        let (taken, rest) = (self.rest.as_str().split_once(end))
            .ok_or_else(|| format!("not a valid pattern: `{end}` is missing"))?;
        self.rest = rest.chars();
        Ok(taken)
    }
}

impl Atom {
    fn translate(&self) -> String {
        match self {
            Self::Character(0xD800..0xE000) => format!("[^{EVERYTHING}]"),
            Self::Character(code) => format!(r"\x{{{code:X}}}"),
            Self::Set(set) => set.clone(),
        }
    }
}

fn hex(digits: &str) -> Result<u32> {
    u32::from_str_radix(digits, 16)
        .map_err(|_| format!("not a valid pattern: {digits:?} is not hex"))
}

/// No string has a surrogate, so a range is cut short of them.
fn range(first: u32, last: u32) -> String {
    let [first, last] = [(first, 0xE000), (last, 0xD7FF)].map(|(code, instead)| match code {
        0xD800..0xE000 => instead,
        _ => code,
    });
    if (first, last) == (0xE000, 0xD7FF) {
        format!("[^{EVERYTHING}]")
    } else {
        format!(r"\x{{{first:X}}}-\x{{{last:X}}}")
    }
}
