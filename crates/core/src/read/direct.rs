//! Reading straight from JSON text. It gives no reason for a refusal, since the judge will.

use super::collect::vacancy;
use super::taped::read_outermost;
use super::{Declared, ItemSource, MemberSource, Model, Refused, Source};
use crate::error::Error;
use crate::json::{Everything, Found, MAX_DEPTH, Malformed, Scanner, Tape};
use serde_json::{Map, Value};
use std::borrow::Cow;

#[cfg_attr(not(debug_assertions), inline(always))]
pub fn read_direct<T: Model>(text: &str) -> Option<T> {
    let mut direct = Direct { scanner: Scanner::new(text), depth: 0, tape: Tape::over(text) };
    let mut value = direct.value().ok();
    if direct.scanner.end().is_err() {
        value = None;
    }
    value
}

struct Direct<'de> {
    scanner: Scanner<'de>,
    depth: usize,
    /// For one value after another that needs one.
    tape: Tape<'de>,
}

/// The inside of an array or an object.
struct Inside<'a, 'de> {
    direct: &'a mut Direct<'de>,
    is_first: bool,
}

type Result<T> = std::result::Result<T, Refused>;

impl<'de> Direct<'de> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn value<T: Model>(&mut self) -> Result<T> {
        match self.scanner.peek() {
            b'"' => match self.scanner.plain_string() {
                Some(text) => scalar(Found::Text(text)),
                None => scalar(self.unusual()?),
            },
            b'{' if self.scanner.is_at_number_object() => scalar(self.unusual()?),
            b'{' => self.nested(T::read_members),
            b'[' => self.nested(T::read_items),
            _ => scalar(self.scanner.bare()?),
        }
    }

    /// A scalar that is not written as it reads.
    #[inline(never)]
    fn unusual(&mut self) -> Result<Found<'_>> {
        Ok(self.tape()?.root().found())
    }

    /// `place` holds `null`.
    fn free(&mut self, place: &mut Value) -> Result<()> {
        match self.scanner.peek() {
            b'"' => *place = Value::String(self.scanner.string()?.into_owned()),
            b'{' if self.scanner.is_at_number_object() => *place = scalar(self.unusual()?)?,
            b'{' => {
                *place = Value::Object(Map::new());
                let Value::Object(members) = place else { return Err(Refused) };
                self.nested(|mut inside| {
                    while let Some(name) = inside.key(&[])? {
                        inside.free_entry(name, members)?;
                    }
                    Ok(())
                })?;
            }
            b'[' => {
                let mut items = Vec::new();
                self.nested(|mut inside| {
                    while inside.has_next(b']')? {
                        items.push(Value::Null);
                        inside.direct.free(items.last_mut().ok_or(Refused)?)?;
                    }
                    Ok(())
                })?;
                *place = Value::Array(items);
            }
            _ => match self.scanner.bare()? {
                Found::Bool(value) => *place = Value::Bool(value),
                other => *place = scalar(other)?,
            },
        }
        Ok(())
    }

    /// Puts the value that is next on the tape.
    #[inline(never)]
    fn tape(&mut self) -> Result<&Tape<'de>> {
        self.tape.clear();
        self.tape.parse(&mut self.scanner, self.depth, &Everything::<false>)?;
        Ok(&self.tape)
    }

    /// A model reads to the closing bracket, or fails.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn nested<'a, T>(&'a mut self, read: impl FnOnce(Inside<'a, 'de>) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_DEPTH {
            return Err(Refused);
        }
        self.depth += 1;
        self.scanner.advance();
        read(Inside { direct: self, is_first: true })
    }
}

impl Inside<'_, '_> {
    /// Moves to the next item or name, or else out through the closing bracket.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_next(&mut self, close: u8) -> Result<bool> {
        let is_first = std::mem::take(&mut self.is_first);
        let has_next = self.direct.scanner.next_within(close, is_first)?;
        self.direct.depth -= usize::from(!has_next);
        Ok(has_next)
    }

    #[inline]
    fn taped<T: Declared>(self) -> Result<T> {
        self.direct.scanner.retreat();
        self.direct.depth -= 1;
        read_outermost(self.direct.tape()?).ok_or(Refused)
    }
}

impl Source for Inside<'_, '_> {
    type Error = Refused;

    #[inline]
    fn raise(&self, _: impl FnOnce() -> Error) -> Refused {
        Refused
    }

    #[inline]
    fn wrong_type(&self, _: Found<'_>) -> Refused {
        Refused
    }
}

impl ItemSource for Inside<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn item<T: Model>(&mut self, _: usize) -> Result<Option<T>> {
        if self.has_next(b']')? { self.direct.value().map(Some) } else { Ok(None) }
    }

    fn skip_rest(&mut self) -> Result<usize> {
        Err(Refused)
    }

    #[inline]
    fn taped_items<T: Declared>(self) -> Result<T> {
        self.taped()
    }
}

impl<'de> MemberSource<'de> for Inside<'_, 'de> {
    const LOOKS_AHEAD: bool = true;

    #[inline]
    fn leading(&mut self, tag: &'static str) -> Option<&'de str> {
        let mut ahead = self.direct.scanner.clone();
        let is_tag = ahead.name(&[]).is_ok_and(|name| name == tag) && ahead.peek() == b'"';
        let word = is_tag.then(|| ahead.plain_string()).flatten()?;
        (self.direct.scanner, self.is_first) = (ahead, false);
        Some(word)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn key(&mut self, known: &[&'static str]) -> Result<Option<Cow<'de, str>>> {
        Ok(if self.has_next(b'}')? { Some(self.direct.scanner.name(known)?) } else { None })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn value<T: Model>(&mut self, _: &str) -> Result<T> {
        self.direct.value()
    }

    #[inline]
    fn free_entry(&mut self, name: Cow<'_, str>, members: &mut Map<String, Value>) -> Result<()> {
        self.direct.free(vacancy(members, name.into_owned())?)
    }

    fn skip(&mut self) -> Result<()> {
        Err(Refused)
    }

    #[inline]
    fn taped_members<T: Declared>(self) -> Result<T> {
        self.taped()
    }
}

impl From<Malformed> for Refused {
    #[inline]
    fn from(_: Malformed) -> Self {
        Self
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn scalar<T: Model>(found: Found<'_>) -> Result<T> {
    T::read_scalar(found).ok_or(Refused)
}
