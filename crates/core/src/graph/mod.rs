//! A schema as plain data: nodes that refer to each other by index.
//!
//! A front end makes the graph from schema files, and generated code carries it as text. Validating,
//! privacy, test values and providers' forms are each written once, over it.
//!
//! **Unstable**, apart from what the crate's root has too: it may change in any release.

mod applicable;
#[cfg(feature = "patterns")]
mod backtracking;
mod count;
mod encoding;
mod format;
#[cfg(feature = "formats")]
mod hostname;
mod index;
mod node;
mod pattern;
mod pins;
mod rule;
mod scalar;
mod size;
mod spec;
#[cfg(feature = "formats")]
#[allow(missing_docs)]
pub mod standard;
mod types;
mod validator;

pub use applicable::Applicable;
#[cfg(feature = "patterns")]
pub use backtracking::Backtracking;
pub use count::{Count, UNBOUNDED};
pub use encoding::{Linked, decode, encode};
pub use format::{Format, OtherFormat};
pub use index::Cache;
pub use node::{Graph, Node, Root};
pub use pattern::{Automaton, Edge, Matcher, NoVerdict, Pattern};
pub use pins::{EVERY, Pins};
pub use rule::{Breach, HandRule, Hooks, Touch};
pub(crate) use scalar::characters;
pub use scalar::{IntegerRange, NumberRange, TextLimits, Violation};
pub use spec::{
    Array, Branch, Constant, Cover, Enum, Id, Kind, Literal, Member, Notes, Object, Overlap, Prose,
    Spec, Tagged, Undeclared, Unevaluated, Union,
};
pub(crate) use spec::{MemberProbe, Prefilter, Probe};
pub use types::Types;
pub(crate) use validator::Obstacle;
pub use validator::Validator;

/// Every format that this build can check.
pub fn known_formats() -> Vec<Format> {
    let built_in = [Format::Uuid, Format::Timestamp, Format::Date].into_iter();
    #[cfg(feature = "formats")]
    let built_in = built_in.chain(standard::ALL.iter().copied());
    built_in.collect()
}
