//! The fast path in: one pass over JSON text or through serde, which stops at the first fault.

mod choice;
mod collect;
mod direct;
mod members;
mod model;
mod overlap;
mod transcribe;
mod union;
mod visitor;

pub use choice::{Choice, Tag};
pub use collect::{collect_items, collect_members};
pub use direct::read_direct;
pub use members::Members;
pub use model::{Entries, ItemSource, MemberSource, Model, Reread, Source, checked, shape_of};
pub use overlap::{Overlapping, Unread};
pub use union::Held;
pub use visitor::Reader;
