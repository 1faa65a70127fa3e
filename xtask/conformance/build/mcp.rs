//! One module for the Model Context Protocol's schema, and a row for each of its examples.

use crate::modules::{Modules, Result};
use agent_contracts_build::Schema;
use heck::ToPascalCase;
use serde_json::Value;
use std::path::Path;

pub fn table(folder: &Path, modules: &mut Modules) -> Result<String> {
    modules.add(Schema::file(folder.join("schema.json")), "protocol")?;
    let mut rows = String::new();
    for line in std::fs::read_to_string(folder.join("examples.jsonl"))?.lines() {
        let example: Value = line.parse()?;
        let name = example["definition"].as_str().ok_or("an example has no definition")?;
        let (name, json) = (name.to_pascal_case(), example["data"].to_string());
        rows += &format!("({name:?}, {json:?}, conformance::round_trips::<protocol::{name}>),\n");
    }
    Ok(rows)
}
