//! Reading straight from JSON text. It gives no reason for a refusal, since the slow path will.

use super::{ItemSource, MemberSource, Model, Reread, Source};
use crate::error::Error;
use crate::json::{Found, MAX_DEPTH, Malformed, Scanner, parse};
use std::borrow::Cow;

/// Reads a whole text, which is inside `depth` arrays and objects.
#[inline]
pub fn read_direct<T: Model>(text: &str, depth: usize) -> Option<T> {
    let mut direct = Direct { scanner: Scanner::new(text), depth };
    let value = direct.value().ok()?;
    direct.scanner.end().ok().map(|()| value)
}

struct Direct<'de> {
    scanner: Scanner<'de>,
    depth: usize,
}

/// The inside of an array or an object.
struct Inside<'a, 'de> {
    direct: &'a mut Direct<'de>,
    is_first: bool,
}

/// It has no size, so a `Result` is no larger than its value needs.
struct Refused;

type Result<T> = std::result::Result<T, Refused>;

impl<'de> Direct<'de> {
    #[inline(always)]
    fn value<T: Model>(&mut self) -> Result<T> {
        match self.scanner.peek() {
            b'"' => match self.scanner.plain_string() {
                Some(text) => scalar(Found::Text(text)),
                None => self.unusual(),
            },
            b'{' if self.scanner.is_at_number_object() => self.unusual(),
            b'{' => self.nested(T::read_members),
            b'[' => self.nested(T::read_items),
            _ => scalar(self.scanner.bare()?),
        }
    }

    #[cold]
    #[inline(never)]
    fn unusual<T: Model>(&mut self) -> Result<T> {
        scalar(parse(&mut self.scanner, None::<&()>)?.found())
    }

    /// A model reads to the closing bracket, or fails.
    #[inline(always)]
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
    #[inline(always)]
    fn has_next(&mut self, close: u8) -> Result<bool> {
        let is_first = std::mem::take(&mut self.is_first);
        let has_next = self.direct.scanner.next_within(close, is_first)?;
        self.direct.depth -= usize::from(!has_next);
        Ok(has_next)
    }

    /// Steps out through the closing bracket, and has `read` take all from the opening one.
    fn whole<T>(&mut self, close: u8, read: Reread<T>) -> Result<T> {
        let start = self.direct.scanner.offset() - 1;
        while self.has_next(close)? {
            if close == b'}' {
                self.direct.scanner.name(&[])?;
            }
            parse(&mut self.direct.scanner, None::<&()>)?;
        }
        read(self.direct.scanner.since(start), self.direct.depth).ok_or(Refused)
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
    #[inline(always)]
    fn item<T: Model>(&mut self, _: usize) -> Result<Option<T>> {
        if self.has_next(b']')? { self.direct.value().map(Some) } else { Ok(None) }
    }

    /// Items are only counted for a message.
    fn skip_rest(&mut self) -> Result<usize> {
        Err(Refused)
    }

    fn whole_array<T: Model>(&mut self, read: Reread<T>) -> Result<T> {
        self.whole(b']', read)
    }
}

impl<'de> MemberSource<'de> for Inside<'_, 'de> {
    #[inline(always)]
    fn key(&mut self, known: &[&'static str]) -> Result<Option<Cow<'de, str>>> {
        Ok(if self.has_next(b'}')? { Some(self.direct.scanner.name(known)?) } else { None })
    }

    #[inline(always)]
    fn value<T: Model>(&mut self, _: &str) -> Result<T> {
        self.direct.value()
    }

    /// Only a member of an object that will be refused is skipped.
    fn skip(&mut self) -> Result<()> {
        Err(Refused)
    }

    fn text(&mut self) -> Result<Cow<'de, str>> {
        let scanner = &mut self.direct.scanner;
        let start = scanner.offset();
        parse(scanner, None::<&()>)?;
        Ok(scanner.since(start).into())
    }

    /// The object is closed by now, and the member is one level inside it.
    fn retype<T: Model>(&self, _: &str, text: &str) -> Result<T> {
        read_direct(text, self.direct.depth + 1).ok_or(Refused)
    }

    fn whole_object<T: Model>(&mut self, read: Reread<T>) -> Result<T> {
        self.whole(b'}', read)
    }
}

impl From<Malformed> for Refused {
    #[inline]
    fn from(_: Malformed) -> Self {
        Self
    }
}

#[inline(always)]
fn scalar<T: Model>(found: Found<'_>) -> Result<T> {
    T::read_scalar(found).map_err(|_| Refused)
}
