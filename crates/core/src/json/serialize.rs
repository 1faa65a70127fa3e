//! Scalars through serde, which has no type for a number of any length.

use super::Found;
use super::number::{Num, Short};
use serde::ser::{Error, Serialize, SerializeStruct, Serializer};
use std::any::TypeId;

/// The name by which serde_json knows a request for raw text, in either direction.
pub const RAW_TEXT: &str = "$serde_json::private::RawValue";

/// Whether a serializer or a deserializer with this error is serde_json's, or stands in front of it.
#[inline(always)]
pub fn is_serde_json<E>() -> bool {
    typeid::of::<E>() == TypeId::of::<serde_json::Error>()
}

/// Whether a serializer writes JSON text. That of `serde_json::to_value` gives a `Value`, and would round
/// a number that it is given as raw text.
#[inline(always)]
pub fn keeps_spelling<S: Serializer>() -> bool {
    is_serde_json::<S::Error>() && typeid::of::<S::Ok>() == TypeId::of::<()>()
}

/// Whether it is the serializer of `serde_json::to_string` and `to_vec`, whose output is compact.
#[inline(always)]
pub fn is_json_into_vec<S>() -> bool {
    typeid::of::<S>() == typeid::of::<&mut serde_json::Serializer<&mut Vec<u8>>>()
}

/// Has a serializer that [keeps spelling](keeps_spelling) write this JSON as it is.
#[inline]
pub fn serialize_raw<S: Serializer>(json: &str, serializer: S) -> Result<S::Ok, S::Error> {
    let mut raw = serializer.serialize_struct(RAW_TEXT, 1)?;
    raw.serialize_field(RAW_TEXT, json)?;
    raw.end()
}

impl Serialize for Found<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(number) => number.serialize(serializer),
            Self::Bool(value) => serializer.serialize_bool(value),
            Self::Null => serializer.serialize_unit(),
            _ => Err(Error::custom("not a JSON scalar")),
        }
    }
}

impl Serialize for Num<'_> {
    /// JSON text gets the spelling. Any other format gets a primitive that reads back as the same
    /// value, or else an error.
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Short(Short { digits, scale: 0, exponent: 0, is_negative: false }) => {
                serializer.serialize_u64(digits)
            }
            _ if keeps_spelling::<S>() => serialize_raw(self.spell(&mut [0; _]), serializer),
            _ => match self.to_primitive() {
                Some(number) => match (number.as_u64(), number.as_i64()) {
                    (Some(value), _) => serializer.serialize_u64(value),
                    (_, Some(value)) => serializer.serialize_i64(value),
                    _ => serializer.serialize_f64(self.as_f64()),
                },
                None => Err(Error::custom(
                    "this format would round a number that no 64-bit integer or float holds; write JSON text",
                )),
            },
        }
    }
}

impl Num<'_> {
    /// A 64-bit integer or a float that has the same value, and if it can the same form.
    pub fn to_primitive(self) -> Option<serde_json::Number> {
        let integer = self.whole().and_then(|whole| match u64::try_from(whole) {
            Ok(unsigned) => Some(unsigned.into()),
            Err(_) => i64::try_from(whole).ok().map(serde_json::Number::from),
        });
        let float = || {
            let nearest = self.as_f64();
            serde_json::Number::from_f64(nearest).filter(|_| Num::from_f64(nearest) == Some(self))
        };
        match self {
            Self::Short(Short { scale: 0, exponent: 0, digits, is_negative })
                if digits > 0 || !is_negative =>
            {
                integer.or_else(float)
            }
            _ => float().or(integer),
        }
    }
}
