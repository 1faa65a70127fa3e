//! Reading free-form data.

use super::flat::unframe;
use super::scanner::parse_number;
use super::{Found, Tape, Walk, pointer, walk};
use ref_cast::{RefCastCustom, ref_cast_custom};
use serde::{Serialize, Serializer};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Index;

/// Any JSON value, borrowed. It is to a [`JsonValue`](crate::JsonValue) as `str` is to `String`.
///
/// Numbers keep their spelling, and members their order. `==` is JSON Schema's, so `1` equals `1.0`
/// and the order of members makes no difference. It displays as compact JSON, or indented with `{:#}`.
///
/// Indexing gives `null` where there is no such member or item. It steps over those before the one
/// that is wanted, so iterate to visit them all.
///
/// ```
/// # use agent_contracts_core::JsonValue;
/// let order: JsonValue = r#"{"id": 89014103211118510720, "lines": [{"price": 1.10}]}"#.parse()?;
/// assert_eq!(order["lines"][0]["price"], 1.1);
/// assert_eq!(order["lines"].to_string(), r#"[{"price":1.10}]"#);
/// assert_eq!(order["id"].as_u64(), None);
/// assert_eq!(order["id"].parse::<u128>()?, 89014103211118510720);
/// assert!(order["note"].is_null() && order.get("note").is_none());
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct JsonView(pub(super) str);

/// What [`JsonView::get`] takes: a member's name, or an item's index.
pub trait JsonKey {
    #[doc(hidden)]
    fn find<'a>(&self, value: &'a JsonView) -> Option<&'a JsonView>;
}

impl JsonView {
    pub(crate) const NULL: &Self = Self::of("null");

    #[ref_cast_custom]
    pub(super) const fn of(flat: &str) -> &Self;

    /// A member of an object, or an item of an array.
    pub fn get(&self, key: impl JsonKey) -> Option<&Self> {
        key.find(self)
    }

    /// The value at an RFC 6901 pointer, such as `/lines/0/price`.
    pub fn pointer(&self, pointer: &str) -> Option<&Self> {
        let is_pointer = pointer.is_empty() || pointer.starts_with('/');
        pointer::tokens(pointer)
            .try_fold(self, |value, token| value.child(&token))
            .filter(|_| is_pointer)
    }

    /// The items of an array. Any other value has none.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = &Self> + Clone {
        self.parts("[").map(Self::of)
    }

    /// The members of an object, in order. Any other value has none.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = (&str, &Self)> + Clone {
        let mut parts = self.parts("{");
        std::iter::from_fn(move || Some((parts.next()?, Self::of(parts.next()?))))
    }

    /// The names of an object's members, in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.members().map(|(name, _)| name)
    }

    /// The values of an object's members, in order.
    pub fn values(&self) -> impl Iterator<Item = &Self> + Clone {
        self.members().map(|(_, value)| value)
    }

    /// A list of the items, to index freely, if this is an array.
    pub fn as_array(&self) -> Option<Vec<&Self>> {
        self.is_array().then(|| self.items().collect())
    }

    /// Counts the items of an array, or the members of an object. Any other value has none.
    pub fn len(&self) -> usize {
        self.items().count() + self.members().count()
    }

    /// Whether it has no item and no member.
    pub fn is_empty(&self) -> bool {
        self.items().next().is_none() && self.members().next().is_none()
    }

    /// The string, if this is one.
    pub fn as_str(&self) -> Option<&str> {
        self.0.strip_prefix('"')
    }

    /// The boolean, if this is one.
    pub fn as_bool(&self) -> Option<bool> {
        if let Found::Bool(value) = self.found() { Some(value) } else { None }
    }

    /// The number, if it is exactly a `u64`, however it is spelled.
    pub fn as_u64(&self) -> Option<u64> {
        self.found().as_number()?.whole()?.try_into().ok()
    }

    /// The number, if it is exactly an `i64`, however it is spelled.
    pub fn as_i64(&self) -> Option<i64> {
        self.found().as_number()?.whole()?.try_into().ok()
    }

    /// The `f64` nearest to the number, if this is one. Past the range of `f64`, that is an infinity.
    pub fn as_f64(&self) -> Option<f64> {
        Some(self.found().as_number()?.as_f64())
    }

    /// Whether it is `null`.
    pub fn is_null(&self) -> bool {
        self.0 == *"null"
    }

    /// Whether it is `true` or `false`.
    pub fn is_boolean(&self) -> bool {
        self.as_bool().is_some()
    }

    /// Whether it is a number.
    pub fn is_number(&self) -> bool {
        self.found().as_number().is_some()
    }

    /// Whether it is a string.
    pub fn is_string(&self) -> bool {
        self.as_str().is_some()
    }

    /// Whether it is an array.
    pub fn is_array(&self) -> bool {
        self.0.starts_with('[')
    }

    /// Whether it is an object.
    pub fn is_object(&self) -> bool {
        self.0.starts_with('{')
    }

    /// The scalar, or which sort of container it is.
    #[inline]
    pub fn found(&self) -> Found<'_> {
        match self.0.as_bytes().first() {
            Some(b'"') => Found::Text(&self.0[1..]),
            Some(b'{') => Found::Object,
            Some(b'[') => Found::Array,
            Some(b't') => Found::Bool(true),
            Some(b'f') => Found::Bool(false),
            Some(b'n') | None => Found::Null,
            Some(_) => Found::number(parse_number(&self.0)),
        }
    }

    /// What one token of a pointer names.
    pub(super) fn child(&self, token: &str) -> Option<&Self> {
        if self.is_array() { self.get(pointer::index(token)?) } else { self.get(token) }
    }

    /// All that is framed inside it, if it starts with this bracket.
    #[inline]
    fn parts(&self, bracket: &str) -> impl Iterator<Item = &str> + Clone + use<'_> {
        let mut rest = self.0.strip_prefix(bracket).unwrap_or_default();
        std::iter::from_fn(move || {
            let part;
            (part, rest) = unframe(rest)?;
            Some(part)
        })
    }
}

impl Tape<'_> {
    /// The value must not nest without bound.
    pub fn of_value(value: &JsonView) -> Self {
        let mut tape = Self::default();
        tape.push_value(value, None);
        tape
    }
}

impl JsonKey for usize {
    fn find<'a>(&self, value: &'a JsonView) -> Option<&'a JsonView> {
        value.items().nth(*self)
    }
}

impl JsonKey for str {
    fn find<'a>(&self, value: &'a JsonView) -> Option<&'a JsonView> {
        value.members().find(|(name, _)| *name == self).map(|(_, value)| value)
    }
}

impl JsonKey for String {
    fn find<'a>(&self, value: &'a JsonView) -> Option<&'a JsonView> {
        value.get(self.as_str())
    }
}

impl<K: JsonKey + ?Sized> JsonKey for &K {
    fn find<'a>(&self, value: &'a JsonView) -> Option<&'a JsonView> {
        K::find(self, value)
    }
}

impl<K: JsonKey> Index<K> for JsonView {
    type Output = Self;

    fn index(&self, key: K) -> &Self {
        self.get(key).unwrap_or(Self::NULL)
    }
}

impl<'a> Walk<'a> for &'a JsonView {
    #[inline]
    fn found(self) -> Found<'a> {
        JsonView::found(self)
    }

    fn each_item(self) -> impl Iterator<Item = Self> {
        self.items()
    }

    fn each_member(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.members()
    }
}

impl PartialEq for JsonView {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || walk::equal(self, other)
    }
}

impl Eq for JsonView {}

/// So that a type which holds free-form data can derive an order.
macro_rules! ordered {
    ($($ty:ty),*) => {$(
        impl Ord for $ty {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                super::walk::order::<&JsonView>(self, other)
            }
        }

        impl PartialOrd for $ty {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }
    )*};
}

ordered!(JsonView, super::JsonValue, super::JsonObject);

impl Hash for JsonView {
    fn hash<H: Hasher>(&self, state: &mut H) {
        walk::hash(self, state);
    }
}

impl Serialize for JsonView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        walk::serialize(self, serializer)
    }
}

impl fmt::Display for JsonView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write =
            if f.alternate() { serde_json::to_string_pretty } else { serde_json::to_string };
        f.write_str(&write(self).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for JsonView {
    /// Writes it as compact JSON.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
