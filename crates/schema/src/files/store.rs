//! Every value of a schema's files in one list, where each refers to others by index.

use super::draft::Draft;
use super::vocabulary::Keyword;
use crate::error::{Error, Result};
use agent_contracts_core::graph::Literal;
use agent_contracts_core::json::{Cursor, Found, Key, Span, Tape};
use fluent_uri::Iri;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

/// The most JSON values that all the files of one schema may have.
const MOST_VALUES: usize = 1_000_000;

/// The index of a value.
pub type Index = u32;

#[derive(Default)]
pub struct Files {
    pub(super) files: Vec<File>,
    pub(super) values: Vec<Value>,
    /// That of the main file, for any that names none.
    pub(super) draft: Draft,
    pub(super) is_openapi: bool,
    /// The base URI of each file, and of each subschema that has an `$id`.
    pub(super) bases: HashMap<Index, Iri<String>>,
    /// Where each `$id` and each `$anchor` leads. People repeat them, which matters only to a
    /// `$ref`.
    pub(super) targets: HashMap<String, Vec<Index>>,
    /// The dynamic anchors of each resource. That of `$recursiveAnchor` has an empty name.
    pub(super) dynamic: HashMap<Index, Vec<(String, Index)>>,
    /// Each set of dynamic anchors that has been in force, but for the empty one, whose number is 0.
    pub(super) scopes: Mutex<Vec<BTreeMap<String, Index>>>,
    /// The values that are schemas.
    pub(super) schemas: BTreeSet<Index>,
    /// How many references lead to each.
    pub(super) uses: HashMap<Index, usize>,
    /// What hand-written rules enforce.
    pub(super) delegated: HashSet<Index>,
}

pub(super) struct File {
    pub path: PathBuf,
    pub text: String,
    pub root: Index,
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

impl Files {
    /// A `true` that stands in for a subschema that a hand-written rule enforces.
    pub(super) const TRUE: Index = 0;

    /// Those on disk, which a build must watch.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path).filter(|path| path.is_file())
    }

    pub fn is_openapi(&self) -> bool {
        self.is_openapi
    }

    pub(super) fn root_of(&self, path: &Path) -> Option<Index> {
        self.files.iter().find(|file| file.path == path).map(|file| file.root)
    }

    /// Adds a file's values, and gives the index of the whole.
    pub(super) fn add(&mut self, path: &Path, text: &str, tree: Cursor<'_>) -> Result<Index> {
        if self.values.is_empty() {
            let version = tree.find("/openapi").or(tree.find("/swagger"));
            let version = version.map(|it| it.found().to_string().replace('"', ""));
            self.is_openapi = version.as_ref().is_some_and(|it| it.starts_with(['2', '3']));
            let dialect =
                tree.find(if self.is_openapi { "/jsonSchemaDialect" } else { "/$schema" });
            self.draft = match version {
                Some(version) if self.is_openapi && *version < *"3.1" => Draft::OpenApi30,
                _ => dialect.and_then(|it| Draft::of(it.found().as_text()?)).unwrap_or_default(),
            };
            self.push(Tape::of(Found::Bool(true)).root(), None, String::new(), self.draft);
        }
        let root = self.push(tree, None, String::new(), self.draft);
        self.files.push(File { path: path.to_owned(), text: text.to_owned(), root });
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
        let (file, span, keywords) = (self.files.len(), tree.span(), OnceLock::new());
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
        if self.is_openapi
            && member("nullable").and_then(Literal::of) == Some(Literal::Boolean(true))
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
