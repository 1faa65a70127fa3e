//! YAML frontmatter: finding it, writing it, and editing it in place.

mod edit;
mod fences;
mod write;

pub use edit::{edit, rewrite};
pub use fences::Fences;
pub use write::write;
