//! A view of a proposal that is fit for a log.

use super::Proposal;
use crate::{Contract, Error, bounds::Model};
use agent_contracts_core::__internal::{Hidden, Place, Segment};
use serde_json::Value;

impl Proposal {
    /// The proposal as JSON, with the string `"[private]"` in place of each private member.
    ///
    /// It is for logs, and need not be a valid proposal.
    ///
    /// # Errors
    ///
    /// Those of [`validate`](Contract::validate).
    pub fn redacted(&self) -> Result<Value, Error> {
        self.validate()?;
        let mut json = serde_json::to_value(self).map_err(Error::unexplained)?;
        redact(&mut json, &Place::root(Self::graph_root().node()));
        Ok(json)
    }
}

fn redact(value: &mut Value, place: &Place<'_>) {
    match value {
        _ if place.private => *value = format!("{Hidden:?}").into(),
        Value::Array(items) => {
            let place = place.enter(Segment::Item(0));
            items.iter_mut().for_each(|item| redact(item, &place));
        }
        Value::Object(members) => {
            for (name, value) in members {
                redact(value, &place.enter(Segment::Member(name)));
            }
        }
        _ => {}
    }
}
