//! JSON itself, apart from any schema: numbers, pointers, positions, and reading its text.

mod equality;
mod found;
mod num;
mod parse;
mod pointer;
mod position;
mod scanner;
mod tree;

pub use equality::{equal_objects, equal_values, hash_object, hash_value};
pub use found::{Found, JsonType};
pub use num::{NUMBERS_MAY_BE_OBJECTS, Num, is_number_key};
pub use parse::{Interest, parse};
pub use pointer::{Segment, tokens};
pub use position::{Location, Locator, Span, Spot};
pub use scanner::{Malformed, Scanner};
pub use tree::{Content, Entry, Node, Outline};

/// The most bytes of input that this crate's own entry points read: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// The most levels of arrays and objects that a document may nest, as in serde_json.
pub const MAX_DEPTH: usize = 127;
