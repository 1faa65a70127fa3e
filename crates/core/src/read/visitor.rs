//! The one serde visitor that reads every model type.

use super::{Context, Items, Members, Model};
use crate::error::Error;
use crate::json::{Found, Num};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

/// Reads a `T`.
pub struct Reader<T> {
    context: Context,
    model: PhantomData<T>,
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
}

/// The check that deserializing makes, for constructors to share.
pub fn checked<T: Model>(found: Found<'_>) -> Result<T, Error> {
    T::read_scalar(found).map_err(|flaw| Error::flawed(flaw, T::SHAPE, found))
}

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
                $crate::__private::Reader::read(deserializer)
            }
        }
    };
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
            let digits = map.next_value_seed(Key)?;
            return self.scalar(Found::number(Num::parse(&digits)));
        }
        let context = self.context.nested()?;
        T::read_members(Members { map, first, shape: T::SHAPE, context, variant: 0, held: None })
    }
}

/// Reads a member's name, without copying it where the input allows.
pub struct Key;

impl<'de> DeserializeSeed<'de> for Key {
    type Value = Cow<'de, str>;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Key {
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
