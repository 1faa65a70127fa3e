//! The faults of YAML documents, with advice where YAML itself is the likely cause.

use super::dialect::Dialect;
use super::doubts::Data;
use super::fences::Fences;
use super::lines::{self, BLANKS};
use super::older::older_value;
use super::parse::documents;
use super::resolve::resolve;
use super::scalar::{Resolved, has_leading_zero, non_string};
use super::tree::{Yaml, located};
use crate::error::{Error, ErrorKind, Lint, Printable, Report};
use crate::graph::Node;
use crate::json::{Cursor, Found, JsonType, Locator};
use std::rc::Rc;

/// A report for each document of a text, of which there is at least one.
pub fn explain_all<'a>(schema: Node<'a>, text: &'a str) -> impl Iterator<Item = Report> + 'a {
    let mut locator = Locator::new(text.as_bytes());
    documents(text).map(move |yaml| {
        let yaml = yaml.map_err(|error| located(error, &mut locator));
        explain(yaml, schema, text, &mut locator)
    })
}

/// The report on the frontmatter of a Markdown file.
pub fn explain_frontmatter(schema: Node<'_>, text: &str) -> Report {
    let yaml = Fences::find(text).and_then(|fences| fences.parse(text, &Dialect::STANDARD));
    explain(yaml, schema, text, &mut Locator::new(text.as_bytes()))
}

fn explain(
    yaml: Result<Rc<Yaml<'_>>, Error>,
    schema: Node<'_>,
    text: &str,
    locator: &mut Locator<'_>,
) -> Report {
    let data = yaml.and_then(|yaml| resolve(&yaml, &Dialect::STANDARD, schema, locator));
    data.map_or_else(Report::from, |data| data.explain(schema, text, locator))
}

impl Data<'_> {
    /// Every fault, and a warning for each number that is not the one that YAML 1.2 reads.
    pub fn explain(&self, schema: Node<'_>, text: &str, locator: &mut Locator<'_>) -> Report {
        let hint = |node: Node<'_>, value: Cursor<'_>| self.hint(text, node, value);
        let report = schema.report(self.tape.root(), Some(locator), &hint);
        let changed = self.changed_numbers().take(Report::MAX_FAULTS);
        report.with_warnings(changed.filter_map(|value| self.warning(schema, value, locator)))
    }

    fn warning(&self, schema: Node<'_>, value: Cursor<'_>, at: &mut Locator<'_>) -> Option<Lint> {
        let (text, [newer, older]) = self.doubt(value)?;
        let text = Printable::cut(text, 64);
        let message = format!(
            "{text} is {newer} in YAML 1.2, which the schema refuses, and was read as {older}, \
             as in YAML 1.1; write {older} to be sure"
        );
        // As a fault, it loses what is private.
        let fault =
            Error::new(ErrorKind::Syntax, "a number that YAML 1.1 and 1.2 read alike", text)
                .with_message(message)
                .placed(schema, &value.path());
        let lint = Lint::new("read_differently", fault.pointer(), fault.message());
        Some(lint.with_location(Some(at.locate(value.span(), None))))
    }

    /// What to tell the author of a value of the wrong type.
    fn hint(&self, text: &str, node: Node<'_>, value: Cursor<'_>) -> Option<String> {
        let wants = |json_type| node.types.takes(json_type);
        let span = value.span().range();
        let is_comment_next = || {
            let rest = lines::rest_of_line(text, span.end);
            rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(BLANKS).starts_with('#')
        };
        let hint = match value.found() {
            Found::Null if wants(JsonType::Text) && is_comment_next() => {
                "a # starts a comment, so quote any text that starts with one"
            }
            Found::Null => "where nothing is written, YAML reads null",
            Found::Text(digits) if wants(JsonType::Number) && has_leading_zero(digits) => {
                self.doubt(value)?;
                let readings = [non_string(digits), older_value(digits)];
                let [newer, older] = readings
                    .each_ref()
                    .map(|it| it.as_ref().map_or(value.found(), Resolved::found));
                return Some(format!(
                    "this is {newer} in YAML 1.2 and {older} in 1.1, so write the number that you mean"
                ));
            }
            Found::Text(_) => return None,
            Found::Array if !text[span].starts_with('[') => return None,
            _ => wants(JsonType::Text).then_some("quote it to make it a string")?,
        };
        Some(hint.into())
    }
}
