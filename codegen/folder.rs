//! The generator's input: the JSON files of one format.

use super::error::{Location, Result};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Folder {
    pub name: String,
    /// The text of each file, by its name.
    pub files: BTreeMap<String, String>,
}

impl Folder {
    /// Reads each folder inside `schemas`, in order of name.
    pub fn read_all(schemas: &Path) -> Result<Vec<Self>> {
        let paths = visible(schemas).map_err(|error| Location::file("").error(error))?;
        (paths.iter().filter(|path| path.is_dir()).map(|path| Self::read(path))).collect()
    }

    /// What the generated module's file is called.
    pub fn file_name(&self) -> String {
        format!("{}.rs", self.name)
    }

    pub(super) fn locate(&self, file: &str) -> Location {
        Location::file(format!("{}/{file}", self.name))
    }

    pub(super) fn parse<T: DeserializeOwned>(&self, file: &str) -> Result<T> {
        let at = self.locate(file);
        let text = self.files.get(file).ok_or_else(|| at.error("there is no such file"))?;
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| at.error(error))
    }

    fn read(path: &Path) -> Result<Self> {
        let mut folder = Self { name: name_of(path), files: BTreeMap::new() };
        for path in visible(path).map_err(|error| folder.locate("").error(error))? {
            if path.extension().is_some_and(|extension| extension == "json") {
                let name = name_of(&path);
                let text =
                    fs::read_to_string(&path).map_err(|it| folder.locate(&name).error(it))?;
                folder.files.insert(name, text);
            }
        }
        Ok(folder)
    }
}

fn visible(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
