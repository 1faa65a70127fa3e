//! A schema's files as their owners wrote them: their values, their drafts, and their references.

// From the bottom. Each uses only those above it in this list.
mod draft;

mod vocabulary;

mod files;

mod fragment;

mod keywords;

mod references;

mod delegate;
mod load;

pub use files::{Address, Files};
pub use fragment::Fragment;
pub use vocabulary::{REFERENCES, SimpleType, sized};
