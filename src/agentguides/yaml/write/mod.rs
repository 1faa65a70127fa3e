//! New YAML, which reads the same in YAML 1.2 and in the runtime's YAML 1.1.

mod quote;

mod draft;

mod style;

mod print;

pub use draft::{Draft, DraftChild};
pub use print::Printer;
pub use style::Style;

use agent_contracts_core::__private::Node;

/// A whole document, in the default style.
pub fn write(root: &Node<'_>) -> String {
    let style = Style::default();
    Printer::new(&style).document(&style.draft(root, None))
}
