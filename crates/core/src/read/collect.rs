//! Arrays, and objects that declare no members.

use super::{Entries, ItemSource, MemberSource, Model};
use crate::error::Error;
use crate::graph::Count;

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
        let item = source.value(&name)?;
        (entries.add(name.into_owned(), item))
            .map_err(|name| source.raise(|| Error::repeated_member(&name).below(&name)))?;
    }
    Ok(entries)
}
