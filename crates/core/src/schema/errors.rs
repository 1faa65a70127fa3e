//! `JsonSchema` for faults and lints, so that a service can declare its refusals.

use super::excerpt::link;
use crate::error::{Error, ErrorKind, Lint, Report};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use std::borrow::Cow;

macro_rules! named_schema {
    ($ty:ty, $name:literal, |$generator:pat_param| $schema:tt) => {
        impl JsonSchema for $ty {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn schema_id() -> Cow<'static, str> {
                concat!("agent_contracts_core::", $name).into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

named_schema!(Report, "ContractReport", |generator| {
    "description": "The faults of one document, in document order.",
    "type": "object",
    "required": ["faults", "omitted"],
    "properties": {
        "faults": { "type": "array", "items": link::<Error>(generator) },
        "omitted": { "description": "How many more there were.", "type": "integer", "minimum": 0 },
    },
});

named_schema!(Error, "ContractError", |generator| {
    "description": "One fault in a document.",
    "type": "object",
    "required": ["pointer", "kind", "expected", "found", "message"],
    "properties": {
        "pointer": text("The RFC 6901 pointer to the faulty value."),
        "kind": link::<ErrorKind>(generator),
        "line": { "type": ["integer", "null"], "minimum": 1 },
        "column": { "type": ["integer", "null"], "minimum": 1 },
        "expected": text("What should have been there."),
        "found": text("What was there."),
        "message": text("Both, and any hint."),
    },
});

named_schema!(ErrorKind, "ContractErrorKind", |_| {
    "description": "What kind of fault it is. A later release may add more.",
    "type": "string",
    "enum": ErrorKind::ALL,
});

named_schema!(Lint, "ContractLint", |_| {
    "description": "A warning about a valid document.",
    "type": "object",
    "required": ["code", "pointer", "message"],
    "properties": {
        "code": text("A name for its kind, which never changes."),
        "pointer": text("The RFC 6901 pointer to the value in question."),
        "message": text("What is amiss."),
    },
});

fn text(description: &str) -> Value {
    json!({ "description": description, "type": "string" })
}
