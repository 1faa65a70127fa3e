//! The slow path: read a document into a tree that knows its positions, then walk the tree beside
//! its shape and collect every fault.

mod json;
mod syntax;
mod walk;

pub use json::{parse_json, text_of, tree_of};
pub use walk::Walk;
