//! Lists with a length, or with unique items.

use super::Items;
use super::builtin::{read_items, writable};
use super::repeats::{Positions, first_repeat};
use crate::__serde;
use crate::error::{Error, ErrorKind, counted};
use crate::graph::{Count, Root, Spec, UNBOUNDED};
use crate::json::{Found, JsonValue};
use crate::outline::{Outline, Writable};
use crate::read::{LiteralLimits, Model, Reader, Refused};
use serde::Serialize;
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// A list that keeps to its limits, which are a [`Len`] or a [`Unique`]. It keeps its order.
///
/// It reads as a slice, and is a mutable one too unless its items are unique. An edit that would
/// break a limit fails, and leaves it unchanged.
///
/// ```
/// # use agent_contracts_core::{ErrorKind, Len, List, Unique, lit};
///
/// let mut list: List<u64, Unique<1, 3>> = lit!([4, 2]);
/// assert_eq!(list.push(4).unwrap_err().kind(), ErrorKind::RepeatedItem);
/// assert_eq!(list.retain(|_| false).unwrap_err().kind(), ErrorKind::TooFewItems);
///
/// let mut list: List<u64, Len<1>> = List::new(list)?;
/// list[0] += 1;
/// list.sort();
/// assert_eq!(list[..], [2, 5]);
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct List<T, L>(Vec<T>, Positions, PhantomData<L>);

/// The limits of a [`List`] with `MIN` to `MAX` items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Len<const MIN: usize, const MAX: usize = UNBOUNDED> {}

/// The limits of a [`List`] with `MIN` to `MAX` items, no two of them equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unique<const MIN: usize = 0, const MAX: usize = UNBOUNDED> {}

/// The second parameter of a [`List`]: a [`Len`] or a [`Unique`].
pub trait Limits: Copy + Eq + Hash + Send + Sync + 'static {
    #[doc(hidden)]
    const LEN: Count;
    #[doc(hidden)]
    const UNIQUE: bool;
}

impl<const MIN: usize, const MAX: usize> Limits for Len<MIN, MAX> {
    const LEN: Count = Count::new(MIN, MAX);
    const UNIQUE: bool = false;
}

impl<const MIN: usize, const MAX: usize> Limits for Unique<MIN, MAX> {
    const LEN: Count = Count::new(MIN, MAX);
    const UNIQUE: bool = true;
}

impl<T: Eq + Hash + Serialize, L: Limits> List<T, L> {
    /// Checks `items`. `try_into` does the same, from a `Vec` or an array.
    ///
    /// # Errors
    ///
    /// If there are too few or too many, or if one is repeated in a unique list.
    pub fn new(items: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        Vec::from_iter(items).try_into()
    }

    /// Adds an item at the end. It takes about the same time however long the list is.
    ///
    /// # Errors
    ///
    /// If the list is full, or is unique and has the item. The list is then unchanged.
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        self.insert(self.len(), item)
    }

    /// Adds an item before the one at `index`, or at the end.
    ///
    /// # Errors
    ///
    /// Those of [`push`](Self::push), and if `index` is past the end.
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), Error> {
        if index > self.len() {
            return Err(no_item(index, self.len()));
        }
        Self::allows(self.len() + 1)?;
        if L::UNIQUE
            && let Some(first) = self.1.find(&self.0, &item)
        {
            return Err(repeated(&item, first, index));
        }
        self.1.forget_from(index);
        self.0.insert(index, item);
        Ok(())
    }

    /// Puts an item in the place of the one at `index`, and gives that one back.
    ///
    /// # Errors
    ///
    /// If there is none, or the list is unique and has the item elsewhere. It is then unchanged.
    pub fn replace(&mut self, index: usize, item: T) -> Result<T, Error> {
        if index >= self.len() {
            return Err(no_item(index, self.len()));
        }
        if L::UNIQUE {
            if let Some(other) = self.1.find(&self.0, &item).filter(|other| *other != index) {
                return Err(repeated(&item, other, index));
            }
            self.1.note(&item, index);
        }
        Ok(std::mem::replace(&mut self.0[index], item))
    }

    /// Changes the item at `index`.
    ///
    /// # Errors
    ///
    /// Those of [`replace`](Self::replace).
    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut T)) -> Result<(), Error>
    where
        T: Clone,
    {
        let mut item = self.get(index).cloned().ok_or_else(|| no_item(index, self.len()))?;
        change(&mut item);
        self.replace(index, item).map(drop)
    }
}

impl<T, L: Limits> List<T, L> {
    /// Takes out the item at `index`.
    ///
    /// # Errors
    ///
    /// If there is none, or too few would be left. The list is then unchanged.
    pub fn remove(&mut self, index: usize) -> Result<T, Error> {
        if index >= self.len() {
            return Err(no_item(index, self.len()));
        }
        Self::allows(self.len() - 1)?;
        self.1.forget_from(index);
        Ok(self.0.remove(index))
    }

    /// Takes out the last item.
    ///
    /// # Errors
    ///
    /// Those of [`remove`](Self::remove).
    pub fn pop(&mut self) -> Result<T, Error> {
        self.remove(self.len().saturating_sub(1))
    }

    /// Keeps only the items that `keep` is true of. It sees each once, in order.
    ///
    /// # Errors
    ///
    /// If too few would be left. The list is then unchanged.
    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) -> Result<(), Error> {
        let verdicts = Vec::from_iter(self.iter().map(keep));
        Self::allows(verdicts.iter().filter(|is_kept| **is_kept).count())?;
        let mut verdicts = verdicts.into_iter();
        self.1.forget_from(0);
        self.0.retain(|_| verdicts.next() == Some(true));
        Ok(())
    }

    #[inline]
    fn allows(count: usize) -> Result<(), Error> {
        if L::LEN.contains(count) { Ok(()) } else { Err(Error::item_count(L::LEN, count)) }
    }
}

impl<T, L> List<T, L> {
    /// The items.
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }

    /// The items, free of the limits.
    pub fn into_vec(self) -> Vec<T> {
        self.0
    }
}

impl<T, const MIN: usize, const MAX: usize> List<T, Len<MIN, MAX>> {
    /// The items, to change in place. A unique list has [`update`](Self::update) instead.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T: Eq + Hash + Serialize, L: Limits> TryFrom<Vec<T>> for List<T, L> {
    type Error = Error;

    #[inline]
    fn try_from(items: Vec<T>) -> Result<Self, Error> {
        Self::allows(items.len())?;
        if L::UNIQUE
            && let Some((first, again)) = first_repeat(&items)
        {
            return Err(repeated(&items[again], first, again));
        }
        Ok(Self(items, Positions::default(), PhantomData))
    }
}

impl<T: Eq + Hash + Serialize, L: Limits, const N: usize> TryFrom<[T; N]> for List<T, L> {
    type Error = Error;

    fn try_from(items: [T; N]) -> Result<Self, Error> {
        Self::new(items)
    }
}

impl<T, L> From<List<T, L>> for Vec<T> {
    fn from(list: List<T, L>) -> Self {
        list.0
    }
}

impl<T, const MAX: usize> Default for List<T, Len<0, MAX>> {
    fn default() -> Self {
        Self(Vec::new(), Positions::default(), PhantomData)
    }
}

impl<T, const MAX: usize> Default for List<T, Unique<0, MAX>> {
    fn default() -> Self {
        Self(Vec::new(), Positions::default(), PhantomData)
    }
}

impl<T, L> Deref for List<T, L> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MIN: usize, const MAX: usize> DerefMut for List<T, Len<MIN, MAX>> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T, L> AsRef<[T]> for List<T, L> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T, L> IntoIterator for List<T, L> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, T, L> IntoIterator for &'a List<T, L> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<'a, T, const MIN: usize, const MAX: usize> IntoIterator for &'a mut List<T, Len<MIN, MAX>> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter_mut()
    }
}

impl<T: PartialOrd, L: PartialEq> PartialOrd for List<T, L> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        self.0.partial_cmp(&other.0)
    }
}

impl<T: Ord, L: Eq> Ord for List<T, L> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T: fmt::Debug, L> fmt::Debug for List<T, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Model + Eq + Hash + Serialize, L: Limits> Model for List<T, L> {
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::List { len: L::LEN, unique: L::UNIQUE };

    fn graph_root() -> Root {
        Root::of([T::graph_root()], |[item]| Spec::list(item, L::LEN, L::UNIQUE))
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        let items: Vec<T> = read_items(reader, L::LEN)?;
        let repeat = match L::UNIQUE && items.len() > 1 {
            // One tape serves all, where each comparison would make two.
            true if T::IS_COMPARED_AS_JSON => {
                first_repeat(&Vec::from_iter(items.outline().to_tape().root().items()))
            }
            true => first_repeat(&items),
            false => None,
        };
        if repeat.is_none() { Ok(Self::unchecked(items)) } else { Err(Refused) }
    }
}

writable!([T: Writable, L] List<T, L>: self => Outline::Array(&self.0););

impl<T: Model + Eq + Hash + Serialize, L: Limits> Items for List<T, L> {
    type Item = T;

    fn unchecked(items: Vec<T>) -> Self {
        Self(items, Positions::default(), PhantomData)
    }
}

__serde!([T: Model + Eq + Hash + Serialize, L: Limits] List<T, L>);

#[cold]
fn no_item(index: usize, len: usize) -> Error {
    let expected = format_args!("a place in a list of {}", counted(len, "item"));
    Error::new(ErrorKind::OutOfRange, expected, format_args!("the index {index}"))
}

#[cold]
fn repeated<T: Serialize>(item: &T, first: usize, again: usize) -> Error {
    // Only an object can fail to serialize, by breaking a rule.
    let value = JsonValue::new(item);
    let found = value.as_ref().map_or(Found::Object, |value| value.found());
    Error::repeated_item(found, first).with_pointer(format!("/{again}"))
}
