//! New YAML, which reads the same in YAML 1.2 and in the runtime's YAML 1.1.

mod quote;

mod content;

mod style;

mod print;

pub use content::{Content, Entry};
pub use print::Printer;
pub use style::Style;

use crate::JsonView;

/// A whole document, in the default style.
pub fn write(root: &JsonView) -> String {
    let style = Style::default();
    Printer::new(&style).document(&style.content(root, None))
}
