//! What a type cannot promise of a value that was built in code: its rules, and its depth.

use crate::error::Error;
use crate::json::{Found, MAX_DEPTH, Segment, Tape};
use crate::outline::Outline;

/// How far a writer is inside a value.
#[derive(Clone, Copy, Default)]
pub struct Level {
    depth: usize,
    /// Whether an outer value has been validated whole, by its generated rules.
    is_validated: bool,
}

impl Level {
    /// Checks a value before it is written. Gives what it is, and the level of its parts.
    #[inline]
    pub fn enter(mut self, value: Outline<'_>) -> Result<(Found<'_>, Self), Error> {
        if matches!(value, Outline::Ruled(..) | Outline::Envelope(..)) {
            self.check_generated_rules(value)?;
        }
        match value.found() {
            Found::Array | Found::Object if self.depth >= MAX_DEPTH => Err(Error::too_deep()),
            found => Ok((found, Self { depth: self.depth + 1, ..self })),
        }
    }

    /// How many levels a value here may nest.
    pub fn room(self) -> usize {
        MAX_DEPTH - self.depth
    }

    fn check_generated_rules(&mut self, value: Outline<'_>) -> Result<(), Error> {
        match value {
            Outline::Ruled(node, _) if !self.is_validated => {
                let mut tape = Tape::default();
                if node.has_shallow_rules && value.keeps_shallow_rules(node, &mut tape) {
                    return Ok(());
                }
                tape.clear();
                self.is_validated = true;
                // One that is too deep is refused where it goes too deep.
                let fits = value.put_on(&mut tape, self.room());
                if fits { node.first_fault(node, tape.root()) } else { Ok(()) }
            }
            Outline::Envelope(_, object) => self.check_generated_rules(object.outline()),
            _ => Ok(()),
        }
    }
}

/// Checks what the validator cannot see in an object. Call it after the members are written, so
/// that a hand-written rule only ever sees a value of bounded depth.
pub fn check_object(value: Outline<'_>) -> Result<(), Error> {
    match value {
        Outline::Object(object) => {
            let mut outcome = Ok(());
            if let Some((undeclared, node)) = object.undeclared() {
                undeclared.outline().each_part(&mut |label, _| {
                    let name = label.name();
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
            check_object(object.outline())?;
            demands.iter().try_for_each(|(name, demand)| demand.check(name, object.outline()))
        }
        Outline::Ruled(_, value) => check_object(value.unruled()),
        _ => Ok(()),
    }
}

/// The fault of a part, as a fault of the array or the object that has it.
#[cold]
pub fn within(error: Error, container: Found<'_>, index: usize, name: &str) -> Error {
    error.inside(if container == Found::Array {
        Segment::Item(index)
    } else {
        Segment::Member(name)
    })
}
