//! Restates a schema in the keywords of OpenAPI 3.0 or draft 7, which schemars' own transforms do in
//! part.

use schemars::transform::{AddNullable, ReplacePrefixItems, transform_subschemas};
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

type Keywords = Map<String, Value>;

/// What 3.0 has, or what schemars will turn into something that it has.
const KEPT: &str = "\
    $ref additionalProperties allOf anyOf default deprecated description enum example examples \
    exclusiveMaximum exclusiveMinimum format items maxItems maxLength maxProperties maximum \
    minItems minLength minProperties minimum multipleOf not nullable oneOf pattern properties \
    readOnly required title type uniqueItems writeOnly";

/// The constraints that it has no way to state, each with those whose meaning depends on it. Draft 7
/// has none for the first four.
const UNSTATED: [&[&str]; 7] = [
    &["unevaluatedProperties"],
    &["unevaluatedItems"],
    &["maxContains", "minContains", "contains"],
    &["minContains", "contains"],
    &["patternProperties", "additionalProperties"],
    &["prefixItems", "items"],
    &["propertyNames"],
];

pub fn adapt(generator: &SchemaGenerator, mut schema: Schema) -> Schema {
    // Its transforms tell the dialect. `meta_schema` does not, since kube's derive takes that away.
    let transforms = &generator.settings().transforms;
    if transforms.iter().any(|it| it.is::<AddNullable>()) {
        restate(&mut schema);
    } else if transforms.iter().any(|it| it.is::<ReplacePrefixItems>()) && !is_2019(generator) {
        restate_for_draft_7(&mut schema);
    }
    schema
}

fn is_2019(generator: &SchemaGenerator) -> bool {
    generator.settings().meta_schema.as_deref()
        == Some(schemars::consts::meta_schemas::DRAFT2019_09)
}

fn restate_for_draft_7(schema: &mut Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    describe_the_unstated(keywords, &UNSTATED[..4]);
    dependents(keywords);
    transform_subschemas(&mut restate_for_draft_7, schema);
}

fn restate(schema: &mut Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    describe_the_unstated(keywords, &UNSTATED);
    exclusive_bounds(keywords);
    if let Some(constant) = keywords.remove("const") {
        also(keywords, "enum", json!([constant]));
    }
    if let Some(item) = keywords.remove("contains") {
        also(keywords, "not", json!({ "type": "array", "items": { "not": item } }));
    }
    conditionals(keywords);
    dependents(keywords);
    types(keywords);
    if let Some(comment) = keywords.remove("$comment") {
        keywords.entry("description").or_insert(comment);
    }
    keywords.retain(|name, value| {
        let is_known = name.starts_with("x-") || KEPT.split(' ').any(|kept| kept == name);
        is_known && !(name == "required" && *value == json!([]))
    });
    transform_subschemas(&mut restate, schema);
}

fn describe_the_unstated(keywords: &mut Keywords, all: &[&[&str]]) {
    let mut unstated = Keywords::new();
    for names in all {
        if keywords.contains_key(names[0]) {
            unstated.extend(names.iter().filter_map(|name| keywords.remove_entry(*name)));
        }
    }
    if !unstated.is_empty() {
        let before = keywords.get("description").and_then(Value::as_str).unwrap_or_default();
        let text = format!("{before} It must also fit the JSON Schema {}.", Value::from(unstated));
        keywords.insert("description".to_owned(), text.trim().into());
    }
}

fn exclusive_bounds(keywords: &mut Keywords) {
    for (exclusive, bound) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
        if keywords.get(exclusive).is_some_and(Value::is_number)
            && let Some(limit) = keywords.insert(exclusive.to_owned(), true.into())
            && let Some(inclusive) = keywords.insert(bound.to_owned(), limit)
        {
            add(keywords, json!({ bound: inclusive }));
        }
    }
}

fn conditionals(keywords: &mut Keywords) {
    if let Some(test) = keywords.remove("if") {
        if let Some(then) = keywords.remove("then") {
            add(keywords, json!({ "anyOf": [{ "not": test }, then] }));
        }
        if let Some(otherwise) = keywords.remove("else") {
            add(keywords, json!({ "anyOf": [test, otherwise] }));
        }
    }
}

fn dependents(keywords: &mut Keywords) {
    for keyword in ["dependentRequired", "dependentSchemas"] {
        let Some(Value::Object(dependents)) = keywords.remove(keyword) else { continue };
        for (name, then) in dependents {
            let then = if then.is_array() { json!({ "required": then }) } else { then };
            let absent = json!({ "not": { "type": "object", "required": [name] } });
            add(keywords, json!({ "anyOf": [absent, then] }));
        }
    }
}

/// There is one `type`, apart from `null`, and an array needs `items`.
fn types(keywords: &mut Keywords) {
    let names = match keywords.get("type") {
        Some(Value::Array(names)) => names.clone(),
        name => Vec::from_iter(name.cloned()),
    };
    match &Vec::from_iter(names.iter().filter(|name| *name != "null"))[..] {
        [] => {}
        [only] => {
            if *only == "array" {
                keywords.entry("items").or_insert(json!({}));
            }
            if names.len() == 1 {
                keywords.insert("type".to_owned(), (*only).clone());
            }
        }
        _ => {
            keywords.remove("type");
            also(keywords, "anyOf", names.iter().map(|name| json!({ "type": name })).collect());
        }
    }
}

/// Adds a keyword, beside any that is there by the same name.
fn also(keywords: &mut Keywords, name: &str, value: Value) {
    if keywords.contains_key(name) {
        add(keywords, json!({ name: value }));
    } else {
        keywords.insert(name.to_owned(), value);
    }
}

fn add(keywords: &mut Keywords, schema: Value) {
    if let Value::Array(all) = keywords.entry("allOf").or_insert(json!([])) {
        all.push(schema);
    }
}
