//! What the generator refuses, and what it calls things. `trial` tests the code that it writes.

use agent_contracts_build::{Module, Schema, WarningKind};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

/// Renders a schema of a folder with these files, which errors then call `schemas`.
fn render(files: &[(&str, String)], schema: impl Fn(&Path) -> Schema) -> Result<Module, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let shown = |error| format!("{error:?}").replace(folder.path().to_str().unwrap(), "schemas");
    schema(folder.path()).render().map_err(shown)
}

fn generate(schema: &Value, config: &Value) -> Result<Module, String> {
    let mut full = json!({ "schema": "s.json", "roots": { "Root": "#" } });
    full.as_object_mut().unwrap().extend(config.as_object().unwrap().clone());
    let files = [("f/format.json", full.to_string()), ("f/s.json", schema.to_string())];
    render(&files, |folder| Schema::folder(folder.join("f")))
}

fn with_member(member: Value) -> Value {
    json!({ "type": "object", "properties": { "a": member } })
}

#[test]
fn what_nothing_enforces_stops_the_build_with_its_place() {
    let string = |pattern: &str| json!({ "type": "string", "pattern": pattern });
    let cases = [
        (json!({ "not": { "$dynamicRef": "#a" } }), "/not/$dynamicRef: \"#a\" leads to nothing"),
        (json!({ "not": { "$ref": "#/properties/a" } }), "/not: this leads back to itself"),
        (json!({ "minLength": "2" }), "/minLength: expected an integer of at least 0"),
        (json!({ "multipleOf": 0 }), "/multipleOf: expected a number above 0"),
        (
            json!({ "$ref": "https://example.com/a" }),
            "/$ref: \"https://example.com/a\" leads to nothing",
        ),
        (
            json!({ "$schema": "http://json-schema.org/draft-03/schema#" }),
            "/$schema: only drafts 4, 6",
        ),
        (json!({ "$ref": "../other/s.json" }), "/$ref: \"../other/s.json\" leads to nothing"),
        (
            json!({ "$ref": "#x", "$defs": { "a": { "$anchor": "x" }, "b": { "$anchor": "x" } } }),
            "/$ref: this leads to both",
        ),
        (string("(a"), "/pattern: not a valid pattern"),
    ];
    for (member, expected) in cases {
        let error = generate(&with_member(member), &json!({})).expect_err(expected);
        assert!(error.starts_with(&format!("schemas/f/s.json#/properties/a{expected}")), "{error}");
    }
}

#[test]
fn an_entry_that_cannot_be_followed_stops_the_build() {
    let rule = |enforces| json!({ "R": { "object": "#", "enforces": enforces, "fingerprint": "", "doc": "" } });
    let cases = [
        (json!({ "roots": { "Root": "#/gone" } }), "format.json#/roots/Root: there is nothing at"),
        (
            json!({ "types": { "Gone": ["#/properties/gone"] } }),
            "format.json#/types/Gone: no type comes from",
        ),
        (json!({ "types": { "Root": ["#/properties/a"] } }), "which is another type's name"),
        (
            json!({ "rules": rule("#/gone") }),
            "format.json#/rules/R: schemas/f/s.json#/gone is not inside",
        ),
        (json!({ "lints": ["A"] }), "format.json#/lints: `A` is no root"),
        (
            json!({ "rules": { "my_rule": { "object": "#", "doc": "" } } }),
            "format.json#/rules/my_rule: this cannot be called `my_rule`; write `MyRule`",
        ),
        (json!({ "typos": {} }), "format.json: unknown field `typos`"),
    ];
    for (config, expected) in cases {
        let error = generate(&with_member(json!({ "enum": ["x"] })), &config).expect_err(expected);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_name_that_no_type_has_is_a_warning() {
    for config in [json!({ "variants": { "A::Gone": "X" } }), json!({ "docs": { "Gone": "" } })] {
        let warnings = generate(&with_member(json!({ "enum": ["x"] })), &config).unwrap().warnings;
        assert_eq!(warnings[0].kind(), Some(WarningKind::UnusedSetting));
        assert!(warnings[0].to_string().contains("Gone: there is no such"), "{warnings:?}");
    }
}

#[test]
fn a_delegated_keyword_is_pinned_with_all_that_it_refers_to() {
    let schema = |name| json!({ "type": "object", "not": { "$ref": "#/$defs/d" }, "$defs": { "d": { "required": [name] } } });
    let config = |fingerprint: &str| json!({ "rules": { "R": { "object": "#", "enforces": "#/not", "fingerprint": fingerprint, "doc": "" } } });
    let error = generate(&schema("x"), &config("")).err().unwrap();
    let config = config(error.rsplit('"').nth(1).unwrap());
    assert!(generate(&schema("x"), &config).unwrap().code.contains("enum R {}"));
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
    assert!(code.contains("pub a: Option<A>") && code.contains("pub b: Option<Base>"));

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
    assert!(code.contains("Number(contracts::Number)"));
}

#[test]
fn overlapping_unions_do_not_multiply_the_types() {
    let types = |schema: Value| {
        generate(&schema, &json!({})).unwrap().code.matches("\npub struct ").count()
    };
    let either = |n| json!({ "oneOf": [{ "required": [format!("a{n}")] }, { "required": [format!("b{n}")] }] });
    assert_eq!(types(json!({ "type": "object", "allOf": Vec::from_iter((0..40).map(either)) })), 8);

    let level = |n: usize| {
        let next = json!({ "$ref": format!("#/$defs/d{}", n + 1) });
        let branch =
            |name| json!({ "type": "object", "required": [name], "properties": { "next": next } });
        let inline =
            |name| json!({ "allOf": [next], "type": "object", "required": [format!("{name}{n}")] });
        [(branch("a"), branch("b")), (inline("a"), inline("b"))]
            .map(|it| (format!("d{n}"), json!({ "oneOf": it })))
    };
    for (way, most) in [(0, 80), (1, 8)] {
        let mut levels = serde_json::Map::from_iter((0..40).map(|n| level(n)[way].clone()));
        levels.insert("d40".into(), json!({}));
        assert_eq!(types(json!({ "$ref": "#/$defs/d0", "$defs": levels })), most);
    }
}

#[test]
fn what_constrains_nothing_is_one_warning_for_each_kind() {
    let slip = json!({ "type": "string", "additonalProperties": false, "format": "datetime" });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-04/schema#",
        "type": "object",
        "properties": {
            "a": slip,
            "b": slip,
            "c": { "type": "string", "const": "x", "format": "uuid" },
            "d": { "$ref": "#/properties/c", "maxLength": 1 },
        },
    });
    let module = generate(&schema, &json!({})).unwrap();
    assert_eq!(module.code.matches(": Option<String>,").count(), 4);
    let warnings = module.warnings.iter().map(|it| {
        it.to_string()
            .split_once("#/properties/")
            .unwrap()
            .1
            .replace(" in format.json to silence this", "")
    });
    assert_eq!(
        Vec::from_iter(warnings),
        [
            r#"a/additonalProperties: `additonalProperties` is not a known keyword, and constrains nothing; did you mean `additionalProperties`? (allow "unknown-keyword")"#,
            r#"a/format: `datetime` is not a known format, and constrains nothing; did you mean `date-time`? (allow "unknown-format")"#,
            r#"c/const: `const` is not in draft 4, and constrains nothing (and 2 more; allow "ignored-keyword")"#,
        ]
    );
    let error = generate(&schema, &json!({ "strict": true })).unwrap_err();
    assert!(error.contains("#/properties/a/additonalProperties: "), "{error}");
}

#[test]
fn each_definition_of_a_file_that_has_nothing_else_gets_its_name() {
    let object = |name| json!({ "type": "object", "required": [name], "properties": { "mode": { "enum": [name, "z"] } } });
    let refer = |name| json!({ "$ref": format!("#/$defs/{name}") });
    let schema = json!({ "$defs": {
        "Alias": refer("TextBlock"),
        "Block": { "anyOf": [refer("TextBlock"), refer("ImageBlock")] },
        "ImageBlock": object("image"),
        "TextBlock": object("text"),
    } });
    let code = render(&[("s.json", schema.to_string())], |it| Schema::file(it.join("s.json")))
        .unwrap()
        .code;
    for item in
        ["type Alias = TextBlock;", "Text(TextBlock)", "enum ImageBlockMode", "Contract for Block"]
    {
        assert!(code.contains(item), "{item}");
    }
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
    let warnings = Vec::from_iter(warnings.iter().map(ToString::to_string));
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
    let names = ["shown", "covered", "inner", "items", "unknown", "unmarked"];
    assert_eq!(
        names.map(|name| !code.contains(&format!(".field({name:?}, {name})"))),
        [false, false, true, true, true, true]
    );
}

#[test]
fn a_file_names_its_module_and_its_root() {
    let named = |schema: fn(&Path) -> Schema| {
        let text = with_member(json!({})).to_string();
        let files = ["role-result.schema.json", "result.json"].map(|name| (name, text.clone()));
        let module = render(&files, schema).unwrap();
        let root = module.code.split_once("pub struct ").unwrap().1.split(' ').next().unwrap();
        format!("{}::{root}", module.name)
    };
    assert_eq!(
        named(|it| Schema::file(it.join("role-result.schema.json"))),
        "role_result::RoleResult"
    );
    assert_eq!(named(|it| Schema::file(it.join("result.json"))), "result::ResultRoot");
    assert_eq!(named(|it| Schema::file(it.join("result.json")).module("m").root("R")), "m::R");
}

#[test]
fn references_find_files_by_path_and_by_id_and_other_files_do_not_matter() {
    let main =
        json!({ "allOf": [{ "$ref": "../lib/by%20path.json" }, { "$ref": "urn:example:by-id" }] });
    let files = [
        ("a/main.json", format!("\u{feff}{main}")),
        ("lib/by path.json", json!({ "type": "string", "$ref": "./more.json" }).to_string()),
        ("lib/more.json", json!({ "minLength": 2 }).to_string()),
        ("a/other.json", json!({ "$id": "urn:example:by-id", "maxLength": 3 }).to_string()),
        ("a/broken.json", "{".to_owned()),
        ("a/old.json", json!({ "$schema": "http://json-schema.org/draft-03/schema" }).to_string()),
    ];
    let module = render(&files, |it| Schema::file(it.join("a/main.json"))).unwrap();
    assert!(module.code.contains("pub struct Main(pub contracts::Text<2, 3>);"));
    let watched = Vec::from_iter(module.inputs.iter().map(|it| it.file_name().unwrap()));
    assert_eq!(watched, ["main.json", "other.json", "by path.json", "more.json"]);
}

#[test]
fn a_file_that_is_not_a_schema_names_the_cause_on_one_line() {
    let cases = [
        (
            "{\"type\": \"object\",\n}",
            ": expected JSON, found a trailing comma; remove it (line 1, column 18)",
        ),
        (
            r#"{"type": "null", "type": "null"}"#,
            r#": /type: expected each member only once, found "type" again"#,
        ),
        (
            r#"{"properties": {"a\ncargo::error=b": 1}}"#,
            r"#/properties/a\ncargo::error=b: expected a schema",
        ),
        ("[]", ": expected a schema"),
    ];
    for (text, expected) in cases {
        let error = render(&[("s.json", text.to_owned())], |it| Schema::file(it.join("s.json")));
        let error = error.unwrap_err();
        assert!(error.starts_with(&format!("schemas/s.json{expected}")), "{error}");
    }
    let error = render(&[], |it| Schema::folder(it)).unwrap_err();
    assert!(error.starts_with("schemas/format.json: cannot read it: "), "{error}");
}

#[test]
fn derives_and_non_exhaustive_go_where_they_are_asked_for() {
    let files = [("s.json", with_member(json!({ "enum": ["x", "y"] })).to_string())];
    let module = render(&files, |it| {
        Schema::file(it.join("s.json"))
            .derive("my::All")
            .derive_for("S", "my::One")
            .non_exhaustive()
    });
    let code = module.unwrap().code;
    assert_eq!(
        ["my::All", "my::One", "#[non_exhaustive]"].map(|it| code.matches(it).count()),
        [2, 1, 2]
    );
}

#[test]
fn a_modules_name_is_in_no_types() {
    let schema = json!({ "$defs": { "Result": with_member(json!({ "type": "string" })) } });
    let files = [("api-1.2.json", schema.to_string())];
    let plain = render(&files, |it| Schema::file(it.join("api-1.2.json"))).unwrap();
    let named = render(&files, |it| Schema::file(it.join("api-1.2.json")).module("other")).unwrap();
    assert_eq!([&plain.name, &named.name], ["api_1_2", "other"]);
    assert!([plain, named].iter().all(|module| module.code.contains("pub struct ApiResult {")));
}

#[test]
fn a_shared_type_loses_nothing() {
    let place = json!({ "type": "object", "properties": { "city": { "type": "string" } } });
    let shared = |rules: Value| {
        let files = [
            ("common.json", json!({ "$defs": { "Place": place } })),
            ("s.json", with_member(json!({ "$ref": "common.json#/$defs/Place" }))),
            ("format.json", json!({ "schema": "s.json", "rules": rules })),
        ];
        render(&files.map(|(name, json)| (name, json.to_string())), |it| {
            Schema::folder(it).shares(&Schema::file(it.join("common.json")), "crate::common")
        })
    };
    assert!(shared(json!({})).unwrap().code.contains("pub use crate::common::Place as Place;"));
    let error = shared(json!({ "Known": { "object": "common.json#/$defs/Place", "doc": "" } }));
    assert!(error.unwrap_err().contains("`crate::common::Place` cannot be shared"));
}

#[test]
fn a_tolerant_module_shares_with_no_strict_one() {
    let files = [("s.json", with_member(json!({ "type": "string" })).to_string())];
    let shared = |mine: fn(Schema) -> Schema, theirs: fn(Schema) -> Schema| {
        let schema = |folder: &Path| Schema::file(folder.join("s.json"));
        render(&files, |it| mine(schema(it)).shares(&theirs(schema(it)), "crate::common")).is_ok()
    };
    assert!(shared(Schema::tolerant, Schema::tolerant));
    assert!(!shared(Schema::tolerant, |it| it) && !shared(|it| it, Schema::tolerant));
}

#[test]
fn a_type_that_doubles_at_each_level_is_boxed_before_it_fills_a_stack() {
    let boxes = |levels: usize| {
        let level = |at: usize| {
            let inner = if at == 0 {
                json!({ "type": "string" })
            } else {
                json!({ "$ref": format!("#/$defs/l{}", at - 1) })
            };
            (
                format!("l{at}"),
                json!({ "type": "object", "properties": { "a": inner, "b": inner } }),
            )
        };
        let all = serde_json::Map::from_iter((0..levels).map(level));
        let schema = json!({ "$ref": format!("#/$defs/l{}", levels - 1), "$defs": all });
        let code = generate(&schema, &json!({})).unwrap().code;
        code.matches("pub a: Option<Box<").count()
    };
    assert_eq!([8, 12, 80].map(boxes), [0, 1, 9]);
}
