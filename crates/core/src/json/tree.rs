//! A document to take apart or to put together: in order, with any repeated members, and with the
//! place of each value.

use super::{Found, Num, Span, tokens};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Tree<'a> {
    /// For an array or an object, only where it starts.
    pub span: Span,
    pub content: Content<'a>,
}

#[derive(Clone)]
pub enum Content<'a> {
    Null,
    Bool(bool),
    /// `None` if it is not finite.
    Number(Option<Num>),
    Text(Cow<'a, str>),
    Array(Box<[Tree<'a>]>),
    Object(Box<[Entry<'a>]>),
}

#[derive(Clone)]
pub struct Entry<'a> {
    pub name: Cow<'a, str>,
    pub name_span: Span,
    pub value: Tree<'a>,
}

impl Tree<'_> {
    pub fn found(&self) -> Found<'_> {
        match &self.content {
            Content::Null => Found::Null,
            Content::Bool(value) => Found::Bool(*value),
            Content::Number(number) => Found::number(*number),
            Content::Text(text) => Found::Text(text),
            Content::Array(_) => Found::Array,
            Content::Object(_) => Found::Object,
        }
    }

    /// The value at a pointer. Of two members with one name, the first counts.
    pub fn find(&self, pointer: &str) -> Option<&Self> {
        tokens(pointer).try_fold(self, |node, token| match &node.content {
            Content::Array(items) => items.get(token.parse::<usize>().ok()?),
            Content::Object(entries) => Some(&entries.iter().find(|it| it.name == token)?.value),
            _ => None,
        })
    }
}

impl<'a> Entry<'a> {
    /// A member with no position.
    pub fn new(name: impl Into<Cow<'a, str>>, value: Tree<'a>) -> Self {
        Self { name: name.into(), name_span: Span::default(), value }
    }
}

/// The scalar, or an empty array or object.
impl<'a> From<Found<'a>> for Content<'a> {
    #[inline]
    fn from(found: Found<'a>) -> Self {
        match found {
            Found::Null => Self::Null,
            Found::Bool(value) => Self::Bool(value),
            Found::Number(number) => Self::Number(Some(number)),
            Found::NotFinite => Self::Number(None),
            Found::Text(text) => Self::Text(text.into()),
            Found::Array => Self::Array(Box::default()),
            Found::Object => Self::Object(Box::default()),
        }
    }
}

/// A tree with no position.
impl<'a> From<Content<'a>> for Tree<'a> {
    fn from(content: Content<'a>) -> Self {
        Self { span: Span::default(), content }
    }
}

/// JSON Schema's equality: numbers by value, and members in any order. Positions do not count.
impl PartialEq for Tree<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (&self.content, &other.content) {
            (Content::Array(left), Content::Array(right)) => left == right,
            (Content::Object(left), Content::Object(right)) => sorted(left) == sorted(right),
            _ => self.found() == other.found(),
        }
    }
}

/// Members keep their order, which a `serde_json::Value`'s do only under a feature that every
/// crate in the build would get.
impl Serialize for Tree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.content {
            Content::Array(items) => serializer.collect_seq(items),
            Content::Object(entries) => {
                serializer.collect_map(entries.iter().map(|entry| (&entry.name, &entry.value)))
            }
            _ => self.found().serialize(serializer),
        }
    }
}

fn sorted<'a, 'b>(entries: &'a [Entry<'b>]) -> Vec<(&'a str, &'a Tree<'b>)> {
    let mut members = Vec::from_iter(entries.iter().map(|entry| (&*entry.name, &entry.value)));
    members.sort_unstable_by_key(|(name, _)| *name);
    members
}
