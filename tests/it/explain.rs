//! Reports: every fault, one for each mistake, in words to repair from.

use crate::support::{edited, faults, sample_text, with_format};
use agent_contracts::ErrorKind::*;
use agent_contracts::{Contract, Report, aispel, gooshi};
use serde_json::json;
use std::fmt::Write;

#[test]
fn six_unrelated_faults_give_six_in_document_order() {
    let text = sample_text("gooshi-nested")
        .replace(r#""search.news""#, r#""search.web""#)
        .replace(r#"">=""#, r#""=>""#)
        .replace("1900", r#""1900""#)
        .replace(r#""EUR""#, r#""eur""#)
        .replace("blockedCopy", "blocked_copy")
        .replace(r#""questions": []"#, r#""questions": [""]"#);
    let report = gooshi::Proposal::explain(&text);
    assert_eq!(
        faults(&report),
        [
            ("/draft/toolRefs/1", RepeatedItem),
            ("/draft/condition/conditions/1/conditions/1/operator", UnknownValue),
            ("/draft/payment/amountMinor", WrongType),
            ("/draft/payment/currency", Pattern),
            ("/draft/blocked_copy", UnknownMember),
            ("/questions/0", TooShort),
        ]
    );
    assert_eq!(gooshi::Proposal::from_json(&text).unwrap_err(), report.faults()[0]);
}

#[test]
fn a_fault_outside_an_object_does_not_hide_its_rule() {
    let document = edited("gooshi-nested", &[("/draft/usage", ""), ("/explanation", "1")]);
    let report = gooshi::Proposal::explain(document.to_string());
    assert_eq!(faults(&report), [("/draft", Rule), ("/explanation", WrongType)]);
}

#[test]
fn a_slip_in_a_name_does_not_hide_the_faults_below_it() {
    let text = sample_text("gooshi-quota").replace(r#""USD""#, "5");
    let report = gooshi::Proposal::explain(text.replace(r#""payment""#, r#""Payment""#));
    assert_eq!(
        faults(&report),
        [("/draft/Payment", UnknownMember), ("/draft/Payment/currency", WrongType)]
    );
    let report = gooshi::Proposal::explain(text.replace("one_time", "one-time"));
    assert_eq!(
        faults(&report),
        [("/draft/payment/type", UnknownValue), ("/draft/payment/currency", WrongType)]
    );
}

#[test]
fn positions_count_characters_from_one() {
    let text = "\u{feff}{\"é😀\": 1,\r\n \"é😀\": 2}";
    let report = agent_contracts::agentguides::Frontmatter::explain(text);
    let positions = Vec::from_iter(report.faults().iter().map(|it| (it.line(), it.column())));
    assert_eq!(positions, [(Some(1), Some(1)), (Some(2), Some(8))]);
    assert_eq!(gooshi::Proposal::from_value(&json!(1)).unwrap_err().line(), None);
}

#[test]
fn a_report_serializes() {
    let text = sample_text("aispel-response")
        .replace(r#""contract_version": 1"#, r#""contract_version": 2"#);
    assert_eq!(
        serde_json::to_value(aispel::Response::explain(text)).unwrap(),
        json!({ "omitted": 0, "faults": [{
            "pointer": "/contract_version", "kind": "unknown_value", "line": 2, "column": 23,
            "expected": "1", "found": "2", "message": "expected 1, found 2",
        }]})
    );
}

#[test]
fn a_report_is_bounded_and_printable() {
    let hostile = format!("\u{1b}[2J\u{9b}\u{202e}{}", "x".repeat(100_000));
    let mut document = edited("wtfp-skill", &[]);
    document["tools"] = vec![&hostile[..1000]; 250].into();
    document[&hostile] = 1.into();
    document["requirements"][&hostile[..20]] = 1.into();
    let report = agent_contracts::wtfp::Action::explain(document.to_string());
    assert_eq!((report.faults().len(), report.omitted()), (Report::MAX_FAULTS, 152));
    let text = report.to_string();
    assert!(text.ends_with("\nand 152 more faults"));
    assert!(text.len() < 20_000 && serde_json::to_string(&report).unwrap().len() < 50_000);
    assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{202e}']));
}

/// Each is one mistake, and plain serde must say the same of it.
#[test]
fn the_words_for_each_fault() {
    fn words<T: Contract>(text: &str) -> String {
        let report = T::explain(text);
        let [fault] = report.faults() else { panic!("not one fault: {report}") };
        let plain = serde_json::from_str::<T>(text).unwrap_err().to_string();
        assert!(testkit::laws::says_the_same(&plain, fault), "{plain}\nis not: {fault}");
        format!("{:<17}{}: {}", fault.kind(), fault.pointer(), fault.message())
    }
    let (long, many) = (json!("é".repeat(121)).to_string(), json!(vec!["?"; 21]).to_string());
    let edits: &[(&str, &str, &str)] = &[
        ("gooshi-quota", "/draft/resumable", r#""yes""#),
        ("gooshi-quota", "/draft/blockedCopy", "null"),
        ("gooshi-quota", "/draft/condition", "[]"),
        ("gooshi-quota", "/draft/payment/amountMinor", "2.5"),
        ("gooshi-nested", "/draft/condition/conditions/0/right", "{}"),
        ("agentguides-step", "/step/on_failure", r#""abort""#),
        ("gooshi-quota", "/proposalVersion", "2"),
        ("gooshi-quota", "/draft/condition/type", r#""never""#),
        ("gooshi-quota", "/draft/condition/type", r#""quotaExceeded""#),
        ("gooshi-nested", "/draft/condition/type", r#""and""#),
        ("gooshi-nested", "/draft/payment/interval", r#""monthly""#),
        ("gooshi-quota", "/explanation", r#""""#),
        ("gooshi-quota", "/draft/payment/label", &long),
        ("gooshi-quota", "/draft/payment/currency", r#""usd""#),
        ("aispel-request", "/correlation_id", r#""42""#),
        ("heartcortex-staged", "/createdAt", r#""2026-11-03 14:07""#),
        ("heartcortex-staged", "/createdAt", r#""2026-02-30T00:00:00Z""#),
        ("gooshi-quota", "/draft/payment/amountMinor", "0"),
        ("heartcortex-staged", "/confidence", "82"),
        ("aispel-request", "/invocation/snapshot/version", "9223372036854775808"),
        ("gooshi-quota", "/draft/toolRefs", "[]"),
        ("gooshi-quota", "/questions", &many),
        ("gooshi-quota", "/draft/toolRefs", r#"["a", "b", "a"]"#),
        ("gooshi-quota", "/draft/payment", ""),
        ("gooshi-quota", "/draft/payment/type", ""),
        ("gooshi-nested", "/draft/payment/interval", ""),
        ("gooshi-quota", "/draft/payment/interval", r#""month""#),
        ("gooshi-quota", "/draft/usage/priority", "1"),
        ("heartcortex-staged", "/undoIf", "{}"),
        ("heartcortex-staged", "/ext", r#""secret""#),
        ("heartcortex-staged", "/arguments/maxConnections", "81"),
        ("gooshi-quota", "/draft/usage", ""),
    ];
    let renames = [
        ("gooshi-quota", "blockedCopy", "blocked_copy"),
        ("gooshi-quota", "amountMinor", "amountMinro"),
        ("gooshi-quota", "amountMinor", "amount"),
        ("wtfp-skill", "kind", "Kind"),
        ("agentguides-step", "step", "steps"),
        ("aispel-request", "wind", "weather"),
    ];
    let edited =
        edits.iter().map(|&(name, at, json)| (name, edited(name, &[(at, json)]).to_string()));
    let renamed = renames.map(|(name, from, to)| {
        (name, sample_text(name).replace(&format!("{from:?}:"), &format!("{to:?}:")))
    });
    let mut all = String::new();
    for (name, text) in edited.chain(renamed) {
        let format = crate::support::SAMPLES.iter().find(|(it, _)| *it == name).unwrap().1;
        writeln!(all, "{}", with_format!(format, words(&text))).unwrap();
    }
    insta::assert_snapshot!(all);
}

#[test]
fn the_words_for_what_is_not_json() {
    let deep = "[".repeat(128);
    let inputs: &[&[u8]] = &[
        b"",
        b"{\"a\": 1,\n}",
        b"[1, ]",
        b"{\n  // why\n  \"a\": 1}",
        b"{\"a\": 1 /* why */}",
        b"```json\n{}\n```\n",
        b"Here it is:\n```\n{}\n```\n",
        b"{}\nLet me know if that helps.",
        b"The proposal: {}",
        b"{'a': 1}",
        "{“a”: 1}".as_bytes(),
        b"{\"a\": True}",
        b"{\"a\": \"one\ntwo\"}",
        b"{\"a\": \"C:\\Users\"}",
        b"{\"a\": \"\\ud800\"}",
        b"{\"a\": [1, 2",
        b"{\"a\": 1\n \"b\": 2}",
        b"{a: 1}",
        b"{\"a\": \"caf\xe9\"}",
        b"\xff\xfe{\0}\0",
        deep.as_bytes(),
        b"{}\n{}\n",
        "\u{feff}\u{feff}{}".as_bytes(),
        "{\u{a0}}".as_bytes(),
        b"{\"a\" 1}",
        b"[01]",
        b"[-Infinity]",
        b"[nul]",
        b"[tr",
    ];
    let mut all = String::new();
    for input in inputs {
        let error = gooshi::Proposal::from_json(input).unwrap_err();
        writeln!(all, "{:<36.34}{:<9}{error}", input.escape_ascii().to_string(), error.kind())
            .unwrap();
    }
    insta::assert_snapshot!(all);
}
