//! Exact types for five JSON formats that AI systems exchange, generated from their schemas.
//!
//! - **If it parses, it is valid.** Plain serde checks all that the schema requires, so there is no
//!   second call to forget.
//! - **What goes in comes out**, as an equal JSON value. Nothing invalid can be written.
//! - **An [`Error`] says where**, and a [`Report`] has every fault at once.
//!
//! ```
//! use agent_contracts::{Contract, aispel::{Outcome, Response}};
//!
//! let json = r#"{
//!     "contract_version": 1,
//!     "correlation_id": "3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835",
//!     "outcome": {"status": "rejected", "code": "timeout", "detail": "It ran too long."}
//! }"#;
//! match Response::from_json(json)?.outcome {
//!     Outcome::Evaluated { effects } => println!("{} effects", effects.len()),
//!     Outcome::Rejected { code, detail } => println!("{code}: {detail}"),
//! }
//!
//! let error = Response::from_json(json.replace(r#""timeout""#, "408")).unwrap_err();
//! assert_eq!(
//!     error.to_string(),
//!     "/outcome/code: expected a string, found the number 408 (line 4, column 47)",
//! );
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! # Where to start
//!
//! Each format has a module, which opens with an example. Its root type implements [`Contract`]:
//! [`gooshi::Proposal`], [`heartcortex::Proposal`], [`panwrite::Action`] (or [`wtfp::Action`],
//! under its earlier name), [`aispel::Request`], [`aispel::Response`] and
//! [`agentguides::Frontmatter`].
//!
//! Fields are public, and their types hold the constraints: [`Text`], [`List`], [`UInt`],
//! [`Number`] and the like. Make one with [`lit!`] from a literal, and with `new` from anything
//! else. An optional member is an `Option`, and where the schema gives a default, a method of the
//! same name gives the effective value.
//!
//! To have a language model write a document, see [`provider`].
//!
//! # Features
//!
//! | Feature (all are off by default) | What it adds |
//! |---|---|
//! | `proptest`, `arbitrary` | That crate's `Arbitrary` for every model type, and the `fuzz` module |
//! | `schemars` | `JsonSchema` for every model type, which accepts what the source schema does |
//! | `yaml` | `agentguides::StepFile` and `agentguides::Guide` |
//! | `uuid`, `jiff` | Conversions for [`Uuid`], [`Timestamp`] and [`Date`] |
//! | `cli` | The `agent-contracts` command, with `proptest`, `schemars` and `yaml` |

pub mod agentguides;
pub mod aispel;
pub mod gooshi;
pub mod heartcortex;
pub mod panwrite;
pub mod wtfp;

mod actions;

#[cfg(any(feature = "arbitrary", feature = "proptest"))]
pub use agent_contracts_core::fuzz;
pub use agent_contracts_core::{
    Contract, Date, Error, ErrorKind, Int, JsonObject, JsonValue, JsonView, Len, Lint, List,
    MAX_BYTES, MAX_DEPTH, Number, Report, Text, Timestamp, UInt, UNBOUNDED, Unique, Uuid, bounds,
    lit, provider,
};

/// Compiles and runs the code in the README and in the docs.
#[cfg(all(doctest, feature = "arbitrary", feature = "proptest"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/fuzzing.md")]
#[doc = include_str!("../docs/in-code.md")]
#[doc = include_str!("../docs/services.md")]
mod manual {}

#[cfg(all(doctest, feature = "yaml"))]
#[doc = include_str!("../docs/step-files.md")]
mod step_files_manual {}

#[cfg(doctest)]
#[doc = include_str!("../docs/providers.md")]
mod providers_manual {}
