//! `format.json`: the settings beside a format's schemas. `docs/schemas.md` is its manual.

use crate::disk::{self, Disk};
use crate::error::{Error, Result, WarningKind};
use serde::{Deserialize, Deserializer, de::IgnoredAny};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const FILE: &str = "format.json";

/// The settings of a schema. `docs/schemas.md` describes those that `format.json` has.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Config {
    /// The file that an address is in, if it starts with `#`.
    schema: PathBuf,
    /// Stored files have it, and it means nothing.
    #[serde(default, rename = "edition")]
    _retired: IgnoredAny,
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
    /// The file or the folder that stands for each URL, or for each start of one.
    #[serde(default)]
    pub references: BTreeMap<String, PathBuf>,
    #[serde(default, deserialize_with = "or_default")]
    pub dispatch: Dispatch,
    /// More derives, by the name of a type, or under `*` for all.
    #[serde(default)]
    pub derives: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub non_exhaustive: bool,
    /// Whether members and words that the schema lacks are kept, and are lints.
    #[serde(default)]
    pub tolerant: bool,
    /// Whether a string or a number that has a name is a type of its own.
    #[serde(default)]
    pub newtypes: bool,
    /// Whether constructors and setters take a `String` as just that, so that `lit!` can make one.
    #[serde(default)]
    pub exact_arguments: bool,
    /// The warnings that are not given.
    #[serde(default)]
    pub allow: Vec<WarningKind>,
    /// Where these settings are, or for a schema with none, where that is.
    #[serde(skip)]
    pub file: PathBuf,
    /// Whether there is a `format.json`.
    #[serde(skip)]
    pub is_read: bool,
    /// Whether no types will be made, so that no hand-written rule will run.
    #[serde(skip)]
    pub is_loaded: bool,
    #[serde(skip)]
    pub rooting: Rooting,
}

/// Where `roots` came from.
#[derive(Clone, Copy, Default, PartialEq)]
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

/// Ties one member's schema to another's value, where the schema does so only by an annotation.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dispatch {
    pub tag: String,
    pub content: String,
    /// The keyword that gives each branch of the content its word.
    pub by: String,
    /// The member of a response that holds a method's result.
    pub result: String,
}

impl Default for Dispatch {
    /// That of JSON-RPC.
    fn default() -> Self {
        Self {
            tag: "method".into(),
            content: "params".into(),
            by: "x-method".into(),
            result: "result".into(),
        }
    }
}

impl Config {
    pub(crate) fn read(folder: &Path, from: &Disk) -> Result<Self> {
        let file = disk::beside(&folder.join(FILE), FILE);
        let text = from.read(&file)?;
        let config = serde_json::to_value(crate::parse::parse(&file, &text, false)?.root())
            .and_then(serde_json::from_value);
        let mut config: Self = config.map_err(|error| Error::new(&file, "", error))?;
        config.references.values_mut().for_each(|path| *path = disk::beside(&file, &path));
        Ok(Self { file, is_read: true, ..config })
    }

    /// The settings of a schema that has no `format.json`.
    pub fn plain(schema: &Path) -> Self {
        let name = PathBuf::from(schema.file_name().unwrap_or_default());
        Self { file: disk::beside(schema, &name), schema: name, ..Self::default() }
    }

    /// The file and the pointer of an address, written `#/pointer` or `file.json#/pointer`.
    pub fn locate<'a>(&self, address: &'a str) -> (PathBuf, &'a str) {
        let (file, pointer) = address.split_once('#').unwrap_or((address, ""));
        let file = if file.is_empty() { &self.schema } else { Path::new(file) };
        (disk::beside(&self.file, file), pointer)
    }

    /// An address, as messages show it.
    pub fn show(&self, address: &str) -> String {
        let (file, pointer) = self.locate(address);
        crate::error::address(&file, pointer)
    }

    /// Whether this is a keyword outside the standard that the settings know.
    pub fn declares(&self, keyword: &str) -> bool {
        self.annotations
            .iter()
            .chain(self.privacy.as_ref().map(|it| &it.keyword))
            .chain([&self.dispatch.by])
            .any(|it| it == keyword)
    }

    /// An error in one entry of this file.
    pub fn error(&self, section: &str, entry: &str, message: impl ToString) -> Error {
        Error::new(&self.file, "", message).below(section).below(entry)
    }
}

fn or_default<'de, D: Deserializer<'de>>(from: D) -> Result<Dispatch, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}
