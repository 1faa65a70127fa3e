//! Turns a JSON Schema into exact Rust types, from a build script: if a document parses, it is
//! valid.
//!
//! ```no_run
//! // build.rs
//! use agent_contracts_build::{Error, Schema};
//!
//! fn main() -> Result<(), Error> {
//!     Schema::file("schemas/order.schema.json").generate()
//! }
//! ```
//!
//! ```ignore
//! // src/lib.rs, with agent-contracts-core as a dependency
//! pub mod order {
//!     agent_contracts_core::include_schema!("order");
//! }
//! ```
//!
//! A schema that the types could not hold exactly is an [`Error`], never a looser type. The
//! repository's `docs/schemas.md` lists what is supported, and what a `format.json` can set.

// The stages, from the bottom. Each uses only those above it in this list.
mod draft;
mod error;
mod pattern;
mod table;

mod disk;
mod part;
mod plan;

mod config;
mod vocabulary;

mod keywords;
mod names;

mod load;
mod spell;

mod conjunction;
mod delegate;

mod scalars;

mod clauses;
mod expansion;

mod alternative;

mod flatten;

mod declare;
mod excerpt;
mod lower;

mod emit;

pub use error::Error;

use config::{Config, Rooting};
use error::Address;
use std::path::{Path, PathBuf};

/// A schema to generate one module of types from.
///
/// Paths are relative to the package, where Cargo runs its build script.
#[derive(Clone, Debug)]
#[must_use = "nothing is written until `generate` is called"]
pub struct Schema {
    path: PathBuf,
    is_folder: bool,
    module: Option<String>,
    root: Option<String>,
}

impl Schema {
    /// The schema in this file. A `$ref` may lead to another file by a relative path, or by the
    /// `$id` of a file in the same folder. Nothing is fetched.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self { path: path.as_ref().to_owned(), is_folder: false, module: None, root: None }
    }

    /// The schema that this folder's `format.json` names. That file can also give several roots,
    /// better names, private members, and hand-written rules and lints.
    pub fn folder(path: impl AsRef<Path>) -> Self {
        Self { is_folder: true, ..Self::file(path) }
    }

    /// The name to give to `include_schema!`.
    ///
    /// The default is the name of the file or the folder up to its first dot, in snake case:
    /// `role-result.schema.json` gives `role_result`.
    pub fn module(self, name: impl Into<String>) -> Self {
        Self { module: Some(name.into()), ..self }
    }

    /// The name of the type of a whole document.
    ///
    /// The default is the name of the schema's file up to its first dot, in Pascal case:
    /// `role-result.schema.json` gives `RoleResult`. A file with nothing but definitions needs
    /// none: each of its structs and enums is a root.
    pub fn root(self, name: impl Into<String>) -> Self {
        Self { root: Some(name.into()), ..self }
    }

    /// Writes `<module>.rs` in `OUT_DIR`, and tells Cargo which files to watch.
    ///
    /// What a schema says and no verdict depends on, such as an unknown keyword, becomes
    /// a Cargo warning.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written, if the schema uses something that is not supported, or
    /// if an entry of `format.json` no longer matches it.
    pub fn generate(&self) -> Result<(), Error> {
        let module = self.render()?;
        let out = std::env::var_os("OUT_DIR").ok_or_else(|| {
            Address::file(&self.path).error("OUT_DIR is not set; call this from a build script")
        })?;
        let file = Path::new(&out).join(module.name + ".rs");
        std::fs::write(&file, module.code)
            .map_err(|error| Address::file(file).error(format!("cannot write it: {error}")))?;
        module.inputs.iter().for_each(|it| println!("cargo::rerun-if-changed={}", it.display()));
        module.warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));
        Ok(())
    }

    /// All of `generate` but its output, for this project's own tests and snapshots.
    #[doc(hidden)]
    pub fn render(&self) -> Result<Module, Error> {
        let name = self.module.clone().unwrap_or_else(|| names::snake(&stem(&self.path)));
        let config = self.config()?;
        let mut files = load::Files::load(&config)?;
        delegate::set_aside(&mut files)?;
        let mut plan = lower::lower(&files, &name)?;
        names::assign(&mut plan, &config)?;
        let declarations = declare::declare(&plan)?;
        let excerpts = excerpt::excerpts(&files, &plan)?;
        let code = prettyplease::unparse(&emit::module(&plan, &declarations, &excerpts)?);
        let inputs = files.paths().chain([&config.file]).cloned().collect();
        Ok(Module { name, code, inputs, warnings: plan.warnings.into_iter().collect() })
    }

    fn config(&self) -> Result<Config, Error> {
        let mut config =
            if self.is_folder { Config::read(&self.path)? } else { Config::plain(&self.path) };
        if config.roots.is_empty() {
            let default = || names::root(&stem(&config.locate("#").file));
            config.roots = [(self.root.clone().unwrap_or_else(default), "#".to_owned())].into();
            config.rooting = if self.root.is_some() { Rooting::Named } else { Rooting::Assumed };
        } else if self.root.is_some() {
            let at = Address::file(&config.file).join("roots");
            return Err(at.error("this names the roots, so `Schema::root` cannot"));
        }
        Ok(config)
    }
}

#[doc(hidden)]
#[derive(Debug)]
pub struct Module {
    pub name: String,
    pub code: String,
    pub inputs: std::collections::BTreeSet<PathBuf>,
    pub warnings: Vec<Error>,
}

/// The last name of a path, up to its first dot.
fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').find(|part| !part.is_empty()).unwrap_or_default().to_owned()
}
