//! A schema's files as their owners wrote them: their values, their drafts, and their references.

mod definitions;
mod delegate;
mod derived;
mod direction;
mod draft;
mod fragment;
mod keywords;
mod load;
mod load_api;
mod messages;
mod operations;
mod parents;
mod references;
mod roots;
mod store;
mod vocabulary;

pub use derived::{ADDED, Addition, FOREIGN_METHODS, METHODS, OWN_WORDS};
pub use direction::Direction;
pub use fragment::Fragment;
#[cfg(feature = "diff")]
pub use messages::{Body, Message, Parameter};
#[cfg(feature = "diff")]
pub use operations::Operation;
pub use roots::Start;
pub use store::{Address, Files};
pub use vocabulary::{REFERENCES, SimpleType, integer_size, keyword};
