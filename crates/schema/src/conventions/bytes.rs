//! In OpenAPI, `format: byte` is base64.

use crate::files::{Addition, Fragment, OWN_WORDS, keyword};
use crate::logic::Context;
use serde_json::json;

/// The group's name is for whoever reads it in a message.
const BASE64: &str = "^(?<base64>[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

pub fn base64<'a>(_: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Vec<Addition> {
    let addition = |schema: &Fragment<'a>| {
        let format = schema
            .extension("format")
            .filter(|it| it.is_openapi() && it.as_str() == Some("byte"))?;
        Some(match schema.keyword("pattern") {
            None => schema.plus(keyword("pattern")?, BASE64, format),
            Some(_) => schema.plus(OWN_WORDS, json!({ "pattern": BASE64 }), format),
        })
    };
    schemas.iter().filter_map(addition).collect()
}
