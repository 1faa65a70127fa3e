//! The slow path: read a document into a tree that knows its positions, then walk the tree beside
//! its shape and collect every fault.

#[cfg(feature = "yaml")]
mod finder;
mod json;
mod location;
mod syntax;
mod tree;
mod walk;

#[cfg(feature = "yaml")]
pub use finder::Finder;
pub use json::{parse_json, text_of};
pub use location::{Location, Locator, Spot};
pub use tree::{Entry, Kind, Node, Span};
pub use walk::Walk;
