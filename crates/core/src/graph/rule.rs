//! Hand-written rules as the graph holds them, and what they are called with.

use super::Pins;
use crate::json::Cursor;
use serde_json::Value;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// How an object breaks a [`Rule`](crate::Rule). It becomes an [`Error`](crate::Error) of the kind
/// [`Rule`](crate::ErrorKind::Rule).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Breach {
    /// From the object that has the rule to the value at fault.
    pub(crate) pointer: String,
    pub(crate) expected: String,
    pub(crate) found: String,
}

#[derive(Clone)]
pub struct HandRule {
    pub name: String,
    pub doc: String,
    /// Only generated code has them, so a schema that is loaded does not run the rule.
    pub hooks: Option<Hooks>,
}

/// A rule's code, with its types erased. Each function is for an object that is otherwise valid.
#[derive(Clone, Copy)]
pub struct Hooks {
    pub check: fn(&mut Judge, Cursor<'_>) -> Option<Breach>,
    /// Changes a test value, and then judges it.
    pub touch: fn(&mut Value, Touch<'_>) -> Option<Breach>,
}

/// What to do to a test value.
#[derive(Clone, Copy)]
pub enum Touch<'a> {
    Nothing,
    Mend(&'a Pins),
    Spoil,
}

/// All that is known of one tape so far. The module `judge` has its methods.
#[derive(Default)]
pub struct Judge {
    /// By the node and the value. Only verdicts that took some work are here.
    pub(crate) verdicts: HashMap<(usize, usize), bool, BuildHasherDefault<Mixer>>,
    /// How much a union says of a value, by the same keys.
    pub(crate) said: HashMap<(usize, usize), u64, BuildHasherDefault<Mixer>>,
    /// How many times a value has been held to a node.
    pub steps: u64,
    /// How many nodes are being judged, each for the sake of the last.
    pub(crate) depth: usize,
    /// How many of those may come to one value by several ways.
    pub(crate) forks: usize,
    /// The value at which a limit left the verdict unknown, and that limit. It is then no.
    pub(crate) gave_up: Option<(usize, String)>,
    /// Whether hand-written rules are known to hold already.
    pub skips_hand_rules: bool,
}

/// A quick hasher, for keys that no document chooses.
#[derive(Default)]
pub struct Mixer(u64);

impl Breach {
    /// The two halves of the message "expected ..., found ...".
    ///
    /// Keep the document's own text out of `expected`. That half is shown for private data too.
    pub fn new(expected: impl ToString, found: impl ToString) -> Self {
        Self { pointer: String::new(), expected: expected.to_string(), found: found.to_string() }
    }

    /// Blames a value inside the object, by an RFC 6901 pointer from the object, such as
    /// `/lines/0/price`. Without this, the error points at the object itself.
    pub fn at(self, pointer: impl ToString) -> Self {
        Self { pointer: pointer.to_string(), ..self }
    }
}

impl PartialEq for HandRule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.write_usize(usize::from(*byte)));
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.0 = (self.0 ^ word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
