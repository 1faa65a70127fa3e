//! The rule that HeartCortex's schema states in prose.

use super::Proposal;
use crate::model::{Breach, Rule, Step};
use crate::{Error, ErrorKind};

pub struct LastStepIsFinal;

impl Rule for LastStepIsFinal {
    type Object = Proposal;

    #[inline]
    fn check(proposal: &Proposal) -> Result<(), Breach> {
        match proposal.steps.as_deref() {
            Some([earlier @ .., last]) if last.arguments != proposal.arguments => Err(Breach {
                path: last_arguments(earlier.len()),
                error: Error::new(
                    ErrorKind::Rule,
                    r#"the last step's arguments to equal the proposal's "arguments""#,
                    "different ones",
                ),
            }),
            _ => Ok(()),
        }
    }
}

fn last_arguments(index: usize) -> Vec<Step<'static>> {
    vec![Step::Member("steps"), Step::Item(index), Step::Member("arguments")]
}
