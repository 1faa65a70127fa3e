//! Free-form data as a model, and those of its methods that can fail.

use super::builtin::writable;
use crate::__serde;
use crate::error::{Error, ErrorKind, Quoted, Report};
use crate::graph::{Id, Root};
use crate::input;
use crate::json::{Found, JsonObject, JsonValue, JsonView, parse_number};
use crate::outline::Outline;
use crate::read::{Model, Reader, Refused, checked, read_json};
use crate::write::Document;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::str::FromStr;

impl JsonView {
    /// Reads this as a type of yours. Our own types, and integers of up to 128 bits, get every digit.
    ///
    /// # Errors
    ///
    /// If the type refuses it. The error has the kind [`WrongType`](ErrorKind::WrongType), and serde's
    /// message, which may quote the data.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_str(&self.to_string())
            .map_err(|error| foreign("data that fits the type", &error))
    }

    /// The same data as a `serde_json::Value`, which may sort members and respell numbers.
    ///
    /// # Errors
    ///
    /// If a number would be rounded, or the data nests deeper than [`MAX_DEPTH`](crate::MAX_DEPTH).
    pub fn to_value(&self) -> Result<Value, Error> {
        Document(Outline::free(self), &JsonValue::graph_root).to_value()
    }

    /// Like [`to_value`](Self::to_value), with the nearest finite `f64` for a number that a `Value`
    /// cannot hold.
    pub fn to_value_lossy(&self) -> Value {
        match self.found() {
            Found::Null | Found::BadNumber => Value::Null,
            Found::Bool(value) => value.into(),
            Found::Number(number) => number
                .to_primitive()
                .map_or_else(|| number.as_f64().clamp(f64::MIN, f64::MAX).into(), Value::Number),
            Found::Text(text) => text.into(),
            Found::Array => self.items().map(Self::to_value_lossy).collect(),
            Found::Object => self.members().map(|(name, it)| (name, it.to_value_lossy())).collect(),
        }
    }
}

impl JsonValue {
    /// The JSON that serde_json writes for a value of yours.
    ///
    /// # Errors
    ///
    /// If it cannot be written, has a repeated name, or nests deeper than [`MAX_DEPTH`](crate::MAX_DEPTH).
    pub fn new(value: impl Serialize) -> Result<Self, Error> {
        let json = serde_json::to_string(&value)
            .map_err(|error| foreign("a value that JSON holds", &error))?;
        read_json(&json).map_err(|report| report.into_first().with_location(None))
    }

    /// Puts a value at an RFC 6901 pointer, and leaves all else as it is. The place may be a new member,
    /// or `-` for the end of an array. This copies the whole, so build a large object as a [`JsonObject`].
    ///
    /// # Errors
    ///
    /// If the pointer leads through something that is not there.
    pub fn set(&mut self, pointer: &str, value: impl Into<Self>) -> Result<(), Error> {
        *self = self.edited(pointer, Some(&value.into())).ok_or_else(|| nowhere(pointer))?;
        Ok(())
    }

    /// Takes out the member or the item at a pointer, if there is one.
    pub fn take(&mut self, pointer: &str) -> Option<Self> {
        let old = self.pointer(pointer)?.to_owned();
        *self = self.edited(pointer, None).unwrap_or_default();
        Some(old)
    }
}

impl JsonObject {
    /// As [`JsonValue::set`], for a place inside this object.
    ///
    /// # Errors
    ///
    /// If the pointer is empty, or leads through something that is not there.
    pub fn set(&mut self, pointer: &str, value: impl Into<JsonValue>) -> Result<(), Error> {
        let edited = self.edited(pointer, Some(&value.into())).filter(|_| !pointer.is_empty());
        *self = edited.ok_or_else(|| nowhere(pointer))?.try_into()?;
        Ok(())
    }

    /// As [`JsonValue::take`], for a place inside this object.
    pub fn take(&mut self, pointer: &str) -> Option<JsonValue> {
        let old = self.pointer(pointer)?.to_owned();
        *self = self.edited(pointer, None)?.try_into().ok()?;
        Some(old)
    }
}

impl TryFrom<JsonValue> for JsonObject {
    type Error = Error;

    /// Fails unless the value is an object.
    fn try_from(value: JsonValue) -> Result<Self, Error> {
        checked(value.is_object().then_some(()), value.found(), Self::graph_root)?;
        Ok(Self::of(value.0))
    }
}

impl TryFrom<Value> for JsonObject {
    type Error = Error;

    /// Fails unless the value is an object.
    fn try_from(value: Value) -> Result<Self, Error> {
        JsonValue::from(value).try_into()
    }
}

writable! {
    [] JsonValue: self => Outline::free(self);
    [] JsonObject: self => Outline::Free(self), out => Outline::Free(self).each_part(out);
}

macro_rules! free_form {
    ($($free:ty: $id:ident, $read:ident;)*) => {$(
        __serde!([] $free);

        impl Model for $free {
            fn graph_root() -> Root {
                Root::common(Id::$id)
            }

            #[inline]
            fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
                reader.$read()
            }
        }

        impl FromStr for $free {
            type Err = Error;

            /// Reads JSON text.
            fn from_str(json: &str) -> Result<Self, Error> {
                read_json(input::utf8(json.as_bytes(), crate::MAX_BYTES)?).map_err(Report::into_first)
            }
        }
    )*};
}

free_form! {
    JsonValue: ANYTHING, free;
    JsonObject: OBJECT, free_object;
}

/// An expression inside `lit!`. One that is written as a JSON number keeps its digits.
#[track_caller]
pub fn interpolated(source: &str, value: impl Serialize) -> JsonValue {
    match parse_number(&source.replace([' ', '_'], "")).filter(|_| !source.starts_with('_')) {
        Some(number) => Found::Number(number).into(),
        None => JsonValue::new(value).expect("a value in `lit!` is JSON"),
    }
}

fn nowhere(pointer: &str) -> Error {
    Error::new(ErrorKind::MissingMember, "a pointer to a place in this value", Quoted(pointer))
}

fn foreign(expected: &str, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    // Its position is in a text that the caller never sees.
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = crate::error::Printable::cut(cause, 700).to_string();
    Error::new(ErrorKind::WrongType, expected, "another").with_message(cause)
}
