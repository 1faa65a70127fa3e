//! Reading objects. Generated code keeps a slot for each member, and these fill the slots.

use super::model::{Declared, Model};
use super::reader::{Inside, Reader, Refused, Result, require};
use crate::graph::Node;
use crate::json::{JsonObject, JsonType, JsonValue, MAX_DEPTH, NameSet, name_hash, needs_escape};
use crate::maybe::Maybe;
use crate::outline::Writable;
use std::collections::BTreeMap;

/// A map, which may be the undeclared members of an open object.
pub trait Entries: Model {
    /// What is kept while they are read.
    type Pending: Default;

    /// Reads the member whose name was just read.
    fn read_entry(pending: &mut Self::Pending, reader: &mut Reader<'_>) -> Result;

    fn finish(pending: Self::Pending, reader: &mut Reader<'_>) -> Result<Self>;

    fn has_entries(&self) -> bool;
}

/// The slot for undeclared members.
pub struct Extra<E: Entries>(E::Pending);

impl Reader<'_> {
    /// Reads the next member's name, or else moves out of the object. The name is likely one of `known`,
    /// none of which needs an escape.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn name(&mut self, object: &mut Inside, known: &[&'static str]) -> Result<Option<&str>> {
        if !self.has_next(object, b'}')? {
            return Ok(None);
        }
        match self.scanner.known_name(known) {
            Some(name) => Ok(Some(name)),
            None if self.is_on_tape() => Ok(self.name_on_tape(object)),
            None => self.other_name().map(Some),
        }
    }

    #[inline]
    pub fn fill<T: Model>(&mut self, slot: &mut Option<T>) -> Result {
        require(slot.is_none())?;
        *slot = Some(T::read_from(self)?);
        Ok(())
    }

    /// Steps over a tag that has been looked at.
    #[inline]
    pub fn skip_tag(&mut self, is_seen: &mut bool) -> Result {
        require(!std::mem::replace(is_seen, true))?;
        self.scalar().map(drop)
    }

    /// Validates the object that was read by its count and its hand-written rules.
    #[inline]
    pub fn finish<T: Writable>(&self, object: &Inside, record: T) -> Result<T> {
        let is_valid = self.on_tape.as_ref().is_some_and(|on| on.valid.contains(&object.index));
        require(is_valid || record.check_rules().is_ok()).map(|()| record)
    }

    /// Reads an object that declares no members.
    #[inline]
    pub fn entries<E: Entries>(&mut self) -> Result<E> {
        let (mut object, mut pending) = (self.object()?, E::Pending::default());
        while self.name(&mut object, &[])?.is_some() {
            E::read_entry(&mut pending, self)?;
        }
        E::finish(pending, self)
    }

    /// Reads any value.
    #[inline]
    pub fn free(&mut self) -> Result<JsonValue> {
        let start = self.free.warm();
        self.push_free().map(|()| JsonValue(self.free.take(start)))
    }

    /// Reads any object.
    #[inline]
    pub fn free_object(&mut self) -> Result<JsonObject> {
        require(self.json_type() == JsonType::Object)?;
        self.free().map(|object| JsonObject::of(object.0))
    }

    #[inline]
    fn push_free(&mut self) -> Result {
        let Some(on) = &mut self.on_tape else {
            return self.free.parse(&mut self.scanner, MAX_DEPTH - self.depth).map_err(|_| Refused);
        };
        self.free.push(on.next);
        on.next = on.next.after();
        Ok(())
    }

    #[inline(never)]
    fn other_name(&mut self) -> Result<&str> {
        self.text = self.scanner.name()?;
        Ok(&self.text)
    }

    #[inline(never)]
    fn name_on_tape(&mut self, object: &mut Inside) -> Option<&str> {
        let on = self.on_tape.as_mut()?;
        while object.seen <= object.total {
            let name = on.next.key().name;
            on.next = on.next.inside();
            if !on.hidden.contains(&(object.index, name)) {
                self.text = name.into();
                return Some(name);
            }
            (on.next, object.seen) = (on.next.after(), object.seen + 1);
        }
        None
    }
}

impl<E: Entries> Extra<E> {
    /// Reads an undeclared member, unless the object has more than the `most` that it may.
    #[inline]
    pub fn read(&mut self, reader: &mut Reader<'_>, object: &Inside, most: usize) -> Result {
        require(object.seen <= most)?;
        E::read_entry(&mut self.0, reader)
    }

    #[inline]
    pub fn finish(self, reader: &mut Reader<'_>) -> Result<E> {
        E::finish(self.0, reader)
    }
}

impl<E: Entries> Default for Extra<E> {
    #[inline]
    fn default() -> Self {
        Self(E::Pending::default())
    }
}

impl Entries for JsonObject {
    /// Where it starts among the reader's free-form data, once it has a member.
    type Pending = Option<(usize, NameSet)>;

    fn read_entry(pending: &mut Self::Pending, reader: &mut Reader<'_>) -> Result {
        let (_, census) = pending.get_or_insert_with(|| {
            let start = reader.free.warm();
            reader.free.push_str("{");
            (start, NameSet::default())
        });
        census.add(name_hash(&reader.text));
        reader.free.push_framed(&reader.text);
        let frame = reader.free.open_frame();
        reader.push_free().map(|()| reader.free.close_frame(frame))
    }

    #[inline]
    fn finish(pending: Self::Pending, reader: &mut Reader<'_>) -> Result<Self> {
        let Some((start, census)) = pending else { return Ok(Self::default()) };
        require(!reader.free.has_repeats(start, &census))?;
        Ok(Self::of(reader.free.take(start)))
    }

    #[inline]
    fn has_entries(&self) -> bool {
        !self.is_empty()
    }
}

impl<T: Model> Entries for BTreeMap<String, T> {
    type Pending = Self;

    fn read_entry(map: &mut Self, reader: &mut Reader<'_>) -> Result {
        let name = reader.text.to_string();
        require(map.insert(name, T::read_from(reader)?).is_none())
    }

    fn finish(map: Self, _: &mut Reader<'_>) -> Result<Self> {
        Ok(map)
    }

    fn has_entries(&self) -> bool {
        !self.is_empty()
    }
}

/// [`Writable::undeclared`] for an open object.
#[inline]
pub fn undeclared<'a>(
    record: &impl Declared,
    extra: &'a impl Entries,
) -> Option<(&'a dyn Writable, Node<'static>)> {
    if extra.has_entries() { Some((extra, record.variant_node())) } else { None }
}

/// The field of a member that may be absent or `null`, from its slot.
#[inline]
pub fn maybe<T>(slot: Option<Option<T>>) -> Maybe<T> {
    match slot {
        None => Maybe::Absent,
        Some(None) => Maybe::Null,
        Some(Some(value)) => Maybe::Value(value),
    }
}

/// The names for a reader of text to try one by one, which pays while they are few.
pub const fn known(names: &'static [&'static str]) -> &'static [&'static str] {
    const FEW: usize = 16;
    let names = if names.len() <= FEW { names } else { &[] };
    let mut count = 0;
    while count < names.len() && !needs_escape(names[count]) {
        count += 1;
    }
    names.split_at(count).0
}
