//! Where the fast path is: in which array or object, and inside what.

use crate::error::Error;
use crate::json::{Found, MAX_DEPTH};
use crate::shape::{Flaw, Shape};
use serde::de;
use serde_json::Value;
use std::borrow::Cow;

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
    pub(super) seq: A,
    pub(super) shape: &'static Shape,
    pub context: Context,
}

/// An object that is being read.
pub struct Members<'de, A> {
    pub(crate) map: A,
    /// The outcome of reading the first key, if that was done to see whether this is a number.
    pub(crate) first: Option<Option<Cow<'de, str>>>,
    pub(crate) shape: &'static Shape,
    pub(crate) context: Context,
    /// Which variant of a tagged union this is, once that is known.
    pub(crate) variant: usize,
    /// In a tagged union, the members that cannot be typed before the tag is known.
    pub(crate) held: Option<Box<Held>>,
}

pub type Held = serde_json::Map<String, Value>;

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
    pub(super) fn nested<E: de::Error>(self) -> Result<Self, E> {
        if usize::from(self.depth) >= MAX_DEPTH {
            return Err(self.raise(Error::too_deep()));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}
