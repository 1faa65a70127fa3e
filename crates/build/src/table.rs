//! The clauses behind a module's generated rules, and what can be known of them with no document.
//!
//! They are leaked, to be the very `Clause`s that generated code holds as constants.

use agent_contracts_core::__private::{Clause, JsonType};
use agent_contracts_core::MAX_DEPTH;
use serde_json::Value;
use std::collections::{BTreeSet, HashMap};

/// An index into a [`Table`]: one schema, or one keyword.
pub type Row = usize;

pub struct Table {
    pub rows: Vec<&'static [Clause]>,
    /// By the schema, and by which of its keywords the row is for.
    pub known: HashMap<(*const Value, &'static str), Row>,
}

impl Default for Table {
    /// The rows that the runtime calls `ANYTHING` and `NOTHING`.
    fn default() -> Self {
        Self { rows: vec![&[], &[Clause::Type(&[])]], known: HashMap::new() }
    }
}

impl Table {
    pub fn add(&mut self, clauses: Vec<Clause>) -> Row {
        self.rows.push(clauses.leak());
        self.rows.len() - 1
    }

    /// Forgets all from this row on.
    pub fn truncate(&mut self, first: Row) {
        self.rows.truncate(first);
        self.known.retain(|_, row| *row < first);
    }

    /// Whether a row from `first` on leads back to itself without going into the value.
    pub fn has_loop(&self, first: Row) -> bool {
        let mut left = BTreeSet::from_iter(first..self.rows.len());
        loop {
            let ends = |row: &Row| self.inner(*row, 0).all(|it| !left.contains(&it));
            let ending = Vec::from_iter(left.iter().copied().filter(ends));
            if ending.is_empty() {
                return !left.is_empty();
            }
            ending.iter().for_each(|row| _ = left.remove(row));
        }
    }

    /// These rows, and all that they lead to.
    pub fn reachable(&self, rows: impl IntoIterator<Item = Row>) -> BTreeSet<Row> {
        let (mut waiting, mut all) = (Vec::from_iter(rows), BTreeSet::new());
        while let Some(row) = waiting.pop() {
            if all.insert(row) {
                waiting.extend(self.inner(row, 0).chain(self.inner(row, 1)));
            }
        }
        all
    }

    /// How many levels of a value a row looks at.
    pub fn reach(&self, row: Row, known: &mut HashMap<Row, usize>) -> usize {
        const ALL: usize = MAX_DEPTH + 1;
        if let Some(&reach) = known.get(&row) {
            return reach;
        }
        known.insert(row, ALL);
        let own = self.rows[row].iter().map(|it| if let Clause::Unique = it { ALL } else { 1 });
        let inner =
            [0, 1].into_iter().flat_map(|level| self.inner(row, level).map(move |it| (it, level)));
        let reach = own.chain(inner.map(|(it, level)| level + self.reach(it, known))).max();
        let reach = reach.unwrap_or(0).min(ALL);
        known.insert(row, reach);
        reach
    }

    /// The verdict of a row on every value of a JSON type, if that is plain to see.
    pub fn verdict(&self, row: Row, json_type: JsonType) -> Option<bool> {
        Foresight { table: self, json_type, known: HashMap::new() }.row(row)
    }

    /// The rows that this one judges its own value by at level 0, and what is inside it at 1.
    fn inner(&self, row: Row, level: usize) -> impl Iterator<Item = Row> {
        self.rows[row].iter().flat_map(move |clause| clause.rows()[level].clone())
    }
}

struct Foresight<'a> {
    table: &'a Table,
    json_type: JsonType,
    known: HashMap<Row, Option<bool>>,
}

impl Foresight<'_> {
    fn row(&mut self, row: Row) -> Option<bool> {
        if let Some(&verdict) = self.known.get(&row) {
            return verdict;
        }
        let verdicts = Vec::from_iter(self.table.rows[row].iter().map(|it| self.clause(it)));
        let fails = verdicts.contains(&Some(false));
        let verdict = (fails || !verdicts.contains(&None)).then_some(!fails);
        self.known.insert(row, verdict);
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
            Clause::Also(row) => self.row(row),
            Clause::Not(row) => self.row(row).map(|holds| !holds),
            Clause::AnyOf(rows) | Clause::OneOf(rows) => {
                let verdicts = Vec::from_iter(rows.iter().map(|it| self.row(*it)));
                let sure = verdicts.iter().filter(|it| **it == Some(true)).count();
                match (clause, sure) {
                    (Clause::AnyOf(_), 1..) => Some(true),
                    (_, 2..) => Some(false),
                    _ => (!verdicts.contains(&None)).then_some(sure == 1),
                }
            }
            Clause::If(test, then, otherwise) => match self.row(test) {
                Some(passed) => self.row(if passed { then } else { otherwise }),
                None => self.row(then).filter(|it| Some(*it) == self.row(otherwise)),
            },
        }
    }
}
