//! A schema as plain data: nodes that refer to each other by index.
//!
//! A front end makes the graph from schema files, and generated code carries it as text. Judging,
//! privacy, test values and providers' forms are each written once, over it.

// From the bottom. Each uses only those above it in this list.
mod count;
mod format;
#[cfg(feature = "formats")]
mod hostname;
mod index;
mod pins;
mod types;

mod pattern;

#[cfg(feature = "patterns")]
mod backtracking;
mod judge;

mod rule;
#[cfg(feature = "formats")]
pub mod standard;

mod scalar;

mod spec;

mod node;

mod encoding;
mod place;

#[cfg(feature = "patterns")]
pub use backtracking::Backtracking;
pub use count::{Count, UNBOUNDED};
pub use encoding::{Linked, decode, encode};
pub use format::{Format, OtherFormat};
pub use index::Cache;
pub use judge::Judge;
pub(crate) use judge::Obstacle;
pub use node::{Graph, Node, Root};
pub use pattern::{Automaton, Edge, Matcher, NoVerdict, Pattern};
pub use pins::{EVERY, Pins};
pub use place::Place;
pub use rule::{Breach, HandRule, Hooks, Touch};
pub use scalar::{Flaw, IntegerRange, NumberRange, TextLimits, characters};
pub use spec::{
    Array, Branch, Constant, Cover, Enum, Id, Kind, Literal, Member, Object, Overlap, Probe, Prose,
    Sieve, Spec, Tagged, Undeclared, Unevaluated, Union,
};
pub use types::Types;

/// Every format that this build can check.
pub fn known_formats() -> Vec<Format> {
    let built_in = [Format::Uuid, Format::Timestamp, Format::Date].into_iter();
    #[cfg(feature = "formats")]
    let built_in = built_in.chain(standard::ALL.iter().copied());
    built_in.collect()
}
