//! `format.json`: the one file of ours beside a format's schemas. `docs/schemas.md` is its manual.

use super::Folder;
use super::error::{Error, Location, Result};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const FILE: &str = "format.json";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    /// The file that a place is in, if it starts with `#`.
    schema: String,
    /// The place of each root type, by its name.
    pub roots: BTreeMap<String, String>,
    /// The places that get each name, where the default name will not do.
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
    pub privacy: Option<Privacy>,
    /// Hand-written rules, by the name of the type that implements each.
    #[serde(default)]
    pub rules: BTreeMap<String, Delegation>,
    #[serde(skip)]
    pub format: String,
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
pub struct Delegation {
    /// The object that has the rule.
    pub object: String,
    /// The keyword or the subschema, inside that object, that the rule enforces.
    pub enforces: String,
    /// Pins what the rule was written against.
    pub fingerprint: String,
    pub doc: String,
}

impl Config {
    pub fn read(folder: &Folder) -> Result<Self> {
        Ok(Self { format: folder.name.clone(), ..folder.parse(FILE)? })
    }

    /// Reads a place, written `#/pointer` or `file.json#/pointer`.
    pub fn locate(&self, place: &str) -> Location {
        let (file, pointer) = place.split_once('#').unwrap_or((place, ""));
        let file = if file.is_empty() { &self.schema } else { file };
        Location { file: format!("{}/{file}", self.format), pointer: pointer.to_owned() }
    }

    pub fn has_rule_at(&self, at: &Location) -> bool {
        self.rules.values().any(|rule| self.locate(&rule.object) == *at)
    }

    /// An error in one entry of this file.
    pub fn error(&self, section: &str, entry: &str, message: impl ToString) -> Error {
        self.locate(FILE).join(section).join(entry).error(message)
    }
}
