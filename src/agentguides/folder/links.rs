//! What a step or a `GUIDE.md` names outside itself, apart from the steps that it requires.

use crate::agentguides::{Action, OnFailure, Rollback, Step, guide};
use crate::{Error, ErrorKind, Lint};
use agent_contracts_core::message::{Quoted, meant};
use std::collections::HashSet;
use std::path::Path;

/// The faults of its `guide:` and `skill:` references, and the lints.
pub fn references(step: &Step, guide: &Path, siblings: &Path) -> (Vec<Error>, Vec<Lint>) {
    let (mut faults, mut lints) = (Vec::new(), Vec::new());
    for (pointer, reference) in references_of(step) {
        let target = reference.split_once(':').unwrap_or_default().1;
        let is_relative = target.starts_with("./") || target.starts_with("../");
        if (if is_relative { guide } else { siblings }).join(target).join("SKILL.md").is_file() {
            continue;
        } else if !is_relative && target.contains('/') {
            let message = format!("{} is not here, so it must be installed", Quoted(reference));
            lints.push(Lint::new("external_reference", pointer, message));
            continue;
        }
        let expected = match is_relative {
            true => "a path from the guide's folder to one with a SKILL.md",
            false => "the name of a folder with a SKILL.md, beside the guide's own",
        };
        faults.push(
            Error::new(ErrorKind::UnknownReference, expected, Quoted(reference)).at(&pointer),
        );
    }
    (faults, lints)
}

/// The faults of its `terminates_at`. To the runtime, a guide that declares no end state has one.
pub fn end_states(step: &Step, guide: &guide::Guide) -> Vec<Error> {
    let declared = || guide.end_states.iter().flatten().map(|state| state.id.as_str());
    let states = || declared().chain(guide.end_states.is_none().then_some("succeeded"));
    let after_rollback = match &step.rollback {
        Some(Rollback::Script { terminates_at, .. }) => terminates_at,
        _ => &None,
    };
    let named = [("/step", &step.terminates_at), ("/step/rollback", after_rollback)];
    let fault = |(pointer, name): (&str, &Option<crate::agentguides::EndState>)| {
        let name = name.as_deref().filter(|name| states().all(|state| state != *name))?;
        let expected = r#"one of the "end_states" in GUIDE.md"#;
        let error = Error::new(ErrorKind::UnknownEndState, expected, Quoted(name));
        Some(error.suggest(meant(name, states())).below("terminates_at").at(pointer))
    };
    named.into_iter().filter_map(fault).collect()
}

pub fn rollback_entry(guide: &guide::Guide, ids: &HashSet<&str>) -> Option<Error> {
    let id = guide.rollback_entry.as_deref().filter(|id| !ids.contains(id))?;
    let error = Error::new(ErrorKind::UnknownStep, "the id of a step of this guide", Quoted(id));
    Some(error.at("/guide/rollback_entry"))
}

/// Those that a step has as one of a guide.
pub fn lints(path: &Path, step: &Step, ids: &HashSet<&str>) -> Vec<Lint> {
    let next = step.on_success.iter().flat_map(|it| it.next.iter().flatten()).enumerate();
    let unknown = next.filter(|(_, id)| !ids.contains(id.as_str())).map(|(index, id)| {
        let message = format!("no step of this guide has the id {}", Quoted(id));
        Lint::new("unknown_next_step", format!("/step/on_success/next/{index}"), message)
    });
    file_name(path, step).into_iter().chain(unknown).collect()
}

/// Each with its pointer.
fn references_of(step: &Step) -> impl Iterator<Item = (String, &str)> {
    let action = match &step.action {
        Action::SkillRef { ref_, .. } => Some(ref_.as_str()),
        Action::GuideRef { ref_, .. } => Some(ref_.as_str()),
        _ => None,
    };
    let clauses = match &step.on_failure {
        Some(OnFailure::Single(clause)) => vec![(String::new(), clause.recover_with())],
        Some(OnFailure::Labeled(clauses)) => clauses
            .iter()
            .enumerate()
            .map(|(at, it)| (format!("/{at}"), it.recover_with()))
            .collect(),
        None => Vec::new(),
    };
    let clauses = clauses.into_iter().filter_map(|(item, reference)| {
        Some((format!("/step/on_failure{item}/recover_with"), reference?.as_str()))
    });
    action.map(|reference| ("/step/action/ref".to_owned(), reference)).into_iter().chain(clauses)
}

fn file_name(path: &Path, step: &Step) -> Option<Lint> {
    let name = path.file_name()?.to_string_lossy();
    let ending = format!("-{}.md", step.id);
    match name.strip_suffix(&ending).map(str::as_bytes) {
        Some(
            [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']
            | [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'a'..=b'z'],
        ) => None,
        _ => {
            let message = format!(
                "the file's name should be three digits, perhaps a letter, and {}",
                Quoted(&ending)
            );
            Some(Lint::new("file_name_mismatch", "/step/id", message))
        }
    }
}
