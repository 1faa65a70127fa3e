//! From the parser's events to a tree, within limits.

use super::dialect::Dialect;
use super::lines::{self, WHITESPACE};
use super::scalar::{self, Scalar};
use super::size::Size;
use super::tree::{Child, Collection, Layout, Markup, Yaml, at, bad_syntax, located};
use crate::error::{Error, Printable, unseen_cause};
use crate::json::{Locator, unmarked};
use granit_parser::{Event, Parser, ScanError, Span, StrInput, StructureStyle, Tag};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// Parses the part of `text` that is YAML, and is one document.
pub fn parse<'a>(
    text: &'a str,
    yaml: Range<usize>,
    dialect: &Dialect,
) -> Result<Rc<Yaml<'a>>, Error> {
    let mut composer = Composer::new(text, yaml, *dialect);
    let only =
        composer.document(true).and_then(|root| composer.document(root.is_none()).and(Ok(root)));
    Ok(only
        .map_err(|error| located(error, &mut Locator::new(text.as_bytes())))?
        .unwrap_or_else(|| composer.nothing()))
}

/// Each document of a file that is not empty, and at least one. A fault in the syntax ends them,
/// and is not yet [`located`].
pub fn documents(text: &str) -> impl Iterator<Item = Result<Rc<Yaml<'_>>, Error>> {
    let start = text.len() - unmarked(text).len();
    let (mut composer, mut is_first) =
        (Some(Composer::new(text, start..text.len(), Dialect::STANDARD)), true);
    std::iter::from_fn(move || {
        let mut reading = composer.take()?;
        let mut next = reading.document(true);
        // Tools leave a `---` before, between and after documents.
        while next.as_ref().is_ok_and(|it| it.as_ref().is_some_and(|root| root.span.is_empty())) {
            next = reading.document(true);
        }
        let next =
            next.map(|it| it.or_else(|| std::mem::take(&mut is_first).then(|| reading.nothing())));
        is_first = false;
        composer = next.is_ok().then_some(reading);
        next.transpose()
    })
}

struct Composer<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    /// What to add to the parser's offsets.
    offset: usize,
    /// The end of the last token. No event says where a `-`, `?`, `:` or `,` is.
    cursor: usize,
    /// The start of the token after that, once it has been looked for.
    token: usize,
    is_in_flow: bool,
    anchors: HashMap<usize, (Rc<Yaml<'a>>, Size)>,
    total: Size,
    dialect: Dialect,
}

impl<'a> Composer<'a> {
    fn new(text: &'a str, yaml: Range<usize>, dialect: Dialect) -> Self {
        let options = granit_parser::options! { emit_anchor_events: true, emit_comments: false };
        Self {
            text,
            events: Parser::new_from_str_with_options(&text[yaml.clone()], options),
            offset: yaml.start,
            cursor: yaml.start,
            token: yaml.start,
            is_in_flow: false,
            anchors: HashMap::new(),
            total: Size::default(),
            dialect,
        }
    }

    /// The next one, if there is one.
    fn document(&mut self, is_wanted: bool) -> Result<Option<Rc<Yaml<'a>>>, Error> {
        loop {
            match self.next()? {
                (Event::DocumentStart { .. }, span) if !is_wanted => {
                    return Err(bad_syntax("a second document", self.range(span).start));
                }
                (Event::DocumentStart { explicit, .. }, span) => {
                    let marker = self.range(span);
                    self.cursor = if explicit { marker.end } else { marker.start };
                    let event = self.next()?;
                    return self.node(event, 0).map(Some);
                }
                (Event::StreamEnd { .. }, _) => return Ok(None),
                _ => {}
            }
        }
    }

    fn node(&mut self, event: (Event<'a>, Span), depth: usize) -> Result<Rc<Yaml<'a>>, Error> {
        let (start, anchor) = (self.cursor, event.0.anchor_id());
        let anchor_span = if anchor.is_some() { Some(self.next()?.1) } else { None };
        for span in anchor_span.into_iter().chain(event.1.tag_span()) {
            self.cursor = self.cursor.max(self.range(span).end);
        }
        let lead = start..self.cursor;
        let (before, is_in_flow) = (self.total, self.is_in_flow);
        let (markup, span) = self.markup(event, depth)?;
        (self.cursor, self.is_in_flow) = (span.end, is_in_flow);
        let node = Rc::new(Yaml { lead, span, anchor, is_in_flow, markup });
        self.anchors
            .extend(anchor.map(|id| (id, (Rc::clone(&node), self.total.since(before, depth)))));
        self.total.levels = self.total.levels.max(before.levels);
        Ok(node)
    }

    fn markup(
        &mut self,
        (event, span): (Event<'a>, Span),
        depth: usize,
    ) -> Result<(Markup<'a>, Range<usize>), Error> {
        let (span, is_mapping) = (self.range(span), matches!(event, Event::MappingStart { .. }));
        match event {
            Event::Scalar { value, style, tag, .. } => {
                self.count(Size::scalar(&value), depth, span.start)?;
                let tag = self.known_tag(tag.as_deref(), scalar::TAGS, span.start)?;
                let scalar = Scalar { text: value, style: style.kind(), tag };
                let span = self.scalar_span(&scalar, span);
                Ok((Markup::Scalar(scalar), span))
            }
            Event::SequenceStart { style, tag, .. } | Event::MappingStart { style, tag, .. } => {
                self.count(Size::COLLECTION, depth, span.start)?;
                let tags = ["!", if is_mapping { "!!map" } else { "!!seq" }];
                self.known_tag(tag.as_deref(), &tags, span.start)?;
                let layout = match style {
                    StructureStyle::Block => Layout::Block,
                    _ if self.text[span].starts_with(['[', '{']) => Layout::Flow,
                    _ => Layout::Pair,
                };
                let start = self.next_token();
                let children = self.children(is_mapping, layout, depth + 1)?;
                Ok((
                    Markup::Collection(Collection { is_mapping, layout, children }),
                    start..self.cursor,
                ))
            }
            _ => {
                // The parser has refused unknown anchors, so one that is absent is not finished.
                let anchored = event.alias_id().and_then(|id| self.anchors.get(&id)).cloned();
                let endless = || bad_syntax("an alias inside its own anchor", span.start);
                let (target, size) = anchored.ok_or_else(endless)?;
                self.count(size, depth, span.start)?;
                Ok((Markup::Alias(target), span))
            }
        }
    }

    fn children(
        &mut self,
        is_mapping: bool,
        layout: Layout,
        depth: usize,
    ) -> Result<Vec<Child<'a>>, Error> {
        self.is_in_flow = layout != Layout::Block;
        let mut children = Vec::new();
        let mut separator = (layout == Layout::Flow).then_some(if is_mapping { '{' } else { '[' });
        loop {
            let mut event = self.next()?;
            if !event.0.is_node() {
                if layout == Layout::Flow {
                    self.cursor = self.range(event.1).end;
                }
                return Ok(children);
            }
            if let Some(punctuation) = &mut separator {
                self.pass(std::mem::replace(punctuation, ','), false);
            }
            let start = self.next_token();
            self.cursor = start;
            let mut key = None;
            if is_mapping {
                self.pass('?', true);
                key = Some(self.node(event, depth)?);
                self.pass(':', layout == Layout::Block);
                event = self.next()?;
            } else if layout == Layout::Block {
                self.pass('-', true);
            }
            children.push(Child { start, key, value: self.node(event, depth)? });
        }
    }

    /// The parser's span of a block scalar leaves out its header, and runs on to the next token.
    fn scalar_span(&mut self, scalar: &Scalar<'_>, span: Range<usize>) -> Range<usize> {
        if !scalar.is_block() {
            return if span.is_empty() { self.cursor..self.cursor } else { span };
        }
        let start = self.next_token();
        let words = scalar.text.trim_end_matches(WHITESPACE);
        let (last, blank) = match words {
            "" => (start, usize::from(!scalar.text.is_empty())),
            _ => (self.text[..span.end].trim_end_matches(WHITESPACE).len(), 0),
        };
        let tail = &scalar.text[words.len()..];
        let blank = blank + tail.strip_suffix('\n').unwrap_or(tail).matches('\n').count();
        let last = (0..blank).fold(last, |line, _| lines::next_line(self.text, line));
        start..lines::line_end(self.text, last)
    }

    /// Moves past this punctuation, if it is next. Some is only that with a space after it.
    fn pass(&mut self, punctuation: char, needs_space: bool) {
        let token = self.next_token();
        let rest = self.text[token..].strip_prefix(punctuation);
        if rest.is_some_and(|rest| !needs_space || rest.starts_with(WHITESPACE)) {
            self.cursor = token + 1;
        }
    }

    fn next_token(&mut self) -> usize {
        self.token = lines::next_token(self.text, self.cursor.max(self.token));
        self.token
    }

    fn count(&mut self, size: Size, depth: usize, offset: usize) -> Result<(), Error> {
        self.total.add(size, depth, self.dialect.most_nodes).map_err(|error| at(error, offset))
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Error> {
        let event = self.events.next().unwrap_or(Ok((Event::stream_end(), Span::default())));
        event.map_err(|error| refusal(&error, self.text, self.offset))
    }

    fn range(&self, span: Span) -> Range<usize> {
        let range = span.byte_range().unwrap_or_default();
        self.offset + range.start..self.offset + range.end
    }

    /// YAML with no document in it.
    fn nothing(&self) -> Rc<Yaml<'a>> {
        let null = Scalar { text: "".into(), style: granit_parser::ScalarKind::Plain, tag: None };
        let span = self.offset..self.offset;
        Rc::new(Yaml {
            lead: span.clone(),
            span,
            anchor: None,
            is_in_flow: false,
            markup: Markup::Scalar(null),
        })
    }

    fn known_tag(
        &self,
        tag: Option<&Tag>,
        known: &[&'static str],
        offset: usize,
    ) -> Result<Option<&'static str>, Error> {
        let Some(tag) = tag else { return Ok(None) };
        let short = (tag.suffix_in_namespace("tag:yaml.org,2002:").map(|it| format!("!!{it}")))
            .or_else(|| tag.suffix_in_namespace("!")?.is_empty().then(|| "!".to_owned()));
        let found = known.iter().find(|it| short.as_deref() == Some(it));
        match found.copied() {
            // JSON has a date only as a string.
            Some("!!timestamp") if self.dialect.takes_any_tag => Ok(Some("!!str")),
            // It may be a private value that lacks its quotes, so it is not shown.
            None if !self.dialect.takes_any_tag => {
                Err(bad_syntax("unsupported tag after `!`", offset))
            }
            found => Ok(found),
        }
    }
}

fn refusal(error: &ScanError, text: &str, start: usize) -> Error {
    let offset = start + error.marker().byte_offset().unwrap_or_default();
    let reason = match error.kind() {
        // The scanner reads ahead through brackets, and so meets its own limit before ours.
        granit_parser::ErrorKind::RecursionLimitExceeded => return at(Error::too_deep(), offset),
        // That may be the first of a private value.
        granit_parser::ErrorKind::UnexpectedCharacter { .. } => "unexpected character".into(),
        kind => Printable::cut(&kind.to_string(), 200).to_string(),
    };
    match unseen_cause(text, offset) {
        None => bad_syntax(reason, offset),
        cause => at(Error::malformed("YAML", reason).with_hint(cause), offset),
    }
}
