//! The places of a test value that are fixed.

use crate::json::{Found, JsonType, tokens};
use serde_json::Value;
use std::collections::BTreeMap;

/// The places of a test value that are pinned, for a `mend` to leave alone.
///
/// Pointers start at the value that is being mended. A change that undoes a pin is never kept: the
/// value is drawn again.
#[derive(Clone, Debug, Default)]
pub struct Pins {
    /// A place that has a value has no pins inside it.
    pub(crate) value: Option<Value>,
    /// With no value, a place is only required to be there, perhaps with this type.
    pub(crate) json_type: Option<JsonType>,
    /// And perhaps as this variant of a union whose variants overlap.
    pub(crate) variant: Option<&'static str>,
    pub(crate) inner: BTreeMap<String, Pins>,
}

impl Pins {
    /// Whether the value at `pointer` is fixed as a whole, so that not even adding to it is free.
    pub fn cover(&self, pointer: &str) -> bool {
        let mut pins = self;
        for token in tokens(pointer) {
            match pins.inner.get(&token) {
                Some(inner) => pins = inner,
                None => break,
            }
        }
        pins.value.is_some()
    }

    /// Whether any part of the value at `pointer` is fixed, so that it must not be replaced.
    pub fn touch(&self, pointer: &str) -> bool {
        let inner = tokens(pointer).try_fold(self, |pins, token| pins.inner.get(&token));
        self.cover(pointer)
            || inner.is_some_and(|pins| !pointer.is_empty() || !pins.inner.is_empty())
    }
}

#[cfg_attr(not(any(feature = "arbitrary", feature = "proptest")), expect(dead_code))]
impl Pins {
    pub(crate) const NONE: &Self =
        &Self { value: None, json_type: None, variant: None, inner: BTreeMap::new() };

    pub(crate) fn is_empty(&self) -> bool {
        self.value.is_none()
            && self.json_type.is_none()
            && self.variant.is_none()
            && self.inner.is_empty()
    }

    pub(crate) fn at(&self, token: &str) -> &Self {
        self.inner.get(token).unwrap_or(Self::NONE)
    }

    /// Requires a place to be there.
    pub(crate) fn require(&mut self, pointer: &str) -> &mut Self {
        tokens(pointer).fold(self, |pins, token| pins.inner.entry(token).or_default())
    }

    pub(crate) fn hold_in(&self, value: &Value) -> bool {
        let child = |token: &str| match value {
            Value::Array(items) => items.get(token.parse::<usize>().ok()?),
            _ => value.get(token),
        };
        self.value.as_ref().is_none_or(|pinned| crate::json::equal_values(pinned, value))
            && self.json_type.is_none_or(|it| it == Found::of(value).json_type())
            && self
                .inner
                .iter()
                .all(|(token, pins)| child(token).is_some_and(|it| pins.hold_in(it)))
    }
}
