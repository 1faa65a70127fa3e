//! Arrays, whose items may have to be unique.

use super::{ATTEMPTS, Builder, Built, HEAVY, unmet};
use crate::graph::{Array, Count, EVERY, Node, Pins};
use crate::json::JsonValue;
use crate::strategy::choices::{Choices, Chooser};
use crate::strategy::entropy::Rng;
use crate::strategy::fit::{self, LONGEST_LIST};
use crate::strategy::repair::holds;
use std::collections::HashSet;

impl Builder {
    pub fn list(
        &mut self,
        node: Node<'_>,
        array @ &Array { len, unique, .. }: &Array,
        pins: &Pins,
        mut chooser: Chooser<'_>,
    ) -> Built<Vec<JsonValue>> {
        let pinned = pins
            .inner
            .keys()
            .filter_map(|token| fit::index(token, Count { max: usize::MAX, ..len }).ok())
            .max();
        let least = len.min.max(pinned.map_or(0, |last| last + 1));
        let size = self.scale.size;
        let is_plain = self.scale.is_plain;
        let count = chooser.items(|rng| match is_plain {
            true => least.max(1 + rng.up_to(size.saturating_sub(1))),
            false => least + rng.growth(size, len.max - least, LONGEST_LIST),
        });
        let rest = node.at(array.items);
        let count = if self.affords(rest) { count.clamp(least, len.max) } else { least };
        let count = count.min(least + 4 * HEAVY / rest.least_bytes());
        // A pinned item cannot give way to one before it.
        let fixed =
            pins.inner.iter().filter(|it| it.0 != EVERY).filter_map(|it| it.1.value.clone());
        let mut seen = HashSet::<_>::from_iter(fixed.clone());
        let has_repeats = unique && seen.len() < fixed.count();
        let mut items = Vec::new();
        while items.len() < count && !has_repeats {
            let token = pinned.map(|_| items.len().to_string()).unwrap_or_default();
            let is_fixed = pins.inner.get(&token).is_some_and(|it| it.value.is_some());
            let pins = pins.at(&token);
            let mut is_new = |it: &JsonValue| !unique || is_fixed || seen.insert(it.clone());
            let item = node.at(array.item(items.len()));
            let next = self.fresh(item, items.len(), pins, chooser.part(items.len()), &mut is_new);
            match self.unless_needed(next, items.len() < least)?.flatten() {
                Some(item) if is_plain && items.len() >= least && items.contains(&item) => break,
                Some(item) => items.push(item),
                None => break,
            }
        }
        if items.len() < least {
            return Err(unmet(format_args!("{least} unique items, each {rest}")));
        }
        Ok(items)
    }

    /// The value that the chooser gives or, if that is taken, the first free one of a fixed series.
    pub(super) fn fresh(
        &mut self,
        node: Node<'_>,
        index: usize,
        pins: &Pins,
        chooser: Chooser<'_>,
        is_new: &mut dyn FnMut(&JsonValue) -> bool,
    ) -> Built<Option<JsonValue>> {
        let mut value = self.value(node, pins, chooser)?;
        for attempt in 0..ATTEMPTS {
            if is_new(&value) {
                return Ok(Some(value));
            } else if self.is_fresh && !self.effort.spend() {
                // Unique lists inside unique lists would multiply their attempts.
                break;
            }
            // There are only so many plain words.
            let text =
                value.as_str().filter(|_| self.scale.is_plain && attempt >= 8 && pins.is_empty());
            let numbered = text.map(|text| JsonValue::from(&*format!("{text} {index}")));
            if let Some(numbered) = numbered.filter(|it| holds(node, it) && is_new(it)) {
                return Ok(Some(numbered));
            }
            // As small as will do.
            let mut builder = Self { is_fresh: true, ..self.again(1 + attempt as usize / 4) };
            let mut rng = Rng(index as u64 * ATTEMPTS + attempt);
            value =
                builder.value(node, pins, Chooser::new(&mut Choices::default(), Some(&mut rng)))?;
        }
        Ok(None)
    }
}
