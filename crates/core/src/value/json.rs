//! Free-form data, where a schema leaves a value open.

use super::builtin::put_entries;
use crate::error::{Error, Trail};
use crate::graph::{Count, Id, Root};
use crate::json::{Found, NUMBERS_MAY_BE_OBJECTS, Tape};
use crate::json::{equal_objects, equal_values, hash_object, hash_value};
use crate::read::{
    Entries, ItemSource, MemberSource, Model, checked, collect_items, collect_members,
};
use crate::{__deserialize, __wrapper};
use serde_json::map::Entry;
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

/// Any JSON value. It derefs to a [`serde_json::Value`].
///
/// It differs from a bare `Value` in two ways. Reading refuses a repeated key, at any depth.
/// Equality is JSON Schema's, so `1` equals `1.0`.
#[derive(Clone, Default)]
pub struct JsonValue(pub Value);

/// Any JSON object. It derefs to a [`serde_json::Map`], and reads and compares as [`JsonValue`]
/// does.
///
/// ```
/// # use agent_contracts_core::JsonObject;
/// use serde_json::json;
///
/// let facts: JsonObject = json!({ "wind": 21 }).try_into()?;
/// assert_eq!(facts["wind"], 21);
/// assert_eq!(facts, json!({ "wind": 21.0 }).try_into()?);
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct JsonObject(pub Map<String, Value>);

macro_rules! free_form {
    ($wrapper:ident, $inner:ty, $equal:ident, $hash:ident) => {
        __wrapper!($wrapper, $inner, <$inner>::graph_root());
        __deserialize!([] $wrapper);

        impl PartialEq for $wrapper {
            fn eq(&self, other: &Self) -> bool {
                $equal(self, other)
            }
        }

        impl Eq for $wrapper {}

        impl Hash for $wrapper {
            fn hash<H: Hasher>(&self, state: &mut H) {
                $hash(self, state);
            }
        }

        impl From<$wrapper> for Value {
            fn from(wrapper: $wrapper) -> Self {
                wrapper.0.into()
            }
        }

        impl fmt::Debug for $wrapper {
            /// Writes the data as JSON.
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
            }
        }
    };
}

free_form!(JsonValue, Value, equal_values, hash_value);
free_form!(JsonObject, Map<String, Value>, equal_objects, hash_object);

impl TryFrom<Value> for JsonObject {
    type Error = Error;

    /// Fails unless the value is an object.
    fn try_from(value: Value) -> Result<Self, Error> {
        match value {
            Value::Object(members) => Ok(Self(members)),
            _ => checked(Found::of(&value)),
        }
    }
}

/// The members of what `json!` made of a literal in braces.
pub fn object_of(value: Value) -> JsonObject {
    value.try_into().unwrap_or_default()
}

impl Entries for JsonObject {
    type Item = Value;

    fn entries(&self) -> impl ExactSizeIterator<Item = (&String, &Value)> {
        self.0.iter()
    }

    #[inline]
    fn add(&mut self, name: String, item: Value) -> Result<(), String> {
        self.0.add(name, item)
    }

    #[inline]
    fn read<'de, S: MemberSource<'de>>(
        &mut self,
        name: Cow<'_, str>,
        source: &mut S,
    ) -> Result<(), S::Error> {
        self.0.read(name, source)
    }
}

impl Entries for Map<String, Value> {
    type Item = Value;

    fn entries(&self) -> impl ExactSizeIterator<Item = (&String, &Value)> {
        self.iter()
    }

    #[inline]
    fn add(&mut self, name: String, item: Value) -> Result<(), String> {
        match self.entry(name) {
            Entry::Vacant(entry) => entry.insert(item),
            Entry::Occupied(entry) => return Err(entry.key().clone()),
        };
        Ok(())
    }

    #[inline]
    fn read<'de, S: MemberSource<'de>>(
        &mut self,
        name: Cow<'_, str>,
        source: &mut S,
    ) -> Result<(), S::Error> {
        source.free_entry(name, self)
    }
}

impl Model for Map<String, Value> {
    fn graph_root() -> Root {
        Root::common(Id::OBJECT)
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        put_entries(self, tape);
    }

    #[inline]
    fn read_members<'de, S: MemberSource<'de>>(source: S) -> Result<Self, S::Error> {
        collect_members(source)
    }

    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        trail.check_depth()?;
        (self.iter()).try_for_each(|(name, value)| value.verify_at(&trail.member(name)))
    }
}

impl Model for Value {
    fn graph_root() -> Root {
        Root::common(Id::ANYTHING)
    }

    #[inline]
    fn put_on(&self, tape: &mut Tape<'_>) {
        tape.push_value(self);
    }

    #[inline]
    fn read_scalar(found: Found<'_>) -> Option<Self> {
        match found {
            Found::NotFinite => None,
            _ => Some(found.to_value()),
        }
    }

    fn read_items<S: ItemSource>(mut source: S) -> Result<Self, S::Error> {
        collect_items(&mut source, Count::ANY).map(Self::Array)
    }

    fn read_members<'de, S: MemberSource<'de>>(source: S) -> Result<Self, S::Error> {
        collect_members(source).map(Self::Object)
    }

    #[inline]
    fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
        match self {
            Self::Array(items) => items.verify_at(trail),
            Self::Object(members) => members.verify_at(trail),
            // Under `arbitrary_precision`, a `Value` can hold a number that we would not read back.
            Self::Number(_) if NUMBERS_MAY_BE_OBJECTS && Found::of(self) == Found::NotFinite => {
                Err(trail.blame(Error::not_finite()))
            }
            _ => Ok(()),
        }
    }
}
