//! Where a valid step file does not say what its author meant.

use super::{Frontmatter, Step};
use crate::{Error, Lint, MAX_BYTES, bounds::Model};
use agent_contracts_core::graph::Applicable;
use agent_contracts_core::json::{Found, Segment, unmarked};
use agent_contracts_core::message::Quoted;
use agent_contracts_core::yaml::{self, Member, RuntimeType, Yaml};

pub fn file(text: &str, root: &Yaml<'_>) -> Vec<Lint> {
    let mut linter = Linter { text, lints: Vec::new(), room: MAX_BYTES, is_in_step: false };
    if unmarked(text) != text {
        let message = "the runtime finds no frontmatter after a byte order mark; \
                       save the file as UTF-8 without one";
        linter.lints.push(Lint::new("read_differently", "", message));
    }
    let (whole, step_root) = (Frontmatter::graph_root(), Step::graph_root());
    let place = Applicable::root(whole.node());
    let members = root.members().unwrap_or_default();
    let step = members.iter().find(|it| it.name == "step");
    let in_step = step.and_then(|it| it.value.members().ok()).unwrap_or_default();
    for member in &members {
        let (name, path) = (&*member.name, [Segment::Member(&member.name)]);
        // With one in "step" too, this one is likely for another tool, as a page's title is.
        let belongs_in_step =
            step_root.node().objects().any(|it| it.object().member(name).is_some());
        if belongs_in_step && in_step.iter().all(|it| it.name != name) {
            let message =
                r#"has no effect at the top level; indent it to make it a member of "step""#;
            linter.warn("misplaced_member", &path, format!("{} {message}", Quoted(name)));
        }
        linter.is_in_step = name == "step";
        linter.node(member.value, &place.enter(Segment::Member(name)), &path);
    }
    linter.lints
}

struct Linter<'a> {
    text: &'a str,
    lints: Vec<Lint>,
    /// For pointers. Each repeats the keys above it, so together they could dwarf the file.
    room: usize,
    /// The runtime uses only what is under `step`.
    is_in_step: bool,
}

impl Linter<'_> {
    fn node(&mut self, yaml: &Yaml<'_>, place: &Applicable<'_>, path: &[Segment<'_>]) {
        match yaml.collection() {
            None => self.scalar(yaml.target(), place, path),
            Some(mapping) if mapping.is_mapping => {
                yaml.members().iter().flatten().for_each(|it| self.member(it, place, path));
            }
            Some(list) => {
                let place = place.enter(Segment::Item(0));
                for (index, child) in list.children.iter().enumerate() {
                    self.node(&child.value, &place, &[path, &[Segment::Item(index)]].concat());
                }
            }
        }
    }

    fn member(&mut self, member: &Member<'_, '_>, place: &Applicable<'_>, path: &[Segment<'_>]) {
        let (name, path) = (&*member.name, [path, &[Segment::Member(&member.name)]].concat());
        // As a key, though not as a value, the runtime takes "=" for a string.
        if self.is_in_step
            && name != "="
            && let Some(message) = read_differently(member.key, Found::Text(name))
        {
            self.warn("read_differently", &path, format!("as a key, {message}"));
        }
        self.node(member.value, &place.enter(Segment::Member(name)), &path);
    }

    fn scalar(&mut self, yaml: &Yaml<'_>, place: &Applicable<'_>, path: &[Segment<'_>]) {
        let plain = yaml.scalar().filter(|it| it.is_plain());
        let Some(value) = plain.and_then(|it| yaml::read_scalar(it, place)) else { return };
        if let Some(message) = cut_by_comment(self.text, yaml, value.found(), place) {
            self.warn("cut_by_comment", path, message);
        }
        if self.is_in_step
            && let Some(message) = read_differently(yaml, value.found())
        {
            self.warn("read_differently", path, message);
        }
    }

    fn warn(&mut self, code: &'static str, path: &[Segment<'_>], message: String) {
        if self.room > 0 {
            // An error's pointer is cut to length.
            let placed = Error::too_large().placed(Frontmatter::graph_root().node(), path);
            self.room = self.room.saturating_sub(placed.pointer().len());
            self.lints.push(Lint::new(code, placed.pointer(), message));
        }
    }
}

/// A comment with no space after its `#`, where the text would have been valid with it.
fn cut_by_comment(
    text: &str,
    yaml: &Yaml<'_>,
    value: Found<'_>,
    place: &Applicable<'_>,
) -> Option<String> {
    let kept = match value {
        Found::Text(kept) => kept,
        _ if yaml.span.is_empty() => "",
        _ => return None,
    };
    // No further, since many aliases can lead to one long line.
    let line = text[yaml.span.end..].chars().take(200).take_while(|it| !matches!(it, '\r' | '\n'));
    let line = String::from_iter(line);
    let comment = line.trim();
    let first = comment.strip_prefix('#')?.trim_start_matches('#').chars().next()?;
    let whole = format!("{kept} {comment}");
    let fits = place.nodes.iter().any(|it| it.admits(Found::Text(&whole)));
    let advice = "quote the whole text, or put a space after the #";
    (fits && !first.is_whitespace())
        .then(|| format!("{} is a comment, and no part of the value; {advice}", Quoted(comment)))
}

fn read_differently(yaml: &Yaml<'_>, ours: Found<'_>) -> Option<String> {
    let text = &yaml.scalar().filter(|it| it.is_plain())?.text;
    let theirs = match (RuntimeType::of(text, yaml.target().is_in_flow), ours) {
        (RuntimeType::Null, _)
        | (RuntimeType::Bool(_), Found::Bool(_))
        | (RuntimeType::Number, Found::Number(_))
        | (RuntimeType::Text, Found::Text(_)) => return None,
        (RuntimeType::Bool(true), _) => "true; quote it, or write true",
        (RuntimeType::Bool(false), _) => "false; quote it, or write false",
        (RuntimeType::Text, _) => "a string; write the number in full, or quote it if it is text",
        (RuntimeType::Number, _) => "a number; quote it",
        (RuntimeType::Date, _) => "a date; quote it",
        (RuntimeType::Syntax, _) => "YAML's own syntax; quote it",
    };
    Some(format!("the runtime reads {} as {theirs}", Quoted(text)))
}
