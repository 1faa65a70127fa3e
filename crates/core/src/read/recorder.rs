//! Takes a value from any deserializer: as JSON text if it will give that, and else onto a tape.

use crate::error::Error;
use crate::graph::{Applicable, Node, Types};
use crate::json::{
    Found, MAX_DEPTH, Num, NumBuf, RAW_TEXT, Segment, Tape, is_serde_json, parse_number,
};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::any::TypeId;
use std::borrow::Cow;
use std::fmt;

/// serde_json under `arbitrary_precision`, and toml, give a scalar as an object with one such member.
const NUMBER: &str = "$serde_json::private::Number";
const TOML_DATE: &str = "$__toml_private_datetime";

/// The text of a whole value, or else `None` and the value on the tape.
type Recorded<'de> = Option<Cow<'de, str>>;

pub fn record<'de, 'g, D: Deserializer<'de>>(
    deserializer: D,
    tape: &mut Tape<'static>,
    root: impl FnOnce() -> Node<'g>,
) -> Result<Recorded<'de>, D::Error> {
    let mut recorder = Recorder { tape, depth: 0, wants_text: false, untyped: None };
    // A map's key is a string, whatever it stands for. Only its type's name shows that it is one.
    if is_serde_json::<D::Error>() && std::any::type_name::<D>().contains("::MapKey") {
        let key = <String as de::Deserialize>::deserialize(deserializer)?;
        recorder.untyped = Some(Applicable::root(root()));
        return recorder.visit_str(&key);
    }
    if is_serde_json::<D::Error>() {
        recorder.wants_text = true;
        return deserializer.deserialize_newtype_struct(RAW_TEXT, recorder);
    }
    // Query strings and forms have this error, and no types.
    if typeid::of::<D::Error>() == TypeId::of::<de::value::Error>() {
        recorder.untyped = Some(Applicable::root(root()));
    }
    recorder.deserialize(deserializer)
}

impl Tape<'static> {
    /// A document that serde_json has parsed. It fails only for one that nests too deep.
    pub fn from_serde(value: &serde_json::Value) -> Result<Self, Error> {
        let mut tape = Self::default();
        let recorder = Recorder { tape: &mut tape, depth: 0, wants_text: false, untyped: None };
        recorder.deserialize(value).map(|_| tape).map_err(|_| Error::too_deep())
    }
}

/// Adds the next value to a tape, and validates nothing but its depth.
struct Recorder<'a, 'g> {
    tape: &'a mut Tape<'static>,
    /// How many arrays and objects are around the value.
    depth: usize,
    wants_text: bool,
    /// The value's place, where the format gives every scalar as a string.
    untyped: Option<Applicable<'g>>,
}

impl<'g> Recorder<'_, 'g> {
    fn scalar<'de, E>(self, found: Found<'_>) -> Result<Recorded<'de>, E> {
        self.tape.push(found);
        Ok(None)
    }

    fn open<E: de::Error>(&mut self) -> Result<usize, E> {
        if self.depth < MAX_DEPTH {
            Ok(self.tape.open())
        } else {
            Err(E::custom(Error::too_deep()))
        }
    }

    fn inner(&mut self, segment: Segment<'_>) -> Recorder<'_, 'g> {
        let untyped = self.untyped.as_ref().map(|place| place.enter(segment));
        Recorder { tape: self.tape, depth: self.depth + 1, wants_text: false, untyped }
    }

    fn closed<'de, E: de::Error>(&self) -> Result<Recorded<'de>, E> {
        if self.tape.is_within_limits() {
            Ok(None)
        } else {
            Err(E::custom("a value is past 4 GiB"))
        }
    }
}

impl<'de> DeserializeSeed<'de> for Recorder<'_, '_> {
    type Value = Recorded<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(Self { wants_text: false, ..self })
    }
}

impl<'de> Visitor<'de> for Recorder<'_, '_> {
    type Value = Recorded<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        self.scalar(Found::Null)
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        self.scalar(Found::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        self.deserialize(inner)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        self.deserialize(inner)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Self::Value, E> {
        self.scalar(Found::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Self::Value, E> {
        self.scalar(Found::Number(Num::unsigned(value)))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Self::Value, E> {
        self.scalar(Found::Number(Num::signed(value)))
    }

    fn visit_u128<E>(self, value: u128) -> Result<Self::Value, E> {
        self.scalar(Found::number(parse_number(&value.to_string())))
    }

    fn visit_i128<E>(self, value: i128) -> Result<Self::Value, E> {
        self.scalar(Found::Number(NumBuf::from(value).get()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Self::Value, E> {
        self.scalar(Found::number(Num::from_f64(value)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        let wanted = self.untyped.iter().flat_map(|place| &place.nodes).map(|node| node.types);
        let wanted = Types::from_iter(wanted);
        let typed =
            text.parse().map(Found::Bool).ok().or_else(|| parse_number(text).map(Found::Number));
        let is_meant =
            |typed: &Found<'_>| !wanted.covers(Types::STRING) && wanted.takes(typed.json_type());
        self.scalar(typed.filter(is_meant).unwrap_or(Found::Text(text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<Self::Value, A::Error> {
        let (start, mut len) = (self.open()?, 0);
        while seq.next_element_seed(self.inner(Segment::Item(len)))?.is_some() {
            len += 1;
        }
        self.tape.close_array(start, len);
        self.closed()
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut next, is_json) = (map.next_key_seed(TextSeed)?, is_serde_json::<A::Error>());
        match next.as_deref() {
            Some(RAW_TEXT) if self.wants_text => return map.next_value_seed(TextSeed).map(Some),
            Some(NUMBER) if is_json && has_arbitrary_precision() => {
                return self.scalar(Found::number(parse_number(&map.next_value_seed(TextSeed)?)));
            }
            Some(TOML_DATE) if !is_json => {
                return self.scalar(Found::Text(&map.next_value_seed(TextSeed)?));
            }
            _ => {}
        }
        let start = self.open()?;
        while let Some(name) = next {
            self.tape.push_name(&name);
            map.next_value_seed(self.inner(Segment::Member(&name)))?;
            next = map.next_key_seed(TextSeed)?;
        }
        self.tape.close_object(start);
        self.closed()
    }
}

/// Any crate in a build can turn it on.
fn has_arbitrary_precision() -> bool {
    "1e400".parse::<serde_json::Number>().is_ok()
}

/// Reads a string, without copying it where the input allows.
struct TextSeed;

impl<'de> DeserializeSeed<'de> for TextSeed {
    type Value = Cow<'de, str>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for TextSeed {
    type Value = Cow<'de, str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(text.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(text.to_owned().into())
    }

    fn visit_string<E>(self, text: String) -> Result<Self::Value, E> {
        Ok(text.into())
    }
}
