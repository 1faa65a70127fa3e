//! Writing compact JSON text, byte for byte as serde_json does.

use super::JsonView;
use super::flat::unframe;
use super::scanner::plain_len;
use std::fmt::Write;

/// Whether JSON cannot have this text between quotes as it is.
pub const fn needs_escape(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest
        && !matches!(byte, b'"' | b'\\' | ..b' ')
    {
        rest = after;
    }
    !rest.is_empty()
}

/// Adds a string, with its quotes.
#[inline(always)]
pub fn push_string(json: &mut String, text: &str) {
    json.push('"');
    match plain_len(text.as_bytes()) == text.len() {
        true => json.push_str(text),
        false => push_escaped(json, text),
    }
    json.push('"');
}

/// Adds free-form data. `None` if it nests more than so many levels, and only a part is then added.
#[inline(always)]
pub fn push_free(json: &mut String, JsonView(flat): &JsonView, levels: usize) -> Option<()> {
    match flat.split_at_checked(1)? {
        ("\"", text) => push_string(json, text),
        (bracket @ ("[" | "{"), parts) => return push_parts(json, bracket == "{", parts, levels),
        _ => json.push_str(flat),
    }
    Some(())
}

fn push_parts(json: &mut String, is_object: bool, mut rest: &str, levels: usize) -> Option<()> {
    let levels = levels.checked_sub(1)?;
    json.push(if is_object { '{' } else { '[' });
    while let Some(mut framed) = unframe(rest) {
        if is_object {
            push_string(json, framed.0);
            json.push(':');
            framed = unframe(framed.1)?;
        }
        push_free(json, JsonView::of(framed.0), levels)?;
        rest = framed.1;
        if !rest.is_empty() {
            json.push(',');
        }
    }
    json.push(if is_object { '}' } else { ']' });
    Some(())
}

#[inline(never)]
fn push_escaped(json: &mut String, mut text: &str) {
    while let Some((plain, rest)) = text.split_at_checked(plain_len(text.as_bytes())) {
        json.push_str(plain);
        let Some(byte) = rest.bytes().next() else { break };
        match b"\"\\\n\r\t\x08\x0c".iter().position(|special| *special == byte) {
            Some(at) => json.extend(['\\', b"\"\\nrtbf"[at].into()]),
            None => drop(write!(json, "\\u{byte:04x}")),
        }
        text = &rest[1..];
    }
}
