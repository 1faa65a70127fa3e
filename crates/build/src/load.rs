//! Parses a format's schemas, and resolves references between them. It never fetches.

use crate::config::Config;
use crate::disk::{self, JsonFile};
use crate::draft::Draft;
use crate::error::{Address, Error, Result};
use crate::keywords;
use crate::part::Part;
use crate::pattern::Patterns;
use crate::table::Table;
use agent_contracts_core::__private::{Content, Node, Pattern};
use fluent_uri::pct_enc::{EStr, encoder::IFragment};
use fluent_uri::{Iri, IriRef};
use serde_json::Value;
use std::cell::RefCell;
use std::collections::{
    HashSet, {BTreeMap, HashMap},
};
use std::path::{Path, PathBuf};

pub struct Files<'a> {
    pub config: &'a Config,
    pub table: RefCell<Table>,
    /// One for each keyword or format that constrains nothing, by its words.
    pub warnings: RefCell<BTreeMap<String, Error>>,
    accounted: RefCell<HashSet<*const Value>>,
    patterns: Patterns,
    /// That of the main file, for any that names none.
    draft: Draft,
    /// The files as their owners wrote them.
    originals: BTreeMap<PathBuf, JsonFile>,
    /// The same, less what hand-written rules enforce.
    copies: HashMap<PathBuf, Value>,
    /// The base URI of each file, and of each subschema that has an `$id`.
    bases: HashMap<Address, Iri<String>>,
    /// Where each `$id` and each `$anchor` leads. People repeat them, which matters only to a
    /// `$ref`.
    targets: HashMap<String, Vec<Address>>,
}

impl<'a> Files<'a> {
    /// Loads the files that the settings name, and all that those refer to.
    pub fn load(config: &'a Config) -> Result<Self> {
        let mut files = Self {
            config,
            table: RefCell::default(),
            warnings: RefCell::default(),
            accounted: RefCell::default(),
            patterns: Patterns::default(),
            draft: Draft::default(),
            originals: BTreeMap::new(),
            copies: HashMap::new(),
            bases: HashMap::new(),
            targets: HashMap::new(),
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
        Part::within(self.copies.get(&at.file)?, at, self.draft)
    }

    /// What the owners wrote at this address.
    pub fn original(&self, at: &Address) -> Option<Part<'_>> {
        Part::within(&self.originals.get(&at.file)?.value, at, self.draft)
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

    /// Refuses a schema with a keyword that nothing would enforce, and notes what constrains
    /// nothing.
    pub fn account(&self, schema: &Part<'_>) -> Result<()> {
        if self.accounted.borrow().contains(&std::ptr::from_ref(schema.value)) {
            return Ok(());
        }
        for (words, warning) in keywords::account(schema, |name| self.config.declares(name))? {
            if self.config.strict {
                return Err(warning.with_advice("`strict` in format.json stops at that"));
            }
            self.warnings.borrow_mut().entry(words).or_insert(warning);
        }
        for member in schema.keyword("patternProperties").iter().flat_map(Part::children) {
            self.pattern(&member.key(), &member.at)?;
        }
        self.accounted.borrow_mut().insert(schema.value);
        Ok(())
    }

    pub fn pattern(&self, source: &str, at: &Address) -> Result<&'static Pattern> {
        self.patterns.get(source).map_err(|reason| at.error(reason))
    }

    /// Where the value of a `$ref` leads.
    pub fn resolve(&self, reference: &Part<'_>) -> Result<Address> {
        let (resource, fragment) = split(reference);
        let find = |uri: &str| match self.targets.get(uri).map(Vec::as_slice) {
            Some([one, other, ..]) => {
                Err(reference.at.error(format!("this leads to both {one} and {other}")))
            }
            only => Ok(only.and_then(<[_]>::first).cloned()),
        };
        let loaded =
            || path_of(reference).filter(|it| self.originals.contains_key(it)).map(Address::file);
        let resource = match resource {
            "" => Some(self.base(&reference.at).0.clone()),
            _ => find(self.absolute(reference)?.as_str())?.or_else(loaded),
        };
        let target = match resource {
            Some(at) if fragment.is_empty() || fragment.starts_with('/') => {
                Some(Address { pointer: at.pointer + &fragment, ..at })
                    .filter(|at| self.original(at).is_some())
            }
            Some(at) => find(&format!("{}#{fragment}", self.base(&at).1))?,
            None => None,
        };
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
            if self.originals.is_empty() {
                self.draft = Draft::of(&file.value).unwrap_or_default();
            }
            // A path need not be fit for a URI, and `resolve` finds files by path anyway.
            let base = Iri::parse(format!("file:///?{}", self.originals.len()));
            self.add_resource(&at, base.map_err(|error| at.error(error.0))?);
            self.index(&Part::new(&file.value, at, self.draft), &mut references)?;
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
        if self.targets.contains_key(uri.as_str()) {
            return None;
        }
        let id_of = |path: &Path| {
            let file = disk::read(path).ok()?;
            let id = Part::new(&file.value, Address::file(path), self.draft).keyword("$id")?;
            let id = IriRef::parse(split(&id).0).ok()?;
            id.resolve_against(&Iri::parse("file:///").ok()?).ok()
        };
        let is_it = |path: &PathBuf| id_of(path).is_some_and(|id| id == uri);
        let by_path = Vec::from_iter(path_of(&reference).filter(|path| path.is_file()));
        if by_path.iter().any(is_it) {
            return Some(by_path);
        }
        let by_id: Vec<_> = disk::siblings(&at.file).into_iter().filter(is_it).collect();
        Some(if by_id.is_empty() { by_path } else { by_id })
    }

    fn index(&mut self, schema: &Part<'_>, references: &mut Vec<Address>) -> Result<()> {
        references.extend(schema.keyword("$ref").map(|reference| reference.at));
        if let Some(dialect) =
            schema.keyword("$schema").filter(|_| Draft::of(schema.value).is_none())
        {
            return Err(dialect.at.error("only drafts 4, 6, 7, 2019-09 and 2020-12 are supported"));
        }
        let id = schema.keyword("$id");
        // One that is no URI is only a label, and one that is only a fragment is an anchor.
        let uri = id.as_ref().and_then(|id| self.absolute(id).ok());
        if let Some(uri) = uri.filter(|uri| uri != self.base(&schema.at).1) {
            self.add_resource(&schema.at, uri);
        }
        let anchors = ["$anchor", "$dynamicAnchor"]
            .map(|it| Some(schema.keyword(it)?.value.as_str()?.to_owned()));
        for anchor in anchors.into_iter().flatten().chain(id.map(|id| split(&id).1)) {
            self.add_target(format!("{}#{anchor}", self.base(&schema.at).1), &schema.at);
        }
        schema.subschemas().iter().try_for_each(|inner| self.index(inner, references))
    }

    fn add_resource(&mut self, at: &Address, uri: Iri<String>) {
        self.add_target(uri.to_string(), at);
        self.bases.insert(at.clone(), uri);
    }

    fn add_target(&mut self, uri: String, at: &Address) {
        let targets = self.targets.entry(uri).or_default();
        targets.extend((!targets.contains(at)).then(|| at.clone()));
    }

    /// Without its fragment.
    fn absolute(&self, uri: &Part<'_>) -> Result<Iri<String>> {
        let relative =
            IriRef::parse(split(uri).0).map_err(|it| uri.at.error(format!("not a URI: {it}")))?;
        relative.resolve_against(self.base(&uri.at).1).map_err(|error| uri.at.error(error))
    }

    /// The resource that an address is in, and its URI.
    fn base(&self, at: &Address) -> (&Address, &Iri<String>) {
        let nearest = at.ancestors().find_map(|at| self.bases.get_key_value(&at));
        nearest.expect("a file gets its base before it is indexed")
    }
}

/// A URI before its fragment, and the fragment. People leave such things as spaces unescaped there.
fn split<'a>(uri: &Part<'a>) -> (&'a str, String) {
    let text = uri.value.as_str().unwrap_or_default();
    let (resource, fragment) = text.split_once('#').unwrap_or((text, ""));
    let decoded = EStr::<IFragment>::new(fragment).map(|it| it.decode().to_string_lossy());
    (resource, decoded.unwrap_or(fragment.into()).into_owned())
}

/// The file that a reference names, if it is a relative path. A whole URI that ends in a file's
/// name could be another version of that file.
fn path_of(reference: &Part<'_>) -> Option<PathBuf> {
    let uri = IriRef::parse(split(reference).0).ok()?;
    let is_relative = !uri.has_scheme() && !uri.has_authority() && uri.path().is_rootless();
    is_relative.then(|| disk::beside(&reference.at.file, &uri.path().decode().to_string_lossy()))
}
