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

mod boxes;
mod declare;
mod emit;
mod share;
mod spell;

pub use agent_contracts_schema::{Error, Source, WarningKind};

use agent_contracts_schema::types::{Config, Front, snake, versioned_stem, with_stack};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

type Result<T, E = Error> = std::result::Result<T, E>;

/// A schema to generate one module of types from.
///
/// Paths are relative to the package, where Cargo runs its build script.
#[derive(Clone, Debug)]
#[must_use = "nothing is written until `generate` is called"]
pub struct Schema {
    source: Source,
    module: Option<String>,
    root: Option<String>,
    derives: Vec<(String, String)>,
    non_exhaustive: bool,
    tolerant: bool,
    newtypes: bool,
    allowed: Vec<WarningKind>,
    /// Other modules whose types this one uses, each with its path in Rust.
    shared: Vec<(Self, String)>,
}

impl Schema {
    /// The schema in this JSON or YAML file, or the one at a pointer into it, as in
    /// `api.yaml#/components/schemas/Pet`.
    ///
    /// A `$ref` may lead to another file by a relative path, or by the `$id` of a file in the same
    /// folder. Nothing is fetched.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self::of(Source::on_disk(path.as_ref(), false))
    }

    /// The schema that this folder's `format.json` names. That file can also give several roots,
    /// better names, private members, and hand-written rules and lints.
    pub fn folder(path: impl AsRef<Path>) -> Self {
        Self::of(Source::on_disk(path.as_ref(), true))
    }

    /// The name to give to `include_schema!`.
    ///
    /// The default is the name of the file or the folder without its extensions, in snake case:
    /// `role-result.schema.json` gives `role_result`, and `bom-1.6.schema.json` gives `bom_1_6`. It
    /// has no effect on the names of types.
    pub fn module(self, name: impl Into<String>) -> Self {
        Self { module: Some(name.into()), ..self }
    }

    /// The name of the type of a whole document.
    ///
    /// The default is the name of the schema's file without its extensions or a dotted version, in
    /// Pascal case: `role-result.schema.json` gives `RoleResult`, and `bom-1.6.schema.json` gives
    /// `Bom`. A file with nothing but definitions needs none: each of its structs and enums is a root.
    pub fn root(self, name: impl Into<String>) -> Self {
        Self { root: Some(name.into()), ..self }
    }

    /// One more derive for every struct and enum, by its path: `"PartialOrd"`, `"my_crate::Audit"`.
    pub fn derive(self, path: impl Into<String>) -> Self {
        self.derive_for("*", path)
    }

    /// The same, for the type of this name alone.
    pub fn derive_for(mut self, name: impl Into<String>, path: impl Into<String>) -> Self {
        self.derives.push((name.into(), path.into()));
        self
    }

    /// Marks each struct and enum `#[non_exhaustive]`, so that the schema can grow without breaking
    /// the crates that use yours.
    pub fn non_exhaustive(self) -> Self {
        Self { non_exhaustive: true, ..self }
    }

    /// Reads what a later version of the schema may send. Closed objects get `extra`, and enums and
    /// tagged unions get a variant `Unknown`. All that is kept so is written back, and is a lint.
    pub fn tolerant(self) -> Self {
        Self { tolerant: true, ..self }
    }

    /// Makes each string or number that has a name a struct of its own, so that two ids cannot be swapped.
    pub fn newtypes(self) -> Self {
        Self { newtypes: true, ..self }
    }

    /// Gives no warnings of this kind.
    pub fn allow(mut self, kind: WarningKind) -> Self {
        self.allowed.push(kind);
        self
    }

    /// Has a file stand for a URL that a `$ref` names, or a folder for the start of one.
    pub fn reference(self, url: impl Into<String>, path: impl AsRef<Path>) -> Self {
        Self { source: self.source.reference(url, path), ..self }
    }

    /// Uses the types of another module, wherever the two come from the same place in the same
    /// file. `path` is where you include that module, such as `"crate::common"`.
    ///
    /// ```no_run
    /// # use agent_contracts_build::{Error, Schema};
    /// let common = Schema::file("schemas/common.json");
    /// common.generate()?;
    /// Schema::file("schemas/order.json").shares(&common, "crate::common").generate()?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn shares(mut self, other: &Self, path: impl Into<String>) -> Self {
        self.shared.push((other.clone(), path.into()));
        self
    }

    /// Writes `<module>.rs` in `OUT_DIR`, and tells Cargo which files to watch.
    ///
    /// What a schema's author likely did not mean, such as an unknown keyword, becomes a Cargo
    /// warning.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written, if the schema uses something that is not supported, if an
    /// address in `format.json` leads nowhere, or if another schema has written the same module.
    pub fn generate(&self) -> Result<(), Error> {
        let module = self.render()?;
        let out = std::env::var_os("OUT_DIR").ok_or_else(|| {
            Error::new(self.source.file(), "", "OUT_DIR is not set; call this from a build script")
        })?;
        let file = Path::new(&out).join(format!("{}.rs", module.name));
        self.claim(&file, &module)?;
        std::fs::write(&file, module.code)
            .map_err(|error| Error::new(&file, "", format!("cannot write it: {error}")))?;
        module.inputs.iter().for_each(|it| println!("cargo::rerun-if-changed={}", it.display()));
        module.warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));
        Ok(())
    }

    /// Makes the module as [`generate`](Self::generate) does, and writes nothing.
    pub fn render(&self) -> Result<Module> {
        with_stack(self.source.file(), || {
            let default = || snake(&versioned_stem(self.source.file()));
            let (name, mut front) = (self.module.clone().unwrap_or_else(default), self.front()?);
            let others = self.shared.iter().map(|(other, path)| Ok((other.front()?, &**path)));
            let others = others.collect::<Result<Vec<_>>>()?;
            let shared = share::shared(&mut front, &others)?;
            let mut declarations = declare::declare(&front)?;
            boxes::box_large(&mut declarations);
            let code = emit::module(&name, &front, &declarations, &shared)?;
            let fronts = others.iter().map(|it| &it.0).chain([&front]);
            let inputs = fronts
                .flat_map(|it| it.files.paths().chain([&*it.config.file]))
                .map(Path::to_owned)
                .collect();
            let warnings = worded(front.warnings, &front.config);
            Ok(Module { name, code, inputs, warnings })
        })
    }

    /// The schema from any source, such as a text.
    pub fn of(source: Source) -> Self {
        let (derives, allowed, shared) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            source,
            module: None,
            root: None,
            derives,
            non_exhaustive: false,
            tolerant: false,
            newtypes: false,
            allowed,
            shared,
        }
    }

    fn front(&self) -> Result<Front> {
        let mut config = self.source.settings()?;
        config.non_exhaustive |= self.non_exhaustive;
        config.tolerant |= self.tolerant;
        config.newtypes |= self.newtypes;
        config.allow.extend(&self.allowed);
        for (name, derive) in self.derives.iter().cloned() {
            config.derives.entry(name).or_default().push(derive);
        }
        Front::of(&self.source, config, self.root.as_deref())
    }

    /// Refuses a file that this build script has written other code to.
    fn claim(&self, file: &Path, module: &Module) -> Result<()> {
        static WRITTEN: Mutex<BTreeMap<String, (PathBuf, String)>> = Mutex::new(BTreeMap::new());
        let mut written = WRITTEN.lock().unwrap_or_else(PoisonError::into_inner);
        // Some file systems ignore case.
        let entry = written.entry(file.to_string_lossy().to_lowercase());
        let (first, code) =
            entry.or_insert_with(|| (self.source.file().to_owned(), module.code.clone()));
        if *code == module.code {
            return Ok(());
        }
        let (first, name) = (first.display(), &module.name);
        let message = format!(
            "{first} has written the module `{name}` already; give one of the two another with `.module(..)`"
        );
        Err(Error::new(self.source.file(), "", message))
    }
}

/// What [`Schema::render`] makes.
#[derive(Debug)]
pub struct Module {
    /// The name to give to `include_schema!`.
    pub name: String,
    /// The Rust.
    pub code: String,
    /// The files that it was made from.
    pub inputs: BTreeSet<PathBuf>,
    /// The first of each kind, with a count of the rest.
    pub warnings: Vec<Error>,
}

/// The first warning of each kind stands for the rest.
fn worded(all: Vec<Error>, config: &Config) -> Vec<Error> {
    let mut kinds = BTreeMap::<_, (Error, usize)>::new();
    for (kind, warning) in all.into_iter().filter_map(|warning| Some((warning.kind()?, warning))) {
        kinds.entry(kind).and_modify(|it| it.1 += 1).or_insert((warning, 0));
    }
    let counted = |(kind, (first, more)): (WarningKind, (Error, usize))| {
        let more = if more > 0 { format!("and {more} more; ") } else { String::new() };
        let kind = match config.is_read {
            true => format!(r#""{kind}" in format.json"#),
            false => format!("`WarningKind::{kind:?}`"),
        };
        first.with_advice(format_args!("{more}allow {kind} to silence this"))
    };
    kinds.into_iter().map(counted).collect()
}
