//! From a content to text.

use super::content::{Content, Entry};
use super::quote;
use super::style::Style;
use agent_contracts_core::yaml::{Scalar, ScalarKind};

/// Readers look only about this far for a key's colon, so a longer key needs a `?` before it.
const MAX_KEY_BYTES: usize = 1000;

pub struct Printer<'a> {
    style: &'a Style,
    /// A block scalar would swallow an indented comment that came after it.
    pub allows_block_scalars: bool,
}

impl<'a> Printer<'a> {
    pub fn new(style: &'a Style) -> Self {
        Self { style, allows_block_scalars: true }
    }

    /// A mapping in block style, with its last line ended.
    pub fn document(&self, root: &Content<'_>) -> String {
        let mut out = String::new();
        if let Content::Collection { children, .. } = root {
            self.block_children(&mut out, children, 0);
        }
        out + self.style.line_end
    }

    /// From its key or its dash, which is at `column`, to its last character.
    pub fn block_child(&self, out: &mut String, (key, value): &Entry<'_>, column: usize) {
        match key.as_ref().map(|key| self.inline(key, false)) {
            None => out.push('-'),
            Some(key) if key.len() <= MAX_KEY_BYTES => out.extend([&key, ":"]),
            Some(key) => out.extend(["? ", &key, &self.new_line(column), ":"]),
        }
        self.block_value(out, value, column, key.is_none());
    }

    /// All that follows the colon or the dash of a child at `column`.
    pub fn block_value(&self, out: &mut String, value: &Content<'_>, column: usize, is_item: bool) {
        let Style { indent, list_indent, item_indent, .. } = *self.style;
        let gap = " ".repeat(if is_item { item_indent - 1 } else { 1 });
        match value {
            Content::Collection { is_mapping, is_flow: false, children }
                if !children.is_empty() =>
            {
                let column = column
                    + match (is_item, is_mapping) {
                        (true, _) => item_indent,
                        (false, true) => indent,
                        (false, false) => list_indent,
                    };
                *out += &if is_item { gap } else { self.new_line(column) };
                self.block_children(out, children, column);
            }
            _ => {
                let column = column + if is_item { item_indent } else { indent };
                let block = self.block_scalar(value, column);
                out.extend([gap, block.unwrap_or_else(|| self.inline(value, false))]);
            }
        }
    }

    pub fn flow_child(&self, (key, value): &Entry<'_>) -> String {
        let value = self.inline(value, true);
        match key.as_ref().map(|key| self.inline(key, true)) {
            None => value,
            Some(key) if key.len() <= MAX_KEY_BYTES => format!("{key}: {value}"),
            Some(key) => format!("? {key}: {value}"),
        }
    }

    /// On one line. `is_flow` is whether it stands inside brackets or braces.
    pub fn inline(&self, content: &Content<'_>, is_flow: bool) -> String {
        match content {
            Content::Scalar(scalar) => {
                let tag = scalar.tag.map(|tag| format!("{tag} ")).unwrap_or_default();
                tag + &self.inline_scalar(scalar, is_flow)
            }
            Content::Collection { is_mapping, children, .. } => {
                let inner =
                    Vec::from_iter(children.iter().map(|it| self.flow_child(it))).join(", ");
                match is_mapping {
                    false => format!("[{inner}]"),
                    true if self.style.pads_braces && !inner.is_empty() => format!("{{ {inner} }}"),
                    true => format!("{{{inner}}}"),
                }
            }
        }
    }

    pub fn new_line(&self, column: usize) -> String {
        self.style.line_end.to_owned() + &" ".repeat(column)
    }

    fn block_children(&self, out: &mut String, children: &[Entry<'_>], column: usize) {
        for (index, child) in children.iter().enumerate() {
            out.extend((index > 0).then(|| self.new_line(column)));
            self.block_child(out, child, column);
        }
    }

    fn block_scalar(&self, content: &Content<'_>, column: usize) -> Option<String> {
        let Content::Scalar(scalar) = content else { return None };
        if !self.allows_block_scalars || !scalar.is_block() || scalar.tag.is_some() {
            return None;
        }
        let (mut out, lines) = quote::block(&scalar.text, scalar.style == ScalarKind::Folded)?;
        for line in lines {
            out.extend([&self.new_line(if line.is_empty() { 0 } else { column }), line]);
        }
        Some(out)
    }

    fn inline_scalar(&self, Scalar { text, style, .. }: &Scalar<'_>, is_flow: bool) -> String {
        let quotes = match style {
            ScalarKind::Plain if quote::fits_plain(text, is_flow) => return text.to_string(),
            ScalarKind::SingleQuoted | ScalarKind::DoubleQuoted => *style,
            _ => self.style.quotes,
        };
        let single = (quotes == ScalarKind::SingleQuoted).then(|| quote::single(text));
        single.flatten().unwrap_or_else(|| quote::double(text))
    }
}
