//! The input: files of JSON or YAML, and the paths between them.

use crate::error::{Error, Result};
use agent_contracts_core::Error as Fault;
use agent_contracts_core::input::{self, is_named};
use agent_contracts_core::json::unmarked;
use std::io;
use std::path::{Component, Path, PathBuf};

/// Where files come from.
#[derive(Clone, Debug)]
pub enum Disk {
    Real,
    /// These alone, each with its text.
    Given(Vec<(PathBuf, String)>),
}

impl Disk {
    /// Without a byte order mark.
    pub fn read(&self, path: &Path) -> Result<String> {
        let unreadable = |cause| Err(Fault::unreadable(cause));
        let text = match self {
            // Reading a pipe or a device might never end.
            Self::Real if path.exists() && !path.is_file() => {
                unreadable(io::Error::other("it is no file"))
            }
            Self::Real => input::read_file(path),
            Self::Given(files) => match files.iter().find(|it| it.0 == path) {
                Some((_, text)) => input::read(text.as_bytes()),
                None => unreadable(io::ErrorKind::NotFound.into()),
            },
        };
        text.map(|text| unmarked(&text).to_owned()).map_err(|cause| Error::new(path, "", cause))
    }

    pub fn has(&self, path: &Path) -> bool {
        match self {
            Self::Real => path.is_file(),
            Self::Given(files) => files.iter().any(|it| it.0 == path),
        }
    }

    /// The files that could be schemas in the same folder as `file`, in order of name.
    pub fn siblings(&self, file: &Path) -> Vec<PathBuf> {
        let mut paths = match self {
            Self::Real => {
                let paths = input::list(&file.with_file_name(".")).unwrap_or_default();
                paths.iter().filter_map(|path| Some(beside(file, path.file_name()?))).collect()
            }
            Self::Given(files) => Vec::from_iter(files.iter().map(|it| it.0.clone())),
        };
        paths.retain(|path| (is_named(path, "json") || is_yaml(path)) && self.has(path));
        paths.sort();
        paths
    }
}

/// Whether a file is named as YAML.
pub fn is_yaml(path: &Path) -> bool {
    is_named(path, "yaml") || is_named(path, "yml")
}

/// The path that `relative` leads to from `file`. As in a URI, `..` takes back the name before it.
pub fn beside(file: &Path, relative: impl AsRef<Path>) -> PathBuf {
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

/// Parts a path from the pointer after it, unless a file has that very name.
pub fn split_pointer(address: &Path) -> (PathBuf, Option<String>) {
    match address.to_str().filter(|_| !address.exists()).and_then(|it| it.split_once('#')) {
        Some((file, pointer)) => {
            (file.into(), Some(pointer.to_owned()).filter(|it| !it.is_empty()))
        }
        None => (address.to_owned(), None),
    }
}

/// The last name of a path, up to the first dot that is not inside a version: `bom-1.6`.
pub fn versioned_stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut parts = name.split('.').skip_while(|part| part.is_empty());
    let mut stem = parts.next().unwrap_or_default().to_owned();
    let is_digit = |character: char| character.is_ascii_digit();
    while let Some(part) =
        parts.next().filter(|part| stem.ends_with(is_digit) && part.starts_with(is_digit))
    {
        stem = format!("{stem}.{part}");
    }
    stem
}

/// The same, less such a version: `bom`.
pub fn stem(path: &Path) -> String {
    let whole = versioned_stem(path);
    let Some((start, _)) = whole.split_once('.') else { return whole };
    let start = start.trim_end_matches(|character: char| character.is_ascii_digit());
    let start = ["-v", "_v"].iter().find_map(|mark| start.strip_suffix(mark)).unwrap_or(start);
    match start.trim_end_matches(['-', '_', ' ']) {
        "" | "v" => whole,
        name => name.to_owned(),
    }
}
