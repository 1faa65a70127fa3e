//! What the standard says of each keyword and each format.

use crate::draft::Draft::{self, *};
use crate::plan::SimpleType;
use agent_contracts_core::__private::JsonType;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Limits the values of one JSON type, or of all.
    Constraint(Option<JsonType>),
    /// Brings in other schemas for the same value.
    Applicator,
    Annotation,
    Unsupported,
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
    ("unevaluatedItems unevaluatedProperties", Role::Unsupported, Operand::Schema, Of2019),
    ("$recursiveRef $dynamicRef", Role::Unsupported, Operand::String, Of2019),
];

/// Each format, by the first draft in which validators check it.
const FORMATS: &[(&str, Draft)] = &[
    ("date date-time time email idn-email hostname ipv4 ipv6 uri regex", Four),
    ("json-pointer uri-reference uri-template", Six),
    ("idn-hostname iri iri-reference relative-json-pointer", Seven),
    ("duration uuid", Of2019),
];

pub fn keyword(name: &str) -> Option<(Role, Operand, Draft)> {
    let &(_, role, operand, since) =
        KEYWORDS.iter().find(|row| row.0.split(' ').any(|it| it == name))?;
    Some((role, operand, since))
}

pub fn keywords() -> impl Iterator<Item = &'static str> {
    KEYWORDS.iter().flat_map(|row| row.0.split(' '))
}

pub fn formats() -> impl Iterator<Item = (&'static str, Draft)> {
    FORMATS.iter().flat_map(|&(names, since)| names.split(' ').map(move |name| (name, since)))
}

impl Operand {
    pub fn admits(self, value: &Value) -> bool {
        let all = |test: fn(&Value) -> bool| value.as_array().is_some_and(|it| it.iter().all(test));
        let is_type =
            |value: &Value| SimpleType::ALL.iter().any(|simple| *value == simple.keyword());
        match self {
            Self::Anything => true,
            Self::Boolean => value.is_boolean(),
            Self::Count => value.as_f64().is_some_and(|it| it >= 0.0 && it.fract() == 0.0),
            Self::Number => value.as_f64().is_some(),
            Self::Positive => value.as_f64().is_some_and(|it| it > 0.0),
            Self::String => value.is_string(),
            Self::Strings => all(Value::is_string),
            Self::Types => is_type(value) || all(is_type),
            Self::Values | Self::SchemaList => value.is_array(),
            Self::Schema => value.is_object() || value.is_boolean(),
            Self::SchemaMap => value.is_object(),
            Self::Dependents => value.as_object().is_some_and(|all| {
                all.values().all(|it| Self::Schema.admits(it) || Self::Strings.admits(it))
            }),
        }
    }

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
