//! Parses a format's schemas, and resolves references between them. It never fetches.

use super::config::{self, Config};
use super::error::{Location, Result};
use super::{Folder, keywords};
use fluent_uri::{Iri, IriRef};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use std::collections::BTreeMap;

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

pub struct Files<'a> {
    pub config: &'a Config,
    /// The files as their owners wrote them.
    originals: BTreeMap<String, (Value, Layout)>,
    /// The same, less what hand-written rules enforce.
    copies: BTreeMap<String, Value>,
    /// The base URI of each file, and of each subschema that has an `$id`.
    bases: BTreeMap<Location, Iri<String>>,
    /// Where each `$id` and each `$anchor` leads.
    targets: BTreeMap<String, Location>,
}

/// A schema, or any other part of a file, and where it is.
#[derive(Clone)]
pub struct Schema<'a> {
    pub value: &'a Value,
    pub at: Location,
}

/// The order of a file's keys. `Value` keeps it only under a feature that could leak to our users.
#[derive(Deserialize)]
#[serde(untagged)]
enum Layout {
    Object(IndexMap<String, Layout>),
    Array(Vec<Layout>),
    Scalar(IgnoredAny),
}

impl<'a> Files<'a> {
    pub fn load(folder: &Folder, config: &'a Config) -> Result<Self> {
        let mut files = Self {
            config,
            originals: BTreeMap::new(),
            copies: BTreeMap::new(),
            bases: BTreeMap::new(),
            targets: BTreeMap::new(),
        };
        for (number, name) in folder.files.keys().filter(|it| *it != config::FILE).enumerate() {
            let (value, at): (Value, _) = (folder.parse(name)?, folder.locate(name));
            // A file's name need not be fit for a URI, and `resolve` finds files by name anyway.
            let base = Iri::parse(format!("file:///{number}")).map_err(|it| at.error(it.0))?;
            files.add_resource(&at, base)?;
            files.index(&Schema { value: &value, at: at.clone() })?;
            files.copies.insert(at.file.clone(), value.clone());
            files.originals.insert(at.file, (value, folder.parse(name)?));
        }
        Ok(files)
    }

    /// What the generator must enforce at this place.
    pub fn get(&self, at: &Location) -> Option<Schema<'_>> {
        Schema::within(self.copies.get(&at.file)?, at)
    }

    /// What the owners wrote at this place.
    pub fn original(&self, at: &Location) -> Option<Schema<'_>> {
        Schema::within(&self.originals.get(&at.file)?.0, at)
    }

    /// Takes a keyword or a subschema out of what the generator must enforce.
    pub fn remove(&mut self, at: &Location) -> Option<Value> {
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

    /// The keys of an object, in the order of its file.
    pub fn keys(&self, object: &Schema<'_>) -> Vec<String> {
        match self.layout(&object.at) {
            Some(Layout::Object(keys)) => {
                (keys.keys().filter(|key| object.value.get(key).is_some()).cloned()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Where the value of a `$ref` leads.
    pub fn resolve(&self, reference: &Schema<'_>) -> Result<Location> {
        let uri = self.absolute(reference)?;
        let fragment = uri.fragment().map(|it| it.decode().to_string_lossy()).unwrap_or_default();
        let resource = self.targets.get(uri.strip_fragment().as_str()).cloned().or_else(|| {
            // Only a bare name: any other URI could be another version of a file that is here.
            let name = reference.value.as_str()?.split('#').next()?.trim_start_matches("./");
            let sibling = self.config.locate(name);
            self.originals.contains_key(&sibling.file).then_some(sibling)
        });
        let target = resource.and_then(|mut at| {
            if fragment.is_empty() || fragment.starts_with('/') {
                at.pointer += &fragment;
                return self.original(&at).map(|_| at);
            }
            self.targets.get(&format!("{}#{fragment}", self.bases.get(&at)?)).cloned()
        });
        target.ok_or_else(|| {
            let uri = reference.value;
            (reference.at).error(format!("{uri} is not in this folder, and nothing is fetched"))
        })
    }

    fn index(&mut self, schema: &Schema<'_>) -> Result<()> {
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
        keywords::subschemas(schema).iter().try_for_each(|inner| self.index(inner))
    }

    fn add_resource(&mut self, at: &Location, uri: Iri<String>) -> Result<()> {
        self.add_target(uri.to_string(), at)?;
        self.bases.insert(at.clone(), uri);
        Ok(())
    }

    fn add_target(&mut self, uri: String, at: &Location) -> Result<()> {
        match self.targets.insert(uri, at.clone()) {
            Some(other) if other != *at => {
                Err(at.error(format!("{other} has the same identifier")))
            }
            _ => Ok(()),
        }
    }

    fn absolute(&self, uri: &Schema<'_>) -> Result<Iri<String>> {
        let text = uri.value.as_str().ok_or_else(|| uri.at.error("expected a URI"))?;
        let relative =
            IriRef::parse(text).map_err(|it| uri.at.error(format!("not a URI: {it}")))?;
        relative.resolve_against(self.base(&uri.at)).map_err(|error| uri.at.error(error))
    }

    fn base(&self, at: &Location) -> &Iri<String> {
        let nearest = at.ancestors().find_map(|at| self.bases.get(&at));
        nearest.expect("a file gets its base before it is indexed")
    }

    fn layout(&self, at: &Location) -> Option<&Layout> {
        let Some((parent, step)) = at.split() else {
            return Some(&self.originals.get(&at.file)?.1);
        };
        match self.layout(&parent)? {
            Layout::Object(members) => members.get(&step),
            Layout::Array(items) => items.get(step.parse::<usize>().ok()?),
            Layout::Scalar(_) => None,
        }
    }
}

impl<'a> Schema<'a> {
    pub fn child(&self, key: &str) -> Option<Self> {
        Some(Self { value: self.value.get(key)?, at: self.at.join(key) })
    }

    /// The items of an array, or the values of an object in order of key.
    pub fn children(&self) -> Vec<Self> {
        match self.value {
            Value::Array(items) => (items.iter().enumerate())
                .map(|(index, value)| Self { value, at: self.at.join(index) })
                .collect(),
            Value::Object(members) => {
                let mut keys: Vec<_> = members.keys().collect();
                keys.sort();
                keys.into_iter().filter_map(|key| self.child(key)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The last step of the way here, such as the keyword that this is the value of.
    pub fn key(&self) -> String {
        self.at.split().map(|(_, key)| key).unwrap_or_default()
    }

    fn within(file: &'a Value, at: &Location) -> Option<Self> {
        Some(Self { value: file.pointer(&at.pointer)?, at: at.clone() })
    }
}
