//! Reading a value that has generated rules.

use super::model::Model;
use super::reader::{OnTape, Reader, Refused, Result, require};
use crate::graph::Node;

impl Reader<'_> {
    /// Has `read` read the next value, which must keep the generated rules of a node.
    #[inline]
    pub fn ruled<T: Model>(
        &mut self,
        node: Node<'_>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.is_on_tape() {
            self.keep(node)?;
        } else if !node.has_shallow_rules {
            return self.taped(T::read_from);
        }
        let value = read(self);
        if let (Ok(value), false) = (&value, self.is_on_tape()) {
            require(value.outline().keeps_shallow_rules(node, &mut self.spare))?;
        }
        value
    }

    /// Validates the next value, which is on a tape, by the generated rules of a node.
    pub(super) fn keep(&mut self, node: Node<'_>) -> Result {
        let OnTape { next, validator, valid, .. } = self.on_tape.as_mut().ok_or(Refused)?;
        require(
            valid.contains(&next.index())
                || node.standing_rules().all(|rule| validator.holds(rule, *next)),
        )
    }
}
