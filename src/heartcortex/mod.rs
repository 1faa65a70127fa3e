//! HeartCortex proposals: a change that a brain suggests to a system, perhaps in stages.
//!
//! Read one, log it without its private members, and go through its stages:
//!
//! ```
//! use agent_contracts::{Contract, heartcortex::Proposal};
//! use std::time::Duration;
//!
//! let proposal = Proposal::from_json(r#"{
//!     "id": "0b9c7c3e-5d0a-4f4e-9a57-2f1e6c8d4b10",
//!     "target": "db.pool.resize",
//!     "arguments": {"size": 80},
//!     "steps": [{"arguments": {"size": 40}, "waitSec": 120}, {"arguments": {"size": 80}}],
//!     "expect": [{"metric": "db.wait", "op": "<", "value": 25}],
//!     "undoIf": {"newAlert": "critical"},
//!     "basis": "Requests queue for a connection.",
//!     "createdAt": "2026-11-03T14:07:21+01:00",
//!     "ext": {"vendor.token": "s3cret"}
//! }"#)?;
//!
//! assert_eq!(proposal.redacted()?["ext"], "[private]");
//! assert!(!format!("{proposal:?}").contains("s3cret"));
//!
//! let sizes: Vec<_> = proposal.stages().map(|stage| &stage.arguments["size"]).collect();
//! assert_eq!(sizes, [40, 80]);
//! assert_eq!(proposal.total_wait(), Duration::from_secs(120));
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! # The stand-in
//!
//! HeartCortex's `common.schema.json` is not available, and ours is a stand-in that assumes as
//! little as it can. A type whose docs name that file may change when the real one replaces it.
//!
//! A signature is carried, and not verified. Verify it against the bytes that you received.
//!
//! # Privacy
//!
//! A member is private if `x-heart-privacy` marks it as anything but `public` or `internal`, or if
//! no mark covers it. Today those are `ext` and `signed`. A proposal's `Debug` output and
//! [`redacted`](Proposal::redacted) hide them, no error quotes them, and an error's pointer stops
//! at them. Serializing keeps them, and a field that you take out and print is printed.
//!
//! # Rule
//!
//! If there are `steps`, the last one's `arguments` equal the proposal's.
//!
//! # Lints
//!
//! | Code | When |
//! |---|---|
//! | `signed_without_consultation` | There is `signed`, but no `consultationId` for it to answer |

mod redact;
mod rules;
mod stages;

agent_contracts_core::include_schema!("heartcortex");

pub use stages::Stage;

use crate::Lint;

impl agent_contracts_core::Lints for Proposal {
    fn find(&self) -> Vec<Lint> {
        let unanswered = self.signed.is_some() && self.consultation_id.is_none();
        let message =
            r#"a signed proposal answers a consultation, but there is no "consultationId""#;
        Vec::from_iter(
            unanswered.then(|| Lint::new("signed_without_consultation", "/signed", message)),
        )
    }

    fn mend(&mut self, _: &agent_contracts_core::Pins) {
        // Another UUID, made by swapping the ends of its own.
        let id = self.id.as_str();
        self.consultation_id = [&id[28..], &id[8..28], &id[..8]].concat().parse().ok();
    }
}
