//! The one reader, which stops at the first fault and leaves the reason to the validator.
//!
//! It reads JSON text in one pass. What one pass cannot do is done on a tape: judging a generated
//! rule, or finding which variant a value is. The outermost value that needs a tape gets one, and all
//! inside that is read from it. Any other format is put on a tape whole.

// From the bottom. Each uses only those above it in this list.
mod reader;

mod model;
mod recorder;

mod object;

mod entry;
mod variant;

pub use entry::{deserialize, read_json, read_tape, read_valid};
pub use model::{Choice, Declared, Literally, Model, checked};
pub use object::{Extra, known, maybe, undeclared};
pub use reader::{Reader, Refused};
pub use recorder::tape_of_value;
