//! TODO

// The stages, from the bottom. Each uses only those above it in this list.
#[allow(missing_docs)]
mod edition;
mod error;
mod pattern;

#[allow(missing_docs)]
mod disk;

#[allow(missing_docs)]
mod config;

#[allow(missing_docs)]
mod source;

mod logic;
#[allow(missing_docs)]
mod plan;

#[allow(missing_docs)]
mod names;

#[allow(missing_docs)]
mod excerpt;
mod lower;
mod nodes;

#[allow(missing_docs)]
mod front;

mod input;

mod loaded;

#[cfg(feature = "diff")]
mod diff;

#[cfg(feature = "diff")]
pub use diff::{Diff, Finding, FindingKind, Place, Verdict, diff};
pub use error::{Error, WarningKind};
pub use input::Source;
pub use loaded::Schema;

/// The front end, for the generator. It may change in any release.
#[doc(hidden)]
pub mod __front {
    pub use crate::config::{Config, Dispatch};
    pub use crate::disk::{Disk, stem};
    pub use crate::edition::Edition;
    pub use crate::excerpt::{Excerpt, excerpts};
    pub use crate::front::{Front, split_pointer, with_stack};
    pub use crate::names::root;
    pub use crate::pattern::backtracking;
    pub use crate::plan::*;
    pub use crate::source::SimpleType;
}
