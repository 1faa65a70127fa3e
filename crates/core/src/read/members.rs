//! The fast path inside an object. Generated code keeps a slot for each member, and these helpers
//! fill the slots and judge them.

use super::{Context, Entries, Key, Members, Model, NUMBERS_MAY_BE_OBJECTS, Reader, Tag};
use crate::error::Error;
use crate::json::{Found, JsonType};
use crate::shape::{Flaw, Object, Shape};
use serde::de::{self, DeserializeSeed, MapAccess};
use serde_json::Value;
use std::borrow::Cow;

impl<'de, A: MapAccess<'de>> Members<'de, A> {
    #[inline]
    pub fn key(&mut self) -> Result<Option<Cow<'de, str>>, A::Error> {
        if NUMBERS_MAY_BE_OBJECTS && let Some(first) = self.first.take() {
            return Ok(first);
        }
        self.map.next_key_seed(Key)
    }

    #[inline]
    pub fn fill<T: Model>(&mut self, slot: &mut Option<T>, name: &str) -> Result<(), A::Error> {
        if slot.is_some() {
            return Err(self.context.raise(Error::repeated_member(name)));
        }
        *slot = Some(self.map.next_value_seed(Reader::new(self.context))?);
        Ok(())
    }

    /// Runs `read` so that its errors quote nothing.
    #[inline]
    pub fn privately<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context.private, true);
        let result = read(self);
        self.context.private = outer;
        result
    }

    #[inline]
    pub fn extra<E: Entries>(&mut self, extra: &mut E, name: Cow<'_, str>) -> Result<(), A::Error> {
        let item = self.map.next_value_seed(Reader::new(self.context))?;
        (extra.add(name.into_owned(), item))
            .map_err(|name| self.context.raise(Error::repeated_member(&name)))
    }

    /// Reads an object that declares no members.
    #[inline]
    pub fn collect<E: Entries>(mut self) -> Result<E, A::Error> {
        let mut entries = E::default();
        while let Some(name) = self.key()? {
            self.extra(&mut entries, name)?;
        }
        Ok(entries)
    }

    #[inline]
    pub fn required<T>(&self, slot: Option<T>, name: &str) -> Result<T, A::Error> {
        slot.ok_or_else(|| self.missing(name, &mut self.held_names()))
    }

    /// Like [`Self::required`], where the member may be among `extra` under a misspelled name.
    #[inline]
    pub fn required_beside<T>(
        &self,
        slot: Option<T>,
        name: &str,
        extra: &impl Entries,
    ) -> Result<T, A::Error> {
        slot.ok_or_else(|| self.missing(name, &mut extra.entries().map(|(name, _)| &**name)))
    }

    #[cold]
    pub fn unknown(&self, name: &str) -> A::Error {
        (self.context).raise(Error::unknown_member(self.object(), name))
    }

    #[cold]
    fn missing(&self, name: &str, others: &mut dyn Iterator<Item = &str>) -> A::Error {
        (self.context).raise(Error::missing_member(self.object(), name, others))
    }

    fn object(&self) -> &'static Object {
        let objects = self.shape.branch(JsonType::Object).map(Shape::objects);
        (objects.and_then(|objects| objects.get(self.variant))).unwrap_or(&Object::CLOSED)
    }
}

/// What only tagged unions need.
impl<'de, A: MapAccess<'de>> Members<'de, A> {
    /// Keeps a member untyped until the variant is known.
    pub fn hold(&mut self, name: Cow<'_, str>) -> Result<(), A::Error> {
        let mut held = self.held.take().unwrap_or_default();
        self.extra(&mut *held, name)?;
        self.held = Some(held);
        Ok(())
    }

    /// Settles the variant, and refuses held members that it has no place for.
    #[inline]
    pub fn variant<T: Model>(&mut self, tag: Option<Tag<T>>) -> Result<usize, A::Error> {
        let Some(variant) = tag.map(|tag| tag.0) else {
            return Err(self.untagged(T::SHAPE));
        };
        self.variant = variant;
        let is_foreign = |name: &&str| self.object().shape_of(name).is_none();
        match self.held.as_ref().and_then(|_| self.held_names().find(is_foreign)) {
            Some(name) => Err(self.unknown(name)),
            None => Ok(variant),
        }
    }

    /// Types a held member.
    pub fn held<T: Model>(&mut self, name: &str) -> Result<Option<T>, A::Error> {
        let value = self.held.as_mut().and_then(|held| held.remove(name));
        value.map(|value| self.retype(value, self.context)).transpose()
    }

    /// Types all that is still held, as the undeclared members of an open variant.
    pub fn held_rest<E: Entries>(&mut self) -> Result<E, A::Error> {
        let rest = Value::Object(*self.held.take().unwrap_or_default());
        // These are members of this very object, so they are no deeper for being read again.
        let depth = self.context.depth - 1;
        self.retype(rest, Context { depth, ..self.context })
    }

    /// Refuses a slot that the variant did not take.
    #[inline]
    pub fn unclaimed<T>(&self, slot: &Option<T>, name: &str) -> Result<(), A::Error> {
        match slot {
            Some(_) => Err(self.unknown(name)),
            None => Ok(()),
        }
    }

    #[cold]
    fn untagged(&self, shape: &Shape) -> A::Error {
        let Shape::Tagged(union) = shape else {
            return (self.context).refuse(Flaw::WrongType, shape, Found::Object);
        };
        self.context.raise(match union.misspelled_tag(self.held_names()) {
            Some(name) => Error::misspelled_tag(union.tag, name),
            None => Error::missing_tag(union.tag, union.words),
        })
    }

    fn held_names(&self) -> impl Iterator<Item = &str> {
        (self.held.iter().flat_map(|held| held.keys())).map(String::as_str)
    }

    fn retype<T: Model>(&self, value: Value, context: Context) -> Result<T, A::Error> {
        (Reader::new(context).deserialize(value)).map_err(de::Error::custom)
    }
}
