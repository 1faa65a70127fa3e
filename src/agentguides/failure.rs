//! Which clause applies when a step fails.

use super::{FailureClause, LabeledFailureClause as Labeled, OnFailure, Step};

impl Step {
    /// The clause for a failure: the first with exactly this reason, or else the first labeled
    /// `default`. A single clause, which has no label, counts as the default.
    pub fn failure_clause(&self, reason: &str) -> Option<FailureClause> {
        match self.on_failure.as_ref()? {
            OnFailure::Single(clause) => Some(clause.clone()),
            OnFailure::Labeled(clauses) => {
                let labeled = |label: &str| clauses.iter().find(|it| it.reason() == label);
                labeled(reason).or_else(|| labeled("default")).cloned().map(Into::into)
            }
        }
    }
}

impl From<Labeled> for FailureClause {
    /// Drops the reason.
    fn from(clause: Labeled) -> Self {
        match clause {
            Labeled::Retry { max_retries, recover_with, resume_after_recovery, reason: _ } => {
                Self::Retry { max_retries, recover_with, resume_after_recovery }
            }
            Labeled::Recover { max_retries, recover_with, resume_after_recovery, reason: _ } => {
                Self::Recover { max_retries, recover_with, resume_after_recovery }
            }
            Labeled::Abort { max_retries, recover_with, resume_after_recovery, reason: _ } => {
                Self::Abort { max_retries, recover_with, resume_after_recovery }
            }
            Labeled::Ask { max_retries, recover_with, resume_after_recovery, reason: _ } => {
                Self::Ask { max_retries, recover_with, resume_after_recovery }
            }
        }
    }
}
