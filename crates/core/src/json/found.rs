//! What a check is given: one value, seen from outside.

use super::Num;
use serde::{Serialize, Serializer, ser};
use serde_json::Value;

/// One JSON value, without the contents of an array or an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Found<'a> {
    Null,
    Bool(bool),
    Number(Num),
    /// An infinity, a NaN, or a number too large for `f64`.
    NotFinite,
    Text(&'a str),
    Array,
    Object,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JsonType {
    Null,
    Bool,
    Number,
    Text,
    Array,
    Object,
}

impl JsonType {
    pub const ALL: [Self; 6] =
        [Self::Text, Self::Number, Self::Bool, Self::Array, Self::Object, Self::Null];

    /// Such as `a string`.
    pub fn one(self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool => "a boolean",
            Self::Number => "a number",
            Self::Text => "a string",
            Self::Array => "an array",
            Self::Object => "an object",
        }
    }

    /// Such as `string`.
    pub fn noun(self) -> &'static str {
        self.one().split_once(' ').map_or("value", |(_, noun)| noun)
    }
}

impl<'a> Found<'a> {
    pub fn of(value: &'a Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(*value),
            Value::Number(number) => Self::number(Num::from_json(number)),
            Value::String(text) => Self::Text(text),
            Value::Array(_) => Self::Array,
            Value::Object(_) => Self::Object,
        }
    }

    #[inline]
    pub const fn number(number: Option<Num>) -> Self {
        match number {
            Some(number) => Self::Number(number),
            None => Self::NotFinite,
        }
    }

    #[inline]
    pub fn json_type(self) -> JsonType {
        match self {
            Self::Null => JsonType::Null,
            Self::Bool(_) => JsonType::Bool,
            Self::Number(_) | Self::NotFinite => JsonType::Number,
            Self::Text(_) => JsonType::Text,
            Self::Array => JsonType::Array,
            Self::Object => JsonType::Object,
        }
    }

    #[inline]
    pub fn as_text(self) -> Option<&'a str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The scalar as a value, or an empty array or object.
    #[inline]
    pub fn to_value(self) -> Value {
        match self {
            Self::Null | Self::NotFinite => Value::Null,
            Self::Bool(value) => value.into(),
            Self::Number(number) => number.into(),
            Self::Text(text) => text.into(),
            Self::Array => Value::Array(Vec::new()),
            Self::Object => Value::Object(serde_json::Map::new()),
        }
    }
}

impl Serialize for Found<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => serializer.serialize_bool(value),
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => serializer.serialize_str(text),
            _ => Err(ser::Error::custom("not a JSON scalar")),
        }
    }
}
