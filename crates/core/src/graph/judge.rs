//! The state of a judge, which a hand-written rule is called with.

use super::NoVerdict;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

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
    /// Where the stack stood at the first of them.
    pub(crate) stack: usize,
    /// How many of those may come to one value by several ways.
    pub(crate) forks: usize,
    /// The value at which the verdict was left unknown, and why. It is then no.
    pub(crate) gave_up: Option<(usize, Obstacle)>,
    /// Whether hand-written rules are known to hold already.
    pub skips_hand_rules: bool,
}

pub(crate) enum Obstacle {
    Nesting,
    /// With the pattern's source.
    Pattern(NoVerdict, String),
}

/// A quick hasher, for keys that no document chooses.
#[derive(Default)]
pub struct Mixer(u64);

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
