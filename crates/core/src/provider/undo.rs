//! From an answer to the document that it stands for. Each value keeps its place in the answer.
//!
//! A value that cannot be undone is replaced by one that no node accepts. The usual walk then
//! finds a fault just there, in order among the others, and judges no rule by it. That fault takes
//! its words from here.

use super::ask::{Ask, Asks, How, NAME, ObjectAsk, VALUE};
use crate::error::{Error, ErrorKind, NAMES_TRIED};
use crate::graph::{Kind, Node};
use crate::json::{Content, Entry, Found, JsonType, MAX_DEPTH, Span, Tree};
use crate::judge::parse_json;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::mem;

pub struct Undo<'a> {
    asks: &'a Asks,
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
    pub fn run(asks: &'a Asks, answer: &mut Tree<'_>) -> Self {
        let mut undo = Self { asks, misfits: Vec::new() };
        undo.value(&asks.root, answer, 0);
        undo.misfits.sort_by_key(|(start, _)| *start);
        undo
    }

    pub fn is_whole(&self) -> bool {
        self.misfits.is_empty()
    }

    /// Why a value of the answer was replaced, if it was. It quotes nothing, so it is safe to show
    /// for private data.
    pub fn error(&self, written: &Tree<'_>) -> Option<Error> {
        let start = written.span.range().start;
        let index = self.misfits.binary_search_by_key(&start, |(start, _)| *start).ok()?;
        Some(match self.misfits[index].1 {
            Misfit::Beyond => self.asks.too_deep(),
            Misfit::Repeated(name) => Error::repeated_member(name),
            Misfit::Nesting => Error::too_deep(),
            Misfit::Form(ask) => self.misformed(ask, written.found()),
        })
    }

    /// `level` is how many arrays and objects are around the value in the document.
    fn value(&mut self, ask: &'a Ask, node: &mut Tree<'_>, level: usize) {
        if let Err(misfit) = self.undo(self.asks.resolve(ask), node, level) {
            self.refuse(node, misfit);
        }
    }

    fn undo(&mut self, ask: &'a Ask, node: &mut Tree<'_>, level: usize) -> Result<(), Misfit<'a>> {
        if matches!(ask.how, How::Scalar | How::Union(_)) {
            self.recase(self.asks.node(ask.node), node);
        }
        let (misformed, json_type) = (Misfit::Form(ask), node.found().json_type());
        match (&ask.how, &mut node.content) {
            // Where no value is valid at any depth, the walk says so.
            (How::Beyond, _) if !self.asks.node(ask.node).types.takes(json_type) => {}
            (How::Beyond, _) => return Err(Misfit::Beyond),
            (How::Encoded, Content::Text(json)) => {
                let held = parse_json(json).map_err(|_| misformed)?;
                self.asks.node(ask.node).branch(held.found().json_type()).ok_or(misformed)?;
                *node = placed(held, node.span, level).ok_or(Misfit::Nesting)?;
            }
            (How::Boxed(name, inner), Content::Object(entries)) => {
                let [only] = &mut **entries else { return Err(misformed) };
                if only.name != **name {
                    return Err(misformed);
                }
                *node = take(&mut only.value);
                self.value(inner, node, level);
            }
            (How::Pairs(inner), Content::Array(pairs)) => {
                let entries = pairs.iter_mut().map(entry_of).collect::<Option<Box<[_]>>>();
                let mut entries = entries.ok_or(misformed)?;
                entries.iter_mut().for_each(|it| self.value(inner, &mut it.value, level + 1));
                node.content = Content::Object(entries);
            }
            (How::Encoded | How::Boxed(..) | How::Pairs(..), _) => return Err(misformed),
            (How::List(item), Content::Array(items)) => {
                items.iter_mut().for_each(|node| self.value(item, node, level + 1));
            }
            (How::Object(record), Content::Object(entries)) => self.record(record, entries, level),
            (How::Tagged(variants), Content::Object(entries)) => {
                let whole = self.asks.node(ask.node);
                if let Kind::Tagged(union) = whole.kind() {
                    let tags = entries.iter_mut().filter(|it| it.name == union.tag);
                    tags.for_each(|tag| self.recase(whole.at(union.words), &mut tag.value));
                }
                if let Some(variant) =
                    variant_meant(self.asks.node(ask.node), entries).and_then(|it| variants.get(it))
                {
                    self.record(variant, entries, level);
                }
            }
            (How::Union(branches), content) => {
                let is_its_box = |it: &&Ask| match content {
                    Content::Object(all) => all.len() == 1 && self.asks.has_box(it, &all[0].name),
                    _ => false,
                };
                let takes = |it: &&Ask| self.asks.takes(it, json_type);
                let branch =
                    branches.iter().find(is_its_box).or_else(|| branches.iter().find(takes));
                self.value(branch.ok_or(misformed)?, node, level);
            }
            // There is nothing to undo, or the type is wrong and the walk will say so.
            _ => {}
        }
        Ok(())
    }

    fn record(&mut self, record: &'a ObjectAsk, entries: &mut Box<[Entry<'_>]>, level: usize) {
        let object = self.asks.node(record.node).object();
        let (mut kept, mut absent) = (Vec::<Entry<'_>>::new(), Vec::new());
        let mut present = Vec::new();
        for mut entry in mem::take(entries) {
            if let Some(field) = record.field(&entry.name) {
                let name = &*field.name;
                let is_first = !present.contains(&name);
                if absent.contains(&name) {
                    self.refuse(&mut entry.value, Misfit::Repeated(name));
                } else if is_first && field.null_is_absent && entry.value.found() == Found::Null {
                    absent.push(name);
                    continue;
                } else if is_first {
                    present.push(name);
                    self.value(&field.ask, &mut entry.value, level + 1);
                }
            } else if object.member(&entry.name).is_none() {
                // The walk judges a misspelled member as the one that it stands in for.
                let meant = || record.field(object.member_meant(&entry.name)?).map(|it| &it.ask);
                let may_slip = object.extra.is_none() && kept.len() < NAMES_TRIED;
                if let Some(ask) = record.extra.as_deref().or_else(|| may_slip.then(meant)?) {
                    self.value(ask, &mut entry.value, level + 1);
                }
            }
            kept.push(entry);
        }
        *entries = kept.into();
    }

    /// Takes a word in another letter case for the one constant that it can be.
    fn recase(&self, node: Node<'_>, value: &mut Tree<'_>) {
        let Content::Text(text) = &mut value.content else { return };
        if self.asks.dialect.keeps_case || node.admits(Found::Text(text)) {
            return;
        }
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
        if let (Some(only), 1) = (words.first(), words.len()) {
            *text = (*only).to_owned().into();
        }
    }

    fn refuse(&mut self, node: &mut Tree<'_>, misfit: Misfit<'a>) {
        self.misfits.push((node.span.range().start, misfit));
        node.content = Found::NotFinite.into();
    }

    fn misformed(&self, ask: &Ask, written: Found<'_>) -> Error {
        let expected = self.asks.words(ask);
        let found = match (&ask.how, written) {
            (How::Encoded, Found::Text(json)) => match parse_json(json) {
                Ok(held) => format!("a string that holds {}", held.found().json_type().one()),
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

/// The index of the variant whose members the walk will judge, which may be after a slip in the
/// tag.
fn variant_meant(node: Node<'_>, entries: &[Entry<'_>]) -> Option<usize> {
    let Kind::Tagged(union) = node.kind() else { return None };
    let find = |name: &str| entries.iter().find(|entry| entry.name == name);
    let slip = || find(node.misspelled_tag(entries.iter().map(|entry| &*entry.name))?);
    let written = find(&union.tag).or_else(slip)?.value.found();
    let position = |word| node.constants().position(word);
    position(written).or_else(|| position(Found::Text(node.word_meant(written)?)))
}

/// The member that a pair stands for.
fn entry_of<'t>(pair: &mut Tree<'t>) -> Option<Entry<'t>> {
    let Content::Object(entries) = &mut pair.content else {
        return None;
    };
    entries.sort_by_key(|entry| entry.name != NAME);
    let [name, value] = &mut **entries else {
        return None;
    };
    let is_pair = name.name == NAME && value.name == VALUE;
    match take(&mut name.value) {
        Tree { span, content: Content::Text(name) } if is_pair => {
            Some(Entry { name, name_span: span, value: take(&mut value.value) })
        }
        _ => None,
    }
}

/// JSON from inside a string, with all of it at the string's place. `None` if it nests too deep.
fn placed(node: Tree<'_>, span: Span, level: usize) -> Option<Tree<'static>> {
    let owned = |text: Cow<'_, str>| Cow::Owned(text.into_owned());
    let inner = |node| placed(node, span, level + 1);
    let content = match node.content {
        Content::Array(_) | Content::Object(_) if level >= MAX_DEPTH => return None,
        Content::Null => Content::Null,
        Content::Bool(value) => Content::Bool(value),
        Content::Number(number) => Content::Number(number),
        Content::Text(text) => Content::Text(owned(text)),
        Content::Array(items) => {
            Content::Array(items.into_iter().map(inner).collect::<Option<_>>()?)
        }
        Content::Object(entries) => {
            let entries = entries.into_iter().map(|Entry { name, value, .. }| {
                Some(Entry { name: owned(name), name_span: span, value: inner(value)? })
            });
            Content::Object(entries.collect::<Option<_>>()?)
        }
    };
    Some(Tree { span, content })
}

fn take<'t>(node: &mut Tree<'t>) -> Tree<'t> {
    mem::replace(node, Content::Null.into())
}
