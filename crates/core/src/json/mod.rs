//! JSON itself, apart from any schema: numbers, pointers, positions, and reading its text.

mod cursor;
mod equality;
mod found;
mod num;
mod parse;
mod pointer;
mod position;
mod refer;
mod scanner;
mod tape;
mod tree;
mod work;

pub use cursor::{Cursor, Key};
pub use equality::{equal_objects, equal_values, hash_object, hash_value};
pub use found::{Found, JsonType};
pub use num::{NUMBERS_MAY_BE_OBJECTS, Num, is_number_key};
pub use parse::{Everything, Interest};
pub use pointer::{Segment, tokens};
pub use position::{Location, Locator, Span};
pub use refer::refer;
pub use scanner::{Malformed, Scanner};
pub use tape::{Tape, name_bit, name_hash};
pub use tree::{Content, Entry, Tree};
pub use work::{count_work, work_of};

/// The most bytes of input that this crate's own entry points read: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// The most levels of arrays and objects that a document may nest, as in serde_json.
pub const MAX_DEPTH: usize = 127;
