//! A row for each test of the official suite.

use crate::modules::{Modules, Result};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub fn table(folder: &Path, modules: &mut Modules) -> Result<String> {
    let mut rows = String::new();
    for (keyword, groups) in read(folder, "")? {
        for group in groups {
            let root = modules.root_of(&group["schema"].to_string())?;
            let judge =
                root.map_or("None".into(), |it| format!("Some(conformance::judge::<{it}>)"));
            for test in group["tests"].as_array().ok_or("a group has no tests")? {
                let name = format!("{}: {}", group["description"], test["description"]);
                let (json, valid) = (test["data"].to_string(), &test["valid"]);
                rows += &format!("({keyword:?}, {name:?}, {json:?}, {valid}, {judge}),\n");
            }
        }
    }
    Ok(rows)
}

/// The groups of each file in or below a folder, by the file's path without its extension.
fn read(folder: &Path, prefix: &str) -> Result<BTreeMap<String, Vec<Value>>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            files.extend(read(&path, &format!("{name}/"))?);
        } else if path.extension().is_some_and(|extension| extension == "json") {
            let groups = serde_json::from_slice(&fs::read(&path)?);
            files.insert(name, groups.map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    Ok(files)
}
