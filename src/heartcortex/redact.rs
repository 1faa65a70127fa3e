//! A view of a proposal that is fit for a log.

use super::Proposal;
use crate::{Contract, Error, JsonValue, JsonView, bounds::Model};
use agent_contracts_core::graph::Applicable;
use agent_contracts_core::json::Segment;

impl Proposal {
    /// The proposal as JSON, with the string `"[private]"` in place of each private member.
    ///
    /// It is for logs, and need not be a valid proposal.
    ///
    /// # Errors
    ///
    /// Those of [`validate`](Contract::validate).
    pub fn redacted(&self) -> Result<JsonValue, Error> {
        self.validate()?;
        Ok(redact(&JsonValue::new(self)?, &Applicable::root(Self::graph_root().node())))
    }
}

fn redact(value: &JsonView, place: &Applicable<'_>) -> JsonValue {
    if place.private {
        "[private]".into()
    } else if value.is_array() {
        let place = place.enter(Segment::Item(0));
        value.items().map(|item| redact(item, &place)).collect()
    } else if value.is_object() {
        JsonValue::object(
            value
                .members()
                .map(|(name, it)| (name, redact(it, &place.enter(Segment::Member(name))))),
        )
    } else {
        value.to_owned()
    }
}
