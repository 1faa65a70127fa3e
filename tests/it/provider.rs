//! Schemas for the providers' structured output, and reading what a model answers.

use crate::support::{SAMPLES, faults, on_small_stack, sample_text, with_format};
use agent_contracts::ErrorKind::*;
use agent_contracts::provider::{Form, Provider, Provider::*};
use agent_contracts::{Contract, MAX_BYTES, agentguides, aispel, gooshi, heartcortex};
use serde_json::{Value, json};
use testkit::forms::PROVIDERS;

fn form<T: Contract>(provider: Provider) -> Form<T> {
    Form::new(provider).unwrap()
}

fn schema<T: Contract>(provider: Provider) -> Value {
    serde_json::to_value(form::<T>(provider).schema()).unwrap()
}

/// A sample as an answer.
fn answer<T: Contract>(form: &Form<T>, sample: &str) -> String {
    form.write(&T::from_json(sample_text(sample)).unwrap()).unwrap()
}

/// The same, with the value at each pointer replaced, and one member a line.
fn edited<T: Contract>(form: &Form<T>, sample: &str, edits: &[(&str, Value)]) -> String {
    let mut answer: Value = answer(form, sample).parse().unwrap();
    for (pointer, value) in edits {
        let (parent, name) = pointer.rsplit_once('/').unwrap();
        answer.pointer_mut(parent).unwrap()[name] = value.clone();
    }
    answer.sort_all_objects();
    format!("{answer:#}")
}

#[cfg(all(feature = "proptest", feature = "schemars"))]
#[test]
fn each_schema_keeps_its_providers_rules_and_generated_values_read_back_equal() {
    fn check<T: testkit::laws::Root>(provider: Provider) -> bool {
        testkit::forms::keeps_its_promises(&form::<T>(provider), provider)
    }
    for provider in PROVIDERS {
        for format in
            ["gooshi", "heartcortex", "panwrite", "wtfp", "aispel-request", "aispel-response"]
        {
            assert!(with_format!(format, check(provider)), "{format} for {provider}");
        }
    }
    // Its root is open, and only Gemini takes undeclared members.
    assert!(
        check::<agentguides::Frontmatter>(Gemini) && !check::<agentguides::Frontmatter>(OpenAi)
    );
}

#[test]
fn every_sample_reads_back_equal() {
    fn check<T: Contract>(provider: Provider, sample: &str) {
        let form = form::<T>(provider);
        assert_eq!(
            form.read(answer(&form, sample)).unwrap(),
            T::from_json(sample_text(sample)).unwrap()
        );
    }
    for provider in PROVIDERS {
        for (name, format) in
            SAMPLES.into_iter().filter(|it| (it.1, provider) != ("agentguides", Anthropic))
        {
            with_format!(format, check(provider, name));
        }
    }
}

#[test]
fn a_constraint_is_a_keyword_or_else_words() {
    let currency = "/properties/draft/properties/payment/anyOf/0/properties/currency";
    let amount = "/properties/draft/properties/payment/anyOf/0/properties/amountMinor";
    let tools = "/properties/draft/properties/toolRefs/description";
    let [open_ai, anthropic, gemini] = PROVIDERS.map(schema::<gooshi::Proposal>);
    for (schema, pointer, expected) in [
        (&open_ai, currency, json!({ "type": "string", "pattern": "^[A-Z]{3}$" })),
        (&anthropic, currency, json!({ "type": "string", "pattern": "^[A-Z]{3}$" })),
        (
            &gemini,
            currency,
            json!({ "type": "string", "description": "Must be a string that matches ^[A-Z]{3}$." }),
        ),
        (&open_ai, amount, json!({ "type": "integer", "minimum": 1, "maximum": 999_999_999 })),
        (&gemini, amount, json!({ "type": "integer", "minimum": 1, "maximum": 999_999_999 })),
        (
            &anthropic,
            amount,
            json!({ "type": "integer", "description": "Must be an integer from 1 to 999999999." }),
        ),
        (&open_ai, tools, json!("The items must be unique.")),
        (
            &anthropic,
            tools,
            json!("Must be an array of 1 to 100 items.\nThe items must be unique."),
        ),
        (
            &gemini,
            "/properties/draft/description",
            json!("A quota condition, at any depth, requires `usage`."),
        ),
    ] {
        assert_eq!(schema.pointer(pointer), Some(&expected), "{pointer}");
    }
    let heart = schema::<heartcortex::Proposal>(OpenAi);
    assert_eq!(
        heart["properties"]["basis"]["description"],
        "Why, in plain language.\nMust be a string of at most 1000 characters."
    );
    assert_eq!(
        heart["properties"]["undoIf"]["description"],
        r#"The object must have at least 1 member out of "any" and "newAlert", not counting those left out with null."#
    );
}

#[test]
fn members_keep_the_schemas_order_after_the_tag() {
    let text = form::<agentguides::Frontmatter>(OpenAi).schema().to_string();
    assert!(text.contains(r#""required":["kind","id","when","prompt","choices","required"]"#));
    assert!(text.contains(r#""properties":{"kind":{"type":"string","enum":["choice"]},"id":"#));
    let answer = answer(&form::<gooshi::Proposal>(OpenAi), "gooshi-quota");
    assert!(answer.starts_with(r#"{"proposalVersion":1,"draft":{"contractVersion":1,"toolRefs""#));
}

#[test]
fn a_schema_that_cannot_fit_names_the_limit() {
    let error = Form::<agentguides::Frontmatter>::new(Anthropic).unwrap_err();
    assert_eq!(error.kind(), TooLarge);
    assert_eq!(error.expected(), "a schema within Anthropic's limit of 24 optional members");
    assert_eq!(Form::<gooshi::Proposal>::with_depth(Anthropic, 5).unwrap_err().found(), "28");
    on_small_stack(|| {
        assert_eq!(
            Form::<gooshi::Proposal>::with_depth(Gemini, usize::MAX).unwrap_err().kind(),
            TooDeep
        );
        assert_eq!(Form::<gooshi::Proposal>::with_depth(Gemini, 60).unwrap().depth(), Some(60));
    });
}

#[test]
fn a_value_past_the_depth_is_neither_written_nor_read() {
    let depths = PROVIDERS.map(|provider| form::<gooshi::Proposal>(provider).depth());
    assert_eq!(depths, [None, Some(3), Some(3)]);
    let nested = gooshi::Proposal::from_json(sample_text("gooshi-nested")).unwrap();
    let flat = Form::with_depth(Anthropic, 0).unwrap();
    let error = flat.write(&nested).unwrap_err();
    assert_eq!((error.pointer(), error.kind()), ("/draft/condition/conditions", TooDeep));
    let report = flat.read(form(Anthropic).write(&nested).unwrap()).unwrap_err();
    assert_eq!(faults(&report), [("/draft/condition/conditions", TooDeep)]);
}

#[test]
fn null_is_dropped_only_where_it_stood_for_absence() {
    let (open_ai, anthropic) =
        (form::<gooshi::Proposal>(OpenAi), form::<gooshi::Proposal>(Anthropic));
    let absent = [("/draft/blockedCopy", Value::Null)];
    assert_eq!(
        open_ai.read(edited(&open_ai, "gooshi-quota", &absent)).unwrap().draft.blocked_copy,
        None
    );
    let report = anthropic.read(edited(&anthropic, "gooshi-quota", &absent)).unwrap_err();
    assert_eq!(faults(&report), [("/draft/blockedCopy", WrongType)]);

    let edits = [("/draft/usage", Value::Null), ("/explanation", Value::Null)];
    let report = open_ai.read(edited(&open_ai, "gooshi-quota", &edits)).unwrap_err();
    assert_eq!(Vec::from_iter(faults(&report).iter().map(|it| it.1)), [Rule, WrongType]);

    let requests = form::<aispel::Request>(OpenAi);
    let facts = [("/invocation/snapshot/facts", json!(r#"{"mayor": null}"#))];
    let request = requests.read(edited(&requests, "aispel-request", &facts)).unwrap();
    assert!(request.to_json().unwrap().contains(r#""facts":{"mayor":null}"#));
}

#[test]
fn a_repeated_member_is_refused_even_if_one_is_null() {
    let form = form::<gooshi::Proposal>(OpenAi);
    let answer = edited(&form, "gooshi-quota", &[("/draft/blockedCopy", Value::Null)]);
    for twice in [
        r#"null, "blockedCopy": null"#,
        r#"null, "blockedCopy": "a""#,
        r#""a", "blockedCopy": null"#,
    ] {
        let report = form.read(answer.replace("null", twice)).unwrap_err();
        assert_eq!(faults(&report), [("/draft/blockedCopy", RepeatedMember)], "{twice}");
    }
}

#[test]
fn a_slip_in_a_tag_does_not_make_faults_of_the_nulls() {
    let form = form::<gooshi::Proposal>(OpenAi);
    let edits = [("/draft/payment/type", json!("One_Time")), ("/draft/payment/label", Value::Null)];
    let report = form.read(edited(&form, "gooshi-quota", &edits)).unwrap_err();
    assert_eq!(faults(&report), [("/draft/payment/type", UnknownValue)]);
}

#[test]
fn a_fault_inside_a_string_points_at_the_string() {
    let answer = r#"{"contract_version": 2, "correlation_id": "3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835",
"outcome": {"status": "evaluated", "effects": [
{"kind": "a", "payload": "{\"a\": {\"b\": 1, \"b\": 2}}"},
{"kind": "a", "payload": "{\"a\": 1,}"},
{"kind": "a", "payload": "[]"},
{"kind": "", "payload": {}}]}}"#;
    let report = form::<aispel::Response>(Anthropic).read(format!("\u{feff}{answer}")).unwrap_err();
    assert_eq!(
        report.to_string(),
        r#"/contract_version: expected 1, found 2 (line 1, column 22)
/outcome/effects/0/payload: expected each member only once, found "b" again; this is at /a/b inside the string (line 3, column 26)
/outcome/effects/1/payload: expected a string that holds an object as JSON; inside it, expected JSON, found a trailing comma; remove it (line 4, column 26)
/outcome/effects/2/payload: expected a string that holds an object as JSON, found a string that holds an array (line 5, column 26)
/outcome/effects/3/kind: expected 1 to 64 characters, found an empty string (line 6, column 10)
/outcome/effects/3/payload: expected a string that holds an object as JSON, found an object (line 6, column 25)"#
    );
}

#[test]
fn no_rule_is_judged_by_a_string_that_could_not_be_read() {
    let form = form::<heartcortex::Proposal>(OpenAi);
    let kinds = |arguments: &str| {
        let answer = edited(&form, "heartcortex-staged", &[("/arguments", json!(arguments))]);
        Vec::from_iter(form.read(answer).unwrap_err().into_iter().map(|it| it.kind()))
    };
    assert_eq!((kinds("{"), kinds("{}")), (vec![Syntax], vec![Rule]));
}

#[test]
fn private_members_are_never_quoted() {
    let form = form::<heartcortex::Proposal>(OpenAi);
    let secrets = [
        r#"{"hunter2": 1, "hunter2": 2}"#,
        r#""hunter2""#,
        "hunter2",
        r#"{"hunter2": 1e9999999999999999999}"#,
    ];
    for secret in secrets.map(|it| json!(it)).into_iter().chain([json!({ "hunter2": 1 })]) {
        let report =
            form.read(edited(&form, "heartcortex-staged", &[("/ext", secret)])).unwrap_err();
        assert_eq!(report.faults()[0].pointer(), "/ext");
        assert!(!serde_json::to_string(&report).unwrap().contains("hunter2"), "{report}");
    }
}

#[test]
fn the_limits_on_input_hold_for_what_a_string_holds() {
    on_small_stack(|| {
        let form = form::<aispel::Request>(OpenAi);
        let nested = |levels: usize| {
            let facts = format!(r#"{{"a":{}{}}}"#, "[".repeat(levels), "]".repeat(levels));
            form.read(edited(
                &form,
                "aispel-request",
                &[("/invocation/snapshot/facts", json!(facts))],
            ))
        };
        assert_eq!(nested(123).unwrap().validate(), Ok(()));
        for levels in [124, 100_000] {
            assert_eq!(
                faults(&nested(levels).unwrap_err()),
                [("/invocation/snapshot/facts", TooDeep)]
            );
        }
        assert_eq!(faults(&form.read(" ".repeat(MAX_BYTES + 1)).unwrap_err()), [("", TooLarge)]);
        assert_eq!(faults(&form.read(b"\xff").unwrap_err()), [("", Syntax)]);
    });
}

#[test]
fn any_change_to_an_answer_gives_a_document_or_faults_that_are_in_it() {
    fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
        let members = value.as_object().into_iter().flatten().map(|(name, it)| (name.clone(), it));
        let items = value.as_array().into_iter().flatten().enumerate();
        for (token, inner) in members.chain(items.map(|(index, it)| (index.to_string(), it))) {
            pointers(inner, format!("{at}/{token}"), all);
        }
        all.push(at);
    }
    fn check<T: Contract>(sample: &str) {
        let form = form::<T>(OpenAi);
        let (valid, mut all): (Value, _) = (answer(&form, sample).parse().unwrap(), Vec::new());
        pointers(&valid, String::new(), &mut all);
        for pointer in all {
            for other in
                [json!(null), json!(1.5), json!("{}"), json!([null]), json!({ "value": 1 })]
            {
                let mut answer = valid.clone();
                *answer.pointer_mut(&pointer).unwrap() = other;
                for fault in form.read(answer.to_string()).err().into_iter().flatten() {
                    let is_there =
                        answer.pointer(fault.pointer()).is_some() && fault.line().is_some();
                    assert!(is_there && !matches!(fault.kind(), Internal | NumberLimit), "{fault}");
                }
            }
        }
    }
    for (name, format) in SAMPLES {
        with_format!(format, check(name));
    }
}

#[cfg(feature = "cli")]
mod command {
    use super::*;
    use crate::cli::{lines, run};
    use crate::support::data;

    fn pipe(arguments: &str, input: &str) -> (i32, String) {
        run(&data("samples"), arguments, input)
    }

    #[test]
    fn samples_fit_the_schema_and_pass_the_check() {
        for target in
            ["gooshi --for openai", "gooshi --for anthropic --depth 0", "heartcortex --for gemini"]
        {
            let schema = pipe(&format!("schema {target}"), "").1.parse().unwrap();
            let (status, samples) = pipe(&format!("sample {target} --count 20"), "");
            assert_eq!((status, samples.lines().count()), (0, 20));
            assert!(lines(&samples).iter().all(|it| jsonschema::is_valid(&schema, it)), "{target}");
            assert_eq!(pipe(&format!("check {target} - --lines"), &samples).0, 0, "{target}");
        }
    }

    #[test]
    fn a_lint_is_located_in_the_answer() {
        let form = form::<gooshi::Proposal>(OpenAi);
        let edits =
            [("/draft/blockedCopy", Value::Null), ("/draft/payment/currency", json!("QQQ"))];
        let answer = edited(&form, "gooshi-quota", &edits);
        let (status, output) = pipe("check gooshi - --for openai --output json", &answer);
        let lint = lines(&output).into_iter().find(|it| it["code"] == "unknown_currency").unwrap();
        let line = answer.lines().position(|it| it.contains("QQQ")).unwrap() + 1;
        assert_eq!((status, &lint["line"]), (0, &json!(line)));
    }

    #[test]
    fn what_cannot_be_done_exits_2() {
        for (arguments, says) in [
            ("schema agentguides --for anthropic", "Anthropic's limit of 24 optional members"),
            ("check gooshi gooshi-quota.json --for anthropic --depth 5", "24 optional members"),
            ("sample gooshi --for openai --invalid", "cannot be used with '--invalid'"),
            ("schema gooshi --depth 1", "--for <PROVIDER>"),
        ] {
            let (status, output) = pipe(arguments, "");
            assert!(status == 2 && output.contains(says), "{arguments}: {output}");
        }
    }
}
