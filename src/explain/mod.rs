//! The slow path: read a document into a tree that knows its positions, then walk the tree beside
//! its shape and collect every fault.

mod json;
mod location;
mod syntax;
mod tree;
mod walk;

pub use json::{parse_json, text_of};
pub use location::{Location, Locator, Spot};
pub use tree::{Entry, Kind, Node, Span};
pub use walk::Walk;
