//! Writing a typed value, as JSON text or to any serializer.

mod checks;
mod serializer;
mod text;

use crate::error::Error;
use crate::graph::Root;
use crate::json::{is_json_into_vec, serialize_raw};
use crate::outline::Outline;
use serde::ser::{Error as _, Serialize, Serializer};
use std::fmt;

/// A whole value, and its schema, which only an error needs.
#[derive(Clone, Copy)]
pub struct Document<'a>(pub Outline<'a>, pub &'a dyn Fn() -> Root);

impl Document<'_> {
    pub fn to_json(self) -> Result<String, Error> {
        text::write(self.0).map_err(|error| self.placed(error))
    }

    pub fn to_json_pretty(self) -> Result<String, Error> {
        let mut json = Vec::new();
        self.write(&mut serde_json::Serializer::pretty(&mut json))?;
        String::from_utf8(json).map_err(Error::unexplained)
    }

    pub fn to_value(self) -> Result<serde_json::Value, Error> {
        self.write(serde_json::value::Serializer)
    }

    pub fn validate(self) -> Result<(), Error> {
        self.to_json().map(drop)
    }

    fn write<S: Serializer>(self, to: S) -> Result<S::Ok, Error> {
        serializer::write(self.0, to).map_err(|(error, fault)| {
            fault.map_or_else(|| Error::unexplained(error), |fault| self.placed(fault))
        })
    }

    #[cold]
    fn placed(self, error: Error) -> Error {
        error.placed(self.1().node(), &[])
    }
}

impl Serialize for Document<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if is_json_into_vec::<S>() && !matches!(self.0, Outline::Scalar(_)) {
            return serialize_raw(&self.to_json().map_err(S::Error::custom)?, to);
        }
        serializer::write(self.0, to).map_err(|(error, fault)| {
            fault.map_or(error, |fault| S::Error::custom(self.placed(fault)))
        })
    }
}

/// Stands in for a private member in `Debug` output.
pub struct Hidden;

impl fmt::Debug for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[private]")
    }
}
