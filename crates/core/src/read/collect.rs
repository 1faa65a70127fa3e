//! Arrays, and objects that declare no members.

use super::{Entries, ItemSource, MemberSource, Model, Refused};
use crate::error::Error;
use crate::graph::Count;
use serde_json::map::Entry;
use serde_json::{Map, Value};

/// Keeps no more items than `len` allows. Having too few is the caller's to judge.
#[inline]
pub fn collect_items<T: Model, S: ItemSource>(
    source: &mut S,
    len: Count,
) -> Result<Vec<T>, S::Error> {
    let mut items = Vec::new();
    while let Some(item) = source.item(items.len())? {
        if items.len() == len.max {
            let total = len.max + 1 + source.skip_rest()?;
            return Err(source.raise(|| Error::item_count(len, total)));
        } else if items.is_empty() {
            // Room for most lists at once, where an item is small enough for that to cost little.
            let room = if size_of::<T>() <= 24 { 8 } else { 4 };
            items = Vec::with_capacity(source.total().map_or(room, |total| total.min(1024)));
        }
        items.push(item);
    }
    Ok(items)
}

#[inline]
pub fn collect_members<'de, E: Entries, S: MemberSource<'de>>(
    mut source: S,
) -> Result<E, S::Error> {
    let mut entries = E::default();
    while let Some(name) = source.key(&[])? {
        entries.read(name, &mut source)?;
    }
    Ok(entries)
}

/// The place for a new member of free-form data, unless its name is taken.
#[inline]
pub(super) fn vacancy(
    members: &mut Map<String, Value>,
    name: String,
) -> Result<&mut Value, Refused> {
    match members.entry(name) {
        Entry::Vacant(entry) => Ok(entry.insert(Value::Null)),
        Entry::Occupied(_) => Err(Refused),
    }
}
