//! From an answer to the document that it stands for. Each value keeps its place in the answer.
//!
//! A value that cannot be undone is replaced by one that no node accepts. The usual walk then
//! finds a fault just there, in order among the others, and validates no rule by it. That fault takes
//! its words from here.

use super::ask::{Ask, Asks, How, NAME, ObjectAsk, VALUE};
use crate::error::{Error, ErrorKind, NAMES_TRIED};
use crate::graph::{Kind, Node};
use crate::json::{Cursor, Found, JsonType, Key, MAX_DEPTH, Tape};
use std::collections::BTreeSet;

pub struct Undo<'a> {
    asks: &'a Asks,
    pub document: Tape<'static>,
    /// Where each replaced value starts, and why. The words come later, and only for a few.
    misfits: Vec<(usize, Misfit<'a>)>,
}

#[derive(Clone, Copy)]
enum Misfit<'a> {
    /// It is not in the form that was asked for.
    Form(&'a Ask),
    Beyond,
    /// It is a member that was there already, as the `null` that stands for absence.
    Repeated(&'a str),
    /// It is a string whose JSON takes the document past [`MAX_DEPTH`].
    Nesting,
}

impl<'a> Undo<'a> {
    pub fn run(asks: &'a Asks, answer: Cursor<'_>) -> Self {
        let mut undo = Self { asks, document: Tape::default(), misfits: Vec::new() };
        undo.value(&asks.root, answer, 0);
        undo.misfits.sort_by_key(|(start, _)| *start);
        undo
    }

    pub fn is_whole(&self) -> bool {
        self.misfits.is_empty()
    }

    /// Why a value of the answer was replaced, if it was. It quotes nothing, so it is safe to show
    /// for private data.
    pub fn error(&self, written: Cursor<'_>) -> Option<Error> {
        let start = written.span().range().start;
        let index = self.misfits.binary_search_by_key(&start, |(start, _)| *start).ok()?;
        Some(match self.misfits[index].1 {
            Misfit::Beyond => self.asks.too_deep(),
            Misfit::Repeated(name) => Error::repeated_member(name),
            Misfit::Nesting => Error::too_deep(),
            Misfit::Form(ask) => self.misformed(ask, written.found()),
        })
    }

    /// `level` is how many arrays and objects are around the value in the document.
    fn value(&mut self, ask: &'a Ask, value: Cursor<'_>, level: usize) {
        if let Err(misfit) = self.undo(self.asks.resolve(ask), value, level) {
            self.refuse(value, misfit);
        }
    }

    /// Adds one value to the document, or else nothing.
    fn undo(&mut self, ask: &'a Ask, value: Cursor<'_>, level: usize) -> Result<(), Misfit<'a>> {
        let (asks, misformed, found) = (self.asks, Misfit::Form(ask), value.found());
        let node = asks.node(ask.node);
        let only_member =
            || value.members().next().filter(|_| found == Found::Object && value.count() == 1);
        match (&ask.how, found) {
            // Where no value is valid at any depth, the walk says so.
            (How::Beyond, _) if !node.types.takes(found.json_type()) => self.copy(value),
            (How::Beyond, _) => return Err(Misfit::Beyond),
            (How::Scalar | How::Union(_), _) if self.recased(node, found) != found => {
                self.scalar(value, self.recased(node, found));
            }
            (How::Encoded, Found::Text(json)) => {
                let held = Tape::from_json(json).map_err(|_| misformed)?;
                node.branch(held.root().json_type()).ok_or(misformed)?;
                if level + depth(held.root()) > MAX_DEPTH {
                    return Err(Misfit::Nesting);
                }
                self.document.push_value(held.root(), Some(value.span()));
            }
            (How::Boxed(name, inner), _) => {
                let (_, only) =
                    only_member().filter(|(key, _)| key.name == name).ok_or(misformed)?;
                self.value(inner, only, level);
            }
            (How::Pairs(inner), Found::Array) => {
                let members =
                    value.items().map(member_of).collect::<Option<Vec<_>>>().ok_or(misformed)?;
                self.object(value, |this| {
                    for (name, value) in members {
                        this.name(name);
                        this.value(inner, value, level + 1);
                    }
                });
            }
            (How::Encoded | How::Pairs(..), _) => return Err(misformed),
            (How::List(item), Found::Array) => {
                self.array(value, |this, it| this.value(item, it, level + 1))
            }
            (How::Object(record), Found::Object) => self.record(Some(record), node, value, level),
            (How::Tagged(variants), Found::Object) => {
                self.record(
                    self.variant_meant(node, value).and_then(|at| variants.get(at)),
                    node,
                    value,
                    level,
                );
            }
            (How::Union(branches), _) => {
                let is_its_box =
                    |it: &&Ask| only_member().is_some_and(|(key, _)| asks.has_box(it, key.name));
                let takes = |it: &&Ask| asks.takes(it, found.json_type());
                let branch =
                    branches.iter().find(is_its_box).or_else(|| branches.iter().find(takes));
                self.value(branch.ok_or(misformed)?, value, level);
            }
            // There is nothing to undo, or the type is wrong and the walk will say so.
            _ => self.copy(value),
        }
        Ok(())
    }

    /// `outer` is the record's node, or the tagged union that it is a variant of, if it is known to be one.
    fn record(
        &mut self,
        record: Option<&'a ObjectAsk>,
        outer: Node<'a>,
        whole: Cursor<'_>,
        level: usize,
    ) {
        let (mut absent, mut present) = (Vec::new(), Vec::new());
        self.object(whole, |this| {
            for (at, (Key { name, .. }, value)) in whole.members().enumerate() {
                let field = record.and_then(|record| record.field(name));
                let is_first = !present.contains(&name) && !absent.contains(&name);
                if is_first
                    && value.found() == Found::Null
                    && field.is_some_and(|it| it.null_is_absent)
                {
                    absent.push(name);
                    continue;
                }
                present.extend(field.filter(|_| is_first).map(|_| name));
                this.name(value.name());
                match (field, outer.kind()) {
                    (Some(field), _) if absent.contains(&name) => {
                        this.refuse(value, Misfit::Repeated(&field.name))
                    }
                    (Some(field), _) if is_first => this.value(&field.ask, value, level + 1),
                    (_, Kind::Tagged(union))
                        if union.tag == name && value.json_type() == JsonType::Text =>
                    {
                        this.scalar(value, this.recased(outer, value.found()));
                    }
                    _ => match record.and_then(|record| this.undeclared(record, name, at)) {
                        Some(ask) => this.value(ask, value, level + 1),
                        None => this.copy(value),
                    },
                }
            }
        });
    }

    /// What was asked for under a name that the record lacks. The walk validates a misspelled member as the
    /// one that it stands in for.
    fn undeclared(&self, record: &'a ObjectAsk, name: &str, position: usize) -> Option<&'a Ask> {
        let object =
            Some(self.asks.node(record.node).object()).filter(|it| it.member(name).is_none())?;
        let meant = || record.field(object.member_meant(name)?).map(|it| &it.ask);
        let may_slip = object.extra.is_none() && position < NAMES_TRIED;
        record.extra.as_deref().or_else(|| may_slip.then(meant)?)
    }

    /// The index of the variant whose members the walk will validate, which may be after a slip in the tag.
    fn variant_meant(&self, node: Node<'a>, object: Cursor<'_>) -> Option<usize> {
        let Kind::Tagged(union) = node.kind() else { return None };
        let find = |name| object.member(Key::new(name)).map(Cursor::found);
        let slip = || find(node.misspelled_tag(object.members().map(|(key, _)| key.name))?);
        let written = find(&union.tag).map(|word| self.recased(node, word)).or_else(slip)?;
        let position = |word| node.constants().position(word);
        position(written).or_else(|| position(Found::Text(node.word_meant(written)?)))
    }

    fn copy(&mut self, value: Cursor<'_>) {
        match value.found() {
            Found::Array => self.array(value, Self::copy),
            Found::Object => self.object(value, |this| {
                for (_, value) in value.members() {
                    this.name(value.name());
                    this.copy(value);
                }
            }),
            scalar => self.scalar(value, scalar),
        }
    }

    fn scalar(&mut self, written: Cursor<'_>, found: Found<'_>) {
        self.document.mark(written.span());
        self.document.push(found);
    }

    fn name(&mut self, written: Cursor<'_>) {
        self.document.mark(written.span());
        self.document.push_name(written.key().name);
    }

    fn array(&mut self, written: Cursor<'_>, put: impl Fn(&mut Self, Cursor<'_>)) {
        self.document.mark(written.span());
        let start = self.document.open();
        written.items().for_each(|item| put(self, item));
        self.document.close_array(start, written.count());
    }

    fn object(&mut self, written: Cursor<'_>, put: impl FnOnce(&mut Self)) {
        self.document.mark(written.span());
        let start = self.document.open();
        put(self);
        self.document.close_object(start);
    }

    /// Takes a word in another letter case for the one constant that it can be.
    fn recased<'t>(&self, node: Node<'t>, found: Found<'t>) -> Found<'t> {
        let Some(text) =
            found.as_text().filter(|_| !self.asks.dialect.keeps_case && !node.admits(found))
        else {
            return found;
        };
        let (lower, mut words, mut waiting) = (text.to_lowercase(), BTreeSet::new(), vec![node]);
        while let Some(node) = waiting.pop() {
            words.extend(
                node.constants()
                    .values()
                    .filter_map(Found::as_text)
                    .filter(|it| it.to_lowercase() == lower),
            );
            waiting.extend(node.branches().filter(|it| it.types.takes(JsonType::Text)));
        }
        words.first().filter(|_| words.len() == 1).map_or(found, |only| Found::Text(only))
    }

    fn refuse(&mut self, written: Cursor<'_>, misfit: Misfit<'a>) {
        self.misfits.push((written.span().range().start, misfit));
        self.scalar(written, Found::BadNumber);
    }

    fn misformed(&self, ask: &Ask, written: Found<'_>) -> Error {
        let expected = self.asks.words(ask);
        let found = match (&ask.how, written) {
            (How::Encoded, Found::Text(json)) => match Tape::from_json(json) {
                Ok(held) => format!("a string that holds {}", held.root().json_type().one()),
                Err(error) => {
                    let message = format!("expected {expected}; inside it, {}", error.message());
                    return Error::new(error.kind(), expected, error.found()).with_message(message);
                }
            },
            (How::Boxed(..), Found::Object) => "an object with other members".to_owned(),
            (How::Pairs(..), Found::Array) => "an array with another kind of item".to_owned(),
            _ => written.json_type().one().to_owned(),
        };
        Error::new(ErrorKind::WrongType, expected, found)
    }
}

/// The name and the value of the member that a pair stands for.
fn member_of(pair: Cursor<'_>) -> Option<(Cursor<'_>, Cursor<'_>)> {
    let name = pair.member(Key::new(NAME)).filter(|name| name.json_type() == JsonType::Text);
    name.zip(pair.member(Key::new(VALUE))).filter(|_| pair.count() == 2)
}

/// How many levels of arrays and objects a value has.
fn depth(value: Cursor<'_>) -> usize {
    match value.found() {
        Found::Array => 1 + value.items().map(depth).max().unwrap_or(0),
        Found::Object => 1 + value.members().map(|(_, value)| depth(value)).max().unwrap_or(0),
        _ => 0,
    }
}
