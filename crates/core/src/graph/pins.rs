//! The places of a test value that are fixed.

use crate::json::{JsonType, JsonValue, JsonView, tokens};
use std::collections::BTreeMap;

/// In a list, the token for every item.
pub const EVERY: &str = "*";

/// The places of a test value that are pinned, for a `mend` to leave alone.
///
/// Pointers start at the value that is being mended. A change that undoes a pin is never kept: the
/// value is drawn again.
#[derive(Clone, Debug, Default)]
pub struct Pins {
    /// A place that has a value has no pins inside it.
    pub(crate) value: Option<JsonValue>,
    /// With no value, a place is only required to be there, perhaps with this type.
    pub(crate) json_type: Option<JsonType>,
    /// And perhaps as this variant of a union whose variants overlap.
    pub(crate) variant: Option<String>,
    /// Or else it is a member that must not be there.
    pub(crate) is_absent: bool,
    /// Those of an item include those of [`EVERY`] item.
    pub(crate) inner: BTreeMap<String, Pins>,
}

impl Pins {
    /// Whether the value at `pointer` is fixed as a whole, so that not even adding to it is free.
    pub fn cover(&self, pointer: &str) -> bool {
        let mut pins = self;
        for token in tokens(pointer) {
            match pins.get(&token) {
                Some(inner) => pins = inner,
                None => break,
            }
        }
        pins.value.is_some() || pins.is_absent
    }

    /// Whether any part of the value at `pointer` is fixed, so that it must not be replaced.
    pub fn touch(&self, pointer: &str) -> bool {
        let inner = tokens(pointer).try_fold(self, |pins, token| pins.get(&token));
        self.cover(pointer)
            || inner.is_some_and(|pins| !pointer.is_empty() || !pins.inner.is_empty())
    }

    fn get(&self, token: &str) -> Option<&Self> {
        self.inner.get(token).or_else(|| self.inner.get(EVERY).filter(|_| is_index(token)))
    }
}

#[cfg_attr(not(feature = "__draw"), expect(dead_code))]
impl Pins {
    pub(crate) const NONE: &Self = &Self {
        value: None,
        json_type: None,
        variant: None,
        is_absent: false,
        inner: BTreeMap::new(),
    };

    pub(crate) fn is_empty(&self) -> bool {
        self.value.is_none()
            && self.json_type.is_none()
            && self.variant.is_none()
            && !self.is_absent
            && self.inner.is_empty()
    }

    pub(crate) fn at(&self, token: &str) -> &Self {
        self.get(token).unwrap_or(Self::NONE)
    }

    /// Whether this member must be there.
    pub(crate) fn needs(&self, name: &str) -> bool {
        self.inner.get(name).is_some_and(|it| !it.is_absent)
    }

    /// Requires a place to be there.
    pub(crate) fn require(&mut self, pointer: &str) -> &mut Self {
        tokens(pointer).fold(self, Self::enter)
    }

    /// Changes each place that the tokens stand for, and says whether all were free until now.
    pub(crate) fn fix(&mut self, tokens: &[String], change: &dyn Fn(&mut Self)) -> bool {
        let mut is_free = self.value.is_none() && !self.is_absent;
        let Some((token, rest)) = tokens.split_first() else {
            change(self);
            return is_free && self.inner.is_empty();
        };
        for (_, item) in self.inner.iter_mut().filter(|it| token == EVERY && is_index(it.0)) {
            is_free &= item.fix(rest, change);
        }
        self.enter(token.clone()).fix(rest, change) && is_free
    }

    pub(crate) fn hold_in(&self, value: &JsonView) -> bool {
        let holds = |(token, pins): (&String, &Self)| match value.is_array() {
            true if token == EVERY => !value.is_empty() && value.items().all(|it| pins.hold_in(it)),
            true => token
                .parse()
                .ok()
                .and_then(|at: usize| value.get(at))
                .is_some_and(|it| pins.hold_in(it)),
            false => value.get(token).map_or(pins.is_absent, |it| pins.hold_in(it)),
        };
        !self.is_absent
            && self.value.as_ref().is_none_or(|pinned| **pinned == *value)
            && self.json_type.is_none_or(|it| it == value.found().json_type())
            && self.inner.iter().all(holds)
    }

    fn enter(&mut self, token: String) -> &mut Self {
        let start =
            if self.inner.contains_key(&token) { Self::NONE } else { self.at(&token) }.clone();
        self.inner.entry(token).or_insert(start)
    }
}

fn is_index(token: &str) -> bool {
    token.parse::<usize>().is_ok()
}
