//! A schema's files as their owners wrote them: their values, their drafts, and their references.

// From the bottom. Each uses only those above it in this list.
mod draft;

mod vocabulary;

mod store;

mod fragment;

mod keywords;

mod definitions;
mod derived;
mod references;

mod delegate;
mod load;

pub use derived::{ADDED, Addition, FOREIGN_METHODS, METHODS, OWN_WORDS};
pub use fragment::Fragment;
pub use store::{Address, Files};
pub use vocabulary::{REFERENCES, SimpleType, integer_size, keyword};
