//! Where a schema comes from, before it is read.

use crate::config::Config;
use crate::disk::{Disk, split_pointer, stem};
use crate::error::Result;
use crate::names;
use agent_contracts_core::json::tokens;
use std::path::{Path, PathBuf};

/// Where a schema comes from: a file, a folder or a text.
///
/// [`Schema::load`](crate::Schema::load) reads one, and `diff` compares two.
///
/// ```no_run
/// use agent_contracts_schema::{Schema, Source};
///
/// let source = Source::path("api.yaml#/components/schemas/Pet")
///     .reference("https://example.com/schemas/", "vendored/");
/// let pet = Schema::load(&source)?;
/// # Ok::<(), agent_contracts_schema::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Source {
    pub(crate) disk: Disk,
    pub(crate) path: PathBuf,
    is_folder: bool,
    /// A pointer, or the name of a folder's root.
    pub(crate) part: Option<String>,
    references: Vec<(String, PathBuf)>,
    pub(crate) is_sender: bool,
}

impl Source {
    /// A file of JSON or YAML, or a folder with a `format.json`. A `#` and a [part](Self::part) may
    /// follow it.
    ///
    /// A `$ref` may lead to any other file that this process can read, so give a stranger's schema
    /// as [`text`](Self::text).
    pub fn path(path: impl AsRef<Path>) -> Self {
        let file = Self::on_disk(path.as_ref(), false);
        Self { is_folder: file.path.is_dir(), ..file }
    }

    /// A text of JSON or YAML. No file is ever read for it.
    pub fn text(text: impl Into<String>) -> Self {
        Self { is_folder: false, ..Self::given([("", text)]) }
    }

    /// One part of the file: a pointer such as `/$defs/Pet`, or the name of one of a folder's roots.
    ///
    /// Of an OpenAPI document, `createPet` or `POST /pets` is that operation's JSON request body,
    /// and `createPet 201` that of its response.
    pub fn part(self, part: impl Into<String>) -> Self {
        let part = part.into().trim_start_matches('#').to_owned();
        Self { part: Some(part).filter(|it| !it.is_empty()), ..self }
    }

    /// Of the operation that it names, the response with this status in place of the request. That
    /// falls back to one such as `2XX`, and then to `default`.
    pub fn response(self, status: impl std::fmt::Display) -> Self {
        let part = format!("{} {status}", self.part.as_deref().unwrap_or_default());
        Self { part: Some(part), ..self }
    }

    /// Only the documents that a well-behaved party sends: an OpenAPI request with no `readOnly`
    /// member, or a response with no `writeOnly` one. This is for making examples.
    pub fn sent_only(self) -> Self {
        Self { is_sender: true, ..self }
    }

    /// Has a file stand for a URL that a `$ref` names, or a folder for the start of one. A schema
    /// that is a text reads neither.
    pub fn reference(mut self, url: impl Into<String>, path: impl AsRef<Path>) -> Self {
        self.references.push((url.into(), path.as_ref().to_owned()));
        self
    }
}

impl Source {
    /// As [`path`](Self::path), where the caller knows whether it is a folder.
    pub fn on_disk(path: &Path, is_folder: bool) -> Self {
        let (path, part) = split_pointer(path);
        Self { disk: Disk::Real, path, is_folder, part, references: Vec::new(), is_sender: false }
    }

    /// A folder that is held in memory, as paths and texts. The first is its `format.json`.
    pub fn given(files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>) -> Self {
        let files = Vec::from_iter(files.into_iter().map(|it| (it.0.into(), it.1.into())));
        let path = files.first().and_then(|it| it.0.parent()).unwrap_or(Path::new("")).to_owned();
        Self {
            disk: Disk::Given(files),
            path,
            is_folder: true,
            part: None,
            references: Vec::new(),
            is_sender: false,
        }
    }

    /// The file or the folder, without any part. It is empty for a text.
    pub fn file(&self) -> &Path {
        &self.path
    }

    /// The settings in its `format.json`, with its own `references` added.
    pub fn settings(&self) -> Result<Config> {
        let mut config = match self.is_folder {
            true => Config::read(&self.path, &self.disk)?,
            false => Config::plain(&self.path),
        };
        config.references.extend(self.references.iter().cloned());
        Ok(config)
    }

    /// The same, where no types will be made.
    pub(crate) fn config(&self) -> Result<Config> {
        let mut config = self.settings()?;
        (config.is_loaded, config.strict) = (true, false);
        Ok(config)
    }

    /// The name and the address of the schema that a whole document must fit.
    pub(crate) fn root(&self, config: &Config) -> Result<(String, String)> {
        let owned = |(name, address): (&String, &String)| (name.clone(), address.clone());
        let address = match self.part.as_deref() {
            None if config.roots.len() == 1 => config.roots.values().cloned().collect(),
            None => "#".to_owned(),
            Some(pointer) if pointer.starts_with('/') => format!("#{pointer}"),
            Some(name) => match config.roots.get_key_value(name) {
                Some(root) => return Ok(owned(root)),
                None => format!("#{name}"),
            },
        };
        let (file, pointer) = config.locate(&address);
        let word = match pointer.rsplit_once(' ') {
            _ if pointer.is_empty() => stem(&file),
            _ if pointer.starts_with('/') => tokens(pointer).last().unwrap_or_default(),
            Some((operation, status)) if !status.starts_with('/') => {
                format!("{operation} response")
            }
            _ => format!("{pointer} request"),
        };
        let mut name = names::root(if word.is_empty() { "Document" } else { &word });
        while config.roots.contains_key(&name) || config.types.contains_key(&name) {
            name += "Document";
        }
        Ok(config.roots.iter().find(|it| *it.1 == address).map_or((name, address), owned))
    }
}
