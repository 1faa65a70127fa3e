//! Whether a node has values that some pins hold in.

use crate::error::{Error, ErrorKind, Quoted};
use crate::graph::{Count, EVERY, Kind, Node, Pins, Violation};
use crate::json::{Found, JsonType, JsonValue, Tape};
use std::collections::HashMap;

/// A list that may be longer than this is treated as having no limit.
pub const LONGEST_LIST: usize = 1000;

/// Remembers its verdicts, since variants share members and would otherwise multiply the work. So
/// it is for one set of pins, which must stay where it is.
#[derive(Default)]
pub struct Fitter(HashMap<(usize, *const Pins), Verdict>);

/// An error's pointer is from the place that was asked about.
type Verdict = Result<(), Error>;

impl Fitter {
    pub fn node(&mut self, node: Node<'_>, pins: &Pins) -> Verdict {
        if pins.is_empty() {
            return Ok(());
        }
        let key = (node.address(), std::ptr::from_ref(pins));
        let verdict = self.0.get(&key).cloned().unwrap_or_else(|| self.check(node, pins));
        self.0.entry(key).or_insert(verdict).clone()
    }

    /// `node` is `outer` itself, or one of its variants.
    pub fn object(&mut self, outer: Node<'_>, node: Node<'_>, pins: &Pins) -> Verdict {
        for (name, inner) in &pins.inner {
            let verdict = match (node.object().word_at(name), outer.kind(), node.value_of(name)) {
                _ if inner.is_absent => {
                    match node.object().member(name).is_some_and(|it| it.required) {
                        true => Err(cannot_be_absent("one that is required")),
                        false => Ok(()),
                    }
                }
                (Some(word), Kind::Tagged(union), _) if !inner.hold_in(&JsonValue::from(word)) => {
                    let (words, found) = (outer.at(union.words), inner.value.as_ref());
                    Err(Error::violated(
                        Violation::UnknownValue,
                        words,
                        words,
                        found.map_or(Found::Object, |it| it.found()),
                    ))
                }
                (.., Some(member)) => self.node(member, inner),
                (.., None) => Err(Error::unknown_member(outer, node, name, &|_| false)),
            };
            verdict.map_err(|error| error.below(name))?;
        }
        Ok(())
    }

    fn check(&mut self, node: Node<'_>, pins: &Pins) -> Verdict {
        if pins.is_absent {
            return Err(cannot_be_absent("a value that is no member"));
        } else if let Some(value) = &pins.value {
            return node
                .faults(Tape::of_value(value).root())
                .into_iter()
                .next()
                .map_or(Ok(()), Err);
        }
        let is = |json_type| pins.json_type.is_none_or(|it| it == json_type);
        match node.kind() {
            Kind::Union(union) if !union.branches.is_empty() => {
                best(node.branches().map(|branch| self.node(branch, pins)))
            }
            Kind::Object(_) | Kind::Tagged(_) if is(JsonType::Object) => {
                let is_named = |it: &Node<'_>| {
                    it.object()
                        .tag
                        .as_ref()
                        .is_none_or(|(tag, word)| pins.at(tag).hold_in(&JsonValue::from(&**word)))
                };
                let mut named = Vec::from_iter(node.objects().filter(is_named));
                named.extend(node.objects().next().filter(|_| named.is_empty()));
                best(named.into_iter().map(|object| self.object(node, object, pins)))
            }
            Kind::Array(array) if is(JsonType::Array) => {
                pins.inner.iter().try_for_each(|(token, inner)| {
                    let item = index(token, array.len).map(|at| node.at(array.item(at)));
                    item.and_then(|item| self.node(item, inner)).map_err(|error| error.below(token))
                })
            }
            _ if pins.inner.is_empty() && pins.json_type.is_none_or(|it| node.types.takes(it)) => {
                Ok(())
            }
            _ => Err(Error::new(ErrorKind::WrongType, node, "a pointer that goes inside it")),
        }
    }
}

/// The index that a pointer's token names in a list, or the first of them.
pub fn index(token: &str, len: Count) -> Result<usize, Error> {
    let end = len.max.min(LONGEST_LIST.max(len.min));
    let index = token.parse().ok().filter(|it: &usize| it.to_string() == token);
    let index = index.or((token == EVERY).then_some(0)).filter(|it| *it < end);
    index.ok_or_else(|| {
        Error::new(ErrorKind::OutOfRange, format!("an index below {end}"), Quoted(token))
    })
}

fn cannot_be_absent(found: &str) -> Error {
    Error::new(ErrorKind::Impossible, "an optional member to leave out", found)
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
