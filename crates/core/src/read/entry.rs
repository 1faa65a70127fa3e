//! The ways in: JSON text, a tape, and serde. Each runs the reader, and the validator if that refuses.

use super::model::Model;
use super::reader::Reader;
use super::recorder::record;
use crate::error::{Error, Report};
use crate::graph::{Root, Validator};
use crate::json::{Cursor, Tape};
use serde::de::{Deserializer, Error as _};

#[inline]
pub fn read_json<T: Model>(text: &str) -> Result<T, Report> {
    let mut reader = Reader::of_text(text);
    match T::read_from(&mut reader) {
        Ok(value) if reader.scanner.end().is_ok() => Ok(value),
        _ => Err(explain(T::graph_root, text)),
    }
}

impl Tape<'_> {
    /// The document as a type, or else its faults, which have no positions.
    pub fn read<T: Model>(&self) -> Result<T, Report> {
        let (mut validator, root) = (Validator::default(), self.root());
        let read = (!root.is_on_flawed_tape())
            .then(|| T::read_from(&mut Reader::of_tape(root, &mut validator, false)));
        match read {
            Some(Ok(value)) if validator.is_sure() => Ok(value),
            _ => Err(faults(T::graph_root, root)),
        }
    }
}

/// Reads a value that is known to be valid, or is wanted whatever its rules say.
pub fn read_valid<T: Model>(validator: &mut Validator, value: Cursor<'_>) -> Option<T> {
    T::read_from(&mut Reader::of_tape(value, validator, true)).ok()
}

/// A member's default, from the JSON that the generator has found valid.
pub fn default_value<T: Model>(json: &str) -> T {
    let value =
        Tape::from_json(json).ok().and_then(|it| read_valid(&mut Validator::default(), it.root()));
    value.expect("the generator has validated it")
}

pub fn deserialize<'de, T: Model, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let mut value = None;
    read_serde(deserializer, T::graph_root, &mut |text, tape| {
        value = Some(text.map_or_else(|| tape.read(), read_json)?);
        Ok(())
    })?;
    value.ok_or_else(|| D::Error::custom("nothing was read"))
}

/// Reads the text if there is one, and else the tape.
type Read<'a> = &'a mut dyn FnMut(Option<&str>, &Tape<'_>) -> Result<(), Report>;

/// Compiled once for each deserializer, whatever the types.
fn read_serde<'de, D: Deserializer<'de>>(
    deserializer: D,
    root: fn() -> Root,
    read: Read<'_>,
) -> Result<(), D::Error> {
    let (mut tape, graph) = (Tape::default(), std::cell::LazyCell::new(root));
    match record(deserializer, &mut tape, || graph.node())? {
        Some(text) if u32::try_from(text.len()).is_err() => {
            Err(D::Error::custom("a value is past 4 GiB"))
        }
        text => read(text.as_deref(), &tape)
            .map_err(|report| D::Error::custom(worded(report.into_first()))),
    }
}

/// serde_json does not tell where in its input a value starts, so a position counts from there.
#[cold]
fn worded(error: Error) -> String {
    let position = error.line().zip(error.column()).filter(|position| *position != (1, 1));
    let position =
        position.map(|(line, column)| format!(" at line {line} column {column} of the value"));
    format!("{}{}", error.with_location(None), position.unwrap_or_default())
}

#[cold]
fn explain(root: fn() -> Root, text: &str) -> Report {
    root().node().explain(text).or_unexplained("it was refused")
}

#[cold]
fn faults(root: fn() -> Root, value: Cursor<'_>) -> Report {
    root().node().faults(value).or_unexplained("it was refused")
}
