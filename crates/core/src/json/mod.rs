//! JSON itself, apart from any schema: exact numbers, pointers, positions, and a parsed [`Tape`].
//!
//! **Unstable**, apart from what the crate's root has too: it may change in any release.

mod ahead;
mod arithmetic;
mod cursor;
mod decimal;
mod flat;
mod found;
mod number;
mod object;
mod parse;
mod pointer;
mod position;
mod print;
mod refer;
mod scanner;
mod serialize;
mod tape;
mod value;
mod view;
mod walk;
mod work;

pub use cursor::{Cursor, Key};
pub(crate) use flat::Builder;
pub use found::{Found, JsonType};
pub use number::{MAX_EXPONENT_DIGITS, MAX_NUMBER_LEN, Num, NumBuf, Short, json_spelling};
pub use object::JsonObject;
pub(crate) use parse::{Everything, Interest};
pub use pointer::{Segment, tokens};
pub use position::{Location, Locator, Span, unmarked};
pub use print::needs_escape;
pub(crate) use print::{push_free, push_string};
pub use refer::refer;
pub use scanner::parse_number;
pub(crate) use scanner::{Malformed, Scanner};
pub(crate) use serialize::{
    RAW_TEXT, is_json_into_vec, is_serde_json, keeps_spelling, serialize_raw,
};
pub use tape::Tape;
pub(crate) use tape::{NameSet, name_bit, name_hash};
pub use value::JsonValue;
pub use view::{JsonKey, JsonView};
pub use walk::Walk;
pub(crate) use work::count_work;
pub use work::work_of;

/// The most bytes of input that this crate's own entry points read: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// The most levels of arrays and objects that a document may nest, as in serde_json.
pub const MAX_DEPTH: usize = 127;
