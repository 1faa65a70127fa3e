//! Strings with a length, a pattern or a format.

use super::builtin::writable;
use crate::__serde;
use crate::error::Error;
use crate::graph::{Count, Format, Pattern, Root, Spec, TextLimits, UNBOUNDED};
use crate::json::Found;
use crate::outline::Outline;
use crate::read::{LiteralLimits, Model, Reader, Refused, checked};
use compact_str::CompactString;
use std::borrow::Borrow;
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

/// A string of `MIN` to `MAX` characters, counted in code points.
///
/// `S` stands for a pattern or a format. Each such string has an alias in its format's module,
/// whose docs give the pattern.
///
/// ```
/// # use agent_contracts_core::{ErrorKind, Text};
///
/// let word: Text<1, 5> = "tärna".parse()?;
/// assert_eq!(word, "tärna");
/// assert!(word.starts_with('t'));
/// assert_eq!(Text::<1, 5>::new("").unwrap_err().kind(), ErrorKind::TooShort);
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Text<const MIN: usize = 0, const MAX: usize = UNBOUNDED, S = ()>(
    CompactString,
    PhantomData<S>,
);

/// The last parameter of a [`Text`]: its pattern and its format, or `()` for neither.
pub trait Syntax: Copy + Ord + Hash + Send + Sync + 'static {
    #[doc(hidden)]
    const PATTERN: Option<&'static Pattern> = None;
    #[doc(hidden)]
    const FORMAT: Option<Format> = None;
}

impl Syntax for () {}

impl<const MIN: usize, const MAX: usize, S: Syntax> Text<MIN, MAX, S> {
    const LIMITS: TextLimits<'static> =
        TextLimits { len: Count::new(MIN, MAX), pattern: S::PATTERN, format: S::FORMAT };

    /// Checks and copies `text`. `parse` and `try_into` do the same.
    ///
    /// # Errors
    ///
    /// If the text is too short or too long, or does not fit the pattern or the format.
    pub fn new(text: impl AsRef<str>) -> Result<Self, Error> {
        checked(Self::of(text.as_ref()), Found::Text(text.as_ref()), Self::graph_root)
    }

    #[inline]
    fn of(text: &str) -> Option<Self> {
        Self::LIMITS.check(text).ok().map(|()| Self(text.into(), PhantomData))
    }

    /// The text, exactly as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    #[cfg(feature = "uuid")]
    pub(super) fn known_valid(text: String) -> Self {
        Self(text.into(), PhantomData)
    }
}

impl<const MIN: usize, const MAX: usize, S: Syntax> Model for Text<MIN, MAX, S> {
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::Text(Self::LIMITS);

    fn graph_root() -> Root {
        Root::of([], |[]| {
            Spec::text(Self::LIMITS.len, S::PATTERN.cloned().map(Into::into), S::FORMAT)
        })
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        Self::of(reader.string()?).ok_or(Refused)
    }
}

writable!([const MIN: usize, const MAX: usize, S] Text<MIN, MAX, S>: self => Outline::Scalar(Found::Text(self)););
__serde!([const MIN: usize, const MAX: usize, S: Syntax] Text<MIN, MAX, S>);

impl<const MIN: usize, const MAX: usize, S: Syntax> FromStr for Text<MIN, MAX, S> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text)
    }
}

impl<const MIN: usize, const MAX: usize, S: Syntax> TryFrom<&str> for Text<MIN, MAX, S> {
    type Error = Error;

    fn try_from(text: &str) -> Result<Self, Error> {
        Self::new(text)
    }
}

impl<const MIN: usize, const MAX: usize, S: Syntax> TryFrom<String> for Text<MIN, MAX, S> {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        Self::new(text)
    }
}

impl<const MIN: usize, const MAX: usize, S> From<Text<MIN, MAX, S>> for String {
    fn from(text: Text<MIN, MAX, S>) -> Self {
        text.0.into()
    }
}

impl<const MIN: usize, const MAX: usize, S> Deref for Text<MIN, MAX, S> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MIN: usize, const MAX: usize, S> AsRef<str> for Text<MIN, MAX, S> {
    fn as_ref(&self) -> &str {
        self
    }
}

impl<const MIN: usize, const MAX: usize, S> Borrow<str> for Text<MIN, MAX, S> {
    fn borrow(&self) -> &str {
        self
    }
}

macro_rules! equal_to {
    ($($plain:ty),*) => {$(
        impl<const MIN: usize, const MAX: usize, S> PartialEq<$plain> for Text<MIN, MAX, S> {
            fn eq(&self, other: &$plain) -> bool {
                self[..] == other[..]
            }
        }

        impl<const MIN: usize, const MAX: usize, S> PartialEq<Text<MIN, MAX, S>> for $plain {
            fn eq(&self, other: &Text<MIN, MAX, S>) -> bool {
                other == self
            }
        }
    )*};
}

equal_to!(str, &str, String);

impl<const MIN: usize, const MAX: usize, S> fmt::Display for Text<MIN, MAX, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<const MIN: usize, const MAX: usize, S> fmt::Debug for Text<MIN, MAX, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
