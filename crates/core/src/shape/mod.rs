//! A schema as constant data, and the checks on one value.
//!
//! The generator writes one [`Shape`] for each type. Explaining faults, hiding private members and
//! generating test values are then each written once, over shapes, and not once per type.

mod breach;
mod count;
mod demand;
mod format;
mod grammar;
mod judge;
mod pattern;
mod pins;
mod place;
mod scalar;
mod tree;

pub use breach::{Breach, Cause, RuleShape, Touch};
pub use count::{Count, UNBOUNDED};
pub use demand::{ANYTHING, Clause, Demand, NOTHING, Table};
pub use format::TextFormat;
pub use grammar::Grammar;
pub use judge::{Failure, Judge};
pub use pattern::{Pattern, State, ascii_row, ascii_table};
pub use pins::Pins;
pub use place::Place;
pub use scalar::{Flaw, IntegerRange, NumberRange, TextShape, characters, position};
pub use tree::{Either, Lazy, Member, Object, Shape, Tagged};
