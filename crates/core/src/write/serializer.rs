//! Writing to any serializer. It is compiled once for each, whatever the types.

use super::checks::{Level, check_object, within};
use crate::error::Error;
use crate::json::{Found, keeps_spelling};
use crate::outline::Outline;
use serde::ser::{self, Serialize, SerializeMap, SerializeSeq, Serializer};
use std::cell::Cell;

/// If the value is at fault, that fault comes whole beside the serializer's error.
pub fn write<S: Serializer>(value: Outline<'_>, to: S) -> Result<S::Ok, (S::Error, Option<Error>)> {
    let fault = Cell::new(None);
    let written = Part { value, level: Level::default(), fault: &fault }.serialize(to);
    written.map_err(|error| (error, fault.take()))
}

struct Part<'a> {
    value: Outline<'a>,
    level: Level,
    fault: &'a Cell<Option<Error>>,
}

impl Serialize for Part<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.value {
            Outline::Scalar(Found::Text(text)) => to.serialize_str(text),
            _ => self.checked(to),
        }
    }
}

impl Part<'_> {
    #[inline(never)]
    fn checked<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (found, level) = self.level.enter(self.value).map_err(|error| self.refuse(error))?;
        // JSON has no need of a length.
        let len = || (!keeps_spelling::<S>()).then(|| self.value.count());
        match found {
            Found::Array => {
                let mut array = to.serialize_seq(len())?;
                self.each_part(found, level, |_, item| array.serialize_element(item))?;
                array.end()
            }
            Found::Object => {
                let mut object = to.serialize_map(len())?;
                self.each_part(found, level, |name, value| object.serialize_entry(name, value))?;
                check_object(self.value).map_err(|error| self.refuse(error))?;
                object.end()
            }
            Found::Number(number) if !keeps_spelling::<S>() && number.to_primitive().is_none() => {
                Err(self.refuse(Error::inexact(found)))
            }
            Found::BadNumber => Err(self.refuse(Error::bad_number())),
            scalar => scalar.serialize(to),
        }
    }

    #[inline]
    fn each_part<E>(
        &self,
        container: Found<'_>,
        level: Level,
        mut write: impl FnMut(&str, &Part<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut index, mut outcome) = (0, Ok(()));
        self.value.each_part(&mut |label, value| {
            let name = label.name();
            if outcome.is_ok()
                && let Err(error) = write(name, &Part { value, level, fault: self.fault })
            {
                self.fault.set(self.fault.take().map(|it| within(it, container, index, name)));
                outcome = Err(error);
            }
            index += 1;
        });
        outcome
    }

    #[cold]
    fn refuse<E: ser::Error>(&self, fault: Error) -> E {
        self.fault.set(Some(fault));
        E::custom("an invalid value")
    }
}
