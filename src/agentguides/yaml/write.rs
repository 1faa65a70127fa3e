//! JSON to YAML that reads the same in YAML 1.2 and in PyYAML, which is YAML 1.1.

use crate::Error;
use agent_contracts_core::__private::parse_json;

pub fn write(json: &str) -> Result<String, Error> {
    // By way of a tree, since under `arbitrary_precision` a `Value`'s numbers only write as JSON.
    let options = serde_saphyr::ser_options! { compact_list_indent: false };
    serde_saphyr::to_string_with_options(&parse_json(json)?, options).map_err(Error::unexplained)
}
