//! The order that a guide's `requires` put its steps in.

use crate::agentguides::Step;
use crate::{Error, ErrorKind};
use agent_contracts_core::message::{Quoted, meant};
use std::collections::{BTreeSet, HashMap, HashSet};

/// A cycle's message names this many of its steps.
const NAMED: usize = 20;

/// Measuring how near two ids are costs the product of their lengths. Hints stop once those add up
/// to this, which takes a fraction of a second.
const HINT_BUDGET: usize = 100_000_000;

/// A fault, and the index of the step that it is in.
pub type StepFault = (usize, Error);

/// The steps' indices, each after all that it requires, and otherwise lowest first. It is no
/// fault to require one of the `known` ids that is not among them.
pub fn order(steps: &[&Step], known: &HashSet<&str>) -> Result<Vec<usize>, Vec<StepFault>> {
    let requires = resolve(steps, known)?;
    let mut required_by = vec![Vec::new(); steps.len()];
    for (step, needs) in requires.iter().enumerate() {
        needs.iter().for_each(|&need| required_by[need].push(step));
    }
    let mut waiting: Vec<_> = requires.iter().map(Vec::len).collect();
    let mut ready: BTreeSet<_> = (0..steps.len()).filter(|&step| waiting[step] == 0).collect();
    let mut order = Vec::new();
    while let Some(step) = ready.pop_first() {
        order.push(step);
        for &next in &required_by[step] {
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(next));
        }
    }
    cycle(steps, &requires, &waiting).map_or(Ok(order), |fault| Err(vec![fault]))
}

/// For each step, the indices of those that it requires.
fn resolve(steps: &[&Step], known: &HashSet<&str>) -> Result<Vec<Vec<usize>>, Vec<StepFault>> {
    let mut faults = Vec::new();
    let mut indices = HashMap::new();
    for (index, step) in steps.iter().enumerate() {
        if *indices.entry(&step.id).or_insert(index) != index {
            let found = format!("{}, which an earlier file has too", Quoted(&step.id));
            let error = Error::new(ErrorKind::RepeatedStep, "an id that no other step has", found);
            faults.push((index, error.with_pointer("/step/id".into())));
        }
    }
    let mut requires = vec![Vec::new(); steps.len()];
    let (all_ids, mut spent) = (steps.iter().map(|it| it.id.len()).sum::<usize>(), 0_usize);
    for (index, step) in steps.iter().enumerate() {
        for (position, id) in step.requires.iter().flatten().enumerate() {
            if let Some(&required) = indices.get(id) {
                requires[index].push(required);
            }
            if known.contains(id.as_str()) {
                continue;
            }
            let gets_hint = faults.len() < crate::Report::MAX_FAULTS && spent < HINT_BUDGET;
            spent = spent.saturating_add(id.len().saturating_mul(all_ids));
            let others = steps.iter().map(|it| it.id.as_str()).filter(|it| step.id != **it);
            let near = gets_hint.then(|| meant(id, others)).flatten();
            let error =
                Error::new(ErrorKind::UnknownStep, "the id of a step of this guide", Quoted(id));
            faults.push((index, error.suggest(near).with_pointer(requires_at(position))));
        }
    }
    if faults.is_empty() { Ok(requires) } else { Err(faults) }
}

/// Each step that is still waiting requires another such, so following them must come round.
fn cycle(steps: &[&Step], requires: &[Vec<usize>], waiting: &[usize]) -> Option<StepFault> {
    let blocker = |step: usize| requires[step].iter().position(|&need| waiting[need] > 0);
    let mut path = Vec::new();
    let mut places = HashMap::new();
    let mut step = waiting.iter().position(|&count| count > 0)?;
    while *places.entry(step).or_insert(path.len()) == path.len() {
        path.push(step);
        step = requires[step][blocker(step)?];
    }
    let circle = &path[places[&step]..];
    let name = |step: &usize| Quoted(&steps[*step].id).to_string();
    let mut names: Vec<_> = circle.iter().take(NAMED).map(name).collect();
    names.extend((circle.len() > NAMED).then(|| format!("{} more", circle.len() - NAMED)));
    names.push(name(&step));
    let found = format!("a cycle: {}", names.join(" requires "));
    let error = Error::new(ErrorKind::Cycle, "steps that can run in some order", found);
    let next = &steps[requires[step][blocker(step)?]].id;
    let position = steps[step].requires.iter().flatten().position(|id| id == next)?;
    Some((step, error.with_pointer(requires_at(position))))
}

fn requires_at(position: usize) -> String {
    format!("/step/requires/{position}")
}
