//! Names the cause when input is not JSON at all.

use crate::error::{Error, ErrorKind};
use crate::json::Locator;
use std::str::Utf8Error;

#[cold]
pub fn not_utf8(input: &[u8], error: Utf8Error) -> Error {
    let location = Locator::new(input).at(error.valid_up_to());
    Error::bad_encoding("UTF-8", input).with_location(Some(location))
}

/// Quotes nothing: with no tree, there is no knowing what is private.
#[cold]
pub fn not_json(text: &str, error: &serde_json::Error) -> Error {
    let offset = if error.is_eof() { text.len() } else { offset_of(text, error) };
    let position = format!(" at line {} column {}", error.line(), error.column());
    let reason = error.to_string().replace(&position, "");
    let (offset, fault) = match common_cause(text, offset, &reason) {
        Some((offset, cause)) => (offset, Error::new(ErrorKind::Syntax, "JSON", cause)),
        None => {
            let hint = reason
                .starts_with("expected `,`")
                .then_some(r#"is a comma missing, or a quote not written \"?"#);
            (offset, Error::malformed("JSON", reason).with_hint(hint))
        }
    };
    fault.with_location(Some(Locator::new(text.as_bytes()).at(offset)))
}

/// The mistakes that people and models really make, and where to point for each.
fn common_cause(text: &str, offset: usize, reason: &str) -> Option<(usize, &'static str)> {
    let (before, rest) = text.split_at(offset);
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| rest.starts_with(prefix));
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it));
    let cause = if text.trim().is_empty() {
        "an empty document"
    } else if reason == "trailing comma" {
        return Some((before.rfind(',')?, "a trailing comma; remove it"));
    } else if text.lines().any(is_fence) && (is_fence(rest) || !before.contains(['{', '['])) {
        "a Markdown code fence around it; keep only what is inside the fence"
    } else if rest.is_empty() {
        "the end of the input before everything was closed; was it cut off?"
    } else if reason.starts_with("control character") {
        "a raw line break or control character in a string; close the string, or escape it"
    } else if reason.contains("escape") {
        "a bad escape in a string; a backslash is written \\\\, and a surrogate needs its pair"
    } else if starts(&["//", "/*", "#"]) {
        "a comment; remove it"
    } else if starts(&["'", "“", "”", "‘", "’"]) {
        "the wrong kind of quote; use straight double quotes"
    } else if starts(&["True", "False", "None", "NaN", "Infinity", "undefined"]) {
        "a word from another language; the only bare words are true, false and null"
    } else if !before.contains(['{', '[']) && rest.contains('{') {
        "other text before the document; keep only the JSON"
    } else if reason == "trailing characters" {
        "more text after the end of the document"
    } else {
        return None;
    };
    Some((offset, cause))
}

/// serde_json counts columns in bytes, and names the last byte that it looked at.
fn offset_of(text: &str, error: &serde_json::Error) -> usize {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = (lines.map(str::len).sum::<usize>() + error.column()).saturating_sub(1);
    (0..=offset).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0)
}
