//! From the text of a schema's file to its JSON, as its author meant it.

use crate::error::{Error, Result};
use agent_contracts_core::Error as Fault;
use agent_contracts_core::graph::{Id, Root};
use agent_contracts_core::json::{Cursor, Found, Key, Locator, Tape};
use std::path::Path;

/// The readings of a scalar that versions of YAML disagree on, the best first.
type Readings<'r> = &'r dyn Fn(Cursor<'_>) -> Vec<Found<'r>>;

/// Reads a file as strictly as a document is read, and with the same messages. But an example or an
/// extension that is no JSON is left out.
pub fn parse(path: &Path, text: &str, is_yaml: bool) -> Result<Tape<'static>> {
    let anything = Root::common(Id::ANYTHING);
    let tape = match is_yaml {
        true => yaml(text, &anything),
        false => Tape::from_json(text).map(|tape| tidy(tape.root(), &|_| Vec::new())),
    };
    let (tape, mut locator) =
        (tape.map_err(|it| Error::new(path, "", it))?, Locator::new(text.as_bytes()));
    let report = anything.node().report(tape.root(), Some(&mut locator), &|_, _| None);
    report.into_iter().next().map_or(Ok(tape), |fault| Err(Error::new(path, "", fault)))
}

#[cfg(feature = "yaml")]
fn yaml(text: &str, anything: &Root) -> Result<Tape<'static>, Fault> {
    use agent_contracts_core::yaml::{self, Dialect};
    let dialect = Dialect { is_aside, ..Dialect::STANDARD };
    let written = yaml::parse(text, 0..text.len(), &dialect)?;
    let data =
        yaml::resolve(&written, &dialect, anything.node(), &mut Locator::new(text.as_bytes()))?;
    let readings = |value: Cursor<'_>| {
        data.doubt(value).map(|(text, [newer, older])| vec![newer, older, Found::Text(text)])
    };
    Ok(tidy(data.tape.root(), &|value| readings(value).unwrap_or_default()))
}

#[cfg(not(feature = "yaml"))]
fn yaml(_: &str, _: &Root) -> Result<Tape<'static>, Fault> {
    Err(Fault::new(
        agent_contracts_core::ErrorKind::Syntax,
        "JSON",
        "YAML, which needs the feature `yaml`",
    ))
}

fn tidy(root: Cursor<'_>, readings: Readings<'_>) -> Tape<'static> {
    let mut tape = Tape::default();
    copy(&mut tape, root, ("", root), readings);
    tape
}

/// `within` is the nearest member that the value is or is in: its name, and the object that has it.
fn copy(
    tape: &mut Tape<'_>,
    value: Cursor<'_>,
    within: (&str, Cursor<'_>),
    readings: Readings<'_>,
) {
    tape.mark(value.span());
    match value.found() {
        Found::Array => {
            let start = tape.open();
            value.items().for_each(|item| copy(tape, item, within, readings));
            tape.close_array(start, value.count());
        }
        Found::Object => {
            let start = tape.open();
            for (Key { name, .. }, inner) in value.members() {
                if !value.is_on_flawed_tape() || !is_aside(within.0, name) || is_sound(inner, name)
                {
                    tape.mark(inner.name().span());
                    tape.push_name(name);
                    copy(tape, inner, (name, value), readings);
                }
            }
            tape.close_object(start);
        }
        scalar => {
            tape.push(readings(value).into_iter().find(|it| suits(*it, within)).unwrap_or(scalar))
        }
    }
}

/// Whether a member of an object of this name is an example or an extension.
fn is_aside(object: &str, member: &str) -> bool {
    let has_names =
        ["properties", "patternProperties", "$defs", "definitions", "schemas", "headers"];
    (member.starts_with("x-") || matches!(member, "example" | "examples"))
        && !has_names.contains(&object)
}

/// Whether it is JSON, apart from its own examples and extensions.
fn is_sound(value: Cursor<'_>, name: &str) -> bool {
    match value.found() {
        Found::Array => value.items().all(|item| is_sound(item, name)),
        Found::Object => {
            let is_fit =
                |(key, inner): (Key<'_>, _)| is_aside(name, key.name) || is_sound(inner, key.name);
            !value.has_repeats() && value.members().all(is_fit)
        }
        scalar => !matches!(scalar, Found::BadNumber),
    }
}

/// Whether a scalar has the type that a keyword of this schema calls for.
fn suits(scalar: Found<'_>, (keyword, schema): (&str, Cursor<'_>)) -> bool {
    let word = match scalar {
        Found::Text(_) => "string",
        Found::Bool(_) => "boolean",
        _ => "number",
    };
    let is_named = |ty: Cursor<'_>| {
        ty.found().as_text().is_some_and(|it| it.replace("integer", "number") == word)
    };
    let is_list = || schema.member(Key::new(keyword)).is_some_and(|it| it.found() == Found::Array);
    match keyword {
        "enum" | "const" | "default" | "example" | "examples" => {
            schema.member(Key::new("type")).is_some_and(|ty| {
                is_named(ty) || ty.found() == Found::Array && ty.items().any(is_named)
            })
        }
        "title" | "description" | "pattern" | "operationId" | "name" => word == "string",
        _ if is_list() => word == "string",
        _ => word != "string",
    }
}
