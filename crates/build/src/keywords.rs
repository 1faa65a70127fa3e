//! Accounts for every keyword: each is enforced, or is an annotation, or stops the build.

use crate::config::Config;
use crate::error::Result;
use crate::part::Part;
use crate::plan::SimpleType;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Limits a value. `lower` turns it into a type.
    Constraint,
    /// Brings in other schemas. `conjunction` and `alternatives` expand it.
    Applicator,
    Annotation,
}

/// What a keyword's own value must be.
#[derive(Clone, Copy)]
enum Form {
    Anything,
    Boolean,
    Count,
    Number,
    String,
    Strings,
    Types,
    Values,
    Schema,
    SchemaList,
    SchemaMap,
}

/// Refuses a schema that has a keyword which nothing would enforce.
pub fn account(schema: &Part<'_>, config: &Config) -> Result<()> {
    if !Form::Schema.admits(schema.value) {
        return Err(schema.at.error(format!("expected {}", Form::Schema.describe())));
    }
    for keyword in schema.children() {
        let name = keyword.key();
        let declared = config.annotations.contains(&name)
            || (config.privacy.as_ref()).is_some_and(|privacy| privacy.keyword == name);
        let problem = match standard(&name) {
            Some((Some(_), form)) if form.admits(keyword.value) => continue,
            Some((Some(_), form)) => format!("expected {}", form.describe()),
            Some((None, _)) => format!(
                "`{name}` is not supported; a hand-written rule can enforce it, see docs/schemas.md"
            ),
            None if declared => continue,
            None => format!(
                "`{name}` is not a known keyword; if it constrains nothing, list it under \
                 `annotations` in format.json"
            ),
        };
        return Err(keyword.at.error(problem));
    }
    Ok(())
}

/// Whether the schema itself limits a value, apart from the schemas that it brings in.
pub fn constrains(schema: &Part<'_>) -> bool {
    with_role(schema, Role::Constraint).next().is_some()
}

/// Whether each keyword of the schema is one of `allowed`, or an annotation.
pub fn has_only(schema: &Part<'_>, allowed: &[&str]) -> bool {
    let mut keywords =
        with_role(schema, Role::Constraint).chain(with_role(schema, Role::Applicator));
    schema.value.is_object() && keywords.all(|keyword| allowed.contains(&keyword))
}

/// The schemas directly inside this one, under any standard keyword, supported or not.
pub fn subschemas<'a>(schema: &Part<'a>) -> Vec<Part<'a>> {
    let inner = |keyword: Part<'a>| match standard(&keyword.key()) {
        Some((_, Form::Schema)) => vec![keyword],
        Some((_, Form::SchemaList | Form::SchemaMap)) => keyword.children(),
        _ => Vec::new(),
    };
    schema.children().into_iter().flat_map(inner).collect()
}

/// A keyword of the standard. One with no role is not supported.
fn standard(keyword: &str) -> Option<(Option<Role>, Form)> {
    let [constraint, applicator, annotation] =
        [Role::Constraint, Role::Applicator, Role::Annotation].map(Some);
    Some(match keyword {
        "type" => (constraint, Form::Types),
        "const" => (constraint, Form::Anything),
        "enum" => (constraint, Form::Values),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => {
            (constraint, Form::Number)
        }
        "minLength" | "maxLength" | "minItems" | "maxItems" => (constraint, Form::Count),
        "minProperties" | "maxProperties" => (constraint, Form::Count),
        "pattern" | "format" => (constraint, Form::String),
        "items" | "additionalProperties" => (constraint, Form::Schema),
        "uniqueItems" => (constraint, Form::Boolean),
        "properties" => (constraint, Form::SchemaMap),
        "required" => (constraint, Form::Strings),

        "$ref" => (applicator, Form::String),
        "allOf" | "anyOf" | "oneOf" => (applicator, Form::SchemaList),
        "if" | "then" | "else" => (applicator, Form::Schema),

        "$schema" | "$id" | "$anchor" | "$comment" => (annotation, Form::String),
        "$defs" | "definitions" => (annotation, Form::SchemaMap),
        "title" | "description" | "contentEncoding" | "contentMediaType" => {
            (annotation, Form::String)
        }
        "default" | "examples" | "contentSchema" => (annotation, Form::Anything),
        "deprecated" | "readOnly" | "writeOnly" => (annotation, Form::Boolean),

        "not" | "contains" | "propertyNames" => (None, Form::Schema),
        "unevaluatedItems" | "unevaluatedProperties" => (None, Form::Schema),
        "prefixItems" => (None, Form::SchemaList),
        "patternProperties" | "dependentSchemas" => (None, Form::SchemaMap),
        "multipleOf" | "minContains" | "maxContains" | "dependentRequired" => {
            (None, Form::Anything)
        }
        "$dynamicRef" | "$dynamicAnchor" | "$vocabulary" => (None, Form::Anything),
        _ => return None,
    })
}

fn with_role<'a>(schema: &Part<'a>, role: Role) -> impl Iterator<Item = &'a str> {
    let keywords = schema.value.as_object().into_iter().flat_map(|object| object.keys());
    (keywords.map(String::as_str))
        .filter(move |it| standard(it).is_some_and(|it| it.0 == Some(role)))
}

impl Form {
    fn admits(self, value: &Value) -> bool {
        let all = |test: fn(&Value) -> bool| value.as_array().is_some_and(|it| it.iter().all(test));
        let is_type =
            |value: &Value| SimpleType::ALL.iter().any(|simple| *value == simple.keyword());
        match self {
            Self::Anything => true,
            Self::Boolean => value.is_boolean(),
            Self::Count => value.as_f64().is_some_and(|it| it >= 0.0 && it.fract() == 0.0),
            Self::Number => value.as_f64().is_some(),
            Self::String => value.is_string(),
            Self::Strings => all(Value::is_string),
            Self::Types => is_type(value) || all(is_type),
            Self::Values | Self::SchemaList => value.is_array(),
            Self::Schema => value.is_object() || value.is_boolean(),
            Self::SchemaMap => value.is_object(),
        }
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Anything => "a value",
            Self::Boolean => "true or false",
            Self::Count => "an integer of at least 0",
            Self::Number => "a number",
            Self::String => "a string",
            Self::Strings => "an array of strings",
            Self::Types => "the name of a JSON type, or an array of them",
            Self::Values | Self::SchemaList => "an array",
            Self::Schema => "a schema: an object, true or false",
            Self::SchemaMap => "an object",
        }
    }
}
