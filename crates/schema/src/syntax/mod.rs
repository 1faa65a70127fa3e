//! The syntaxes that a document may be written in.

#[cfg(feature = "jsonc")]
mod jsonc;
#[cfg(feature = "toml")]
mod toml;

use agent_contracts_core::graph::Node;
use agent_contracts_core::json::unmarked;
#[cfg(feature = "yaml")]
use agent_contracts_core::yaml;
use agent_contracts_core::{Error as Fault, MAX_BYTES, Report};
use serde::de::IgnoredAny;
use std::path::Path;

/// What a document is written in, for [`Schema::explain_as`](crate::Schema::explain_as).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Syntax {
    /// JSON.
    Json,
    /// JSON with comments and trailing commas.
    #[cfg(feature = "jsonc")]
    Jsonc,
    /// Any number of YAML documents.
    #[cfg(feature = "yaml")]
    Yaml,
    /// TOML, whose dates and times are strings as RFC 3339 spells them.
    #[cfg(feature = "toml")]
    Toml,
    /// The YAML between two lines of `---`, at the top of a Markdown file.
    #[cfg(feature = "yaml")]
    Markdown,
}

impl Syntax {
    /// The one that a file's extension names, in either case.
    pub fn of_name(path: impl AsRef<Path>) -> Option<Self> {
        Some(match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "json" => Self::Json,
            #[cfg(feature = "jsonc")]
            "jsonc" => Self::Jsonc,
            #[cfg(feature = "yaml")]
            "yaml" | "yml" => Self::Yaml,
            #[cfg(feature = "toml")]
            "toml" => Self::Toml,
            #[cfg(feature = "yaml")]
            "md" | "markdown" | "mdx" => Self::Markdown,
            _ => return None,
        })
    }

    /// For a text whose name does not say: YAML, unless it is JSON, starts as JSON does, or is empty.
    pub fn of_text(text: &str) -> Self {
        let text = unmarked(text).trim_start();
        let is_json = text.is_empty()
            || ["{", "[", "//", "/*"].iter().any(|start| text.starts_with(start))
            || serde_json::from_str::<IgnoredAny>(text).is_ok();
        match is_json {
            #[cfg(feature = "yaml")]
            false => Self::Yaml,
            _ => Self::Json,
        }
    }

    pub(crate) fn explain<'a>(
        self,
        schema: Node<'a>,
        text: &'a str,
    ) -> Box<dyn Iterator<Item = Report> + 'a> {
        Box::new(std::iter::once(match self {
            _ if text.len() > MAX_BYTES => Fault::too_large().into(),
            Self::Json => schema.check(text.as_bytes()),
            #[cfg(feature = "jsonc")]
            Self::Jsonc => jsonc::explain(schema, text),
            #[cfg(feature = "yaml")]
            Self::Yaml => return Box::new(yaml::explain_all(schema, text)),
            #[cfg(feature = "toml")]
            Self::Toml => toml::explain(schema, text),
            #[cfg(feature = "yaml")]
            Self::Markdown => yaml::explain_frontmatter(schema, text),
        }))
    }
}
