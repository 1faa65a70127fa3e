//! What generated code is written against.
//!
//! Nothing here can be named from outside the crate. Items are `pub` only because they appear in
//! the bounds of public types.

mod builtin;
mod choice;
mod found;
mod members;
mod num;
mod pattern;
mod read;
mod rule;
mod shape;
mod trail;
mod traits;
mod write;

pub use choice::{Choice, Tag};
pub use found::{Flaw, Found, JsonType};
pub use members::{Entries, Key, Members};
pub use num::Num;
pub use pattern::{Pattern, State, ascii_table};
pub use read::{Context, Items, NUMBERS_MAY_BE_OBJECTS, Reader, is_number_key};
pub use rule::{Breach, Rule, RuleShape, distinct_extra, member_count};
pub use shape::{Count, Either, Member, Object, Shape, Tagged, shape_of};
pub use trail::{Place, Step, Trail};
pub(crate) use traits::{choice_traits, generated, model_traits, record_traits};
pub use write::{Hidden, Record, Visit, serialize, verify};

pub use crate::value::{Format, NumberRange, Range, Syntax};

use crate::Error;
use serde::de::{MapAccess, SeqAccess};

/// A type that holds exactly the JSON values that one schema accepts.
///
/// [`Reader`] calls the `read_` method that fits what it finds. Each refuses by default, so a type
/// overrides only those of the JSON types that it takes.
pub trait Model: Sized {
    /// The schema as data, for everything but the fast path.
    const SHAPE: &'static Shape;

    /// Reads `null`, a boolean, a number or a string.
    fn read_scalar(_found: Found<'_>) -> Result<Self, Flaw> {
        Err(Flaw::WrongType)
    }

    /// Reads an array.
    fn read_items<'de, A: SeqAccess<'de>>(items: Items<A>) -> Result<Self, A::Error> {
        Err(items.wrong_type())
    }

    /// Reads an object.
    fn read_members<'de, A: MapAccess<'de>>(map: Members<'de, A>) -> Result<Self, A::Error> {
        Err(map.wrong_type())
    }

    /// Checks what the type alone cannot promise of a value built in code: rules and depth.
    fn verify_at(&self, _trail: &Trail<'_>) -> Result<(), Error> {
        Ok(())
    }
}
