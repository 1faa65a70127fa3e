//! Writes data as YAML in a random mix of styles, and knows what each line holds.

use proptest::prelude::RngExt;
use proptest::test_runner::TestRng;
use serde_json::Value;

pub struct Line {
    pub text: String,
    /// The pointer of the value that it starts or is part of. A comment between members has the
    /// pointer of their parent.
    owner: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It holds all of its owner, or gains and loses a comma with its owner's neighbours.
    Flow,
    /// The key or the dash of a collection in block style, or part of a scalar.
    Block,
    /// A comment or a blank line.
    Remark,
}

impl Line {
    /// When the value at `pointer` is edited, to give `data`.
    pub fn may_change(&self, pointer: &str, is_addition: bool, data: &Value) -> bool {
        let is_within =
            |inner: &str, outer: &str| format!("{inner}/").starts_with(&format!("{outer}/"));
        let parent = pointer.rsplit_once('/').map_or("", |(parent, _)| parent);
        match self.kind {
            _ if !is_addition && is_within(&self.owner, pointer) => true,
            Kind::Flow => is_within(pointer, &self.owner),
            // The last child's removal leaves `[]` or `{}` there.
            Kind::Block => self.owner == parent && data.pointer(parent).is_some_and(is_empty),
            Kind::Remark => false,
        }
    }
}

pub struct Layout<'a> {
    rng: &'a mut TestRng,
    line_end: &'static str,
    lines: Vec<Line>,
}

impl<'a> Layout<'a> {
    pub fn random(data: &Value, rng: &'a mut TestRng) -> Vec<Line> {
        let line_end = if rng.random() { "\n" } else { "\r\n" };
        let mut layout = Self { rng, line_end, lines: Vec::new() };
        layout.children(data, "", 0);
        layout.lines
    }

    fn children(&mut self, parent: &Value, pointer: &str, column: usize) {
        let indent = " ".repeat(column);
        for (token, key, value) in children(parent) {
            match self.rng.random_range(0..6) {
                0 => self.push(String::new(), pointer, Kind::Remark),
                1 => self.push(
                    format!("{indent}# above {}", self.lines.len()),
                    pointer,
                    Kind::Remark,
                ),
                _ => {}
            }
            let lead = key.map_or("-".to_owned(), |key| self.string(key) + ":");
            self.child(&format!("{indent}{lead}"), value, &format!("{pointer}/{token}"), column);
        }
    }

    fn child(&mut self, lead: &str, value: &Value, pointer: &str, column: usize) {
        let comment = ["", "", "  # beside"][self.rng.random_range(0..3)];
        let deeper = column + self.rng.random_range(2..5);
        let (indent, is_nested) = (" ".repeat(deeper), !children(value).is_empty());
        match (value, self.rng.random_range(0..6)) {
            (Value::String(text), 0) if is_word(text) => {
                self.push(format!("{lead} |-{comment}"), pointer, Kind::Block);
                self.push(format!("{indent}{text}"), pointer, Kind::Block);
            }
            (Value::Array(items), 0) if is_nested => {
                self.push(format!("{lead} [{comment}"), pointer, Kind::Block);
                for (index, item) in items.iter().enumerate() {
                    let line = format!("{indent}{},", self.flow(item));
                    self.push(line, &format!("{pointer}/{index}"), Kind::Flow);
                }
                self.push(format!("{indent}]"), pointer, Kind::Block);
            }
            (_, 2..) if is_nested => {
                self.push(format!("{lead}{comment}"), pointer, Kind::Block);
                let is_flush = value.is_array() && lead.ends_with(':') && self.rng.random();
                self.children(value, pointer, if is_flush { column } else { deeper });
            }
            _ => {
                let line = format!("{lead} {}{comment}", self.flow(value));
                self.push(line, pointer, Kind::Flow);
            }
        }
    }

    fn flow(&mut self, value: &Value) -> String {
        let inner = Vec::from_iter(children(value).into_iter().map(|(_, key, value)| {
            key.map(|key| self.string(key) + ": ").unwrap_or_default() + &self.flow(value)
        }));
        match value {
            Value::Array(_) => format!("[{}]", inner.join(", ")),
            Value::Object(_) => format!("{{{}}}", inner.join(", ")),
            Value::String(text) => self.string(text),
            _ => value.to_string(),
        }
    }

    fn string(&mut self, text: &str) -> String {
        let escaped = |it: char| match it {
            'a'..='z' | ' ' => it.to_string(),
            _ => format!("\\U{:08x}", u32::from(it)),
        };
        match self.rng.random_range(0..4) {
            1 if is_word(text) => format!("'{text}'"),
            2.. if is_word(text) => text.to_owned(),
            _ => format!("\"{}\"", String::from_iter(text.chars().map(escaped))),
        }
    }

    fn push(&mut self, text: String, owner: &str, kind: Kind) {
        self.lines.push(Line { text: text + self.line_end, owner: owner.to_owned(), kind });
    }
}

/// The pointer's token, the key and the value of each.
pub fn children(value: &Value) -> Vec<(String, Option<&str>, &Value)> {
    let items = value.as_array().into_iter().flatten().enumerate();
    let members = value.as_object().into_iter().flatten();
    let token = |name: &str| name.replace('~', "~0").replace('/', "~1");
    (items.map(|(index, item)| (index.to_string(), None, item)))
        .chain(members.map(|(name, value)| (token(name), Some(&**name), value)))
        .collect()
}

fn is_empty(value: &Value) -> bool {
    children(value).is_empty()
}

fn is_word(text: &str) -> bool {
    let is_letters = text.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    is_letters && !["", "null", "true", "false"].contains(&text)
}
