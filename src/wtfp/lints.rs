//! What WTF-P's owners require of an action beyond its schema.

use super::{Action, DelegationMode, OutputMode, Surface};
use crate::Lint;
use agent_contracts_core::__private::{Quoted, listed};
use std::collections::HashSet;

pub fn action(action: &Action) -> Vec<Lint> {
    let mut lints = Vec::from_iter(alias(action).into_iter().chain(workflow(action)));
    lints.extend(outputs(action));
    lints.extend(capabilities(action));
    if action.effects.is_empty() {
        lints.push(Lint::new("no_effects", "/effects", "an action needs at least one effect"));
    }
    lints
}

fn alias(action: &Action) -> Option<Lint> {
    let expected = format!("wtfp:{}", action.id);
    (action.alias != *expected).then(|| {
        let message = format!("the alias should follow the id, and be {}", Quoted(&expected));
        Lint::new("alias_mismatch", "/alias", message)
    })
}

fn workflow(action: &Action) -> Option<Lint> {
    let expected = format!("wtfp://workflows/{}", action.id);
    let mismatch = |pointer| {
        let message = format!(r#"a skill's "workflow" should be {}"#, Quoted(&expected));
        Lint::new("workflow_mismatch", pointer, message)
    };
    match (&action.surface, &action.workflow) {
        (Surface::Skill { .. }, None) => Some(mismatch("/surface")),
        (Surface::Skill { .. }, Some(uri)) => (*uri != *expected).then(|| mismatch("/workflow")),
        (Surface::Operations { .. }, None) => None,
        (Surface::Operations { .. }, Some(_)) => {
            Some(Lint::new("unexpected_workflow", "/workflow", "an operation has no workflow"))
        }
    }
}

fn outputs(action: &Action) -> Vec<Lint> {
    let effects: HashSet<_> = action.effects.iter().map(|effect| effect.id.as_str()).collect();
    let reads: HashSet<_> = action.reads.iter().map(|uri| uri.as_str()).collect();
    let mut lints = Vec::new();
    for (index, output) in action.produces.iter().enumerate() {
        let (any_of, is_read): (&[&str], _) = match output.mode {
            _ if !output.uri.starts_with("project://") => continue,
            OutputMode::Display => continue,
            OutputMode::Create => (&["filesystem.create"], false),
            OutputMode::Update => (&["filesystem.modify", "filesystem.write"], true),
            OutputMode::Delete => (&["filesystem.delete"], true),
            OutputMode::Archive => (&["artifact.archive"], false),
        };
        let (mode, uri) = (output.mode, Quoted(&output.uri));
        if is_read && !reads.contains(output.uri.as_str()) {
            let message = format!(r#"to {mode} {uri}, the action must list it in "reads""#);
            lints.push(Lint::new("output_not_read", format!("/produces/{index}/uri"), message));
        }
        if !any_of.iter().any(|effect| effects.contains(effect)) {
            let needed = listed(any_of.iter().map(|effect| Quoted(effect)), "or");
            let message = format!("to {mode} {uri}, the action needs the effect {needed}");
            lints.push(Lint::new(
                "output_needs_effect",
                format!("/produces/{index}/mode"),
                message,
            ));
        }
    }
    lints
}

fn capabilities(action: &Action) -> Vec<Lint> {
    let declared: HashSet<_> = action.requirements.capabilities.iter().map(|it| &**it).collect();
    let mut lints = Vec::new();
    let mut need = |capability: &str, code, pointer: std::fmt::Arguments<'_>, what: &str| {
        if !declared.contains(capability) {
            let message = format!("{what} needs the capability {}", Quoted(capability));
            lints.push(Lint::new(code, pointer, message));
        }
    };
    if !action.delegation.is_empty() {
        need(
            "agent.delegate",
            "delegation_needs_capability",
            format_args!("/delegation"),
            "delegating",
        );
    }
    if let Some(index) = action.delegation.iter().position(|it| it.mode == DelegationMode::Parallel)
    {
        let pointer = format_args!("/delegation/{index}/mode");
        need("agent.parallel", "parallel_needs_capability", pointer, "delegating in parallel");
    }
    if !action.tools.is_empty() {
        need("tool.execute", "tools_need_capability", format_args!("/tools"), "using tools");
    }
    for (index, effect) in action.effects.iter().enumerate() {
        let capability = match effect.id.as_str() {
            "filesystem.create" | "filesystem.modify" | "artifact.archive" => "filesystem.write",
            "user.gate" => "user.interaction",
            same => same,
        };
        need(
            capability,
            "effect_needs_capability",
            format_args!("/effects/{index}/id"),
            "this effect",
        );
    }
    lints
}
