//! The fast path in: one pass over JSON text or through serde, which stops at the first fault.
//!
//! What one pass cannot do is done on a tape: judging a generated rule, or finding which variant a
//! value is. The outermost value that needs one gets it, and all inside that is read from it.

// From the bottom. Each uses only those above it in this list.
mod demand;
mod model;

mod choice;
mod collect;
mod members;
mod record;
mod taped;

mod direct;
mod tagged;
mod union;
mod visitor;

pub use choice::{Choice, Tag};
pub use collect::{collect_items, collect_members};
pub use demand::{Demand, Demands};
pub use direct::read_direct;
pub use members::{Members, known};
pub use model::{
    Declared, Entries, ItemSource, Literally, MemberSource, Model, Refused, Source, Taped, checked,
};
pub use tagged::Variants;
pub use taped::{read_scalar_taped, read_taped, read_valid};
pub use union::{Held, Overlapping};
pub use visitor::Reader;
