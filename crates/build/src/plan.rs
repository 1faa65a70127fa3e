//! The types to generate: what `lower` makes of the schemas, and what the emitters read.

use crate::error::{Address, Error};
use crate::table::{Row, Table};
use agent_contracts_core::__private::{
    Count, Found, IntegerRange, JsonType, Num, NumberRange, Shape, TextShape,
};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::Unbounded;

#[derive(Default)]
pub struct Plan {
    pub module: String,
    /// Parents come before the types of their members.
    pub definitions: Vec<Definition>,
    /// The types that are whole documents, and whether each has hand-written lints.
    pub roots: BTreeMap<Id, bool>,
    /// Whether the file is only definitions, among which a member's own name says too little.
    pub is_library: bool,
    /// The types that several places have in common, though the schema writes each out.
    pub shared: BTreeSet<Id>,
    pub table: Table,
    pub warnings: BTreeSet<Error>,
}

/// An index into [`Plan::definitions`].
pub type Id = usize;

/// A type that has a name.
pub struct Definition {
    /// Empty until `names` has run.
    pub name: String,
    pub wish: Wish,
    /// Our own sentence, from `format.json`.
    pub summary: Option<String>,
    pub description: Option<Description>,
    pub origin: Origin,
    pub body: Body,
}

/// What a schema says of a value, in prose.
#[derive(Clone, PartialEq)]
pub struct Description {
    pub text: String,
    /// Whether it is a `$comment`, which is for programmers alone.
    pub is_comment: bool,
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

/// What a type's values satisfy: all of `schemas` and, where they are given, one of `simple_types`
/// and all of one list in `any_of`.
#[derive(Clone, Default, PartialEq)]
pub struct Origin {
    pub schemas: Vec<Address>,
    pub simple_types: Option<Vec<SimpleType>>,
    pub any_of: Vec<Vec<Address>>,
}

#[derive(PartialEq)]
pub enum Body {
    Alias(Type),
    /// A struct around a root that would be an alias, since only a type of its own can be a
    /// `Contract`.
    Wrapper(Type),
    Choice(Vec<Variant<Literal>>),
    Struct(Object),
    /// The name of the tag, and the variants.
    Tagged(String, Vec<Variant<Object>>),
    /// A union that is chosen by JSON type.
    Either(Vec<Variant<(SimpleType, Type)>>),
    /// A union whose variants overlap, and its generated rules.
    Union(Vec<Variant<Type>>, Vec<Row>),
    /// A struct around a string, a number or a list that has generated rules, or holds itself.
    Refined(Type, Vec<Row>),
}

#[derive(PartialEq)]
pub struct Variant<T> {
    pub name: String,
    pub description: Option<Description>,
    pub content: T,
}

/// A struct, or one variant of a tagged enum.
#[derive(Default, PartialEq)]
pub struct Object {
    /// All but the tag, in the schema's order.
    pub members: Vec<Member>,
    pub tag: Option<Tag>,
    /// The field that holds the undeclared members of an open object, and its type.
    pub extra: Option<(String, Type)>,
    pub count: Count,
    /// The name of each hand-written rule, and its docs.
    pub rules: Vec<(String, String)>,
    pub demands: Vec<Row>,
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
    pub description: Option<Description>,
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Any,
    Never,
    Boolean,
    Integer(IntegerRange),
    Number(NumberRange),
    String(TextShape),
    List { item: Box<Type>, len: Count, unique: bool },
    Map(Box<Type>),
    Nullable(Box<Type>),
    Named(Id),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Literal {
    Null,
    Boolean(bool),
    Number(Num),
    String(String),
}

/// A value of the keyword `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SimpleType {
    String,
    Integer,
    Number,
    Boolean,
    Array,
    Object,
    Null,
}

impl Plan {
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

impl std::ops::Deref for Description {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Definition {
    pub fn at(&self) -> &Address {
        let mut all = self.origin.any_of.iter().flatten().chain(&self.origin.schemas);
        all.next().expect("only a schema gives a type a name")
    }
}

impl Body {
    /// Whether it is a struct with named fields or an enum, which typify declares.
    pub fn is_declared(&self) -> bool {
        !matches!(self, Self::Alias(_) | Self::Wrapper(_) | Self::Refined(..))
    }

    /// The variants of an enum that has one value in each.
    pub fn branches(&self) -> Vec<(&str, &Type)> {
        match self {
            Self::Either(variants) => {
                variants.iter().map(|it| (&*it.name, &it.content.1)).collect()
            }
            Self::Union(variants, _) => {
                variants.iter().map(|it| (&*it.name, &it.content)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Its generated rules, and those of each variant of a tagged enum.
    pub fn demands(&self) -> Vec<Row> {
        match self {
            Self::Union(_, demands) | Self::Refined(_, demands) => demands.clone(),
            _ => self.objects().iter().flat_map(|object| object.demands.clone()).collect(),
        }
    }

    /// The struct, or each variant of a tagged enum.
    pub fn objects(&self) -> Vec<&Object> {
        match self {
            Self::Struct(object) => vec![object],
            Self::Tagged(_, variants) => variants.iter().map(|it| &it.content).collect(),
            _ => Vec::new(),
        }
    }
}

impl Type {
    /// Whether it has limits that no const parameter can hold, so that a marker type must.
    pub fn needs_marker(&self) -> bool {
        match self {
            Self::Number(range) => *range != NumberRange(Unbounded, Unbounded),
            Self::String(text) => {
                text.pattern.is_some() || text.format.is_some() && text.len != Count::ANY
            }
            _ => false,
        }
    }

    /// The shape of a boolean, a number or a string, which checks it and puts it into words.
    pub fn scalar(&self) -> Option<Shape> {
        Some(match *self {
            Self::Boolean => Shape::Bool,
            Self::Integer(range) => Shape::Integer(range),
            Self::Number(range) => Shape::Number(range),
            Self::String(text) => Shape::Text(text),
            _ => return None,
        })
    }

    /// Whether this is a scalar type that has this value.
    pub fn admits(&self, literal: &Literal) -> bool {
        self.scalar().is_some_and(|shape| shape.check_scalar(literal.found()).is_ok())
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

    pub fn found(&self) -> Found<'_> {
        match self {
            Self::Null => Found::Null,
            Self::Boolean(value) => Found::Bool(*value),
            Self::Number(number) => Found::Number(*number),
            Self::String(text) => Found::Text(text),
        }
    }

    pub fn to_value(&self) -> Value {
        self.found().to_value()
    }
}

impl SimpleType {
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

    pub fn has(self, value: &Value) -> bool {
        match self {
            Self::String => value.is_string(),
            Self::Integer => value.as_f64().is_some_and(|number| number.fract() == 0.0),
            Self::Number => value.is_number(),
            Self::Boolean => value.is_boolean(),
            Self::Array => value.is_array(),
            Self::Object => value.is_object(),
            Self::Null => value.is_null(),
        }
    }

    /// The type that a reader sees, which cannot tell an integer by its first character.
    pub fn json_type(self) -> JsonType {
        match self {
            Self::String => JsonType::Text,
            Self::Integer | Self::Number => JsonType::Number,
            Self::Boolean => JsonType::Bool,
            Self::Array => JsonType::Array,
            Self::Object => JsonType::Object,
            Self::Null => JsonType::Null,
        }
    }
}
