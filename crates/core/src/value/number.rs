//! Numbers, whole or not, within a range.

use crate::__deserialize;
use crate::error::Error;
use crate::graph::{Kind, NumberRange, Root, Spec, Types};
use crate::json::{Found, Num, Tape};
use crate::read::{Literally, Model, checked};
use serde::{Serialize, Serializer};
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

/// A finite JSON number that keeps its form: `10` is written back as `10`, and `10.0` as `10.0`.
///
/// Integers that fit in 64 bits are exact. Any other number is the nearest `f64`. Equality, order
/// and hashing go by mathematical value.
///
/// `R` stands for a range. Each such number has an alias in its format's module, whose docs
/// give the range.
///
/// ```
/// # use agent_contracts_core::Number;
///
/// let ten: Number = Number::new(10)?;
/// assert_eq!(ten, Number::new(10.0)?);
/// assert_eq!(ten.as_u64(), Some(10));
/// assert!(<Number>::new(f64::NAN).is_err());
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number<R = ()>(Num, PhantomData<R>);

/// The parameter of a [`Number`]: its range, or `()` for none. A float cannot be a const parameter.
pub trait Range: Copy + Ord + Hash + Send + Sync + 'static {
    #[doc(hidden)]
    const RANGE: NumberRange;
}

impl Range for () {
    const RANGE: NumberRange = NumberRange::ANY;
}

impl<R: Range> Number<R> {
    /// Checks an integer or an `f64`, and keeps its form. `try_into` does the same.
    ///
    /// # Errors
    ///
    /// If it is out of range, or is not finite.
    pub fn new<V>(value: V) -> Result<Self, Error>
    where
        Self: TryFrom<V, Error = Error>,
    {
        value.try_into()
    }
}

impl Number {
    /// With no range, every integer will do. A `From` would change what `try_into` fails with.
    #[doc(hidden)]
    pub fn whole(value: impl Into<i128>) -> Self {
        Self(Num::from_i128(value.into()), PhantomData)
    }
}

impl<R> Number<R> {
    /// The nearest `f64`.
    pub fn as_f64(self) -> f64 {
        self.0.as_f64()
    }

    /// The number, if it is exactly a `u64`.
    pub fn as_u64(self) -> Option<u64> {
        self.0.as_integer()?.try_into().ok()
    }

    /// The number, if it is exactly an `i64`.
    pub fn as_i64(self) -> Option<i64> {
        self.0.as_integer()?.try_into().ok()
    }
}

impl<R: Range> Model for Number<R> {
    const LITERALLY: Literally = Literally::Number(R::RANGE);

    fn graph_root() -> Root {
        Root::of([], |[]| Spec::new(Types::NUMBER, Kind::Number(R::RANGE)))
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        tape.push(Found::Number(self.0));
    }

    #[inline]
    fn read_scalar(found: Found<'_>) -> Option<Self> {
        R::RANGE.check(found).ok().map(|number| Self(number, PhantomData))
    }
}

__deserialize!([R: Range] Number<R>);

impl<R> Serialize for Number<R> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

macro_rules! try_from_integers {
    ($($integer:ty),*) => {$(
        impl<R: Range> TryFrom<$integer> for Number<R> {
            type Error = Error;

            fn try_from(value: $integer) -> Result<Self, Error> {
                checked(Found::Number(Num::from_i128(value.into())))
            }
        }
    )*};
}

// `i32` is the type that a bare literal falls back to.
try_from_integers!(u64, i64, i32);

impl<R: Range> TryFrom<f64> for Number<R> {
    type Error = Error;

    fn try_from(value: f64) -> Result<Self, Error> {
        checked(Found::number(Num::from_f64(value)))
    }
}

impl<R: Range> FromStr for Number<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        checked(Num::parse(text).map_or(Found::Text(text), Found::Number))
    }
}

impl<R> fmt::Display for Number<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<R> fmt::Debug for Number<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
