//! Generated rules in words: what each asks for, and how a value breaks it.

use super::{Quoted, counted, listed};
use crate::json::{Content, JsonType, Node, Segment};
use crate::shape::{
    ANYTHING, Breach, Clause, Demand, Failure, Judge, NOTHING, Shape, Table, TextShape,
};
use std::cell::Cell;
use std::fmt;

/// A schema can hold itself, so only this many of its rows are put into words.
const MOST_ROWS: usize = 24;

/// Such as `a multiple of 5`, or `a value that has "b" when it has "a"`.
pub fn described(table: Table<'_>, row: usize) -> String {
    Words::new(table).one(row)
}

impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&described(self.table, self.row))
    }
}

impl Demand {
    /// How the value breaks this rule, if it does.
    pub fn breach(&self, node: &Node<'_>) -> Option<Breach> {
        let mut judge = Judge::new(self.table);
        let failure = judge.failure(self.row, node)?;
        let words = Words::new(self.table);
        let (expected, found) = words.halves(&failure, &mut judge);
        let reason = failure.reason.map(|(clause, passed, json_type)| {
            let word = if passed { "when" } else { "unless" };
            format!(" {word} the {} {}", json_type.noun(), words.test(clause))
        });
        Some(Breach::new(expected + &reason.unwrap_or_default(), found).at(failure.pointer()))
    }
}

/// Each method gives what follows "it", such as `is a string`.
struct Words<'a> {
    table: Table<'a>,
    room: Cell<usize>,
}

impl<'a> Words<'a> {
    fn new(table: Table<'a>) -> Self {
        Self { table, room: Cell::new(MOST_ROWS) }
    }

    /// What was expected, and what was found.
    fn halves<'t>(&self, failure: &Failure<'t>, judge: &mut Judge<'t>) -> (String, String) {
        let matches = judge.matches(failure.clause, failure.node);
        let (found, expected) = (failure.node.found(), || noun(&self.clause(failure.clause, &[])));
        let name = match failure.path.first() {
            Some(Segment::Member(name)) => Quoted(name),
            _ => Quoted(""),
        };
        match (failure.clause, &failure.node.content) {
            (Clause::Required(names), Content::Object(members)) => {
                let absent = names.iter().filter(|name| members.iter().all(|it| it.name != **name));
                (format!("the member {}", quoted(absent.take(1))), "no such member".into())
            }
            (&Clause::Names(row), _) => {
                (format!("a name that {}", self.row(row)), format!("the name {name}"))
            }
            (Clause::Members { named, matched, .. }, _) => {
                let names = named.iter().map(|it| Quoted(it.0).to_string());
                let names = listed(names.chain(matched.iter().map(|it| it.0.to_string())), "or");
                let expected = if names.is_empty() { "no name" } else { "a name that is " };
                (format!("{expected}{names}"), format!("the name {name}"))
            }
            (Clause::ItemCount(_), Content::Array(items)) => {
                (expected(), counted(items.len(), "item"))
            }
            (Clause::MemberCount(_), Content::Object(all)) => {
                (expected(), counted(all.len(), "member"))
            }
            (Clause::Contains(..), _) => (expected(), counted(matches, "such item")),
            (Clause::OneOf(rows), _) if matches > 1 => {
                let fitting = Vec::from_iter(
                    rows.iter().copied().filter(|it| judge.holds(*it, failure.node)),
                );
                (
                    format!("only one of these: {}", self.options(&fitting)),
                    format!("{found}, which is each of them"),
                )
            }
            _ => (expected(), found.to_string()),
        }
    }

    fn row(&self, row: usize) -> String {
        let Some(room) = self.room.get().checked_sub(1) else {
            return "fits the rest of its schema".into();
        };
        self.room.set(room);
        let clauses = self.table[row];
        let phrases = clauses.iter().map(|clause| self.clause(clause, clauses));
        match &Vec::from_iter(phrases.filter(|it| !it.is_empty()))[..] {
            [] => "is anything".into(),
            [first, rest @ ..]
                if !rest.is_empty()
                    && matches!(clauses[0], Clause::Type([_]))
                    && first.starts_with("is ") =>
            {
                format!("{first} that {}", listed(rest, "and"))
            }
            all => listed(all, "and"),
        }
    }

    /// Empty if the clauses `beside` it say as much.
    fn clause(&self, clause: &Clause, beside: &[Clause]) -> String {
        let is_beside = |test: &dyn Fn(&Clause) -> bool| beside.iter().any(test);
        match *clause {
            Clause::Type([]) => "is nothing here".into(),
            Clause::Type([only]) if is_beside(&|it| names_type(it, *only)) => String::new(),
            Clause::Type(types) => format!("is {}", listed(types.iter().map(|it| it.one()), "or")),
            Clause::Whole => "is a whole number".into(),
            Clause::Choice(values) => format!("is {}", Shape::Choice(values)),
            Clause::Text(text) => format!("is {text}"),
            Clause::Range(range) => format!("is {}", Shape::Number(range)),
            Clause::MultipleOf(step) => format!("is a multiple of {step}"),
            Clause::ItemCount(count) => format!("has {}", count.of("item")),
            Clause::MemberCount(count) => format!("has {}", count.of("member")),
            Clause::Unique => "has unique items".into(),
            Clause::Items(first, rest) => self.items(first, rest),
            Clause::Contains(row, count) => {
                format!("has {} of this kind: {}", count.of("item"), self.one(row))
            }
            Clause::Required(names) => {
                let bare = names.iter().filter(|name| !is_beside(&|it| limits_member(it, name)));
                let bare = quoted(bare);
                if bare.is_empty() { bare } else { format!("has {bare}") }
            }
            Clause::Members { named, matched, others } => {
                self.members(named, matched, others, beside)
            }
            Clause::Names(row) => format!("has no name but one that {}", self.row(row)),
            Clause::Dependent(_, row) => {
                format!("{} when it {}", self.row(row), self.test(clause))
            }
            Clause::Also(row) => self.row(row),
            Clause::AnyOf(rows) => {
                format!("fits one or more of these: {}", self.options(rows))
            }
            Clause::OneOf(rows) => {
                format!("fits exactly one of these: {}", self.options(rows))
            }
            Clause::Not(row) => match self.table[row] {
                [Clause::Required([name])] => format!("has no {}", Quoted(name)),
                _ => format!("is anything but {}", self.one(row)),
            },
            Clause::If(_, then, otherwise) => {
                let arms = [(then, "when"), (otherwise, "unless")].into_iter();
                let arms = arms.filter(|(row, _)| *row != ANYTHING);
                let arm = |(it, word)| format!("{} {word} it {}", self.row(it), self.test(clause));
                listed(arms.map(arm), "and")
            }
        }
    }

    fn test(&self, conditional: &Clause) -> String {
        match *conditional {
            Clause::Dependent(name, _) => format!("has {}", Quoted(name)),
            Clause::If(test, ..) => self.row(test),
            _ => String::new(),
        }
    }

    fn items(&self, first: &[usize], rest: usize) -> String {
        let first = first.iter().enumerate().filter(|(_, row)| **row != ANYTHING);
        let first = Vec::from_iter(first.map(|(at, it)| format!("{} as item {at}", self.one(*it))));
        let which = if first.is_empty() { "each" } else { "each later" };
        let rest = (rest != ANYTHING).then(|| format!("{} as {which} item", self.one(rest)));
        format!("has {}", listed(first.into_iter().chain(rest), "and"))
    }

    fn members(
        &self,
        named: &[(&str, usize)],
        matched: &[(TextShape, usize)],
        others: usize,
        beside: &[Clause],
    ) -> String {
        let requires = |name| {
            beside.iter().any(|it| matches!(it, Clause::Required(all) if all.contains(&name)))
        };
        let named = named.iter().filter(|it| it.1 != ANYTHING).map(|&(name, row)| match row {
            NOTHING => format!("no {}", Quoted(name)),
            _ if requires(name) => format!("{} as its {}", self.one(row), Quoted(name)),
            _ => format!("{} as any {}", self.one(row), Quoted(name)),
        });
        let matched = (matched.iter())
            .map(|(name, row)| format!("{} under any name that is {name}", self.one(*row)));
        let others = (others != ANYTHING).then(|| match others {
            NOTHING => "no undeclared members besides".into(),
            _ => format!("{} under any other name", self.one(others)),
        });
        let all = listed(named.chain(matched).chain(others), "and");
        if all.is_empty() { all } else { format!("has {all}") }
    }

    fn options(&self, rows: &[usize]) -> String {
        let some = rows.iter().take(MOST_ROWS).map(|row| self.one(*row));
        let more = (rows.len() > MOST_ROWS).then(|| "and more".into());
        format!("({})", Vec::from_iter(some.chain(more)).join("; "))
    }

    fn one(&self, row: usize) -> String {
        noun(&self.row(row))
    }
}

/// From `is a string` to `a string`, and from `has "a"` to `a value that has "a"`.
fn noun(phrase: &str) -> String {
    phrase.strip_prefix("is ").map_or_else(|| format!("a value that {phrase}"), str::to_owned)
}

fn quoted<'a>(names: impl Iterator<Item = &'a &'static str>) -> String {
    listed(names.map(|name| Quoted(name)), "and")
}

fn names_type(clause: &Clause, json_type: JsonType) -> bool {
    match clause {
        Clause::Whole => json_type == JsonType::Number,
        _ => Shape::of_clause(clause).is_some_and(|it| it.branch(json_type).is_some()),
    }
}

fn limits_member(clause: &Clause, name: &str) -> bool {
    let Clause::Members { named, .. } = clause else { return false };
    named.iter().any(|it| it.0 == name && it.1 != ANYTHING)
}
