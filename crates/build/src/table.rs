//! The clauses behind a module's generated rules, and what can be known of them with no document.
//!
//! They are leaked, to be the very `Clause`s that generated code holds as constants.

use agent_contracts_core::__private::{Clause, JsonType};
use agent_contracts_core::MAX_DEPTH;
use serde_json::Value;
use std::collections::{BTreeSet, HashMap};

/// An index into a [`Table`]: one schema, or one keyword.
pub type Entry = usize;

pub struct Table {
    pub entries: Vec<&'static [Clause]>,
    /// By the schema, and by which of its keywords the entry is for.
    pub known: HashMap<(*const Value, &'static str), Entry>,
}

impl Default for Table {
    /// The entries that the runtime calls `ANYTHING` and `NOTHING`.
    fn default() -> Self {
        Self { entries: vec![&[], &[Clause::Type(&[])]], known: HashMap::new() }
    }
}

impl Table {
    pub fn add(&mut self, clauses: Vec<Clause>) -> Entry {
        self.entries.push(clauses.leak());
        self.entries.len() - 1
    }

    /// Forgets all from this entry on.
    pub fn truncate(&mut self, first: Entry) {
        self.entries.truncate(first);
        self.known.retain(|_, entry| *entry < first);
    }

    /// Whether an entry from `first` on leads back to itself without going into the value.
    pub fn has_loop(&self, first: Entry) -> bool {
        let mut left = BTreeSet::from_iter(first..self.entries.len());
        loop {
            let ends = |entry: &Entry| self.inner(*entry, 0).all(|it| !left.contains(&it));
            let ending = Vec::from_iter(left.iter().copied().filter(ends));
            if ending.is_empty() {
                return !left.is_empty();
            }
            ending.iter().for_each(|entry| _ = left.remove(entry));
        }
    }

    /// These entries, and all that they lead to.
    pub fn reachable(&self, entries: impl IntoIterator<Item = Entry>) -> BTreeSet<Entry> {
        let (mut waiting, mut all) = (Vec::from_iter(entries), BTreeSet::new());
        while let Some(entry) = waiting.pop() {
            if all.insert(entry) {
                waiting.extend(self.inner(entry, 0).chain(self.inner(entry, 1)));
            }
        }
        all
    }

    /// How many levels of a value an entry looks at.
    pub fn reach(&self, entry: Entry, known: &mut HashMap<Entry, usize>) -> usize {
        const ALL: usize = MAX_DEPTH + 1;
        if let Some(&reach) = known.get(&entry) {
            return reach;
        }
        known.insert(entry, ALL);
        let own =
            self.entries[entry].iter().map(|it| if let Clause::Unique = it { ALL } else { 1 });
        let inner = [0, 1]
            .into_iter()
            .flat_map(|level| self.inner(entry, level).map(move |it| (it, level)));
        let reach = own.chain(inner.map(|(it, level)| level + self.reach(it, known))).max();
        let reach = reach.unwrap_or(0).min(ALL);
        known.insert(entry, reach);
        reach
    }

    /// The verdict of an entry on every value of a JSON type, if that is plain to see.
    pub fn verdict(&self, entry: Entry, json_type: JsonType) -> Option<bool> {
        Foresight { table: self, json_type, known: HashMap::new() }.entry(entry)
    }

    /// The entries that this one judges its own value by at level 0, and what is inside it at 1.
    fn inner(&self, entry: Entry, level: usize) -> impl Iterator<Item = Entry> {
        self.entries[entry].iter().flat_map(move |clause| clause.entries()[level].clone())
    }
}

struct Foresight<'a> {
    table: &'a Table,
    json_type: JsonType,
    known: HashMap<Entry, Option<bool>>,
}

impl Foresight<'_> {
    fn entry(&mut self, entry: Entry) -> Option<bool> {
        if let Some(&verdict) = self.known.get(&entry) {
            return verdict;
        }
        let verdicts = Vec::from_iter(self.table.entries[entry].iter().map(|it| self.clause(it)));
        let fails = verdicts.contains(&Some(false));
        let verdict = (fails || !verdicts.contains(&None)).then_some(!fails);
        self.known.insert(entry, verdict);
        verdict
    }

    fn clause(&mut self, clause: &Clause) -> Option<bool> {
        let json_type = self.json_type;
        let only = |limited| (limited != json_type).then_some(true);
        match *clause {
            Clause::Type(types) => Some(types.contains(&json_type)),
            Clause::Choice(values) => {
                values.iter().all(|it| it.json_type() != json_type).then_some(false)
            }
            Clause::Text(_) => only(JsonType::Text),
            Clause::Whole | Clause::Range(_) | Clause::MultipleOf(_) => only(JsonType::Number),
            Clause::ItemCount(_) | Clause::Unique | Clause::Items(..) | Clause::Contains(..) => {
                only(JsonType::Array)
            }
            Clause::MemberCount(_) | Clause::Required(_) | Clause::Members { .. } => {
                only(JsonType::Object)
            }
            Clause::Names(_) | Clause::Dependent(..) => only(JsonType::Object),
            Clause::Also(entry) => self.entry(entry),
            Clause::Not(entry) => self.entry(entry).map(|holds| !holds),
            Clause::AnyOf(entries) | Clause::OneOf(entries) => {
                let verdicts = Vec::from_iter(entries.iter().map(|it| self.entry(*it)));
                let sure = verdicts.iter().filter(|it| **it == Some(true)).count();
                match (clause, sure) {
                    (Clause::AnyOf(_), 1..) => Some(true),
                    (_, 2..) => Some(false),
                    _ => (!verdicts.contains(&None)).then_some(sure == 1),
                }
            }
            Clause::If(test, then, otherwise) => match self.entry(test) {
                Some(passed) => self.entry(if passed { then } else { otherwise }),
                None => self.entry(then).filter(|it| Some(*it) == self.entry(otherwise)),
            },
        }
    }
}
