//! Loads any JSON Schema as the program runs: to check documents, to make test values and forms for
//! language models, and to compare two versions.
//!
//! ```
//! use agent_contracts_schema::Schema;
//!
//! let schema = Schema::from_text(r#"{"properties": {"port": {"type": "integer", "minimum": 1}}}"#)?;
//! assert!(schema.explain(r#"{"port": 80}"#).is_empty());
//! assert_eq!(
//!     schema.explain(r#"{"port": 0}"#).to_string(),
//!     "/port: expected an integer of at least 1, found 0 (line 1, column 10)",
//! );
//! # Ok::<(), agent_contracts_schema::Error>(())
//! ```
//!
//! It takes drafts 4 to 2020-12, Swagger 2.0 and OpenAPI 3, in JSON or YAML. The verdicts and the messages are
//! those of the types that `agent-contracts-build` generates.
//!
//! # Limits
//!
//! A schema may come from a stranger. One that is given as text reads no file, nothing is ever
//! fetched, and one past a limit gets an [`Error`]:
//!
//! - 16 MiB in a file, 2,000 files, and 1,000,000 JSON values in all;
//! - 4,096 subschemas in a chain, each reached from the last;
//! - 10,000 types, 500,000 nodes, and 20,000,000 steps to work them out;
//! - 100,000 bytes in a pattern, and 200,000 states in the automata of all. A pattern that would
//!   take over 4,200 is matched by backtracking, within a budget.
//!
//! Loading runs on a thread of its own, so it needs nothing of the caller's stack.
//!
//! # Features
//!
//! | Feature | What it adds |
//! |---|---|
//! | `diff`, on by default | Comparing two schemas |
//! | `formats`, `idn`, `patterns`, on by default | Those of `agent-contracts-core` |
//! | `meta-schemas`, on by default | A `$ref` to a draft's meta-schema |
//! | `yaml`, on by default | Schemas and documents in YAML, Markdown's frontmatter, and files in UTF-16 |
//! | `jsonc`, `toml`, on by default | Documents in that [`Syntax`] |
//! | `proptest`, `arbitrary` | Test values for that crate, from `Schema::wanted` |

mod config;
mod conventions;
#[cfg(feature = "diff")]
mod diff;
mod disk;
mod error;
mod excerpt;
mod files;
mod front;
mod loaded;
mod logic;
mod lower;
mod names;
mod nodes;
mod parse;
mod pattern;
mod plan;
mod prune;
mod rivals;
mod source;
mod stack;
mod syntax;
mod warnings;

#[cfg(any(feature = "arbitrary", feature = "proptest"))]
pub use agent_contracts_core::fuzz;
pub use agent_contracts_core::{Error as Fault, ErrorKind, Report, provider};
#[cfg(feature = "diff")]
pub use diff::{Diff, Finding, FindingKind, Place, Verdict, diff};
pub use error::{Error, WarningKind};
pub use files::Direction;
pub use loaded::Schema;
pub use source::Source;
pub use syntax::Syntax;

/// The types that a schema comes to, for a generator of code. Start at [`Front`](types::Front).
///
/// **Unstable:** it may change in any release.
pub mod types {
    pub use crate::config::Config;
    pub use crate::disk::versioned_stem;
    pub use crate::excerpt::{Excerpt, excerpts};
    pub use crate::files::SimpleType;
    pub use crate::front::Front;
    pub use crate::names::{pascal, snake};
    pub use crate::pattern::backtracking;
    pub use crate::plan::*;
    pub use crate::stack::with_stack;
}
