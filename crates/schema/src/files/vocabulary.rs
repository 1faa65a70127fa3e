//! What the standard says of each keyword and each format.

use super::draft::Draft::{self, *};
use agent_contracts_core::graph::Types;
use agent_contracts_core::json::JsonType;
use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Limits the values of one JSON type, or of all.
    Constraint(Option<JsonType>),
    /// Brings in other schemas for the same value.
    Applicator,
    Annotation,
}

/// What a keyword's own value must be.
#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Anything,
    Boolean,
    Count,
    Number,
    Positive,
    String,
    Strings,
    Types,
    Values,
    Schema,
    SchemaList,
    SchemaMap,
    /// An object of schemas, or of arrays of strings.
    Dependents,
}

const ANY: Role = Role::Constraint(None);
const NUMBER: Role = Role::Constraint(Some(JsonType::Number));
const STRING: Role = Role::Constraint(Some(JsonType::Text));
const ARRAY: Role = Role::Constraint(Some(JsonType::Array));
const OBJECT: Role = Role::Constraint(Some(JsonType::Object));

/// Keywords by their names in 2020-12, with the first draft that has them.
const KEYWORDS: &[(&str, Role, Operand, Draft)] = &[
    ("type", ANY, Operand::Types, Four),
    ("enum", ANY, Operand::Values, Four),
    ("const", ANY, Operand::Anything, Six),
    ("not", ANY, Operand::Schema, Four),
    ("minimum maximum exclusiveMinimum exclusiveMaximum", NUMBER, Operand::Number, Four),
    ("multipleOf", NUMBER, Operand::Positive, Four),
    ("minLength maxLength", STRING, Operand::Count, Four),
    ("pattern format", STRING, Operand::String, Four),
    ("items", ARRAY, Operand::Schema, Four),
    ("prefixItems", ARRAY, Operand::SchemaList, Of2020),
    ("minItems maxItems", ARRAY, Operand::Count, Four),
    ("uniqueItems", ARRAY, Operand::Boolean, Four),
    ("contains", ARRAY, Operand::Schema, Six),
    ("minContains maxContains", ARRAY, Operand::Count, Of2019),
    ("properties patternProperties", OBJECT, Operand::SchemaMap, Four),
    ("additionalProperties", OBJECT, Operand::Schema, Four),
    ("required", OBJECT, Operand::Strings, Four),
    ("minProperties maxProperties", OBJECT, Operand::Count, Four),
    ("propertyNames", OBJECT, Operand::Schema, Six),
    ("dependencies", OBJECT, Operand::Dependents, Four),
    ("dependentRequired dependentSchemas", OBJECT, Operand::Dependents, Of2019),
    ("$ref", Role::Applicator, Operand::String, Four),
    ("allOf anyOf oneOf", Role::Applicator, Operand::SchemaList, Four),
    ("if then else", Role::Applicator, Operand::Schema, Seven),
    ("$schema $id $comment title description", Role::Annotation, Operand::String, Four),
    ("$anchor $dynamicAnchor", Role::Annotation, Operand::String, Of2019),
    ("$defs definitions", Role::Annotation, Operand::SchemaMap, Four),
    ("contentEncoding contentMediaType", Role::Annotation, Operand::String, Four),
    (
        "default contentSchema $recursiveAnchor $vocabulary",
        Role::Annotation,
        Operand::Anything,
        Four,
    ),
    ("examples", Role::Annotation, Operand::Values, Four),
    ("deprecated readOnly writeOnly", Role::Annotation, Operand::Boolean, Four),
    ("unevaluatedItems", ARRAY, Operand::Schema, Of2019),
    ("unevaluatedProperties", OBJECT, Operand::Schema, Of2019),
    ("$recursiveRef", Role::Applicator, Operand::String, Of2019),
    ("$dynamicRef", Role::Applicator, Operand::String, Of2020),
];

/// Each format, by the first draft in which validators check it.
const FORMATS: &[(&str, Draft)] = &[
    ("date date-time time email idn-email hostname ipv4 ipv6 uri regex", Four),
    ("json-pointer uri-reference uri-template", Six),
    ("idn-hostname iri iri-reference relative-json-pointer", Seven),
    ("duration uuid", Of2019),
];

/// Words from outside the standard that any schema may use.
pub const COMMON_KEYWORDS: [&str; 2] = ["discriminator", "x-enum-varnames"];
pub const COMMON_FORMATS: [&str; 2] = ["double", "float"];

/// What OpenAPI adds besides. `nullable` is rewritten as it is loaded, and the rest constrain nothing.
pub const OPENAPI_KEYWORDS: [&str; 4] = ["example", "externalDocs", "nullable", "xml"];
pub const OPENAPI_FORMATS: [&str; 3] = ["binary", "byte", "password"];

/// The keywords whose value leads to another schema.
pub const REFERENCES: [&str; 3] = ["$ref", "$dynamicRef", "$recursiveRef"];

#[derive(Clone, Copy)]
pub struct Keyword {
    pub name: &'static str,
    pub role: Role,
    pub operand: Operand,
    pub since: Draft,
}

pub fn keyword(name: &str) -> Option<Keyword> {
    static ALL: LazyLock<HashMap<&str, Keyword>> = LazyLock::new(|| {
        let row = |&(names, role, operand, since): &(&'static str, _, _, _)| {
            names.split(' ').map(move |name| (name, Keyword { name, role, operand, since }))
        };
        KEYWORDS.iter().flat_map(row).collect()
    });
    ALL.get(name).copied()
}

pub fn keywords() -> impl Iterator<Item = &'static str> {
    KEYWORDS.iter().flat_map(|row| row.0.split(' '))
}

pub fn formats() -> impl Iterator<Item = (&'static str, Draft)> {
    FORMATS.iter().flat_map(|&(names, since)| names.split(' ').map(move |name| (name, since)))
}

impl Operand {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Anything => "a value",
            Self::Boolean => "true or false",
            Self::Count => "an integer of at least 0",
            Self::Number => "a number",
            Self::Positive => "a number above 0",
            Self::String => "a string",
            Self::Strings => "an array of strings",
            Self::Types => "the name of a JSON type, or an array of them",
            Self::Values | Self::SchemaList => "an array",
            Self::Schema => "a schema: an object, true or false",
            Self::SchemaMap => "an object",
            Self::Dependents => "an object of schemas, or of arrays of strings",
        }
    }
}

/// A value of the keyword `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum SimpleType {
    String,
    Integer,
    Number,
    Boolean,
    Array,
    Object,
    Null,
}

impl SimpleType {
    /// In the order in which a union's variants take them.
    pub const ALL: [Self; 7] = [
        Self::String,
        Self::Integer,
        Self::Number,
        Self::Boolean,
        Self::Array,
        Self::Object,
        Self::Null,
    ];

    /// What a schema calls it.
    pub fn keyword(self) -> &'static str {
        ["string", "integer", "number", "boolean", "array", "object", "null"][self as usize]
    }

    /// The values that it takes.
    pub fn types(self) -> Types {
        if self == Self::Integer { Types::INTEGER } else { self.json_type().into() }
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

/// For a `format` such as `int32`: whether it has a sign, and how many bits.
pub fn integer_size(format: &str) -> Option<(bool, u32)> {
    let (sign, bits) = format.split_once("int").filter(|(sign, _)| matches!(*sign, "" | "u"))?;
    let bits = if bits.is_empty() { 64 } else { bits.parse().ok()? };
    matches!(bits, 8 | 16 | 32 | 64).then_some((sign.is_empty(), bits))
}
