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
//! Or build one in code. The compiler checks each literal, and the rule is checked on writing:
//!
//! ```
//! use agent_contracts::gooshi::{Condition, Draft, Increment, Payment, Proposal, Usage};
//! use agent_contracts::{Contract, ErrorKind, lit};
//!
//! let draft = Draft::new(
//!     lit!(["search"]),
//!     Condition::quota_exceeded(lit!("calls"), lit!(10)),
//!     Payment::one_time(lit!(250), lit!("USD")).with_label(lit!("More searches")),
//!     true,
//! );
//! let mut proposal = Proposal::new(draft, lit!("Ten calls are free."), lit!([]), lit!([]));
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
