//! The types that hold a schema's constraints. None can be built or changed into an invalid state.

mod format;
mod integer;
mod json;
mod list;
mod number;
mod text;

pub use format::{Date, Format, Timestamp, Uuid};
pub use integer::{Int, IntegerRange, UInt};
pub use json::{JsonObject, JsonValue};
#[cfg(feature = "schemars")]
pub use list::Limits;
pub use list::{Len, List, Unique};
pub use number::{Number, NumberRange, Range};
pub use text::{Syntax, Text, TextShape};

use crate::Error;
use crate::model::{Found, Model};

/// The `MAX` of a [`Text`] or a [`List`] whose schema sets no upper limit.
pub const UNBOUNDED: usize = usize::MAX;

/// The check that deserializing makes, for constructors to share.
pub fn checked<T: Model>(found: Found<'_>) -> Result<T, Error> {
    T::read_scalar(found).map_err(|flaw| Error::flawed(flaw, T::SHAPE, found))
}
