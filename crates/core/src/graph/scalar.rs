//! The limits of a string or a number, and the checks that hold a value to them. Those are `const`,
//! so that a literal gets at compile time the very check that a document gets.

use super::{Count, Format, NoVerdict, Pattern};
use crate::json::{Found, Num, NumBuf};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

/// Which limit a scalar missed. The words come later, and only if someone reads them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Violation {
    WrongType,
    UnknownValue,
    Length,
    Pattern,
    /// It may match its pattern, or not.
    Unmatched(NoVerdict),
    Format,
    /// A date or a time that is well formed, but that no calendar has.
    NoSuchTime,
    OutOfRange,
    NotMultiple,
    IntegerLimit,
    BadNumber,
}

/// The keywords about a string.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub struct TextLimits<'a> {
    pub len: Count,
    pub pattern: Option<&'a Pattern>,
    pub format: Option<Format>,
}

impl TextLimits<'_> {
    /// No limits.
    pub const ANY: Self = Self { len: Count::ANY, pattern: None, format: None };

    /// The first that a text misses.
    #[inline(always)]
    pub fn check(&self, text: &str) -> Result<(), Violation> {
        if let Some(Format::Other(format)) = self.format
            && !(format.accepts)(text)
        {
            return Err(Violation::Format);
        }
        self.check_at_compile_time(text)?;
        match self.pattern.map_or(Ok(true), |pattern| pattern.confirms(text)) {
            Ok(true) => Ok(()),
            Ok(false) => Err(Violation::Pattern),
            Err(reason) => Err(Violation::Unmatched(reason)),
        }
    }

    /// All but what needs another crate.
    #[inline(always)]
    pub const fn check_at_compile_time(&self, text: &str) -> Result<(), Violation> {
        // A character takes one to four bytes, which nearly always settles it without counting.
        let surely_fits = text.len().div_ceil(4) >= self.len.min && text.len() <= self.len.max;
        if !surely_fits && !self.len.contains(characters(text)) {
            return Err(Violation::Length);
        }
        if let Some(format) = self.format {
            match format.exists(text) {
                Some(true) => {}
                Some(false) => return Err(Violation::NoSuchTime),
                None => return Err(Violation::Format),
            }
        }
        match self.pattern {
            Some(pattern) if !pattern.automaton.takes(text) => Err(Violation::Pattern),
            _ => Ok(()),
        }
    }
}

/// An end that the schema leaves open is that of `i128`.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub struct IntegerRange {
    pub min: i128,
    pub max: i128,
    pub signed: bool,
    /// Whether an `i64` or a `u64` must hold the integer too.
    pub is_typed: bool,
}

impl IntegerRange {
    /// The schema's own bounds, less any that only say what `u64` or `i64` does.
    #[inline]
    pub const fn stated(self) -> (Option<i128>, Option<i128>) {
        (
            if self.min == i128::MIN || self.min == i64::MIN as i128 {
                None
            } else {
                Some(self.min)
            },
            if self.max == i128::MAX || self.max == self.end() { None } else { Some(self.max) },
        )
    }

    /// The part of it that 64 bits hold, which may be empty.
    #[inline]
    pub const fn in_64_bits(self) -> Self {
        let min = if self.min < i64::MIN as i128 { i64::MIN as i128 } else { self.min };
        Self { min, max: if self.max > self.end() { self.end() } else { self.max }, ..self }
    }

    /// The integer, if it is one and is in range.
    #[inline]
    pub const fn check(self, found: Found<'_>) -> Result<i128, Violation> {
        let Found::Number(number) = found else { return Err(no_number(found)) };
        let Self { min, max, .. } = if self.is_typed { self.in_64_bits() } else { self };
        match number.whole() {
            Some(integer) if min <= integer && integer <= max => Ok(integer),
            whole => Err(self.violation(whole)),
        }
    }

    #[inline]
    const fn end(self) -> i128 {
        if self.signed { i64::MAX as i128 } else { u64::MAX as i128 }
    }

    #[cold]
    const fn violation(self, whole: Option<i128>) -> Violation {
        match (whole, self.stated()) {
            (None, _) => Violation::WrongType,
            (Some(whole), (Some(min), _)) if whole < min => Violation::OutOfRange,
            (Some(whole), (_, Some(max))) if whole > max => Violation::OutOfRange,
            _ => Violation::IntegerLimit,
        }
    }
}

/// The lower bound of a number, and the upper.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NumberRange(pub Bound<NumBuf>, pub Bound<NumBuf>);

impl NumberRange {
    /// No bounds.
    pub const ANY: Self = Self(Unbounded, Unbounded);

    /// Whether it has no bounds.
    #[inline]
    pub const fn is_any(&self) -> bool {
        matches!(self, Self(Unbounded, Unbounded))
    }

    /// Both, borrowed.
    pub fn bounds(&self) -> [Bound<Num<'_>>; 2] {
        [&self.0, &self.1].map(|bound| bound.as_ref().map(NumBuf::get))
    }

    /// The number, if it is one and is in range.
    #[inline]
    pub const fn check<'a>(&self, found: Found<'a>) -> Result<Num<'a>, Violation> {
        let Found::Number(number) = found else { return Err(no_number(found)) };
        let is_above = match &self.0 {
            Included(min) => number.compare(min.get()).is_ge(),
            Excluded(min) => number.compare(min.get()).is_gt(),
            Unbounded => true,
        };
        let is_below = match &self.1 {
            Included(max) => number.compare(max.get()).is_le(),
            Excluded(max) => number.compare(max.get()).is_lt(),
            Unbounded => true,
        };
        if is_above && is_below { Ok(number) } else { Err(Violation::OutOfRange) }
    }
}

#[inline]
const fn no_number(found: Found<'_>) -> Violation {
    if matches!(found, Found::BadNumber) { Violation::BadNumber } else { Violation::WrongType }
}

pub(crate) const fn characters(text: &str) -> usize {
    let (mut count, mut at) = (0, 0);
    while at < text.len() {
        count += (text.as_bytes()[at] & 0xC0 != 0x80) as usize;
        at += 1;
    }
    count
}
