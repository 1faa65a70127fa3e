//! The standard library's types, for where a schema sets no limits.

use crate::error::{Error, Trail};
use crate::json::Found;
use crate::read::{
    Entries, ItemSource, MemberSource, Model, collect_items, collect_members, shape_of,
};
use crate::shape::{Count, Either, Flaw, Object, Shape, TextShape};
use serde::Serialize;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

impl Model for () {
    const SHAPE: &'static Shape = &Shape::Choice(&[Found::Null]);

    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        Self::SHAPE.check_scalar(found)
    }
}

impl Model for bool {
    const SHAPE: &'static Shape = &Shape::Bool;

    #[inline]
    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        match found {
            Found::Bool(value) => Ok(value),
            _ => Err(Flaw::WrongType),
        }
    }
}

impl Model for String {
    const SHAPE: &'static Shape = &Shape::Text(TextShape::ANY);

    #[inline]
    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        found.as_text().map(str::to_owned).ok_or(Flaw::WrongType)
    }
}

impl<T: Model> Model for Vec<T> {
    const SHAPE: &'static Shape =
        &Shape::List { item: shape_of::<T>, len: Count::ANY, unique: false };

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
    const SHAPE: &'static Shape =
        &Shape::Object(Object { extra: Some(shape_of::<T>), ..Object::CLOSED });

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
    const SHAPE: &'static Shape =
        &Shape::Either(Either { branches: &[shape_of::<()>, shape_of::<T>], ..Either::NONE });

    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        match found {
            Found::Null => Ok(None),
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
    const SHAPE: &'static Shape = T::SHAPE;

    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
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
