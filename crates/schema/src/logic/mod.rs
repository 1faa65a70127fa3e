//! What keywords come to together: the ways to satisfy a schema, and the nodes of its rules.

// From the bottom. Each uses only those above it in this list.
mod context;
mod evaluated;
mod foresight;

mod conjunction;

pub mod scalars;

mod expansion;
mod methods;
mod presence;
mod rules;

mod alternative;

mod flatten;
mod spelling;

mod likeness;

pub use alternative::{Alternative, Key, are_apart, key, refuses, tagging};
pub use conjunction::Conjunction;
pub use context::Context;
pub use expansion::tag_words;
pub use flatten::alternatives;
pub use likeness::merge_alike;
pub use methods::{Method, foreign_methods, methods_of};
#[cfg(feature = "diff")]
pub use spelling::spelling;
