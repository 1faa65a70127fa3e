//! HeartCortex's rule, stages, privacy and lint.

use crate::support::{edited, faults, lints, sample, sample_text};
use agent_contracts::heartcortex::{Proposal, UndoIf};
use agent_contracts::{Contract, ErrorKind};
use std::time::Duration;

const SAMPLE: &str = "heartcortex-staged";

#[test]
fn rules_hold_on_writing() {
    let valid = Proposal::from_value(&sample(SAMPLE)).unwrap();
    let mut changed = valid.clone();
    changed.arguments.clear();
    let emptied = Proposal { undo_if: UndoIf { any: None, new_alert: None }, ..valid };
    for (proposal, expected) in [
        (changed, ("/steps/2/arguments", ErrorKind::Rule)),
        (emptied, ("/undoIf", ErrorKind::TooFewMembers)),
    ] {
        let error = proposal.to_json().unwrap_err();
        assert_eq!((error.pointer(), error.kind()), expected);
        assert_eq!(serde_json::to_string(&proposal).unwrap_err().to_string(), error.to_string());
    }
}

#[test]
fn no_steps_means_one_stage() {
    let stages = |proposal: &Proposal| {
        Vec::from_iter(
            proposal
                .stages()
                .map(|it| (it.arguments["maxConnections"].as_u64().unwrap(), it.wait.as_secs())),
        )
    };
    let staged = Proposal::from_value(&sample(SAMPLE)).unwrap();
    assert_eq!(
        (stages(&staged), staged.total_wait()),
        (vec![(40, 120), (60, 120), (80, 0)], Duration::from_secs(240))
    );
    let idle_at_the_end = Proposal::from_value(&edited(SAMPLE, &[("/steps/2/waitSec", "60")]));
    assert_eq!(idle_at_the_end.unwrap().total_wait(), Duration::from_secs(240));
    let direct = Proposal { steps: None, ..staged };
    assert_eq!((stages(&direct), direct.total_wait()), (vec![(80, 0)], Duration::ZERO));
}

#[test]
fn debug_and_the_redacted_view_hide_what_is_private() {
    let proposal = Proposal::from_value(&sample(SAMPLE)).unwrap();
    let debug = format!("{proposal:#?}");
    assert!(
        debug.contains("db.pool.resize") && !debug.contains("OPS-4417") && !debug.contains("keyId")
    );
    let hidden = [("/ext", r#""[private]""#), ("/signed", r#""[private]""#)];
    assert_eq!(proposal.redacted().unwrap(), edited(SAMPLE, &hidden));
}

#[test]
fn no_error_quotes_or_points_into_what_is_private() {
    let text = sample_text(SAMPLE);
    let cases = [
        (
            text.replace(r#""vendor.ticket""#, r#""secret": {"secret": 1, "secret": 2}, "b""#),
            "/ext",
        ),
        (text.replace(r#""keyId""#, r#""secret": 1e9999999999999999999, "b""#), "/signed"),
        (edited(SAMPLE, &[("/ext", r#""secret""#)]).to_string(), "/ext"),
        (text.replace(r#""OPS-4417""#, "secret"), ""),
        (text.replace(r#""ext""#, r#""Ext": {"secret": 1, "secret": 2}, "ext""#), "/Ext"),
    ];
    for (text, pointer) in cases {
        let report = Proposal::explain(&text);
        assert!(matches!(faults(&report)[..], [(only, _)] if only == pointer), "{report}");
        let plain = serde_json::from_str::<Proposal>(&text).unwrap_err();
        let shown =
            format!("{report} {report:?} {} {plain}", serde_json::to_string(&report).unwrap());
        assert!(!shown.contains("secret"), "{shown}");
    }
}

#[test]
fn a_signature_without_a_consultation_is_a_lint() {
    assert_eq!(
        lints::<Proposal>(SAMPLE, &[("/consultationId", "")]),
        ["signed_without_consultation /signed"]
    );
    assert_eq!(lints::<Proposal>(SAMPLE, &[("/consultationId", ""), ("/signed", "")]), [""; 0]);
}

#[test]
fn new_arguments_reach_the_last_step() {
    let mut proposal =
        Proposal::from_json(crate::support::sample_text("heartcortex-staged")).unwrap();
    proposal.set_arguments(agent_contracts::lit!({"size": 7}));
    assert_eq!(proposal.stages().last().unwrap().arguments["size"], 7);
    assert_eq!(proposal.validate(), Ok(()));
}
