//! Adding and removing children in block style, where each has its own lines.

use super::splices::{Lineup, Splices};
use agent_contracts_core::yaml::lines::{self, WHITESPACE};
use agent_contracts_core::yaml::{Child, Markup, Yaml};

pub fn rearrange(splices: &mut Splices<'_>, children: &[Child<'_>], mut lineup: Lineup) {
    let (text, line_end) = (splices.text, splices.line_end);
    let Some(first) = children.first() else { return };
    let indent = " ".repeat(lines::column(text, first.start));

    // The first child may share its line with a dash, which has to stay.
    let leading = lineup.is_removed.iter().take_while(|it| **it).count();
    let front = Vec::from_iter(lineup.added[..=leading].iter_mut().flat_map(std::mem::take));
    let front = front.join(&[line_end, &indent].concat());
    let mut done = 0;
    if !front.is_empty() && leading == 0 {
        splices.insert(first.start, [&front, line_end, &indent].concat());
    } else if !front.is_empty() {
        splices.replace(first.start..end(text, first), front + line_end);
        done = 1;
    } else if !lines::starts_line(text, first.start) {
        let mut next = first.start;
        while done < leading && children[done].start == next {
            next = lines::skip(text, end(text, &children[done]), &WHITESPACE);
            done += 1;
        }
        splices.erase(first.start..next);
    }

    let mut keeps_blank_lines = false;
    for (index, child) in children.iter().enumerate().skip(done) {
        let (start, end) = (lines::line_start(text, child.start), end(text, child));
        if !lineup.is_removed[index] {
            keeps_blank_lines = ends_in_kept_breaks(text, &child.value);
        } else if keeps_blank_lines {
            splices.erase(start..lines::line_start(text, lines::skip(text, end, &WHITESPACE)));
        } else {
            splices.erase(start..end);
        }
        for added in &lineup.added[index + 1] {
            splices.insert(end, [&indent, added, line_end].concat());
        }
    }
}

/// Where the line after a child's own starts. Comments below it that are indented further are its.
pub fn end(text: &str, child: &Child<'_>) -> usize {
    let (column, mut end) = (lines::column(text, child.start), lines::next_line(text, child.end()));
    for (range, line) in lines::lines(text, end) {
        let rest = line.trim_start_matches(WHITESPACE);
        let is_deeper = line.len() - line.trim_start_matches(' ').len() > column;
        if is_deeper && (rest.is_empty() || rest.starts_with('#')) {
            end = range.end;
        } else if !rest.is_empty() {
            break;
        }
    }
    end
}

/// Whether its last scalar is of the `|+` kind, which takes in any blank lines after it.
fn ends_in_kept_breaks(text: &str, yaml: &Yaml<'_>) -> bool {
    match &yaml.markup {
        Markup::Scalar(scalar) if scalar.is_block() => {
            text[yaml.span.clone()].split(WHITESPACE).next().is_some_and(|it| it.contains('+'))
        }
        Markup::Collection(it) => {
            it.children.last().is_some_and(|it| ends_in_kept_breaks(text, &it.value))
        }
        _ => false,
    }
}
