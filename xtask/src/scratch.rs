//! A throwaway copy of the crate, for compiling code that is generated from other schemas.

use crate::{Result, cargo, root};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCES: [&str; 12] = [
    "Cargo.lock",
    "Cargo.toml",
    "README.md",
    "benches",
    "build.rs",
    "codegen",
    "docs",
    "examples",
    "schemas",
    "src",
    "tests",
    "xtask",
];

pub struct Scratch(PathBuf);

impl Scratch {
    /// Replaces the last copy, and keeps the dependencies that it compiled.
    pub fn new() -> Result<Self> {
        let scratch = Self(root().join("target/scratch/crate"));
        if scratch.0.exists() {
            fs::remove_dir_all(&scratch.0)?;
        }
        SOURCES
            .iter()
            .try_for_each(|source| scratch.copy(&root().join(source), Path::new(source)))?;
        Ok(scratch)
    }

    pub fn copy(&self, from: &Path, to: &Path) -> Result {
        if from.is_file() {
            return self.write(to, fs::read(from)?);
        }
        for entry in from.read_dir().map_err(|error| format!("{}: {error}", from.display()))? {
            let name = entry?.file_name();
            self.copy(&from.join(&name), &to.join(&name))?;
        }
        Ok(())
    }

    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result {
        let path = self.0.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, contents)?)
    }

    /// Adds items to the library's root.
    pub fn extend_library(&self, code: impl std::fmt::Display) -> Result {
        self.write(
            "src/lib.rs",
            format!("{}\n{code}\n", fs::read_to_string(root().join("src/lib.rs"))?),
        )
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn cargo(&self) -> Command {
        let mut command = cargo(&self.0);
        command.env("CARGO_TARGET_DIR", self.0.with_file_name("target"));
        command
    }
}
