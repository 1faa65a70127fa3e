//! The state of a validator, which a hand-written rule is called with.

use super::NoVerdict;
use foldhash::fast::FixedState;
use std::collections::HashMap;

/// All that is known of one tape so far. The module `validator` has its methods.
#[derive(Default)]
pub struct Validator {
    /// By the node and the value. Only verdicts that took some work are here.
    pub(crate) verdicts: HashMap<(usize, usize), bool, FixedState>,
    /// How much a union says of a value, by the same keys.
    pub(crate) specificity: HashMap<(usize, usize), u64, FixedState>,
    /// How many times a value has been held to a node.
    pub steps: u64,
    /// How many nodes are being validated, each for the sake of the last.
    pub(crate) depth: usize,
    /// Where the stack stood at the first of them.
    pub(crate) stack: usize,
    /// How many of those may come to one value by several ways.
    pub(crate) forks: usize,
    /// The value at which the verdict was left unknown, and why. It is then no.
    pub(crate) gave_up: Option<(usize, Obstacle)>,
    /// Whether a value has been refused for what no keyword says: an integer's 64 bits, or a
    /// hand-written rule. A variant that does not fit may then count for a `oneOf` all the same.
    pub(crate) has_exceeded_schema: bool,
    /// Whether hand-written rules are known to hold already.
    pub skips_hand_rules: bool,
}

pub(crate) enum Obstacle {
    Nesting,
    /// With the pattern's source.
    Pattern(NoVerdict, String),
}
