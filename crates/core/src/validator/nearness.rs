//! How near a value is to a variant of an overlapping union.

use crate::graph::{Kind, Node};
use crate::json::{Cursor, Found, JsonType, Key};
use std::cmp::Reverse;

/// So many nodes of one variant are looked at, through the unions inside it.
const MOST_NODES: usize = 1024;

/// The least is the nearest: the variant whose constants the value has, and then the one that has
/// fields for most of its members. One that lists some member's value is nearer than any that does not.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    lists_a_value: Reverse<bool>,
    wrong_constants: usize,
    right_constants: Reverse<usize>,
    /// Each fault counts against it, and each declared member that is there counts for it.
    balance: isize,
    required: Reverse<usize>,
}

impl Distance {
    pub fn of(variant: Node<'_>, value: Cursor<'_>, faults: usize) -> Self {
        let start = Self { balance: faults as isize, ..Self::default() };
        let is_object = value.json_type() == JsonType::Object;
        is_object.then(|| start.to(variant, value, &mut { MOST_NODES })).flatten().unwrap_or(start)
    }

    fn to(mut self, node: Node<'_>, value: Cursor<'_>, fuel: &mut usize) -> Option<Self> {
        *fuel = fuel.checked_sub(1)?;
        let node = node.branch(JsonType::Object)?;
        self.wrong_constants += node.rules().filter(|rule| refuses_word(*rule, value)).count();
        match node.kind() {
            Kind::Union(_) | Kind::Tagged(_) => {
                let inner = node.branches().chain(node.objects());
                inner.filter_map(|branch| self.to(branch, value, fuel)).min()
            }
            _ => Some(self.to_object(node, value)),
        }
    }

    fn to_object(mut self, node: Node<'_>, value: Cursor<'_>) -> Self {
        let (object, index) = (node.object(), node.object().index());
        for (key, value) in value.members() {
            let Some(member) = object.find(index, key) else { continue };
            let (is_constant, is_listed) =
                match (object.word_at(key.name), node.at(member.node).kind()) {
                    (Some(word), _) => (true, value.found() == Found::Text(word)),
                    (_, Kind::Enum(it)) => {
                        (it.constants.len() == 1, it.position(value.found()).is_some())
                    }
                    _ => (false, false),
                };
            self.lists_a_value.0 |= is_listed;
            self.wrong_constants += usize::from(is_constant && !is_listed);
            self.right_constants.0 += usize::from(is_constant && is_listed);
            self.balance -= 1;
            self.required.0 += usize::from(member.required);
        }
        self
    }
}

/// Whether a rule lists the words that one member may have, or may not, and the object breaks it.
fn refuses_word(rule: Node<'_>, object: Cursor<'_>) -> bool {
    let [member] = &rule.object().members[..] else { return false };
    let Some(word) = object.member(Key::new(&member.name)).map(Cursor::found) else { return false };
    match rule.at(member.node).kind() {
        Kind::Enum(words) => words.position(word).is_none(),
        &Kind::Not(words) => rule.at(words).constants().position(word).is_some(),
        _ => false,
    }
}
