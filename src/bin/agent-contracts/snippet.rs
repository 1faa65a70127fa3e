//! One finding as a compiler would show it, with its source line underlined.

use crate::finding::Finding;
use agent_contracts_core::json::{Location, unmarked};
use agent_contracts_core::message::Printable;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::ops::Range;

/// How many characters are shown before the underline, in it, and after it.
const BEFORE: usize = 40;
const MARKED: usize = 50;
const AFTER: usize = 20;

/// With colour, which the output stream takes off again unless it is a terminal.
pub fn render(finding: &Finding, file: &str, source: Option<&str>) -> String {
    let level = if finding.is_error { Level::ERROR } else { Level::WARNING };
    let mut origin =
        Origin::path(Printable::whole(if file == "-" { "<stdin>" } else { file }).to_string());
    let mut snippet = None;
    if let Some(location) = &finding.location {
        origin = origin.line(location.line).char_column(location.column);
        snippet = source.and_then(|text| excerpt(text, location)).map(|(line, marked)| {
            Snippet::source(line)
                .line_start(location.line)
                .annotation(AnnotationKind::Primary.span(marked))
        });
    }
    let group = Group::with_title(level.clone().primary_title(finding.title()).id(finding.code));
    // Apart, because annotate-snippets would count the column in the excerpt, and not in the file.
    let render = |group| Renderer::styled().render(&[group]) + "\n";
    let gutter = finding.location.as_ref().map_or(1, |location| location.line.to_string().len());
    let heading = render(group.element(origin)).replacen('\n', &format!("\n{:gutter$}", ""), 1);
    heading + &snippet.map(|it| render(Group::with_level(level).element(it))).unwrap_or_default()
}

/// The part of the line around a value, made printable, and the bytes of it to underline.
fn excerpt(text: &str, location: &Location) -> Option<(String, Range<usize>)> {
    let span = location.name.unwrap_or(location.value).range();
    let before = unmarked(text.get(..span.start).filter(|_| !text.is_empty())?);
    // A line can be as long as the document, so only what could be shown is searched for its ends.
    let near = before.char_indices().rev().nth(BEFORE).map_or(0, |(start, _)| start);
    let before = before[near..].rsplit(['\n', '\r']).next()?;
    let rest = text.get(span.start..)?;
    let far = rest.char_indices().nth(MARKED + AFTER + 1).map_or(rest.len(), |(end, _)| end);
    let rest = rest[..far].split(['\n', '\r']).next()?;
    let (marked, after) = rest.split_at_checked(span.len()).unwrap_or((rest, ""));

    let printable = |part: &str, most| {
        let shown: String =
            part.chars().take(most + 1).map(|it| if it == '\t' { ' ' } else { it }).collect();
        Printable::cut(&shown, most).to_string()
    };
    let mut line = match before.char_indices().rev().nth(BEFORE) {
        Some((start, _)) => format!("…{}", printable(&before[start..], BEFORE + 1)),
        None => printable(before, BEFORE),
    };
    let start = line.len();
    line += &printable(marked, MARKED);
    let end = line.len();
    line += &printable(after, AFTER);
    Some((line, start..end))
}
