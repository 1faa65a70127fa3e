//! A free-form object, which can be searched and edited by name.

use super::flat::{frame, unframe};
use super::{JsonValue, JsonView};
use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::{Deref, Index};
use std::sync::OnceLock;

/// Any JSON object, held as a [`JsonValue`] is. It derefs to a [`JsonView`].
///
/// Its members keep their order, and a new one goes last. Finding or adding a member takes about the
/// same time however many there are. Changing or removing one moves those after it.
///
/// ```
/// # use agent_contracts_core::JsonObject;
/// let mut facts: JsonObject = r#"{"wind": 21.50, "sky": "clear"}"#.parse()?;
/// assert_eq!(facts["wind"], 21.5);
///
/// facts.insert("sky".to_owned(), "storm".into());
/// facts.set("/open", false)?;
/// assert_eq!(facts.to_string(), r#"{"wind":21.50,"sky":"storm","open":false}"#);
/// assert_eq!(facts, serde_json::json!({ "open": false, "sky": "storm", "wind": 21.5 }).try_into()?);
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone)]
pub struct JsonObject(Storage);

#[derive(Clone)]
enum Storage {
    /// As it was read. It is empty for an object with no members, which then costs no allocation.
    Small(Box<str>),
    Growable(Box<Growable>),
}

#[derive(Clone, Default)]
struct Growable {
    flat: String,
    /// Made by the first search of a large object.
    index: OnceLock<Offsets>,
}

/// Where the first member with each hash starts.
#[derive(Clone, Default)]
struct Offsets(HashMap<u32, u32>, RandomState);

/// An object of more bytes than this is searched by its index.
const LARGE: usize = 2048;

impl JsonObject {
    /// One with no members.
    pub fn new() -> Self {
        Self::default()
    }

    /// The member of this name.
    pub fn get(&self, name: impl AsRef<str>) -> Option<&JsonView> {
        let name = name.as_ref();
        if let Storage::Growable(it) = &self.0
            && it.flat.len() > LARGE
        {
            let offsets = it.index.get_or_init(|| Offsets::of(self));
            let start = *offsets.0.get(&offsets.hash(name))? as usize;
            if let Some((_, value)) =
                it.flat.get(start..).and_then(unframe).filter(|it| it.0 == name)
            {
                return unframe(value).map(|(value, _)| JsonView::of(value));
            }
        }
        self.deref().get(name)
    }

    /// Whether it has a member of this name.
    pub fn contains_key(&self, name: impl AsRef<str>) -> bool {
        self.get(name).is_some()
    }

    /// The members, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &JsonView)> + Clone {
        self.members()
    }

    /// Sets a member, and gives its old value. One that was there keeps its place.
    pub fn insert(&mut self, name: String, value: JsonValue) -> Option<JsonValue> {
        self.replace(&name, Some(&value))
    }

    /// Takes out a member. The others keep their order.
    pub fn remove(&mut self, name: impl AsRef<str>) -> Option<JsonValue> {
        self.replace(name.as_ref(), None)
    }

    /// Takes out every member.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Keeps only the members that `keep` is true of.
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &JsonView) -> bool) {
        *self =
            Self::of(JsonValue::object(self.members().filter(|(name, value)| keep(name, value))).0);
    }

    /// For the flat form of an object.
    #[inline]
    pub(crate) fn of(flat: Box<str>) -> Self {
        Self(match flat.len() {
            ..=LARGE => Storage::Small(flat),
            _ => Storage::Growable(Growable { flat: flat.into(), ..Growable::default() }.into()),
        })
    }

    fn replace(&mut self, name: &str, new: Option<&JsonView>) -> Option<JsonValue> {
        let (old, end) = (self.get(name), (**self).0.len());
        let place = old.map_or(end..end, |old| self.place_of(Some(name), old));
        let (old, mut member) = (old.map(JsonView::to_owned), String::new());
        for part in new.iter().flat_map(|new| [name, &new.0]) {
            member.extend(frame(part.len()).map(char::from));
            member.push_str(part);
        }
        let mut it = match std::mem::take(self) {
            Self(Storage::Growable(it)) => it,
            small => Growable { flat: small.deref().0.to_owned(), ..Growable::default() }.into(),
        };
        it.flat.replace_range(place.clone(), &member);
        if let Some(offsets) = it.index.get_mut() {
            match (&old, new) {
                (None, Some(_)) => offsets.add(name, place.start),
                // Another member may have its hash, so a removed one's entry stays, and leads to a scan.
                _ => offsets.shift(place.end, member.len() as i64 - place.len() as i64),
            }
        }
        self.0 = Storage::Growable(it);
        old
    }
}

impl Offsets {
    fn of(object: &JsonView) -> Self {
        let mut offsets = Self::default();
        object
            .members()
            .for_each(|(name, value)| offsets.add(name, object.place_of(Some(name), value).start));
        offsets
    }

    fn hash(&self, name: &str) -> u32 {
        self.1.hash_one(name) as u32
    }

    /// An offset that does not fit leads to a scan.
    fn add(&mut self, name: &str, start: usize) {
        self.0.entry(self.hash(name)).or_insert(start.try_into().unwrap_or(u32::MAX));
    }

    fn shift(&mut self, from: usize, by: i64) {
        for start in self
            .0
            .values_mut()
            .filter(|start| by != 0 && (from..u32::MAX as usize).contains(&(**start as usize)))
        {
            *start = (i64::from(*start) + by).try_into().unwrap_or(u32::MAX);
        }
    }
}

impl Default for JsonObject {
    #[inline]
    fn default() -> Self {
        Self(Storage::Small(Box::default()))
    }
}

impl Deref for JsonObject {
    type Target = JsonView;

    #[inline]
    fn deref(&self) -> &JsonView {
        JsonView::of(match &self.0 {
            Storage::Small(flat) if flat.is_empty() => "{",
            Storage::Small(flat) => flat,
            Storage::Growable(it) => &it.flat,
        })
    }
}

impl Borrow<JsonView> for JsonObject {
    fn borrow(&self) -> &JsonView {
        self
    }
}

impl<K: AsRef<str>> Index<K> for JsonObject {
    type Output = JsonView;

    /// The member of this name, or else `null`.
    fn index(&self, name: K) -> &JsonView {
        self.get(name).unwrap_or(JsonView::NULL)
    }
}

impl<'a> IntoIterator for &'a JsonObject {
    type Item = (&'a str, &'a JsonView);
    type IntoIter = Box<dyn Iterator<Item = Self::Item> + Send + Sync + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.members())
    }
}

impl<K: AsRef<str>, V: Into<JsonValue>> Extend<(K, V)> for JsonObject {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, members: I) {
        members
            .into_iter()
            .for_each(|(name, value)| drop(self.replace(name.as_ref(), Some(&value.into()))));
    }
}

impl<K: AsRef<str>, V: Into<JsonValue>> FromIterator<(K, V)> for JsonObject {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(members: I) -> Self {
        let mut object = Self::new();
        object.extend(members);
        object
    }
}

impl From<serde_json::Map<String, serde_json::Value>> for JsonObject {
    fn from(members: serde_json::Map<String, serde_json::Value>) -> Self {
        Self::of(JsonValue::from(serde_json::Value::Object(members)).0)
    }
}

impl From<JsonObject> for JsonValue {
    fn from(object: JsonObject) -> Self {
        object.deref().to_owned()
    }
}

/// Each compares, hashes and prints as its view does.
macro_rules! as_view {
    ($($owned:ty),*) => {$(
        impl PartialEq for $owned {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }

        impl Eq for $owned {}

        impl std::hash::Hash for $owned {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.deref().hash(state);
            }
        }

        impl std::fmt::Display for $owned {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self.deref(), f)
            }
        }

        impl std::fmt::Debug for $owned {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(self.deref(), f)
            }
        }
    )*};
}

as_view!(JsonValue, JsonObject);
