//! The types that hold a schema's constraints. None can be built or changed into an invalid state.

mod builtin;
mod format;
#[cfg(feature = "formats")]
pub mod formats;
mod integer;
mod json;
mod list;
#[allow(missing_docs)]
mod literal;
mod never;
mod number;
mod repeats;
mod text;
mod wrapper;

pub use format::{Date, Timestamp, Uuid};
pub use integer::{Int, UInt};
pub use json::interpolated;
pub use list::{Len, Limits, List, Unique};
pub use literal::{Items, Proven, Written, from_array};
pub use never::Never;
pub use number::{Number, Range};
pub use text::{Syntax, Text};
