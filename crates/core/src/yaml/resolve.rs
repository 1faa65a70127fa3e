//! From YAML as it is written to the same tape that JSON gives.

use super::lines::{self, BLANKS};
use super::parse::documents;
use super::runtime::RuntimeType;
use super::scalar::{Resolved, Scalar, has_leading_zero};
use super::tree::{Layout, Markup, Yaml, bad_syntax, located};
use crate::error::{Error, Report};
use crate::graph::{Applicable, Node, Root, Types};
use crate::json::{Cursor, Found, JsonType, Locator, MAX_BYTES, Segment, Span, Tape};

/// Repeated keys are kept, to be reported with every other fault.
pub fn resolve(
    yaml: &Yaml<'_>,
    root: &Root,
    locator: &mut Locator<'_>,
) -> Result<Tape<'static>, Error> {
    let mut tape = Tape::default();
    tape.mark(span(yaml));
    let put = node(&mut tape, yaml, None, &Applicable::root(root.node()));
    put.map(|()| tape).map_err(|error| located(error.placed(root.node(), &[]), locator))
}

/// Every fault of what [`resolve`] gave, with advice where YAML itself is the likely cause.
pub fn explain(tape: &Tape<'_>, root: &Root, text: &str, locator: &mut Locator<'_>) -> Report {
    root.node().report(tape.root(), Some(locator), &|node, value| hint(text, node, value))
}

/// The same for each document of a file.
pub fn explain_all<'a>(root: &'a Root, text: &'a str) -> impl Iterator<Item = Report> + 'a {
    let too_large = (text.len() > MAX_BYTES).then(|| Err(Error::too_large()));
    let documents = too_large.is_none().then(|| documents(text)).into_iter().flatten();
    let mut locator = Locator::new(text.as_bytes());
    documents.chain(too_large).map(move |yaml| {
        let yaml = yaml.map_err(|error| located(error, &mut locator));
        let tape = yaml.and_then(|yaml| resolve(&yaml, root, &mut locator));
        tape.map_or_else(Report::from, |tape| explain(&tape, root, text, &mut locator))
    })
}

/// Its value in YAML 1.2, but for YAML 1.1's booleans where the schema wants one and no string.
pub fn read_scalar<'a>(scalar: &Scalar<'a>, place: &Applicable<'_>) -> Option<Resolved<'a>> {
    if scalar.is_plain()
        && place.nodes.first().is_some_and(|it| it.types & !Types::NULL == Types::BOOLEAN)
        && place.nodes.iter().all(|it| it.is_free() || !it.types.takes(JsonType::Text))
        && let RuntimeType::Bool(value) = RuntimeType::of(&scalar.text, false)
    {
        return Some(Resolved::Word(Found::Bool(value)));
    }
    scalar.value()
}

/// What to tell the author of a value of the wrong type, where YAML itself is the likely cause.
fn hint(text: &str, node: Node<'_>, value: Cursor<'_>) -> Option<&'static str> {
    let wants = |json_type| node.types.takes(json_type);
    let span = value.span().range();
    let is_comment_next = || {
        let rest = lines::rest_of_line(text, span.end);
        rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(BLANKS).starts_with('#')
    };
    match value.found() {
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

/// Adds a value whose place has been marked. All that is reached through an `alias` is placed there,
/// since it may be right where it is written.
fn node<'a>(
    tape: &mut Tape<'_>,
    yaml: &Yaml<'a>,
    alias: Option<&Yaml<'a>>,
    place: &Applicable<'_>,
) -> Result<(), Error> {
    match &yaml.markup {
        Markup::Alias(target) => node(tape, target, alias.or(Some(yaml)), place)?,
        Markup::Scalar(scalar) => {
            let value = read_scalar(scalar, place).ok_or_else(|| {
                let reason =
                    format!("no JSON value fits the tag `{}`", scalar.tag.unwrap_or_default());
                bad_syntax(reason, yaml.span.start)
            })?;
            tape.push(value.found());
        }
        Markup::Collection(mapping) if mapping.is_mapping => {
            let start = tape.open();
            for member in yaml.members()? {
                let (name, alias) = (&*member.name, alias.or(member.alias));
                let written = if member.value.span.is_empty() { member.key } else { member.value };
                tape.mark(span(alias.unwrap_or(member.key)));
                tape.push_name(name);
                tape.mark(span(alias.unwrap_or(written)));
                let inner = place.enter(Segment::Member(name));
                node(tape, member.value, alias, &inner).map_err(|error| error.below(name))?;
            }
            tape.close_object(start);
        }
        Markup::Collection(list) => {
            let start = tape.open();
            for (index, child) in list.children.iter().enumerate() {
                tape.mark(span(alias.unwrap_or(&child.value)));
                let segment = Segment::Item(index);
                node(tape, &child.value, alias, &place.enter(segment))
                    .map_err(|it| it.inside(segment))?;
            }
            tape.close_array(start, list.children.len());
        }
    }
    Ok(())
}

/// Of a collection, only where it starts.
fn span(yaml: &Yaml<'_>) -> Span {
    let start = yaml.span.start;
    Span::from(match &yaml.markup {
        Markup::Collection(it) => start..start + usize::from(it.layout == Layout::Flow),
        _ => yaml.span.clone(),
    })
}
