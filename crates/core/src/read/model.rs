//! The trait of every type that the fast path reads, and those of what it reads from.

use super::demand::Demands;
use crate::error::{Error, Trail};
use crate::graph::{Count, IntegerRange, Judge, Node, NumberRange, Root, TextLimits, UNBOUNDED};
use crate::json::{Cursor, Found, Tape};
use serde::Serialize;
use serde_json::{Map, Value};
use std::borrow::Cow;

/// A type that holds exactly the JSON values that one schema accepts.
///
/// Every generated type is one, as is every type that their fields have. Name it in a bound, and
/// leave implementing it to the generator.
// A source calls the `read_` method that fits what it finds. Each refuses by default, so a type
// overrides only those of the JSON types that it takes.
pub trait Model: Sized {
    /// What `lit!` holds a literal to, since the graph is not there at compile time.
    #[doc(hidden)]
    const LITERALLY: Literally = Literally::Nothing;

    /// Whether `==` puts both sides on a tape.
    #[doc(hidden)]
    const IS_COMPARED_AS_JSON: bool = false;

    /// Its schema, for everything but the fast path.
    #[doc(hidden)]
    fn graph_root() -> Root;

    /// Reads `null`, a boolean, a number or a string. The graph has the reason for a refusal.
    #[doc(hidden)]
    #[inline]
    fn read_scalar(_found: Found<'_>) -> Option<Self> {
        None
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

    /// Adds the value to a tape. Unlike serializing, that judges no rule, so a rule can use it.
    #[doc(hidden)]
    fn put_on(&self, tape: &mut Tape<'_>);

    /// Checks what the type alone cannot promise of a value built in code: rules and depth.
    #[doc(hidden)]
    #[inline]
    fn verify_at(&self, _trail: &Trail<'_>) -> Result<(), Error> {
        Ok(())
    }
}

/// A struct or an enum that the generator declared.
pub trait Declared: Model {
    /// Whether it has generated rules of its own.
    const HAS_RULES: bool = false;
    /// `maxProperties`.
    const MOST_MEMBERS: usize = UNBOUNDED;

    fn node() -> Node<'static>;

    /// For one that cannot be read in one pass.
    #[inline]
    fn read_taped(_value: Taped<'_, '_>) -> Result<Self, Refused> {
        Err(Refused)
    }
}

/// The limits of a type that has literals.
pub enum Literally {
    Nothing,
    Bool,
    Integer(IntegerRange),
    Number(NumberRange),
    Text(TextLimits<'static>),
    List { len: Count, unique: bool },
}

/// The undeclared members of an open object.
pub trait Entries: Model + Default {
    type Item: Model + Serialize;

    fn entries(&self) -> impl ExactSizeIterator<Item = (&String, &Self::Item)>;

    /// Adds a member, or gives back its name if that is taken.
    fn add(&mut self, name: String, item: Self::Item) -> Result<(), String>;

    /// Reads the member whose name was just read, and adds it.
    #[inline]
    fn read<'de, S: MemberSource<'de>>(
        &mut self,
        name: Cow<'_, str>,
        source: &mut S,
    ) -> Result<(), S::Error> {
        source.entry(name, self)
    }
}

/// The error of a source that gives no reasons, since the judge will. It has no size, so a `Result`
/// is no larger than its value needs.
pub struct Refused;

/// A value on a tape.
pub struct Taped<'j, 't> {
    pub(super) judge: &'j mut Judge,
    pub(super) value: Cursor<'t>,
    /// Whether it is known to be valid, rules included.
    pub(super) is_judged: bool,
    pub(super) envelope: Option<&'j Envelope<'j>>,
}

/// The members of an object that an enum's variant stands for, and so are not its value's.
pub struct Envelope<'a> {
    pub(super) members: Demands<'a>,
    pub(super) outer: Option<&'a Envelope<'a>>,
}

/// An array or an object that is being read: from JSON text, from a tape, or through serde.
pub trait Source: Sized {
    type Error;

    /// `error` has its pointer from here. A source that gives no reasons never calls it.
    fn raise(&self, error: impl FnOnce() -> Error) -> Self::Error;

    fn wrong_type(&self, found: Found<'_>) -> Self::Error;
}

pub trait ItemSource: Source {
    fn item<T: Model>(&mut self, index: usize) -> Result<Option<T>, Self::Error>;

    /// Steps over the items that are left, and counts them. They are only counted for a message.
    fn skip_rest(&mut self) -> Result<usize, Self::Error>;

    /// How many items there are, if that is known.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn total(&self) -> Option<usize> {
        None
    }

    /// Puts the whole array on a tape, before any of it is read, and reads it from there.
    fn taped_items<T: Declared>(self) -> Result<T, Self::Error>;
}

pub trait MemberSource<'de>: Source {
    /// Whether it has a [`leading`](Self::leading) of its own.
    const LOOKS_AHEAD: bool = false;

    /// Steps over the first member and gives its word, if that member is `tag`.
    fn leading(&mut self, _tag: &'static str) -> Option<&'de str> {
        None
    }

    /// The next member's name. It is likely one of `known`, none of which needs an escape.
    fn key(&mut self, known: &[&'static str]) -> Result<Option<Cow<'de, str>>, Self::Error>;

    fn value<T: Model>(&mut self, name: &str) -> Result<T, Self::Error>;

    /// Like [`value`](Self::value), for a source that can keep such a name more cheaply.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn declared<T: Model>(&mut self, name: &'static str) -> Result<T, Self::Error> {
        self.value(name)
    }

    #[inline]
    fn entry(&mut self, name: Cow<'_, str>, entries: &mut impl Entries) -> Result<(), Self::Error> {
        let item = self.value(&name)?;
        let added = entries.add(name.into_owned(), item);
        added.map_err(|name| self.raise(|| Error::repeated_member(&name).below(&name)))
    }

    /// The same for free-form data, which a source can build in its place. Moving a `Value` that was
    /// just written stalls the processor.
    #[inline]
    fn free_entry(
        &mut self,
        name: Cow<'_, str>,
        members: &mut Map<String, Value>,
    ) -> Result<(), Self::Error> {
        self.entry(name, members)
    }

    /// Steps over the value of a member of an object that will be refused.
    fn skip(&mut self) -> Result<(), Self::Error>;

    /// Whether the object is known to keep its rules.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_judged(&self) -> bool {
        false
    }

    /// Puts the whole object on a tape, before any of it is read, and reads it from there.
    fn taped_members<T: Declared>(self) -> Result<T, Self::Error>;
}

/// The check that reading makes, for constructors to share.
pub fn checked<T: Model>(found: Found<'_>) -> Result<T, Error> {
    T::read_scalar(found).ok_or_else(|| T::graph_root().node().refusal(Tape::of(found).root()))
}
