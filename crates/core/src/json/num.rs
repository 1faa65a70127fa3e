//! A JSON number that keeps its form, and compares by mathematical value.

use serde::{Serialize, Serializer};
use serde_json::Value;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

/// From here on, an `f64` may be a rounded integer.
const ROUNDED_FROM: f64 = (1_u64 << 53) as f64;

/// Any crate in a build can turn on serde_json's `arbitrary_precision`, and numbers then arrive as
/// objects. A `Number` then owns a string, so when this is false the question costs nothing.
pub const NUMBERS_MAY_BE_OBJECTS: bool = std::mem::needs_drop::<serde_json::Number>();

/// Whether an object that starts with this key is in fact a number.
pub fn is_number_key(key: &str) -> bool {
    NUMBERS_MAY_BE_OBJECTS
        && key == "$serde_json::private::Number"
        && "1e400".parse::<serde_json::Number>().is_ok()
}

#[derive(Clone, Copy, Debug)]
pub enum Num {
    Unsigned(u64),
    Signed(i64),
    /// Always finite.
    Float(f64),
}

impl Num {
    #[inline]
    pub const fn from_f64(value: f64) -> Option<Self> {
        if value.is_finite() { Some(Self::Float(value)) } else { None }
    }

    /// The integer itself if it fits in 64 bits, else the nearest float.
    pub const fn from_i128(value: i128) -> Self {
        if value as u64 as i128 == value {
            Self::Unsigned(value as u64)
        } else if value as i64 as i128 == value {
            Self::Signed(value as i64)
        } else {
            Self::Float(value as f64)
        }
    }

    pub fn from_json(number: &serde_json::Number) -> Option<Self> {
        (number.as_u64().map(Self::Unsigned))
            .or_else(|| number.as_i64().map(Self::Signed))
            .or_else(|| number.as_f64().and_then(Self::from_f64))
    }

    /// Reads the text of a JSON number to the value that serde_json gives it.
    pub fn parse(text: &str) -> Option<Self> {
        match text.parse() {
            Ok(integer) if text != "-0" => Some(Self::from_i128(integer)),
            _ => Self::from_f64(text.parse().ok()?),
        }
    }

    #[inline]
    pub const fn as_f64(self) -> f64 {
        match self {
            Self::Unsigned(value) => value as f64,
            Self::Signed(value) => value as f64,
            Self::Float(value) => value,
        }
    }

    /// The integer that was written, if there was one and it cannot have been rounded.
    #[inline]
    pub const fn as_integer(self) -> Option<i128> {
        match self {
            Self::Float(value) if value.abs() >= ROUNDED_FROM => None,
            _ => self.whole(),
        }
    }

    /// The value if it has no fraction, saturating far beyond 64 bits.
    #[inline]
    pub const fn whole(self) -> Option<i128> {
        match self {
            Self::Unsigned(value) => Some(value as i128),
            Self::Signed(value) => Some(value as i128),
            Self::Float(value) if value.abs() >= ROUNDED_FROM => Some(value as i128),
            Self::Float(value) if value as i64 as f64 == value => Some(value as i64 as i128),
            Self::Float(_) => None,
        }
    }

    /// Goes by the shortest decimals that give the two, so that 0.3 is a multiple of 0.1.
    pub fn is_multiple_of(self, step: Self) -> bool {
        if let (Self::Float(value), Some(step)) = (self, step.as_integer()) {
            // Past 2^53, the shortest decimal is not the number that was checked against its
            // limits.
            return value % step as f64 == 0.0;
        }
        let ((digits, exponent), (divisor, least)) = (self.decimal(), step.decimal());
        let shift = exponent.abs_diff(least);
        match digits.checked_rem(divisor) {
            Some(rest) if exponent >= least => {
                (0..shift).fold(rest, |it, _| it * 10 % divisor) == 0
            }
            Some(0) => 10_u128.checked_pow(shift).map_or(digits, |it| digits / divisor % it) == 0,
            _ => false,
        }
    }

    /// Its digits with no sign, and the power of ten to multiply them by.
    fn decimal(self) -> (u128, i32) {
        let Self::Float(value) = self else {
            return (self.whole().unwrap_or_default().unsigned_abs(), 0);
        };
        let text = format!("{:e}", value.abs());
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        let digits = digits.replace('.', "");
        let exponent = exponent.parse::<i32>().unwrap_or_default() + 1 - digits.len() as i32;
        (digits.parse().unwrap_or_default(), exponent)
    }

    #[inline]
    pub const fn compare(self, other: Self) -> Ordering {
        // Rounding to `f64` keeps order, so only a tie needs the exact integers.
        if self.as_f64() != other.as_f64() {
            return if self.as_f64() < other.as_f64() { Ordering::Less } else { Ordering::Greater };
        }
        match (self.whole(), other.whole()) {
            (Some(one), Some(other)) if one < other => Ordering::Less,
            (Some(one), Some(other)) if one > other => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }
}

impl Ord for Num {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.compare(*other)
    }
}

impl PartialOrd for Num {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Num {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Num {}

impl Hash for Num {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding zero turns -0.0 into 0.0.
        ((self.as_f64() + 0.0).to_bits(), self.whole()).hash(state);
    }
}

impl fmt::Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsigned(value) => value.fmt(f),
            Self::Signed(value) => value.fmt(f),
            // `Display` would spell out all 309 digits of 1e308.
            Self::Float(value) => fmt::Debug::fmt(value, f),
        }
    }
}

impl Serialize for Num {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Unsigned(value) => serializer.serialize_u64(value),
            Self::Signed(value) => serializer.serialize_i64(value),
            Self::Float(value) => serializer.serialize_f64(value),
        }
    }
}

impl From<Num> for Value {
    #[inline]
    fn from(number: Num) -> Self {
        match number {
            Num::Unsigned(value) => value.into(),
            Num::Signed(value) => value.into(),
            Num::Float(value) => value.into(),
        }
    }
}
