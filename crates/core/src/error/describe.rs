//! Limits and values in words: the phrases that messages are made of.

use super::Quoted;
use crate::graph::{Count, Format, IntegerRange, NumberRange, Object, TextLimits, UNBOUNDED};
use crate::json::{Found, Num};
use std::fmt::{self, Display};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

/// A list in a message ends once it has so many bytes.
pub const LONGEST_LIST: usize = 300;
/// So many characters of each end of a long number are shown.
const NUMBER_END: usize = 50;

impl Display for IntegerRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let included = |bound: Option<i128>| bound.map_or(Unbounded, Included);
        let (min, max) = self.stated();
        write!(f, "an integer{}", between(included(min), included(max)))
    }
}

impl Display for NumberRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a number{}", self.words())
    }
}

impl NumberRange {
    /// Such as ` from 1 to 5`.
    pub(super) fn words(&self) -> String {
        let [min, max] = self.bounds().map(|bound| bound.map(Found::Number));
        between(min, max)
    }
}

impl Display for TextLimits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.format {
            Some(format) => format.fmt(f)?,
            None => f.write_str("a string")?,
        }
        if self.len != Count::ANY {
            write!(f, " of {}", self.len.of("character"))?;
        }
        (self.pattern).map_or(Ok(()), |pattern| write!(f, " that matches {}", pattern.source()))
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let required = some_of(self.required().map(|member| Quoted(&member.name)), "and");
        match (required.is_empty(), self.count) {
            (true, Count::ANY) => f.write_str("an object"),
            (true, _) => write!(f, "an object with {}", self.member_count()),
            (false, _) => write!(f, "an object with {required}"),
        }
    }
}

impl Object {
    /// Such as `at least 1 member out of "any" and "newAlert"`.
    pub(crate) fn member_count(&self) -> String {
        match self.extra {
            Some(_) => self.count.of("member"),
            None => format!("{} out of {}", self.count.of("member"), self.member_names()),
        }
    }

    pub(super) fn member_names(&self) -> String {
        some_of(self.members.iter().map(|member| Quoted(&member.name)), "and")
    }

    /// Such as ` when "strategy" is "retry"`, or nothing for an object that is no variant.
    pub(super) fn condition(&self) -> String {
        let when =
            |(tag, word): &(String, String)| format!(" when {} is {}", Quoted(tag), Quoted(word));
        self.tag.as_ref().map(when).unwrap_or_default()
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Uuid => "a UUID (hex digits in hyphenated groups of 8-4-4-4-12)",
            Self::Timestamp => "an RFC 3339 timestamp such as \"2026-01-31T09:30:00Z\"",
            Self::Date => "a date such as \"2026-01-31\"",
            Self::Other(other) => other.words,
        })
    }
}

impl Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Number(Num::Long(text)) if text.len() > 2 * NUMBER_END => {
                write!(f, "{}…{}", &text[..NUMBER_END], &text[text.len() - NUMBER_END..])
            }
            Self::Number(number) => number.fmt(f),
            Self::BadNumber => f.write_str("a number that is not finite, or is past the limits"),
            Self::Text(text) => Quoted(text).fmt(f),
            Self::Array => f.write_str("an array"),
            Self::Object => f.write_str("an object"),
        }
    }
}

impl Count {
    /// Such as `1 to 20 items`.
    pub fn of(self, noun: &str) -> String {
        match (self.min, self.max) {
            (min, max) if min == max => format!("exactly {}", counted(min, noun)),
            (min, UNBOUNDED) => format!("at least {}", counted(min, noun)),
            (0, max) => format!("at most {}", counted(max, noun)),
            (min, max) => format!("{min} to {}", counted(max, noun)),
        }
    }
}

/// Such as `1 item` or `2 items`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `a, b or c`.
pub fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// The same, for a list that may be too long to read: `a, b or 598 more`.
pub fn some_of(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let (mut items, mut shown, mut length) = (items.into_iter(), Vec::new(), 0);
    while length < LONGEST_LIST
        && let Some(item) = items.next()
    {
        shown.push(item.to_string());
        length += shown[shown.len() - 1].len() + ", ".len();
    }
    shown.extend(items.next().map(|next| match items.count() {
        0 => next.to_string(),
        rest => format!("{} more", rest + 1),
    }));
    listed(shown, conjunction)
}

fn between<T: Display>(min: Bound<T>, max: Bound<T>) -> String {
    match (min, max) {
        (Unbounded, Unbounded) => String::new(),
        (Included(min), Included(max)) => format!(" from {min} to {max}"),
        (Included(min), Unbounded) => format!(" of at least {min}"),
        (Excluded(min), Unbounded) => format!(" above {min}"),
        (Unbounded, Included(max)) => format!(" of at most {max}"),
        (Unbounded, Excluded(max)) => format!(" below {max}"),
        (min, max) => format!("{} and{}", between(min, Unbounded), between(Unbounded, max)),
    }
}
