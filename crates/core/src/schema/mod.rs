//! `JsonSchema` for our own types, and what generated impls share.

mod errors;
mod excerpt;
mod openapi;
mod values;

pub use excerpt::{assemble, link};
