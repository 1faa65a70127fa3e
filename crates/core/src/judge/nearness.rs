//! How near a value is to a variant of an overlapping union.

use crate::graph::{Kind, Node};
use crate::json::{Cursor, Found, JsonType};
use std::cmp::Reverse;

/// The least is the nearest. So of the variants that a value fits, it is the one that has fields
/// for most of its members, and of those that it does not, one whose constants it has.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    wrong_constants: usize,
    /// Each fault counts against it, and each declared member that is there counts for it.
    balance: isize,
    required: Reverse<usize>,
}

impl Distance {
    pub fn of(variant: Node<'_>, value: Cursor<'_>, faults: usize) -> Self {
        let start = Self { balance: faults as isize, ..Self::default() };
        let branch =
            variant.branch(JsonType::Object).filter(|_| value.json_type() == JsonType::Object);
        let nearest = |branch: Node<'_>| match branch.kind() {
            Kind::Tagged(_) => branch.objects().map(|it| start.to_object(it, value)).min(),
            Kind::Object(it) if !it.members.is_empty() => Some(start.to_object(branch, value)),
            _ => None,
        };
        branch.and_then(nearest).unwrap_or(start)
    }

    fn to_object(mut self, node: Node<'_>, value: Cursor<'_>) -> Self {
        let (object, index) = (node.object(), node.object().index());
        for (key, value) in value.members() {
            let Some(member) = object.find(index, key) else { continue };
            let is_wrong = match (object.word_at(key.name), node.at(member.node).kind()) {
                (Some(word), _) => value.found() != Found::Text(word),
                (_, Kind::Enum(it)) => {
                    it.constants.len() == 1 && it.position(value.found()).is_none()
                }
                _ => false,
            };
            self.wrong_constants += usize::from(is_wrong);
            self.balance -= 1;
            self.required.0 += usize::from(member.required);
        }
        self
    }
}
