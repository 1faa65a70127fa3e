//! Every value of a schema's files in one list, where each refers to others by index.

use super::direction::Direction;
use super::draft::{Dialect, Draft};
use super::vocabulary::Keyword;
use crate::error::{Error, Result};
use agent_contracts_core::graph::Literal;
use agent_contracts_core::json::{Cursor, Found, Key, Location, Span, Tape};
use fluent_uri::Iri;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// The most JSON values that all the files of one schema may have.
const MOST_VALUES: usize = 1_000_000;

/// The index of a value.
pub type Index = u32;

#[derive(Clone, Default)]
pub struct Files {
    pub(super) files: Vec<File>,
    pub(super) values: Vec<Value>,
    /// The base URI of each file, and of each subschema that has an `$id`.
    pub(super) bases: HashMap<Index, Iri<String>>,
    /// Where each `$id` and each `$anchor` leads. People repeat them, which matters only to a
    /// `$ref`.
    pub(super) targets: HashMap<String, Vec<Index>>,
    /// The dynamic anchors of each resource. That of `$recursiveAnchor` has an empty name.
    pub(super) dynamic: HashMap<Index, Vec<(String, Index)>>,
    /// Each set of dynamic anchors that has been in force, but for the empty one, whose number is 0.
    pub(super) scopes: Arc<Mutex<Vec<BTreeMap<String, Index>>>>,
    /// The values that are schemas.
    pub(super) schemas: BTreeSet<Index>,
    /// How many references lead to each.
    pub(super) uses: HashMap<Index, usize>,
    /// What hand-written rules enforce.
    pub(super) delegated: HashSet<Index>,
    /// The references that lead elsewhere than their text says.
    pub(super) redirects: HashMap<Index, Index>,
    /// The base of each schema that was split from one, and the other way round.
    pub(super) parents: BTreeMap<Index, Index>,
    pub(super) originals: HashMap<Index, Index>,
    /// The schema of each root that is named by its operation.
    pub(super) bodies: HashMap<String, (Index, Direction)>,
}

#[derive(Clone)]
pub(super) struct File {
    pub path: PathBuf,
    pub text: Arc<str>,
    /// Locations at even steps through the text, so that no search for one starts at the top.
    pub milestones: OnceLock<Vec<Location>>,
    pub root: Index,
    pub dialect: Dialect,
    /// For any schema in it that names none.
    pub draft: Draft,
    /// Whether it is an OpenAPI document, and not a part of one.
    pub is_document: bool,
    /// The object that has a document's named schemas.
    pub library: Option<Index>,
}

#[derive(Clone)]
pub(super) struct Value {
    pub file: usize,
    pub parent: Option<Index>,
    /// Its name or its index in its parent.
    pub key: String,
    pub span: Span,
    /// What the nearest `$schema` names.
    pub draft: Draft,
    pub json: Json,
    /// For a schema, the keywords that have an effect, each with its value.
    pub keywords: OnceLock<Vec<(Keyword, Index)>>,
    /// For a schema with OpenAPI's `nullable`, the array that stands for it as an `anyOf`.
    pub nullable: Option<Index>,
    /// Whether it is ours, and stands for what the owner wrote at its place.
    pub is_derived: bool,
}

#[derive(Clone)]
pub(super) enum Json {
    Scalar(Literal),
    Array(Vec<Index>),
    /// In the file's order, and in order of key.
    Object(Vec<Index>, Vec<Index>),
}

/// A value, and the dynamic anchors that were in force on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    pub index: Index,
    pub(super) scope: usize,
}

impl Address {
    /// That of a schema which accepts everything.
    #[cfg(feature = "diff")]
    pub const ANYTHING: Self = Self { index: Files::TRUE, scope: 0 };
}

impl Files {
    /// A `true` that stands in for a subschema that a hand-written rule enforces.
    pub(super) const TRUE: Index = 0;

    /// Those on disk, which a build must watch.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path).filter(|path| path.is_file())
    }

    pub(super) fn root_of(&self, path: &Path) -> Option<Index> {
        self.files.iter().find(|file| file.path == path).map(|file| file.root)
    }

    /// Adds a file's values, and gives the index of the whole. A file is read as the OpenAPI file is
    /// that `referrer` is in, or else as the main file is.
    pub(super) fn add(
        &mut self,
        path: &Path,
        text: &str,
        tree: Cursor<'_>,
        referrer: Option<Index>,
    ) -> Result<Index> {
        let referrer = referrer.map(|it| &self.files[self.values[it as usize].file]);
        let like = referrer.filter(|it| it.dialect != Dialect::Plain).or(self.files.first());
        let named = tree.find("/$schema").and_then(|it| Draft::of(it.found().as_text()?));
        let document = Dialect::of_document(tree);
        let (dialect, draft) = document
            .or(like.map(|it| (it.dialect, it.draft)))
            .unwrap_or((Dialect::Plain, named.unwrap_or_default()));
        let (root, is_document) = (self.values.len().max(1) as Index, document.is_some());
        self.files.push(File {
            path: path.into(),
            text: text.into(),
            milestones: OnceLock::new(),
            root,
            dialect,
            draft,
            is_document,
            library: None,
        });
        if self.values.is_empty() {
            self.push(Tape::of(Found::Bool(true)).root(), None, String::new(), draft);
        }
        self.push(tree, None, String::new(), draft);
        if self.values.len() > MOST_VALUES {
            return Err(Error::new(
                path,
                "",
                format_args!("a schema may have {MOST_VALUES} JSON values"),
            ));
        }
        Ok(root)
    }

    fn push(
        &mut self,
        tree: Cursor<'_>,
        parent: Option<Index>,
        key: String,
        outer: Draft,
    ) -> Index {
        let member = |name| tree.member(Key::new(name)).map(Cursor::found);
        let draft = member("$schema").and_then(|it| Draft::of(it.as_text()?)).unwrap_or(outer);
        let index = self.values.len() as Index;
        let json = Json::Scalar(Literal::of(tree.found()).unwrap_or(Literal::Null));
        let (file, span, keywords) = (self.files.len() - 1, tree.span(), OnceLock::new());
        self.values.push(Value {
            file,
            parent,
            key,
            span,
            draft,
            json,
            keywords,
            nullable: None,
            is_derived: false,
        });
        let mut inner = |key, tree| {
            (self.values.len() <= MOST_VALUES).then(|| self.push(tree, Some(index), key, draft))
        };
        let json = match tree.found() {
            Found::Array => Json::Array(
                tree.items().enumerate().map_while(|(at, it)| inner(at.to_string(), it)).collect(),
            ),
            Found::Object => {
                let written = Vec::from_iter(
                    tree.members().map_while(|(key, it)| inner(key.name.to_owned(), it)),
                );
                let mut sorted = written.clone();
                sorted.sort_by_key(|it| &self.values[*it as usize].key);
                Json::Object(written, sorted)
            }
            _ => return index,
        };
        self.values[index as usize].json = json;
        if self.files[file]
            .dialect
            .nullable()
            .iter()
            .any(|name| member(name) == Some(Found::Bool(true)))
        {
            self.admit_null(index);
        }
        index
    }

    /// Makes a schema an `anyOf` of `null` and of a twin, which has the same address and members.
    fn admit_null(&mut self, index: Index) {
        let (twin, first) = (self.values[index as usize].clone(), self.values.len() as Index);
        let like = |json| Value { json, ..twin.clone() };
        self.values.extend([
            like(Json::Array(vec![first + 1, first + 2])),
            twin.clone(),
            like(Json::Object(vec![first + 3], vec![first + 3])),
            Value {
                key: "type".into(),
                parent: Some(index),
                ..like(Json::Scalar(Literal::String("null".into())))
            },
        ]);
        self.values[index as usize].nullable = Some(first);
    }
}
