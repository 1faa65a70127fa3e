//! The slow path: read a document into a tree that knows its positions, then walk the tree beside
//! its shape and collect every fault.

mod input;
mod nearness;
mod walk;

pub use input::{parse_for, parse_json, text_of, tree_of};
pub use walk::Walk;

use crate::error::Report;
use crate::shape::Shape;

/// Every fault of a JSON text.
pub fn explain(shape: &'static Shape, text: &str) -> Report {
    parse_for(shape, text)
        .map_or_else(Report::from, |tree| Walk::json().report(shape, &tree, Some(text)))
}
