//! The versions of JSON Schema.

use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Draft {
    /// Much like draft 4.
    OpenApi30,
    Four,
    Six,
    Seven,
    Of2019,
    #[default]
    Of2020,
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
