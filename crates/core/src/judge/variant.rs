//! Which variant of an overlapping union a value is read as.

use super::nearness::Distance;
use super::sieve::{candidates, scalar_candidates};
use crate::graph::{Count, Judge, Kind, Node, NumberRange};
use crate::json::{Cursor, Found, Key};
use std::cmp::Reverse;

/// What a constant says of a value.
const CONSTANT: u64 = 5;

impl Judge {
    /// The index of the branch of a union that a value is, apart from the union's own rules, and
    /// whether the value has been judged by it. It has not if no other branch could be the one.
    pub fn variant(&mut self, node: Node<'_>, value: Cursor<'_>) -> Option<(usize, bool)> {
        let Kind::Union(union) = node.kind() else { return None };
        let branch = |at: usize| node.at(union.branches[at].node);
        let mut left = candidates(node, union, value);
        let first = left.next()?;
        let Some(second) = left.next() else { return Some((first, false)) };
        let left = [first, second].into_iter().chain(left);
        let mut fitting = left.filter(|at| self.holds(branch(*at), value));
        let (first, rivals) = (fitting.next()?, Vec::from_iter(fitting));
        let rank = |at: &usize| {
            (Reverse(self.said(branch(*at), value)), Distance::of(branch(*at), value, 0))
        };
        let best = if rivals.is_empty() {
            first
        } else {
            [first].into_iter().chain(rivals).min_by_key(rank)?
        };
        Some((best, true))
    }

    /// How much a node says of a value that fits it. Each part of the value adds the more, the fewer
    /// others could stand in its place.
    fn said(&mut self, node: Node<'_>, value: Cursor<'_>) -> u64 {
        self.steps += 1;
        match node.kind() {
            _ if node.is_free() => 0,
            Kind::Array(array) => {
                let item = |(index, item)| self.said(node.at(array.item(index)), item);
                1 + value.items().enumerate().map(item).sum::<u64>()
            }
            Kind::Object(object) => {
                let member = |(key, value)| match object.find(object.index(), key) {
                    Some(it) if object.word_at(&it.name).is_some() => 3 + CONSTANT,
                    Some(it) => 2 + u64::from(it.required) + self.said(node.at(it.node), value),
                    None => object.extra.map_or(0, |extra| self.said(node.at(extra), value)),
                };
                1 + value.members().map(member).sum::<u64>()
            }
            Kind::Tagged(union) => {
                let variant =
                    value.member(Key::new(&union.tag)).and_then(|word| node.variant(word.found()));
                variant.map_or(0, |(_, variant)| self.said(variant, value))
            }
            Kind::Union(_) => {
                let key = (node.address(), value.index());
                let said = self.said.get(&key).copied();
                let said = said.or_else(|| {
                    self.variant(node, value).map(|(at, _)| self.said(node.case(at), value))
                });
                *self.said.entry(key).or_insert(said.unwrap_or(0))
            }
            _ => node.said_of_scalar().unwrap_or(0),
        }
    }
}

impl Node<'_> {
    /// Reads a scalar as the variant that [`Judge::variant`] would give, by trying `read` on the
    /// branches, so that nothing is checked twice. `None` if that takes a judge.
    #[inline]
    pub fn read_variant<T>(
        self,
        found: Found<'_>,
        read: impl Fn(usize) -> Option<T>,
    ) -> Option<Option<T>> {
        let (Kind::Union(union), true) = (self.kind(), self.rules.is_empty()) else { return None };
        let (mut best, mut most) = (None, None);
        for at in scalar_candidates(self, union, found) {
            let branch = self.at(union.branches[at].node);
            // Only a judge can tell a text that does not match from one that takes too long to.
            let is_sure = branch.text().and_then(|it| it.pattern).is_none_or(|it| it.is_exact());
            let said =
                Some(branch.said_of_scalar().filter(|_| is_sure && branch.rules.is_empty())?);
            if said > most
                && let value @ Some(_) =
                    union.variant_at(at, || branch.constants().position(found)).and_then(&read)
            {
                (best, most) = (value, said);
            }
        }
        Some(best)
    }

    /// How much it says of a scalar that fits it, unless that depends on the scalar.
    fn said_of_scalar(self) -> Option<u64> {
        Some(match self.kind() {
            _ if self.is_free() => 0,
            Kind::Enum(it) => CONSTANT - u64::from(it.constants.len() > 1),
            Kind::Text(len, pattern, format) => {
                1 + u64::from(*len != Count::ANY || pattern.is_some() || format.is_some())
            }
            Kind::Number(range) => 1 + u64::from(*range != NumberRange::ANY),
            Kind::Integer(range) => 2 + u64::from(range.stated() != (None, None)),
            Kind::Union(_) => return None,
            _ => 1,
        })
    }
}
