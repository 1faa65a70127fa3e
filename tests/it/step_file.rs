//! Step files: reading them as people save them, and writing them back.

use crate::support::{cases, faults, on_small_stack};
use agent_contracts::ErrorKind::*;
use agent_contracts::agentguides::{Frontmatter, MarkdownFile, StepFile, book, guide, run, skill};
use agent_contracts::{Contract, MAX_BYTES};
use serde_json::json;
use std::fmt::Write;
use testkit::oracle;

/// Six lines, so that what follows is on line 7.
const HEAD: &str =
    "---\nstep:\n  id: a\n  title: Tärna\n  performer: agent\n  action: {type: manual}\n";

pub fn with(more: &str) -> String {
    format!("{HEAD}{more}\n---\n")
}

#[test]
fn every_step_case_gets_its_verdict() {
    let cases = cases("step-files");
    assert_eq!(cases.len(), 18);
    for case in cases {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        assert_eq!(StepFile::explain(text).is_empty(), case["valid"], "{name}");
        match text.parse::<StepFile>() {
            Ok(file) => {
                assert_eq!(
                    serde_json::to_value(file.frontmatter()).unwrap(),
                    case["frontmatter"],
                    "{name}"
                );
                assert_eq!(
                    (file.body(), &*file.to_string()),
                    (case["body"].as_str().unwrap(), text),
                    "{name}"
                );
            }
            Err(error) => {
                assert_eq!(json!(error.line()), *case.get("line").unwrap_or(&json!(1)), "{name}")
            }
        }
    }
}

#[test]
fn a_new_body_leaves_the_frontmatter_as_it_was() {
    let text = format!("{HEAD}# kept\n---");
    let mut file: StepFile = text.parse().unwrap();
    file.set_body("---\nNew").unwrap();
    assert_eq!((file.to_string(), file.body()), (format!("{text}\n---\nNew"), "---\nNew"));
}

#[test]
fn a_failed_edit_changes_nothing() {
    let mut file: StepFile = with("").parse().unwrap();
    let mut clashing = file.frontmatter().clone();
    clashing.extra.insert("step".to_owned(), 1.into());
    assert_eq!(file.set_frontmatter(clashing).unwrap_err().kind(), RepeatedMember);
    assert_eq!(file.set_body(&"x".repeat(MAX_BYTES)).unwrap_err().kind(), TooLarge);
    assert_eq!(file.to_string(), with(""));
}

#[test]
fn yes_and_no_are_booleans_only_where_the_schema_wants_one() {
    let text =
        with("  interactions: [{id: a, kind: text, prompt: no, required: Off}]\nrequired: on");
    let json = serde_json::to_value(text.parse::<StepFile>().unwrap().frontmatter()).unwrap();
    assert_eq!(
        json["step"]["interactions"][0],
        json!({ "id": "a", "kind": "text", "prompt": "no", "required": false })
    );
    assert_eq!(json["required"], "on");
    let merged =
        with("  interactions: [&a {id: a, kind: text, prompt: p, required: no}, {<<: *a}]");
    assert!(StepFile::explain(&merged).is_empty());
    for string in ["'yes'", "!!str yes", "|-\n    yes", "*quoted"] {
        let text = with(&format!("  tags: [&quoted 'yes']\n  accepts_skipped: {string}"));
        assert_eq!(faults(&StepFile::explain(&text)), [("/step/accepts_skipped", WrongType)]);
    }
}

#[test]
fn the_words_for_each_fault() {
    let bomb = (b'a'..b'm').fold("a: &a [x, x]".to_owned(), |mut bomb, name| {
        let (last, next) = (char::from(name), char::from(name + 1));
        write!(bomb, "\n{next}: &{next} [{}]", format!("*{last}, ").repeat(9)).unwrap();
        bomb
    });
    let texts = [
        "# Title\n".to_owned(),
        format!("```markdown\n{}```\n", with("")),
        HEAD.to_owned(),
        "---\n---\n".to_owned(),
        with(
            "  verfy:\n    type: none\n  tags: [1.10, true, 'ok']\n  estimated_duration_minutes: 010\n  rollback:\n  title: U\nx: .nan",
        ),
        with("x: a: b"),
        with("x: \u{1b}[2J"),
        with("x: !include other.yaml"),
        with("x: {<<: {a: 1, a: 2}}"),
        with("x: {<<: {a: 1}, <<: {a: 2}}"),
        with("x: {<<: 1}"),
        with("x: &x [*x]"),
        with("x: {[a]: 1}"),
        with("x: !!int a"),
        with("--- a"),
        with("  tags:\n    - #4\n    - [a]"),
        with(&bomb),
    ];
    insta::assert_snapshot!(texts.map(|text| StepFile::explain(&text).to_string()).join("\n"));
}

#[test]
fn yaml_nests_to_the_limit_on_a_small_stack() {
    on_small_stack(|| {
        let nested = |levels| with(&format!("x: {}{}", "[".repeat(levels), "]".repeat(levels)));
        let frontmatter = nested(126).parse::<StepFile>().unwrap().frontmatter().clone();
        assert_eq!(*StepFile::new(frontmatter.clone(), "").unwrap().frontmatter(), frontmatter);
        let mut file: StepFile = nested(126).replace("[]", "[1]").parse().unwrap();
        file.set_frontmatter(frontmatter).unwrap();
        assert_eq!((file.lints(), file.to_string()), (vec![], nested(126)));
        let aliased = nested(126).replace("x: ", "x: &x ").replace("]\n", "]\ny: [*x]\n");
        assert_eq!(aliased.parse::<StepFile>().unwrap_err().kind(), TooDeep);
        for levels in [127, 10_000] {
            assert_eq!(nested(levels).parse::<StepFile>().unwrap_err().kind(), TooDeep);
        }
    });
}

#[test]
fn scalars_and_merges_have_their_values() {
    for (yaml, value) in [
        (
            "[0x1_F, -0o17, 0b11, +1_000, 1., -.5e1, 010, 1__0, -.nan]",
            json!([31, -15, 3, 1000, 1.0, -5.0, "010", "1__0", "-.nan"]),
        ),
        (
            "[!!str 1, ! 1, !!int '2', !!float 3, !!null ~, !!binary aGk=]",
            json!(["1", "1", 2, 3, null, "hi"]),
        ),
        ("{1: a, true: b, '<<': c}", json!({ "1": "a", "true": "b", "<<": "c" })),
        ("{<<: [{a: 1, <<: {b: 1}}, {b: 2, c: 2}, ~], a: 0}", json!({ "a": 0, "b": 1, "c": 2 })),
    ] {
        let file: StepFile = with(&format!("x: {yaml}")).parse().unwrap();
        assert_eq!(json!(file.frontmatter())["x"], value);
    }
}

#[test]
fn one_long_line_of_interactions_is_read_whole() {
    let one = |index| format!(r#"{{"id":i{index},"kind":text,"prompt":p,"required":no}}"#);
    let line = Vec::from_iter((0..10_000).map(one)).join(",");
    let file: StepFile = with(&format!("  interactions: [{line}]")).parse().unwrap();
    let interactions = file.frontmatter().step.interactions.iter().flatten();
    assert_eq!(interactions.filter(|it| !it.required()).count(), 10_000);
}

/// Steps with text that some YAML reader takes for something else, as a value and as a key.
pub fn awkward() -> Vec<Frontmatter> {
    let words = "yes|No|on|y|null|~||1|1.0|1e3|1_000|0x1F|0o17|017|08|1:30|2026-01-02|=|<<|.inf|.5|- a|a: b|a #b|\
                 ---|...|a\n---\nb|\n|a\n\n| a\nb|a \nb|\ta|a\r\nb|\u{85}|a\u{2028}b|\u{feff}|\u{7f}|? a|!a|*a";
    let step =
        json!({ "id": "a", "title": "T", "performer": "agent", "action": { "type": "manual" } });
    let texts = words.split('|').map(str::to_owned).chain(["word  ".repeat(50), "x".repeat(2000)]);
    let documents =
        texts.map(|text| json!({ "step": step, "list": [text, { &text: text }], &text: 1 }));
    let numbers = json!({ "step": step, "list": [1e21, 1e-7, 1.0, u64::MAX, [], {}, null] });
    documents.chain([numbers]).map(|document| Frontmatter::from_value(&document).unwrap()).collect()
}

#[test]
fn any_other_file_of_a_guide_is_valid_and_survives_being_written_and_edited() {
    fn check<T: Contract + proptest::arbitrary::Arbitrary>(schema: &str) {
        let schema =
            oracle::read(&oracle::schemas("agentguides").join(format!("{schema}.schema.json")));
        let oracle = oracle::options().build(&schema).unwrap();
        let values = Vec::from_iter(testkit::laws::samples(proptest::prelude::any::<T>(), 60));
        for pair in values.windows(2) {
            assert!(oracle.is_valid(&json!(pair[0])), "{:?}", pair[0]);
            let mut file = MarkdownFile::new(pair[0].clone(), "Body\n").unwrap();
            file.set_frontmatter(pair[1].clone()).unwrap();
            let file: MarkdownFile<T> = file.to_string().parse().unwrap();
            assert_eq!((file.frontmatter(), file.body()), (&pair[1], "Body\n"));
        }
    }
    check::<book::Frontmatter>("book");
    check::<guide::Frontmatter>("guide");
    check::<run::Frontmatter>("run-state");
    check::<skill::Frontmatter>("skill-guide-extension");
}

#[test]
fn any_valid_step_survives_being_written_and_read() {
    let steps = awkward().into_iter();
    let steps = steps.chain(testkit::laws::samples(proptest::prelude::any::<Frontmatter>(), 300));
    for frontmatter in steps {
        let text = StepFile::new(frontmatter.clone(), "Body\n").unwrap().to_string();
        let file: StepFile = text.parse().unwrap();
        assert_eq!((file.frontmatter(), file.body()), (&frontmatter, "Body\n"));
    }
}
