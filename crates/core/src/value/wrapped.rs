//! The variants of an enum that are written as more, or less, than the value that they hold.

use crate::error::{Error, ErrorKind, Quoted, Trail, listed};
use crate::graph::{Id, Root};
use crate::json::{Found, Key, Tape};
use crate::read::{Demand, Demands, Model};
use crate::write::tape_with;
use serde::{Serialize, Serializer};

pub enum Wrapped<'a, T> {
    Constant(Found<'a>),
    /// An object that has just this member.
    Member(&'a str, &'a T),
    /// An object, with any member that is demanded and that it lacks.
    Envelope(Demands<'a>, &'a T),
}

impl<T: Model> Model for Wrapped<'_, T> {
    fn graph_root() -> Root {
        Root::common(Id::ANYTHING)
    }

    fn put_on(&self, tape: &mut Tape<'_>) {
        match *self {
            Self::Constant(constant) => tape.push(constant),
            Self::Member(name, value) => {
                let start = tape.open();
                tape.push_name(name);
                value.put_on(tape);
                tape.close_object(start);
            }
            Self::Envelope([], object) => object.put_on(tape),
            Self::Envelope([(name, demand), rest @ ..], object) => {
                let put = |tape: &mut Tape<'_>| Self::Envelope(rest, object).put_on(tape);
                match (demand, demand.filler()) {
                    (Demand::Constant(constant), _) => tape.push_led_by(name, *constant, put),
                    (_, Some(word)) => tape.push_ended_by(name, word, put),
                    (_, None) => put(tape),
                }
            }
        }
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        match *self {
            Self::Constant(_) => Ok(()),
            Self::Member(name, value) => {
                trail.check_depth().and_then(|()| value.verify_at(&trail.member(name)))
            }
            Self::Envelope(demands, object) => {
                object.verify_at(trail)?;
                check(demands, object).map_err(|error| trail.blame(error))
            }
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

/// Refuses an object that would read back as another variant.
fn check(demands: Demands<'_>, object: &impl Model) -> Result<(), Error> {
    let mut tape = Tape::default();
    tape.structs_left = Some(1);
    object.put_on(&mut tape);
    for &(name, demand) in demands {
        let member = tape.root().member(Key::new(name)).map(|value| value.found());
        let Some(found) = member.filter(|found| !demand.allows(*found)) else { continue };
        let words = match demand {
            Demand::Constant(constant) => constant.to_string(),
            Demand::OneOf(words) => listed(words.iter().map(|word| Quoted(word)), "or"),
            Demand::NoneOf(_) => "a word that no other variant has".to_owned(),
        };
        let expected = format_args!("{words} in this variant");
        return Err(Error::new(ErrorKind::UnknownValue, expected, found).below(name));
    }
    Ok(())
}
