//! Adding and removing children between brackets or braces.

use super::splices::{Lineup, Splices};
use agent_contracts_core::yaml::Child;
use agent_contracts_core::yaml::lines::{self, BLANKS};
use std::ops::Range;

/// `opening` is the offset after the opening bracket.
pub fn rearrange(
    splices: &mut Splices<'_>,
    opening: usize,
    children: &[Child<'_>],
    lineup: Lineup,
) {
    let text = splices.text;
    let is_tight = |comma: usize| !text[comma + 1..].starts_with(lines::WHITESPACE);
    let first_comma = children.first().and_then(|first| comma(text, first));
    let separator = if first_comma.is_some_and(is_tight) { "," } else { ", " };
    let Some(last_kept) = lineup.is_removed.iter().rposition(|it| !it) else {
        let all =
            children.first().zip(children.last()).map(|(first, last)| first.start..last.end());
        return splices
            .replace(all.unwrap_or(opening..opening), lineup.added.concat().join(separator));
    };

    let mut waiting = Vec::new();
    for (index, child) in children.iter().enumerate() {
        waiting.extend(&lineup.added[index]);
        if lineup.is_removed[index] {
            splices.erase(extent(text, child, index > last_kept));
            continue;
        }
        for added in waiting.drain(..) {
            let after = match has_own_lines(text, child) {
                true => [",", splices.line_end, indentation(text, child)].concat(),
                false => separator.to_owned(),
            };
            splices.insert(child.start, [added, &*after].concat());
        }
    }
    waiting.extend(&lineup.added[children.len()]);
    finish(splices, &children[last_kept..], &waiting, separator);
}

/// Adds children after the last that is kept, which is the first of `rest`, and leaves a trailing
/// comma only where there was one.
fn finish(splices: &mut Splices<'_>, rest: &[Child<'_>], added: &[&String], separator: &str) {
    let (text, kept, last) = (splices.text, &rest[0], &rest[rest.len() - 1]);
    let (trails, by_line) = (comma(text, last).is_some(), has_own_lines(text, last));
    // The runtime refuses a comma that touches a colon.
    if !added.is_empty() && kept.value.span.is_empty() && !kept.lacks_colon() {
        splices.insert(kept.end(), " ");
    }
    for (index, child) in added.iter().enumerate() {
        if by_line {
            let comma = if trails || index + 1 < added.len() { "," } else { "" };
            let line = [indentation(text, last), child, comma, splices.line_end].concat();
            splices.insert(lines::next_line(text, end_with_comma(text, last)), line);
        } else {
            splices.insert(kept.end(), [separator, child].concat());
        }
    }
    match (comma(text, kept), trails || by_line && !added.is_empty()) {
        (None, true) => splices.insert(kept.end(), ","),
        (Some(comma), false) => splices.erase(comma..comma + 1),
        _ => {}
    }
}

/// What goes with a child that is removed: its comma, and the space on one side of it.
fn extent(text: &str, child: &Child<'_>, is_at_the_end: bool) -> Range<usize> {
    let end = end_with_comma(text, child);
    if has_own_lines(text, child) {
        lines::line_start(text, child.start)..lines::next_line(text, end)
    } else if (is_at_the_end || lines::ends_line(text, end))
        && !lines::starts_line(text, child.start)
    {
        lines::skip_back(text, child.start)..end
    } else {
        child.start..lines::skip(text, end, &BLANKS)
    }
}

fn has_own_lines(text: &str, child: &Child<'_>) -> bool {
    lines::starts_line(text, child.start) && lines::ends_line(text, end_with_comma(text, child))
}

fn indentation<'a>(text: &'a str, child: &Child<'_>) -> &'a str {
    &text[lines::skip_back(text, child.start)..child.start]
}

fn end_with_comma(text: &str, child: &Child<'_>) -> usize {
    comma(text, child).map_or(child.end(), |comma| comma + 1)
}

fn comma(text: &str, child: &Child<'_>) -> Option<usize> {
    Some(lines::next_token(text, child.end())).filter(|token| text[*token..].starts_with(','))
}
