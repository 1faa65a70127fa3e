//! Reading from a tape, with a judge at hand that remembers what it has seen of it.

use super::collect::vacancy;
use super::model::Envelope;
use super::{
    Choice, Declared, Demand, ItemSource, MemberSource, Members, Model, Refused, Source, Taped,
};
use crate::error::Error;
use crate::graph::{Judge, Kind, Node};
use crate::json::{Cursor, Found, Key, Tape};
use serde_json::{Map, Value};
use std::borrow::Cow;

type Result<T> = std::result::Result<T, Refused>;

/// The inside of an array or an object.
pub struct Inside<'j, 't> {
    whole: Taped<'j, 't>,
    /// An item, a name, or the value whose name was just read.
    next: Cursor<'t>,
    left: usize,
}

/// Reads a whole value. One that `is_judged` is known to be valid, or is wanted whatever its rules
/// say.
#[inline]
pub fn read_taped<T: Model>(judge: &mut Judge, value: Cursor<'_>, is_judged: bool) -> Option<T> {
    Taped { judge, value, is_judged, envelope: None }.read().ok().filter(|_| judge.is_sure())
}

/// Reads a tape that the judge has found no fault in.
pub fn read_valid<T: Model>(tape: &Tape<'_>) -> std::result::Result<T, Error> {
    read_taped(&mut Judge::default(), tape.root(), true)
        .ok_or_else(|| Error::unexplained("it was refused"))
}

/// For a type that needs a tape, as the outermost that does.
#[inline]
pub(super) fn read_outermost<T: Declared>(tape: &Tape<'_>) -> Option<T> {
    let (judge, value) = (&mut Judge::default(), tape.root());
    if value.is_on_flawed_tape() {
        return None;
    }
    let read = T::read_taped(Taped { judge, value, is_judged: false, envelope: None });
    read.ok().filter(|_| judge.is_sure())
}

/// The same, where the value is a scalar.
pub fn read_scalar_taped<T: Declared>(found: Found<'_>) -> Option<T> {
    read_outermost(&Tape::of(found))
}

impl<'j, 't> Taped<'j, 't> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<T: Model>(self) -> Result<T> {
        match self.value.found() {
            Found::Array => T::read_items(self.inside()),
            Found::Object => T::read_members(self.inside()),
            scalar => T::read_scalar(scalar).ok_or(Refused),
        }
    }

    /// Judges the generated rules of a node.
    #[inline]
    pub fn keeping(self, node: Node<'_>) -> Result<Self> {
        let keeps = self.is_judged || node.rules().all(|rule| self.judge.holds(rule, self.value));
        keeps.then_some(self).ok_or(Refused)
    }

    /// The index of the branch of a union that the value is.
    pub fn branch(self, union: Node<'_>) -> Result<(usize, Self)> {
        let this = self.keeping(union)?;
        let (index, is_judged) = this.judge.variant(union, this.value).ok_or(Refused)?;
        Ok((index, Self { is_judged: is_judged || this.is_judged, ..this }))
    }

    /// The index of the variant of a tagged union that the value is.
    pub fn variant(self, union: Node<'_>) -> Result<(usize, Self)> {
        let Kind::Tagged(tagged) = union.kind() else { return Err(Refused) };
        let tag = self.value.member(Key::new(&tagged.tag)).ok_or(Refused)?;
        let (index, variant) = union.variant(tag.found()).ok_or(Refused)?;
        Ok((index, self.keeping(variant)?))
    }

    /// The same, where a last variant is for every other word, and for none.
    pub fn dispatched<T: Choice>(self, tag: &str) -> Result<(usize, Self)> {
        let word = self.value.member(Key::new(tag)).map(Cursor::found);
        let index =
            T::CONSTANTS.iter().position(|it| Some(*it) == word).unwrap_or(T::CONSTANTS.len());
        Ok((index, self.keeping(T::node().case(index))?))
    }

    /// For an object that is to be the struct or the variant of this index.
    #[inline]
    pub fn members<R: Declared>(self, variant: usize) -> Members<Inside<'j, 't>, R> {
        Members::of(self.inside(), variant)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn inside(self) -> Inside<'j, 't> {
        Inside { next: self.value.inside(), left: self.value.count(), whole: self }
    }
}

impl Envelope<'_> {
    fn has(&self, name: &str) -> bool {
        let is_it = |&(own, demand)| own == name && matches!(demand, Demand::Constant(_));
        self.members.iter().any(is_it) || self.outer.is_some_and(|it| it.has(name))
    }
}

impl<'t> Inside<'_, 't> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(&mut self) -> Taped<'_, 't> {
        let value = self.next;
        self.next = value.after();
        Taped { judge: self.whole.judge, value, is_judged: self.whole.is_judged, envelope: None }
    }
}

impl Source for Inside<'_, '_> {
    type Error = Refused;

    #[inline]
    fn raise(&self, _: impl FnOnce() -> Error) -> Refused {
        Refused
    }

    #[inline]
    fn wrong_type(&self, _: Found<'_>) -> Refused {
        Refused
    }
}

impl ItemSource for Inside<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn item<T: Model>(&mut self, index: usize) -> Result<Option<T>> {
        if index < self.left { self.take().read().map(Some) } else { Ok(None) }
    }

    fn skip_rest(&mut self) -> Result<usize> {
        Err(Refused)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn total(&self) -> Option<usize> {
        Some(self.left)
    }

    #[inline]
    fn taped_items<T: Declared>(self) -> Result<T> {
        T::read_taped(self.whole)
    }
}

impl<'t> MemberSource<'t> for Inside<'_, 't> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn key(&mut self, _: &[&'static str]) -> Result<Option<Cow<'t, str>>> {
        while let Some(left) = self.left.checked_sub(1) {
            let name = self.next.key().name;
            (self.next, self.left) = (self.next.inside(), left);
            if self.whole.envelope.is_none_or(|envelope| !envelope.has(name)) {
                return Ok(Some(name.into()));
            }
            self.take();
        }
        Ok(None)
    }

    #[inline]
    fn value<T: Model>(&mut self, _: &str) -> Result<T> {
        self.take().read()
    }

    #[inline]
    fn free_entry(&mut self, name: Cow<'_, str>, members: &mut Map<String, Value>) -> Result<()> {
        free(self.take().value, vacancy(members, name.into_owned())?)
    }

    #[inline]
    fn skip(&mut self) -> Result<()> {
        self.take();
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_judged(&self) -> bool {
        self.whole.is_judged
    }

    #[inline]
    fn taped_members<T: Declared>(self) -> Result<T> {
        T::read_taped(self.whole)
    }
}

/// `place` holds `null`.
fn free(value: Cursor<'_>, place: &mut Value) -> Result<()> {
    match value.found() {
        Found::Text(text) => *place = Value::String(text.to_owned()),
        Found::Bool(value) => *place = Value::Bool(value),
        Found::Array => *place = Value::Array(vec![Value::Null; value.count()]),
        Found::Object => *place = Value::Object(Map::new()),
        other => *place = Value::read_scalar(other).ok_or(Refused)?,
    }
    match place {
        Value::Array(items) => value.items().zip(items).try_for_each(|(it, place)| free(it, place)),
        Value::Object(members) => value
            .members()
            .try_for_each(|(key, it)| free(it, vacancy(members, key.name.to_owned())?)),
        _ => Ok(()),
    }
}
