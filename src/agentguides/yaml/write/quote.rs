//! The ways to write a text, and which texts each can hold.

use crate::agentguides::yaml::read::DIALECT;
use agent_contracts_core::yaml::OlderType;
use std::fmt::Write;

/// Where folded lines are wrapped, not counting their indentation.
const FOLD_WIDTH: usize = 72;

/// Whether every reader takes this plain scalar for a string.
pub fn reads_as_string(text: &str) -> bool {
    // Other readers of YAML 1.2 take `08` for a number.
    (DIALECT.first)(text).is_none()
        && OlderType::of(text, false) == OlderType::Text
        && text.parse::<f64>().is_err()
}

/// Whether it would come back as the same characters, with no quotes.
pub fn fits_plain(text: &str, is_flow: bool) -> bool {
    let is_option = text.starts_with('-') && !text.starts_with("- ") && text != "-";
    !text.is_empty()
        && fits_one_line(text)
        && (is_option || !text.starts_with(|it| "-?:,[]{}#&*!|>'\"%@` ".contains(it)))
        && !text.ends_with([' ', ':'])
        && !["---", "..."].iter().any(|marker| text.starts_with(marker))
        && ![": ", " #"].iter().any(|mark| text.contains(mark))
        && !(is_flow && text.contains([',', '[', ']', '{', '}', '?']))
}

pub fn single(text: &str) -> Option<String> {
    fits_one_line(text).then(|| format!("'{}'", text.replace('\'', "''")))
}

/// This holds any text.
pub fn double(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted.push_str("\\n"),
            '\t' => quoted.push_str("\\t"),
            _ if needs_escape(character) => _ = write!(quoted, "\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// A block scalar's header and lines, unless white space at an edge would make it fragile.
pub fn block(text: &str, is_folded: bool) -> Option<(String, Vec<&str>)> {
    let (body, chomping) = text.strip_suffix('\n').map_or((text, "-"), |body| (body, ""));
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let is_sound = |line: &str| line.is_empty() || !line.trim().is_empty();
    let fits = body.starts_with(|it: char| !it.is_whitespace())
        && !body.ends_with('\n')
        && body.split('\n').all(is_sound)
        && body.split(['\n', '\t']).all(fits_one_line);
    fits.then(|| match is_folded && !body.split('\n').any(is_indented) {
        true => (format!(">{chomping}"), folded(body)),
        false => (format!("|{chomping}"), body.split('\n').collect()),
    })
}

/// In a folded scalar a line break stands for a space, and an empty line for a line break.
fn folded(body: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in body.split('\n') {
        let is_word = |byte: &u8| !b" \t".contains(byte);
        let windows = paragraph.as_bytes().windows(3).enumerate();
        let gaps = windows.filter(|(_, it)| is_word(&it[0]) && it[1] == b' ' && is_word(&it[2]));
        let (mut start, mut last_gap) = (0, None);
        for gap in gaps.map(|(index, _)| index + 1).chain([paragraph.len()]) {
            if let Some(end) = last_gap.replace(gap).filter(|_| gap - start > FOLD_WIDTH) {
                lines.push(&paragraph[start..end]);
                start = end + 1;
            }
        }
        lines.extend(Some(&paragraph[start..]).filter(|rest| !rest.is_empty()));
        lines.push("");
    }
    lines.pop();
    lines
}

fn fits_one_line(text: &str) -> bool {
    !text.contains(needs_escape)
}

/// What YAML forbids in a file, or some reader takes for the end of a line.
fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
