//! Reads an answer, and turns what is found in its document into findings about the answer.

use super::ask::Asks;
use super::undo::Undo;
use crate::error::{Error, Lint, Printable, Report};
use crate::input;
use crate::json::{Cursor, Found, Locator, Segment, Tape, tokens};

/// An answer, and the document that it stands for.
pub struct Reading<'a> {
    asks: &'a Asks,
    text: &'a str,
    answer: Tape<'a>,
    undo: Undo<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(asks: &'a Asks, answer: &'a [u8]) -> Result<Self, Error> {
        let text = input::utf8(answer, crate::MAX_BYTES)?;
        let answer = Tape::from_json(text)?;
        Ok(Self { asks, text, undo: Undo::run(asks, answer.root()), answer })
    }

    /// The document, if all of the answer is in the form that was asked for, and it is valid.
    pub fn document(&self) -> Option<Cursor<'_>> {
        let document = self.undo.document.root();
        (self.undo.is_whole() && self.asks.graph.node().accepts(document)).then_some(document)
    }

    /// Every fault of an answer that was refused.
    pub fn report(&self) -> Report {
        let locator = &mut Locator::new(self.text.as_bytes());
        let report =
            self.asks.graph.node().report(self.undo.document.root(), Some(locator), &|_, _| None);
        let omitted = report.omitted();
        Report::new(report.into_iter().map(|it| self.fault(it)).collect(), omitted)
            .or_unexplained("it was refused")
    }

    /// The same lints, with pointers into the answer.
    pub fn lints(&self, lints: Vec<Lint>) -> Vec<Lint> {
        let moved = lints.iter().map(|lint| {
            let (pointer, inside) = self.translate(lint.pointer(), 0);
            let hint = inside.map(|it| format!("; {it}")).unwrap_or_default();
            Lint::new(lint.code(), pointer, format_args!("{}{hint}", lint.message()))
        });
        moved.collect()
    }

    fn fault(&self, error: Error) -> Error {
        let location = error.location().cloned();
        let start = location.as_ref().map_or(0, |it| it.value.range().start);
        let (pointer, inside) = self.translate(error.pointer(), start);
        // A fault in a member's name is the walk's own, whatever became of the value.
        let is_of_value = location.as_ref().is_some_and(|it| it.name.is_none());
        let written = Some(descend(self.answer.root(), start).1)
            .filter(|it| is_of_value && start_of(*it) == start);
        let error = written.and_then(|it| self.undo.error(it)).unwrap_or(error);
        error.with_hint(inside).with_pointer(pointer).with_location(location)
    }

    /// The pointer into the answer for one into the document, and words for what is left of it if
    /// it leads into a string. It never goes further than the given one, which stops at what is
    /// private. Of members with one name, it takes the last that starts by `offset`.
    fn translate(&self, pointer: &str, offset: usize) -> (String, Option<String>) {
        let (mut node, mut tokens) = (self.undo.document.root(), tokens(pointer).peekable());
        while let Some(inner) = tokens.peek().and_then(|token| child(node, token, offset))
            && inner.span() != node.span()
        {
            node = inner;
            tokens.next();
        }
        let rest: String = tokens.map(|token| Segment::Member(&token).to_string()).collect();
        let (pointer, written) = descend(self.answer.root(), start_of(node));
        match written.found() {
            Found::Text(_) if !rest.is_empty() => (
                pointer,
                Some(format!("this is at {} inside the string", Printable::pointer(&rest))),
            ),
            _ => (pointer + &rest, None),
        }
    }
}

fn child<'a>(node: Cursor<'a>, token: &str, offset: usize) -> Option<Cursor<'a>> {
    if node.found() == Found::Array {
        return node.items().nth(token.parse().ok()?);
    }
    let mut named = node.members().filter(|(key, _)| key.name == token).map(|(_, value)| value);
    let first = named.next()?;
    Some(named.filter(|it| start_of(it.name()) <= offset).last().unwrap_or(first))
}

/// The value of the answer that starts at an offset, and the pointer to it.
fn descend(mut node: Cursor<'_>, offset: usize) -> (String, Cursor<'_>) {
    let mut pointer = String::new();
    loop {
        let has_started = |(_, value): &(_, Cursor<'_>)| start_of(*value) <= offset;
        let inner = match node.found() {
            Found::Array => {
                (0..).map(Segment::Item).zip(node.items()).take_while(has_started).last()
            }
            _ => node
                .members()
                .map(|(key, it)| (Segment::Member(key.name), it))
                .take_while(has_started)
                .last(),
        };
        let Some((segment, inner)) = inner else {
            return (pointer, node);
        };
        pointer += &segment.to_string();
        node = inner;
    }
}

fn start_of(node: Cursor<'_>) -> usize {
    node.span().range().start
}
