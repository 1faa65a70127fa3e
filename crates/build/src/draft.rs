//! The versions of JSON Schema.

use serde_json::Value;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Draft {
    Four,
    Six,
    Seven,
    Of2019,
    #[default]
    Of2020,
}

impl Draft {
    /// The one that a schema's `$schema` names, however the URI starts and ends.
    pub fn of(schema: &Value) -> Option<Self> {
        let uri = schema.get("$schema")?.as_str()?.trim_end_matches(['#', '/']);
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
            Self::Four => "draft 4",
            Self::Six => "draft 6",
            Self::Seven => "draft 7",
            Self::Of2019 => "draft 2019-09",
            Self::Of2020 => "draft 2020-12",
        })
    }
}
