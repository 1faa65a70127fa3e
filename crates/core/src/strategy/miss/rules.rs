//! Values that break one rule, hand-written or generated, and keep the others.

use crate::error::ErrorKind;
use crate::explain::Walk;
use crate::json::Node;
use crate::shape::{Breach, Clause, Demand, Either, Judge, NOTHING, Object, Pins, Shape, Touch};
use crate::strategy::Scale;
use crate::strategy::build::{ATTEMPTS, Builder};
use crate::strategy::dice::Dice;
use serde_json::Value;
use std::collections::VecDeque;

/// Which rule to break, by its index, and for a demand which of its clauses.
#[derive(Clone, Copy)]
pub enum Way {
    Rule(&'static Object, usize),
    /// A demand of an object.
    Object(&'static Object, Leaf),
    /// A demand of a union, with the union's shape.
    Union(&'static Shape, &'static Either, Leaf),
}

/// The index of a demand, and a clause that can be the one to fail in it.
pub type Leaf = (usize, &'static Clause);

pub fn leaves(demands: &[Demand]) -> Vec<Leaf> {
    /// A schema can hold itself, or a great deal.
    const MOST_CLAUSES: usize = 32;
    let mut leaves = Vec::new();
    for (index, demand) in demands.iter().enumerate() {
        let mut waiting = VecDeque::from_iter(demand.table[demand.row]);
        for _ in 0..MOST_CLAUSES {
            let Some(clause) = waiting.pop_front() else { break };
            let (is_leaf, inner) = match *clause {
                Clause::If(_, then, otherwise) => (false, vec![then, otherwise]),
                Clause::Also(_) | Clause::Dependent(..) | Clause::Items(..) => {
                    (false, clause.rows().concat())
                }
                Clause::Members { others, .. } => (others == NOTHING, clause.rows().concat()),
                _ => (true, Vec::new()),
            };
            let is_new =
                leaves.iter().all(|it: &Leaf| it.0 != index || !std::ptr::eq(it.1, clause));
            leaves.extend((is_leaf && is_new).then_some((index, clause)));
            waiting.extend(inner.into_iter().flat_map(|row| demand.table[row]));
        }
    }
    leaves
}

impl Way {
    /// A value to put in the place of `valid`, and the pointer from there to the fault.
    pub fn breach(
        self,
        shape: &'static Shape,
        valid: &Value,
        scale: Scale,
        pins: &Pins,
    ) -> Option<(Value, String)> {
        // Some rules can only be broken by more than the least that is valid.
        let builder = Builder::new(if let Self::Rule(..) = self {
            scale
        } else {
            scale.size(scale.size.max(4))
        });
        let draw = |builder: &mut Builder, dice: Dice<'_>| match self {
            Self::Rule(object, _) | Self::Object(object, _) => {
                builder.members(object, object.count, pins, dice).map(Value::from)
            }
            Self::Union(shape, union, _) => builder.branch(shape, union, pins, dice),
        };
        let spoil = |json: &mut Value| {
            let breach = match self {
                Self::Rule(object, index) => spoil_rule(object, index, json),
                Self::Object(Object { demands, .. }, leaf)
                | Self::Union(_, Either { demands, .. }, leaf) => {
                    spoil_demand(&builder, shape, demands, leaf, json)
                }
            };
            breach.filter(|_| pins.hold_in(json))
        };
        let attempts = if let Self::Rule(..) = self { ATTEMPTS } else { ATTEMPTS / 4 };
        builder
            .search(attempts, valid.clone(), draw, spoil)
            .map(|(json, breach)| (json, breach.pointer))
    }
}

fn spoil_rule(object: &Object, index: usize, json: &mut Value) -> Option<Breach> {
    let breach = (object.rules[index].touch)(json, Touch::Spoil)?;
    let mut others = object.rules.iter().enumerate().filter(|it| it.0 != index);
    let is_alone = others.all(|(_, it)| (it.touch)(json, Touch::Nothing).is_none());
    (is_alone && object.count.contains(json.as_object()?.len())).then_some(breach)
}

fn spoil_demand(
    builder: &Builder,
    shape: &'static Shape,
    demands: &[Demand],
    (index, clause): Leaf,
    json: &mut Value,
) -> Option<Breach> {
    let demand = demands[index];
    let breach = |json: &Value| {
        let tree = Node::outline(json, demand.reach);
        let failed = Judge::new(demand.table).failure(demand.row, &tree)?.clause;
        demand.breach(&tree).filter(|_| std::ptr::eq(failed, clause))
    };
    if breach(json).is_none() {
        builder.repair(shape, demand, json, |repair, json, place| {
            repair.spoil(demand.row, json, place)
        });
    }
    for (_, &other) in demands.iter().enumerate().filter(|it| it.0 != index) {
        builder.repair(shape, other, json, |repair, json, place| {
            repair.insist(other.row, json, place, 0)
        });
    }
    let report = Walk::json().report(shape, &Node::outline(json, usize::MAX), None);
    let [only] = report.faults() else { return None };
    breach(json)
        .filter(|it| only.kind() == ErrorKind::Rule && it.pointer.starts_with(only.pointer()))
}
