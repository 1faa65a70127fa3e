//! What a schema says of a place in a document, when only the way there is known.

use super::{Kind, Node, Undeclared};
use crate::json::{JsonType, Segment};

/// Every node that a path can lead to, whichever variants lie along it.
#[derive(Clone, Default)]
pub struct Applicable<'g> {
    /// One for each variant that has something here.
    pub nodes: Vec<Node<'g>>,
    /// Whether the last segment was into a member that some variant marks as private.
    pub private: bool,
    /// What the root shows of this place, as long as no declared member is on the way to it.
    pub undeclared: Undeclared,
}

impl<'g> Applicable<'g> {
    /// For a whole document.
    pub fn root(node: Node<'g>) -> Self {
        let mut root = Self { undeclared: node.undeclared, ..Self::default() };
        root.add(node);
        root
    }

    /// Adds a node, and the branches of any union in it that a JSON type does not settle.
    pub fn add(&mut self, node: Node<'g>) {
        // Variants share members, so without this the list would double at each level.
        if self.nodes.contains(&node) {
            return;
        }
        self.nodes.push(node);
        let unions = [JsonType::Array, JsonType::Object].map(|it| node.branch(it));
        unions.into_iter().flatten().flat_map(Node::branches).for_each(|branch| self.add(branch));
    }

    /// Each struct, map and variant that an object here could be.
    pub fn objects(&self) -> impl Iterator<Item = Node<'g>> {
        self.nodes.iter().filter_map(|node| node.branch(JsonType::Object)).flat_map(Node::objects)
    }

    /// Whether even the last segment must not be shown.
    pub fn has_private_name(&self) -> bool {
        self.private && self.undeclared == Undeclared::Hidden
    }

    /// For a member or an item of the value here.
    pub fn enter(&self, segment: Segment<'_>) -> Self {
        let mut inner = Self { undeclared: self.undeclared, ..Self::default() };
        // A pointer's token does not say whether its digits are a name or an index.
        let index = match segment {
            Segment::Member(name) => name.parse().ok(),
            Segment::Item(index) => Some(index),
        };
        for node in self.nodes.iter().filter_map(|node| node.branch(JsonType::Array)) {
            if let (Kind::Array(array), Some(index)) = (node.kind(), index) {
                inner.add(node.at(array.item(index)));
            }
        }
        if let Segment::Member(name) = segment {
            for node in self.objects() {
                node.value_of(name).into_iter().for_each(|value| inner.add(value));
                inner.private |= node.object().member(name).is_some_and(|member| member.private);
            }
            if self.undeclared != Undeclared::Shown && self.objects().next().is_some() {
                let mut having =
                    self.objects().filter(|node| node.value_of(name).is_some()).peekable();
                match having.peek().is_some()
                    && having.all(|node| node.object().member(name).is_some())
                {
                    true => inner.undeclared = Undeclared::Shown,
                    false => inner.private = true,
                }
            }
        }
        inner
    }
}
