//! The generator's input: JSON files, and the paths between them.

use crate::error::{Address, Result};
use agent_contracts_core::__private::{Model, Node, Reader, Walk, parse_json, text_of};
use serde_json::Value;
use std::fs;
use std::path::{Component, Path, PathBuf};

pub struct JsonFile {
    pub value: Value,
    /// The same, in the file's order.
    pub tree: Node<'static>,
}

/// Reads a file as strictly as a document is read, and with the same messages.
pub fn read(path: &Path) -> Result<JsonFile> {
    let at = Address::file(path);
    let bytes = fs::read(path).map_err(|error| at.error(format!("cannot read it: {error}")))?;
    // The tree borrows its text, and is needed for nearly all of a build script's short life.
    let text = text_of(bytes.leak()).map_err(|error| at.error(error))?;
    let tree = parse_json(text).map_err(|error| at.error(error))?;
    match Reader::<Value>::read(&tree) {
        Ok(value) => Ok(JsonFile { value, tree }),
        Err(_) => Err(at.error(Walk::json().report(Value::SHAPE, &tree, Some(text)).into_first())),
    }
}

/// The path that `relative` leads to from `file`. As in a URI, `..` takes back the name before it.
pub fn beside(file: &Path, relative: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for component in file.with_file_name("").join(relative).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            _ => path.push(component),
        }
    }
    path
}

/// The JSON files in the same folder as `file`, in order of name.
pub fn siblings(file: &Path) -> Vec<PathBuf> {
    let entries = file.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let names = names.filter(|name| name.ends_with(".json") && !name.starts_with('.'));
    let mut paths: Vec<_> = names.map(|name| beside(file, &name)).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}
