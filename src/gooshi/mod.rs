//! Gooshi trigger proposals: a drafted rule for when a tool should ask for payment.
//!
//! Read one, and put it before the person who must approve it:
//!
//! ```
//! use agent_contracts::{Contract, gooshi::Proposal};
//!
//! let proposal = Proposal::from_json(r#"{
//!     "proposalVersion": 1,
//!     "draft": {
//!         "contractVersion": 1,
//!         "toolRefs": ["search"],
//!         "condition": {"type": "all", "conditions": [
//!             {"type": "quota_exceeded", "meterRef": "calls", "freeUnits": 10},
//!             {"type": "comparison", "left": {"ref": "plan"}, "operator": "!=", "right": "pro"}
//!         ]},
//!         "payment": {"type": "one_time", "amountMinor": 250, "currency": "USD"},
//!         "usage": {"meterRef": "calls", "increment": "on_success"},
//!         "resumable": true
//!     },
//!     "explanation": "Ten calls are free.", "assumptions": [], "questions": []
//! }"#)?;
//!
//! let draft = &proposal.draft;
//! assert_eq!(
//!     format!("Charge {} when {}.", draft.payment, draft.condition),
//!     r#"Charge 2.50 USD once when use of calls exceeds 10 and plan is not "pro"."#,
//! );
//! assert_eq!(draft.meters(), ["calls"]);
//! assert!(proposal.lints().is_empty());
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! Or build one in code. Each value is checked as it is made, and the rule when it is written:
//!
//! ```
//! use agent_contracts::gooshi::{Condition, Draft, Increment, Payment, Proposal, Usage};
//! use agent_contracts::{Contract, ErrorKind, List};
//!
//! let draft = Draft::new(
//!     List::new(["search".parse()?])?,
//!     Condition::quota_exceeded("calls".parse()?, 10.try_into()?),
//!     Payment::one_time(250.try_into()?, "USD".parse()?),
//!     true,
//! );
//! let explanation = "Ten calls are free.".parse()?;
//! let mut proposal = Proposal::new(draft, explanation, List::default(), List::default());
//! assert_eq!(proposal.to_json().unwrap_err().kind(), ErrorKind::Rule);
//!
//! proposal.draft.usage = Some(Usage::new(Increment::OnSuccess));
//! assert!(proposal.to_json()?.contains(r#""usage":{"increment":"on_success"}"#));
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! # Rule
//!
//! A quota condition, at any depth, requires `usage`.
//!
//! # Lints
//!
//! | Code | When |
//! |---|---|
//! | `unknown_currency` | ISO 4217 does not list the currency, or had withdrawn it by 2026-01-01 |
//! | `unused_meter` | There are quota conditions, and none reads `usage.meterRef` |

mod lints;
mod rules;
mod walk;
mod words;

agent_contracts_core::include_schema!("gooshi");

impl agent_contracts_core::Lints for Proposal {
    fn find(&self) -> Vec<crate::Lint> {
        lints::draft(&self.draft)
    }
}
