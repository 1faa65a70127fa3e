//! Reads an answer, and turns what is found in its document into findings about the answer.

use super::ask::Asks;
use super::undo::Undo;
use crate::error::{Error, Lint, Printable, Report};
use crate::json::{Content, Segment, Tape, Tree, tokens};
use crate::judge::{parse_json, text_of};

/// An answer, and the document that it stands for.
pub struct Reading<'a> {
    asks: &'a Asks,
    text: &'a str,
    undo: Undo<'a>,
    document: Tree<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(asks: &'a Asks, answer: &'a [u8]) -> Result<Self, Error> {
        let text = text_of(answer)?;
        let mut document = parse_json(text)?;
        let undo = Undo::run(asks, &mut document);
        Ok(Self { asks, text, undo, document })
    }

    /// The document, if all of the answer is in the form that was asked for, and it is valid.
    pub fn document(&self) -> Option<&Tree<'a>> {
        let is_valid = || self.asks.graph.node().accepts(Tape::of_tree(&self.document).root());
        (self.undo.is_whole() && is_valid()).then_some(&self.document)
    }

    /// Every fault of an answer that was refused.
    pub fn report(&self) -> Report {
        let report = self.asks.graph.node().report(
            Tape::of_tree(&self.document).root(),
            Some(self.text),
            &|_, _| None,
        );
        let omitted = report.omitted();
        let faults = parse_json(self.text)
            .map(|answer| report.into_iter().map(|it| self.fault(&answer, it)).collect());
        faults
            .map_or_else(Report::from, |it| Report::new(it, omitted))
            .or_unexplained("it was refused")
    }

    /// The same lints, with pointers into the answer.
    pub fn lints(&self, lints: Vec<Lint>) -> Result<Vec<Lint>, Error> {
        if lints.is_empty() {
            return Ok(lints);
        }
        let answer = parse_json(self.text)?;
        let moved = lints.iter().map(|lint| {
            let (pointer, inside) = self.translate(&answer, lint.pointer(), 0);
            let hint = inside.map(|it| format!("; {it}")).unwrap_or_default();
            Lint::new(lint.code(), pointer, format_args!("{}{hint}", lint.message()))
        });
        Ok(moved.collect())
    }

    fn fault(&self, answer: &Tree<'_>, error: Error) -> Error {
        let location = error.location().cloned();
        let start = location.as_ref().map_or(0, |it| it.value.range().start);
        let (pointer, inside) = self.translate(answer, error.pointer(), start);
        // A fault in a member's name is the walk's own, whatever became of the value.
        let is_of_value = location.as_ref().is_some_and(|it| it.name.is_none());
        let written =
            Some(descend(answer, start).1).filter(|it| is_of_value && start_of(it) == start);
        let error = written.and_then(|it| self.undo.error(it)).unwrap_or(error);
        error.with_hint(inside).with_pointer(pointer).with_location(location)
    }

    /// The pointer into the answer for one into the document, and words for what is left of it if
    /// it leads into a string. It never goes further than the given one, which stops at what is
    /// private. Of members with one name, it takes the last that starts by `offset`.
    fn translate(
        &self,
        answer: &Tree<'_>,
        pointer: &str,
        offset: usize,
    ) -> (String, Option<String>) {
        let (mut node, mut tokens) = (&self.document, tokens(pointer).peekable());
        while let Some(inner) = tokens.peek().and_then(|token| child(node, token, offset))
            && inner.span != node.span
        {
            node = inner;
            tokens.next();
        }
        let rest: String = tokens.map(|token| Segment::Member(&token).to_string()).collect();
        let (pointer, written) = descend(answer, start_of(node));
        match written.content {
            Content::Text(_) if !rest.is_empty() => (
                pointer,
                Some(format!("this is at {} inside the string", Printable::pointer(&rest))),
            ),
            _ => (pointer + &rest, None),
        }
    }
}

fn child<'a, 't>(node: &'a Tree<'t>, token: &str, offset: usize) -> Option<&'a Tree<'t>> {
    match &node.content {
        Content::Array(items) => items.get(token.parse::<usize>().ok()?),
        Content::Object(entries) => {
            let mut named = entries.iter().filter(|entry| entry.name == token);
            let first = named.next()?;
            Some(&named.rfind(|it| it.name_span.range().start <= offset).unwrap_or(first).value)
        }
        _ => None,
    }
}

/// The value of the answer that starts at an offset, and the pointer to it.
fn descend<'a, 't>(mut node: &'a Tree<'t>, offset: usize) -> (String, &'a Tree<'t>) {
    let mut pointer = String::new();
    loop {
        let inner = match &node.content {
            Content::Array(items) => {
                (items.partition_point(|it| start_of(it) <= offset).checked_sub(1))
                    .map(|index| (Segment::Item(index), &items[index]))
            }
            Content::Object(entries) => {
                let before =
                    &entries[..entries.partition_point(|it| start_of(&it.value) <= offset)];
                before.last().map(|entry| (Segment::Member(&entry.name), &entry.value))
            }
            _ => None,
        };
        let Some((segment, inner)) = inner else {
            return (pointer, node);
        };
        pointer += &segment.to_string();
        node = inner;
    }
}

fn start_of(node: &Tree<'_>) -> usize {
    node.span.range().start
}
