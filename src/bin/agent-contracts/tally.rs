//! How many findings there were of each code at each place, for a run that has too many to read.

use crate::finding::Finding;
use agent_contracts_core::graph::{Applicable, Root};
use agent_contracts_core::json::{Segment, tokens};
use agent_contracts_core::message::{Printable, counted};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A run with more findings than this ends with the table, which has as many rows at most.
const MANY: usize = 20;

pub struct Tally {
    root: Root,
    counts: BTreeMap<(&'static str, &'static str, String), usize>,
}

impl Tally {
    pub fn new(root: Root) -> Self {
        Self { root, counts: BTreeMap::new() }
    }

    pub fn add(&mut self, finding: &Finding) {
        let key = (finding.severity(), finding.code, self.place(&finding.pointer));
        *self.counts.entry(key).or_default() += 1;
    }

    /// The most frequent come first. There are none if the findings were few.
    pub fn rows(&self) -> Vec<String> {
        if self.counts.values().sum::<usize>() <= MANY {
            return Vec::new();
        }
        let mut counts = Vec::from_iter(&self.counts);
        counts.sort_by_key(|it| Reverse(it.1));
        let (shown, rest) = counts.split_at(counts.len().min(MANY));
        let row = |((severity, code, place), count): &(&(_, _, String), &usize)| match &**place {
            "" => format!("{count:>7} {severity}[{code}] in the whole document"),
            _ => format!("{count:>7} {severity}[{code}] at {}", Printable::pointer(place)),
        };
        let others = rest.iter().map(|it| it.1).sum::<usize>();
        let last =
            (others > 0).then(|| format!("{others:>7} at {}", counted(rest.len(), "other place")));
        shown.iter().map(row).chain(last).collect()
    }

    /// The pointer, with `*` for the index of an item and for the key of a map.
    fn place(&self, pointer: &str) -> String {
        let mut place = Applicable::root(self.root.node());
        let step = |token: String| {
            let is_declared = place.objects().any(|it| it.object().member(&token).is_some());
            let is_map = place
                .objects()
                .any(|it| it.object().members.is_empty() && it.object().extra.is_some());
            place = place.enter(Segment::Member(&token));
            let varies = !is_declared && (is_map || token.parse::<usize>().is_ok());
            Segment::Member(if varies { "*" } else { &token }).to_string()
        };
        tokens(pointer).map(step).collect()
    }
}
