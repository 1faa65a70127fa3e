//! Reading through serde: the one visitor, and the sources that it makes of serde's own.

use super::transcribe::Transcribe;
use super::{ItemSource, MemberSource, Model, Reread, Source, read_direct};
use crate::error::{Error, Trail};
use crate::explain::explain;
use crate::json::{Found, MAX_DEPTH, NUMBERS_MAY_BE_OBJECTS, Num, Segment, is_number_key};
use crate::shape::{Flaw, Shape};
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

/// Reads the `T` at the end of a trail. Without `RULES`, an object may break a rule of its own.
pub struct Reader<'a, T, const RULES: bool = true> {
    trail: &'a Trail<'a>,
    model: PhantomData<T>,
}

/// An array or an object, whose errors are `E`.
struct Access<'a, A, E, const RULES: bool> {
    access: A,
    /// The trail to the value in it that is being read.
    inner: Trail<'a>,
    /// What the reader wanted, of which the type that is asked may be only a branch.
    shape: &'static Shape,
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

impl<T: Model> Reader<'_, T> {
    #[inline]
    pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        Reader::<T>::at(&Trail::root(T::SHAPE)).deserialize(deserializer)
    }

    pub fn read_unjudged<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        Reader::<T, false>::at(&Trail::root(T::SHAPE)).deserialize(deserializer)
    }
}

impl<'a, T: Model, const RULES: bool> Reader<'a, T, RULES> {
    #[inline]
    fn at(trail: &'a Trail<'a>) -> Self {
        Self { trail, model: PhantomData }
    }

    #[inline(always)]
    fn scalar<E: de::Error>(self, found: Found<'_>) -> Result<T, E> {
        T::read_scalar(found).map_err(|flaw| refuse(self.trail, flaw, T::SHAPE, found))
    }

    #[inline]
    fn nested<A, E: de::Error>(self, access: A) -> Result<Access<'a, A, E, RULES>, E> {
        let trail = self.trail;
        if trail.depth() >= MAX_DEPTH {
            return Err(raise(trail, Error::too_deep));
        }
        Ok(Access { access, inner: trail.item(0), shape: T::SHAPE, error: PhantomData })
    }
}

impl<'de, T: Model, const RULES: bool> DeserializeSeed<'de> for Reader<'_, T, RULES> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Model, const RULES: bool> Visitor<'de> for Reader<'_, T, RULES> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(T::SHAPE, f)
    }

    #[inline]
    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        self.scalar(Found::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<T, E> {
        self.visit_unit()
    }

    #[inline]
    fn visit_bool<E: de::Error>(self, value: bool) -> Result<T, E> {
        self.scalar(Found::Bool(value))
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
        self.scalar(Found::Number(Num::Unsigned(value)))
    }

    #[inline]
    fn visit_i64<E: de::Error>(self, value: i64) -> Result<T, E> {
        self.scalar(Found::Number(Num::Signed(value)))
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<T, E> {
        match u64::try_from(value) {
            Ok(value) => self.visit_u64(value),
            Err(_) => self.visit_f64(value as f64),
        }
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<T, E> {
        self.scalar(Found::Number(Num::from_i128(value)))
    }

    #[inline]
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<T, E> {
        self.scalar(Found::number(Num::from_f64(value)))
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.scalar(Found::Text(text))
    }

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

impl<A, E: de::Error, const RULES: bool> Source for Access<'_, A, E, RULES> {
    type Error = E;

    #[inline]
    fn raise(&self, error: impl FnOnce() -> Error) -> E {
        raise(self.inner.outer(), error)
    }

    fn wrong_type(&self, found: Found<'_>) -> E {
        refuse(self.inner.outer(), Flaw::WrongType, self.shape, found)
    }
}

impl<'de, A: SeqAccess<'de>, const RULES: bool> ItemSource for Access<'_, A, A::Error, RULES> {
    #[inline]
    fn item<T: Model>(&mut self, index: usize) -> Result<Option<T>, A::Error> {
        self.inner.turn(Segment::Item(index));
        self.access.next_element_seed(Reader::<T>::at(&self.inner))
    }

    fn skip_rest(&mut self) -> Result<usize, A::Error> {
        let items = std::iter::from_fn(|| self.access.next_element::<IgnoredAny>().transpose());
        items.map(|item| item.map(|_| 1)).sum()
    }

    fn whole_array<T: Model>(&mut self, read: Reread<T>) -> Result<T, A::Error> {
        let mut text = String::new();
        Transcribe::new(&mut text).visit_seq(&mut self.access)?;
        reread(self.inner.outer(), &text, read)
    }
}

impl<'de, A: MapAccess<'de>, const RULES: bool> MemberSource<'de>
    for Access<'_, Peeked<'de, A>, A::Error, RULES>
{
    const HAS_RULES: bool = RULES;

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

    fn text(&mut self) -> Result<Cow<'de, str>, A::Error> {
        let mut text = String::new();
        self.access.0.next_value_seed(Transcribe::new(&mut text))?;
        Ok(text.into())
    }

    fn retype<T: Model>(&self, name: &str, text: &str) -> Result<T, A::Error> {
        reread(&self.inner.outer().member(name), text, read_direct)
    }

    fn whole_object<T: Model>(&mut self, read: Reread<T>) -> Result<T, A::Error> {
        let mut members = Vec::new();
        while let Some(name) = self.key(&[])? {
            members.push(format!("{}:{}", serde_json::Value::from(name), self.text()?));
        }
        reread(self.inner.outer(), &format!("{{{}}}", members.join(",")), read)
    }
}

fn reread<T: Model, E: de::Error>(trail: &Trail<'_>, text: &str, read: Reread<T>) -> Result<T, E> {
    // A value with no fault of its own can only be too deep for its place.
    let fault = || explain(T::SHAPE, text).into_iter().next().unwrap_or_else(Error::too_deep);
    read(text, trail.depth()).ok_or_else(|| raise(trail, fault))
}

#[cold]
fn refuse<E: de::Error>(trail: &Trail<'_>, flaw: Flaw, shape: &Shape, found: Found<'_>) -> E {
    raise(trail, || Error::flawed(flaw, shape, found))
}

#[cold]
fn raise<E: de::Error>(trail: &Trail<'_>, error: impl FnOnce() -> Error) -> E {
    // The format adds its own position.
    E::custom(trail.blame(error()).with_location(None))
}

/// Reads a member's name, without copying it where the input allows.
struct NameSeed;

impl<'de> DeserializeSeed<'de> for NameSeed {
    type Value = Cow<'de, str>;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for NameSeed {
    type Value = Cow<'de, str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    #[inline]
    fn visit_borrowed_str<E>(self, name: &'de str) -> Result<Self::Value, E> {
        Ok(Cow::Borrowed(name))
    }

    #[cold]
    #[inline(never)]
    fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
        Ok(Cow::Owned(name.to_owned()))
    }
}
