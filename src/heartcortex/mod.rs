//! The `heartcortex` format.

mod rules;

crate::model::generated!("heartcortex");

impl crate::Contract for Proposal {}
