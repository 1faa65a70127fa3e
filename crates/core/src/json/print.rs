//! Writing compact JSON text, byte for byte as serde_json does.

use super::JsonView;
use super::scanner::plain_len;
use std::fmt::Write;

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
pub fn push_free(json: &mut String, value: &JsonView, levels: usize) -> Option<()> {
    if let Some(text) = value.as_str() {
        push_string(json, text);
    } else if value.is_array() || value.is_object() {
        let levels = levels.checked_sub(1)?;
        json.push(if value.is_array() { '[' } else { '{' });
        for item in value.items() {
            push_free(json, item, levels)?;
            json.push(',');
        }
        for (name, value) in value.members() {
            push_string(json, name);
            json.push(':');
            push_free(json, value, levels)?;
            json.push(',');
        }
        json.truncate(json.len() - usize::from(json.ends_with(',')));
        json.push(if value.is_array() { ']' } else { '}' });
    } else {
        json.push_str(&value.0);
    }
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
