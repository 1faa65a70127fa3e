//! The habits of a file's author, and new values that follow them.

use super::content::Content;
use super::quote::{fits_plain, reads_as_string};
use crate::JsonView;
use agent_contracts_core::json::{Found, Num};
use agent_contracts_core::yaml::{
    Child, Collection, Layout, Markup, Scalar, ScalarKind, Yaml, lines, non_string,
};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A new mapping looks for its members among so many of its model's, which keeps time linear.
const MODEL_MEMBERS: usize = 32;

/// Each habit is what the file does most often.
pub struct Style {
    pub line_end: &'static str,
    /// From a key to the keys below it.
    pub indent: usize,
    /// From a key to the dashes below it.
    pub list_indent: usize,
    /// From a dash to its item.
    pub item_indent: usize,
    /// As in `{ a: 1 }`.
    pub pads_braces: bool,
    pub quotes: ScalarKind,
    quotes_keys: bool,
    quotes_values: bool,
    /// Whether those that hold only scalars are in flow style.
    flow_lists: bool,
    flow_mappings: bool,
}

impl Default for Style {
    fn default() -> Self {
        Poll::default().style("\n")
    }
}

impl Style {
    pub fn of(root: &Yaml<'_>, text: &str, line_end: &'static str) -> Self {
        let mut poll = Poll::default();
        poll.node(root, text);
        poll.style(line_end)
    }

    /// The `model` is what the value replaces, or its neighbour. Its style comes before the file's.
    pub fn content<'a>(&self, node: &'a JsonView, model: Option<&Yaml<'_>>) -> Content<'a> {
        let collection = model.and_then(Yaml::collection);
        let models = collection.iter().flat_map(|it| &it.children).take(MODEL_MEMBERS);
        let children: Vec<_> = match node.found() {
            Found::Null | Found::BadNumber => return word("null".to_owned()),
            Found::Bool(value) => return word(value.to_string()),
            Found::Number(number) => return word(numeral(number)),
            Found::Text(text) => return self.string(text, model.and_then(Yaml::scalar)),
            Found::Array => {
                let model = models.clone().next().map(|it| &*it.value);
                node.items().map(|item| (None, self.content(item, model))).collect()
            }
            Found::Object => {
                let models =
                    BTreeMap::from_iter(models.filter_map(|it| Some((it.name()?, &*it.value))));
                let model = |name: &str| models.get(name).copied();
                node.members()
                    .map(|(name, it)| (Some(self.key(name)), self.content(it, model(name))))
                    .collect()
            }
        };
        let is_mapping = node.is_object();
        let is_short = |it: &Content<'_>| matches!(it, Content::Scalar(it) if !it.is_block());
        let is_flow = match collection.filter(|it| !it.children.is_empty()) {
            Some(model) if model.is_mapping == is_mapping => model.layout != Layout::Block,
            _ if !children.iter().all(|(_, value)| is_short(value)) => false,
            _ if is_mapping => self.flow_mappings,
            _ => self.flow_lists,
        };
        Content::Collection { is_mapping, is_flow, children }
    }

    pub fn key<'a>(&self, name: &'a str) -> Content<'a> {
        let is_plain = !self.quotes_keys && reads_as_string(name);
        scalar(name.into(), if is_plain { ScalarKind::Plain } else { self.quotes })
    }

    fn string<'a>(&self, text: &'a str, model: Option<&Scalar<'_>>) -> Content<'a> {
        let style = match model {
            Some(model) if model.style != ScalarKind::Plain => model.style,
            _ if text.contains('\n') => ScalarKind::Literal,
            None if self.quotes_values => self.quotes,
            _ if reads_as_string(text) => ScalarKind::Plain,
            _ => self.quotes,
        };
        scalar(text.into(), style)
    }
}

#[derive(Default)]
struct Poll {
    indent: Votes<usize>,
    list_indent: Votes<usize>,
    item_indent: Votes<usize>,
    pads_braces: Votes<bool>,
    quotes: Votes<ScalarKind>,
    quotes_keys: Votes<bool>,
    quotes_values: Votes<bool>,
    flow_lists: Votes<bool>,
    flow_mappings: Votes<bool>,
}

impl Poll {
    fn style(self, line_end: &'static str) -> Style {
        let indent = self.indent.winner().unwrap_or(2);
        Style {
            line_end,
            indent,
            list_indent: self.list_indent.winner().unwrap_or(indent),
            item_indent: self.item_indent.winner().unwrap_or(2),
            pads_braces: self.pads_braces.winner() == Some(true),
            quotes: self.quotes.winner().unwrap_or(ScalarKind::DoubleQuoted),
            quotes_keys: self.quotes_keys.winner() == Some(true),
            quotes_values: self.quotes_values.winner() == Some(true),
            flow_lists: self.flow_lists.winner() == Some(true),
            flow_mappings: self.flow_mappings.winner() == Some(true),
        }
    }

    fn node(&mut self, yaml: &Yaml<'_>, text: &str) {
        match &yaml.markup {
            Markup::Scalar(scalar) => {
                self.quotes.cast(scalar.is_quoted().then_some(scalar.style));
                self.quotes_values.cast(is_quoted_by_choice(scalar));
            }
            Markup::Collection(collection) => {
                let is_braced = collection.is_mapping && collection.layout == Layout::Flow;
                self.pads_braces.cast(is_braced.then(|| text[yaml.span.start..].starts_with("{ ")));
                for child in &collection.children {
                    let key = child.key.as_ref().and_then(|key| key.scalar());
                    self.quotes_keys.cast(key.and_then(is_quoted_by_choice));
                    self.node(&child.value, text);
                    if collection.layout == Layout::Block {
                        self.block_child(child, text);
                    }
                }
            }
            Markup::Alias(_) => {}
        }
    }

    fn block_child(&mut self, child: &Child<'_>, text: &str) {
        let Markup::Collection(Collection { is_mapping, layout, children }) = &child.value.markup
        else {
            return;
        };
        if !children.is_empty() && children.iter().all(|it| it.value.scalar().is_some()) {
            let votes = if *is_mapping { &mut self.flow_mappings } else { &mut self.flow_lists };
            votes.cast(Some(*layout == Layout::Flow));
        }
        if *layout == Layout::Block {
            let [outer, inner] =
                [child.start, child.value.span.start].map(|it| lines::column(text, it));
            let (votes, least) = match (&child.key, is_mapping) {
                (None, _) => (&mut self.item_indent, 2),
                (Some(_), true) => (&mut self.indent, 1),
                (Some(_), false) => (&mut self.list_indent, 0),
            };
            votes.cast(inner.checked_sub(outer).filter(|it| (least..=8).contains(it)));
        }
    }
}

struct Votes<T>(BTreeMap<T, usize>);

impl<T> Default for Votes<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Ord> Votes<T> {
    fn cast(&mut self, vote: Option<T>) {
        if let Some(vote) = vote {
            *self.0.entry(vote).or_default() += 1;
        }
    }

    /// In a tie, the least.
    fn winner(self) -> Option<T> {
        self.0.into_iter().rev().max_by_key(|(_, count)| *count).map(|(vote, _)| vote)
    }
}

/// `None` where its author had no choice.
fn is_quoted_by_choice(scalar: &Scalar<'_>) -> Option<bool> {
    let could_be_plain = non_string(&scalar.text).is_none() && fits_plain(&scalar.text, true);
    could_be_plain.then(|| scalar.is_quoted())
}

/// To the runtime a float needs a point, and its exponent needs a sign.
fn numeral(number: Num<'_>) -> String {
    let spelled = number.to_string();
    let Some(at) = spelled.find(['e', 'E']) else { return spelled };
    let (digits, letter, exponent) = (&spelled[..at], &spelled[at..=at], &spelled[at + 1..]);
    let point = if digits.contains('.') { "" } else { ".0" };
    let sign = if exponent.starts_with(['+', '-']) { "" } else { "+" };
    format!("{digits}{point}{letter}{sign}{exponent}")
}

fn word<'a>(text: String) -> Content<'a> {
    scalar(text.into(), ScalarKind::Plain)
}

fn scalar(text: Cow<'_, str>, style: ScalarKind) -> Content<'_> {
    Content::Scalar(Scalar { text, style, tag: None })
}
