//! [`Error`], [`Report`] and [`Lint`], and the words for each fault.

#[allow(missing_docs)]
mod demand;
mod describe;
mod fault;
mod kind;
mod lint;
mod message;
mod near;
#[allow(missing_docs)]
mod quote;
mod report;
mod syntax;
#[allow(missing_docs)]
mod trail;
mod wire;

pub use demand::described;
pub use describe::{counted, listed};
pub use fault::Error;
pub use kind::ErrorKind;
pub use lint::Lint;
pub use near::{NAMES_TRIED, meant};
pub use quote::{Printable, Quoted, is_unprintable};
pub use report::Report;
pub use trail::Trail;
