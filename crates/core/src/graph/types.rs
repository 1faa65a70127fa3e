//! Sets of JSON types, as the keyword `type` gives them.

use crate::json::{Found, JsonType};
use std::ops::{BitAnd, BitOr, Not};

/// Integers and other numbers are apart in it, and `number` is both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Types(pub(super) u8);

#[allow(missing_docs)]
impl Types {
    pub const NONE: Self = Self(0);
    pub const NULL: Self = Self(1);
    pub const BOOLEAN: Self = Self(2);
    pub const INTEGER: Self = Self(4);
    pub const FRACTION: Self = Self(8);
    pub const NUMBER: Self = Self(12);
    pub const STRING: Self = Self(16);
    pub const ARRAY: Self = Self(32);
    pub const OBJECT: Self = Self(64);
    pub const ALL: Self = Self(127);

    /// Whether a value has one of these types.
    #[inline(always)]
    pub fn has(self, found: Found<'_>) -> bool {
        match found {
            Found::Number(number) if !self.covers(Self::NUMBER) => {
                self.covers(if number.whole().is_some() { Self::INTEGER } else { Self::FRACTION })
            }
            _ => self.takes(found.json_type()),
        }
    }

    /// Whether some value of this type is in it.
    #[inline(always)]
    pub fn takes(self, json_type: JsonType) -> bool {
        self & json_type.into() != Self::NONE
    }

    /// Whether it has all of the others.
    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        self & other == other
    }

    /// Each JSON type of which it has some value.
    pub fn iter(self) -> impl Iterator<Item = JsonType> {
        JsonType::ALL.into_iter().filter(move |it| self.takes(*it))
    }
}

impl From<JsonType> for Types {
    #[inline(always)]
    fn from(json_type: JsonType) -> Self {
        match json_type {
            JsonType::Null => Self::NULL,
            JsonType::Bool => Self::BOOLEAN,
            JsonType::Number => Self::NUMBER,
            JsonType::Text => Self::STRING,
            JsonType::Array => Self::ARRAY,
            JsonType::Object => Self::OBJECT,
        }
    }
}

impl FromIterator<Self> for Types {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Types {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Types {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Types {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
