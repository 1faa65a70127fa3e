//! Near misses: documents with one planted fault.

// From the bottom. Each uses only those above it in this list.
mod rules;
mod scalars;

mod plant;

mod constraints;
#[cfg(feature = "proptest")]
mod random;

pub use constraints::{Constraint, constraints};
pub use plant::{Aim, NearMiss};
#[cfg(feature = "proptest")]
pub use random::near_miss;
