//! Parse a proposal, match on it, see a bad one refused, and write it back.

use agent_contracts::gooshi::{Condition, Proposal};
use agent_contracts::{Contract, Error};

const PROPOSAL: &str = r#"{
  "proposalVersion": 1,
  "draft": {
    "contractVersion": 1,
    "toolRefs": ["search.web"],
    "condition": {"type": "quota_exceeded", "meterRef": "calls", "freeUnits": 10},
    "payment": {"type": "one_time", "amountMinor": 250, "currency": "USD"},
    "usage": {"increment": "on_success"},
    "resumable": true,
    "blockedCopy": "Your free calls are used."
  },
  "explanation": "Ten calls are free.",
  "assumptions": [],
  "questions": []
}"#;

fn main() -> Result<(), Error> {
    let proposal = Proposal::from_json(PROPOSAL)?;
    let when = match &proposal.draft.condition {
        Condition::QuotaExceeded { meter_ref, free_units, .. } => {
            format!("after {free_units} {meter_ref}")
        }
        other => format!("when {other}"),
    };
    println!("Parsed: charge {}, {when}.\n", proposal.draft.payment);

    println!("Refused:\n{}\n", Proposal::explain(mistaken()));

    let text = proposal.to_json()?;
    assert_eq!(Proposal::from_json(&text)?, proposal);
    println!("Written back:\n{text}");
    Ok(())
}

fn mistaken() -> String {
    PROPOSAL
        .replace(": 10", r#": "10""#)
        .replace("USD", "usd")
        .replace("blockedCopy", "blocked_copy")
}

#[test]
fn the_tour_runs_and_the_readme_shows_its_report() {
    main().unwrap();
    assert!(
        include_str!("../../../README.md").contains(&Proposal::explain(mistaken()).to_string())
    );
}
