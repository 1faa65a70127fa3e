//! Mistakes that can be seen in one step alone.

use super::{Interaction, OnFailure, Step};
use crate::Lint;
use agent_contracts_core::__private::Quoted;
use std::collections::HashSet;

pub fn step(step: &Step) -> Vec<Lint> {
    let mut lints = Vec::new();
    if let Some(index) = step.requires.iter().flatten().position(|id| *id == step.id) {
        let pointer = format!("/step/requires/{index}");
        lints.push(Lint::new("requires_itself", pointer, "a step that requires itself never runs"));
    }
    if let Some(OnFailure::Labeled(clauses)) = &step.on_failure {
        lints.extend(repeats(clauses.iter().map(|it| it.reason().as_str())).map(
            |(index, reason)| {
                let message =
                    format!("an earlier clause has the reason {reason}, so this one never applies");
                Lint::new(
                    "repeated_failure_reason",
                    format!("/step/on_failure/{index}/reason"),
                    message,
                )
            },
        ));
    }
    let interactions = step.interactions.as_deref().unwrap_or_default();
    lints.extend(repeats(interactions.iter().map(|it| it.id().as_str())).map(|(index, id)| {
        let message = format!("an earlier interaction has the id {id}");
        Lint::new("repeated_interaction_id", format!("/step/interactions/{index}/id"), message)
    }));
    for (index, interaction) in interactions.iter().enumerate() {
        if matches!(interaction, Interaction::Choice { choices, .. } if choices.is_empty()) {
            let pointer = format!("/step/interactions/{index}/choices");
            lints.push(Lint::new(
                "empty_choices",
                pointer,
                "this choice has nothing to choose from",
            ));
        }
    }
    lints
}

fn repeats<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (usize, Quoted<'a>)> {
    let mut seen = HashSet::new();
    let repeated = names.enumerate().filter(move |(_, name)| !seen.insert(*name));
    repeated.map(|(index, name)| (index, Quoted(name)))
}
