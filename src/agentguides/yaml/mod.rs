//! YAML frontmatter: how it is read, its lints, writing it, and editing it in place.

mod edit;
mod lints;
mod read;
mod write;

pub use edit::{edit, rewrite};
pub use lints::lints;
pub use read::DIALECT;
pub use write::write;
