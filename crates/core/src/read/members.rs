//! The fast path inside an object. Generated code keeps a slot for each member, and these helpers
//! fill the slots and judge them.

use super::{Declared, Entries, MemberSource, Model};
use crate::error::Error;
use crate::graph::{Node, UNBOUNDED};
use crate::maybe::Maybe;
use std::borrow::Cow;
use std::marker::PhantomData;

/// An object that is being read as the struct or the tagged enum `R`.
pub struct Members<S, R> {
    pub(crate) source: S,
    record: PhantomData<R>,
    /// Which variant of a tagged union this is, once that is known.
    pub(super) variant: usize,
    /// How many members were skipped, after there were too many.
    pub(crate) surplus: usize,
}

impl<'de, S: MemberSource<'de>, R: Declared> Members<S, R> {
    #[inline]
    pub fn new(source: S) -> Self {
        Self::of(source, 0)
    }

    #[inline]
    pub(super) fn of(source: S, variant: usize) -> Self {
        Self { source, record: PhantomData, variant, surplus: 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn key(&mut self, known: &[&'static str]) -> Result<Option<Cow<'de, str>>, S::Error> {
        self.source.key(known)
    }

    #[inline]
    pub fn fill<T: Model>(
        &mut self,
        slot: &mut Option<T>,
        name: &'static str,
    ) -> Result<(), S::Error> {
        if slot.is_some() {
            return Err(self.source.raise(|| Error::repeated_member(name).below(name)));
        }
        *slot = Some(self.source.declared(name)?);
        Ok(())
    }

    /// Steps over a tag, which has been looked at.
    #[inline]
    pub fn skip(&mut self) -> Result<(), S::Error> {
        self.source.skip()
    }

    /// Reads an undeclared member of an open object, or skips it if there are too many already.
    #[inline]
    pub fn extra<E: Entries>(&mut self, extra: &mut E, name: Cow<'_, str>) -> Result<(), S::Error> {
        if R::MOST_MEMBERS < UNBOUNDED && extra.entries().len() > R::MOST_MEMBERS {
            self.surplus += 1;
            return self.source.skip();
        }
        extra.read(name, &mut self.source)
    }

    #[inline]
    pub fn required<T>(&self, slot: Option<T>, name: &str) -> Result<T, S::Error> {
        slot.ok_or_else(|| {
            self.source.raise(|| Error::missing_member(self.node(), name, std::iter::empty()))
        })
    }

    /// For a member that may be absent or `null`.
    #[inline]
    pub fn maybe<T>(&self, slot: Option<Option<T>>) -> Maybe<T> {
        slot.map_or(Maybe::Absent, |value| value.map_or(Maybe::Null, Maybe::Value))
    }

    /// Like [`Self::required`], where the member may be among `extra` under a misspelled name.
    #[inline]
    pub fn required_beside<T>(
        &self,
        slot: Option<T>,
        name: &str,
        extra: &impl Entries,
    ) -> Result<T, S::Error> {
        let others = || extra.entries().map(|(name, _)| name.as_str());
        slot.ok_or_else(|| self.source.raise(|| Error::missing_member(self.node(), name, others())))
    }

    /// `filled` says of each declared member whether it has been read. Those still to come are not
    /// looked for, since that would move serde's position away from the fault.
    #[inline]
    pub fn unknown(&self, name: &str, filled: &[bool]) -> S::Error {
        self.source.raise(|| {
            let members = || self.node().object().members.iter().zip(filled);
            // Such as `$schema`, which editors put first.
            let is_there = |near: &str| {
                name.starts_with('$') || members().any(|it| *it.1 && it.0.name == near)
            };
            Error::unknown_member(R::node(), self.node(), name, &is_there).below(name)
        })
    }

    /// That of the struct, or of the variant.
    pub(crate) fn node(&self) -> Node<'static> {
        R::node().case(self.variant)
    }
}

/// The names for a reader of text to try one by one, which pays while they are few.
pub const fn known(names: &'static [&'static str]) -> &'static [&'static str] {
    const FEW: usize = 16;
    let names = if names.len() <= FEW { names } else { &[] };
    let (mut count, mut at) = (0, 0);
    while count < names.len() {
        (count, at) = match names[count].as_bytes() {
            name if at == name.len() => (count + 1, 0),
            name if matches!(name[at], b'"' | b'\\' | ..b' ') => break,
            _ => (count, at + 1),
        };
    }
    names.split_at(count).0
}
