//! The one reader, which stops at the first fault and leaves the reason to the validator.
//!
//! It reads JSON text in one pass. What one pass cannot do is done on a tape: validating a generated
//! rule that looks deep, or finding which variant a value is. The outermost value that needs a tape gets
//! one, and all inside that is read from it. Any other format is put on a tape whole.

mod entry;
mod model;
mod object;
mod reader;
mod recorder;
mod rules;
mod variant;

pub use entry::{default_value, deserialize, read_json, read_valid};
pub use model::{Choice, Declared, LiteralLimits, Model, checked};
pub use object::{Extra, known, maybe, undeclared};
pub use reader::{Reader, Refused};
