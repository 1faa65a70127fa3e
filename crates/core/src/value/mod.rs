//! The types that hold a schema's constraints. None can be built or changed into an invalid state.

mod builtin;
mod format;
mod integer;
mod json;
mod list;
#[allow(missing_docs)]
mod literal;
mod number;
mod text;
mod wrapper;

pub use format::{Date, Timestamp, Uuid};
pub use integer::{Int, UInt};
pub use json::{JsonObject, JsonValue, object_of};
pub use list::{Len, Limits, List, Unique};
pub use literal::{Checked, Items, Written, from_array};
pub use number::{Number, Range};
pub use text::{Syntax, Text};
