//! Names the cause when text is not JSON at all.

use super::{Error, ErrorKind, is_unprintable};
use crate::json::{Locator, Malformed, unmarked};

impl Error {
    /// For text that the scanner stopped in, at `offset`. It quotes nothing: with no tree, there is
    /// no knowing what is private.
    #[cold]
    pub(crate) fn not_json(text: &str, offset: usize, malformed: Malformed) -> Self {
        let (before, rest) = text.split_at_checked(offset).unwrap_or((text, ""));
        let found = |cause| Self::new(ErrorKind::Syntax, "JSON", cause);
        let at = |offset| Some(Locator::new(text.as_bytes()).at(offset));
        if let Malformed::ExpectedValue | Malformed::ExpectedName = malformed
            && let Some(list) = before.trim_end().strip_suffix(',')
            && rest.starts_with([']', '}'])
        {
            return found("a trailing comma; remove it").with_location(at(list.len()));
        }
        let error = match malformed {
            Malformed::TooDeep => Self::too_deep(),
            _ if text.trim().is_empty() => found("an empty document"),
            _ if is_fenced(before, rest) => {
                found("a Markdown code fence around it; keep only what is inside the fence")
            }
            _ if rest.is_empty() => {
                found("the end of the input before everything was closed; was it cut off?")
            }
            Malformed::Control => found(
                "a raw line break or control character in a string; close the string, or escape it",
            ),
            Malformed::Escape => found(
                r"a bad escape in a string; a backslash is written \\, and a surrogate needs its pair",
            ),
            _ => common_mistake(before, rest)
                .map_or_else(|| unexpected(malformed, before, rest), found),
        };
        error.with_location(at(offset))
    }
}

/// What may have stopped a parser of YAML or TOML at an offset, and is hard to see or to suspect.
pub fn unseen_cause(text: &str, offset: usize) -> Option<&'static str> {
    let (before, rest) = text.split_at_checked(offset)?;
    // A parser may notice only on the next line.
    let mut near = before.rsplit('\n').take(2).chain(rest.lines().take(1));
    if rest.starts_with("```") || unmarked(text).starts_with("```") {
        Some("keep only what is inside the Markdown code fence")
    } else {
        near.any(|line| line.contains(|it: char| !it.is_ascii() && it.is_whitespace())).then_some(
            "replace the unusual space, such as a no-break one, here or on the line before",
        )
    }
}

fn is_fenced(before: &str, rest: &str) -> bool {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it));
    is_fence(rest) || !before.contains(['{', '[']) && rest.lines().any(is_fence)
}

/// What people and models really write between tokens.
fn common_mistake(before: &str, rest: &str) -> Option<&'static str> {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| rest.starts_with(prefix));
    Some(if starts(&["//", "/*", "#"]) {
        "a comment; remove it"
    } else if starts(&["'", "“", "”", "‘", "’"]) {
        "the wrong kind of quote; use straight double quotes"
    } else if starts(&["True", "False", "None", "NaN", "Infinity", "undefined"]) {
        "a word from another language; the only bare words are true, false and null"
    } else if rest.starts_with('\u{feff}') {
        "a byte order mark that is not at the start; remove it"
    } else if rest.starts_with(|it: char| !it.is_ascii() && is_unprintable(it)) {
        "an invisible character or an unusual space; remove it"
    } else if !before.contains(['{', '[']) && rest.contains('{') {
        "other text before the document; keep only the JSON"
    } else {
        return None;
    })
}

fn unexpected(malformed: Malformed, before: &str, rest: &str) -> Error {
    let reason = match malformed {
        Malformed::TrailingText => {
            let starts_a_line = before.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
            let hint = "if this is JSON Lines, read each line by itself, as `check --lines` does";
            return Error::new(
                ErrorKind::Syntax,
                "JSON",
                "more text after the end of the document",
            )
            .with_hint((starts_a_line && rest.starts_with(['{', '['])).then_some(hint));
        }
        Malformed::ExpectedComma(close) => {
            let close = char::from(close);
            format!(r#"expected `,` or `{close}`; is a comma missing, or a quote not written \"?"#)
        }
        Malformed::ExpectedName => "key must be a string".to_owned(),
        Malformed::ExpectedColon => "expected `:`".to_owned(),
        Malformed::Number => "invalid number".to_owned(),
        _ => "expected value".to_owned(),
    };
    Error::malformed("JSON", reason)
}
