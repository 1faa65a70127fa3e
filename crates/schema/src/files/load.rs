//! Loads the files that the settings name, and all that those refer to. It never fetches.

use super::draft::Draft;
use super::fragment::Fragment;
use super::store::{Files, Index};
use crate::config::Config;
use crate::disk::{self, Disk};
use crate::error::{Error, Result};
use crate::syntax::Syntax;
use agent_contracts_core::input::is_named;
use agent_contracts_core::message::{Quoted, listed};
use fluent_uri::pct_enc::{EStr, encoder::IFragment};
use fluent_uri::{Iri, IriRef};
use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

const MOST_FILES: usize = 2000;

impl Files {
    pub fn load(config: &Config, disk: &Disk) -> Result<Self> {
        let (files, ids) = (Self::default(), HashMap::new());
        let mut loader =
            Loader { config, disk, files, references: Vec::new(), ids, groups: HashSet::new() };
        let roots = ["#"].into_iter().chain(config.roots.values().map(String::as_str));
        let mut parts = Vec::new();
        for address in roots.map(|it| config.locate(it)) {
            let file = loader.read(&address.0, None)?;
            let is_pointer = address.1.starts_with('/');
            if !is_pointer && config.roots.values().any(|it| config.locate(it) == address) {
                loader.name(file, address.1)?;
            }
            let root = loader.files.find(&address).map(|it| it.at.index);
            if let Some(root) = root.filter(|_| is_pointer) {
                parts.push((root, loader.files.schemas.contains(&root)));
            }
            root.map_or(Ok(()), |root| loader.index(root))?;
        }
        // A reference that leads nowhere is an error only once a type needs it.
        while let Some(reference) = loader.references.pop() {
            loader.follow(reference)?;
            // People keep schemas under any key, where only a reference shows what they are.
            let target = loader.files.value(reference).lexical_target().map(|it| it.at.index);
            if let Ok(target) = target {
                *loader.files.uses.entry(target).or_default() += 1;
                loader.index(target)?;
            }
        }
        for (part, is_subschema) in parts {
            let is_known = is_subschema || loader.files.uses.contains_key(&part);
            loader.files.value(part).check_part(is_known)?;
        }
        loader.files.forget_lone_anchors();
        Ok(loader.files)
    }

    /// A dynamic anchor that no other shares its name with is a plain one.
    fn forget_lone_anchors(&mut self) {
        let mut counts = HashMap::new();
        self.dynamic
            .values()
            .flatten()
            .for_each(|it| *counts.entry(it.0.clone()).or_insert(0) += 1);
        self.dynamic.retain(|_, anchors| {
            anchors.retain(|(name, _)| counts[name] > 1);
            !anchors.is_empty()
        });
    }

    fn add_target(&mut self, uri: String, index: Index) {
        let targets = self.targets.entry(uri).or_default();
        targets.extend((!targets.contains(&index)).then_some(index));
    }
}

pub(super) struct Loader<'a> {
    config: &'a Config,
    disk: &'a Disk,
    pub files: Files,
    /// Those that have not been followed.
    references: Vec<Index>,
    /// The `$id` of each file that has been looked into for one.
    ids: HashMap<PathBuf, Option<Iri<String>>>,
    /// The objects that have been searched for a parent's children.
    pub groups: HashSet<Index>,
}

impl Loader<'_> {
    /// For a root that is a whole file, or has a name in place of a pointer.
    fn name(&mut self, file: Index, name: &str) -> Result<()> {
        if self.files.value(file).is_openapi_document() {
            self.load_operations(file)?;
            if !name.is_empty() {
                let body = self.files.value(file).body_named(name)?;
                self.files.bodies.insert(name.to_owned(), body);
            }
        } else if !name.is_empty() {
            let roots = self.config.roots.iter().filter(|it| self.config.locate(it.1).1 != name);
            let names = roots.map(|it| Quoted(it.0).to_string());
            let expected = listed(names.chain(["a pointer that starts with /".into()]), "or");
            let message = format!("expected {expected} after the #, found {}", Quoted(name));
            return Err(self.files.value(file).error(message));
        }
        Ok(())
    }

    fn read(&mut self, path: &Path, referrer: Option<Index>) -> Result<Index> {
        self.files
            .root_of(path)
            .map_or_else(|| self.add(path, &self.disk.read(path)?, None, referrer), Ok)
    }

    /// `uri` is the one that it was asked for by.
    fn add(
        &mut self,
        path: &Path,
        text: &str,
        uri: Option<Iri<String>>,
        referrer: Option<Index>,
    ) -> Result<Index> {
        let (number, is_yaml) = (self.files.files.len(), is_yaml(path, text));
        if number == MOST_FILES {
            return Err(Error::new(path, "", format_args!("a schema may have {MOST_FILES} files")));
        }
        let root = self.files.add(
            path,
            text,
            crate::parse::parse(path, text, is_yaml)?.root(),
            referrer,
        )?;
        // A path need not be fit for a URI, and a reference finds files by path anyway.
        let base = uri.map_or_else(|| Iri::parse(format!("file:///?{number}")), Ok);
        let base = base.map_err(|error| Error::new(path, "", error.0))?;
        self.files.add_target(base.to_string(), root);
        self.files.bases.insert(root, base);
        if number == 0 && self.config.roots.values().all(|it| self.config.locate(it).1.is_empty()) {
            self.files.value(root).check_is_a_schema()?;
        }
        self.index(root).map(|()| root)
    }

    /// Loads the files for a reference: the one that its URL is mapped to, or else the one at its
    /// path, unless only others have its `$id`.
    pub fn follow(&mut self, reference: Index) -> Result<()> {
        let (referrer, reference) = (Some(reference), self.files.value(reference));
        let is_openapi = reference.is_openapi();
        let Some(uri) =
            reference.absolute().ok().filter(|it| !self.files.targets.contains_key(it.as_str()))
        else {
            return Ok(());
        };
        let (by_path, from) =
            (reference.path().filter(|it| self.disk.has(it)), reference.file().to_owned());
        let known = match self.mapped(&uri) {
            Some(path) => Some((self.disk.read(&path), path)),
            None => meta_schema(uri.as_str()).map(|text| (Ok(text), uri.as_str().into())),
        };
        if let Some((text, path)) = known {
            let root = self
                .files
                .root_of(&path)
                .map_or_else(|| self.add(&path, &text?, Some(uri.clone()), referrer), Ok)?;
            self.files.add_target(uri.to_string(), root);
            return Ok(());
        }
        let is_nameless = uri.scheme().as_str() == "file" && is_openapi;
        let mut paths = Vec::from_iter(by_path);
        if !is_nameless && !paths.iter().any(|path| self.has_id(path, &uri)) {
            let by_id = Vec::from_iter(
                self.disk.siblings(&from).into_iter().filter(|it| self.has_id(it, &uri)),
            );
            paths = if by_id.is_empty() { paths } else { by_id };
        }
        paths.iter().try_for_each(|path| self.read(path, referrer).map(drop))
    }

    /// The file that `references` gives for a URL. The longest start wins, and no `..` leaves its
    /// folder.
    fn mapped(&self, uri: &Iri<String>) -> Option<PathBuf> {
        self.config.references.iter().rev().find_map(|(start, path)| {
            let start = start.trim_end_matches(['#', '/']);
            let rest = uri.as_str().strip_prefix(start)?;
            let rest = if rest.is_empty() { rest } else { rest.strip_prefix('/')? };
            let rest = EStr::<IFragment>::new(rest)?.decode().to_string_lossy();
            let rest = Path::new(&*rest);
            let is_inside = rest.components().all(|it| matches!(it, Component::Normal(_)));
            is_inside.then(|| path.components().chain(rest.components()).collect())
        })
    }

    fn has_id(&mut self, path: &Path, uri: &Iri<String>) -> bool {
        let id_of = || {
            let (text, mut files) = (self.disk.read(path).ok()?, Files::default());
            let tape = crate::parse::parse(path, &text, is_yaml(path, &text)).ok()?;
            let root = files.add(path, "", tape.root(), None).ok()?;
            let is_old =
                self.files.files[0].draft == Draft::Four && tape.root().find("/$schema").is_none();
            let id = if is_old { files.value(root).child("id") } else { id(files.value(root)) };
            IriRef::parse(id?.split().0).ok()?.resolve_against(&Iri::parse("file:///").ok()?).ok()
        };
        if !self.ids.contains_key(path) {
            self.ids.insert(path.to_owned(), id_of());
        }
        self.ids[path].as_ref() == Some(uri)
    }

    /// Notes the identifiers and the references in a schema, at every depth.
    pub fn index(&mut self, index: Index) -> Result<()> {
        if !self.files.schemas.insert(index) {
            return Ok(());
        }
        let schema = self.files.value(index);
        let discriminator = schema.child("discriminator").into_iter();
        let targets =
            discriminator.flat_map(|it| it.listed("mapping").chain(it.child("defaultMapping")));
        // What only a discriminator names may be a child, in a file of its own.
        let targets = targets.filter(|it| {
            schema.is_openapi() && it.as_str().is_some_and(|it| it.contains(['/', '.']))
        });
        self.references.extend(schema.references().chain(targets).map(|it| it.at.index));
        if let Some(dialect) =
            schema.keyword("$schema").filter(|it| it.as_str().and_then(Draft::of).is_none())
        {
            return Err(dialect.error("only drafts 4, 6, 7, 2019-09 and 2020-12 are supported"));
        }
        // An `$id` that is no URI is only a label, and one that is only a fragment is an anchor.
        let (id, text) = (id(schema), |name| Some(schema.keyword(name)?.as_str()?.to_owned()));
        let uri = id.and_then(|id| id.absolute().ok()).filter(|uri| uri != schema.base().1);
        let anchors = [text("$anchor"), text("$dynamicAnchor"), id.map(|id| id.split().1)];
        let is_recursive = schema.keyword("$recursiveAnchor").is_some_and(|it| it.is(true));
        let dynamic =
            [text("$dynamicAnchor"), (is_recursive && !schema.is_openapi()).then(String::new)];
        if let Some(uri) = uri {
            self.files.add_target(uri.to_string(), index);
            self.files.bases.insert(index, uri);
        }
        let (resource, base) = Fragment::base(self.files.value(index));
        let base = base.to_string();
        anchors
            .into_iter()
            .flatten()
            .for_each(|it| self.files.add_target(format!("{base}#{it}"), index));
        for name in
            dynamic.into_iter().flatten().filter(|name| !name.is_empty() || resource == index)
        {
            self.files.dynamic.entry(resource).or_default().push((name, index));
        }
        if self.files.value(index).is_openapi_document() {
            self.find_library(index)?;
        }
        self.find_children(index)?;
        let schema = self.files.value(index);
        let inner =
            if schema.is_openapi_document() { schema.library() } else { schema.subschemas() };
        let inner = Vec::from_iter(inner.into_iter().map(|it| it.at.index));
        inner.into_iter().try_for_each(|inner| self.index(inner))
    }
}

/// The URI that a schema or an OpenAPI document gives itself.
fn id(schema: Fragment<'_>) -> Option<Fragment<'_>> {
    if schema.is_openapi_document() { schema.child("$self") } else { schema.keyword("$id") }
}

fn is_yaml(path: &Path, text: &str) -> bool {
    disk::is_yaml(path) || !is_named(path, "json") && Syntax::of_text(text) != Syntax::Json
}

/// The text of a draft's own schema, or of a part of it.
#[cfg(feature = "meta-schemas")]
fn meta_schema(uri: &str) -> Option<String> {
    let path = uri.split_once("://json-schema.org/")?.1;
    let path = if path == "schema" { "draft/2020-12/schema" } else { path };
    let known = ["http", "https"].into_iter().find_map(|scheme| {
        let uri = referencing::uri::from_str(&format!("{scheme}://json-schema.org/{path}")).ok()?;
        referencing::SPECIFICATIONS.resolver(uri).lookup("").ok()
    });
    // The order of a struct's fields must not depend on serde_json's features.
    let mut schema = known?.contents().clone();
    schema.sort_all_objects();
    Some(format!("{schema:#}"))
}

#[cfg(not(feature = "meta-schemas"))]
fn meta_schema(_: &str) -> Option<String> {
    None
}
