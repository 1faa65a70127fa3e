//! What both passes can do to the text: replace a node, and add or remove children.

use super::splices::{Lineup, Splices};
use super::{block, flow};
use crate::agentguides::yaml::write::{Content, Entry, Printer, Style};
use agent_contracts_core::yaml::lines::{self, BREAKS, WHITESPACE};
use agent_contracts_core::yaml::{Child, Collection, Layout, Markup, Scalar, Yaml};

pub struct Editor<'a> {
    pub style: &'a Style,
    text: &'a str,
    splices: Splices<'a>,
}

impl<'a> Editor<'a> {
    pub fn new(text: &'a str, style: &'a Style) -> Self {
        Self { style, text, splices: Splices::new(text, style.line_end) }
    }

    pub fn finish(self) -> String {
        self.splices.finish()
    }

    /// The text of a new child for a [`Lineup`].
    pub fn print(&self, parent: &Collection<'_>, child: &Entry<'_>) -> String {
        let printer = Printer::new(self.style);
        let Some(first) = parent.children.first().filter(|_| parent.layout == Layout::Block) else {
            return printer.flow_child(child);
        };
        let mut out = String::new();
        printer.block_child(&mut out, child, lines::column(self.text, first.start));
        out
    }

    /// The text of a child that moves, for a [`Lineup`]. In block style its comments go with it.
    pub fn cut(&self, parent: &Collection<'_>, child: &Child<'_>) -> String {
        if parent.layout != Layout::Block {
            return self.text[child.start..child.end()].to_owned();
        }
        let lines = &self.text[child.start..block::end(self.text, child)];
        let lines = lines.strip_suffix('\n').unwrap_or(lines);
        lines.strip_suffix('\r').unwrap_or(lines).to_owned()
    }

    pub fn rearrange(&mut self, yaml: &Yaml<'_>, collection: &Collection<'_>, lineup: Lineup) {
        let children = &collection.children;
        match collection.layout {
            _ if lineup.keeps_all() => {}
            Layout::Block => block::rearrange(&mut self.splices, children, lineup),
            _ => flow::rearrange(&mut self.splices, yaml.span.start + 1, children, lineup),
        }
    }

    pub fn replace_key(&mut self, key: &Yaml<'_>, content: &Content<'_>) {
        self.splices.replace(key.span.clone(), Printer::new(self.style).inline(content, true));
    }

    /// The old value's anchor and tag go with it. A comment at the end of its line stays.
    pub fn replace_value(
        &mut self,
        parent: &Collection<'_>,
        child: &Child<'_>,
        content: &Content<'_>,
    ) {
        if parent.layout != Layout::Block {
            return self.replace_in_flow(child, content);
        }
        let (column, mut printer) =
            (lines::column(self.text, child.start), Printer::new(self.style));
        printer.allows_block_scalars = !self.leaves_lines_below(child);
        let mut new =
            if child.lacks_colon() { printer.new_line(column) + ":" } else { String::new() };
        printer.block_value(&mut new, content, column, child.key.is_none());
        self.replace_in_block(&child.value, &new, matches!(content, Content::Scalar(_)));
    }

    fn replace_in_flow(&mut self, child: &Child<'_>, content: &Content<'_>) {
        let start = self.start(&child.value);
        let is_quoted = |key: &Yaml<'_>| key.scalar().is_some_and(Scalar::is_quoted);
        let lead = match &child.key {
            Some(_) if child.lacks_colon() => ": ",
            // Only a key in quotes, as in `{"a":1}`, can do without a space after its colon.
            Some(key) if start == child.value.lead.start && !is_quoted(key) => " ",
            _ => "",
        };
        let new = Printer::new(self.style).inline(content, true);
        self.splices.replace(start..child.end(), [lead, &new].concat());
    }

    /// `new` is all that follows the colon or the dash.
    fn replace_in_block(&mut self, old: &Yaml<'_>, new: &str, is_scalar: bool) {
        let text = self.text;
        let (head, body) = new.split_at(new.find(BREAKS).unwrap_or(new.len()));
        if let Some(children) = self.children_below(old) {
            self.splices.replace(old.lead.clone(), head);
            self.splices.insert(lines::line_end(text, old.lead.end), body);
            for child in children {
                self.splices.erase(lines::line_start(text, child.start)..block::end(text, child));
            }
            return;
        }
        let head_end = match &old.markup {
            Markup::Scalar(scalar) if scalar.is_block() => {
                old.span.start + text[old.span.start..].find(WHITESPACE).unwrap_or_default()
            }
            _ => old.span.end,
        };
        // A scalar can start wherever the old value did. A collection's lines must line up.
        match self.start(old) {
            start if is_scalar && start > old.lead.start => {
                self.splices.replace(start..head_end, head.trim_start_matches(' '));
            }
            _ => self.splices.replace(old.lead.start..head_end, head),
        }
        let rest = lines::line_end(text, head_end)..lines::line_end(text, old.span.end);
        self.splices.replace(rest, body);
    }

    /// Whether comments or blank lines of this child's would be left below its new value.
    fn leaves_lines_below(&self, child: &Child<'_>) -> bool {
        let last = if self.children_below(&child.value).is_some() {
            child.value.lead.end
        } else {
            child.end()
        };
        let text = &self.text[..block::end(self.text, child)];
        lines::lines(text, lines::next_line(text, last))
            .any(|(line, _)| lines::ends_line(text, line.start))
    }

    /// The children of a collection in block style that starts on a line of its own.
    fn children_below<'t, 'y>(&self, yaml: &'t Yaml<'y>) -> Option<&'t [Child<'y>]> {
        let Markup::Collection(collection) = &yaml.markup else { return None };
        let is_below = lines::starts_line(self.text, yaml.span.start);
        (collection.layout == Layout::Block && is_below).then_some(&collection.children)
    }

    /// Where it starts, its anchor and its tag included.
    fn start(&self, yaml: &Yaml<'_>) -> usize {
        lines::next_token(self.text, yaml.lead.start).min(yaml.span.start)
    }
}
