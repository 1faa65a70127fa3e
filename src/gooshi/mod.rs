//! The `gooshi` format.

mod rules;
mod walk;

crate::model::generated!("gooshi");

impl crate::Contract for Proposal {}
