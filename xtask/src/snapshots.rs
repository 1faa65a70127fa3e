//! A copy of the generated code in the repository, so that a change to it shows in review.

use crate::{Result, root};
use agent_contracts_build::Schema;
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
    let mut files = Files::new();
    let mut waiting = vec![root().join("schemas")];
    while let Some(folder) = waiting.pop() {
        waiting.extend(folder.read_dir()?.flatten().map(|it| it.path()).filter(|it| it.is_dir()));
        if folder.join("format.json").exists() {
            let module = Schema::folder(folder).render()?;
            files.insert(format!("{}.rs", module.name).into(), module.code);
        }
    }
    Ok(files)
}
