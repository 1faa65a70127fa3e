//! A node in words: briefly, where a type would show the rest, or in full, for a rule.

use super::describe::some_of;
use super::{Quoted, listed};
use crate::graph::{Array, Count, Id, Kind, Node, Types, Union};
use crate::json::{Found, JsonType};
use std::cell::Cell;
use std::fmt;

/// A schema can hold itself, so only this many of its nodes are put into words.
const MOST_NODES: usize = 24;

impl fmt::Display for Node<'_> {
    /// Says enough for a reader to write a valid value without the schema at hand.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            Kind::Any if !self.rules.is_empty() => f.write_str(&self.in_full()),
            Kind::Union(union) if union.overlaps() && self.name.is_none() => {
                f.write_str(&self.in_full())
            }
            Kind::Union(union) if !union.overlaps() => {
                f.write_str(&self.alone())?;
                self.rules().try_for_each(|rule| write!(f, ", and also {}", rule.in_full()))
            }
            _ => f.write_str(&self.alone()),
        }
    }
}

impl Node<'_> {
    /// Such as `a multiple of 5`, or `a value that has "b" when it has "a"`.
    pub fn in_full(self) -> String {
        Words::new().one(self)
    }

    /// The same, as what follows "it": `is a multiple of 5`.
    pub fn predicate(self) -> String {
        Words::new().node(self)
    }

    /// Its kind in a few words, without its rules.
    fn alone(self) -> String {
        match self.kind() {
            Kind::Any if self.types == Types::BOOLEAN => "true or false".into(),
            Kind::Any => typed(self.types),
            Kind::Integer(range) => range.to_string(),
            Kind::Number(range) if self.types.covers(Types::FRACTION) => range.to_string(),
            Kind::Number(range) => format!("an integer{}", range.words()),
            Kind::Text(..) => self.text().map(|it| it.to_string()).unwrap_or_default(),
            Kind::Enum(constants) => some_of(constants.values(), "or"),
            Kind::Array(array) if array.len == Count::ANY => "an array".into(),
            Kind::Array(array) => format!("an array of {}", array.len.of("item")),
            Kind::Object(object) => object.to_string(),
            Kind::Tagged(union) => {
                format!("an object whose {} is {}", Quoted(&union.tag), self.at(union.words))
            }
            Kind::Union(union) if union.branches.is_empty() => "nothing here".into(),
            Kind::Union(_) => {
                let mut branches = Vec::from_iter(self.branches().map(|it| it.to_string()));
                branches.dedup();
                branches.join(", or ")
            }
            _ => self.in_full(),
        }
    }
}

/// Such as `(a string; a number)`.
pub fn options<'g>(nodes: impl ExactSizeIterator<Item = Node<'g>>) -> String {
    Words::new().options(nodes)
}

struct Words {
    room: Cell<usize>,
}

impl Words {
    fn new() -> Self {
        Self { room: Cell::new(MOST_NODES) }
    }

    fn node(&self, node: Node<'_>) -> String {
        let Some(room) = self.room.get().checked_sub(1) else {
            return "fits the rest of its schema".into();
        };
        self.room.set(room);
        let is_typed = node.types != Types::ALL && !names_type(node);
        let rules = node.rules().filter(|it| !matches!(it.kind(), Kind::AtMostOne(_)));
        let phrases = self.kind(node).into_iter().chain(rules.map(|rule| self.node(rule)));
        match (is_typed, listed(phrases.filter(|it| !it.is_empty()), "and")) {
            (false, all) if all.is_empty() => "is anything".into(),
            (false, all) => all,
            (true, all) if all.is_empty() => format!("is {}", typed(node.types)),
            (true, all) => format!("is {} that {all}", typed(node.types)),
        }
    }

    fn kind(&self, node: Node<'_>) -> Vec<String> {
        let one = |id: &Id| self.one(node.at(*id));
        let branches = |union: &Union| self.options(union.ids().map(|id| node.at(id)));
        vec![match node.kind() {
            Kind::Any => String::new(),
            _ if node.is_free() => String::new(),
            Kind::MultipleOf(step) => format!("is a multiple of {}", Found::Number(step.get())),
            Kind::Array(array) => return self.array(node, array),
            Kind::Contains(item, count) => {
                format!("has {} of this kind: {}", count.of("item"), one(item))
            }
            Kind::Object(_) => return self.object(node),
            Kind::PropertyNames(names) => {
                format!("has no name but one that {}", self.node(node.at(*names)))
            }
            Kind::Dependent(name, then) => {
                format!("{} when it has {}", self.node(node.at(*then)), Quoted(name))
            }
            Kind::Unevaluated(it) => {
                let noun = if it.of == Types::ARRAY { "item" } else { "member" };
                format!(
                    "has {} as any {noun} that the rest of its schema passes over",
                    one(&it.rest)
                )
            }
            Kind::Union(union) if union.overlaps() => {
                let is_one = node.rules().any(|it| matches!(it.kind(), Kind::AtMostOne(_)));
                let amount = if is_one { "exactly one" } else { "one or more" };
                format!("fits {amount} of these: {}", branches(union))
            }
            Kind::AtMostOne(union) => format!("fits exactly one of these: {}", branches(union)),
            Kind::Not(other) => match &self.node(node.at(*other)) {
                has if has.starts_with("has \"") && node.at(*other).object().members.len() == 1 => {
                    has.replacen("has", "has no", 1)
                }
                other => format!("is anything but {}", noun(other)),
            },
            &Kind::If(test, then, otherwise) => {
                let arms = [(then, "when"), (otherwise, "unless")].into_iter();
                let words = |id| self.node(node.at(id));
                let arm = |(it, word)| format!("{} {word} it {}", words(it), words(test));
                return arms.filter(|(id, _)| *id != Id::ANYTHING).map(arm).collect();
            }
            _ => format!("is {}", node.alone()),
        }]
    }

    fn array(&self, node: Node<'_>, array: &Array) -> Vec<String> {
        let one = |id| self.one(node.at(id));
        let first = array.prefix.iter().enumerate().filter(|(_, id)| **id != Id::ANYTHING);
        let first = Vec::from_iter(first.map(|(at, id)| format!("{} as item {at}", one(*id))));
        let which = if first.is_empty() { "each" } else { "each later" };
        let rest = (array.items != Id::ANYTHING && array.len.max > array.prefix.len())
            .then(|| format!("{} as {which} item", one(array.items)));
        let len = (array.len != Count::ANY).then(|| array.len.of("item"));
        let unique = array.unique.then(|| "unique items".to_owned());
        vec![has(len), has(unique), has(first.into_iter().chain(rest))]
    }

    fn object(&self, node: Node<'_>) -> Vec<String> {
        let (object, one) = (node.object(), |id| self.one(node.at(id)));
        let bare = object.required().filter(|it| it.node == Id::ANYTHING);
        let declared = object.members.iter().filter(|it| it.node != Id::ANYTHING).map(|it| {
            let (name, whose) = (Quoted(&it.name), if it.required { "its" } else { "any" });
            match it.node {
                Id::NOTHING if !it.required => format!("no {name}"),
                id => format!("{} as {whose} {name}", one(id)),
            }
        });
        let matched = (object.patterns.iter())
            .map(|&(name, id)| format!("{} under any name that is {}", one(id), one(name)));
        let others = match object.extra {
            Some(Id::ANYTHING) => None,
            Some(id) => Some(format!("{} under any other name", one(id))),
            None => Some("no undeclared members besides".into()),
        };
        vec![
            has((object.count != Count::ANY).then(|| object.count.of("member"))),
            has(bare.map(|it| Quoted(&it.name).to_string())),
            has(declared.chain(matched).chain(others)),
        ]
    }

    fn options<'g>(&self, nodes: impl ExactSizeIterator<Item = Node<'g>>) -> String {
        let more = (nodes.len() > MOST_NODES).then(|| "and more".into());
        let some = nodes.take(MOST_NODES).map(|node| self.one(node));
        format!("({})", Vec::from_iter(some.chain(more)).join("; "))
    }

    fn one(&self, node: Node<'_>) -> String {
        noun(&self.node(node))
    }
}

/// Whether the words for its kind say what its types do.
fn names_type(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Number(_) => Types::NUMBER.covers(node.types),
        Kind::Text(..) => node.types == Types::STRING,
        Kind::Union(union) => !union.overlaps(),
        Kind::Integer(_) | Kind::Enum(_) | Kind::Tagged(_) => true,
        _ => false,
    }
}

/// Such as `a string or an integer`.
fn typed(types: Types) -> String {
    let one = |it: JsonType| match it {
        JsonType::Number if !types.covers(Types::FRACTION) => "an integer",
        _ => it.one(),
    };
    match types {
        Types::ALL => "any value".into(),
        Types::NONE => "nothing here".into(),
        _ => listed(types.iter().map(one), "or"),
    }
}

/// Empty if there is nothing to have.
fn has(things: impl IntoIterator<Item = String>) -> String {
    let all = listed(things, "and");
    if all.is_empty() { all } else { format!("has {all}") }
}

/// From `is a string` to `a string`, and from `has "a"` to `a value that has "a"`.
fn noun(phrase: &str) -> String {
    phrase.strip_prefix("is ").map_or_else(|| format!("a value that {phrase}"), str::to_owned)
}
