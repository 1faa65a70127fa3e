//! Near misses: documents with one planted fault.

mod constraints;
mod plant;
#[cfg(feature = "proptest")]
mod random;
mod rules;
mod scalars;

pub use constraints::{Constraint, constraints};
pub use plant::{Aim, NearMiss};
#[cfg(feature = "proptest")]
pub use random::near_miss;
