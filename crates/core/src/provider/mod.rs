//! Having a language model write a document, through a provider's structured output.
//!
//! Each provider takes only a part of JSON Schema. A [`Form`] gives a schema within that part, and
//! reads the answer back into the document's own type, with every usual check. Nothing here calls a
//! provider.
//!
//! ```
//! # use orders::order::Order;
//! use agent_contracts_core::provider::{Form, Provider};
//!
//! let form = Form::<Order>::new(Provider::OpenAi)?;
//! assert!(form.schema().to_string().contains(r#""required":["placedOn","shipOn","lines"]"#));
//!
//! // OpenAI requires every member, so `null` stands for one that is absent.
//! let answer = r#"{
//!     "placedOn": "2026-01-31",
//!     "shipOn": null,
//!     "lines": [{"sku": "TEA-1", "priceCents": 450, "quantity": null}]
//! }"#;
//! assert_eq!(form.read(answer)?.ship_on, None);
//!
//! let report = form.read(answer.replace("450", "-1")).unwrap_err();
//! assert_eq!(report.faults()[0].pointer(), "/lines/0/priceCents");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `planner` turns a node into a tree of asks. The schema, writing and undoing each follow that
// tree and decide nothing for themselves, so they agree.
mod ask;
mod pattern;

mod dialect;
mod form;
mod limits;
mod planner;
mod reading;
mod scalar;
mod schema;
mod sketch;
mod undo;
mod write;

pub use dialect::Provider;
pub use form::Form;
pub use schema::Schema;
