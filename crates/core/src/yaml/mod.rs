//! Reading YAML, for step files, for documents and for schemas.
//!
//! [`parse`] gives the YAML as it is written, which lints and editors need, and [`resolve`] gives
//! the data that it stands for.

// From the bottom. Each uses only those above it in this list.
pub mod lines;

mod scalar;
mod size;

mod runtime;
mod tree;

mod parse;
mod resolve;

pub use granit_parser::ScalarKind;
pub use parse::parse;
pub use resolve::{explain, explain_all, read_scalar, resolve};
pub use runtime::RuntimeType;
pub use scalar::{Resolved, Scalar, non_string};
pub use size::FILE_NODES;
pub use tree::{Child, Collection, Layout, Markup, Member, Yaml};
