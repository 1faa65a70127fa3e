//! Parses a format's schemas, and resolves references between them. It never fetches.

use crate::config::Config;
use crate::disk::{self, JsonFile};
use crate::error::{Address, Result};
use crate::keywords;
use crate::part::Part;
use crate::pattern::Patterns;
use agent_contracts_core::__private::{Content, Node};
use fluent_uri::{Iri, IriRef};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

pub struct Files<'a> {
    pub config: &'a Config,
    pub patterns: Patterns,
    /// The files as their owners wrote them.
    originals: BTreeMap<PathBuf, JsonFile>,
    /// The same, less what hand-written rules enforce.
    copies: BTreeMap<PathBuf, Value>,
    /// The base URI of each file, and of each subschema that has an `$id`.
    bases: BTreeMap<Address, Iri<String>>,
    /// Where each `$id` and each `$anchor` leads.
    targets: BTreeMap<String, Address>,
}

impl<'a> Files<'a> {
    /// Loads the files that the settings name, and all that those refer to.
    pub fn load(config: &'a Config) -> Result<Self> {
        let mut files = Self {
            config,
            patterns: Patterns::default(),
            originals: BTreeMap::new(),
            copies: BTreeMap::new(),
            bases: BTreeMap::new(),
            targets: BTreeMap::new(),
        };
        let mut references = files.add(&config.locate("#").file)?;
        for root in config.roots.values() {
            references.extend(files.add(&config.locate(root).file)?);
        }
        while let Some(reference) = references.pop() {
            for path in files.wanted_by(&reference).unwrap_or_default() {
                references.extend(files.add(&path)?);
            }
        }
        Ok(files)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.originals.keys()
    }

    /// What the generator must enforce at this address.
    pub fn get(&self, at: &Address) -> Option<Part<'_>> {
        Part::within(self.copies.get(&at.file)?, at)
    }

    /// What the owners wrote at this address.
    pub fn original(&self, at: &Address) -> Option<Part<'_>> {
        Part::within(&self.originals.get(&at.file)?.value, at)
    }

    /// Takes a keyword or a subschema out of what the generator must enforce.
    pub fn remove(&mut self, at: &Address) -> Option<Value> {
        let (parent, step) = at.split()?;
        match self.copies.get_mut(&at.file)?.pointer_mut(&parent.pointer)? {
            Value::Object(keywords) => keywords.remove(&step),
            // The other items must keep their pointers.
            Value::Array(items) => {
                Some(std::mem::replace(items.get_mut(step.parse::<usize>().ok()?)?, true.into()))
            }
            _ => None,
        }
    }

    /// What the owners wrote at this address, in their order.
    pub fn tree(&self, at: &Address) -> Option<&Node<'static>> {
        self.originals.get(&at.file)?.tree.find(&at.pointer)
    }

    /// The keys of an object, in the order of its file.
    pub fn keys(&self, object: &Part<'_>) -> Vec<String> {
        let Some(Content::Object(entries)) = self.tree(&object.at).map(|it| &it.content) else {
            return Vec::new();
        };
        let keys = entries.iter().map(|entry| entry.name.to_string());
        keys.filter(|key| object.value.get(key).is_some()).collect()
    }

    /// Where the value of a `$ref` leads.
    pub fn resolve(&self, reference: &Part<'_>) -> Result<Address> {
        let uri = self.absolute(reference)?;
        let fragment = uri.fragment().map(|it| it.decode().to_string_lossy()).unwrap_or_default();
        let resource = self.targets.get(uri.strip_fragment().as_str()).cloned().or_else(|| {
            path_of(reference).filter(|path| self.originals.contains_key(path)).map(Address::file)
        });
        let target = resource.and_then(|mut at| {
            if fragment.is_empty() || fragment.starts_with('/') {
                at.pointer += &fragment;
                return self.original(&at).map(|_| at);
            }
            self.targets.get(&format!("{}#{fragment}", self.bases.get(&at)?)).cloned()
        });
        target.ok_or_else(|| {
            reference.at.error(format!(
                "{} leads to nothing here or in a file beside this one, and nothing is fetched",
                reference.value
            ))
        })
    }

    /// Loads a file if it is new, and gives the address of each `$ref` in it.
    fn add(&mut self, path: &Path) -> Result<Vec<Address>> {
        let mut references = Vec::new();
        if !self.originals.contains_key(path) {
            let (file, at) = (disk::read(path)?, Address::file(path));
            // A path need not be fit for a URI, and `resolve` finds files by path anyway.
            let base = Iri::parse(format!("file:///?{}", self.originals.len()));
            self.add_resource(&at, base.map_err(|error| at.error(error.0))?)?;
            self.index(&Part { value: &file.value, at }, &mut references)?;
            self.copies.insert(path.to_owned(), file.value.clone());
            self.originals.insert(path.to_owned(), file);
        }
        Ok(references)
    }

    /// The files to load for a reference: the one at its path, unless only others have its `$id`.
    /// A reference that leads nowhere is an error only once a type needs it.
    fn wanted_by(&self, at: &Address) -> Option<Vec<PathBuf>> {
        let reference = self.original(at)?;
        let uri = self.absolute(&reference).ok()?;
        let uri = uri.strip_fragment();
        if self.targets.contains_key(uri.as_str()) {
            return None;
        }
        let id_of = |path: &Path| {
            let file = disk::read(path).ok()?;
            let id = IriRef::parse(file.value.get("$id")?.as_str()?).ok()?;
            id.resolve_against(&Iri::parse("file:///").ok()?).ok()
        };
        let is_it = |path: &PathBuf| id_of(path).is_some_and(|id| id.strip_fragment() == uri);
        let by_path = Vec::from_iter(path_of(&reference).filter(|path| path.is_file()));
        if by_path.iter().any(is_it) {
            return Some(by_path);
        }
        let by_id: Vec<_> = disk::siblings(&at.file).into_iter().filter(is_it).collect();
        Some(if by_id.is_empty() { by_path } else { by_id })
    }

    fn index(&mut self, schema: &Part<'_>, references: &mut Vec<Address>) -> Result<()> {
        references.extend(schema.child("$ref").map(|reference| reference.at));
        if let Some(dialect) = schema.child("$schema")
            && dialect.value.as_str().map(|uri| uri.trim_end_matches('#')) != Some(DIALECT)
        {
            return Err(dialect.at.error("only JSON Schema 2020-12 is supported"));
        }
        if let Some(id) = schema.child("$id") {
            self.add_resource(&schema.at, self.absolute(&id)?.strip_fragment().to_owned())?;
        }
        if let Some(anchor) = schema.value.get("$anchor").and_then(Value::as_str) {
            self.add_target(format!("{}#{anchor}", self.base(&schema.at)), &schema.at)?;
        }
        keywords::subschemas(schema).iter().try_for_each(|inner| self.index(inner, references))
    }

    fn add_resource(&mut self, at: &Address, uri: Iri<String>) -> Result<()> {
        self.add_target(uri.to_string(), at)?;
        self.bases.insert(at.clone(), uri);
        Ok(())
    }

    fn add_target(&mut self, uri: String, at: &Address) -> Result<()> {
        match self.targets.insert(uri, at.clone()) {
            Some(other) if other != *at => {
                Err(at.error(format!("{other} has the same identifier")))
            }
            _ => Ok(()),
        }
    }

    fn absolute(&self, uri: &Part<'_>) -> Result<Iri<String>> {
        let text = uri.value.as_str().ok_or_else(|| uri.at.error("expected a URI"))?;
        let relative =
            IriRef::parse(text).map_err(|it| uri.at.error(format!("not a URI: {it}")))?;
        relative.resolve_against(self.base(&uri.at)).map_err(|error| uri.at.error(error))
    }

    fn base(&self, at: &Address) -> &Iri<String> {
        let nearest = at.ancestors().find_map(|at| self.bases.get(&at));
        nearest.expect("a file gets its base before it is indexed")
    }
}

/// The file that a reference names, if it is a relative path. A whole URI that ends in a file's
/// name could be another version of that file.
fn path_of(reference: &Part<'_>) -> Option<PathBuf> {
    let uri = IriRef::parse(reference.value.as_str()?).ok()?;
    let is_relative = !uri.has_scheme() && !uri.has_authority() && uri.path().is_rootless();
    is_relative.then(|| disk::beside(&reference.at.file, &uri.path().decode().to_string_lossy()))
}
