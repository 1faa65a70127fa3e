//! `format.json`: the settings beside a format's schemas. `docs/schemas.md` is its manual.

use crate::disk;
use crate::error::{Address, Error, Result};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub const FILE: &str = "format.json";

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    /// The file that an address is in, if it starts with `#`.
    schema: String,
    /// The address of each root type, by its name.
    #[serde(default)]
    pub roots: BTreeMap<String, String>,
    /// The addresses that get each name, where the default name will not do.
    #[serde(default)]
    pub types: BTreeMap<String, Vec<String>>,
    /// Variant names, by the default `Type::Variant` that each replaces.
    #[serde(default)]
    pub variants: BTreeMap<String, String>,
    /// Our own opening sentence for a type's docs, by its name.
    #[serde(default)]
    pub docs: BTreeMap<String, String>,
    /// Keywords outside the standard that constrain nothing.
    #[serde(default)]
    pub annotations: Vec<String>,
    /// Whether a keyword or a format that constrains nothing stops the build.
    #[serde(default)]
    pub strict: bool,
    pub privacy: Option<Privacy>,
    /// Hand-written rules, by name.
    #[serde(default)]
    pub rules: BTreeMap<String, RuleEntry>,
    /// The roots that have hand-written lints.
    #[serde(default)]
    pub lints: BTreeSet<String>,
    /// Where these settings are, or for a schema with none, where that is.
    #[serde(skip)]
    pub file: PathBuf,
    #[serde(skip)]
    pub rooting: Rooting,
}

/// Where `roots` came from.
#[derive(Default, PartialEq)]
pub enum Rooting {
    #[default]
    Listed,
    /// `Schema::root` named the main file.
    Named,
    Assumed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Privacy {
    pub keyword: String,
    /// The marks that allow a member to be shown. Any other hides it.
    pub shown: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleEntry {
    /// The object that has the rule.
    pub object: String,
    /// The keyword or the subschema, inside that object, that the rule enforces, if it is one.
    pub enforces: Option<String>,
    /// Pins what the rule was written against.
    #[serde(default)]
    pub fingerprint: String,
    pub doc: String,
}

impl Config {
    pub fn read(folder: &Path) -> Result<Self> {
        let file = disk::beside(&folder.join(FILE), FILE);
        let config = serde_json::from_value(disk::read(&file)?.value);
        Ok(Self { file: file.clone(), ..config.map_err(|error| Address::file(file).error(error))? })
    }

    /// The settings of a schema that has no `format.json`.
    pub fn plain(schema: &Path) -> Self {
        let name = schema.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { file: disk::beside(schema, &name), schema: name, ..Self::default() }
    }

    /// Reads an address, written `#/pointer` or `file.json#/pointer`.
    pub fn locate(&self, address: &str) -> Address {
        let (file, pointer) = address.split_once('#').unwrap_or((address, ""));
        let file = if file.is_empty() { &self.schema } else { file };
        Address { file: disk::beside(&self.file, file), pointer: pointer.to_owned() }
    }

    /// Whether a hand-written rule stands in for the keyword or the subschema at this address.
    pub fn is_delegated(&self, at: &Address) -> bool {
        self.rules.values().flat_map(|rule| &rule.enforces).any(|it| self.locate(it) == *at)
    }

    /// Whether this is a keyword outside the standard that the settings know.
    pub fn declares(&self, keyword: &str) -> bool {
        self.annotations
            .iter()
            .chain(self.privacy.as_ref().map(|it| &it.keyword))
            .any(|it| it == keyword)
    }

    pub fn has_rule_at(&self, at: &Address) -> bool {
        self.rules.values().any(|rule| self.locate(&rule.object) == *at)
    }

    /// An error in one entry of this file.
    pub fn error(&self, section: &str, entry: &str, message: impl ToString) -> Error {
        Address::file(&self.file).join(section).join(entry).error(message)
    }
}
