//! Unions.

use crate::error::{Error, ErrorKind, options, some_of};
use crate::graph::{Kind, Node, Union, Validator, Violation};
use crate::json::{Cursor, Found};
use crate::validator::faults::{Faults, Flow, Sink};
use crate::validator::nearness::Distance;
use crate::validator::prefilter::candidates;

impl Validator {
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
            let (left, branch) =
                (candidates(node, union, value), |at: usize| node.at(union.branches[at].node));
            if sink.faults().is_none()
                && let Some(only) = left.at_most_one()
            {
                return self.value(branch(only.ok_or(())?), value, sink);
            }
            let enough = if union.tie_rules > 0 { 2 } else { 1 };
            if let fitting @ 1.. =
                left.filter(|at| self.holds(branch(*at), value)).take(enough).count()
            {
                return self.tie_rules(node, union, fitting, value, sink);
            }
            let faults = sink.faults().ok_or(())?;
            if taking.clone().nth(1).is_some() {
                return self.no_branch(node, outer, Vec::from_iter(taking), value, faults);
            }
        }
        match taking.next() {
            Some(branch) => self.branch(branch, outer, value, sink),
            None => self.violation(Violation::WrongType, node, outer, value, sink),
        }
    }

    /// For a value that is `fitting` one branch or more.
    pub(in crate::validator) fn tie_rules<'a>(
        &mut self,
        node: Node<'a>,
        union: &Union,
        fitting: usize,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let count = if fitting > 1 || self.has_exceeded_schema { union.tie_rules } else { 0 };
        self.forks += 1;
        let flow = node.rules().take(count).try_for_each(|rule| self.rule(rule, value, sink));
        self.forks -= 1;
        flow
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
            let is_past_limit = |it: &Node<'_>| matches!(it.kind(), Kind::Integer(range) if range.check(found) == Err(Violation::IntegerLimit));
            return match branches.into_iter().find(is_past_limit) {
                Some(branch) => self.branch(branch, outer, value, faults),
                None => self.violation(Violation::UnknownValue, node, outer, value, faults),
            };
        }
        let key = (node.address(), value.index());
        let known = faults.nearest.get(&key).cloned();
        let (nearest, count, rivals) =
            known.unwrap_or_else(|| self.nearest(&branches, value, faults));
        faults.nearest.insert(key, (nearest, count, rivals.clone()));
        if faults.is_trial {
            faults.total += count;
            return Ok(());
        }
        let first = faults.worded.len();
        self.value(nearest, value, faults)?;
        if let Some((.., error)) = faults.worded.get_mut(first).filter(|_| !rivals.is_empty()) {
            let hint = format!("or else write {}", some_of(rivals, "or"));
            *error = error.clone().with_hint(Some(hint)).abridged();
        }
        Ok(())
    }

    fn nearest<'a>(
        &mut self,
        branches: &[Node<'a>],
        value: Cursor<'a>,
        faults: &mut Faults<'a>,
    ) -> (Node<'a>, usize, Vec<Node<'a>>) {
        let outer = (faults.total, std::mem::replace(&mut faults.is_trial, true));
        let mut trials = Vec::from_iter(branches.iter().enumerate().map(|(at, branch)| {
            faults.total = 0;
            let _ = self.value(*branch, value, faults);
            (Distance::of(*branch, value, faults.total), at, faults.total)
        }));
        (faults.total, faults.is_trial) = outer;
        trials.sort_unstable();
        let (distance, at, count) = trials[0];
        let rivals = trials[1..].iter().take_while(|trial| trial.0 == distance);
        (branches[at], count, rivals.map(|trial| branches[trial.1]).collect())
    }
}
