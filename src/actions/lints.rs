//! The lints of an action.

use super::needs::{self, Activity, DELEGATION, PARALLEL, TOOLS};
use crate::Lint;
use agent_contracts_core::message::{Quoted, listed};
use std::collections::HashSet;

pub struct View<'a> {
    pub project: &'static str,
    pub id: &'a str,
    pub alias: &'a str,
    pub is_skill: bool,
    pub workflow: Option<&'a str>,
    pub capabilities: HashSet<&'a str>,
    pub reads: HashSet<&'a str>,
    /// The URI and the mode of each.
    pub outputs: Vec<(&'a str, &'a str)>,
    pub delegation_modes: Vec<&'a str>,
    pub has_tools: bool,
    pub effects: Vec<&'a str>,
}

impl View<'_> {
    pub fn lints(&self) -> Vec<Lint> {
        let mut lints = Vec::from_iter(self.alias().into_iter().chain(self.workflow()));
        lints.extend(self.outputs());
        lints.extend(self.activities());
        lints.extend(self.effects());
        if self.effects.is_empty() {
            lints.push(Lint::new("no_effects", "/effects", "an action needs at least one effect"));
        }
        lints
    }

    fn alias(&self) -> Option<Lint> {
        let expected = format!("{}:{}", self.project, self.id);
        (self.alias != expected).then(|| {
            let message = format!("the alias should follow the id, and be {}", Quoted(&expected));
            Lint::new("alias_mismatch", "/alias", message)
        })
    }

    fn workflow(&self) -> Option<Lint> {
        let expected = format!("{}://workflows/{}", self.project, self.id);
        let mismatch = |pointer| {
            let message = format!(r#"a skill's "workflow" should be {}"#, Quoted(&expected));
            Lint::new("workflow_mismatch", pointer, message)
        };
        match (self.is_skill, self.workflow) {
            (true, None) => Some(mismatch("/surface")),
            (true, Some(uri)) => (uri != expected).then(|| mismatch("/workflow")),
            (false, None) => None,
            (false, Some(_)) => {
                Some(Lint::new("unexpected_workflow", "/workflow", "an operation has no workflow"))
            }
        }
    }

    fn outputs(&self) -> Vec<Lint> {
        let effects: HashSet<_> = self.effects.iter().collect();
        let mut lints = Vec::new();
        for (index, &(uri, mode)) in self.outputs.iter().enumerate() {
            let Some((any_of, is_read)) = needs::of_output(uri, mode) else { continue };
            let mut lint = |code, member, need: &str| {
                let message = format!("to {mode} {}, the action {need}", Quoted(uri));
                lints.push(Lint::new(code, format!("/produces/{index}/{member}"), message));
            };
            if is_read && !self.reads.contains(uri) {
                lint("output_not_read", "uri", r#"must list it in "reads""#);
            }
            if !any_of.iter().any(|effect| effects.contains(effect)) {
                let needed = listed(any_of.iter().map(|effect| Quoted(effect)), "or");
                lint("output_needs_effect", "mode", &format!("needs the effect {needed}"));
            }
        }
        lints
    }

    fn activities(&self) -> Vec<Lint> {
        let parallel = self.delegation_modes.iter().position(|mode| *mode == "parallel");
        let activities = [
            (!self.delegation_modes.is_empty()).then(|| (DELEGATION, "/delegation".to_owned())),
            parallel.map(|index| (PARALLEL, format!("/delegation/{index}/mode"))),
            self.has_tools.then(|| (TOOLS, "/tools".to_owned())),
        ];
        let mut lints = Vec::new();
        for (activity, pointer) in activities.into_iter().flatten() {
            let Activity { words, declared_as, capability_code, effect_code } = activity;
            let needs = |what| format!("{words} needs the {what} {}", Quoted(declared_as));
            if !self.capabilities.contains(declared_as) {
                lints.push(Lint::new(capability_code, &pointer, needs("capability")));
            }
            if !self.effects.contains(&declared_as) {
                lints.push(Lint::new(effect_code, &pointer, needs("effect")));
            }
        }
        lints
    }

    fn effects(&self) -> impl Iterator<Item = Lint> {
        self.effects.iter().enumerate().filter_map(|(index, &effect)| {
            let capability = needs::of_effect(effect);
            (!self.capabilities.contains(capability)).then(|| {
                let message = format!("this effect needs the capability {}", Quoted(capability));
                Lint::new("effect_needs_capability", format!("/effects/{index}/id"), message)
            })
        })
    }
}
