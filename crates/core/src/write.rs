//! The one writer. It gives a value to any serializer, and checks on the way what a type cannot
//! promise of a value that was built in code: its rules, and its depth.

use crate::error::{Error, Trail};
use crate::graph::Root;
use crate::json::{Found, MAX_DEPTH, Tape, keeps_spelling};
use crate::outline::Outline;
use serde::ser::{self, Serialize, SerializeMap, SerializeSeq, Serializer};
use std::cell::Cell;
use std::{fmt, io};

/// A whole value, and its schema, which only an error needs.
#[derive(Clone, Copy)]
pub struct Document<'a>(pub Outline<'a>, pub &'a dyn Fn() -> Root);

impl Document<'_> {
    pub fn to_json(self) -> Result<String, Error> {
        let mut json = Vec::with_capacity(1024);
        self.write(&mut serde_json::Serializer::new(&mut json))?;
        String::from_utf8(json).map_err(Error::unexplained)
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
        self.write(&mut serde_json::Serializer::new(io::sink()))
    }

    fn write<S: Serializer>(self, serializer: S) -> Result<S::Ok, Error> {
        let fault = Cell::new(None);
        let written = Writer { value: self.0, trail: &Trail::root(self.1), fault: &fault }
            .serialize(serializer);
        written.map_err(|error| fault.take().unwrap_or_else(|| Error::unexplained(error)))
    }
}

impl Serialize for Document<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Writer { value: self.0, trail: &Trail::root(self.1), fault: &Cell::new(None) }
            .serialize(serializer)
    }
}

/// Stands in for a private member in `Debug` output.
pub struct Hidden;

impl fmt::Debug for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[private]")
    }
}

struct Writer<'a> {
    value: Outline<'a>,
    trail: &'a Trail<'a>,
    /// The error whole, since the serializer's has only its text.
    fault: &'a Cell<Option<Error>>,
}

impl Serialize for Writer<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value {
            Outline::Scalar(found) => self.scalar(found, serializer),
            _ => self.nested(serializer),
        }
    }
}

impl Writer<'_> {
    #[inline]
    fn scalar<S: Serializer>(&self, found: Found<'_>, serializer: S) -> Result<S::Ok, S::Error> {
        match found {
            Found::Number(number) if !keeps_spelling::<S>() && number.to_primitive().is_none() => {
                Err(self.refuse(Error::inexact(found)))
            }
            Found::BadNumber => Err(self.refuse(Error::bad_number())),
            _ => found.serialize(serializer),
        }
    }

    fn nested<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut trail = *self.trail;
        check_generated(self.value, &mut trail).map_err(|error| self.refuse(error))?;
        // JSON has no need of a length.
        let len = || (!keeps_spelling::<S>()).then(|| self.value.count());
        let mut outcome = Ok(());
        match self.value.found() {
            Found::Array | Found::Object if trail.depth() >= MAX_DEPTH => {
                Err(self.refuse(Error::too_deep()))
            }
            Found::Array => {
                let (mut array, mut index) = (serializer.serialize_seq(len())?, 0);
                self.value.each_part(&mut |_, value| {
                    if outcome.is_ok()
                        && let Err(error) = array.serialize_element(&Writer {
                            value,
                            trail: &trail.item(index),
                            ..*self
                        })
                    {
                        outcome = Err(error);
                    }
                    index += 1;
                });
                outcome.and_then(|()| array.end())
            }
            Found::Object => {
                let mut object = serializer.serialize_map(len())?;
                self.value.each_part(&mut |name, value| {
                    if outcome.is_ok()
                        && let Err(error) = object.serialize_entry(
                            name,
                            &Writer { value, trail: &trail.member(name), ..*self },
                        )
                    {
                        outcome = Err(error);
                    }
                });
                outcome?;
                // Members go first, so that a hand-written rule only ever sees a value of bounded depth.
                check_own(self.value).map_err(|error| self.refuse(error))?;
                object.end()
            }
            scalar => self.scalar(scalar, serializer),
        }
    }

    #[cold]
    fn refuse<E: ser::Error>(&self, error: Error) -> E {
        let error = self.trail.blame(error);
        let refusal = E::custom(&error);
        self.fault.set(Some(error));
        refusal
    }
}

/// The outermost value that has generated rules is judged whole, so that none inside it is judged again.
#[inline]
fn check_generated(value: Outline<'_>, trail: &mut Trail<'_>) -> Result<(), Error> {
    match value {
        Outline::Ruled(node, _) if !trail.is_covered => {
            let mut tape = Tape::default();
            trail.is_covered = true;
            // One that is too deep is refused where it goes too deep.
            let fits = value.put_on(&mut tape, MAX_DEPTH - trail.depth());
            if fits { node.first_fault(node, tape.root()) } else { Ok(()) }
        }
        Outline::Envelope(_, object) => check_generated(object.outline(), trail),
        _ => Ok(()),
    }
}

/// What the validator cannot see in an object.
fn check_own(value: Outline<'_>) -> Result<(), Error> {
    match value {
        Outline::Object(object) => {
            let mut outcome = Ok(());
            if let Some((undeclared, node)) = object.undeclared() {
                undeclared.outline().each_part(&mut |name, _| {
                    if outcome.is_ok() && node.object().member(name).is_some() {
                        let hint = "it has a field, so it cannot be in `extra`";
                        outcome =
                            Err(Error::repeated_member(name).with_hint(Some(hint)).below(name));
                    }
                });
            }
            outcome.and_then(|()| object.check_rules())
        }
        Outline::Envelope(demands, object) => {
            check_own(object.outline())?;
            demands.iter().try_for_each(|(name, demand)| demand.check(name, object.outline()))
        }
        Outline::Ruled(_, value) => check_own(value.unruled()),
        _ => Ok(()),
    }
}
