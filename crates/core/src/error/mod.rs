//! [`Error`], [`Report`] and [`Lint`], and the words for each fault.

mod describe;
mod fault;
mod in_full;
mod kind;
mod lint;
mod message;
mod near;
mod privacy;
mod quote;
mod report;
mod syntax;
mod wire;

pub use describe::{counted, listed, some_of};
pub use fault::Error;
pub use in_full::options;
pub use kind::ErrorKind;
pub use lint::Lint;
pub use near::{NAMES_TRIED, meant};
pub use quote::{Printable, Quoted, is_unprintable};
pub use report::Report;
pub use syntax::unseen_cause;
