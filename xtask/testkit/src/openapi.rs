//! A type's schema for OpenAPI 3.0.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use std::process::Command;

/// A whole description of an API that has the type among its components.
pub fn document<T: JsonSchema>() -> Value {
    let mut generator = SchemaSettings::openapi3().into_generator();
    let mut root = generator.subschema_for::<T>();
    generator.transforms_mut().for_each(|transform| transform.transform(&mut root));
    let mut schemas = generator.take_definitions(true);
    schemas.insert("Whole".to_owned(), root.into());
    json!({
        "openapi": "3.0.3",
        "info": { "title": "", "version": "" },
        "paths": {},
        "components": { "schemas": schemas },
    })
}

/// Where nothing is `nullable`, 3.0's schemas mean what they do in draft 4.
pub fn validator<T: JsonSchema>() -> jsonschema::Validator {
    let mut schema = document::<T>();
    schema["$ref"] = "#/components/schemas/Whole".into();
    jsonschema::draft4::options().should_validate_formats(true).build(&schema).unwrap()
}

/// Runs openapi-spec-validator, in the Python that `PYTHON` names. It is slow to start, so it takes
/// many documents.
pub fn assert_valid(documents: &[Value]) {
    const SCRIPT: &str = "
import json, sys, openapi_spec_validator
for document in sys.argv[1:]:
    openapi_spec_validator.validate(json.loads(document))";
    assert!(!documents.is_empty());
    let mut python = Command::new(std::env::var_os("PYTHON").expect("PYTHON is not set"));
    // Python's own regular expressions have no Unicode properties.
    let documents = documents.iter().map(|it| it.to_string().replace(r"\\p{", "{"));
    let output = python.args(["-c", SCRIPT]).args(documents).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
