//! The rule that HeartCortex's schema states in prose.

use super::Proposal;
use crate::model::{Breach, Rule, Step};
use crate::{Error, ErrorKind};
#[cfg(feature = "proptest")]
use serde_json::{Map, Value};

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

    #[cfg(feature = "proptest")]
    fn keep(proposal: &mut Map<String, Value>) {
        let arguments = proposal.get("arguments").cloned().unwrap_or_default();
        let steps = proposal.get_mut("steps").and_then(Value::as_array_mut);
        if let Some(last) = steps.and_then(|steps| steps.last_mut()) {
            last["arguments"] = arguments;
        }
    }

    #[cfg(feature = "proptest")]
    fn breach(proposal: &mut Map<String, Value>) -> Option<Vec<Step<'static>>> {
        let steps = proposal.get_mut("steps")?.as_array_mut()?;
        let arguments = steps.last_mut()?["arguments"].as_object_mut()?;
        if arguments.remove("other").is_none() {
            arguments.insert("other".to_owned(), true.into());
        }
        Some(last_arguments(steps.len() - 1))
    }
}

fn last_arguments(index: usize) -> Vec<Step<'static>> {
    vec![Step::Member("steps"), Step::Item(index), Step::Member("arguments")]
}
