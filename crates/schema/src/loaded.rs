//! A schema that is loaded as the program runs.

use crate::error::{Error, Result, WarningKind};
use crate::excerpt::{bundle, excerpts};
use crate::front::Front;
use crate::source::Source;
use crate::stack::with_stack;
use crate::syntax::Syntax;
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
use agent_contracts_core::fuzz::Wanted;
use agent_contracts_core::graph::Root;
use agent_contracts_core::json::Tape;
use agent_contracts_core::provider::{Form, Provider};
use agent_contracts_core::{Error as Fault, JsonValue, Report};
use serde_json::Value;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A schema that checks and makes untyped JSON, just as its types would.
///
/// It is `Send` and `Sync`, and a clone shares all that it holds. The [crate's docs](crate) have an
/// example, and the limits.
#[derive(Clone)]
pub struct Schema(Arc<Loaded>);

struct Loaded {
    root: Root,
    warnings: Vec<Error>,
    rules: Vec<String>,
    files: Vec<PathBuf>,
}

impl Schema {
    /// Loads [`Source::path`]: a file, perhaps with a `#/pointer`, or a folder with a `format.json`.
    ///
    /// # Errors
    ///
    /// Those of [`load`](Self::load).
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load(&Source::path(path))
    }

    /// Loads [`Source::text`], which is JSON or YAML. It reads no file.
    ///
    /// # Errors
    ///
    /// Those of [`load`](Self::load).
    pub fn from_text(text: impl Into<String>) -> Result<Self, Error> {
        Self::load(&Source::text(text))
    }

    /// Loads a schema from anywhere.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not a schema, has a `$ref` that leads nowhere, or is past one of the
    /// [limits](crate#limits).
    pub fn load(source: &Source) -> Result<Self, Error> {
        with_stack(&source.path, || {
            let (Front { config, files, plan, warnings }, root) = front(source)?;
            let concerns_types =
                [WarningKind::UnusedDefault, WarningKind::ProseRule, WarningKind::UnusedSetting];
            let warnings =
                warnings.into_iter().filter(|it| !concerns_types.map(Some).contains(&it.kind()));
            let whole = files.find(&config.locate(&config.roots[&root]));
            let hollow = whole.and_then(|it| it.library().first().copied()).map(|first| {
                let advice = format!("name one of them, as in #{}", first.pointer());
                let message =
                    format!("this has only definitions, so every document fits; {advice}");
                Error::new(config.locate("#").0, "", message).of_kind(WarningKind::IgnoredKeyword)
            });
            Ok(Self(Arc::new(Loaded {
                warnings: hollow.into_iter().chain(warnings).collect(),
                files: files.paths().chain([&*config.file]).map(Path::to_owned).collect(),
                rules: config.rules.into_keys().collect(),
                root: Root::new(&plan.graph.settled(), plan.definitions[plan.whole[&root]].node),
            })))
        })
    }

    /// Every fault of a JSON document, from text or UTF-8 bytes. The report is empty if it is valid.
    pub fn explain(&self, json: impl AsRef<[u8]>) -> Report {
        self.0.root.node().check(json.as_ref())
    }

    /// The same, with another limit on size than 16 MiB, of up to 2 GiB.
    pub fn explain_within(&self, json: impl AsRef<[u8]>, max_bytes: usize) -> Report {
        self.0.root.node().check_within(json.as_ref(), max_bytes)
    }

    /// The same for a document that is already parsed. Its faults have no line or column.
    pub fn explain_value(&self, value: &Value) -> Report {
        Tape::from_serde(value)
            .map_or_else(Report::from, |tape| self.0.root.node().faults(tape.root()))
    }

    /// The same for each document of a text, of which there is at least one. Only YAML can have
    /// more. Lines count from the top of the text.
    ///
    /// ```
    /// use agent_contracts_schema::{Schema, Syntax};
    ///
    /// let schema = Schema::from_text("properties: {port: {type: integer}}")?;
    /// let report = schema.explain_as(Syntax::Toml, "name = 'db'\nport = '80'").next().unwrap();
    /// assert_eq!(report.faults()[0].line(), Some(2));
    /// # Ok::<(), agent_contracts_schema::Error>(())
    /// ```
    pub fn explain_as<'a>(
        &'a self,
        syntax: Syntax,
        text: &'a str,
    ) -> impl Iterator<Item = Report> + 'a {
        syntax.explain(self.0.root.node(), text)
    }

    /// [`explain_as`](Self::explain_as), for YAML.
    #[cfg(feature = "yaml")]
    pub fn explain_yaml<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Report> + 'a {
        self.explain_as(Syntax::Yaml, text)
    }

    /// Any valid document, to start a strategy from, or a search for near misses.
    #[cfg(any(feature = "arbitrary", feature = "proptest"))]
    pub fn wanted(&self) -> Wanted<Value> {
        Wanted::of(self.0.root.clone(), None, |document| document.to_value())
    }

    /// The form that documents take in a provider's structured output, as [`Form::new`] gives it for
    /// a type.
    ///
    /// # Errors
    ///
    /// If the schema cannot fit the provider's limits.
    pub fn form(&self, provider: Provider) -> Result<Form<JsonValue>, Fault> {
        Form::of(&self.0.root, provider, None, |_| Vec::new())
    }

    /// The same, as [`Form::with_depth`] gives it.
    ///
    /// # Errors
    ///
    /// If the schema cannot fit the provider's limits at this depth.
    pub fn form_with_depth(
        &self,
        provider: Provider,
        depth: usize,
    ) -> Result<Form<JsonValue>, Fault> {
        Form::of(&self.0.root, provider, Some(depth), |_| Vec::new())
    }

    /// What its author likely did not mean, such as a keyword that no draft has. Each has a
    /// [`kind`](Error::kind).
    pub fn warnings(&self) -> &[Error] {
        &self.0.warnings
    }

    /// The hand-written rules that its `format.json` names. Only generated types run them.
    pub fn rules_not_run(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.rules.iter().map(String::as_str)
    }

    /// The files that it was read from.
    pub fn files(&self) -> &[PathBuf] {
        &self.0.files
    }

    /// Its node of the [`graph`](agent_contracts_core::graph).
    pub fn root(&self) -> &Root {
        &self.0.root
    }
}

impl Source {
    /// The schema in draft 2020-12, as one JSON value that has all that it refers to.
    ///
    /// # Errors
    ///
    /// Those of [`Schema::load`].
    pub fn bundle(&self) -> Result<JsonValue, Error> {
        with_stack(&self.path, || {
            let (Front { config, files, plan, .. }, root) = front(self)?;
            let whole = &plan.definitions[plan.whole[&root]];
            let first = vec![(whole.name.clone(), whole.origin.clone())];
            Ok(bundle(excerpts(first, &files, &config)?))
        })
    }
}

impl fmt::Debug for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Schema").field("files", &self.0.files).finish_non_exhaustive()
    }
}

/// With the name of the root that is the whole document.
fn front(source: &Source) -> Result<(Front, String)> {
    let mut config = source.config()?;
    let (name, address) = source.root(&config)?;
    config.roots.insert(name.clone(), address);
    Ok((Front::new(config, source, None)?, name))
}
