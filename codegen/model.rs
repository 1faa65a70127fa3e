//! The types to generate: what `lower` makes of the schemas, and what the emitters read.

use super::error::{Error, Location};
use super::num::Num;
use super::pattern::Automaton;
use serde_json::Value;
use std::collections::BTreeSet;
use std::ops::Bound;
use std::rc::Rc;

#[derive(Default)]
pub struct Model {
    pub format: String,
    /// Parents come before the types of their members.
    pub definitions: Vec<Definition>,
    pub warnings: BTreeSet<Error>,
}

/// An index into [`Model::definitions`].
pub type Id = usize;

/// A type that has a name.
pub struct Definition {
    /// Empty until `names` has run.
    pub name: String,
    pub wish: Wish,
    /// Our own sentence, from `format.json`.
    pub summary: Option<String>,
    pub description: Option<String>,
    pub source: Source,
    pub body: Body,
}

/// The name that a type would like, and what can qualify it if that is taken.
#[derive(Clone)]
pub struct Wish {
    pub name: String,
    pub claim: Claim,
    pub parent: Option<Id>,
    pub variant: Option<String>,
}

/// How strong a wish is, strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Configured,
    Defined,
    Inline,
}

/// What a type's values satisfy: all of `schemas`, and if it is given, one of `kinds`.
#[derive(Clone)]
pub struct Source {
    pub schemas: Vec<Location>,
    pub kinds: Option<Vec<Kind>>,
}

#[derive(PartialEq)]
pub enum Body {
    Alias(Type),
    Choice(Vec<Variant<Literal>>),
    Struct(Record),
    /// The name of the tag, and the variants.
    Tagged(String, Vec<Variant<Record>>),
    /// A union that is chosen by JSON type.
    Either(Vec<Variant<(Kind, Type)>>),
}

#[derive(PartialEq)]
pub struct Variant<T> {
    pub name: String,
    pub description: Option<String>,
    pub content: T,
}

#[derive(Default, PartialEq)]
pub struct Record {
    /// All but the tag, in the schema's order.
    pub members: Vec<Member>,
    pub tag: Option<Tag>,
    /// The field that holds the undeclared members of an open object, and its type.
    pub extra: Option<(String, Type)>,
    pub count: Count,
    /// The name of each hand-written rule, and its docs.
    pub rules: Vec<(String, String)>,
}

#[derive(PartialEq)]
pub struct Tag {
    pub name: String,
    pub word: String,
    /// How many members come before it.
    pub position: usize,
}

#[derive(PartialEq)]
pub struct Member {
    pub name: String,
    /// Empty until `names` has run.
    pub field: String,
    pub ty: Type,
    pub required: bool,
    pub private: bool,
    /// Only one that is valid, and is a scalar or an empty array.
    pub default: Option<Value>,
    pub description: Option<String>,
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Any,
    Boolean,
    /// Inclusive, and within the range of `u64` or of `i64`.
    Integer(i128, i128),
    Number(Bound<Num>, Bound<Num>),
    String(Count, Syntax),
    List {
        item: Box<Type>,
        len: Count,
        unique: bool,
    },
    Map(Box<Type>),
    Nullable(Box<Type>),
    Named(Id),
}

#[derive(Clone, Default, PartialEq)]
pub struct Syntax {
    pub pattern: Option<Rc<Automaton>>,
    /// The name of the crate's own type for it.
    pub format: Option<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Count {
    pub min: u32,
    pub max: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub enum Literal {
    Null,
    Boolean(bool),
    Number(Num),
    String(String),
}

/// A value of the keyword `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    String,
    Integer,
    Number,
    Boolean,
    Array,
    Object,
    Null,
}

impl Model {
    /// The type behind any aliases.
    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match self.body(ty) {
            Some(Body::Alias(ty)) => self.resolve(ty),
            _ => ty,
        }
    }

    pub fn body(&self, ty: &Type) -> Option<&Body> {
        match ty {
            Type::Named(id) => Some(&self.definitions[*id].body),
            _ => None,
        }
    }
}

impl Definition {
    pub fn at(&self) -> &Location {
        &self.source.schemas[0]
    }
}

impl Body {
    /// The struct, or each variant of a tagged enum.
    pub fn records(&self) -> Vec<&Record> {
        match self {
            Self::Struct(record) => vec![record],
            Self::Tagged(_, variants) => variants.iter().map(|it| &it.content).collect(),
            _ => Vec::new(),
        }
    }
}

impl Type {
    /// Whether it has limits that no const parameter can hold, so that a marker type must.
    pub fn needs_marker(&self) -> bool {
        match self {
            Self::Number(Bound::Unbounded, Bound::Unbounded) => false,
            Self::Number(..) => true,
            Self::String(len, syntax) => {
                syntax.pattern.is_some() || syntax.format.is_some() && *len != Count::default()
            }
            _ => false,
        }
    }
}

/// The largest integer that the type for integers from `min` can hold.
pub fn last_integer(min: i128) -> i128 {
    if min >= 0 { u64::MAX.into() } else { i64::MAX.into() }
}

impl Count {
    pub fn contains(self, count: usize) -> bool {
        count >= self.min as usize && self.max.is_none_or(|max| count <= max as usize)
    }
}

impl Literal {
    pub fn of(value: &Value) -> Option<Self> {
        Some(match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Boolean(*value),
            Value::Number(number) => Self::Number(Num::from_json(number)?),
            Value::String(text) => Self::String(text.clone()),
            Value::Array(_) | Value::Object(_) => return None,
        })
    }

    pub fn to_value(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Boolean(value) => (*value).into(),
            Self::Number(number) => (*number).into(),
            Self::String(text) => text.as_str().into(),
        }
    }
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::String,
        Self::Integer,
        Self::Number,
        Self::Boolean,
        Self::Array,
        Self::Object,
        Self::Null,
    ];

    pub fn keyword(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The kind that a reader sees, which cannot tell an integer by its first character.
    pub fn json_type(self) -> Self {
        if self == Self::Integer { Self::Number } else { self }
    }
}
