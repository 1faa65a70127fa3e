//! Holds a tree to the clauses of a demand.

use super::demand::{Clause, NOTHING, Table};
use crate::json::{Content, Entry, Found, JsonType, Node, Segment};
use std::collections::{HashMap, HashSet};

/// It is for one tree.
pub struct Judge<'a> {
    table: Table<'a>,
    /// Only a reference leads to an entry twice. Remembering those keeps nested unions polynomial.
    known: HashMap<(usize, *const Node<'a>), Option<Failure<'a>>>,
}

#[derive(Clone)]
pub struct Failure<'a> {
    pub clause: &'static Clause,
    pub node: &'a Node<'a>,
    /// From the node out to the value that was judged.
    pub path: Vec<Segment<'a>>,
    /// The innermost conditional that asked for the clause, whether its test held, and of what.
    pub reason: Option<(&'static Clause, bool, JsonType)>,
}

impl<'a> Judge<'a> {
    pub fn new(table: Table<'a>) -> Self {
        Self { table, known: HashMap::new() }
    }

    pub fn holds(&mut self, entry: usize, node: &'a Node<'a>) -> bool {
        self.failure(entry, node).is_none()
    }

    /// The first clause that does not hold, as deep inside the value as there is no choice about it.
    pub fn failure(&mut self, entry: usize, node: &'a Node<'a>) -> Option<Failure<'a>> {
        self.table[entry].iter().find_map(|clause| self.clause(clause, node))
    }

    pub fn clause(&mut self, clause: &'static Clause, node: &'a Node<'a>) -> Option<Failure<'a>> {
        let because = |passed, failure: Failure<'a>| Failure {
            reason: failure.reason.or(Some((clause, passed, node.found().json_type()))),
            ..failure
        };
        match (clause, &node.content) {
            (&Clause::Items(first, rest), Content::Array(items)) => {
                items.iter().enumerate().find_map(|(index, item)| {
                    let failure = self.failure(*first.get(index).unwrap_or(&rest), item)?;
                    Some(failure.inside(Segment::Item(index)))
                })
            }
            (Clause::Members { .. } | Clause::Names(_), Content::Object(entries)) => (entries
                .iter())
            .find_map(|it| Some(self.member(clause, it)?.inside(Segment::Member(&it.name)))),
            (&Clause::Dependent(name, entry), Content::Object(entries)) if has(entries, name) => {
                Some(because(true, self.failure(entry, node)?))
            }
            (&Clause::If(test, then, otherwise), _) => {
                let passed = self.holds(test, node);
                Some(because(passed, self.failure(if passed { then } else { otherwise }, node)?))
            }
            (&Clause::Also(entry), _) => {
                let key = (entry, std::ptr::from_ref(node));
                let failure = self.known.get(&key).cloned();
                let failure = failure.unwrap_or_else(|| self.failure(entry, node));
                self.known.entry(key).or_insert(failure).clone()
            }
            _ => (!self.passes(clause, node)).then(|| Failure::of(clause, node)),
        }
    }

    /// How many items fit `contains`, or how many branches of `oneOf` the value does.
    pub fn matches(&mut self, clause: &Clause, node: &'a Node<'a>) -> usize {
        match (clause, &node.content) {
            (&Clause::Contains(entry, _), Content::Array(items)) => {
                items.iter().filter(|item| self.holds(entry, item)).count()
            }
            (Clause::OneOf(entries), _) => {
                entries.iter().filter(|it| self.holds(**it, node)).count()
            }
            _ => 0,
        }
    }

    /// For the clauses that fail as a whole.
    fn passes(&mut self, clause: &Clause, node: &'a Node<'a>) -> bool {
        let found = node.found();
        match (clause, &node.content) {
            (Clause::Type(types), _) => types.contains(&found.json_type()),
            (Clause::Whole, Content::Number(Some(number))) => number.whole().is_some(),
            (Clause::MultipleOf(step), Content::Number(Some(number))) => {
                number.is_multiple_of(*step)
            }
            (Clause::Choice(values), _) => values.contains(&found),
            (Clause::Text(shape), Content::Text(text)) => shape.check(text).is_ok(),
            (Clause::Range(range), Content::Number(_)) => range.check(found).is_ok(),
            (Clause::ItemCount(count), Content::Array(items)) => count.contains(items.len()),
            (Clause::Unique, Content::Array(items)) => {
                HashSet::<_>::from_iter(items).len() == items.len()
            }
            (Clause::Contains(_, count), Content::Array(_)) => {
                count.contains(self.matches(clause, node))
            }
            (Clause::MemberCount(count), Content::Object(entries)) => count.contains(entries.len()),
            (Clause::Required(names), Content::Object(entries)) => {
                names.iter().all(|name| has(entries, name))
            }
            (Clause::AnyOf(entries), _) => entries.iter().any(|entry| self.holds(*entry, node)),
            (Clause::OneOf(_), _) => self.matches(clause, node) == 1,
            (&Clause::Not(entry), _) => !self.holds(entry, node),
            _ => true,
        }
    }

    fn member(&mut self, clause: &'static Clause, entry: &'a Entry<'a>) -> Option<Failure<'a>> {
        let unwanted = || Failure::of(clause, &entry.value);
        match *clause {
            Clause::Names(names) => {
                let name = Node::from(Content::from(Found::Text(&entry.name)));
                (!Judge::new(self.table).holds(names, &name)).then(unwanted)
            }
            Clause::Members { named, matched, others } => {
                let named = named.iter().filter(|it| it.0 == entry.name).map(|it| it.1);
                let matched = matched.iter().filter(|it| it.0.check(&entry.name).is_ok());
                let mut listed = named.chain(matched.map(|it| it.1)).peekable();
                match listed.peek() {
                    Some(_) => listed.find_map(|it| self.failure(it, &entry.value)),
                    None if others == NOTHING => Some(unwanted()),
                    None => self.failure(others, &entry.value),
                }
            }
            _ => None,
        }
    }
}

impl<'a> Failure<'a> {
    pub fn pointer(&self) -> String {
        self.path.iter().rev().map(Segment::to_string).collect()
    }

    fn of(clause: &'static Clause, node: &'a Node<'a>) -> Self {
        Self { clause, node, path: Vec::new(), reason: None }
    }

    fn inside(mut self, segment: Segment<'a>) -> Self {
        self.path.push(segment);
        self
    }
}

fn has(entries: &[Entry<'_>], name: &str) -> bool {
    entries.iter().any(|entry| entry.name == name)
}
