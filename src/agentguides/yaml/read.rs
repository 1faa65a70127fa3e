//! How the frontmatter of a guide's files is read.

use agent_contracts_core::json::Found;
use agent_contracts_core::yaml::{
    Dialect, Resolved, has_leading_zero, non_string, number_in_any_base, older_value,
};

/// Stored files keep their values, so this does not start from plain YAML 1.2. The runtime refuses
/// a tag that it does not know.
pub const DIALECT: Dialect = Dialect {
    most_nodes: 100_000,
    takes_any_tag: false,
    first: |text| number_in_any_base(text).or_else(|| word(text)),
    second: |text| older_value(text).filter(|_| !has_leading_zero(text)),
    ..Dialect::STANDARD
};

fn word(text: &str) -> Option<Resolved<'static>> {
    non_string(text).filter(|it| matches!(it.found(), Found::Null | Found::Bool(_)))
}
