//! Reading YAML: documents, schemas, and the frontmatter of Markdown.
//!
//! [`parse`] gives the YAML as it is written, which lints and editors need, and [`resolve`] gives
//! the data that it stands for.
//!
//! **Unstable:** it may change in any release.

mod dialect;
mod doubts;
mod explain;
mod fences;
pub mod lines;
mod older;
mod parse;
mod resolve;
mod scalar;
mod size;
mod tree;

pub use dialect::Dialect;
pub use doubts::Data;
pub use explain::{explain_all, explain_frontmatter};
pub use fences::Fences;
pub use granit_parser::ScalarKind;
pub use older::{OlderType, older_value};
pub use parse::parse;
pub use resolve::resolve;
pub use scalar::{Resolved, Scalar, has_leading_zero, non_string, number_in_any_base};
pub use tree::{Child, Collection, Layout, Markup, Member, Yaml};
