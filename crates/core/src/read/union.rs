//! The fast path inside a tagged union, whose tag may come last.

use super::{Entries, MemberSource, Members, Model, Tag};
use crate::error::{Error, NAMES_TRIED};
use crate::json::Found;
use crate::shape::Shape;
use std::borrow::Cow;

/// The members that have no slot, since their type depends on the variant: each one's name, and its
/// value as JSON text. A name may come twice. One that no variant can take has no text.
pub type Held<'de> = Vec<(Cow<'de, str>, Cow<'de, str>)>;

impl<'de, S: MemberSource<'de>, R: Model> Members<S, R> {
    #[inline(never)]
    pub fn hold(
        &mut self,
        held: &mut Held<'de>,
        tag: &Option<Tag<R>>,
        name: Cow<'de, str>,
    ) -> Result<(), S::Error> {
        let mut variants = R::SHAPE.objects().iter().enumerate();
        if variants.any(|(at, it)| Tag::may_be(tag, &[at]) && it.shape_of(&name).is_some()) {
            held.push((name, self.source.text()?));
            return Ok(());
        }
        // The object will be refused, and a few names are all that the message needs.
        if held.len() < NAMES_TRIED || held.last().is_some_and(|(_, text)| !text.is_empty()) {
            held.push((name, "".into()));
        }
        self.source.skip()
    }

    /// Settles the variant, and refuses held members that it has no place for. `slots` gives the
    /// name of each slot, and whether it is filled.
    #[inline]
    pub fn variant<const N: usize>(
        &mut self,
        held: &Held<'de>,
        tag: Option<Tag<R>>,
        slots: impl FnOnce() -> [(&'static str, bool); N],
    ) -> Result<usize, S::Error> {
        self.variant = tag.ok_or_else(|| self.untagged(held))?.0;
        match names(held).find(|name| self.object().shape_of(name).is_none()) {
            Some(name) => Err(self.source.raise(|| self.foreign(name, held, &slots()))),
            None => Ok(self.variant),
        }
    }

    /// Types a held member.
    pub fn held<T: Model>(&self, held: &mut Held<'de>, name: &str) -> Result<Option<T>, S::Error> {
        let mut taken = held.extract_if(.., |(held, _)| held == name);
        match (taken.next(), taken.next()) {
            (_, Some(_)) => Err(self.repeated(name)),
            (only, None) => only.map(|(_, text)| self.source.retype(name, &text)).transpose(),
        }
    }

    /// Types all that is still held, as the undeclared members of an open variant.
    pub fn held_rest<E: Entries>(&mut self, held: &mut Held<'de>) -> Result<E, S::Error> {
        let mut extra = E::default();
        for (name, text) in held.drain(..) {
            if !self.is_surplus(&extra) {
                let item = self.source.retype(&name, &text)?;
                extra.add(name.into_owned(), item).map_err(|name| self.repeated(&name))?;
            }
        }
        Ok(extra)
    }

    /// Refuses a slot that the variant did not take.
    #[inline]
    pub fn unclaimed<T>(&self, slot: &Option<T>, name: &str) -> Result<(), S::Error> {
        match slot {
            Some(_) => Err(self.source.raise(|| self.foreign(name, &Held::new(), &[]))),
            None => Ok(()),
        }
    }

    fn foreign(&self, name: &str, held: &Held<'de>, slots: &[(&str, bool)]) -> Error {
        let is_there = |near: &str| {
            self.object().tag.is_some_and(|(tag, _)| tag == near)
                || slots.contains(&(near, true))
                || names(held).any(|held| held == near)
        };
        Error::unknown_member(R::SHAPE, self.object(), name, &is_there).below(name)
    }

    #[inline]
    fn untagged(&self, held: &Held<'de>) -> S::Error {
        let Shape::Tagged(union) = R::SHAPE else {
            return self.source.wrong_type(Found::Object);
        };
        self.source.raise(|| match union.misspelled_tag(names(held)) {
            Some(name) => Error::misspelled_tag(union.tag, name).below(name),
            None => Error::missing_tag(union.tag, union.words),
        })
    }
}

#[inline]
fn names<'a>(held: &'a Held<'_>) -> impl Iterator<Item = &'a str> {
    held.iter().map(|(name, _)| &**name)
}
