//! What the owners of PanWrite, which was WTF-P, require of an action beyond its schema.
//!
//! The two schemas differ only in that name, but each has its own types. So this code sees a view
//! of an action, or its JSON, which [`lint_actions`] makes from either.

mod lints;
mod mend;
mod needs;

pub use lints::View;
pub use mend::mend;

/// Gives the `Action` of the calling module its lints, under the project's name.
macro_rules! lint_actions {
    ($project:literal) => {
        impl agent_contracts_core::Lints for Action {
            fn find(&self) -> Vec<$crate::Lint> {
                let outputs = self.produces.iter().map(|it| (it.uri.as_str(), it.mode.as_str()));
                let view = $crate::actions::View {
                    project: $project,
                    id: &self.id,
                    alias: &self.alias,
                    is_skill: matches!(self.surface, Surface::Skill { .. }),
                    workflow: self.workflow.as_deref(),
                    capabilities: self.requirements.capabilities.iter().map(|it| &**it).collect(),
                    reads: self.reads.iter().map(|it| &**it).collect(),
                    outputs: outputs.collect(),
                    delegation_modes: self.delegation.iter().map(|it| it.mode.as_str()).collect(),
                    has_tools: !self.tools.is_empty(),
                    effects: self.effects.iter().map(|it| it.id.as_str()).collect(),
                };
                view.lints()
            }

            // So that a build without strategies does not compile a reader and a writer for it.
            #[inline]
            fn mend(&mut self, pins: &agent_contracts_core::Pins) {
                $crate::actions::mend(self, $project, pins);
            }
        }
    };
}
pub(crate) use lint_actions;
