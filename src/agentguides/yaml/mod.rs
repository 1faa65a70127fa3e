//! YAML frontmatter: finding it, writing it, and editing it in place.

// From the bottom. Each uses only those above it in this list.
mod fences;
mod write;

mod edit;

pub use edit::{edit, rewrite};
pub use fences::Fences;
pub use write::write;
