//! `JsonSchema`, apart from its verdicts, which the laws compare with the source's.

use crate::support::{edited, sample};
use agent_contracts::{List, Unique, agentguides, aispel, gooshi, heartcortex, wtfp};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, schema_for};
use serde_json::{Value, json};
use testkit::laws::nodes;

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Namesakes {
    gooshi: gooshi::Proposal,
    heartcortex: heartcortex::Proposal,
    effects: (wtfp::Effect, aispel::Effect),
}

fn namesakes() -> Value {
    json!({
        "gooshi": sample("gooshi-nested"),
        "heartcortex": sample("heartcortex-staged"),
        "effects": [sample("wtfp-skill")["effects"][0], sample("aispel-response")["outcome"]["effects"][0]],
    })
}

#[test]
fn types_of_one_name_do_not_clash() {
    let inlining =
        SchemaSettings::default().with(|it| it.inline_subschemas = true).into_generator();
    for schema in [schema_for!(Namesakes), inlining.into_root_schema_for::<Namesakes>()] {
        let mut document = namesakes();
        assert!(jsonschema::is_valid(schema.as_value(), &document));
        document["effects"].as_array_mut().unwrap().reverse();
        assert!(!jsonschema::is_valid(schema.as_value(), &document));
        let mut document = namesakes();
        document["gooshi"] = edited("gooshi-nested", &[("/draft/usage", "")]);
        assert!(!jsonschema::is_valid(schema.as_value(), &document));
    }
}

#[test]
fn openapi_settings_move_every_definition() {
    let generator = SchemaSettings::openapi3().into_generator();
    let schema =
        generator.into_root_schema_for::<(Namesakes, agentguides::Frontmatter)>().to_value();
    let text = schema.to_string();
    assert!(!text.contains("$defs") && !text.contains("$id"));
    let targets =
        Vec::from_iter(text.split(r##""$ref":"#"##).skip(1).filter_map(|it| it.split('"').next()));
    assert!(targets.len() > 40);
    for target in targets {
        assert!(
            target.starts_with("/components/schemas/") && schema.pointer(target).is_some(),
            "{target}"
        );
    }
}

#[test]
fn a_root_is_an_object_schema_with_its_descriptions() {
    let schema = schema_for!(heartcortex::Proposal).to_value();
    assert_eq!(schema["type"], "object");
    assert_eq!(schema["properties"]["basis"]["description"], "Why, in plain language.");
    let beside_reference = &schema["properties"]["undoIf"]["properties"]["newAlert"];
    assert!(beside_reference["$ref"].is_string() && beside_reference["description"].is_string());
    assert_eq!(schema_for!(aispel::Response).to_value()["type"], "object");
}

#[test]
fn inner_types_and_value_types_have_schemas_of_their_own() {
    fn accepts<T: JsonSchema>(document: Value) -> bool {
        let options = jsonschema::options().should_validate_formats(true);
        options.build(schema_for!(T).as_value()).unwrap().is_valid(&document)
    }
    fn splits<T: JsonSchema>(valid: Value, invalid: Value) {
        assert!(accepts::<T>(valid) && !accepts::<T>(invalid));
    }
    let group = |inner| json!({ "type": "all", "conditions": [inner] });
    splits::<gooshi::Condition>(group(json!({ "type": "always" })), group(json!({})));
    splits::<agentguides::FailureClause>(
        json!({ "strategy": "ask" }),
        json!({ "strategy": "retry" }),
    );
    splits::<gooshi::Currency>(json!("USD"), json!("usd"));
    splits::<gooshi::Reason>(json!("a"), json!(""));
    splits::<gooshi::AmountMinor>(json!(1), json!(0));
    splits::<heartcortex::Confidence>(json!(1), json!(1.5));
    splits::<heartcortex::Timestamp>(json!("2026-01-31T09:30:00Z"), json!("2026-01-31"));
    splits::<heartcortex::Check>(json!({}), json!([]));
    splits::<List<bool, Unique<1>>>(json!([true, false]), json!([true, true]));
}

#[test]
fn each_constant_has_its_type_and_each_rule_its_words() {
    let schema = schema_for!((Namesakes, wtfp::Action, agentguides::Frontmatter, aispel::Request));
    let mut constants = nodes(schema.as_value());
    constants.retain(|(_, node)| node.get("const").or(node.get("enum")).is_some());
    assert!(constants.len() > 30);
    for (pointer, node) in constants {
        assert!(node["type"].is_string(), "{pointer}");
    }
    let schema = schema_for!(heartcortex::Proposal).to_value();
    assert!(
        schema["description"].as_str().unwrap().contains("the last one's `arguments` must equal")
    );
}
