//! Where a schema may come from, and what is refused.

use agent_contracts_schema::provider::Provider;
use agent_contracts_schema::{ErrorKind, Schema, Source, WarningKind};
use serde_json::{Map, Value, json};

fn refusal(schema: impl ToString) -> String {
    Schema::from_text(schema.to_string()).unwrap_err().to_string()
}

/// So many definitions, each made from a reference to the next.
pub fn chain(length: usize, link: fn(Value) -> Value) -> Value {
    let definition =
        |at: usize| (format!("d{at}"), link(json!({"$ref": format!("#/$defs/d{}", at + 1)})));
    let all = Map::from_iter(
        (0..length).map(definition).chain([(format!("d{length}"), json!({"type": "null"}))]),
    );
    json!({"$ref": "#/$defs/d0", "$defs": all})
}

#[test]
fn a_schema_is_shared_between_threads() {
    let schema = Schema::from_text("type: integer").unwrap();
    let copy = schema.clone();
    let there = std::thread::spawn(move || copy.explain("1.5")).join().unwrap();
    assert_eq!(
        there,
        std::thread::scope(|scope| scope.spawn(|| schema.explain("1.5")).join().unwrap())
    );
    assert_eq!(there.faults()[0].kind(), ErrorKind::WrongType);
}

#[test]
fn a_schema_is_read_however_it_was_saved() {
    let (file, text) = (tempfile::NamedTempFile::new().unwrap(), "\u{feff}{\"const\": \"é\"}\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    for saved in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        std::fs::write(&file, saved).unwrap();
        let schema = Schema::load(&Source::path(&file)).unwrap();
        assert_eq!([r#""é""#, r#""e""#].map(|it| schema.explain(it).is_empty()), [true, false]);
    }
}

#[test]
fn a_text_reads_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let (other, main) = (folder.path().join("other.json"), folder.path().join("main.json"));
    std::fs::write(&other, r#"{"type": "null"}"#).unwrap();
    for target in [
        other.display().to_string(),
        format!("file://{}", other.display()),
        "https://example.com/a".into(),
    ] {
        let source = Source::text(json!({"$ref": target}).to_string())
            .reference("https://example.com/a", &other);
        assert!(Schema::load(&source).is_err(), "{target}");
    }
    std::fs::write(&main, r#"{"$ref": "https://example.com/other.json"}"#).unwrap();
    assert!(Schema::from_path(&main).is_err());
    let mapped =
        Schema::load(&Source::path(main).reference("https://example.com/", folder.path())).unwrap();
    assert!(mapped.explain("null").is_empty() && !mapped.explain("1").is_empty());
}

#[test]
fn a_long_chain_loads_and_a_longer_one_is_refused() {
    let member = |next| json!({"type": "object", "properties": {"next": next}});
    let schema = Schema::from_text(chain(1000, member).to_string()).unwrap();
    assert_eq!(schema.explain(r#"{"next": {"next": 1}}"#).faults()[0].pointer(), "/next/next");
    assert!(schema.wanted().values().is_ok());
    assert_eq!(schema.form(Provider::OpenAi).unwrap_err().kind(), ErrorKind::TooDeep);
    assert!(refusal(chain(5000, member)).contains("more than 4096 schemas"));
}

#[test]
fn no_nesting_of_rules_overflows_the_stack() {
    let schema = Schema::from_text(chain(1500, |next| json!({"not": next})).to_string()).unwrap();
    for json in ["null", "{}", "1"] {
        assert!(
            schema
                .explain(json)
                .faults()
                .iter()
                .all(|it| it.kind() == ErrorKind::TooLarge || json != "null")
        );
    }
    let rules = json!({"not": {"not": {"not": {"not": {"not": {"not": {"items": {"not": {"not": {"$ref": "#"}}}}}}}}}});
    let report =
        Schema::from_text(rules.to_string()).unwrap().explain("[".repeat(127) + &"]".repeat(127));
    assert_eq!(report.faults()[0].kind(), ErrorKind::TooLarge);
}

#[test]
fn a_pattern_that_backtracks_has_a_budget() {
    let schema = Schema::from_text(json!({"not": {"pattern": r"^(a+)+\1b$"}}).to_string()).unwrap();
    assert!(schema.explain(r#""ab""#).is_empty() && !schema.explain(r#""aab""#).is_empty());
    let schema = Schema::from_text(json!({"pattern": r"^(?=(a|aa)+\1$)a"}).to_string()).unwrap();
    let report = schema.explain(json!("a".repeat(80) + "b").to_string());
    assert_eq!(report.faults()[0].kind(), ErrorKind::TooLarge, "{report}");
}

#[test]
fn a_flag_inside_a_lookahead_leaves_it_a_lookahead() {
    let schema = Schema::from_text(json!({"pattern": "^(?!(?i)admin)"}).to_string()).unwrap();
    assert_eq!(
        ["Admin", "guest"].map(|it| schema.explain_value(&it.into()).is_empty()),
        [false, true]
    );
}

#[test]
fn patterns_cannot_take_all_memory() {
    let class = String::from_iter(('\u{4e00}'..).step_by(2).take(9000));
    let wide = Schema::from_text(json!({"pattern": format!("^a{{4000}}[{class}]")}).to_string());
    assert!(wide.unwrap().explain_value(&("a".repeat(4000) + "\u{4e00}").into()).is_empty());
    let error = refusal(json!({"pattern": r"(?=\p{L}{200})".repeat(5000)}));
    assert!(error.contains("too large to compile"), "{error}");
}

#[test]
fn each_warning_has_a_kind_and_an_error_has_none() {
    let schema = Schema::from_text(r#"{"type": "string", "enum": [1], "maxlength": 2}"#).unwrap();
    let kinds = Vec::from_iter(schema.warnings().iter().map(|warning| warning.kind()));
    let [never, unknown] = [WarningKind::NeverValid, WarningKind::UnknownKeyword].map(Some);
    assert_eq!(kinds, [never, never, unknown]);
    assert_eq!(Schema::from_text(r#"{"type": 1}"#).unwrap_err().kind(), None);
}

#[test]
fn a_schema_at_the_limit_of_depth_is_bundled_whole() {
    let deep = (0..125).fold(json!({"type": "null"}), |it, _| json!({"items": it}));
    let source = Source::text(json!({"type": ["array", "null"], "items": deep}).to_string());
    assert_eq!(source.bundle().unwrap().to_string().matches("items").count(), 126);
}

#[test]
fn an_old_boolean_of_yaml_stays_text_where_text_fits() {
    let having = |kind, value| json!({"properties": {"kind": {"const": kind}, "value": {"type": value}}, "required": ["kind"]});
    let schema =
        json!({"type": "object", "oneOf": [having("flag", "boolean"), having("word", "string")]});
    let is_valid = |schema: Value, text| {
        Schema::from_text(schema.to_string()).unwrap().explain_yaml(text).all(|it| it.is_empty())
    };
    assert!(is_valid(schema, "kind: word\nvalue: no"));
    assert!(is_valid(having("flag", "boolean"), "kind: flag\nvalue: no"));
}

#[test]
fn what_is_no_schema_is_refused_with_its_cause() {
    let cases = [
        (
            json!({"name": "app", "version": "1.0.0", "type": "module", "scripts": {}}),
            "this is not a JSON Schema",
        ),
        (json!({"properties": {"a": {"required": true}}}), r#"write "required": ["a"]"#),
        (
            json!({"openapi": "3.1.0", "components": {"schemas": {"Pet": {}}}}),
            "as in #/components/schemas/Pet",
        ),
        (json!({"not": {"$ref": "#"}}), "leads back to itself"),
    ];
    for (schema, expected) in cases {
        assert!(refusal(&schema).contains(expected), "{}", refusal(&schema));
    }
    let warning = |text: &str| Schema::from_text(text).unwrap().warnings()[0].to_string();
    assert!(warning(r#"{"type": "string", "nullable": true}"#).contains(r#""null""#));
    assert!(warning(r#"{"$defs": {"a": {}}}"#).contains("as in #/$defs/a"));
    assert!(
        ["true", "{}"].iter().all(|it| Schema::from_text(*it).unwrap().explain("1").is_empty())
    );
}

#[test]
fn openapi_has_its_own_keywords() {
    for version in ["3.0.3", "3.1.0"] {
        let document = format!(
            "openapi: {version}\ncomponents:\n  schemas:\n    Age:\n      \
             {{type: integer, nullable: true, minimum: 0, exclusiveMinimum: true, example: 3, x-unit: years}}\n"
        );
        let schema = Schema::load(&Source::text(document).part("/components/schemas/Age")).unwrap();
        assert_eq!(["null", "0", "1"].map(|it| schema.explain(it).is_empty()), [true, false, true]);
        assert_eq!(schema.warnings(), []);
    }
}

#[test]
fn formats_keep_to_their_specifications() {
    let cases = [
        ("regex", r"^\d{3}\-\d{4}$", true),
        ("regex", "(", false),
        ("relative-json-pointer", "0+1/a", true),
        ("email", r#"""@example.org"#, true),
        ("idn-hostname", "bücher.example", true),
        ("idn-email", "no sign", false),
        ("idn-email", "a@ab--c.example", true),
    ];
    for (format, text, valid) in cases {
        let schema = Schema::from_text(json!({"format": format}).to_string()).unwrap();
        assert_eq!(schema.explain_value(&text.into()).is_empty(), valid, "{format}: {text}");
    }
}

#[test]
fn each_document_of_a_yaml_text_has_its_report() {
    let schema = Schema::from_text(r#"{"properties": {"port": {"type": "integer"}}}"#).unwrap();
    let reports = schema.explain_yaml("---\nport: 1\n---\n# none\n---\nport: a\n");
    assert_eq!(
        Vec::from_iter(reports.map(|it| it.faults().first().and_then(|it| it.line()))),
        [None, Some(6)]
    );
}

#[test]
fn a_form_suits_its_provider() {
    let word = json!({"enum": ["Red", "a\"b"]});
    let list = json!({"type": "array", "items": {"type": "null"}, "maxItems": 400});
    let members =
        json!({"a": {"type": "string", "pattern": r"^\p{L}"}, "b": word, "c": list, "d": list});
    let source = json!({"type": "object", "properties": members, "required": ["b"], "additionalProperties": false});
    let form = |provider| Schema::from_text(source.to_string()).unwrap().form(provider).unwrap();
    let [open_ai, anthropic, gemini] =
        [Provider::OpenAi, Provider::Anthropic, Provider::Gemini].map(form);

    let sent = open_ai.schema().to_string();
    assert!(!sent.contains(r#""pattern""#) && !sent.contains(r#""enum""#), "{sent}");
    assert!(anthropic.schema().to_string().contains(r#""properties":{"b":"#));
    assert_eq!(anthropic.read(r#"{"b": "RED"}"#).unwrap(), json!({"b": "Red"}));
    assert!(gemini.read(r#"{"b": "RED"}"#).is_err());
    assert_eq!(gemini.schema().to_string().matches("maxItems").count(), 1);
}

#[test]
#[cfg(outside_data)]
fn real_openai_examples_get_their_verdicts() {
    let folder =
        std::path::PathBuf::from(std::env::var_os("REAL_DOCUMENTS").unwrap()).join("openai");
    let examples = std::fs::read_to_string(folder.join("examples.jsonl")).unwrap();
    let examples = Vec::from_iter(examples.lines().map(|it| it.parse::<Value>().unwrap()));
    // As one schema, since reading the file takes most of the time.
    let name = |it: &Value| it["definition"].as_str().unwrap().to_owned();
    let members = examples
        .iter()
        .map(|it| (name(it), json!({"$ref": format!("#/components/schemas/{}", name(it))})));
    let mut document = testkit::oracle::read(&folder.join("openapi.json"));
    document["components"]["schemas"]["Examples"] =
        json!({"type": "object", "properties": Map::from_iter(members)});
    let schema =
        Schema::load(&Source::text(document.to_string()).part("/components/schemas/Examples"))
            .unwrap();
    assert!(examples.len() > 100);
    for example in &examples {
        let report = schema.explain_value(&json!({name(example): example["data"]}));
        assert_eq!(report.is_empty(), example["valid"], "{}: {report}", name(example));
    }
}

#[test]
fn a_member_called_discriminator_is_warned_of_once() {
    let member = json!({"type": "integer", "format": "int32", "maximun": 3});
    let schema = Schema::from_text(json!({"properties": {"discriminator": member}}).to_string());
    assert_eq!(schema.unwrap().warnings().len(), 1);
}

#[test]
fn a_mapped_url_is_decoded_and_stays_in_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (vendor, main) = (folder.path().join("vendor"), folder.path().join("main.json"));
    std::fs::create_dir(&vendor).unwrap();
    for file in [vendor.join("a b.json"), folder.path().join("c.json")] {
        std::fs::write(file, r#"{"type": "null"}"#).unwrap();
    }
    let loads = |path: &str| {
        let schema = json!({"$ref": format!("https://example.com/{path}")});
        std::fs::write(&main, schema.to_string()).unwrap();
        Schema::load(&Source::path(&main).reference("https://example.com/", &vendor)).is_ok()
    };
    assert_eq!(["a%20b.json", "..%2Fc.json", "%2E%2E%2Fc.json"].map(loads), [true, false, false]);
}
