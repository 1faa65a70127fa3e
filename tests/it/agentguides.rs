//! A step as data: defaults, failure clauses and lints.

use crate::support::{edited, lints, sample};
use agent_contracts::agentguides::{
    Action, Frontmatter, OnComplete, OutputSchema, Step, Verify, When,
};
use agent_contracts::{Contract, ErrorKind};

const SAMPLE: &str = "agentguides-step";

fn step(edits: &[(&str, &str)]) -> Step {
    Frontmatter::from_value(&edited(SAMPLE, edits)).unwrap().step
}

#[test]
fn accessors_give_the_effective_value() {
    let given = step(&[("/step/accepts_skipped", "true")]);
    assert!(given.accepts_skipped() && !step(&[("/step/accepts_skipped", "")]).accepts_skipped());
    assert_eq!(given.verify.unwrap().output_schema(), Some(OutputSchema::Json));
    let script = Verify::script("check.sh".parse().unwrap());
    assert_eq!(
        (script.output_schema(), script.success_exit()),
        (Some(OutputSchema::Text), Some(0))
    );
    assert_eq!(Verify::HumanConfirm.success_exit(), None);
    assert_eq!(
        Action::guide_ref("guide:a".parse().unwrap()).on_complete(),
        Some(OnComplete::Continue)
    );
    let confirm = &given.interactions.unwrap()[1];
    assert_eq!((confirm.when(), confirm.required(), confirm.choices()), (When::After, true, None));
}

#[test]
fn an_extra_member_cannot_take_a_declared_name() {
    let mut frontmatter = Frontmatter::from_value(&sample(SAMPLE)).unwrap();
    frontmatter.extra.insert("step".to_owned(), 1.into());
    let error = frontmatter.to_json().unwrap_err();
    assert_eq!((error.pointer(), error.kind()), ("/step", ErrorKind::RepeatedMember));
    assert!(serde_json::to_string(&frontmatter).is_err());
}

#[test]
fn the_exact_reason_goes_before_the_default() {
    let strategy = |edits, reason| step(edits).failure_clause(reason).map(|clause| clause.tag());
    let default_first = &[("/step/on_failure/0/reason", r#""default""#)][..];
    assert_eq!(strategy(default_first, "replica-lag"), Some("recover"));
    assert_eq!(strategy(default_first, "other"), Some("retry"));
    assert_eq!(strategy(&[], "other"), None);
    assert_eq!(
        strategy(&[("/step/on_failure", r#"{"strategy": "abort"}"#)], "other"),
        Some("abort")
    );
    assert_eq!(strategy(&[("/step/on_failure", "")], "other"), None);
}

#[test]
fn each_lint_fires() {
    let cases = [
        ("/step/requires/1", r#""switch-traffic""#, "requires_itself"),
        ("/step/on_failure/2/reason", r#""replica-lag""#, "repeated_failure_reason"),
        ("/step/interactions/1/id", r#""pick-window""#, "repeated_interaction_id"),
        ("/step/interactions/0/choices", "[]", "empty_choices"),
    ];
    for (pointer, json, code) in cases {
        assert_eq!(lints::<Frontmatter>(SAMPLE, &[(pointer, json)]), [format!("{code} {pointer}")]);
    }
}
