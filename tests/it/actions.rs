//! The lints of PanWrite and WTF-P.

use crate::support::{lints, sample};
use agent_contracts::{panwrite::Action, wtfp};
use serde_json::Value;

const SAMPLE: &str = "panwrite-skill";
const OPERATION: (&str, &str) = ("/surface", r#"{"kind": "operations", "operation": "x"}"#);

#[test]
fn each_lint_fires() {
    let cases: &[(&[_], &[&str])] = &[
        (&[("/alias", r#""panwrite:other""#)], &["alias_mismatch /alias"]),
        (&[("/workflow", r#""panwrite://workflows/other""#)], &["workflow_mismatch /workflow"]),
        (&[("/workflow", "")], &["workflow_mismatch /surface"]),
        (&[OPERATION], &["unexpected_workflow /workflow"]),
        (&[OPERATION, ("/workflow", "")], &[]),
        (
            &[("/effects", "[]"), ("/produces", "[]"), ("/delegation", "[]"), ("/tools", "[]")],
            &["no_effects /effects"],
        ),
        (&[("/effects/4/id", r#""filesystem.read""#)], &["delegation_needs_effect /delegation"]),
        (&[("/effects/5/id", r#""filesystem.read""#)], &["tools_need_effect /tools"]),
        (&[("/effects/2/id", r#""network.fetch""#)], &["effect_needs_capability /effects/2/id"]),
        (&[("/effects/0/id", r#""filesystem.read""#)], &["output_needs_effect /produces/1/mode"]),
        (&[("/effects/1/id", r#""filesystem.read""#)], &["output_needs_effect /produces/0/mode"]),
        (&[("/effects/1/id", r#""filesystem.write""#)], &[]),
        (&[("/produces/1/mode", r#""archive""#)], &["output_needs_effect /produces/1/mode"]),
        (&[("/produces/1/mode", r#""archive""#), ("/effects/0/id", r#""artifact.archive""#)], &[]),
        (
            &[("/produces/1/mode", r#""delete""#)],
            &["output_not_read /produces/1/uri", "output_needs_effect /produces/1/mode"],
        ),
        (&[("/produces/2/mode", r#""delete""#)], &[]),
        (&[("/reads", "[]")], &["output_not_read /produces/0/uri"]),
        (
            &[("/delegation/1/mode", r#""parallel""#)],
            &[
                "parallel_needs_capability /delegation/1/mode",
                "parallel_needs_effect /delegation/1/mode",
            ],
        ),
    ];
    for (edits, expected) in cases {
        assert_eq!(lints::<Action>(SAMPLE, edits), *expected, "{edits:?}");
    }
}

#[test]
fn each_capability_is_missed() {
    let without = |capability: &str| {
        let mut all = sample(SAMPLE)["requirements"]["capabilities"].as_array().unwrap().clone();
        all.retain(|it| it != capability);
        lints::<Action>(SAMPLE, &[("/requirements/capabilities", &Value::from(all).to_string())])
    };
    assert_eq!(
        without("agent.delegate"),
        ["delegation_needs_capability /delegation", "effect_needs_capability /effects/4/id"]
    );
    assert_eq!(
        without("tool.execute"),
        ["tools_need_capability /tools", "effect_needs_capability /effects/5/id"]
    );
    assert_eq!(without("user.interaction"), ["effect_needs_capability /effects/3/id"]);
    assert_eq!(
        without("filesystem.write"),
        ["effect_needs_capability /effects/0/id", "effect_needs_capability /effects/1/id"]
    );
}

#[test]
fn wtfp_has_the_same_lints_under_its_own_name() {
    let missing = ["delegation_needs_effect /delegation", "tools_need_effect /tools"];
    assert_eq!(lints::<wtfp::Action>("wtfp-skill", &[]), missing);
    let renamed = lints::<wtfp::Action>("wtfp-skill", &[("/id", r#""other""#)]);
    assert_eq!(renamed[..2], ["alias_mismatch /alias", "workflow_mismatch /workflow"]);
}

#[test]
fn an_action_under_the_old_name_becomes_one_under_the_new() {
    use agent_contracts::Contract;

    let old = crate::support::sample_text("wtfp-skill");
    let new = agent_contracts::wtfp::Action::from_json(&old).unwrap().to_panwrite().unwrap();
    assert_eq!(
        new,
        agent_contracts::panwrite::Action::from_json(old.replace("wtfp", "panwrite")).unwrap()
    );
}
