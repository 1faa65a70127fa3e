//! The fast path: the one serde visitor that reads every model type.
//!
//! It tracks no path, and stops at the first fault.

use super::members::Key;
use super::{Flaw, Found, Members, Model, Num, Shape};
use crate::{Error, MAX_DEPTH};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;

/// Reads a `T`.
pub struct Reader<T> {
    context: Context,
    model: PhantomData<T>,
}

/// The little that a value inherits from those around it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Context {
    pub depth: u8,
    /// Whether errors must not quote the value.
    pub private: bool,
    /// Set by the slow path, which needs the typed value in order to judge a rule itself.
    pub skip_rules: bool,
}

/// An array that is being read.
pub struct Items<A> {
    seq: A,
    shape: &'static Shape,
    pub context: Context,
}

impl<T: Model> Reader<T> {
    #[inline]
    pub fn new(context: Context) -> Self {
        Self { context, model: PhantomData }
    }

    #[inline]
    pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        Self::new(Context::default()).deserialize(deserializer)
    }

    #[inline(always)]
    fn scalar<E: de::Error>(self, found: Found<'_>) -> Result<T, E> {
        T::read_scalar(found).map_err(|flaw| self.context.refuse(flaw, T::SHAPE, found))
    }
}

impl Context {
    #[cold]
    pub fn raise<E: de::Error>(self, error: Error) -> E {
        let error = if self.private { error.conceal() } else { error };
        E::custom(error.message())
    }

    #[cold]
    pub fn refuse<E: de::Error>(self, flaw: Flaw, shape: &Shape, found: Found<'_>) -> E {
        self.raise(Error::flawed(flaw, shape, found))
    }

    #[inline]
    fn nested<E: de::Error>(self) -> Result<Self, E> {
        if usize::from(self.depth) >= MAX_DEPTH {
            return Err(self.raise(Error::too_deep()));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de, A: SeqAccess<'de>> Items<A> {
    #[inline]
    pub fn collect<T: Model>(&mut self) -> Result<Vec<T>, A::Error> {
        let Some(first) = self.seq.next_element_seed(Reader::new(self.context))? else {
            return Ok(Vec::new());
        };
        // Room for most lists at once, where an item is small enough for that to cost little.
        let mut items = Vec::with_capacity(if size_of::<T>() <= 24 { 8 } else { 4 });
        items.push(first);
        while let Some(item) = self.seq.next_element_seed(Reader::new(self.context))? {
            items.push(item);
        }
        Ok(items)
    }

    pub fn wrong_type(self) -> A::Error {
        (self.context).refuse(Flaw::WrongType, self.shape, Found::Array)
    }
}

/// Any crate in a build can turn on serde_json's `arbitrary_precision`, and numbers then arrive as
/// objects. A `Number` then owns a string, so when this is false the question costs nothing.
pub const NUMBERS_MAY_BE_OBJECTS: bool = std::mem::needs_drop::<serde_json::Number>();

/// Whether an object that starts with this key is in fact a number.
pub fn is_number_key(key: &str) -> bool {
    key == "$serde_json::private::Number" && "1e400".parse::<serde_json::Number>().is_ok()
}

impl<'de, T: Model> DeserializeSeed<'de> for Reader<T> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Model> Visitor<'de> for Reader<T> {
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
        T::read_items(Items { seq, shape: T::SHAPE, context: self.context.nested()? })
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let first = if NUMBERS_MAY_BE_OBJECTS { Some(map.next_key_seed(Key)?) } else { None };
        if let Some(Some(key)) = &first
            && is_number_key(key)
        {
            let digits: String = map.next_value_seed(Reader::new(self.context))?;
            return self.scalar(Found::number(Num::parse(&digits)));
        }
        T::read_members(Members::new(map, first, T::SHAPE, self.context.nested()?))
    }
}
