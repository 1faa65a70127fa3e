//! What keywords come to together: the ways to satisfy a schema, and the nodes of its rules.

mod alternative;
mod by_type;
mod conjunction;
mod context;
mod evaluated;
mod expansion;
mod flatten;
mod likeness;
mod methods;
mod presence;
mod rules;
pub mod scalars;
mod spelling;

pub use alternative::{Alternative, Key, are_apart, key, refuses, tagging};
pub use conjunction::Conjunction;
pub use context::Context;
pub use expansion::tag_words;
pub use flatten::alternatives;
pub use likeness::merge_alike;
pub use methods::{Method, foreign_methods, methods_of};
#[cfg(feature = "diff")]
pub use spelling::spelling;
