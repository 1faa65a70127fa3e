//! The fast path inside a tagged union.
//!
//! If its variants are closed, and agree on each member's type, its tag may come last at no cost.
//! Any other is read from a tape, unless its tag comes first.

use super::{Choice, Declared, MemberSource, Members, Model, Tag};
use crate::error::{Error, NAMES_TRIED};
use crate::json::Found;
use std::borrow::Cow;

/// A tagged union that must know its variant before it reads a member.
pub trait Variants: Declared + Choice {
    fn read_variant<'de, S: MemberSource<'de>>(
        variant: usize,
        map: Members<S, Self>,
    ) -> Result<Self, S::Error>;

    #[inline]
    fn read_tagged<'de, S: MemberSource<'de>>(
        mut source: S,
        tag: &'static str,
    ) -> Result<Self, S::Error> {
        // As a constant, so that no other source is compiled for.
        if const { S::LOOKS_AHEAD && !Self::HAS_RULES }
            && let Some(word) = source.leading(tag)
        {
            let unknown = || source.raise(|| Error::missing_tag(Self::node()));
            let variant = Self::position(Found::Text(word)).ok_or_else(unknown)?;
            return Self::read_variant(variant, Members::of(source, variant));
        }
        source.taped_members()
    }
}

/// The first names that the variant has no place for.
type Strays<'de> = Vec<Cow<'de, str>>;

impl<'de, S: MemberSource<'de>, R: Declared> Members<S, R> {
    /// Reads the whole object, tag and all, as the struct that its variant holds.
    #[inline]
    pub fn held<T: Model>(self) -> Result<T, S::Error> {
        T::read_members(self.source)
    }

    /// The object will be refused, with words that depend on its variant.
    #[cold]
    pub fn stray(&mut self, strays: &mut Strays<'de>, name: Cow<'de, str>) -> Result<(), S::Error> {
        strays.extend((strays.len() < NAMES_TRIED).then_some(name));
        self.source.skip()
    }

    /// Settles the variant. `slots` gives the name of each slot, and whether it is filled.
    #[inline]
    pub fn variant<const N: usize>(
        &mut self,
        strays: &Strays<'de>,
        tag: Option<Tag<R>>,
        slots: impl FnOnce() -> [(&'static str, bool); N],
    ) -> Result<usize, S::Error> {
        let untagged = || match (
            R::node().misspelled_tag(strays.iter().map(|it| &**it)),
            R::node().objects().next(),
        ) {
            (Some(name), Some(first)) => {
                let tag = first.object().tag.as_ref().map_or("", |(tag, _)| tag);
                Error::misspelled_tag(tag, name).below(name)
            }
            _ => Error::missing_tag(R::node()),
        };
        self.variant = tag.ok_or_else(|| self.source.raise(untagged))?.0;
        match strays.first() {
            Some(name) => Err(self.source.raise(|| self.foreign(name, strays, &slots()))),
            None => Ok(self.variant),
        }
    }

    /// Refuses a slot that the variant did not take.
    #[inline]
    pub fn unclaimed<T>(&self, slot: &Option<T>, name: &str) -> Result<(), S::Error> {
        match slot {
            Some(_) => Err(self.source.raise(|| self.foreign(name, &[], &[]))),
            None => Ok(()),
        }
    }

    fn foreign(&self, name: &str, strays: &[Cow<'_, str>], slots: &[(&str, bool)]) -> Error {
        let is_there = |near: &str| {
            self.node().object().word_at(near).is_some()
                || slots.contains(&(near, true))
                || strays.iter().any(|stray| stray == near)
        };
        Error::unknown_member(R::node(), self.node(), name, &is_there).below(name)
    }
}
