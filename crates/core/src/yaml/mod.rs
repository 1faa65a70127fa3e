//! Reading YAML, for step files, for documents and for schemas.
//!
//! [`parse`] gives the YAML as it is written, which lints and editors need, and [`resolve`] gives
//! the data that it stands for.
//!
//! **Unstable:** it may change in any release.

pub mod lines;
mod parse;
mod resolve;
mod runtime;
mod scalar;
mod size;
mod tree;

pub use granit_parser::ScalarKind;
pub use parse::parse;
pub use resolve::{explain, explain_all, read_scalar, resolve};
pub use runtime::RuntimeType;
pub use scalar::{Resolved, Scalar, non_string};
pub use size::FILE_NODES;
pub use tree::{Child, Collection, Layout, Markup, Member, Yaml};
