//! What `FORMAT` stands for: a format that is built in, or anyone's schema.

use crate::own::{self, Own};
use crate::{Failure, note, warn};
use agent_contracts::fuzz::Wanted;
use agent_contracts::provider::{Form, Provider};
use agent_contracts::{Error, JsonValue, Lint, Report};
use agent_contracts_core::graph::Root;
use agent_contracts_core::input;
use agent_contracts_core::json::unmarked;
use agent_contracts_core::message::{Printable, listed, meant};
use agent_contracts_schema::{Schema, Source, Syntax};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct FormatOptions {
    /// A schema file in JSON or YAML, perhaps with a #/pointer or an #operation; a folder with a format.json; or one
    /// of gooshi, heartcortex, panwrite, wtfp, aispel-request, aispel-response and agentguides
    format: PathBuf,
    /// For an OpenAPI operation, take this response's body in place of the request's
    #[arg(long, value_name = "STATUS", value_parser = status)]
    response: Option<String>,
    #[command(flatten)]
    loading: Loading,
    /// Use the form that this provider's structured output takes
    #[arg(long = "for", value_name = "PROVIDER", value_parser = provider())]
    provider: Option<Provider>,
    /// How many times a type may nest inside itself, where the provider allows no recursion
    /// [default: the most that fits, up to 3]
    #[arg(long, value_name = "N", requires = "provider")]
    depth: Option<usize>,
    #[arg(skip)]
    is_sender: bool,
}

/// How a schema is read.
#[derive(clap::Args)]
pub struct Loading {
    /// Have a file stand for a URL that a $ref names, or a folder for the start of one. May be
    /// repeated
    #[arg(long = "ref", value_name = "URL=PATH", value_parser = reference)]
    references: Vec<(String, PathBuf)>,
}

pub struct Format {
    pub engine: Engine,
    /// If there is one, each document is a model's answer in this form.
    pub form: Option<Form<JsonValue>>,
    /// That of every document, whatever its name.
    pub syntax: Option<Syntax>,
}

pub enum Engine {
    Own(&'static Own),
    Loaded(Schema, Source),
}

impl FormatOptions {
    /// With the flag, an operation's message has no member that goes only the other way.
    pub fn sent_only(self, is_sender: bool) -> Self {
        Self { is_sender, ..self }
    }

    /// Loads it, and says what of a schema will go unchecked.
    pub fn open(&self, lists_all_warnings: bool) -> Result<Format, Failure> {
        let engine = match self.format.to_str().and_then(Own::named) {
            _ if self.response.is_some()
                && self
                    .format
                    .to_string_lossy()
                    .split_once('#')
                    .is_none_or(|it| it.1.is_empty() || it.1.starts_with('/')) =>
            {
                return Err("--response needs an operation, as in api.yaml#createPet".into());
            }
            Some(own) => Engine::Own(own),
            None => {
                let source =
                    self.response.iter().fold(self.loading.source(&self.format)?, Source::response);
                let is_operation = self
                    .format
                    .to_string_lossy()
                    .split_once('#')
                    .is_some_and(|it| !it.1.starts_with('/'));
                let source =
                    if self.is_sender && is_operation { source.sent_only() } else { source };
                Engine::Loaded(announced(Schema::load(&source)?, lists_all_warnings), source)
            }
        };
        let form = self.provider.map(|provider| match &engine {
            Engine::Own(own) => Form::of(&(own.root)(), provider, self.depth, own.lints),
            Engine::Loaded(schema, _) => Form::of(schema.root(), provider, self.depth, |_| vec![]),
        });
        let unfit = |error| format!("{} does not fit: {error}", self.format.display());
        Ok(Format { engine, form: form.transpose().map_err(unfit)?, syntax: None })
    }
}

impl Loading {
    /// The schema of any format.
    pub fn source(&self, format: &Path) -> Result<Source, Failure> {
        let name = format.to_string_lossy();
        let source = match Own::named(&name) {
            Some(own) => own.source(),
            None if !format.exists() && !name.contains(['.', '/', '#']) => {
                return Err(unknown(&name));
            }
            // A pipe, as from `<(git show ...)`, can be read only once.
            None if format.exists() && !format.is_file() && !format.is_dir() => {
                Source::text(input::read_file(format)?)
            }
            None => Source::path(format),
        };
        Ok(self.references.iter().fold(source, |source, (url, path)| source.reference(url, path)))
    }
}

impl Format {
    pub fn own(&self) -> Option<&'static Own> {
        if let Engine::Own(own) = self.engine { Some(own) } else { None }
    }

    pub fn root(&self) -> Root {
        match &self.engine {
            Engine::Own(own) => (own.root)(),
            Engine::Loaded(schema, _) => schema.root().clone(),
        }
    }

    /// No answer is a step file.
    pub fn has_step_files(&self) -> bool {
        self.form.is_none() && self.own().is_some_and(Own::has_step_files)
    }

    /// The same, with all documents in this syntax.
    pub fn reading(self, syntax: Option<Syntax>) -> Result<Self, Failure> {
        match syntax {
            None | Some(Syntax::Json) => {}
            Some(Syntax::Markdown) if self.has_step_files() => {}
            _ if self.for_any_syntax().is_some() => {}
            _ => {
                return Err(
                    "the documents of a built-in format, and a model's answers, are JSON".into()
                );
            }
        }
        Ok(Self { syntax, ..self })
    }

    pub fn syntax_of(&self, path: &Path, text: &str) -> Syntax {
        self.syntax.unwrap_or_else(|| match Syntax::of_name(path) {
            named if self.for_any_syntax().is_some() => {
                named.unwrap_or_else(|| Syntax::of_text(text))
            }
            named if !self.has_step_files() || named == Some(Syntax::Json) => Syntax::Json,
            Some(Syntax::Markdown) => Syntax::Markdown,
            _ if unmarked(text).trim_start().starts_with(['{', '[']) => Syntax::Json,
            _ => Syntax::Markdown,
        })
    }

    /// The schema's own.
    pub fn warnings(&self) -> &[agent_contracts_schema::Error] {
        if let Engine::Loaded(schema, _) = &self.engine { schema.warnings() } else { &[] }
    }

    /// The schema, if its documents need not be JSON. An answer must.
    pub fn for_any_syntax(&self) -> Option<&Schema> {
        match &self.engine {
            Engine::Loaded(schema, _) if self.form.is_none() => Some(schema),
            _ => None,
        }
    }

    /// Those that are no documents, though they may stand among some.
    pub fn schema_files(&self) -> &[PathBuf] {
        if let Engine::Loaded(schema, _) = &self.engine { schema.files() } else { &[] }
    }

    /// The lints of a valid JSON document, or the faults of one that is not.
    pub fn check(&self, text: &str) -> Result<Vec<Lint>, Report> {
        match (&self.form, &self.engine) {
            (Some(form), _) => form.lints(text),
            (None, Engine::Own(own)) => (own.check)(text),
            (None, Engine::Loaded(schema, _)) => {
                let report = schema.explain(text);
                if report.is_empty() { Ok(report.warnings().to_vec()) } else { Err(report) }
            }
        }
    }

    pub fn wanted(&self) -> Wanted<JsonValue> {
        Wanted::of(self.root(), self.own().map(|own| own.unlint), |document| Ok(document.clone()))
    }

    /// One line for a valid document, or for the answer that stands for it.
    pub fn write(&self, document: &JsonValue) -> Result<String, Error> {
        match (&self.form, self.own()) {
            (Some(form), _) => form.write(document),
            (None, Some(own)) => (own.write)(document),
            (None, None) => Ok(document.to_string()),
        }
    }

    /// As indented JSON.
    pub fn schema(&self) -> Result<String, Failure> {
        Ok(match (&self.form, &self.engine) {
            (Some(form), _) => format!("{:#}", form.schema()),
            (None, Engine::Own(own)) => {
                format!("{:#}", (own.schema)(Default::default()).as_value())
            }
            (None, Engine::Loaded(_, source)) => format!("{:#}", source.bundle()?),
        })
    }
}

fn announced(schema: Schema, lists_all_warnings: bool) -> Schema {
    warn(schema.warnings(), lists_all_warnings);
    if schema.rules_not_run().len() > 0 {
        let rules = listed(schema.rules_not_run().map(|it| format!("`{it}`")), "and");
        note(
            "note",
            format_args!(
                "hand-written rules were not run, since only generated types have them: {rules}"
            ),
        );
    }
    schema
}

fn unknown(name: &str) -> Failure {
    let names = || own::ALL.iter().map(|it| it.name);
    let advice = match meant(name, names()) {
        Some(meant) => format!("did you mean {meant}?"),
        None => format!("those are {}", listed(names(), "and")),
    };
    format!("'{}' is no file, no folder and no built-in format; {advice}", Printable::whole(name))
        .into()
}

/// A URL may have an `=` in its query, and a path hardly has one.
fn reference(text: &str) -> Result<(String, PathBuf), &'static str> {
    let (url, path) = text.rsplit_once('=').ok_or("expected a URL, = and a path")?;
    Ok((url.into(), path.into()))
}

fn status(text: &str) -> Result<String, &'static str> {
    match text.to_ascii_uppercase().as_bytes() {
        b"DEFAULT" => Ok("default".into()),
        [b'1'..=b'5', b'0'..=b'9', b'0'..=b'9'] | [b'1'..=b'5', b'X', b'X'] => Ok(text.into()),
        _ => Err("expected a status such as 200, 4XX or default"),
    }
}

fn provider() -> impl TypedValueParser<Value = Provider> {
    PossibleValuesParser::new(["openai", "anthropic", "gemini"]).map(|name| match &*name {
        "openai" => Provider::OpenAi,
        "anthropic" => Provider::Anthropic,
        _ => Provider::Gemini,
    })
}
