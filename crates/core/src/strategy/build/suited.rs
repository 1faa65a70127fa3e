//! Values that suit their place: a schema's examples, base64, and what a person would have written.

use super::Builder;
use crate::graph::{Kind, Node, Notes};
use crate::json::{JsonValue, JsonView};
use crate::strategy::choices::Chooser;
use crate::strategy::entropy::{Entropy, Rng};
use crate::strategy::plain;
use crate::strategy::repair::holds;

/// The member that is being built. Its items and its branches are at the same place.
#[derive(Clone, Default)]
pub struct Place {
    pub name: String,
    pub notes: Notes,
}

impl Builder {
    /// `None` leaves the value to be built as any other is. What is chosen here is kept apart from
    /// the choices for that.
    pub(super) fn suited(&self, node: Node<'_>, chooser: &mut Chooser<'_>) -> Option<JsonValue> {
        let notes = [&self.place.notes, &node.prose.notes];
        let is_base64 = node.text().is_some() && notes.iter().any(|it| it.is_base64);
        let rng = &mut Rng((self.scale.is_plain || is_base64).then(|| chooser.aside())?);
        let examples = notes.iter().flat_map(|it| &it.examples).filter(|_| self.scale.is_plain);
        let mut examples =
            Vec::<&JsonView>::from_iter(examples.map(|it| &**it).filter(|it| holds(node, it)));
        examples
            .retain(|it| node.unknowns(crate::json::Tape::of_value(it).root(), None).is_empty());
        // Out of 8. Another number, word or flag is as good as the example, and a made-up text is not.
        let share = match node.kind() {
            Kind::Union(_) if !node.is_free() => 0,
            Kind::Text(..) => 7,
            _ => 4,
        };
        if !examples.is_empty() && rng.up_to(7) < share {
            return Some(examples[rng.up_to(examples.len() - 1)].to_owned());
        }
        let encoded = is_base64.then(|| JsonValue::from(&*plain::base64(rng.next())));
        let plain =
            || plain::scalar(node, &self.place.name, rng.next()).filter(|_| self.scale.is_plain);
        encoded.filter(|it| holds(node, it)).or_else(plain)
    }
}
