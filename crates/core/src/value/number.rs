//! Numbers, whole or not, within a range.

use super::builtin::writable;
use crate::__serde;
use crate::error::Error;
use crate::graph::{Kind, NumberRange, Root, Spec, Types};
use crate::json::{Found, JsonValue, JsonView, Num, NumBuf, json_spelling, parse_number};
use crate::outline::Outline;
use crate::read::{LiteralLimits, Model, Reader, Refused, checked};
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

/// A JSON number, exactly as it was written: `1.10` is written back as `1.10`. `Display` gives those
/// digits, and `parse` takes them. Equality, order and hashing go by mathematical value.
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
///
/// let nearly: Number = "9.999999999999999999990".parse()?;
/// assert!(nearly < ten && nearly.as_f64() == 10.0);
/// assert_eq!(nearly.to_string(), "9.999999999999999999990");
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number<R = ()>(NumBuf, PhantomData<R>);

/// The parameter of a [`Number`]: its range, or `()` for none. A float cannot be a const parameter.
pub trait Range: Copy + Ord + Hash + Send + Sync + 'static {
    #[doc(hidden)]
    const RANGE: &'static NumberRange;
}

impl Range for () {
    const RANGE: &'static NumberRange = &NumberRange::ANY;
}

impl<R: Range> Number<R> {
    /// Checks an integer or an `f64`, which is taken as the shortest decimal that gives it. `try_into`
    /// does the same.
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

    #[inline]
    fn of(found: Found<'_>) -> Option<Self> {
        R::RANGE.check(found).ok().map(|number| Self(number.to_buf(), PhantomData))
    }
}

impl Number {
    /// With no range, every integer will do. A `From` would change what `try_into` fails with.
    #[doc(hidden)]
    pub fn whole(value: impl Into<i128>) -> Self {
        Self(value.into().into(), PhantomData)
    }
}

impl JsonView {
    /// The number with all its digits, if this is one.
    pub fn as_number(&self) -> Option<Number> {
        Number::of(self.found())
    }
}

impl<R> Number<R> {
    /// The nearest `f64`. Past the range of `f64`, that is an infinity.
    pub fn as_f64(&self) -> f64 {
        self.0.get().as_f64()
    }

    /// The number, if it is exactly a `u64`.
    pub fn as_u64(&self) -> Option<u64> {
        self.0.get().whole()?.try_into().ok()
    }

    /// The number, if it is exactly an `i64`.
    pub fn as_i64(&self) -> Option<i64> {
        self.0.get().whole()?.try_into().ok()
    }
}

impl<R: Range> Model for Number<R> {
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::Number(R::RANGE);

    fn graph_root() -> Root {
        Root::of([], |[]| Spec::new(Types::NUMBER, Kind::Number(R::RANGE.clone())))
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        Self::of(reader.scalar()?).ok_or(Refused)
    }
}

writable!([R] Number<R>: self => Outline::Scalar(Found::Number(self.0.get())););
__serde!([R: Range] Number<R>);

impl<R> From<Number<R>> for JsonValue {
    fn from(number: Number<R>) -> Self {
        number.0.into()
    }
}

macro_rules! try_from_integers {
    ($($integer:ty),*) => {$(
        impl<R: Range> TryFrom<$integer> for Number<R> {
            type Error = Error;

            fn try_from(value: $integer) -> Result<Self, Error> {
                let number = NumBuf::from(i128::from(value));
                let found = Found::Number(number.get());
                checked(Self::of(found), found, Self::graph_root)
            }
        }
    )*};
}

// `i32` is the type that a bare literal falls back to.
try_from_integers!(u64, i64, i32);

impl<R: Range> TryFrom<f64> for Number<R> {
    type Error = Error;

    fn try_from(value: f64) -> Result<Self, Error> {
        let found = Found::number(Num::from_f64(value));
        checked(Self::of(found), found, Self::graph_root)
    }
}

impl<R: Range> FromStr for Number<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        from_text(text, Self::of)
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

/// What `parse` does for a number.
pub(super) fn from_text<T: Model>(text: &str, of: fn(Found<'_>) -> Option<T>) -> Result<T, Error> {
    let spelled = json_spelling(text);
    let found = spelled.as_deref().map_or(Found::Text(text), |it| Found::number(parse_number(it)));
    checked(of(found), found, T::graph_root)
}
