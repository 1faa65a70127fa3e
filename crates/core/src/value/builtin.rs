//! The standard library's types, for where a schema sets no limits.

use crate::error::{Error, Trail};
use crate::graph::{Count, Id, Root, Spec, TextLimits};
use crate::json::{Found, Tape};
use crate::read::{
    Entries, ItemSource, Literally, MemberSource, Model, collect_items, collect_members,
};
use serde::Serialize;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

impl Model for () {
    fn graph_root() -> Root {
        Root::common(Id::NULL)
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        tape.push(Found::Null);
    }

    fn read_scalar(found: Found<'_>) -> Option<Self> {
        (found == Found::Null).then_some(())
    }
}

impl Model for bool {
    const LITERALLY: Literally = Literally::Bool;

    fn graph_root() -> Root {
        Root::common(Id::BOOLEAN)
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        tape.push(Found::Bool(*self));
    }

    #[inline]
    fn read_scalar(found: Found<'_>) -> Option<Self> {
        match found {
            Found::Bool(value) => Some(value),
            _ => None,
        }
    }
}

impl Model for String {
    const LITERALLY: Literally = Literally::Text(TextLimits::ANY);

    fn graph_root() -> Root {
        Root::common(Id::STRING)
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        tape.push(Found::Text(self));
    }

    #[inline]
    fn read_scalar(found: Found<'_>) -> Option<Self> {
        found.as_text().map(str::to_owned)
    }
}

impl<T: Model> Model for Vec<T> {
    const LITERALLY: Literally = Literally::List { len: Count::ANY, unique: false };

    fn graph_root() -> Root {
        Root::of([T::graph_root()], |[item]| Spec::list(item, Count::ANY, false))
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        let start = tape.open();
        self.iter().for_each(|item| item.put_on(tape));
        tape.close_array(start, self.len());
    }

    #[inline]
    fn read_items<S: ItemSource>(mut source: S) -> Result<Self, S::Error> {
        collect_items(&mut source, Count::ANY)
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        trail.check_depth()?;
        (self.iter().enumerate()).try_for_each(|(index, item)| item.verify_at(&trail.item(index)))
    }
}

impl<T: Model + Serialize> Model for BTreeMap<String, T> {
    fn graph_root() -> Root {
        Root::of([T::graph_root()], |[value]| Spec::map(value))
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        put_entries(self, tape);
    }

    fn read_members<'de, S: MemberSource<'de>>(source: S) -> Result<Self, S::Error> {
        collect_members(source)
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        trail.check_depth()?;
        (self.iter()).try_for_each(|(name, item)| item.verify_at(&trail.member(name)))
    }
}

impl<T: Model + Serialize> Entries for BTreeMap<String, T> {
    type Item = T;

    fn entries(&self) -> impl ExactSizeIterator<Item = (&String, &T)> {
        self.iter()
    }

    fn add(&mut self, name: String, item: T) -> Result<(), String> {
        match self.entry(name) {
            Entry::Vacant(entry) => entry.insert(item),
            Entry::Occupied(entry) => return Err(entry.key().clone()),
        };
        Ok(())
    }
}

/// A value that may be `null`. An absent member is the slot's own `Option`, around this one.
impl<T: Model> Model for Option<T> {
    const IS_COMPARED_AS_JSON: bool = T::IS_COMPARED_AS_JSON;

    fn graph_root() -> Root {
        let inner = T::graph_root();
        let types = inner.node().types;
        Root::of([inner], |[inner]| Spec::nullable(inner, types))
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        match self {
            Some(value) => value.put_on(tape),
            None => tape.push(Found::Null),
        }
    }

    fn read_scalar(found: Found<'_>) -> Option<Self> {
        match found {
            Found::Null => Some(None),
            _ => T::read_scalar(found).map(Some),
        }
    }

    fn read_items<S: ItemSource>(source: S) -> Result<Self, S::Error> {
        T::read_items(source).map(Some)
    }

    fn read_members<'de, S: MemberSource<'de>>(source: S) -> Result<Self, S::Error> {
        T::read_members(source).map(Some)
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        self.as_ref().map_or(Ok(()), |value| value.verify_at(trail))
    }
}

impl<T: Model> Model for Box<T> {
    const LITERALLY: Literally = T::LITERALLY;

    fn graph_root() -> Root {
        T::graph_root()
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        T::put_on(self, tape);
    }

    fn read_scalar(found: Found<'_>) -> Option<Self> {
        T::read_scalar(found).map(Box::new)
    }

    fn read_items<S: ItemSource>(source: S) -> Result<Self, S::Error> {
        T::read_items(source).map(Box::new)
    }

    fn read_members<'de, S: MemberSource<'de>>(source: S) -> Result<Self, S::Error> {
        T::read_members(source).map(Box::new)
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        T::verify_at(self, trail)
    }
}

pub(super) fn put_entries(map: &impl Entries, tape: &mut Tape<'_>) {
    let start = tape.open();
    for (name, value) in map.entries() {
        tape.push_name(name);
        value.put_on(tape);
    }
    tape.close_object(start);
}
