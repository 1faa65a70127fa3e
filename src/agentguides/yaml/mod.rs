//! YAML frontmatter: finding it, reading it, and writing it.
//!
//! [`parse`] gives the YAML as it is written, which the lints and the editor need, and [`resolve`]
//! gives the data that it stands for.

// From the bottom. Each uses only those above it in this list.
mod lines;

mod fences;
mod scalar;
mod size;

mod runtime;
mod tree;

mod parse;
mod resolve;
mod write;

mod edit;

pub use edit::{edit, rewrite};
pub use fences::Fences;
pub use parse::parse;
pub use resolve::{hint, read_scalar, resolve};
pub use runtime::RuntimeType;
pub use tree::{Member, Yaml};
pub use write::write;
