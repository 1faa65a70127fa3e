//! Keeps a value finite, where its types can nest inside themselves.

use crate::graph::{Kind, Node};
use crate::json::MAX_DEPTH;

/// Recursion stops this deep, which leaves room for whatever is still required.
pub const LAST_LEVEL: usize = MAX_DEPTH - 16;

#[derive(Clone, Default)]
pub struct Nesting {
    /// The named types that are being built, outermost first.
    around: Vec<usize>,
    /// Those that are as deep as they may go, and so must not come again.
    banned: Vec<usize>,
    level: usize,
}

/// How things were before a value was entered.
pub struct Mark(usize, usize, usize);

impl Nesting {
    /// Goes into a value, whose type may be inside itself `depth` times.
    pub fn enter(&mut self, node: Node<'_>, depth: usize) -> Mark {
        let (name, mark) = (identity(node), Mark(self.around.len(), self.banned.len(), self.level));
        let times = self.around.iter().filter(|it| Some(**it) == name).count();
        self.around.extend(name);
        self.banned.extend(name.filter(|_| times >= depth || self.level >= LAST_LEVEL));
        self.level += usize::from(!matches!(node.kind(), Kind::Union(_)));
        mark
    }

    pub fn leave(&mut self, Mark(around, banned, level): Mark) {
        self.around.truncate(around);
        self.banned.truncate(banned);
        self.level = level;
    }

    /// Those of a union's options that can end, with those that need the union again last. If none
    /// can, a pin has asked for more depth, and all of them stay.
    pub fn possible<T: Copy>(
        &mut self,
        union: Node<'_>,
        options: Vec<T>,
        can_end: impl Fn(&mut Self, T) -> bool,
    ) -> Vec<T> {
        let mut ending = Vec::from_iter(options.iter().copied().filter(|it| can_end(self, *it)));
        self.banning(identity(union), |this| ending.sort_by_cached_key(|it| !can_end(this, *it)));
        if ending.is_empty() { options } else { ending }
    }

    /// Whether the node has a finite value with no banned type in it.
    pub fn can_end(&mut self, node: Node<'_>) -> bool {
        // A pass looks at each type once. One that failed may do once more are known to end.
        let mut ending = Vec::new();
        loop {
            let (known, outer) = (ending.len(), self.banned.len());
            let can_end = self.pass(node, &mut ending, 0);
            self.banned.truncate(outer);
            if can_end || ending.len() == known {
                return can_end;
            }
        }
    }

    /// How many arrays and objects are around the value that is being built, and that value.
    pub fn level(&self) -> usize {
        self.level
    }

    pub fn is_too_deep(&self) -> bool {
        self.level > MAX_DEPTH
    }

    fn pass(&mut self, node: Node<'_>, ending: &mut Vec<usize>, level: usize) -> bool {
        match identity(node) {
            Some(name) if ending.contains(&name) => return true,
            Some(name) if self.banned.contains(&name) || level > MAX_DEPTH => return false,
            name => self.banned.extend(name),
        }
        let step = usize::from(!matches!(node.kind(), Kind::Union(_)));
        let mut ends = |inner| self.pass(inner, ending, level + step);
        let can_end = match node.kind() {
            Kind::Array(array) => (0..array.len.min.min(array.prefix.len() + 1))
                .all(|index| ends(node.at(array.item(index)))),
            Kind::Object(_) | Kind::Tagged(_) => node
                .objects()
                .any(|it| it.object().required().all(|member| ends(node.at(member.node)))),
            Kind::Union(_) => node.branches().any(ends),
            _ => true,
        };
        ending.extend(identity(node).filter(|_| can_end));
        can_end
    }

    fn banning<T>(&mut self, name: Option<usize>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.banned.len();
        self.banned.extend(name);
        let result = work(self);
        self.banned.truncate(outer);
        result
    }
}

/// What tells a named type from all others. Free-form data is one type, whatever stands for it.
pub fn identity(node: Node<'_>) -> Option<usize> {
    node.name().map(|_| if node.is_free() { 0 } else { node.address() })
}
