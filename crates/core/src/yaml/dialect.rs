//! The choices that a reader of YAML has to make.

use super::older::older_value;
use super::scalar::{Resolved, non_string};
use crate::json::Found;

/// How one kind of file is read.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// The most nodes of a text. Aliases may stand for a tenth of them, so an alias bomb is refused
    /// at once.
    pub most_nodes: usize,
    /// Whether a tag such as `!Ref` is passed over, and not refused.
    pub takes_any_tag: bool,
    /// The value of a plain scalar, or `None` for a string.
    pub first: fn(&str) -> Option<Resolved<'static>>,
    /// The same, for where the schema refuses the first.
    pub second: fn(&str) -> Option<Resolved<'static>>,
    /// Given the name of a mapping and that of its member, whether the member does not matter.
    /// What JSON cannot hold is then a bad number there, and no error.
    pub is_aside: fn(&str, &str) -> bool,
}

impl Dialect {
    /// YAML 1.2, and then 1.1.
    pub const STANDARD: Self = Self {
        most_nodes: 1_000_000,
        takes_any_tag: true,
        first: non_string,
        second: |text| match text {
            "y" | "Y" => Some(Resolved::Word(Found::Bool(true))),
            "n" | "N" => Some(Resolved::Word(Found::Bool(false))),
            _ => older_value(text),
        },
        is_aside: |_, _| false,
    };
}
