//! Integers within a range.

use super::builtin::writable;
use super::number::from_text;
use crate::__serde;
use crate::error::Error;
use crate::graph::{IntegerRange, Kind, Root, Spec, Types};
use crate::json::{Found, Num};
use crate::outline::Outline;
use crate::read::{LiteralLimits, Model, Reader, Refused, checked};
use std::fmt;
use std::str::FromStr;

/// A `u64` from `MIN` to `MAX`, both included.
///
/// In a document, `250.0` and `1e3` are integers too. A JSON string never is, unless
/// it is a map's key.
///
/// ```
/// # use agent_contracts_core::{ErrorKind, UInt};
///
/// assert_eq!(UInt::<1, 10>::new(7)?.get(), 7);
/// assert_eq!(UInt::<1, 10>::new(0).unwrap_err().kind(), ErrorKind::OutOfRange);
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UInt<const MIN: u64, const MAX: u64 = { u64::MAX }>(u64);

/// An `i64` from `MIN` to `MAX`, both included: the signed twin of [`UInt`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Int<const MIN: i64, const MAX: i64 = { i64::MAX }>(i64);

macro_rules! integer {
    ($bounded:ident, $plain:ident, $variant:ident) => {
        impl<const MIN: $plain, const MAX: $plain> $bounded<MIN, MAX> {
            const RANGE: IntegerRange = IntegerRange {
                min: MIN as i128,
                max: MAX as i128,
                signed: $plain::MIN != 0,
                is_typed: true,
            };

            /// Checks `value`. `try_into` does the same.
            ///
            /// # Errors
            ///
            /// If it is out of range.
            pub fn new(value: $plain) -> Result<Self, Error> {
                let found = Found::Number(Num::$variant(value));
                checked(Self::of(found), found, Self::graph_root)
            }

            #[inline]
            fn of(found: Found<'_>) -> Option<Self> {
                Self::RANGE.check(found).ok().map(|integer| Self(integer as $plain))
            }

            /// The plain integer.
            pub const fn get(self) -> $plain {
                self.0
            }
        }

        impl<const MIN: $plain, const MAX: $plain> Model for $bounded<MIN, MAX> {
            const LITERAL_LIMITS: LiteralLimits = LiteralLimits::Integer(Self::RANGE);

            fn graph_root() -> Root {
                Root::of([], |[]| Spec::new(Types::INTEGER, Kind::Integer(Self::RANGE)))
            }

            #[inline]
            fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
                Self::of(reader.scalar()?).ok_or(Refused)
            }
        }

        writable!([const MIN: $plain, const MAX: $plain] $bounded<MIN, MAX>: self => Outline::Scalar(Found::Number(Num::$variant(self.0))););
        __serde!([const MIN: $plain, const MAX: $plain] $bounded<MIN, MAX>);

        impl<const MIN: $plain, const MAX: $plain> TryFrom<$plain> for $bounded<MIN, MAX> {
            type Error = Error;

            fn try_from(value: $plain) -> Result<Self, Error> {
                Self::new(value)
            }
        }

        impl<const MIN: $plain, const MAX: $plain> From<$bounded<MIN, MAX>> for $plain {
            fn from(value: $bounded<MIN, MAX>) -> Self {
                value.0
            }
        }

        impl<const MIN: $plain, const MAX: $plain> FromStr for $bounded<MIN, MAX> {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                from_text(text, Self::of)
            }
        }

        impl<const MIN: $plain, const MAX: $plain> PartialEq<$plain> for $bounded<MIN, MAX> {
            fn eq(&self, other: &$plain) -> bool {
                self.0 == *other
            }
        }

        impl<const MIN: $plain, const MAX: $plain> PartialOrd<$plain> for $bounded<MIN, MAX> {
            fn partial_cmp(&self, other: &$plain) -> Option<std::cmp::Ordering> {
                self.0.partial_cmp(other)
            }
        }

        impl<const MIN: $plain, const MAX: $plain> fmt::Display for $bounded<MIN, MAX> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl<const MIN: $plain, const MAX: $plain> fmt::Debug for $bounded<MIN, MAX> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

integer!(UInt, u64, unsigned);
integer!(Int, i64, signed);

/// Each reads and writes as the bounded type of the same range.
macro_rules! sized {
    ($bounded:ident, $plain:ident, $number:ident, $($sized:ident)*) => {$(
        writable!([] $sized: self => Outline::Scalar(Found::Number(Num::$number((*self).into()))););
        const _: () = {
            type Bounded = $bounded<{ $sized::MIN as $plain }, { $sized::MAX as $plain }>;

            impl Model for $sized {
                const LITERAL_LIMITS: LiteralLimits = Bounded::LITERAL_LIMITS;

                fn graph_root() -> Root {
                    Bounded::graph_root()
                }

                #[inline]
                fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
                    Bounded::read_from(reader).map(|it| it.get() as Self)
                }
            }
        };
    )*};
}

sized!(UInt, u64, unsigned, u8 u16 u32 u64);
sized!(Int, i64, signed, i8 i16 i32 i64);
