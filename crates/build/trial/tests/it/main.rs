//! The laws for each trial's roots, and what the laws cannot see.

mod wider;

use agent_contracts_core::Contract;
use agent_contracts_core::fuzz::Wanted;
use agent_contracts_core::provider::{Form, Provider};
use serde_json::json;
use std::path::Path;
use testkit::forms;
use testkit::laws::{self, Root};
use testkit::oracle::{Oracle, read};
use testkit::steering;
use trial::{answers, names, nesting, patterns, roots};

include!(concat!(env!("OUT_DIR"), "/tests.in"));

fn keeps_the_laws<T: Root + for<'a> arbitrary::Arbitrary<'a>>(folder: &str, root: &str) {
    let oracle = Oracle::new(Path::new(folder), root);
    laws::generated_values_are_valid_and_round_trip::<T>(&oracle);
    laws::near_misses_have_just_the_planted_fault::<T>(&oracle);
    assert!(laws::verdicts_agree_on_every_change::<T>(&oracle) > 0);
    steering::any_pin_holds_in_valid_values::<T>(&oracle);
    steering::any_bytes_give_a_valid_value::<T>(&oracle);
    // The list is only promised to be complete where types hold every constraint.
    if ["demands", "drafts", "overlaps"].iter().any(|name| folder.ends_with(name)) {
        laws::have_just_their_faults::<T>(&oracle, Wanted::<T>::new().each_near_miss().unwrap());
    } else {
        steering::constraints_without_a_near_miss::<T>(&oracle);
    }
    assert!(testkit::readers::agree_on_mutated_text::<T>().1 > 0);
    for provider in forms::PROVIDERS {
        match Form::<T>::new(provider) {
            Ok(form) => _ = forms::keeps_its_promises(&form, provider),
            Err(error) => assert!(error.message().contains("'s limit of"), "{error}"),
        }
    }
}

#[test]
#[ignore = "needs PYTHON, with openapi-spec-validator"]
fn python_finds_each_openapi_schema_valid() {
    testkit::openapi::assert_valid(&openapi_documents());
}

#[test]
fn no_accessor_or_constructor_hides_a_method() {
    let names = names::Names::default().clone();
    assert_eq!((names.validate(), names.lints()), (Ok(()), Vec::new()));
    assert_eq!(names.to_json().unwrap(), "{}");
    assert_eq!((names.validate_(), names.clone_(), names.to_json_()), (true, 1, "x"));
    let a = names::A::clone_();
    assert!(a.clone().eq(&a) && a.eq_().is_none() && names::A::match_().tag() == "match");
}

#[test]
fn a_user_builds_and_edits_as_we_do() {
    let codes = roots::Codes(agent_contracts_core::lit!(["sv", "en"]));
    assert_eq!(codes.to_json_pretty().unwrap(), "[\n  \"sv\",\n  \"en\"\n]");
    assert!(!names::Names::new().with_validate(false).validate_());
}

#[test]
fn a_root_that_is_no_object_derefs_to_its_value() {
    let codes = roots::Codes::from_json(r#"["sv", "en"]"#).unwrap();
    assert_eq!((codes.len(), codes[1].as_str()), (2, "en"));
    assert_eq!(roots::Codes::from_json(r#"["sv", "x"]"#).unwrap_err().pointer(), "/1");
    assert_eq!(roots::Maybe::from_json("null"), Ok(roots::Maybe(None)));
}

#[test]
fn a_member_that_waits_for_its_tag_has_the_same_faults() {
    let plain = |json: &str| serde_json::from_str::<trial::everything::Event>(json);
    assert!(plain(r#"{"value": 5, "other": [{"a": 1.5}], "kind": "count"}"#).is_ok());
    let deep = |levels| {
        format!(r#"{{"a": {}{}, "kind": "count"}}"#, "[".repeat(levels), "]".repeat(levels))
    };
    assert!(plain(&deep(126)).is_ok() && plain(&deep(127)).is_err());
    for (json, expected) in [
        (r#"{"value": 5, "kind": "text"}"#, "/value: expected a string, found the number 5"),
        (r#"{"value": 5, "value": 6, "kind": "count"}"#, r#"found "value" again"#),
        (r#"{"a": {"b": 1, "b": 2}, "kind": "count"}"#, "/a/b: expected each member only once"),
        (r#"{"value": 5, "kind": "empty"}"#, r#"unknown member "value""#),
    ] {
        let error = plain(json).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn too_many_members_has_its_words() {
    let labels = json!({ "a": "", "b": "", "c": "", "d": "", "e": "" });
    let error = serde_json::from_value::<trial::everything::Labels>(labels).unwrap_err();
    assert_eq!(error.to_string(), "expected 1 to 2 members, found 5 members");
}

/// regress is an ECMA-262 engine that shares no code with ours. This runs the matcher that ships,
/// on the tables that the compiler made.
#[test]
fn patterns_mean_what_they_do_in_ecma_262() {
    let alphabet = [
        "", "a", "b", "Z", "1", "-", ".", "[", "&", " ", "\n", "\r", "\u{85}", "\u{a0}",
        "\u{2028}", "é", "٣", "🦀",
    ];
    let pairs = alphabet.iter().flat_map(|a| alphabet.map(|b| format!("{a}{b}")));
    let texts = Vec::from_iter(pairs.flat_map(|pair| alphabet.map(|c| format!("{pair}{c}"))));
    let schema = read(Path::new("schemas/patterns/patterns.schema.json"));
    for (name, member) in schema["properties"].as_object().unwrap() {
        let source = member["pattern"].as_str().unwrap();
        let theirs = regress::Regex::with_flags(source, "u").unwrap();
        for text in &texts {
            let ours = serde_json::from_value::<patterns::Patterns>(json!({ name: text }));
            assert_eq!(ours.is_ok(), theirs.find(text).is_some(), "{source} on {text:?}");
        }
    }
}

#[test]
fn an_answer_keeps_absent_and_null_apart() {
    let form = Form::<answers::Answers>::new(Provider::OpenAi).unwrap();
    for (document, written) in [
        ("{}", r#""note":null,"any":null"#),
        (r#"{"note":null,"any":null}"#, r#""note":{"value":null},"any":"null""#),
        (r#"{"note":"a","any":"a"}"#, r#""note":{"value":"a"},"any":"\"a\"""#),
    ] {
        let document = answers::Answers::from_json(document).unwrap();
        let answer = form.write(&document).unwrap();
        assert!(answer.contains(written), "{answer}");
        assert_eq!(form.read(answer), Ok(document));
    }
}

#[test]
fn faults_point_through_pairs_and_boxes() {
    let form = Form::<answers::Answers>::new(Provider::OpenAi).unwrap();
    let report = form.read(
        r#"{"note": {"value": 1},
"scores": [{"value": -1, "name": "a"}, {"name": "a", "value": 2}],
"textOrObject": {"value": "[]"},
"listOrMap": {"value": [{"name": "a", "value": 1}]},
"secrets": [{"name": "hunter2", "value": "hunter2"}]}"#,
    );
    assert_eq!(
        report.unwrap_err().to_string(),
        r#"/note/value: expected null, or a string, found a number (line 1, column 20)
/scores/0/value: expected an integer of at least 0, found -1 (line 2, column 22)
/scores/1/value: expected each member only once, found "a" again (line 2, column 63)
/textOrObject/value: expected a string that holds an object as JSON, found a string that holds an array (line 3, column 27)
/listOrMap/value/0/value: expected true or false, found the number 1 (line 4, column 48)
/secrets: expected true or false, found something else in private data (line 5, column 42)"#,
    );
}

#[test]
fn a_root_that_is_no_object_is_boxed() {
    let form = Form::<roots::Codes>::new(Provider::Gemini).unwrap();
    assert_eq!(form.read(r#"{"value": ["sv"]}"#).unwrap().len(), 1);
    assert_eq!(form.read(r#"{"value": ["x"]}"#).unwrap_err().faults()[0].pointer(), "/value/0");
    assert_eq!(form.read(r#"["sv"]"#).unwrap_err().faults()[0].pointer(), "");
}

#[test]
fn a_model_is_shown_descriptions_and_no_comments() {
    let schema = Form::<answers::Answers>::new(Provider::Gemini).unwrap().schema().to_string();
    for words in ["For the model.", r#"\"low\": Not much."#, "One tag.", "Must be true."] {
        assert!(schema.contains(words), "{words}");
    }
    assert!(!schema.contains("For programmers."));
}

#[test]
fn each_limit_is_named() {
    let error = Form::<nesting::Deep>::new(Provider::OpenAi).unwrap_err();
    assert_eq!(
        error.to_string(),
        "expected a schema within OpenAI's limit of 10 levels of objects, found 11"
    );
    let error = Form::<nesting::Expression>::with_depth(Provider::Anthropic, 4).unwrap_err();
    assert_eq!(
        error.to_string(),
        "expected a schema within Anthropic's limit of 16 members of a union type, found 31"
    );
}
