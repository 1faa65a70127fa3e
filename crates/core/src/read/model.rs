//! The trait of every type that the fast path reads.

use super::{Items, Members};
use crate::error::{Error, Trail};
use crate::json::Found;
use crate::shape::{Flaw, Shape};
use serde::Serialize;
use serde::de::{MapAccess, SeqAccess};

/// A type that holds exactly the JSON values that one schema accepts.
///
/// Every generated type is one, as is every type that their fields have. Name it in a bound, and
/// leave implementing it to the generator.
// `Reader` calls the `read_` method that fits what it finds. Each refuses by default, so a type
// overrides only those of the JSON types that it takes.
pub trait Model: Sized {
    /// The schema as data, for everything but the fast path.
    #[doc(hidden)]
    const SHAPE: &'static Shape;

    /// Reads `null`, a boolean, a number or a string.
    #[doc(hidden)]
    fn read_scalar(_found: Found<'_>) -> Result<Self, Flaw> {
        Err(Flaw::WrongType)
    }

    /// Reads an array.
    #[doc(hidden)]
    fn read_items<'de, A: SeqAccess<'de>>(items: Items<A>) -> Result<Self, A::Error> {
        Err(items.context.refuse(Flaw::WrongType, items.shape, Found::Array))
    }

    /// Reads an object.
    #[doc(hidden)]
    fn read_members<'de, A: MapAccess<'de>>(map: Members<'de, A>) -> Result<Self, A::Error> {
        Err(map.context.refuse(Flaw::WrongType, map.shape, Found::Object))
    }

    /// Checks what the type alone cannot promise of a value built in code: rules and depth.
    #[doc(hidden)]
    fn verify_at(&self, _trail: &Trail<'_>) -> Result<(), Error> {
        Ok(())
    }
}

/// The undeclared members of an open object.
pub trait Entries: Model + Default {
    type Item: Model + Serialize;

    fn entries(&self) -> impl Iterator<Item = (&String, &Self::Item)>;

    /// Adds a member, or gives back its name if that is taken.
    fn add(&mut self, name: String, item: Self::Item) -> Result<(), String>;
}

pub fn shape_of<T: Model>() -> &'static Shape {
    T::SHAPE
}
