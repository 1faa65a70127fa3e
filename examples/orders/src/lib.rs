//! Types for a schema of one's own, with a rule and a lint. `tests/fuzz.rs` fuzzes them.

pub mod order;
pub mod till;
