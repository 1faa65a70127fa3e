//! A verdict on JSON text in one pass, for a document that is likely valid.
//!
//! It steps through plain objects and arrays as generated types do, and builds nothing. Any other
//! value goes on a tape, and to the walk. `None` only says that the walk must have the last word.

use super::walk::scalar;
use crate::graph::{Array, Kind, Node, Object};
use crate::json::{Everything, Found, JsonType, Key, MAX_DEPTH, NameSet, Scanner, Tape};
use std::borrow::Cow;

pub fn is_surely_valid(node: Node<'_>, text: &str) -> bool {
    let (scanner, tape) = (Scanner::new(text), Tape::over(text));
    let mut stream = Stream { scanner, tape, depth: 0, names: Vec::new() };
    stream.value(node).is_some() && stream.scanner.end().is_ok()
}

struct Stream<'a> {
    scanner: Scanner<'a>,
    tape: Tape<'a>,
    depth: usize,
    /// Those of the open objects' members that have no bit of their own, to find a repeat among.
    names: Vec<Cow<'a, str>>,
}

impl Stream<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn value(&mut self, node: Node<'_>) -> Option<()> {
        match self.scanner.peek() {
            b'"' if node.plain.takes(JsonType::Text) => self.scanner.skip_string().ok(),
            b't' | b'f' if node.plain.takes(JsonType::Bool) => self.scanner.boolean().map(drop),
            b'{' => self.container(node, Found::Object),
            b'[' => self.container(node, Found::Array),
            _ => self.scalar(node),
        }
    }

    #[inline(never)]
    fn scalar(&mut self, node: Node<'_>) -> Option<()> {
        let mut ahead = self.scanner.clone();
        if let Some(found) = ahead.glance().filter(|found| !matches!(found, Found::BadNumber))
            && let Some(branch) = self.branch(node, found)
        {
            self.scanner = ahead;
            return scalar(branch, found).ok();
        }
        self.taped(node)
    }

    #[inline(never)]
    fn container(&mut self, node: Node<'_>, found: Found<'_>) -> Option<()> {
        if node.plain.takes(found.json_type()) || self.depth == MAX_DEPTH {
            return self.taped(node);
        }
        let Some(branch) = self.branch(node, found) else { return self.taped(node) };
        match (branch.kind(), found) {
            (Kind::Array(array), Found::Array) if !array.unique => self.array(branch, array),
            (Kind::Object(object), Found::Object)
                if object.patterns.is_empty() && object.hand_rules.is_empty() =>
            {
                self.object(branch, object)
            }
            _ => self.taped(node),
        }
    }

    /// The node that has the last word on the next value, if it is no union and has no rules.
    #[inline]
    fn branch<'g>(&self, mut node: Node<'g>, found: Found<'_>) -> Option<Node<'g>> {
        loop {
            node = node.branch(found.json_type()).filter(|it| it.types.has(found))?;
            node = match node.kind() {
                Kind::Union(union) if union.overlaps() => {
                    node.at(union.branches[node.branch_ahead(union, &self.scanner)?.0].node)
                }
                _ if !node.rules.is_empty() => return None,
                Kind::Tagged(union) => node.variant(self.scanner.member_ahead(&union.tag)??)?.1,
                _ => return Some(node),
            };
        }
    }

    fn array(&mut self, node: Node<'_>, array: &Array) -> Option<()> {
        let mut len = 0;
        self.scanner.advance();
        self.depth += 1;
        while self.scanner.next_within(b']', len == 0).ok()? {
            self.value(node.at(array.item(len)))?;
            len += 1;
        }
        self.depth -= 1;
        array.len.contains(len).then_some(())
    }

    fn object(&mut self, node: Node<'_>, object: &Object) -> Option<()> {
        let (index, first_name, mut census) =
            (object.index(), self.names.len(), NameSet::default());
        let (mut len, mut required, mut seen) = (0, 0, 0_u64);
        self.scanner.advance();
        self.depth += 1;
        while self.scanner.next_within(b'}', len == 0).ok()? {
            let name = self.scanner.name().ok()?;
            let key = Key::new(&name);
            let position = object.position(index, key);
            match position {
                Some(at @ ..64) if seen >> at & 1 == 0 => seen |= 1 << at,
                Some(..64) => return None,
                _ => {
                    census.add(key.hash);
                    self.names.reserve(16);
                    self.names.push(name);
                }
            }
            let member = position.map(|at| &object.members[at]);
            required += usize::from(member.is_some_and(|member| member.required));
            self.value(node.at(member.map(|member| member.node).or(object.extra)?))?;
            len += 1;
        }
        self.depth -= 1;
        let has_repeats = census.may_repeat && has_repeats(&mut self.names[first_name..]);
        self.names.truncate(first_name);
        (!has_repeats && required == index.required.0 && object.count.contains(len)).then_some(())
    }

    #[inline(never)]
    fn taped(&mut self, node: Node<'_>) -> Option<()> {
        self.tape.clear();
        self.tape.parse(&mut self.scanner, self.depth, &Everything::<false>).ok()?;
        let value = self.tape.root();
        let is_plain = node.plain.covers(value.json_type().into()) && !value.is_on_flawed_tape();
        (is_plain || node.accepts(value)).then_some(())
    }
}

fn has_repeats(names: &mut [Cow<'_, str>]) -> bool {
    names.sort_unstable();
    names.windows(2).any(|pair| pair[0] == pair[1])
}
