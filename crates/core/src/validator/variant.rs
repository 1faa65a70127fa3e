//! Which variant of an overlapping union a value is read as.

use super::nearness::Distance;
use super::prefilter::{candidates, candidates_ahead};
use super::walk::scalar;
use crate::graph::{Count, Kind, Node, Overlap, Union, Validator, Violation};
use crate::json::{Cursor, Found, Key, Scanner};

/// What a constant says of a value.
const CONSTANT: u64 = 5;

impl Validator {
    /// The index of the branch of a union that a value is, apart from the union's standing rules, and
    /// whether the value has been validated by it. It has not if no other branch could be the one.
    pub fn variant(&mut self, node: Node<'_>, value: Cursor<'_>) -> Option<(usize, bool)> {
        let Kind::Union(union) = node.kind() else { return None };
        let branch = |at: usize| node.at(union.branches[at].node);
        let left = candidates(node, union, value);
        if let Some(only) = left.at_most_one().filter(|_| union.overlap != Overlap::Contested) {
            return Some((only?, false));
        }
        let (mut best, mut fitting) = (None, 0);
        for at in left {
            if self.holds(branch(at), value) {
                fitting += 1;
                if best.is_none_or(|best| self.says_more(branch(at), branch(best), value)) {
                    best = Some(at);
                }
            }
        }
        let best = best?;
        self.tie_rules(node, union, fitting, value, &mut ()).ok().map(|()| (best, true))
    }

    /// Whether one branch is a better reading of a value than an earlier one. It fits both.
    fn says_more(&mut self, one: Node<'_>, earlier: Node<'_>, value: Cursor<'_>) -> bool {
        let distance = |node| Distance::of(node, value, 0);
        let is_nearer = || distance(earlier).cmp(&distance(one));
        !one.is_free()
            && self
                .specificity(one, value)
                .cmp(&self.specificity(earlier, value))
                .then_with(is_nearer)
                .is_gt()
    }

    /// How much a node says of a value that fits it. Each part of the value adds the more, the fewer
    /// others could stand in its place.
    fn specificity(&mut self, node: Node<'_>, value: Cursor<'_>) -> u64 {
        self.steps += 1;
        match node.kind() {
            _ if node.is_free() => 0,
            Kind::Array(array) => {
                let item = |(index, item)| self.specificity(node.at(array.item(index)), item);
                1 + value.items().enumerate().map(item).sum::<u64>()
            }
            Kind::Object(object) => {
                let member = |(key, value)| match object.find(object.index(), key) {
                    Some(it) if object.word_at(&it.name).is_some() => 3 + CONSTANT,
                    Some(it) => {
                        2 + u64::from(it.required) + self.specificity(node.at(it.node), value)
                    }
                    None => object.extra.map_or(0, |extra| self.specificity(node.at(extra), value)),
                };
                1 + value.members().map(member).sum::<u64>()
            }
            Kind::Tagged(union) => {
                let variant =
                    value.member(Key::new(&union.tag)).and_then(|word| node.variant(word.found()));
                variant.map_or(0, |(_, variant)| self.specificity(variant, value))
            }
            Kind::Union(_) => {
                let key = (node.address(), value.index());
                let specificity = self.specificity.get(&key).copied();
                let specificity = specificity.or_else(|| {
                    self.variant(node, value).map(|(at, _)| self.specificity(node.case(at), value))
                });
                *self.specificity.entry(key).or_insert(specificity.unwrap_or(0))
            }
            _ => node.scalar_specificity().unwrap_or(0),
        }
    }
}

impl Node<'_> {
    /// The branch of this union that [`Validator::variant`] would give for the value that is next in a
    /// text, if a glance at that shows it. The value may still not fit it.
    #[inline]
    pub(crate) fn branch_ahead<'t>(
        self,
        union: &Union,
        scanner: &Scanner<'t>,
    ) -> Option<(usize, Found<'t>)> {
        let mut value = scanner.clone();
        let found = value.glance().filter(|_| self.standing_rules().len() == 0)?;
        if matches!((found, union.overlap), (Found::Object, Overlap::Contested)) {
            return None;
        }
        let left = candidates_ahead(self, union, found, &value);
        if let Some(only) = left.at_most_one() {
            return only.zip(Some(found));
        }
        let (mut best, mut most) = (None, None);
        for at in left {
            let branch = self.at(union.branches[at].node);
            let is_plain = match found {
                Found::Array | Found::Object => {
                    branch.is_free() || branch.plain.takes(found.json_type()) && most <= Some(0)
                }
                _ => branch.rules.is_empty(),
            };
            let specificity = Some(branch.scalar_specificity().filter(|_| is_plain)?);
            let is_wanted = (specificity > most || union.tie_rules > 0) && branch.types.has(found);
            match is_wanted.then(|| scalar(branch, found)) {
                Some(Ok(())) if best.is_some() && union.tie_rules > 0 => return None,
                Some(Ok(())) => (best, most) = (Some(at), specificity),
                // The walk has more to say of these than no.
                Some(Err(Violation::Unmatched(_) | Violation::IntegerLimit)) => return None,
                _ => {}
            }
        }
        best.zip(Some(found))
    }

    /// How much it says of a scalar that fits it, unless that depends on the scalar.
    fn scalar_specificity(self) -> Option<u64> {
        Some(match self.kind() {
            _ if self.is_free() => 0,
            Kind::Enum(it) => CONSTANT - u64::from(it.constants.len() > 1),
            Kind::Text(len, pattern, format) => {
                1 + u64::from(*len != Count::ANY || pattern.is_some() || format.is_some())
            }
            Kind::Number(range) => 1 + u64::from(!range.is_any()),
            Kind::Integer(range) => 2 + u64::from(range.stated() != (None, None)),
            Kind::Union(_) => return None,
            _ => 1,
        })
    }
}
