//! A document as it was written, from JSON or from YAML: in order, with any repeated members, and
//! with the place of each value.

use super::Spot;
use crate::Error;
use crate::model::{Found, Num, Step, Trail};
use serde::de::value::{Error as ValueError, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;
use std::borrow::Cow;
use std::ops::Range;

pub struct Node<'a> {
    /// For an array or an object, only where it starts.
    pub span: Span,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Null,
    Bool(bool),
    /// `None` if it is not finite.
    Number(Option<Num>),
    Text(Cow<'a, str>),
    Array(Box<[Node<'a>]>),
    Object(Box<[Entry<'a>]>),
}

pub struct Entry<'a> {
    pub name: Cow<'a, str>,
    pub name_span: Span,
    pub value: Node<'a>,
}

/// Byte offsets. Input is limited to 16 MiB, and small nodes keep the tree within bounds too.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl<'a> Node<'a> {
    /// The tree of a value, which has no positions.
    pub fn from_value(value: &'a Value, trail: &Trail<'_>) -> Result<Self, Error> {
        let kind = match value {
            Value::Array(items) => {
                trail.check_depth()?;
                let item = |(index, item)| Self::from_value(item, &trail.item(index));
                Kind::Array(items.iter().enumerate().map(item).collect::<Result<_, _>>()?)
            }
            Value::Object(members) => {
                trail.check_depth()?;
                let entry = |(name, value): (&'a String, _)| {
                    Ok(Entry {
                        name: name.into(),
                        name_span: Span::default(),
                        value: Self::from_value(value, &trail.member(name))?,
                    })
                };
                Kind::Object(members.iter().map(entry).collect::<Result<_, Error>>()?)
            }
            Value::Null => Kind::Null,
            Value::Bool(value) => Kind::Bool(*value),
            Value::Number(number) => Kind::Number(Num::from_json(number)),
            Value::String(text) => Kind::Text(text.into()),
        };
        let span = Span::default();
        Ok(Self { span, kind })
    }

    pub fn found(&self) -> Found<'_> {
        match &self.kind {
            Kind::Null => Found::Null,
            Kind::Bool(value) => Found::Bool(*value),
            Kind::Number(number) => Found::number(*number),
            Kind::Text(text) => Found::Text(text),
            Kind::Array(_) => Found::Array,
            Kind::Object(_) => Found::Object,
        }
    }

    pub fn child(&self, step: Step<'_>) -> Option<&Self> {
        match (&self.kind, step) {
            (Kind::Array(items), Step::Item(index)) => items.get(index),
            (Kind::Object(entries), Step::Member(name)) => {
                (entries.iter().find(|entry| entry.name == name)).map(|entry| &entry.value)
            }
            _ => None,
        }
    }

    pub fn spot(&self) -> Spot {
        Spot { value: self.span, name: None }
    }
}

impl Entry<'_> {
    pub fn spot(&self) -> Spot {
        Spot { value: self.value.span, name: Some(self.name_span) }
    }
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self { start: narrow(range.start), end: narrow(range.end) }
    }
}

/// Lets the fast path read a tree, which is how rules and step files get their typed values.
impl<'de> Deserializer<'de> for &'de Node<'_> {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match &self.kind {
            Kind::Null => visitor.visit_unit(),
            Kind::Bool(value) => visitor.visit_bool(*value),
            Kind::Number(Some(Num::Unsigned(value))) => visitor.visit_u64(*value),
            Kind::Number(Some(Num::Signed(value))) => visitor.visit_i64(*value),
            Kind::Number(number) => visitor.visit_f64(number.map_or(f64::NAN, Num::as_f64)),
            Kind::Text(text) => visitor.visit_borrowed_str(text),
            Kind::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            Kind::Object(entries) => {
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
