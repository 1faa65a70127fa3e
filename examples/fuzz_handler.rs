//! Fuzzes a small handler that has a planted bug, and shows the proposal that it shrinks to.

use agent_contracts::Contract;
use agent_contracts::gooshi::{Condition, Proposal};
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

/// The handler under test: which meters to create before a trigger goes live.
///
/// The bug: it looks inside `all` groups, and forgets `any`.
fn meters_to_create(condition: &Condition) -> Vec<&str> {
    match condition {
        Condition::QuotaExceeded { meter_ref, .. } => vec![meter_ref],
        Condition::All { conditions, .. } => conditions.iter().flat_map(meters_to_create).collect(),
        _ => Vec::new(),
    }
}

/// In a test of your own, this is `proptest! { fn name(proposal: Proposal) { ... } }`.
fn smallest_failure() -> Option<Proposal> {
    let outcome = TestRunner::deterministic().run(&any::<Proposal>(), |proposal| {
        let created = meters_to_create(&proposal.draft.condition);
        for meter in proposal.draft.condition.meters() {
            prop_assert!(created.contains(&meter.as_str()));
        }
        Ok(())
    });
    match outcome {
        Err(TestError::Fail(_, proposal)) => Some(proposal),
        _ => None,
    }
}

fn main() -> Result<(), agent_contracts::Error> {
    match smallest_failure() {
        Some(proposal) => println!("The handler misses a meter in:\n{}", proposal.to_json()?),
        None => println!("The handler has no bug that fuzzing finds."),
    }
    Ok(())
}

#[test]
fn the_bug_is_found_and_the_docs_show_the_shrunk_condition() {
    let condition = serde_json::to_string(&smallest_failure().unwrap().draft.condition).unwrap();
    assert_eq!(
        condition,
        r#"{"type":"any","conditions":[{"type":"quota_exceeded","meterRef":"a","freeUnits":0}]}"#
    );
    assert!(include_str!("../docs/fuzzing.md").contains(&condition));
}
