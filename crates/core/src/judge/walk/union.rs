//! Unions.

use crate::error::{Error, ErrorKind, options};
use crate::graph::{Count, Flaw, Judge, Kind, Node, NumberRange, Overlap, Union};
use crate::json::{Cursor, Found, JsonType, Key};
use crate::judge::faults::{Faults, Flow, Sink};
use crate::judge::nearness::Distance;
use crate::judge::sieve::candidates;

impl Judge {
    /// The index of the branch of a union that a value is, apart from the union's own rules, and
    /// whether the value has been judged by it. It has not if no other branch could be the one.
    pub fn variant(&mut self, node: Node<'_>, value: Cursor<'_>) -> Option<(usize, bool)> {
        let Kind::Union(union) = node.kind() else { return None };
        let branch = |at: usize| node.at(union.branches[at].node);
        let mut left = candidates(node, union, value);
        let first = left.next()?;
        let Some(second) = left.next() else { return Some((first, false)) };
        let mut ranked = [first, second].into_iter().chain(left);
        if union.overlap != Overlap::MostSaid && value.json_type() != JsonType::Object {
            // Only members bring a value nearer to one branch than to another.
            return ranked.find(|at| self.holds(branch(*at), value)).map(|at| (at, true));
        }
        let mut ranked = Vec::from_iter(ranked.map(|at| (Distance::of(branch(at), value, 0), at)));
        ranked.sort_unstable();
        if union.overlap != Overlap::MostSaid {
            return ranked
                .into_iter()
                .find(|it| self.holds(branch(it.1), value))
                .map(|it| (it.1, true));
        }
        ranked.retain(|it| self.holds(branch(it.1), value));
        let is_contested = ranked.len() > 1;
        let best = ranked
            .into_iter()
            .rev()
            .max_by_key(|it| is_contested.then(|| self.said(branch(it.1), value)));
        best.map(|it| (it.1, true))
    }

    /// How much a node says of a value that fits it. Each part of the value adds the more, the fewer
    /// others could stand in its place.
    fn said(&mut self, node: Node<'_>, value: Cursor<'_>) -> u64 {
        const CONSTANT: u64 = 5;
        self.steps += 1;
        match node.kind() {
            _ if node.is_free() => 0,
            Kind::Enum(it) => CONSTANT - u64::from(it.constants.len() > 1),
            Kind::Text(len, pattern, format) => {
                1 + u64::from(*len != Count::ANY || pattern.is_some() || format.is_some())
            }
            Kind::Number(range) => 1 + u64::from(*range != NumberRange::ANY),
            Kind::Integer(range) => 2 + u64::from(range.stated() != (None, None)),
            Kind::Array(array) => {
                1 + value.items().map(|item| self.said(node.at(array.items), item)).sum::<u64>()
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
            _ => 1,
        }
    }

    #[inline(never)]
    pub(super) fn union<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        union: &'a Union,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let json_type = value.json_type();
        let mut taking = node.branches().filter(|branch| branch.types.takes(json_type));
        if union.overlaps() {
            let mut left =
                candidates(node, union, value).map(|at| node.at(union.branches[at].node));
            match (left.next(), left.next()) {
                (Some(only), None) if sink.faults().is_none() => {
                    return self.value(only, value, sink);
                }
                (first, second) => {
                    if first.into_iter().chain(second).chain(left).any(|it| self.holds(it, value)) {
                        return Ok(());
                    }
                }
            }
            let faults = sink.faults().ok_or(())?;
            if taking.clone().nth(1).is_some() {
                return self.no_branch(node, outer, Vec::from_iter(taking), value, faults);
            }
        }
        match taking.next() {
            Some(branch) => self.branch(branch, outer, value, sink),
            None => self.flaw(Flaw::WrongType, node, outer, value, sink),
        }
    }

    pub(super) fn at_most_one<'a>(
        &mut self,
        node: Node<'a>,
        union: &'a Union,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let left = candidates(node, union, value).map(|at| node.at(union.branches[at].node));
        if left.clone().nth(1).is_none()
            || left.clone().filter(|it| self.holds(*it, value)).nth(1).is_none()
        {
            return Ok(());
        }
        sink.fault(value, || {
            let fitting = Vec::from_iter(left.filter(|it| self.holds(*it, value)));
            let expected = format_args!("only one of these: {}", options(fitting.into_iter()));
            Error::new(
                ErrorKind::Rule,
                expected,
                format_args!("{}, which is each of them", value.found()),
            )
        })
    }

    /// Several branches take the value's JSON type, and none takes the value.
    fn no_branch<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        branches: Vec<Node<'a>>,
        value: Cursor<'a>,
        faults: &mut Faults<'a>,
    ) -> Flow {
        let found = value.found();
        if !matches!(found, Found::Array | Found::Object) {
            let is_past_limit = |it: &Node<'_>| matches!(it.kind(), Kind::Integer(range) if range.check(found) == Err(Flaw::IntegerLimit));
            return match branches.into_iter().find(is_past_limit) {
                Some(branch) => self.branch(branch, outer, value, faults),
                None => self.flaw(Flaw::UnknownValue, node, outer, value, faults),
            };
        }
        let key = (node.address(), value.index());
        let known = faults.nearest.get(&key).copied();
        let (nearest, count, rival) =
            known.unwrap_or_else(|| self.nearest(&branches, value, faults));
        faults.nearest.insert(key, (nearest, count, rival));
        if faults.is_trial {
            faults.total += count;
            return Ok(());
        }
        let first = faults.worded.len();
        self.value(nearest, value, faults)?;
        if let Some((rival, (.., error))) = rival.zip(faults.worded.get_mut(first)) {
            *error = error.clone().with_hint(Some(format_args!("or else write {rival}")));
        }
        Ok(())
    }

    fn nearest<'a>(
        &mut self,
        branches: &[Node<'a>],
        value: Cursor<'a>,
        faults: &mut Faults<'a>,
    ) -> (Node<'a>, usize, Option<Node<'a>>) {
        let outer = (faults.total, std::mem::replace(&mut faults.is_trial, true));
        let mut trials = Vec::from_iter(branches.iter().enumerate().map(|(at, branch)| {
            faults.total = 0;
            let _ = self.value(*branch, value, faults);
            (Distance::of(*branch, value, faults.total), at, faults.total)
        }));
        (faults.total, faults.is_trial) = outer;
        trials.sort_unstable();
        let (distance, at, count) = trials[0];
        (branches[at], count, trials.get(1).filter(|it| it.0 == distance).map(|it| branches[it.1]))
    }
}
