//! Schemas with their tests, from a file of JSON Lines or from a folder of the official suite.
//!
//! It uses nothing but serde_json, so that a build script can include it.

use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The members of an object as they were written, since a `Value` would sort them.
type Members<'a> = BTreeMap<&'a str, &'a RawValue>;

pub struct Case {
    pub name: String,
    pub schema: String,
    /// Each document, and whether it is valid.
    pub tests: Vec<(String, bool)>,
}

/// A case has a `schema`, and `tests` of `data` and `valid`, or else valid `documents`.
pub fn read(path: &Path) -> Vec<Case> {
    if path.is_dir() {
        let mut paths = Vec::from_iter(path.read_dir().unwrap().map(|it| it.unwrap().path()));
        paths.retain(|it| it.is_dir() || it.extension().is_some_and(|it| it == "json"));
        paths.sort();
        return paths.iter().flat_map(|it| read(it)).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_else(|it| panic!("{}: {it}", path.display()));
    let all: Vec<Members<'_>> = match path.extension().is_some_and(|it| it == "json") {
        true => serde_json::from_str(&text).unwrap(),
        false => text.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
    };
    all.iter().map(case).collect()
}

fn case(members: &Members<'_>) -> Case {
    let list = |name| members.get(name).map_or("[]", |it| it.get());
    let tests: Vec<Members<'_>> = serde_json::from_str(list("tests")).unwrap();
    let documents: Vec<&RawValue> = serde_json::from_str(list("documents")).unwrap();
    let tests = tests.iter().map(|it| (it["data"].to_string(), it["valid"].get() == "true"));
    let name = members.get("name").unwrap_or_else(|| &members["description"]);
    Case {
        name: serde_json::from_str(name.get()).unwrap(),
        schema: members["schema"].to_string(),
        tests: tests.chain(documents.iter().map(|it| (it.to_string(), true))).collect(),
    }
}

/// For a build script. Cargo watches the file, and would take a new date on it for a change.
pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> std::io::Result<PathBuf> {
    fs::create_dir_all(file.with_file_name(""))?;
    let mut out = fs::File::create(file)?;
    out.write_all(contents.as_ref())?;
    out.set_modified(std::time::UNIX_EPOCH)?;
    Ok(file.to_owned())
}
