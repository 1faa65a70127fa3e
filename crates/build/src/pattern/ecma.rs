//! Rewrites an ECMA-262 pattern, in Unicode mode, so that regex-syntax gives it the same meaning.
//!
//! The two differ in `.`, `\d`, `\w`, `\s` and `\b`, and in what is special inside a class.

use std::str::Chars;

const DIGIT: &str = "0-9";
const WORD: &str = "0-9A-Z_a-z";
const SPACE: &str = r"\t-\r\p{Zs}\u{2028}\u{2029}\u{FEFF}";
const LINE_END: &str = r"\n\r\u{2028}\u{2029}";
const EVERYTHING: &str = r"\x00-\u{10FFFF}";

type Result<T> = std::result::Result<T, String>;

enum Atom {
    Character(char),
    /// Already in regex-syntax's words, and valid inside a class too.
    Set(String),
}

pub fn translate(source: &str) -> Result<String> {
    let mut cursor = Cursor(source.chars());
    let mut out = String::new();
    while let Some(character) = cursor.0.next() {
        out += &match character {
            '.' => format!("[^{LINE_END}]"),
            '[' => cursor.class()?,
            '(' => cursor.group()?.to_owned(),
            '\\' if cursor.eat("b") => r"(?-u:\b)".to_owned(),
            '\\' => cursor.escape()?.translate(),
            '{' if cursor.count().is_none() => r"\{".to_owned(),
            _ => character.to_string(),
        };
    }
    Ok(out)
}

struct Cursor<'a>(Chars<'a>);

impl<'a> Cursor<'a> {
    /// After `(`.
    fn group(&mut self) -> Result<&'static str> {
        if self.eat("?=") || self.eat("?!") {
            return Err(unsupported("a lookahead"));
        } else if self.eat("?<=") || self.eat("?<!") {
            return Err(unsupported("a lookbehind"));
        } else if self.eat("?<") {
            self.until('>')?;
        } else if !self.eat("?:") && self.eat("?") {
            return Err("flags are not supported in a pattern".to_owned());
        }
        Ok("(?:")
    }

    /// After `{`, which is itself unless it starts a count.
    fn count(&self) -> Option<&str> {
        let (count, _) = self.0.as_str().split_once('}')?;
        let (min, max) = count.split_once(',').unwrap_or((count, ""));
        (!min.is_empty() && [min, max].concat().bytes().all(|it| it.is_ascii_digit()))
            .then_some(count)
    }

    /// After `[`.
    fn class(&mut self) -> Result<String> {
        let negated = self.eat("^");
        let mut items = String::new();
        while !self.eat("]") {
            let first = self.class_atom()?;
            items += &first.translate();
            if !self.0.as_str().starts_with("-]") && self.eat("-") {
                let last = self.class_atom()?;
                // Beside a set, as in `[\w-.]`, a hyphen is just a hyphen.
                let is_range = matches!((first, &last), (Atom::Character(_), Atom::Character(_)));
                items += if is_range { "-" } else { r"\-" };
                items += &last.translate();
            }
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
            '\\' if self.eat("b") => Ok(Atom::Character('\u{8}')),
            '\\' => self.escape(),
            character => Ok(Atom::Character(character)),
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
            'p' | 'P' if self.eat("{") => return set(&format!(r"\p{{{}}}", self.until('}')?)),
            '1'..='9' | 'k' => return Err(unsupported("a backreference")),
            '0' if !self.0.as_str().starts_with(|it: char| it.is_ascii_digit()) => 0,
            't' => 0x9,
            'n' => 0xA,
            'v' => 0xB,
            'f' => 0xC,
            'r' => 0xD,
            'c' if self.0.as_str().starts_with(|it: char| it.is_ascii_alphabetic()) => {
                u32::from(self.next()?) % 32
            }
            'x' => self.hex(2)?,
            'u' => self.unicode()?,
            _ if letter.is_ascii_alphanumeric() => {
                return Err(format!("\\{letter} is not supported"));
            }
            _ => letter.into(),
        };
        let character = char::from_u32(code).ok_or("a lone surrogate is not supported")?;
        Ok(Atom::Character(character))
    }

    /// After `\u`.
    fn unicode(&mut self) -> Result<u32> {
        if self.eat("{") {
            return hex(self.until('}')?);
        }
        let high = self.hex(4)?;
        if !(0xD800..0xDC00).contains(&high) || !self.eat("\\u") {
            return Ok(high);
        }
        let pair = char::decode_utf16([high as u16, self.hex(4)? as u16]).next();
        Ok(pair.and_then(|it| it.ok()).map_or(high, u32::from))
    }

    fn hex(&mut self, digits: usize) -> Result<u32> {
        hex(&(0..digits).map(|_| self.next()).collect::<Result<String>>()?)
    }

    fn next(&mut self) -> Result<char> {
        self.0.next().ok_or_else(|| "not a valid pattern: it ends too soon".to_owned())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let rest = self.0.as_str().strip_prefix(prefix);
        rest.map(|rest| self.0 = rest.chars()).is_some()
    }

    fn until(&mut self, end: char) -> Result<&'a str> {
        let (taken, rest) = (self.0.as_str().split_once(end))
            .ok_or_else(|| format!("not a valid pattern: `{end}` is missing"))?;
        self.0 = rest.chars();
        Ok(taken)
    }
}

impl Atom {
    fn translate(&self) -> String {
        match self {
            Self::Character(character) => format!(r"\u{{{:X}}}", u32::from(*character)),
            Self::Set(set) => set.clone(),
        }
    }
}

fn hex(digits: &str) -> Result<u32> {
    u32::from_str_radix(digits, 16)
        .map_err(|_| format!("not a valid pattern: {digits:?} is not hex"))
}

fn unsupported(what: &str) -> String {
    format!("{what} is not supported, since patterns compile to a DFA; simplify the pattern")
}
