//! Mistakes that can be seen in one step alone.

use super::{Frontmatter, Interaction, OnFailure, Step};
use crate::bounds::Syntax;
use crate::{Lint, Text, UNBOUNDED};
use agent_contracts_core::message::Quoted;
use agent_contracts_core::{Lints, Pins};
use std::collections::HashSet;

impl Lints for Frontmatter {
    fn find(&self) -> Vec<Lint> {
        step(&self.step)
    }

    fn mend(&mut self, pins: &Pins) {
        let step = &mut self.step;
        let requires = step.requires.iter_mut().flatten().enumerate();
        let requires = requires.map(|(at, id)| (format!("/step/requires/{at}"), id));
        tell_apart([("/step/id".to_owned(), &mut step.id)].into_iter().chain(requires), pins);
        if let Some(OnFailure::Labeled(clauses)) = &mut step.on_failure {
            let clauses = clauses.iter_mut().enumerate();
            tell_apart(
                clauses.map(|(at, it)| (format!("/step/on_failure/{at}/reason"), it.reason_mut())),
                pins,
            );
        }
        let interactions = step.interactions.iter_mut().flatten().enumerate();
        tell_apart(
            interactions.map(|(at, it)| (format!("/step/interactions/{at}/id"), it.id_mut())),
            pins,
        );
        for interaction in step.interactions.iter_mut().flatten() {
            if let Interaction::Choice { choices, .. } = interaction {
                choices.extend(choices.is_empty().then(|| "a".to_owned()));
            }
        }
    }
}

/// Makes each name that is not pinned longer, until no other is the same.
fn tell_apart<'a, const MIN: usize, S: Syntax>(
    names: impl Iterator<Item = (String, &'a mut Text<MIN, UNBOUNDED, S>)>,
    pins: &Pins,
) {
    let (pinned, free): (Vec<_>, Vec<_>) = names.partition(|(pointer, _)| pins.touch(pointer));
    let mut taken: HashSet<_> = pinned.into_iter().map(|(_, name)| name.clone()).collect();
    for (_, name) in free {
        while !taken.insert(name.clone())
            && let Ok(longer) = Text::new(format!("{name}a"))
        {
            *name = longer;
        }
    }
}

fn step(step: &Step) -> Vec<Lint> {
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
