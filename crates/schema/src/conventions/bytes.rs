//! In OpenAPI, `format: byte` is base64. So is all that is sent for `contentEncoding: base64`, which
//! nobody need check.

use crate::files::{Addition, Fragment, OWN_WORDS, keyword};
use serde_json::json;

/// The first group matches nothing. It is there for whoever reads the pattern in a message.
const BASE64: &str =
    "^(?:base64){0}(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

pub fn base64<'a>(schemas: &[Fragment<'a>], is_sender: bool) -> Vec<Addition> {
    let addition = |schema: &Fragment<'a>| {
        let says = |name, word| {
            schema.extension(name).filter(|it| it.is_openapi() && it.as_str() == Some(word))
        };
        let format =
            says("format", "byte").or(says("contentEncoding", "base64").filter(|_| is_sender))?;
        Some(match schema.keyword("pattern") {
            None => schema.plus(keyword("pattern")?, BASE64, format),
            Some(_) => schema.plus(OWN_WORDS, json!({ "pattern": BASE64 }), format),
        })
    };
    schemas.iter().filter_map(addition).collect()
}
