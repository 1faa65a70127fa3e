//! One scalar, and its value in YAML 1.2.

use super::lines::WHITESPACE;
use crate::json::{Found, Num, NumBuf, json_spelling, parse_number};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use granit_parser::ScalarKind;
use std::borrow::Cow;

/// The tags that a scalar may have, as they are written.
pub const TAGS: &[&str] = &[
    "!",
    "!!str",
    "!!null",
    "!!bool",
    "!!int",
    "!!float",
    "!!binary",
    "!!timestamp",
    "!!merge",
    "!!value",
];

/// A scalar as it is written.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Scalar<'a> {
    /// With escapes and folding undone.
    pub text: Cow<'a, str>,
    pub style: ScalarKind,
    pub tag: Option<&'static str>,
}

/// The JSON value of a scalar.
#[allow(missing_docs)]
pub enum Resolved<'a> {
    Word(Found<'static>),
    Number(NumBuf),
    Text(Cow<'a, str>),
}

impl Resolved<'_> {
    /// Borrowed.
    pub fn found(&self) -> Found<'_> {
        match self {
            Self::Word(word) => *word,
            Self::Number(number) => Found::Number(number.get()),
            Self::Text(text) => Found::Text(text),
        }
    }
}

impl<'a> Scalar<'a> {
    /// Whether it has no quotes, block header or tag, so that its spelling decides its type.
    pub fn is_plain(&self) -> bool {
        self.style == ScalarKind::Plain && self.tag.is_none()
    }

    /// Whether it is in single or double quotes.
    pub fn is_quoted(&self) -> bool {
        matches!(self.style, ScalarKind::SingleQuoted | ScalarKind::DoubleQuoted)
    }

    /// Whether it starts with `|` or `>`.
    pub fn is_block(&self) -> bool {
        matches!(self.style, ScalarKind::Literal | ScalarKind::Folded)
    }

    /// Whether it is `<<`, and means a merge.
    pub fn is_merge_key(&self) -> bool {
        self.text == "<<" && (self.is_plain() || self.tag == Some("!!merge"))
    }

    /// `None` if its tag does not fit it, or names a type that JSON lacks.
    pub fn value(&self) -> Option<Resolved<'a>> {
        let (text, trimmed) = (&*self.text, self.text.trim_matches(WHITESPACE));
        match self.tag {
            None if self.is_plain() => {
                Some(non_string(text).unwrap_or_else(|| Resolved::Text(self.text.clone())))
            }
            None | Some("!" | "!!str") => Some(Resolved::Text(self.text.clone())),
            Some("!!null") => is_null(text).then_some(Resolved::Word(Found::Null)),
            Some("!!bool") => boolean(trimmed).map(|it| Resolved::Word(Found::Bool(it))),
            Some("!!int") => number_in_any_base(trimmed)
                .filter(|_| integer(trimmed).is_some() || !trimmed.contains(['.', 'e', 'E'])),
            Some("!!float") => number_in_any_base(trimmed),
            Some("!!binary") => {
                let bytes = BASE64.decode(text.replace(|it: char| it.is_ascii_whitespace(), ""));
                Some(Resolved::Text(String::from_utf8(bytes.ok()?).ok()?.into()))
            }
            Some(_) => None,
        }
    }

    /// What it names as a key. JSON has only strings there, so `1` and `true` are taken as spelled.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        match self.tag {
            None | Some("!!timestamp") => {
                (self.style != ScalarKind::Plain || !is_null(&self.text)).then(|| self.text.clone())
            }
            Some("!!value") => (self.text == "=").then(|| self.text.clone()),
            Some(_) => match self.value()? {
                Resolved::Text(name) => Some(name),
                _ => None,
            },
        }
    }
}

/// The value of a plain scalar in YAML 1.2, unless that is a string.
pub fn non_string(text: &str) -> Option<Resolved<'static>> {
    let word = is_null(text).then_some(Found::Null).or_else(|| boolean(text).map(Found::Bool));
    let has_base = (text.starts_with("0x") || text.starts_with("0o")) && !text.contains('_');
    word.map(Resolved::Word)
        .or_else(|| if has_base { number_in_any_base(text) } else { decimal(text) })
}

/// Such digits are octal in YAML 1.1, and decimal in 1.2.
pub fn has_leading_zero(text: &str) -> bool {
    let digits = unsigned(text);
    digits.len() > 1 && digits.starts_with('0') && digits.bytes().all(|it| it.is_ascii_digit())
}

pub fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

pub fn is_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

pub fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" => Some(true),
        "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

/// The infinities and the NaN. Only the first have a sign.
pub fn is_not_finite(text: &str) -> bool {
    matches!(unsigned(text), ".inf" | ".Inf" | ".INF") || matches!(text, ".nan" | ".NaN" | ".NAN")
}

/// One of up to 128 bits, in any base. Single underscores may part the digits.
pub fn integer(text: &str) -> Option<NumBuf> {
    let (radix, digits) = match unsigned(text).split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (16, digits),
        Some(("0o" | "0O", digits)) => (8, digits),
        Some(("0b" | "0B", digits)) => (2, digits),
        Some((start, _)) if start.starts_with('0') => return None,
        _ => (10, unsigned(text)),
    };
    let is_group = |group: &str| !group.is_empty() && group.chars().all(|it| it.is_digit(radix));
    let digits = digits.split('_').all(is_group).then(|| digits.replace('_', ""))?;
    let magnitude = u128::from_str_radix(&digits, radix).ok()?;
    let sign = if text.starts_with('-') { "-" } else { "" };
    parse_number(&format!("{sign}{magnitude}")).map(Num::to_buf)
}

/// A number that can be read in only one way, so not one with a [leading zero](has_leading_zero).
pub fn number_in_any_base(text: &str) -> Option<Resolved<'static>> {
    decimal(text)
        .or_else(|| integer(text).map(Resolved::Number))
        .filter(|_| !has_leading_zero(text))
}

/// It keeps its spelling, as far as JSON's syntax allows.
pub fn decimal(text: &str) -> Option<Resolved<'static>> {
    let bad = || Resolved::Word(Found::BadNumber);
    match json_spelling(text) {
        Some(json) => {
            Some(parse_number(&json).map_or_else(bad, |it| Resolved::Number(it.to_buf())))
        }
        None => is_not_finite(text).then(bad),
    }
}
