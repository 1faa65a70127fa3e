//! The trait of every type that the fast path reads, and those of what it reads from.

use crate::error::{Error, Trail};
use crate::json::{Found, Outline};
use crate::shape::{Flaw, Shape};
use serde::Serialize;
use std::borrow::Cow;

/// A type that holds exactly the JSON values that one schema accepts.
///
/// Every generated type is one, as is every type that their fields have. Name it in a bound, and
/// leave implementing it to the generator.
// A source calls the `read_` method that fits what it finds. Each refuses by default, so a type
// overrides only those of the JSON types that it takes.
pub trait Model: Sized + Outline {
    /// The schema as data, for everything but the fast path.
    #[doc(hidden)]
    const SHAPE: &'static Shape;

    /// Reads `null`, a boolean, a number or a string.
    #[doc(hidden)]
    #[inline]
    fn read_scalar(_found: Found<'_>) -> Result<Self, Flaw> {
        Err(Flaw::WrongType)
    }

    /// Reads an array.
    #[doc(hidden)]
    #[inline]
    fn read_items<S: ItemSource>(source: S) -> Result<Self, S::Error> {
        Err(source.wrong_type(Found::Array))
    }

    /// Reads an object.
    #[doc(hidden)]
    #[inline]
    fn read_members<'de, S: MemberSource<'de>>(source: S) -> Result<Self, S::Error> {
        Err(source.wrong_type(Found::Object))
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

    fn entries(&self) -> impl ExactSizeIterator<Item = (&String, &Self::Item)>;

    /// Adds a member, or gives back its name if that is taken.
    fn add(&mut self, name: String, item: Self::Item) -> Result<(), String>;
}

/// An array or an object that is being read, from JSON text or through serde.
pub trait Source {
    type Error;

    /// `error` has its pointer from here. A source that gives no reasons never calls it.
    fn raise(&self, error: impl FnOnce() -> Error) -> Self::Error;

    fn wrong_type(&self, found: Found<'_>) -> Self::Error;
}

/// Reads a value from its text, given how many arrays and objects are around it.
pub type Reread<T> = fn(&str, usize) -> Option<T>;

pub trait ItemSource: Source {
    fn item<T: Model>(&mut self, index: usize) -> Result<Option<T>, Self::Error>;

    /// Steps over the items that are left, and counts them.
    fn skip_rest(&mut self) -> Result<usize, Self::Error>;

    /// Takes the whole array as text, before any of it is read.
    fn whole_array<T: Model>(&mut self, read: Reread<T>) -> Result<T, Self::Error>;
}

pub trait MemberSource<'de>: Source {
    /// False for the one object that is being read in order to judge a rule of its own.
    const HAS_RULES: bool = true;

    /// The next member's name. It is likely one of `known`, none of which needs an escape.
    fn key(&mut self, known: &[&'static str]) -> Result<Option<Cow<'de, str>>, Self::Error>;

    fn value<T: Model>(&mut self, name: &str) -> Result<T, Self::Error>;

    /// Like [`value`](Self::value), for a source that can keep such a name more cheaply.
    #[inline(always)]
    fn declared<T: Model>(&mut self, name: &'static str) -> Result<T, Self::Error> {
        self.value(name)
    }

    fn skip(&mut self) -> Result<(), Self::Error>;

    /// The value as JSON text, for [`retype`](Self::retype).
    fn text(&mut self) -> Result<Cow<'de, str>, Self::Error>;

    fn retype<T: Model>(&self, name: &str, text: &str) -> Result<T, Self::Error>;

    /// Takes the whole object as text, before any of it is read.
    fn whole_object<T: Model>(&mut self, read: Reread<T>) -> Result<T, Self::Error>;
}

impl<S: Source> Source for &mut S {
    type Error = S::Error;

    fn raise(&self, error: impl FnOnce() -> Error) -> S::Error {
        S::raise(self, error)
    }

    fn wrong_type(&self, found: Found<'_>) -> S::Error {
        S::wrong_type(self, found)
    }
}

/// So that a list can be read, and its source can still raise an error.
impl<S: ItemSource> ItemSource for &mut S {
    fn item<T: Model>(&mut self, index: usize) -> Result<Option<T>, S::Error> {
        S::item(self, index)
    }

    fn skip_rest(&mut self) -> Result<usize, S::Error> {
        S::skip_rest(self)
    }

    fn whole_array<T: Model>(&mut self, read: Reread<T>) -> Result<T, S::Error> {
        S::whole_array(self, read)
    }
}

pub fn shape_of<T: Model>() -> &'static Shape {
    T::SHAPE
}

/// The check that reading makes, for constructors to share.
pub fn checked<T: Model>(found: Found<'_>) -> Result<T, Error> {
    T::read_scalar(found).map_err(|flaw| Error::flawed(flaw, T::SHAPE, found))
}
