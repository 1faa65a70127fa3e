//! YAML frontmatter: finding it, reading it into a tree, and writing it.

mod fences;
mod read;
mod write;

pub use fences::Fences;
pub use read::{check_merges, hint, read};
pub use write::write;
