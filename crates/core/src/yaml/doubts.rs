//! Scalars such as `yes` and `0644`, which have two readings, and the choice between those.

use super::scalar::{Resolved, has_leading_zero};
use crate::graph::Node;
use crate::json::{Cursor, Found, Tape};
use crate::validator::Faulty;
use std::borrow::Cow;

/// A document is validated at most so many more times.
const MOST_ROUNDS: usize = 8;

/// The data of one YAML document.
#[derive(Default)]
pub struct Data<'a> {
    /// With the readings that were chosen.
    pub tape: Tape<'static>,
    /// In the tape's order.
    doubts: Vec<Doubt<'a>>,
}

struct Doubt<'a> {
    /// Its index on the tape.
    at: usize,
    text: Cow<'a, str>,
    /// `None` is the text itself.
    readings: [Option<Resolved<'static>>; 2],
    /// How often it has gone from one reading to the other.
    turns: u8,
}

impl<'a> Data<'a> {
    /// For a scalar that readers disagree on: its text, and its two readings.
    pub fn doubt(&self, value: Cursor<'_>) -> Option<(&str, [Found<'_>; 2])> {
        let doubt = &self.doubts[self.find(value.index())?];
        Some((&doubt.text, [doubt.reading(0), doubt.reading(1)]))
    }

    /// The numbers that were read as another number than their first.
    pub(super) fn changed_numbers(&self) -> impl Iterator<Item = Cursor<'_>> {
        let changed = self.doubts.iter().filter(|it| it.is_turned() && it.has_two_numbers());
        changed.map(|doubt| self.tape.root().at(doubt.at))
    }

    #[allow(clippy::ptr_arg, reason = "a borrowed text is kept as that")]
    pub(super) fn push_plain(
        &mut self,
        text: &Cow<'a, str>,
        readings: [Option<Resolved<'static>>; 2],
    ) {
        let [first, second] =
            readings.each_ref().map(|it| it.as_ref().map_or(Found::Text(text), Resolved::found));
        let at = self.tape.end();
        self.tape.push(first);
        if first != second || has_leading_zero(text) {
            self.doubts.push(Doubt { at, text: text.clone(), readings, turns: 0 });
        }
    }

    /// Turns the scalars that are at fault to their second reading, and back if that is no better.
    /// Only the validator can say which those are, since a rule or a union may decide.
    pub(super) fn settle(&mut self, schema: Node<'_>) {
        if self.doubts.is_empty() || schema.accepts(self.tape.root()) {
            return;
        }
        let mut faults = schema.faulty(self.tape.root());
        let (mut fewest, mut best) = (faults.len(), vec![false; self.doubts.len()]);
        for _ in 0..MOST_ROUNDS {
            let suspects = self.suspects(&mut faults);
            if suspects.is_empty() {
                break;
            }
            suspects.into_iter().for_each(|index| self.turn(index));
            faults = schema.faulty(self.tape.root());
            let is_wrong = |index: usize| self.doubts[index].is_turned();
            if faults.len() < fewest && !self.at_fault(&faults).any(is_wrong) {
                (fewest, best) = (faults.len(), self.doubts.iter().map(Doubt::is_turned).collect());
            }
        }
        for (index, is_turned) in best.into_iter().enumerate() {
            if self.doubts[index].is_turned() != is_turned {
                self.turn(index);
            }
        }
    }

    /// Those that are at fault or, if there are none, those inside what is. A number is turned only
    /// for a fault of its own.
    fn suspects(&self, faults: &mut [Faulty]) -> Vec<usize> {
        faults.sort_by_key(|fault| fault.indices.start);
        let mut suspects =
            Vec::from_iter(self.at_fault(faults).filter(|index| self.doubts[*index].turns < 2));
        suspects.dedup();
        if suspects.is_empty() {
            let (mut faults, mut end) = (faults.iter().map(|it| &it.indices).peekable(), 0);
            for (index, doubt) in self.doubts.iter().enumerate() {
                while let Some(fault) = faults.next_if(|fault| fault.start <= doubt.at) {
                    end = end.max(fault.end);
                }
                let is_new = doubt.turns == 0 && doubt.readings[0].is_none();
                suspects.extend((doubt.at < end && is_new).then_some(index));
            }
        }
        suspects
    }

    /// A number does not escape its bounds by being a string, as `1e9` is in YAML 1.1.
    fn at_fault(&self, faults: &[Faulty]) -> impl Iterator<Item = usize> {
        faults.iter().filter_map(|fault| {
            let index = self.find(fault.indices.start)?;
            (!fault.takes_numbers || self.doubts[index].readings[1].is_some()).then_some(index)
        })
    }

    fn find(&self, at: usize) -> Option<usize> {
        self.doubts.binary_search_by_key(&at, |doubt| doubt.at).ok()
    }

    fn turn(&mut self, index: usize) {
        let doubt = &mut self.doubts[index];
        doubt.turns += 1;
        self.tape.replace(doubt.at, doubt.reading(usize::from(doubt.is_turned())));
    }
}

impl Doubt<'_> {
    fn reading(&self, which: usize) -> Found<'_> {
        self.readings[which].as_ref().map_or(Found::Text(&self.text), Resolved::found)
    }

    fn is_turned(&self) -> bool {
        self.turns % 2 == 1
    }

    fn has_two_numbers(&self) -> bool {
        matches!((self.reading(0), self.reading(1)), (Found::Number(a), Found::Number(b)) if a != b)
    }
}
