//! A schema's files as their owners wrote them: their values, their drafts, and their references.

mod definitions;
mod delegate;
mod derived;
mod draft;
mod fragment;
mod keywords;
mod load;
mod references;
mod store;
mod vocabulary;

pub use derived::{ADDED, Addition, FOREIGN_METHODS, METHODS, OWN_WORDS};
pub use fragment::Fragment;
pub use store::{Address, Files};
pub use vocabulary::{REFERENCES, SimpleType, integer_size, keyword};
