//! The variants of an enum that are written as more, or less, than the value that they hold.

use crate::error::{Error, Trail};
use crate::graph::{Id, Root};
use crate::json::{Found, Tape};
use crate::read::Model;
use crate::write::tape_with;
use serde::{Serialize, Serializer};

pub enum Wrapped<'a, T> {
    Constant(Found<'a>),
    /// An object that has just this member.
    Member(&'a str, &'a T),
    /// An object, with these members before its own.
    Envelope(&'a [(&'a str, Found<'a>)], &'a T),
}

impl<T: Model> Model for Wrapped<'_, T> {
    fn graph_root() -> Root {
        Root::common(Id::ANYTHING)
    }

    fn put_on(&self, tape: &mut Tape<'_>) {
        let start = match *self {
            Self::Constant(constant) => return tape.push(constant),
            Self::Envelope([], object) => return object.put_on(tape),
            Self::Member(name, value) => {
                let start = tape.open();
                tape.push_name(name);
                value.put_on(tape);
                start
            }
            Self::Envelope([(name, constant), rest @ ..], object) => {
                let start = tape.open();
                tape.push_name(name);
                tape.join(*constant, |tape| Self::Envelope(rest, object).put_on(tape));
                start
            }
        };
        tape.close_object(start);
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        match *self {
            Self::Constant(_) => Ok(()),
            Self::Member(name, value) => {
                trail.check_depth().and_then(|()| value.verify_at(&trail.member(name)))
            }
            Self::Envelope(_, object) => object.verify_at(trail),
        }
    }
}

impl<T: Model + Serialize> Serialize for Wrapped<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Constant(constant) => constant.serialize(serializer),
            Self::Member(name, value) => serializer.collect_map([(name, value)]),
            Self::Envelope(..) => tape_with(self).root().serialize(serializer),
        }
    }
}
