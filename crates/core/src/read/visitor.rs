//! Reading through serde: the one visitor, and the sources that it makes of serde's own.

use super::record::{NameSeed, Recorder, visit_scalars};
use super::taped::read_outermost;
use super::{Declared, ItemSource, MemberSource, Model, Source};
use crate::error::{Error, Trail};
use crate::graph::Root;
use crate::json::{Found, MAX_DEPTH, NUMBERS_MAY_BE_OBJECTS, Num, Segment, Tape, is_number_key};
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

/// Reads the `T` at the end of a trail.
pub struct Reader<'a, T> {
    trail: &'a Trail<'a>,
    model: PhantomData<T>,
}

/// An array or an object, whose errors are `E`.
struct Access<'a, A, E> {
    access: A,
    /// The trail to the value in it that is being read.
    inner: Trail<'a>,
    /// What the reader wanted, of which the type that is asked may be only a branch.
    root: fn() -> Root,
    error: PhantomData<E>,
}

/// serde's object, and the outcome of reading its first key if that was done to see whether it is
/// a number. Where it cannot be one, that takes no room.
struct Peeked<'de, A>(A, [Option<Option<Cow<'de, str>>>; NUMBERS_MAY_BE_OBJECTS as usize]);

/// Implements `Deserialize` for a [`Model`]. Its generic parameters go in brackets before it.
#[doc(hidden)]
#[macro_export]
macro_rules! __deserialize {
    ([$($generics:tt)*] $model:ty) => {
        impl<'de, $($generics)*> $crate::__private::Deserialize<'de> for $model {
            #[inline]
            fn deserialize<D_: $crate::__private::Deserializer<'de>>(
                deserializer: D_,
            ) -> Result<Self, D_::Error> {
                $crate::__private::Reader::<Self>::read(deserializer)
            }
        }
    };
}

impl<'a, T: Model> Reader<'a, T> {
    #[inline]
    pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        Reader::<T>::at(&Trail::root(&T::graph_root)).deserialize(deserializer)
    }

    #[inline]
    fn at(trail: &'a Trail<'a>) -> Self {
        Self { trail, model: PhantomData }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scalar<E: de::Error>(self, found: Found<'_>) -> Result<T, E> {
        T::read_scalar(found).ok_or_else(|| refuse(self.trail, T::graph_root, found))
    }

    #[inline]
    fn nested<A, E: de::Error>(self, access: A) -> Result<Access<'a, A, E>, E> {
        let trail = self.trail;
        if trail.depth() >= MAX_DEPTH {
            return Err(raise(trail, Error::too_deep));
        }
        Ok(Access { access, inner: trail.item(0), root: T::graph_root, error: PhantomData })
    }
}

impl<'de, T: Model> DeserializeSeed<'de> for Reader<'_, T> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Model> Visitor<'de> for Reader<'_, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&T::graph_root().node(), f)
    }

    visit_scalars!();

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<T, A::Error> {
        T::read_items(self.nested(seq)?)
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        let mut peeked = Peeked(map, [const { None }; _]);
        if let Some(first) = peeked.1.first_mut()
            && first.insert(peeked.0.next_key_seed(NameSeed)?).as_deref().is_some_and(is_number_key)
        {
            return self.scalar(Found::number(Num::parse(&peeked.0.next_value_seed(NameSeed)?)));
        }
        T::read_members(self.nested(peeked)?)
    }
}

impl<A, E: de::Error> Source for Access<'_, A, E> {
    type Error = E;

    #[inline]
    fn raise(&self, error: impl FnOnce() -> Error) -> E {
        raise(self.inner.outer(), error)
    }

    fn wrong_type(&self, found: Found<'_>) -> E {
        refuse(self.inner.outer(), self.root, found)
    }
}

impl<'de, A: SeqAccess<'de>> ItemSource for Access<'_, A, A::Error> {
    #[inline]
    fn item<T: Model>(&mut self, index: usize) -> Result<Option<T>, A::Error> {
        self.inner.turn(Segment::Item(index));
        self.access.next_element_seed(Reader::<T>::at(&self.inner))
    }

    fn skip_rest(&mut self) -> Result<usize, A::Error> {
        let items = std::iter::from_fn(|| self.access.next_element::<IgnoredAny>().transpose());
        items.map(|item| item.map(|_| 1)).sum()
    }

    fn taped_items<T: Declared>(self) -> Result<T, A::Error> {
        through_tape(self.inner.outer(), |recorder| recorder.visit_seq(self.access))
    }
}

impl<'de, A: MapAccess<'de>> MemberSource<'de> for Access<'_, Peeked<'de, A>, A::Error> {
    #[inline]
    fn key(&mut self, _: &[&'static str]) -> Result<Option<Cow<'de, str>>, A::Error> {
        if let Some(first) = self.access.1.first_mut().and_then(Option::take) {
            return Ok(first);
        }
        self.access.0.next_key_seed(NameSeed)
    }

    #[inline]
    fn declared<T: Model>(&mut self, name: &'static str) -> Result<T, A::Error> {
        self.inner.turn(Segment::Member(name));
        self.access.0.next_value_seed(Reader::<T>::at(&self.inner))
    }

    #[inline]
    fn value<T: Model>(&mut self, name: &str) -> Result<T, A::Error> {
        self.access.0.next_value_seed(Reader::<T>::at(&self.inner.outer().member(name)))
    }

    fn skip(&mut self) -> Result<(), A::Error> {
        self.access.0.next_value::<IgnoredAny>().map(drop)
    }

    fn taped_members<T: Declared>(mut self) -> Result<T, A::Error> {
        let first = self.key(&[])?;
        through_tape(self.inner.outer(), |recorder| recorder.members(first, self.access.0))
    }
}

fn through_tape<T: Declared, E: de::Error>(
    trail: &Trail<'_>,
    record: impl FnOnce(Recorder<'_>) -> Result<(), E>,
) -> Result<T, E> {
    let mut tape = Tape::default();
    record(Recorder { tape: &mut tape, depth: trail.depth() })?;
    read_outermost(&tape).ok_or_else(|| raise(trail, || T::node().refusal(tape.root())))
}

#[cold]
fn refuse<E: de::Error>(trail: &Trail<'_>, root: fn() -> Root, found: Found<'_>) -> E {
    raise(trail, || root().node().refusal(Tape::of(found).root()))
}

#[cold]
fn raise<E: de::Error>(trail: &Trail<'_>, error: impl FnOnce() -> Error) -> E {
    // The format adds its own position.
    E::custom(trail.blame(error()).with_location(None))
}
