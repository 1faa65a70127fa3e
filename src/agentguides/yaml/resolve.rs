//! From YAML as it is written to the same positioned tree that JSON gives.

use super::lines::{self, BLANKS};
use super::runtime::RuntimeType;
use super::scalar::{Scalar, has_leading_zero};
use super::tree::{Layout, Markup, Member, Refusal, Yaml};
use crate::Error;
use agent_contracts_core::__private::{Content, Entry, Found, JsonType, Node, Span};
use agent_contracts_core::__private::{Place, Segment, Shape, Trail};

/// Repeated keys are kept, to be reported with every other fault.
pub fn resolve<'a>(root: &Yaml<'a>, shape: &'static Shape, text: &str) -> Result<Node<'a>, Error> {
    node(root, None, &Place::root(shape), &Trail::root(shape)).map_err(|it| it.locate(text))
}

/// Its value in YAML 1.2, but for the runtime's booleans where the schema wants a boolean.
pub fn read_scalar<'a>(scalar: &Scalar<'a>, place: &Place) -> Option<Content<'a>> {
    if scalar.is_plain()
        && matches!(place.shapes[..], [Shape::Bool, ..])
        && let RuntimeType::Bool(value) = RuntimeType::of(&scalar.text, false)
    {
        return Some(Content::Bool(value));
    }
    scalar.value()
}

/// What to tell the author of a value of the wrong type, where YAML itself is the likely cause.
pub fn hint(text: &str, shape: &Shape, node: &Node<'_>) -> Option<&'static str> {
    let wants = |json_type| shape.branch(json_type).is_some();
    let span = node.span.range();
    let is_comment_next = || {
        let rest = lines::rest_of_line(text, span.end);
        rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(BLANKS).starts_with('#')
    };
    match node.found() {
        Found::Null if wants(JsonType::Text) && is_comment_next() => {
            Some("a # starts a comment, so quote any text that starts with one")
        }
        Found::Null => Some("where nothing is written, YAML reads null"),
        Found::Text(text) if wants(JsonType::Number) && has_leading_zero(text) => {
            Some("remove the leading zero, which YAML readers disagree on")
        }
        Found::Text(_) => None,
        Found::Array if !text[span].starts_with('[') => None,
        _ => wants(JsonType::Text).then_some("quote it to make it a string"),
    }
}

/// All that is reached through an `alias` is placed there, since it may be right where it is
/// written.
fn node<'a>(
    yaml: &Yaml<'a>,
    alias: Option<&Yaml<'a>>,
    place: &Place,
    trail: &Trail<'_>,
) -> Result<Node<'a>, Refusal> {
    let blame = |Refusal(error, offset)| Refusal(trail.blame(error), offset);
    let content = match &yaml.markup {
        Markup::Alias(target) => return node(target, alias.or(Some(yaml)), place, trail),
        Markup::Scalar(scalar) => read_scalar(scalar, place).ok_or_else(|| {
            let reason = format!("no JSON value fits the tag `{}`", scalar.tag.unwrap_or_default());
            blame(Refusal::syntax(reason, yaml.span.start))
        })?,
        Markup::Collection(mapping) if mapping.is_mapping => {
            let members = yaml.members().map_err(blame)?.into_iter();
            let entries = members.map(|member| entry(member, alias, place, trail));
            Content::Object(entries.collect::<Result<_, _>>()?)
        }
        Markup::Collection(list) => {
            let place = place.enter(Segment::Item(0));
            let items = list.children.iter().enumerate();
            let items = items.map(|(index, it)| node(&it.value, alias, &place, &trail.item(index)));
            Content::Array(items.collect::<Result<_, _>>()?)
        }
    };
    Ok(Node { span: span(alias.unwrap_or(yaml)), content })
}

fn entry<'a>(
    member: Member<'_, 'a>,
    alias: Option<&Yaml<'a>>,
    place: &Place,
    trail: &Trail<'_>,
) -> Result<Entry<'a>, Refusal> {
    let (name, alias) = (member.name, alias.or(member.alias));
    let place = place.enter(Segment::Member(&name));
    let mut value = node(member.value, alias, &place, &trail.member(&name))?;
    let name_span = span(alias.unwrap_or(member.key));
    if member.value.span.is_empty() {
        value.span = name_span;
    }
    Ok(Entry { name, name_span, value })
}

/// Of a collection, only where it starts.
fn span(yaml: &Yaml<'_>) -> Span {
    let start = yaml.span.start;
    Span::from(match &yaml.markup {
        Markup::Collection(it) => start..start + usize::from(it.layout == Layout::Flow),
        _ => yaml.span.clone(),
    })
}
