//! A document as it was written, from JSON or from YAML: in order, with any repeated members, and
//! with the place of each value.

use super::{Found, Num, Span, Spot, tokens};
use serde::de::value::{Error as ValueError, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::hash::{Hash, Hasher};

#[derive(Clone)]
pub struct Node<'a> {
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
    Array(Box<[Node<'a>]>),
    Object(Box<[Entry<'a>]>),
}

#[derive(Clone)]
pub struct Entry<'a> {
    pub name: Cow<'a, str>,
    pub name_span: Span,
    pub value: Node<'a>,
}

/// A typed value that can show itself as a tree. Unlike serializing, that judges no rule, so a rule
/// can use it.
pub trait Outline {
    /// `reach` is how many levels inside it are wanted.
    fn content(&self, reach: usize) -> Content<'static>;
}

impl Node<'_> {
    /// So many levels of a value, with `null` for all that is deeper.
    pub fn outline(value: &impl Outline, reach: usize) -> Self {
        reach.checked_sub(1).map_or(Content::Null, |inside| value.content(inside)).into()
    }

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

    pub fn spot(&self) -> Spot {
        Spot { value: self.span, name: None }
    }
}

impl<'a> Entry<'a> {
    /// A member with no position.
    pub fn new(name: impl Into<Cow<'a, str>>, value: Node<'a>) -> Self {
        Self { name: name.into(), name_span: Span::default(), value }
    }

    pub fn spot(&self) -> Spot {
        Spot { value: self.value.span, name: Some(self.name_span) }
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

/// A node with no position.
impl<'a> From<Content<'a>> for Node<'a> {
    fn from(content: Content<'a>) -> Self {
        Self { span: Span::default(), content }
    }
}

/// JSON Schema's equality: numbers by value, and members in any order. Positions do not count.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (&self.content, &other.content) {
            (Content::Array(left), Content::Array(right)) => left == right,
            (Content::Object(left), Content::Object(right)) => sorted(left) == sorted(right),
            _ => self.found() == other.found(),
        }
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(&self.content).hash(state);
        match &self.content {
            Content::Null => {}
            Content::Bool(value) => value.hash(state),
            Content::Number(number) => number.hash(state),
            Content::Text(text) => text.hash(state),
            Content::Array(items) => items.hash(state),
            Content::Object(entries) => sorted(entries).hash(state),
        }
    }
}

/// Members keep their order, which a `serde_json::Value`'s do only under a feature that every
/// crate in the build would get.
impl Serialize for Node<'_> {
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

/// Lets the fast path read a tree, which is how rules and step files get their typed values.
impl<'de> Deserializer<'de> for &'de Node<'_> {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match &self.content {
            Content::Null => visitor.visit_unit(),
            Content::Bool(value) => visitor.visit_bool(*value),
            Content::Number(Some(Num::Unsigned(value))) => visitor.visit_u64(*value),
            Content::Number(Some(Num::Signed(value))) => visitor.visit_i64(*value),
            Content::Number(number) => visitor.visit_f64(number.map_or(f64::NAN, Num::as_f64)),
            Content::Text(text) => visitor.visit_borrowed_str(text),
            Content::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            Content::Object(entries) => {
                let pairs = entries.iter().map(|entry| (&*entry.name, &entry.value));
                visitor.visit_map(MapDeserializer::new(pairs))
            }
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier
        ignored_any
    }
}

impl<'de> IntoDeserializer<'de> for &'de Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn sorted<'a, 'b>(entries: &'a [Entry<'b>]) -> Vec<(&'a str, &'a Node<'b>)> {
    let mut members = Vec::from_iter(entries.iter().map(|entry| (&*entry.name, &entry.value)));
    members.sort_unstable_by_key(|(name, _)| *name);
    members
}
