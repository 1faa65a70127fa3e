//! Values that break one rule, hand-written or generated, and keep the others.

use crate::error::ErrorKind::{self, *};
use crate::graph::{Count, Id, Kind, Node, Pins, Touch, Types, UNBOUNDED};
use crate::json::{JsonValue, JsonView, Tape};
use crate::strategy::Scale;
use crate::strategy::build::{ATTEMPTS, Builder};
use crate::strategy::choices::Chooser;
use crate::strategy::repair::holds;
use std::collections::VecDeque;

/// One way to break one rule of an object or a union.
#[derive(Clone, Copy)]
pub struct Way<'g> {
    /// That of the fault.
    pub kind: ErrorKind,
    owner: Node<'g>,
    /// Among the owner's generated rules if there is a `leaf`, and else among its hand-written.
    index: usize,
    /// The node, inside the rule, that is to refuse its value.
    leaf: Option<Node<'g>>,
}

pub fn ways(owner: Node<'_>) -> Vec<Way<'_>> {
    /// A schema can hold itself, or a great deal.
    const MOST_NODES: usize = 32;
    let by_hand = owner.object().hand_rules.iter().enumerate().filter(|it| it.1.hooks.is_some());
    let mut ways =
        Vec::from_iter(by_hand.map(|(index, _)| Way { kind: Rule, owner, index, leaf: None }));
    for (index, rule) in owner.rules().enumerate() {
        let (mut waiting, mut seen) = (VecDeque::from([rule]), Vec::new());
        while let Some(node) = waiting.pop_front().filter(|_| seen.len() < MOST_NODES) {
            if node.is_free() || seen.contains(&node) {
                continue;
            }
            seen.push(node);
            ways.extend(kinds(node).map(|kind| Way { kind, owner, index, leaf: Some(node) }));
            let inner = match node.kind() {
                &Kind::If(_, then, otherwise) => vec![then, otherwise],
                Kind::Dependent(_, then) => vec![*then],
                Kind::Array(_) => node.inside(),
                Kind::Object(it) => {
                    let matched = it.patterns.iter().map(|(_, values)| *values);
                    it.members.iter().map(|it| it.node).chain(matched).chain(it.extra).collect()
                }
                _ => Vec::new(),
            };
            waiting.extend(inner.into_iter().map(|id| node.at(id)).chain(node.rules()));
        }
    }
    ways
}

impl Way<'_> {
    /// A value to put in the place of `valid`, whose node is `outer`, and the pointer from there to
    /// the fault.
    pub fn breach(
        self,
        outer: Node<'_>,
        valid: &JsonView,
        scale: Scale,
        pins: &Pins,
    ) -> Option<(JsonValue, String)> {
        // Some rules can only be broken by more than the least that is valid.
        let builder = Builder::new(self.leaf.map_or(scale, |_| scale.size(scale.size.max(4))));
        let draw = |builder: &mut Builder, chooser: Chooser<'_>| match self.owner.kind() {
            Kind::Object(it) => {
                builder.members(self.owner, it.count, pins, chooser).map(JsonValue::from)
            }
            _ => builder.branch(self.owner, pins, chooser),
        };
        let spoil = |json: &mut JsonValue| {
            let pointer = match self.leaf {
                Some(leaf) => self.spoil_generated(&builder, outer, leaf, json),
                None => self.spoil_by_hand(json),
            };
            pointer.filter(|_| pins.hold_in(json))
        };
        builder.search(self.leaf.map_or(ATTEMPTS, |_| ATTEMPTS / 4), valid.to_owned(), draw, spoil)
    }

    fn spoil_by_hand(self, json: &mut JsonValue) -> Option<String> {
        let object = self.owner.object();
        let breach = (object.hand_rules[self.index].hooks?.touch)(json, Touch::Spoil)?;
        let others = object.hand_rules.iter().enumerate().filter(|it| it.0 != self.index);
        let is_alone =
            others.filter_map(|it| it.1.hooks).all(|it| (it.touch)(json, Touch::Nothing).is_none());
        (is_alone && object.count.contains(json.len())).then_some(breach.pointer)
    }

    fn spoil_generated(
        self,
        builder: &Builder,
        outer: Node<'_>,
        leaf: Node<'_>,
        json: &mut JsonValue,
    ) -> Option<String> {
        let rule = self.owner.rules().nth(self.index)?;
        let planted = |json: &JsonValue| {
            let report = outer.faults(Tape::of_value(json).root());
            let [only] = report.faults() else { return None };
            // Some faults are in a member or an item, and it is what holds them that is refused.
            let holder = only.pointer().rsplit_once('/').map(|(holder, _)| holder);
            let mut values =
                [only.pointer()].into_iter().chain(holder).filter_map(|it| json.pointer(it));
            let is_it =
                only.kind() == self.kind && !holds(rule, json) && values.any(|it| !holds(leaf, it));
            is_it.then(|| only.pointer().to_owned())
        };
        planted(json).or_else(|| {
            builder.repair(outer, json, |repair, json, place| repair.spoil(rule, json, place));
            for (_, other) in self.owner.rules().enumerate().filter(|it| it.0 != self.index) {
                builder.repair(outer, json, |repair, json, place| {
                    repair.insist(other, json, place, 0)
                });
            }
            planted(json)
        })
    }
}

/// The kinds of fault that a node finds by itself.
fn kinds(node: Node<'_>) -> impl Iterator<Item = ErrorKind> {
    let counted =
        |count: Count, few, many| vec![(few, count.min > 0), (many, count.max < UNBOUNDED)];
    let own = match node.kind() {
        Kind::Any | Kind::If(..) | Kind::Dependent(..) | Kind::Tagged(_) => Vec::new(),
        Kind::Integer(_) | Kind::Number(_) => vec![(OutOfRange, true)],
        Kind::Enum(_) => vec![(UnknownValue, true)],
        Kind::Text(len, pattern, format) => [
            counted(*len, TooShort, TooLong),
            vec![(Pattern, pattern.is_some()), (Format, format.is_some())],
        ]
        .concat(),
        Kind::Array(it) => {
            [counted(it.len, TooFewItems, TooManyItems), vec![(RepeatedItem, it.unique)]].concat()
        }
        Kind::Object(it) => {
            let names = vec![
                (MissingMember, it.required().next().is_some()),
                (UnknownMember, it.extra.is_none()),
            ];
            [names, counted(it.count, TooFewMembers, TooManyMembers)].concat()
        }
        Kind::Union(it) => vec![(MissingMember, it.overlaps()), (UnknownValue, it.overlaps())],
        Kind::Unevaluated(it) if it.rest == Id::NOTHING && it.of == Types::OBJECT => {
            vec![(UnknownMember, true)]
        }
        Kind::Unevaluated(_) => vec![(WrongType, true)],
        Kind::MultipleOf(_)
        | Kind::Contains(..)
        | Kind::PropertyNames(_)
        | Kind::AtMostOne(_)
        | Kind::Not(_) => {
            vec![(Rule, true)]
        }
    };
    own.into_iter()
        .chain([(WrongType, node.types != Types::ALL)])
        .filter_map(|(kind, finds)| finds.then_some(kind))
}
