//! The walk itself. This file has what holds for any value, and its siblings one JSON type each.
//!
//! Nothing is inlined in a debug build, where each copy would have its own room on the stack.

mod array;
mod object;
mod union;

use super::faults::{Faults, Flow, Sink};
use crate::error::{Error, ErrorKind};
use crate::graph::{Id, Kind, NoVerdict, Node, Obstacle, Validator, Violation};
use crate::json::{Cursor, Found, Key, Segment, count_work};

/// A verdict that took more steps than this is remembered, if it may be asked for again. So no
/// value is validated twice by one node, but for a few steps, and the work is linear in the document.
const WORTH_REMEMBERING: u64 = 48;

/// How many nodes may be validated, each for the sake of the last. A level of a document takes one,
/// and one more for each union, rule or `allOf` on the way to the next. This guards the stack.
pub const MOST_NESTED: usize = 1024;

impl Validator {
    /// For a whole document.
    pub fn is_valid(&mut self, node: Node<'_>, value: Cursor<'_>) -> bool {
        self.value(node, value, &mut ()).is_ok()
    }

    /// For a value that may be asked about again.
    pub fn holds(&mut self, node: Node<'_>, value: Cursor<'_>) -> bool {
        self.forks += 1;
        let holds = self.is_valid(node, value);
        self.forks -= 1;
        holds
    }

    /// False if a limit cut some verdict short. Under a `not`, that could pass for a yes.
    pub fn is_sure(&self) -> bool {
        self.gave_up.is_none()
    }

    pub(super) fn explain<'a>(
        &mut self,
        node: Node<'a>,
        value: Cursor<'a>,
        faults: &mut Faults<'a>,
    ) {
        let _ = self.value(node, value, faults);
        if let Some((index, obstacle)) = self.gave_up.take() {
            let (path, value) = path_to(value, index);
            let error = match obstacle {
                Obstacle::Pattern(reason, source) => Error::unmatched(reason, &source),
                Obstacle::Nesting => {
                    let limit = format!(
                        "a value that takes at most {MOST_NESTED} schemas inside each other"
                    );
                    Error::new(ErrorKind::TooLarge, limit, "one that takes more than that")
                }
            };
            faults.replace(path, value, error);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn value<'a>(&mut self, node: Node<'a>, value: Cursor<'a>, sink: &mut impl Sink<'a>) -> Flow {
        self.branch(node, node, value, sink)
    }

    /// `outer` is `node`, or a union that has no other branch for the value. A fault gets its words.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn branch<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        self.steps += 1;
        count_work();
        if node.plain.covers(value.json_type().into()) && !value.is_on_flawed_tape() {
            return Ok(());
        }
        let found = value.found();
        let verdict = match (node.kind(), found) {
            _ if !node.types.has(found) => Err(Violation::WrongType),
            _ if node.is_free() && !value.is_on_flawed_tape() => Ok(()),
            (Kind::Any, _) if node.rules.is_empty() => Ok(()),
            (Kind::Text(..) | Kind::Enum(_) | Kind::Integer(_) | Kind::Number(_), _)
                if node.rules.is_empty() =>
            {
                scalar(node, found)
            }
            _ => return self.remembering(node, outer, value, sink),
        };
        verdict.or_else(|violation| self.violation(violation, node, outer, value, sink))
    }

    #[inline(never)]
    fn remembering<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let (key, start) = ((node.address(), value.index()), self.steps);
        let remembers = self.forks > 0 && sink.faults().is_none();
        if remembers
            && !self.verdicts.is_empty()
            && let Some(&holds) = self.verdicts.get(&key)
        {
            return holds.then_some(()).ok_or(());
        } else if self.is_too_nested() || !self.is_sure() {
            return self.too_nested(value, sink);
        }
        let fork = node.standing_rules().len().min(1);
        (self.depth, self.forks) = (self.depth + 1, self.forks + fork);
        let before = sink.total();
        let mut flow = self.kind(node, outer, value, sink);
        if flow.is_ok() && sink.total() == before {
            flow = self.rules(node, value, sink);
        }
        (self.depth, self.forks) = (self.depth - 1, self.forks - fork);
        if remembers && self.steps - start > WORTH_REMEMBERING {
            self.verdicts.insert(key, flow.is_ok());
        }
        flow
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn kind<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        match (node.kind(), value.found()) {
            (Kind::Object(object), Found::Object) => self.object(node, node, object, value, sink),
            (Kind::Array(array), Found::Array) => self.array(node, array, value, sink),
            (Kind::Union(union), _) => self.union(node, outer, union, value, sink),
            (Kind::Tagged(union), Found::Object) => self.tagged(node, union, value, sink),
            _ => self.applicator(node, outer, value, sink),
        }
    }

    /// The kinds that only a rule can be, and scalars that have rules.
    #[inline(never)]
    fn applicator<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        match (node.kind(), value.found()) {
            (&Kind::If(test, then, otherwise), _) => {
                let passed = self.holds(node.at(test), value);
                self.consequence(node, passed, if passed { then } else { otherwise }, value, sink)
            }
            (Kind::Dependent(name, then), Found::Object) => match value.member(Key::new(name)) {
                Some(_) => self.consequence(node, true, *then, value, sink),
                None => Ok(()),
            },
            (&Kind::Not(other), found) if self.holds(node.at(other), value) => {
                sink.fault(value, || Error::new(ErrorKind::Rule, node.in_full(), found))
            }
            (Kind::AtMostOne(union), _) => self.at_most_one(node, union, value, sink),
            (&Kind::Contains(item, count), Found::Array) => {
                self.contains(node, item, count, value, sink)
            }
            (&Kind::PropertyNames(names), Found::Object) => self.names(node.at(names), value, sink),
            (Kind::Unevaluated(it), found) if it.of.has(found) => {
                self.unevaluated(node, it, value, sink)
            }
            (_, found) => {
                scalar(node, found).or_else(|it| self.violation(it, node, outer, value, sink))
            }
        }
    }

    /// For a value that is otherwise valid.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rules<'a>(&mut self, node: Node<'a>, value: Cursor<'a>, sink: &mut impl Sink<'a>) -> Flow {
        let before = sink.total();
        for rule in node.standing_rules() {
            self.rule(rule, value, sink)?;
        }
        match node.kind() {
            Kind::Object(it) if !it.hand_rules.is_empty() && sink.total() == before => {
                self.hand_rules(it, value, sink)
            }
            _ => Ok(()),
        }
    }

    /// A report has the faults of a rule once, and a trial counts them as one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rule<'a>(&mut self, rule: Node<'a>, value: Cursor<'a>, sink: &mut impl Sink<'a>) -> Flow {
        match sink.faults() {
            None => self.value(rule, value, sink),
            Some(_) if self.holds(rule, value) => Ok(()),
            Some(faults) if faults.is_trial => {
                faults.total += 1;
                Ok(())
            }
            Some(faults) => match faults.broken.insert((rule.address(), value.index())) {
                true => self.value(rule, value, sink),
                false => Ok(()),
            },
        }
    }

    fn consequence<'a>(
        &mut self,
        conditional: Node<'a>,
        passed: bool,
        then: Id,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let reason = (conditional, passed, value.found().json_type());
        let outer = sink.faults().and_then(|faults| faults.reason.replace(reason));
        self.rule(conditional.at(then), value, sink)?;
        if let Some(faults) = sink.faults() {
            faults.reason = outer;
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn violation<'a>(
        &mut self,
        violation: Violation,
        node: Node<'a>,
        outer: Node<'a>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        if let Violation::Unmatched(reason) = violation {
            self.unmatched(reason, node, value);
        }
        self.has_exceeded_schema |= violation == Violation::IntegerLimit;
        let hint =
            sink.faults().map(|faults| faults.hint).filter(|_| violation == Violation::WrongType);
        sink.fault(value, || {
            let hint = hint.and_then(|hint| hint(outer, value));
            Error::violated(violation, node, outer, value.found()).with_hint(hint)
        })
    }

    /// A debug build's frames are so large that it must watch the stack too.
    #[inline]
    fn is_too_nested(&mut self) -> bool {
        const MOST_STACK_BYTES: usize = 1400 << 10;
        let is_stack_spent = cfg!(debug_assertions) && {
            let here = std::ptr::from_ref(&self).addr();
            self.stack = if self.depth == 0 { here } else { self.stack };
            self.stack.abs_diff(here) > MOST_STACK_BYTES
        };
        is_stack_spent || self.depth == MOST_NESTED
    }

    #[cold]
    fn unmatched(&mut self, reason: NoVerdict, node: Node<'_>, value: Cursor<'_>) {
        let source =
            node.text().and_then(|limits| limits.pattern).map_or("", |pattern| pattern.source());
        self.gave_up.get_or_insert((value.index(), Obstacle::Pattern(reason, source.to_owned())));
    }

    #[cold]
    fn too_nested<'a>(&mut self, value: Cursor<'a>, sink: &mut impl Sink<'a>) -> Flow {
        self.gave_up.get_or_insert((value.index(), Obstacle::Nesting));
        sink.faults().map(|faults| faults.total += 1).ok_or(())
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub fn scalar(node: Node<'_>, found: Found<'_>) -> Result<(), Violation> {
    match (node.kind(), found) {
        (Kind::Text(..), Found::Text(text)) => match node.text() {
            Some(limits) => limits.check(text),
            None => Ok(()),
        },
        (Kind::Enum(constants), _) => {
            constants.position(found).map(drop).ok_or(Violation::UnknownValue)
        }
        (Kind::Integer(range), _) => range.check(found).map(drop),
        (Kind::Number(range), Found::Number(_) | Found::BadNumber) => range.check(found).map(drop),
        (Kind::MultipleOf(step), Found::Number(number)) if !number.is_multiple_of(step.get()) => {
            Err(Violation::NotMultiple)
        }
        _ => Ok(()),
    }
}

/// The way from a value to the one inside it that has this index, or whose name has.
fn path_to(mut value: Cursor<'_>, index: usize) -> (Vec<Segment<'_>>, Cursor<'_>) {
    let mut path = Vec::new();
    while value.index() < index {
        let holds = |(_, it): &(_, Cursor<'_>)| index < it.after().index();
        let inner = match value.found() {
            Found::Array => {
                value.items().enumerate().map(|it| (Segment::Item(it.0), it.1)).find(holds)
            }
            _ => value.members().map(|(key, it)| (Segment::Member(key.name), it)).find(holds),
        };
        let Some((segment, inner)) = inner else { break };
        path.push(segment);
        value = inner;
    }
    (path, value)
}
