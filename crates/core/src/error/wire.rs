//! Faults and lints as JSON, for a service to send and its client to read.
//!
//! Reading passes over members that it does not know, and takes any kind, so that a later
//! release can add some.

use super::{Error, ErrorKind, Lint, Printable, Report};
use crate::json::{Location, Span};
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Map, Value};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

const MAX_CODES: usize = 1024;
const MAX_CODE_BYTES: usize = 64;

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let warns = !self.warnings().is_empty();
        let mut report = serializer.serialize_struct("Report", 2 + usize::from(warns))?;
        report.serialize_field("faults", self.faults())?;
        report.serialize_field("omitted", &self.omitted())?;
        if warns {
            report.serialize_field("warnings", self.warnings())?;
        }
        report.end()
    }
}

impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut report = Fields(Map::deserialize(deserializer)?);
        let warnings = report.take::<Option<Vec<_>>, _>("warnings")?.unwrap_or_default();
        match (report.take::<Vec<_>, _>("faults")?, report.take("omitted")?) {
            // It would pass for the report on a valid document.
            (faults, 1..) if faults.is_empty() => Err(de::Error::custom("every fault is omitted")),
            (faults, omitted) => Ok(Self::new(faults, omitted).with_warnings(warnings)),
        }
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fault = serializer.serialize_struct("Error", 7)?;
        fault.serialize_field("pointer", self.pointer())?;
        fault.serialize_field("kind", self.code())?;
        fault.serialize_field("line", &self.line())?;
        fault.serialize_field("column", &self.column())?;
        fault.serialize_field("expected", self.expected())?;
        fault.serialize_field("found", self.found())?;
        fault.serialize_field("message", self.message())?;
        fault.end()
    }
}

impl<'de> Deserialize<'de> for Error {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fault = Fields(Map::deserialize(deserializer)?);
        let position = Option::zip(fault.take("line")?, fault.take("column")?);
        let (code, value) = (fault.words("kind")?, Span::default());
        Ok(Self::new(kind_of(&code), fault.words("expected")?, fault.words("found")?)
            .with_code(code)
            .with_message(fault.words("message")?)
            .with_pointer(fault.take("pointer")?)
            .with_location(position.map(|(line, column)| Location {
                line,
                column,
                value,
                name: None,
            })))
    }
}

impl Serialize for ErrorKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for ErrorKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(kind_of(&String::deserialize(deserializer)?))
    }
}

impl Serialize for Lint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut lint = serializer.serialize_struct("Lint", 3)?;
        lint.serialize_field("code", self.code())?;
        lint.serialize_field("pointer", self.pointer())?;
        lint.serialize_field("message", self.message())?;
        lint.end()
    }
}

impl<'de> Deserialize<'de> for Lint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut lint = Fields(Map::deserialize(deserializer)?);
        let (pointer, message) = (lint.take::<String, _>("pointer")?, lint.words("message")?);
        let code = lasting(lint.words("code")?).ok_or_else(|| {
            de::Error::custom(format_args!(
                "expected at most {MAX_CODES} different lint codes, of up to {MAX_CODE_BYTES} bytes"
            ))
        })?;
        Ok(Self::new(code, pointer, message))
    }
}

fn kind_of(code: &str) -> ErrorKind {
    ErrorKind::ALL.iter().copied().find(|kind| kind.as_str() == code).unwrap_or(ErrorKind::Other)
}

struct Fields(Map<String, Value>);

impl Fields {
    fn take<T: DeserializeOwned, E: de::Error>(&mut self, name: &'static str) -> Result<T, E> {
        match self.0.remove(name) {
            Some(value) => {
                T::deserialize(value).map_err(|it| E::custom(format_args!("{name}: {it}")))
            }
            None => T::deserialize(Value::Null).map_err(|_| E::missing_field(name)),
        }
    }

    /// Text that is safe to log, whoever sent it.
    fn words<E: de::Error>(&mut self, name: &'static str) -> Result<String, E> {
        Ok(Printable::whole(&self.take::<String, E>(name)?).to_string())
    }
}

/// [`Lint::code`] lasts as long as the program, so each code that is read is kept, once.
fn lasting(code: String) -> Option<&'static str> {
    static CODES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
    if !codes.contains(&*code) && codes.len() < MAX_CODES && code.len() <= MAX_CODE_BYTES {
        codes.insert(code.clone().leak());
    }
    codes.get(&*code).copied()
}
