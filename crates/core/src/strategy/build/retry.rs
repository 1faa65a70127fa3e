//! Drawing a value again, and repairing it, until it keeps its rules.

use super::{ATTEMPTS, Builder, Built, scalar};
use crate::graph::{Applicable, Node, Pins};
use crate::json::JsonValue;
use crate::strategy::choices::{Choices, Chooser};
use crate::strategy::entropy::Rng;
use crate::strategy::repair::{Repair, holds};

impl Builder {
    /// Repairs a value until it keeps the rules of `node`, or gives one that it does not. `node` is
    /// `outer` itself, or one of its variants.
    pub(super) fn keep<'g>(
        &self,
        outer: Node<'g>,
        node: Node<'g>,
        pins: &Pins,
        json: &mut JsonValue,
    ) -> Result<(), Node<'g>> {
        const NUDGES: usize = 24;
        let broken = |json: &JsonValue| node.rules().find(|rule| !holds(*rule, json));
        let Some(first) = broken(json) else { return Ok(()) };
        for _ in 0..NUDGES {
            let Some(rule) = broken(json).filter(|_| self.effort.spend()) else { break };
            let before = json.clone();
            self.repair(outer, json, |repair, json, place| repair.keep(rule, json, place, 0));
            if *json == before {
                break;
            }
        }
        if holds(outer, json) && pins.hold_in(json) {
            Ok(())
        } else {
            Err(broken(json).unwrap_or(first))
        }
    }

    /// Has `nudge` change a value of this node, for the sake of one of its rules.
    pub fn repair<'g>(
        &self,
        node: Node<'g>,
        json: &mut JsonValue,
        nudge: impl FnOnce(&mut Repair<'_>, &mut JsonValue, &Applicable<'g>) -> Option<()>,
    ) {
        const MOST_NESTED: usize = 2;
        let small = self.scale.size(self.scale.size.clamp(1, 4));
        let rng = &mut Rng::from_words(self.effort.spent() as u64, [json.to_string()]);
        let draw = &mut |part: Node<'_>, chooser: Chooser<'_>| {
            let mut builder = Self { repairs: self.repairs + 1, ..self.again(small.size) };
            match part {
                _ if self.repairs == MOST_NESTED || !self.effort.spend() => None,
                _ if part == node && node.branches().len() > 0 => {
                    builder.branch(part, Pins::NONE, chooser).ok()
                }
                _ => builder.value(part, Pins::NONE, chooser).ok(),
            }
        };
        let scalar =
            &|node: Node<'_>, chooser: Chooser<'_>| scalar(node, small, Pins::NONE, chooser);
        nudge(&mut Repair { rng, draw, scalar }, json, &Applicable::root(node));
    }

    /// The first value that `accept` takes, of `first` and a series of others that follows from it.
    pub fn search<T>(
        &self,
        attempts: u64,
        first: JsonValue,
        draw: impl Fn(&mut Self, Chooser<'_>) -> Built,
        mut accept: impl FnMut(&mut JsonValue) -> Option<T>,
    ) -> Option<(JsonValue, T)> {
        let mut json = first;
        if let Some(outcome) = accept(&mut json) {
            return Some((json, outcome));
        }
        let mut rng = Rng::from_words(0, [json.to_string()]);
        for attempt in (0..attempts).take_while(|_| attempts == ATTEMPTS || self.effort.spend()) {
            // Most rules are easier to keep with less in the value.
            let mut builder = self.again(self.scale.size >> (attempt % 4));
            json =
                draw(&mut builder, Chooser::new(&mut Choices::default(), Some(&mut rng))).ok()?;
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
