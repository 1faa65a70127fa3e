//! Whether a shape has values that some pins hold in.

use crate::error::{Error, ErrorKind, Quoted, Trail};
use crate::explain::{Walk, tree_of};
use crate::json::{Found, JsonType, Segment};
use crate::shape::{Count, Flaw, Object, Pins, Shape};
use std::collections::HashMap;

/// A list that may be longer than this is treated as having no limit.
pub const LONGEST_LIST: usize = 1000;

/// Remembers its verdicts, since variants share members and would otherwise multiply the work. So
/// it is for one set of pins, which must stay where it is.
#[derive(Default)]
pub struct Fitter(HashMap<(*const Shape, *const Pins), Verdict>);

/// An error's pointer is from the place that was asked about.
type Verdict = Result<(), Error>;

impl Fitter {
    pub fn shape(&mut self, shape: &'static Shape, pins: &Pins) -> Verdict {
        if pins.is_empty() {
            return Ok(());
        }
        let key = (std::ptr::from_ref(shape), std::ptr::from_ref(pins));
        let verdict = self.0.get(&key).cloned().unwrap_or_else(|| self.judge(shape, pins));
        self.0.entry(key).or_insert(verdict).clone()
    }

    /// `object` is `shape` itself, or one of its variants.
    pub fn object(&mut self, shape: &Shape, object: &Object, pins: &Pins) -> Verdict {
        for (name, inner) in &pins.inner {
            let verdict = match (object.tag, object.shape_of(name)) {
                (Some((tag, word)), _) if tag == name && !inner.hold_in(&word.into()) => {
                    let found = inner.value.as_ref().map_or(Found::Object, Found::of);
                    Err(Error::flawed(Flaw::UnknownValue, &Shape::Choice(shape.words()), found))
                }
                (_, Some(member)) => self.shape(member, inner),
                (_, None) => Err(Error::unknown_member(shape, object, name, &|_| false)),
            };
            verdict.map_err(|error| inside(name, error))?;
        }
        Ok(())
    }

    fn judge(&mut self, shape: &'static Shape, pins: &Pins) -> Verdict {
        if let Some(value) = &pins.value {
            let report = Walk::json().report(shape, &tree_of(value, &Trail::root(shape))?, None);
            return report.into_iter().next().map_or(Ok(()), Err);
        }
        let is = |json_type| pins.json_type.is_none_or(|it| it == json_type);
        match shape {
            Shape::Either(union) if !union.branches.is_empty() => {
                best(union.branches.iter().map(|branch| self.shape(branch(), pins)))
            }
            Shape::Object(_) | Shape::Tagged(_) if is(JsonType::Object) => {
                let is_named = |it: &&Object| {
                    it.tag.is_none_or(|(tag, word)| pins.at(tag).hold_in(&word.into()))
                };
                let mut named = Vec::from_iter(shape.objects().iter().filter(is_named));
                named.extend(shape.objects().first().filter(|_| named.is_empty()));
                best(named.into_iter().map(|object| self.object(shape, object, pins)))
            }
            Shape::List { item, len, .. } if is(JsonType::Array) => {
                pins.inner.iter().try_for_each(|(token, inner)| {
                    let verdict = index(token, *len).and_then(|_| self.shape(item(), inner));
                    verdict.map_err(|error| inside(token, error))
                })
            }
            _ if pins.inner.is_empty()
                && pins.json_type.is_none_or(|it| shape.branch(it).is_some()) =>
            {
                Ok(())
            }
            _ => Err(Error::new(ErrorKind::WrongType, shape, "a pointer that goes inside it")),
        }
    }
}

/// The index that a pointer's token names in a list.
pub fn index(token: &str, len: Count) -> Result<usize, Error> {
    let end = len.max.min(LONGEST_LIST.max(len.min));
    let index = token.parse().ok().filter(|it: &usize| *it < end && it.to_string() == token);
    index.ok_or_else(|| {
        Error::new(ErrorKind::OutOfRange, format!("an index below {end}"), Quoted(token))
    })
}

fn inside(token: &str, error: Error) -> Error {
    let pointer = format!("{}{}", Segment::Member(token), error.pointer());
    error.with_pointer(pointer)
}

/// Success, or else the fault of the option that the pins came nearest to fitting.
fn best(verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let nearness = |verdict: &Verdict| match verdict {
        Ok(()) => (usize::MAX, true, true),
        Err(it) => {
            (it.pointer().len(), it.kind() != ErrorKind::UnknownMember, it.message().ends_with('?'))
        }
    };
    verdicts.max_by_key(nearness).unwrap_or(Ok(()))
}
