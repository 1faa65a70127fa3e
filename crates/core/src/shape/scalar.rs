//! The limits of a string or a number, and the checks that hold a value to them.

use super::{Count, Pattern, TextFormat};
use crate::json::{Found, JsonType, Num};
use std::ops::{Bound, RangeBounds};

/// Why a scalar was refused. Cheap to make: the words come later, and only if someone reads them.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    WrongType,
    UnknownValue,
    Length(Count),
    Pattern(&'static str),
    Format(TextFormat),
    /// A date or a time that is well formed, but that no calendar has.
    NoSuchTime(TextFormat),
    OutOfRange,
    IntegerLimit {
        signed: bool,
    },
    NotFinite,
}

#[derive(Clone, Copy, PartialEq)]
pub struct TextShape {
    pub len: Count,
    pub pattern: Option<&'static Pattern>,
    pub format: Option<TextFormat>,
}

impl TextShape {
    pub const ANY: Self = Self { len: Count::ANY, pattern: None, format: None };

    #[inline(always)]
    pub fn check(&self, text: &str) -> Result<(), Flaw> {
        // A character takes one to four bytes, which nearly always settles it without counting.
        let surely_fits = text.len().div_ceil(4) >= self.len.min && text.len() <= self.len.max;
        if !surely_fits && !self.len.contains(text.chars().count()) {
            return Err(Flaw::Length(self.len));
        }
        if let Some(format) = self.format {
            match format.exists(text) {
                Some(true) => {}
                Some(false) => return Err(Flaw::NoSuchTime(format)),
                None => return Err(Flaw::Format(format)),
            }
        }
        match self.pattern {
            Some(pattern) if !pattern.matches(text) => Err(Flaw::Pattern(pattern.source)),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct IntegerRange {
    pub min: i128,
    pub max: i128,
    pub signed: bool,
}

impl IntegerRange {
    /// The schema's own bounds, as opposed to the ends of `u64` or `i64`.
    #[inline]
    pub fn stated(self) -> (Option<i128>, Option<i128>) {
        let end = if self.signed { i64::MAX.into() } else { u64::MAX.into() };
        (
            Some(self.min).filter(|&min| min != i64::MIN.into()),
            Some(self.max).filter(|&max| max != end),
        )
    }

    #[inline]
    pub fn check(self, found: Found<'_>) -> Result<i128, Flaw> {
        let number = number(found)?;
        match number.as_integer() {
            Some(integer) if (self.min..=self.max).contains(&integer) => Ok(integer),
            _ => Err(self.flaw(number)),
        }
    }

    #[cold]
    fn flaw(self, number: Num) -> Flaw {
        match (number.whole(), self.stated()) {
            (None, _) => Flaw::WrongType,
            (Some(whole), (Some(min), _)) if whole < min => Flaw::OutOfRange,
            (Some(whole), (_, Some(max))) if whole > max => Flaw::OutOfRange,
            _ => Flaw::IntegerLimit { signed: self.signed },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct NumberRange(pub Bound<Num>, pub Bound<Num>);

impl NumberRange {
    #[inline]
    pub fn check(self, found: Found<'_>) -> Result<Num, Flaw> {
        let number = number(found)?;
        ((self.0, self.1).contains(&number).then_some(number)).ok_or(Flaw::OutOfRange)
    }
}

/// Where a value is among those of a choice.
///
/// Always inlined, so that the words are constants and each comparison is a few instructions.
#[inline(always)]
pub fn position(values: &[Found<'_>], found: Found<'_>) -> Result<usize, Flaw> {
    for (index, value) in values.iter().enumerate() {
        let is_it = match (value, found) {
            (Found::Text(word), Found::Text(text)) => *word == text,
            (Found::Text(_), _) | (_, Found::Text(_)) => false,
            _ => *value == found,
        };
        if is_it {
            return Ok(index);
        }
    }
    Err(refusal(values, found.json_type()))
}

#[cold]
fn refusal(values: &[Found<'_>], found: JsonType) -> Flaw {
    if values.iter().any(|value| value.json_type() == found) {
        Flaw::UnknownValue
    } else {
        Flaw::WrongType
    }
}

#[inline]
fn number(found: Found<'_>) -> Result<Num, Flaw> {
    match found {
        Found::Number(number) => Ok(number),
        Found::NotFinite => Err(Flaw::NotFinite),
        _ => Err(Flaw::WrongType),
    }
}
