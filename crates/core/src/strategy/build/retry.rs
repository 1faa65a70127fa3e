//! Drawing a value again, and repairing it, until it keeps its rules.

use super::{ATTEMPTS, Builder, Built, scalar};
use crate::explain::Walk;
use crate::json::Node;
use crate::shape::{Demand, Judge, Pins, Place, Shape};
use crate::strategy::chance::Rng;
use crate::strategy::dice::{Dice, Tape};
use crate::strategy::repair::Repair;
use serde_json::Value;

impl Builder {
    /// Repairs a value of this shape until it keeps the demands, or gives one that it does not.
    pub(super) fn keep(
        &self,
        shape: &'static Shape,
        demands: &[Demand],
        pins: &Pins,
        json: &mut Value,
    ) -> Result<(), Demand> {
        const NUDGES: usize = 24;
        let broken = |json: &Value| {
            let tree = Node::outline(json, demands.iter().map(|it| it.reach).max()?);
            demands.iter().copied().find(|it| !Judge::new(it.table).holds(it.row, &tree))
        };
        let Some(first) = broken(json) else { return Ok(()) };
        for _ in 0..NUDGES {
            let Some(demand) = broken(json).filter(|_| self.effort.spend()) else { break };
            let before = json.clone();
            self.repair(shape, demand, json, |repair, json, place| {
                repair.keep(demand.row, json, place, 0)
            });
            if *json == before {
                break;
            }
        }
        let report = Walk::json().report(shape, &Node::outline(json, usize::MAX), None);
        if report.is_empty() && pins.hold_in(json) {
            Ok(())
        } else {
            Err(broken(json).unwrap_or(first))
        }
    }

    /// Has `nudge` change a value of this shape, for the sake of one of its demands.
    pub fn repair(
        &self,
        shape: &'static Shape,
        demand: Demand,
        json: &mut Value,
        nudge: impl FnOnce(&mut Repair<'_>, &mut Value, &Place) -> Option<()>,
    ) {
        const MOST_NESTED: usize = 2;
        let small = self.scale.size(self.scale.size.clamp(1, 4));
        let rng = &mut Rng::from_words(self.effort.spent() as u64, [json.to_string()]);
        let draw = &mut |part: &'static Shape, dice: Dice<'_>| {
            let mut builder = Self { repairs: self.repairs + 1, ..self.again(small.size) };
            match part {
                _ if self.repairs == MOST_NESTED || !self.effort.spend() => None,
                Shape::Either(union) if std::ptr::eq(part, shape) => {
                    builder.branch(part, union, Pins::NONE, dice).ok()
                }
                _ => builder.value(part, Pins::NONE, dice).ok(),
            }
        };
        let scalar = &|shape: &Shape, dice: Dice<'_>| scalar(shape, small, Pins::NONE, dice);
        nudge(&mut Repair { table: demand.table, rng, draw, scalar }, json, &Place::root(shape));
    }

    /// The first value that `accept` takes, of `first` and a series of others that follows from it.
    pub fn search<T>(
        &self,
        attempts: u64,
        first: Value,
        draw: impl Fn(&mut Self, Dice<'_>) -> Built,
        mut accept: impl FnMut(&mut Value) -> Option<T>,
    ) -> Option<(Value, T)> {
        let mut json = first;
        if let Some(outcome) = accept(&mut json) {
            return Some((json, outcome));
        }
        let mut rng = Rng::from_words(0, [json.to_string()]);
        for attempt in (0..attempts).take_while(|_| attempts == ATTEMPTS || self.effort.spend()) {
            // Most rules are easier to keep with less in the value.
            let mut builder = self.again(self.scale.size >> (attempt % 4));
            json = draw(&mut builder, Dice::new(&mut Tape::default(), Some(&mut rng))).ok()?;
            if let Some(outcome) = accept(&mut json) {
                return Some((json, outcome));
            }
        }
        None
    }

    /// How often to roll again for a generated rule. Each time is followed by repairs.
    pub(super) fn attempts(&self) -> u64 {
        if self.repairs == 0 { 24 } else { 1 }
    }
}
