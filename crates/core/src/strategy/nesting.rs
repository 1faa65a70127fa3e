//! Keeps a value finite, where its types can nest inside themselves.

use crate::json::MAX_DEPTH;
use crate::shape::{Lazy, Object, Shape};

/// Recursion stops this deep, which leaves room for whatever is still required.
pub const LAST_LEVEL: usize = MAX_DEPTH - 16;

#[derive(Clone, Default)]
pub struct Nesting {
    /// The named types that are being built, outermost first.
    around: Vec<&'static str>,
    /// Those that are as deep as they may go, and so must not come again.
    banned: Vec<&'static str>,
    level: usize,
}

/// How things were before a value was entered.
pub struct Mark(usize, usize, usize);

impl Nesting {
    /// Goes into a value, whose type may be inside itself `depth` times.
    pub fn enter(&mut self, shape: &Shape, depth: usize) -> Mark {
        let (name, mark) = (shape.name(), Mark(self.around.len(), self.banned.len(), self.level));
        let times = self.around.iter().filter(|it| Some(**it) == name).count();
        self.around.extend(name);
        self.banned.extend(name.filter(|_| times >= depth || self.level >= LAST_LEVEL));
        self.level += usize::from(!matches!(shape, Shape::Either(_)));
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
        union: &Shape,
        options: Vec<T>,
        can_end: impl Fn(&mut Self, T) -> bool,
    ) -> Vec<T> {
        let mut ending = Vec::from_iter(options.iter().copied().filter(|it| can_end(self, *it)));
        self.banning(union.name(), |this| ending.sort_by_cached_key(|it| !can_end(this, *it)));
        if ending.is_empty() { options } else { ending }
    }

    /// Whether the shape has a finite value with no banned type in it.
    pub fn can_end(&mut self, shape: &Shape) -> bool {
        // A pass looks at each type once. One that failed may do once more are known to end.
        let mut ending = Vec::new();
        loop {
            let (known, outer) = (ending.len(), self.banned.len());
            let can_end = self.pass(shape, &mut ending);
            self.banned.truncate(outer);
            if can_end || ending.len() == known {
                return can_end;
            }
        }
    }

    pub fn can_end_object(&mut self, object: &Object) -> bool {
        object.members.iter().all(|member| !member.required || self.can_end((member.shape)()))
    }

    pub fn is_too_deep(&self) -> bool {
        self.level > MAX_DEPTH
    }

    fn pass(&mut self, shape: &Shape, ending: &mut Vec<&'static str>) -> bool {
        match shape.name() {
            Some(name) if ending.contains(&name) => return true,
            Some(name) if self.banned.contains(&name) => return false,
            name => self.banned.extend(name),
        }
        let mut ends = |shape: Lazy| self.pass(shape(), ending);
        let can_end = match shape {
            Shape::List { item, len, .. } => len.min == 0 || ends(*item),
            Shape::Object(_) | Shape::Tagged(_) => (shape.objects().iter())
                .any(|object| object.members.iter().all(|it| !it.required || ends(it.shape))),
            Shape::Either(union) => union.branches.iter().copied().any(ends),
            _ => true,
        };
        ending.extend(shape.name().filter(|_| can_end));
        can_end
    }

    fn banning<T>(&mut self, name: Option<&'static str>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.banned.len();
        self.banned.extend(name);
        let result = work(self);
        self.banned.truncate(outer);
        result
    }
}
