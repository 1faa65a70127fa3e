//! AI Spel rule evaluations: a request to run a Luau rule against a world, and the response.
//!
//! Answer a request, and match the answer up again:
//!
//! ```
//! use agent_contracts::aispel::{Effect, Request, Response};
//! use agent_contracts::{Contract, lit};
//!
//! let request = Request::from_json(r#"{
//!     "contract_version": 1,
//!     "correlation_id": "3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835",
//!     "invocation": {
//!         "rule_id": "a8d4f6b2-1c3e-4579-8bdf-02468ace1357",
//!         "rule_version": 7,
//!         "source": "return {}",
//!         "snapshot": {
//!             "world_id": "5b6c7d8e-9f01-4234-a567-89abcdef0123",
//!             "version": 3, "world_time": 1200, "facts": {"weather": "storm"}
//!         }
//!     }
//! }"#)?;
//!
//! let response = if request.invocation.snapshot.facts["weather"] == "storm" {
//!     request.evaluated([Effect::new(lit!("close_harbour"), lit!({ "hours": 6 }))])?
//! } else {
//!     request.rejected("no_storm", "This rule needs a storm.")
//! };
//!
//! assert!(Response::from_json(response.to_json()?)?.answers(&request));
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! This format has no rules and no lints. A rule's source is carried, and never run.

agent_contracts_core::include_schema!("aispel");

use crate::{Error, List};

impl Request {
    /// The response that says that the rule ran, with these effects.
    ///
    /// # Errors
    ///
    /// If there are more effects than [`Outcome::Evaluated`] allows.
    pub fn evaluated(&self, effects: impl IntoIterator<Item = Effect>) -> Result<Response, Error> {
        let effects =
            List::new(effects).map_err(|it| it.with_pointer("/outcome/effects".into()))?;
        Ok(Response::new(self.correlation_id.clone(), Outcome::Evaluated { effects }))
    }

    /// The response that says that the rule was rejected, and why.
    pub fn rejected(&self, code: impl Into<String>, detail: impl Into<String>) -> Response {
        let outcome = Outcome::Rejected { code: code.into(), detail: detail.into() };
        Response::new(self.correlation_id.clone(), outcome)
    }
}

impl Response {
    /// Whether this has the request's correlation id, spelled in either case.
    pub fn answers(&self, request: &Request) -> bool {
        self.correlation_id.eq_ignore_ascii_case(&request.correlation_id)
    }
}
