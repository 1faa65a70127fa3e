//! A row for each line of a file of schemas with their tests.

use crate::modules::{Modules, Result};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::path::Path;

pub fn table(file: &Path, modules: &mut Modules) -> Result<String> {
    let mut rows = String::new();
    for line in std::fs::read_to_string(file)?.lines() {
        // As it was written, since a `Value` would sort its members.
        let members: BTreeMap<&str, &RawValue> = serde_json::from_str(line)?;
        rows +=
            &match modules.root_of(members.get("schema").ok_or("a line has no schema")?.get())? {
                Ok(root) => format!("Ok((conformance::judge::<{root}>, documents::<{root}>)),\n"),
                Err(reason) => format!("Err({reason:?}),\n"),
            };
    }
    Ok(rows)
}
