//! Our reader of JSON text: the same as serde_json's on any input, and what it says of the rest.

use crate::support::{edited, faults, sample_text};
use agent_contracts::ErrorKind::*;
use agent_contracts::aispel::{Request, Response};
use agent_contracts::{Contract, agentguides, gooshi, heartcortex, wtfp};
use serde_json::json;
use testkit::readers::{agree, agree_on_every_pair, agree_on_mutated_text};

#[test]
fn both_readers_agree_on_mutated_documents() {
    for (valid, invalid) in [
        agree_on_mutated_text::<agentguides::Frontmatter>(),
        agree_on_mutated_text::<gooshi::Proposal>(),
        agree_on_mutated_text::<heartcortex::Proposal>(),
        agree_on_mutated_text::<wtfp::Action>(),
        agree_on_mutated_text::<Request>(),
        agree_on_mutated_text::<Response>(),
    ] {
        assert!(valid > 20 && invalid > 1000, "{valid} and {invalid}");
    }
}

#[test]
fn both_readers_agree_at_the_edges_of_the_grammar() {
    let facts =
        edited("aispel-request", &[("/invocation/snapshot/facts", r#""FACTS""#)]).to_string();
    for hole in [r#"{"a":HOLE}"#, r#"{"a":1HOLE}"#, r#"{"a":"HOLE"}"#, r#"{"HOLE":[HOLE]}"#] {
        assert!(agree_on_every_pair::<Request>(&facts.replace(r#""FACTS""#, hole)) > 10);
    }
}

/// Strings are scanned many bytes at a time, and the last few of the input one by one.
#[test]
fn a_special_character_counts_at_any_offset() {
    let head = edited("aispel-response", &[("/outcome", "")]).to_string();
    let head = format!(
        r#"{},"outcome":{{"status":"rejected","code":"","detail":""#,
        head.trim_end_matches('}')
    );
    for (before, after) in (0..40).flat_map(|before| [(before, 0), (before, 20)]) {
        for (special, is_valid) in [("\\\"", true), ("\u{80}", true), ("\n", false), ("\"", false)]
        {
            let text = format!("{head}{}{special}{}\"}}}}", "a".repeat(before), "b".repeat(after));
            assert_eq!(agree::<Response>(text.as_bytes()), is_valid, "{text}");
        }
    }
}

/// Names have a scan of their own.
#[test]
fn a_special_character_counts_at_any_offset_of_a_name() {
    let facts = edited("aispel-request", &[("/invocation/snapshot/facts", r#"{"HOLE":0}"#)]);
    for (before, after) in (0..20).flat_map(|before| [(before, 0), (before, 9)]) {
        for (special, is_valid) in [("\\\"", true), ("\u{80}", true), ("\n", false), ("\"", false)]
        {
            let name = format!("{}{special}{}", "a".repeat(before), "b".repeat(after));
            let text = facts.to_string().replace("HOLE", &name);
            assert_eq!(agree::<Request>(text.as_bytes()), is_valid, "{text}");
        }
    }
}

#[test]
fn a_name_may_be_escaped_or_spaced() {
    let text = sample_text("gooshi-quota");
    let odd = text.replace(r#""draft":"#, r#""dr\u0061ft":"#).replace(r#""type":"#, r#""type" :"#);
    assert_eq!(gooshi::Proposal::read(odd).unwrap(), gooshi::Proposal::read(text).unwrap());
}

#[test]
fn a_repeated_tag_is_one_fault() {
    let rejected = r#""status":"rejected","code":"a","detail":"b""#;
    for first in ["evaluated", "rejected", "neither"] {
        let text = edited("aispel-response", &[("/outcome", r#""HOLE""#)]).to_string();
        let text = text.replace(r#""HOLE""#, &format!(r#"{{"status":"{first}",{rejected}}}"#));
        assert_eq!(faults(&Response::explain(&text)), [("/outcome/status", RepeatedMember)]);
        assert_eq!(Response::from_json(&text).unwrap_err().kind(), RepeatedMember);
    }
}

#[test]
fn a_tag_reads_the_same_first_as_last_and_only_once() {
    let read = |members: &str| {
        let text = edited("agentguides-step", &[("/step/action", r#""HOLE""#)]).to_string();
        agent_contracts::agentguides::Frontmatter::from_json(
            text.replace(r#""HOLE""#, &format!("{{{members}}}")),
        )
    };
    let last = read(r#""prompt": "Go", "type": "prompt""#).unwrap();
    for tag in [r#" "type" : "prompt" "#, r#""t\u0079pe":"prompt""#, r#""type":"pr\u006fmpt""#] {
        assert_eq!(read(&format!(r#"{tag}, "prompt": "Go""#)).unwrap(), last);
    }
    assert_eq!(read(r#""type": "manual", "type": "manual""#).unwrap_err().kind(), RepeatedMember);
    for malformed in
        [r#""type": "prompt" "prompt": "Go""#, r#""type": "manual","#, r#""type": "other""#]
    {
        assert!(read(malformed).is_err(), "{malformed}");
    }
}

#[test]
fn a_member_that_is_there_is_never_suggested() {
    fn messages<T: Contract>(sample: &str, from: &str, to: &str) -> [String; 2] {
        let text = sample_text(sample).replacen(from, to, 1);
        let plain = serde_json::from_str::<T>(&text).unwrap_err().to_string();
        [T::from_json(&text).unwrap_err().to_string(), plain]
    }
    let all = [
        messages::<wtfp::Action>("wtfp-skill", "{", r#"{"$schema": "a.json","#),
        messages::<wtfp::Action>("wtfp-skill", r#""alias""#, r#""Title": "", "alias""#),
        messages::<gooshi::Proposal>(
            "gooshi-quota",
            r#""currency""#,
            r#""Currency": 1, "currency""#,
        ),
    ];
    for message in all.as_flattened() {
        assert!(message.contains("; remove it") && !message.contains("did you mean"), "{message}");
    }
}

#[test]
fn a_document_in_a_string_is_named_and_never_quoted_if_it_can_be_private() {
    let twice = json!(edited("heartcortex-staged", &[("/ext", r#"{"a": "s3cret"}"#)]).to_string());
    let twice = twice.to_string().replacen('{', r#"{\"ext\":\"s3cret\","#, 1);
    let error = heartcortex::Proposal::from_json(&twice).unwrap_err();
    let plain = serde_json::from_str::<heartcortex::Proposal>(&twice).unwrap_err().to_string();
    assert!(error.message().ends_with("found a string; was it encoded as JSON twice?"), "{error}");
    assert!(!format!("{plain} {}", json!(error)).contains("s3cret"));
}

#[test]
fn invisible_characters_are_escaped_and_accents_are_not() {
    let right = "a\u{200d}\u{ad}\u{3164}\u{e0041}\u{fe0f} e\u{301}世";
    let json =
        json!({ "type": "comparison", "left": { "ref": "a" }, "operator": "==", "right": right });
    let words = serde_json::from_value::<gooshi::Condition>(json).unwrap().to_string();
    assert_eq!(words, "a is \"a\\u200d\\u00ad\\u3164\\udb40\\udc41\\ufe0f e\u{301}世\"");
}
