//! The versions of JSON Schema.

use agent_contracts_core::json::Cursor;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Draft {
    /// Much like draft 4. Swagger 2.0 has it too.
    OpenApi30,
    Four,
    Six,
    Seven,
    Of2019,
    #[default]
    Of2020,
}

/// What a file's schemas may say besides JSON Schema.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    #[default]
    Plain,
    Swagger,
    OpenApi,
}

impl Dialect {
    /// That of an OpenAPI document, and the draft of its schemas.
    pub fn of_document(file: Cursor<'_>) -> Option<(Self, Draft)> {
        let version = file.find("/openapi").or(file.find("/swagger"))?;
        let version = version.found().to_string().replace('"', "");
        let named = file.find("/jsonSchemaDialect").and_then(|it| Draft::of(it.found().as_text()?));
        match version.split('.').collect::<Vec<_>>()[..] {
            ["2", ..] => Some((Self::Swagger, Draft::OpenApi30)),
            ["3"] | ["3", "0", ..] => Some((Self::OpenApi, Draft::OpenApi30)),
            ["3", ..] => Some((Self::OpenApi, named.unwrap_or_default())),
            _ => None,
        }
    }

    /// The member by which a schema admits `null`.
    pub fn nullable(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &[],
            Self::Swagger => &["nullable", "x-nullable"],
            Self::OpenApi => &["nullable"],
        }
    }
}

impl Draft {
    /// Whether it has what first came with another.
    pub fn has(self, since: Self) -> bool {
        since <= self || since == Self::Four
    }

    /// The one that a schema's `$schema` names, however the URI starts and ends.
    pub fn of(uri: &str) -> Option<Self> {
        let uri = uri.trim_end_matches(['#', '/']);
        if uri.contains("://spec.openapis.org/oas/3.") && uri.contains("/dialect/") {
            return Some(Self::Of2020);
        }
        let path = uri.split_once("://json-schema.org/")?.1;
        match path.strip_suffix("hyper-schema").or(path.strip_suffix("schema"))? {
            "draft-04/" => Some(Self::Four),
            "draft-06/" => Some(Self::Six),
            "draft-07/" => Some(Self::Seven),
            "draft/2019-09/" => Some(Self::Of2019),
            "draft/2020-12/" | "" => Some(Self::Of2020),
            _ => None,
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OpenApi30 => "OpenAPI 3.0",
            Self::Four => "draft 4",
            Self::Six => "draft 6",
            Self::Seven => "draft 7",
            Self::Of2019 => "draft 2019-09",
            Self::Of2020 => "draft 2020-12",
        })
    }
}
