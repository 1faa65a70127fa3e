//! A proposal as a series of stages, whether or not it has `steps`.

use super::Proposal;
use crate::JsonObject;
use std::time::Duration;

/// One stage of a [`Proposal`]: what to apply, and how long to wait afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage<'a> {
    /// The arguments to apply.
    pub arguments: &'a JsonObject,
    /// How long to wait before the next stage. It is zero if the step does not say.
    pub wait: Duration,
}

impl Proposal {
    /// The stages in order. A proposal with no `steps` has one, with its own `arguments`.
    pub fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        let only = Stage { arguments: &self.arguments, wait: Duration::ZERO };
        let steps = self.steps.iter().flatten().map(|step| Stage {
            arguments: &step.arguments,
            wait: Duration::from_secs(step.wait_sec.map_or(0, u64::from)),
        });
        steps.chain(self.steps.is_none().then_some(only))
    }

    /// Changes the proposal's `arguments`, and with them those of its last step.
    ///
    /// A signature in `signed` stays, and no longer covers the proposal.
    pub fn set_arguments(&mut self, arguments: JsonObject) {
        if let Some(last) = self.steps.as_mut().and_then(|steps| steps.last_mut()) {
            last.arguments.clone_from(&arguments);
        }
        self.arguments = arguments;
    }

    /// The time from the first stage to the last. A wait comes before the next stage, so the last
    /// stage's own does not count.
    pub fn total_wait(&self) -> Duration {
        self.stages().zip(self.stages().skip(1)).map(|(stage, _next)| stage.wait).sum()
    }
}
