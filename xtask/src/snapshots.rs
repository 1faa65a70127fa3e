//! A copy of the generated code in the repository, so that a change to it shows in review.

use crate::codegen::{self, Folder};
use crate::{Result, root};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;

const FOLDER: &str = "tests/generated";

type Files = BTreeMap<OsString, String>;

pub fn update() -> Result {
    let (files, folder) = (generate()?, root().join(FOLDER));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    Ok(files.iter().try_for_each(|(name, code)| fs::write(folder.join(name), code))?)
}

pub fn check() -> Result {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name(), fs::read_to_string(entry.path())?))
    };
    if fs::read_dir(root().join(FOLDER))?.map(read).collect::<Result<Files>>()? == generate()? {
        return Ok(());
    }
    Err(format!("{FOLDER} is out of date; run `cargo xtask codegen`, and review the change").into())
}

fn generate() -> Result<Files> {
    let generate = |folder: &Folder| {
        let module = codegen::generate(folder)?;
        module.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok((folder.file_name().into(), module.code))
    };
    Folder::read_all(&root().join("schemas"))?.iter().map(generate).collect()
}
