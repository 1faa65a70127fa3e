//! Integers within a range.

use crate::__deserialize;
use crate::error::Error;
use crate::graph::{IntegerRange, Kind, Root, Spec, Types};
use crate::json::{Found, Num, Tape};
use crate::read::{Literally, Model, checked};
use serde::{Serialize, Serializer};
use std::fmt;
use std::str::FromStr;

/// A `u64` from `MIN` to `MAX`, both included.
///
/// In a document, `250.0` and `1e3` are integers too, below 2^53. A string never is, so as a map's
/// key it can be written and not read back: key the map by `u64`.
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
            };

            /// Checks `value`. `try_into` does the same.
            ///
            /// # Errors
            ///
            /// If it is out of range.
            pub fn new(value: $plain) -> Result<Self, Error> {
                checked(Found::Number(Num::$variant(value)))
            }

            /// The plain integer.
            pub const fn get(self) -> $plain {
                self.0
            }
        }

        impl<const MIN: $plain, const MAX: $plain> Model for $bounded<MIN, MAX> {
            const LITERALLY: Literally = Literally::Integer(Self::RANGE);

            fn graph_root() -> Root {
                Root::of([], |[]| Spec::new(Types::INTEGER, Kind::Integer(Self::RANGE)))
            }

            #[inline]
            fn put_on(&self, tape: &mut Tape<'_>) {
                self.0.put_on(tape);
            }

            #[inline]
            fn read_scalar(found: Found<'_>) -> Option<Self> {
                Self::RANGE.check(found).ok().map(|integer| Self(integer as $plain))
            }
        }

        impl Model for $plain {
            const LITERALLY: Literally = $bounded::<{ $plain::MIN }>::LITERALLY;

            fn graph_root() -> Root {
                $bounded::<{ $plain::MIN }>::graph_root()
            }

            #[inline]
            fn put_on(&self, tape: &mut Tape<'_>) {
                tape.push(Found::Number(Num::$variant(*self)));
            }

            #[inline]
            fn read_scalar(found: Found<'_>) -> Option<Self> {
                $bounded::<{ $plain::MIN }>::read_scalar(found).map($bounded::get)
            }
        }

        __deserialize!([const MIN: $plain, const MAX: $plain] $bounded<MIN, MAX>);

        impl<const MIN: $plain, const MAX: $plain> Serialize for $bounded<MIN, MAX> {
            #[inline]
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.0.serialize(serializer)
            }
        }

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
                checked(Num::parse(text).map_or(Found::Text(text), Found::Number))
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

integer!(UInt, u64, Unsigned);
integer!(Int, i64, Signed);

/// Each reads and writes as the bounded type of the same range.
macro_rules! sized {
    ($bounded:ident, $plain:ident, $($sized:ident)*) => {$(
        const _: () = {
            type Bounded = $bounded<{ $sized::MIN as $plain }, { $sized::MAX as $plain }>;

            impl Model for $sized {
                const LITERALLY: Literally = Bounded::LITERALLY;

                fn graph_root() -> Root {
                    Bounded::graph_root()
                }

                #[inline]
                fn put_on(&self, tape: &mut Tape<'_>) {
                    $plain::from(*self).put_on(tape);
                }

                #[inline]
                fn read_scalar(found: Found<'_>) -> Option<Self> {
                    Bounded::read_scalar(found).map(|it| it.get() as Self)
                }
            }
        };
    )*};
}

sized!(UInt, u64, u8 u16 u32);
sized!(Int, i64, i8 i16 i32);
