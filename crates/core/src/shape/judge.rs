//! Holds a tree to the clauses of a demand.

use super::demand::{Clause, NOTHING, Table};
use crate::json::{Content, Entry, Found, JsonType, Node, Segment};
use std::collections::{HashMap, HashSet};

/// It is for one tree.
pub struct Judge<'a> {
    table: Table<'a>,
    /// Only a reference leads to a row twice. Remembering those keeps nested unions polynomial.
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

    pub fn holds(&mut self, row: usize, node: &'a Node<'a>) -> bool {
        self.failure(row, node).is_none()
    }

    /// The first clause that does not hold, as deep inside the value as there is no choice about
    /// it.
    pub fn failure(&mut self, row: usize, node: &'a Node<'a>) -> Option<Failure<'a>> {
        self.table[row].iter().find_map(|clause| self.clause(clause, node))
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
            (Clause::Members { .. } | Clause::Names(_), Content::Object(members)) => (members
                .iter())
            .find_map(|it| Some(self.member(clause, it)?.inside(Segment::Member(&it.name)))),
            (&Clause::Dependent(name, row), Content::Object(members)) if has(members, name) => {
                Some(because(true, self.failure(row, node)?))
            }
            (&Clause::If(test, then, otherwise), _) => {
                let passed = self.holds(test, node);
                Some(because(passed, self.failure(if passed { then } else { otherwise }, node)?))
            }
            (&Clause::Also(row), _) => {
                let key = (row, std::ptr::from_ref(node));
                let failure = self.known.get(&key).cloned();
                let failure = failure.unwrap_or_else(|| self.failure(row, node));
                self.known.entry(key).or_insert(failure).clone()
            }
            _ => (!self.passes(clause, node)).then(|| Failure::of(clause, node)),
        }
    }

    /// How many items fit `contains`, or how many branches of `oneOf` the value does.
    pub fn matches(&mut self, clause: &Clause, node: &'a Node<'a>) -> usize {
        match (clause, &node.content) {
            (&Clause::Contains(row, _), Content::Array(items)) => {
                items.iter().filter(|item| self.holds(row, item)).count()
            }
            (Clause::OneOf(rows), _) => rows.iter().filter(|it| self.holds(**it, node)).count(),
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
            (Clause::MemberCount(count), Content::Object(members)) => count.contains(members.len()),
            (Clause::Required(names), Content::Object(members)) => {
                names.iter().all(|name| has(members, name))
            }
            (Clause::AnyOf(rows), _) => rows.iter().any(|row| self.holds(*row, node)),
            (Clause::OneOf(_), _) => self.matches(clause, node) == 1,
            (&Clause::Not(row), _) => !self.holds(row, node),
            _ => true,
        }
    }

    fn member(&mut self, clause: &'static Clause, member: &'a Entry<'a>) -> Option<Failure<'a>> {
        let unwanted = || Failure::of(clause, &member.value);
        match *clause {
            Clause::Names(names) => {
                let name = Node::from(Content::from(Found::Text(&member.name)));
                (!Judge::new(self.table).holds(names, &name)).then(unwanted)
            }
            Clause::Members { named, matched, others } => {
                let named = named.iter().filter(|it| it.0 == member.name).map(|it| it.1);
                let matched = matched.iter().filter(|it| it.0.check(&member.name).is_ok());
                let mut listed = named.chain(matched.map(|it| it.1)).peekable();
                match listed.peek() {
                    Some(_) => listed.find_map(|it| self.failure(it, &member.value)),
                    None if others == NOTHING => Some(unwanted()),
                    None => self.failure(others, &member.value),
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

fn has(members: &[Entry<'_>], name: &str) -> bool {
    members.iter().any(|member| member.name == name)
}
