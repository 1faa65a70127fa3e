//! What the generator refuses, and what it calls things. `trial` tests the code that it writes.

use crate::codegen::{self, Folder, Module};
use serde_json::{Value, json};

fn generate(schema: &Value, config: &Value) -> Result<Module, String> {
    let mut full = json!({ "schema": "s.json", "roots": { "Root": "#" } });
    full.as_object_mut().unwrap().extend(config.as_object().unwrap().clone());
    let files = [("format.json".into(), full.to_string()), ("s.json".into(), schema.to_string())];
    codegen::generate(&Folder { name: "f".into(), files: files.into() })
        .map_err(|it| it.to_string())
}

fn with_member(member: Value) -> Value {
    json!({ "type": "object", "properties": { "a": member } })
}

#[test]
fn what_nothing_enforces_stops_the_build_with_its_place() {
    let string = |pattern: &str| json!({ "type": "string", "pattern": pattern });
    let cases = [
        (json!({ "multipleOf": 2 }), "/multipleOf: `multipleOf` is not supported"),
        (json!({ "items": { "not": {} } }), "/items/not: `not` is not supported"),
        (json!({ "maxlength": 2 }), "/maxlength: `maxlength` is not a known keyword"),
        (json!({ "minLength": "2" }), "/minLength: expected an integer of at least 0"),
        (json!({ "items": [{}] }), "/items: expected a schema"),
        (json!({ "type": "string", "format": "email" }), "/format: this format is not supported"),
        (json!({ "type": "integer", "format": "int32" }), "/format: this format is not supported"),
        (
            json!({ "$ref": "https://example.com/a" }),
            "/$ref: \"https://example.com/a\" is not in this folder",
        ),
        (
            json!({ "$schema": "http://json-schema.org/draft-07/schema#" }),
            "/$schema: only JSON Schema 2020-12",
        ),
        (
            json!({ "oneOf": [{ "type": "integer" }, { "type": "number" }] }),
            "/oneOf: a union is supported only",
        ),
        (
            json!({ "anyOf": [{ "required": ["x"] }, { "required": ["y"] }], "type": "object" }),
            "/anyOf: a union is",
        ),
        (json!({ "if": { "minimum": 1 }, "then": false }), "/if: `if` is supported only"),
        (json!({ "const": [1] }), "/const: an array or an object is not supported"),
        (
            json!({ "type": "array", "minItems": 2, "maxItems": 1 }),
            "/maxItems: this is below `minItems`",
        ),
        (
            json!({ "type": "array", "items": { "$ref": "#/properties/a" } }),
            "/items: an array or a map that holds itself",
        ),
        (json!({ "$ref": "../other/s.json" }), "/$ref: \"../other/s.json\" is not in this folder"),
        (json!(false), ": no value is valid for \"a\""),
        (string("^(?!x)"), "/pattern: a lookahead is not supported"),
        (string("(?<=x)y"), "/pattern: a lookbehind is not supported"),
        (string(r"(a)\1"), "/pattern: a backreference is not supported"),
        (string("(a"), "/pattern: not a valid pattern"),
        (string("^a{5000}$"), "/pattern: this pattern is too large"),
    ];
    for (member, expected) in cases {
        let error = generate(&with_member(member), &json!({})).err().expect(expected);
        assert!(error.starts_with(&format!("schemas/f/s.json#/properties/a{expected}")), "{error}");
    }
}

#[test]
fn an_entry_that_no_longer_matches_stops_the_build() {
    let rule = |enforces| json!({ "R": { "object": "#", "enforces": enforces, "fingerprint": "", "doc": "" } });
    let cases = [
        (json!({ "roots": { "Root": "#/gone" } }), "format.json#/roots/Root: there is nothing at"),
        (
            json!({ "types": { "Gone": ["#/properties/gone"] } }),
            "format.json#/types/Gone: no type comes from",
        ),
        (json!({ "types": { "Root": ["#/properties/a"] } }), "which is another type's name"),
        (
            json!({ "variants": { "A::Gone": "X" } }),
            "format.json#/variants/A::Gone: there is no such variant",
        ),
        (json!({ "docs": { "Gone": "" } }), "format.json#/docs/Gone: there is no such type"),
        (
            json!({ "rules": rule("#/gone") }),
            "format.json#/rules/R: schemas/f/s.json#/gone is not inside",
        ),
        (json!({ "typos": {} }), "format.json: unknown field `typos`"),
    ];
    for (config, expected) in cases {
        let error =
            generate(&with_member(json!({ "enum": ["x"] })), &config).err().expect(expected);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_delegated_keyword_is_pinned_with_all_that_it_refers_to() {
    let schema = |name| json!({ "type": "object", "not": { "$ref": "#/$defs/d" }, "$defs": { "d": { "required": [name] } } });
    let config = |fingerprint: &str| json!({ "rules": { "R": { "object": "#", "enforces": "#/not", "fingerprint": fingerprint, "doc": "" } } });
    let error = generate(&schema("x"), &config("")).err().unwrap();
    let config = config(error.rsplit('"').nth(1).unwrap());
    assert!(generate(&schema("x"), &config).unwrap().code.contains("super::rules::R"));
    assert!(generate(&schema("y"), &config).err().unwrap().contains("#/not: this is not what"));
}

#[test]
fn a_rule_stays_with_its_own_object() {
    let with_rule = |object: &str, a: Value, base: Value| {
        let b = json!({ "$ref": "#/$defs/base" });
        let schema = json!({ "type": "object", "properties": { "a": a, "b": b }, "$defs": { "base": base } });
        let config = |fingerprint: &str| {
            let rule = json!({ "object": object, "enforces": format!("{object}/not"), "fingerprint": fingerprint, "doc": "" });
            json!({ "rules": { "R": rule } })
        };
        let error = generate(&schema, &config("")).err().unwrap();
        generate(&schema, &config(error.rsplit('"').nth(1).unwrap())).map(|module| module.code)
    };
    let base = json!({ "type": "object", "properties": { "x": {} } });
    let code =
        with_rule("#/properties/a", json!({ "$ref": "#/$defs/base", "not": {} }), base).unwrap();
    assert!(code.contains("pub a: Option<RootA>") && code.contains("pub b: Option<Base>"));

    let error = with_rule("#/properties/a", json!({ "not": {} }), json!({})).unwrap_err();
    assert!(error.contains("#/properties/a: a hand-written rule needs"), "{error}");
    let narrower = json!({ "$ref": "#/$defs/base", "required": ["x"] });
    let error =
        with_rule("#/$defs/base", narrower, json!({ "type": "object", "not": {} })).unwrap_err();
    assert!(error.contains("a rule is for one type, and 2 come from"), "{error}");
}

#[test]
fn unions_side_by_side_do_not_multiply_the_work() {
    let union = json!({ "oneOf": [{ "type": "string" }, { "type": "number" }] });
    let code =
        generate(&with_member(json!({ "allOf": vec![union; 40] })), &json!({})).unwrap().code;
    assert!(code.contains("Number(crate::Number)"));
}

#[test]
fn a_private_tag_stops_the_build() {
    let branch = |word| json!({ "required": ["k"], "properties": { "k": { "const": word, "x-p": "closed" } } });
    let mut schema = with_member(json!({ "type": "object", "oneOf": [branch("a"), branch("b")] }));
    schema["additionalProperties"] = false.into();
    let error =
        generate(&schema, &json!({ "privacy": { "keyword": "x-p", "shown": [] } })).err().unwrap();
    assert!(error.ends_with("/oneOf/0/properties/k: a private tag is not supported"), "{error}");
}

#[test]
fn what_changes_no_verdict_is_a_warning() {
    let schema =
        with_member(json!({ "type": "integer", "default": "x", "description": "MUST be odd." }));
    let warnings = generate(&schema, &json!({})).unwrap().warnings;
    let places = Vec::from_iter(warnings.iter().map(|it| it.split([':', '#']).nth(1).unwrap()));
    assert_eq!(places, ["/properties/a/default", "/properties/a/description"]);
}

#[test]
fn default_names_are_ones_that_a_person_would_choose() {
    let listed = |word| json!({ "type": "array", "items": { "type": "object", "properties": { "mode": { "enum": [word, "z"] } } } });
    let schema = json!({
        "type": "object",
        "properties": {
            "entries": listed("x"),
            "next_actions": listed("y"),
            "op": { "enum": [">=", "!=", "not-in", 2, "-1", "v1.0"] },
            "result": { "$ref": "#/$defs/result" },
        },
        "$defs": { "result": { "type": ["string", "integer"] } },
    });
    let code = generate(&schema, &json!({})).unwrap().code;
    let names = code.lines().filter_map(|line| line.strip_prefix("pub ")?.split(' ').nth(1));
    assert_eq!(
        Vec::from_iter(names),
        ["Root", "Entry", "EntryMode", "NextAction", "NextActionMode", "Op", "FResult"]
    );
    for variant in [
        "GreaterThanOrEqual,",
        "NotEqual,",
        "NotIn,",
        "V2,",
        "Minus1,",
        "V1Point0,",
        "String(String)",
        "Integer(i64)",
    ] {
        assert!(code.contains(variant), "{variant}");
    }
}

#[test]
fn what_no_mark_shows_is_private() {
    let marked = |mark| json!({ "type": "string", "x-p": mark });
    let schema = json!({
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "shown": { "x-p": "open", "type": "object", "properties": { "covered": {}, "inner": marked("closed") } },
            "items": { "x-p": "open", "type": "array", "items": marked("closed") },
            "unknown": marked("unheard-of"),
            "unmarked": {},
        },
    });
    let code = generate(&schema, &json!({ "privacy": { "keyword": "x-p", "shown": ["open"] } }))
        .unwrap()
        .code;
    let code = code.replace(char::is_whitespace, "");
    let names = ["shown", "covered", "inner", "items", "unknown", "unmarked"];
    assert_eq!(
        names.map(|name| code.contains(&format!("({name:?}).private()"))),
        [false, false, true, true, true, true]
    );
}

/// regress is an ECMA-262 engine that shares no code with ours.
#[test]
fn patterns_mean_what_they_do_in_ecma_262() {
    let patterns = [
        "",
        "a",
        "^a$",
        "^.+$",
        "a|^b$",
        r"^\d\D?$",
        r"^\w+\W$",
        r"\s",
        r"^\S*$",
        r"\ba\b",
        "^[^]$",
        "^[]?a",
        "^[a-]{2}$",
        r"^[\s\d]+$",
        r"^[^\W\d]$",
        "^[&&~[]+$",
        r"^\p{Lu}\P{L}",
        r"^\uD83E\uDD80|\u{e9}$",
        r"^(?<n>a|b)*?\.$",
        r"\cJ\x61",
        r"[\b\-]",
    ];
    let alphabet = [
        "", "a", "b", "Z", "1", "-", ".", "[", "&", " ", "\n", "\r", "\u{85}", "\u{a0}",
        "\u{2028}", "é", "٣", "🦀",
    ];
    for source in patterns {
        let (ours, theirs) = (
            codegen::compile_pattern(source).unwrap(),
            regress::Regex::with_flags(source, "u").unwrap(),
        );
        for (a, b, c) in alphabet
            .iter()
            .flat_map(|a| alphabet.iter().flat_map(move |b| alphabet.map(|c| (a, b, c))))
        {
            let text = format!("{a}{b}{c}");
            assert_eq!(ours.matches(&text), theirs.find(&text).is_some(), "{source} on {text:?}");
        }
    }
}
