//! The fast path in: one pass through serde, which tracks no path and stops at the first fault.

mod choice;
mod cursor;
mod members;
mod model;
mod visitor;

pub use choice::{Choice, Tag};
pub use cursor::{Context, Items, Members};
pub use model::{Entries, Model, shape_of};
pub use visitor::{Key, NUMBERS_MAY_BE_OBJECTS, Reader, checked, is_number_key};
