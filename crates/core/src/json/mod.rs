//! JSON itself, apart from any schema: numbers, pointers, positions, and reading its text.

// From the bottom. Each uses only those above it in this list.
mod number;
mod pointer;
mod position;
mod work;

mod decimal;

mod found;

mod scanner;
mod serialize;
mod walk;

mod arithmetic;
mod tape;

mod cursor;
mod flat;

mod parse;
mod view;

mod print;
mod value;

mod object;

mod refer;

pub use cursor::{Cursor, Key};
pub use flat::Builder;
pub use found::{Found, JsonType};
pub use number::{MAX_EXPONENT_DIGITS, MAX_NUMBER_LEN, Num, NumBuf, Short, json_spelling};
pub use object::JsonObject;
pub use parse::{Everything, Interest};
pub use pointer::{Segment, tokens};
pub use position::{Location, Locator, Span};
pub use print::{push_free, push_string};
pub use refer::refer;
pub use scanner::{Malformed, Scanner, parse_number};
pub use serialize::{RAW_TEXT, is_json_into_vec, is_serde_json, keeps_spelling, serialize_raw};
pub use tape::{Census, Tape, name_bit, name_hash};
pub use value::JsonValue;
pub use view::{JsonKey, JsonView};
pub use walk::Walk;
pub use work::{count_work, work_of};

/// The most bytes of input that this crate's own entry points read: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// The most levels of arrays and objects that a document may nest, as in serde_json.
pub const MAX_DEPTH: usize = 127;
