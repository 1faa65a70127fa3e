//! Where a valid file does not say what its author meant.

use crate::{Error, Lint, MAX_BYTES};
use agent_contracts_core::graph::{Applicable, Node};
use agent_contracts_core::json::{Cursor, Found, Key, Segment, unmarked};
use agent_contracts_core::message::Quoted;
use agent_contracts_core::yaml::{Member, OlderType, Yaml};

/// `data` is what `yaml` stands for, and `schema` is what accepts that.
pub fn lints(text: &str, yaml: &Yaml<'_>, data: Cursor<'_>, schema: Node<'_>) -> Vec<Lint> {
    let mut linter = Linter { text, schema, lints: Vec::new(), room: MAX_BYTES, is_used: false };
    if unmarked(text) != text {
        let message = "the runtime finds no frontmatter after a byte order mark; \
                       save the file as UTF-8 without one";
        linter.lints.push(Lint::new("read_differently", "", message));
    }
    let place = Applicable::root(schema);
    for (member, (_, value)) in yaml.members().iter().flatten().zip(data.members()) {
        let (name, path) = (&*member.name, [Segment::Member(&member.name)]);
        if let Some(message) = misplaced(name, data, schema) {
            linter.warn("misplaced_member", &path, message);
        }
        linter.is_used = schema.object().member(name).is_some();
        linter.node(member.value, value, &place.enter(Segment::Member(name)), &path);
    }
    linter.lints
}

struct Linter<'a> {
    text: &'a str,
    schema: Node<'a>,
    lints: Vec<Lint>,
    /// For pointers. Each repeats the keys above it, so together they could dwarf the file.
    room: usize,
    /// The runtime uses only what the schema declares at the top level.
    is_used: bool,
}

type Path<'p> = &'p [Segment<'p>];

impl Linter<'_> {
    fn node(&mut self, yaml: &Yaml<'_>, value: Cursor<'_>, place: &Applicable<'_>, path: Path<'_>) {
        match yaml.collection() {
            None => self.scalar(yaml.target(), value.found(), place, path),
            Some(mapping) if mapping.is_mapping => {
                for (member, (_, value)) in yaml.members().iter().flatten().zip(value.members()) {
                    self.member(member, value, place, path);
                }
            }
            Some(list) => {
                let place = place.enter(Segment::Item(0));
                for (index, (child, item)) in list.children.iter().zip(value.items()).enumerate() {
                    self.node(
                        &child.value,
                        item,
                        &place,
                        &[path, &[Segment::Item(index)]].concat(),
                    );
                }
            }
        }
    }

    fn member(
        &mut self,
        member: &Member<'_, '_>,
        value: Cursor<'_>,
        place: &Applicable<'_>,
        path: Path<'_>,
    ) {
        let (name, path) = (&*member.name, [path, &[Segment::Member(&member.name)]].concat());
        // As a key, though not as a value, the runtime takes "=" for a string.
        if self.is_used
            && name != "="
            && let Some(message) = read_differently(member.key, Found::Text(name))
        {
            self.warn("read_differently", &path, format!("as a key, {message}"));
        }
        self.node(member.value, value, &place.enter(Segment::Member(name)), &path);
    }

    fn scalar(
        &mut self,
        yaml: &Yaml<'_>,
        value: Found<'_>,
        place: &Applicable<'_>,
        path: Path<'_>,
    ) {
        if yaml.scalar().is_some_and(|it| it.is_plain())
            && let Some(message) = cut_by_comment(self.text, yaml, value, place)
        {
            self.warn("cut_by_comment", path, message);
        }
        if let Some(message) = read_differently(yaml, value).filter(|_| self.is_used) {
            self.warn("read_differently", path, message);
        }
    }

    fn warn(&mut self, code: &'static str, path: &[Segment<'_>], message: String) {
        if self.room > 0 {
            // An error's pointer is cut to length.
            let placed = Error::too_large().placed(self.schema, path);
            self.room = self.room.saturating_sub(placed.pointer().len());
            self.lints.push(Lint::new(code, placed.pointer(), message));
        }
    }
}

/// A member at the top level that belongs in the one member which the schema has there.
fn misplaced(name: &str, data: Cursor<'_>, schema: Node<'_>) -> Option<String> {
    let [only] = &schema.object().members[..] else { return None };
    schema.at(only.node).objects().find_map(|it| it.object().member(name))?;
    // With one in there too, this one is likely for another tool, as a page's title is.
    data.member(Key::new(&only.name))?.member(Key::new(name)).is_none().then(|| {
        let (name, holder) = (Quoted(name), Quoted(&only.name));
        format!("{name} has no effect at the top level; indent it to make it a member of {holder}")
    })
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
    let theirs = match (OlderType::of(text, yaml.target().is_in_flow), ours) {
        (OlderType::Null, _)
        | (OlderType::Bool(_), Found::Bool(_))
        | (OlderType::Number, Found::Number(_))
        | (OlderType::Text, Found::Text(_)) => return None,
        (OlderType::Bool(true), _) => "true; quote it, or write true",
        (OlderType::Bool(false), _) => "false; quote it, or write false",
        (OlderType::Text, _) => "a string; write the number in full, or quote it if it is text",
        (OlderType::Number, _) => "a number; quote it",
        (OlderType::Date, _) => "a date; quote it",
        (OlderType::Syntax, _) => "YAML's own syntax; quote it",
    };
    Some(format!("the runtime reads {} as {theirs}", Quoted(text)))
}
