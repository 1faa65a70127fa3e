//! Any serde input onto a tape, and the names of its members.

use crate::error::Error;
use crate::json::{Found, MAX_DEPTH, Num, Tape, is_number_key};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::fmt;

/// The methods of a visitor that hands each scalar to its own `scalar`.
macro_rules! visit_scalars {
    () => {
        #[inline]
        fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
            self.scalar(Found::Null)
        }

        fn visit_none<E: de::Error>(self) -> Result<Self::Value, E> {
            self.visit_unit()
        }

        fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
            inner.deserialize_any(self)
        }

        fn visit_newtype_struct<D: Deserializer<'de>>(
            self,
            inner: D,
        ) -> Result<Self::Value, D::Error> {
            inner.deserialize_any(self)
        }

        #[inline]
        fn visit_bool<E: de::Error>(self, value: bool) -> Result<Self::Value, E> {
            self.scalar(Found::Bool(value))
        }

        #[inline]
        fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
            self.scalar(Found::Number(Num::Unsigned(value)))
        }

        #[inline]
        fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
            self.scalar(Found::Number(Num::Signed(value)))
        }

        fn visit_u128<E: de::Error>(self, value: u128) -> Result<Self::Value, E> {
            match u64::try_from(value) {
                Ok(value) => self.visit_u64(value),
                Err(_) => self.visit_f64(value as f64),
            }
        }

        fn visit_i128<E: de::Error>(self, value: i128) -> Result<Self::Value, E> {
            self.scalar(Found::Number(Num::from_i128(value)))
        }

        #[inline]
        fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
            self.scalar(Found::number(Num::from_f64(value)))
        }

        #[inline]
        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            self.scalar(Found::Text(text))
        }
    };
}

pub(super) use visit_scalars;

/// Adds the next value to a tape, and judges nothing but its depth.
pub struct Recorder<'a> {
    pub tape: &'a mut Tape<'static>,
    /// How many arrays and objects are around the value.
    pub depth: usize,
}

impl Recorder<'_> {
    /// The rest of an object, whose first name has been read.
    pub fn members<'de, A: MapAccess<'de>>(
        mut self,
        mut name: Option<Cow<'de, str>>,
        mut map: A,
    ) -> Result<(), A::Error> {
        let start = self.open()?;
        while let Some(next) = name {
            self.tape.push_name(&next);
            map.next_value_seed(self.inner())?;
            name = map.next_key_seed(NameSeed)?;
        }
        self.tape.close_object(start);
        self.check_size()
    }

    fn scalar<E>(self, found: Found<'_>) -> Result<(), E> {
        self.tape.push(found);
        Ok(())
    }

    fn open<E: de::Error>(&mut self) -> Result<usize, E> {
        if self.depth < MAX_DEPTH {
            Ok(self.tape.open())
        } else {
            Err(E::custom(Error::too_deep()))
        }
    }

    fn inner(&mut self) -> Recorder<'_> {
        Recorder { tape: self.tape, depth: self.depth + 1 }
    }

    fn check_size<E: de::Error>(&self) -> Result<(), E> {
        self.tape.is_within_limits().then_some(()).ok_or_else(|| E::custom("a value is past 4 GiB"))
    }
}

impl<'de> DeserializeSeed<'de> for Recorder<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Recorder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    visit_scalars!();

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<(), A::Error> {
        let (start, mut len) = (self.open()?, 0);
        while seq.next_element_seed(self.inner())?.is_some() {
            len += 1;
        }
        self.tape.close_array(start, len);
        self.check_size()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        match map.next_key_seed(NameSeed)? {
            Some(name) if is_number_key(&name) => {
                self.scalar(Found::number(Num::parse(&map.next_value_seed(NameSeed)?)))
            }
            first => self.members(first, map),
        }
    }
}

/// Reads a member's name, without copying it where the input allows.
pub struct NameSeed;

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
