//! Values that suit their place: a schema's examples, base64, and what a person would have written.

use super::Builder;
use crate::graph::{Kind, Node, Notes};
use crate::json::{JsonValue, JsonView};
use crate::strategy::choices::Chooser;
use crate::strategy::entropy::{Entropy, Rng};
use crate::strategy::plain;
use crate::strategy::repair::holds;

/// What is known of the member that is being built. Its items and its branches share that.
#[derive(Clone, Default)]
pub struct Hints {
    pub name: String,
    pub notes: Notes,
}

impl Hints {
    /// The same, with what a node there says. An example of a list gives examples of its items.
    pub fn at(self, node: Node<'_>) -> Self {
        let (mut hints, own) = (self, &node.prose.notes);
        hints.notes.is_base64 |= own.is_base64;
        hints.notes.examples.extend(own.examples.iter().cloned());
        let items = Vec::from_iter(
            hints.notes.examples.iter().flat_map(|it| it.items()).map(JsonValue::from),
        );
        hints
            .notes
            .examples
            .extend(items.into_iter().filter(|_| matches!(node.kind(), Kind::Array(_))));
        hints.notes.examples.truncate(32);
        hints
    }

    /// That of a member of the object here. The object's examples give it some too.
    pub fn enter(&self, name: &str, notes: &Notes) -> Self {
        let mut notes = notes.clone();
        notes
            .examples
            .extend(self.notes.examples.iter().filter_map(|it| it.get(name)).map(JsonValue::from));
        Self { name: name.to_owned(), notes }
    }
}

impl Builder {
    /// `None` leaves the value to be built as any other is. What is chosen here is kept apart from
    /// the choices for that.
    pub(super) fn suited(&self, node: Node<'_>, chooser: &mut Chooser<'_>) -> Option<JsonValue> {
        // A scalar that has rules is a union of one branch.
        let own = node.branches().next().filter(|_| node.branches().len() == 1).unwrap_or(node);
        let is_base64 = own.text().is_some() && self.hints.notes.is_base64;
        let rng = &mut Rng((self.scale.is_plain || is_base64).then(|| chooser.aside())?);
        let examples = self.hints.notes.examples.iter().filter(|_| self.scale.is_plain);
        let mut examples =
            Vec::<&JsonView>::from_iter(examples.map(|it| &**it).filter(|it| holds(node, it)));
        examples
            .retain(|it| node.unknowns(crate::json::Tape::of_value(it).root(), None).is_empty());
        // In percent. Another number, word or flag is as good as the example, and a made-up text is not.
        // An object's example mostly serves member by member.
        let share = match own.kind() {
            Kind::Union(_) if !node.is_free() => 0,
            Kind::Text(..) => 75,
            Kind::Object(_) | Kind::Tagged(_) | Kind::Array(_) => 4,
            _ => 50,
        };
        if !examples.is_empty() && rng.up_to(99) < share {
            return Some(examples[rng.up_to(examples.len() - 1)].to_owned());
        }
        let len = own.text().map(|limits| limits.len).filter(|_| is_base64);
        let encoded = len.map(|len| JsonValue::from(&*plain::base64(len, rng.next())));
        let plain = || {
            plain::scalar(node, own.kind(), &self.hints.name, rng.next())
                .filter(|_| self.scale.is_plain)
        };
        encoded.filter(|it| holds(node, it)).or_else(plain)
    }
}
