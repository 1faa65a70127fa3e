//! Any serde input as JSON text, the smallest form to keep a value in until its type is known.

use crate::error::Error;
use crate::json::MAX_DEPTH;
use serde::Serialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

/// Writes the next value to the end of a text, and judges nothing.
pub struct Transcribe<'a> {
    text: &'a mut String,
    depth: usize,
}

impl<'a> Transcribe<'a> {
    pub fn new(text: &'a mut String) -> Self {
        Self { text, depth: 0 }
    }

    fn scalar<E: de::Error>(self, value: impl Serialize) -> Result<(), E> {
        *self.text += &serde_json::to_string(&value).map_err(E::custom)?;
        Ok(())
    }

    fn inner<E: de::Error>(&mut self) -> Result<Transcribe<'_>, E> {
        // This only guards the stack. Reading the text again holds it to the exact limit.
        if self.depth > MAX_DEPTH {
            return Err(E::custom(Error::too_deep()));
        }
        Ok(Transcribe { text: self.text, depth: self.depth + 1 })
    }

    /// Ends an array or an object, each of whose parts has a comma after it.
    fn close(self, bracket: char) {
        if self.text.ends_with(',') {
            self.text.pop();
        }
        self.text.push(bracket);
    }
}

impl<'de> DeserializeSeed<'de> for Transcribe<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Transcribe<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.scalar(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.scalar(())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        if value.is_finite() {
            return self.scalar(value);
        }
        // serde_json would write `null`, which might be valid.
        *self.text += "1e999";
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.scalar(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<(), A::Error> {
        self.text.push('[');
        while seq.next_element_seed(self.inner()?)?.is_some() {
            self.text.push(',');
        }
        self.close(']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.text.push('{');
        while let Some(name) = map.next_key::<String>()? {
            self.inner()?.scalar(name)?;
            self.text.push(':');
            map.next_value_seed(self.inner()?)?;
            self.text.push(',');
        }
        self.close('}');
        Ok(())
    }
}
