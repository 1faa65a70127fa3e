//! The fast path inside a tagged union whose variants are closed, and agree on each member's type.
//! Its tag may then come last at no cost.

use super::{Declared, MemberSource, Members, Tag};
use crate::error::{Error, NAMES_TRIED};
use std::borrow::Cow;

/// The first names that the variant has no place for.
type Strays<'de> = Vec<Cow<'de, str>>;

impl<'de, S: MemberSource<'de>, R: Declared> Members<S, R> {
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
