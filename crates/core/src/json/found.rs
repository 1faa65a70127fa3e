//! What a check is given: one value, seen from outside.

use super::Num;

/// One JSON value, without the contents of an array or an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Found<'a> {
    Null,
    Bool(bool),
    Number(Num<'a>),
    /// An infinity, a NaN, or a number that is past the limits.
    BadNumber,
    Text(&'a str),
    Array,
    Object,
}

/// The six types of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum JsonType {
    Null,
    Bool,
    Number,
    Text,
    Array,
    Object,
}

impl JsonType {
    /// In the order in which messages list them.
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
    /// For a number, or for `None` where one is past the limits.
    #[inline]
    pub const fn number(number: Option<Num<'a>>) -> Self {
        match number {
            Some(number) => Self::Number(number),
            None => Self::BadNumber,
        }
    }

    /// Which type it has.
    #[inline]
    pub fn json_type(self) -> JsonType {
        match self {
            Self::Null => JsonType::Null,
            Self::Bool(_) => JsonType::Bool,
            Self::Number(_) | Self::BadNumber => JsonType::Number,
            Self::Text(_) => JsonType::Text,
            Self::Array => JsonType::Array,
            Self::Object => JsonType::Object,
        }
    }

    /// The string, if it is one.
    #[inline]
    pub fn as_text(self) -> Option<&'a str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number, if it is one.
    #[inline]
    pub fn as_number(self) -> Option<Num<'a>> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}
