//! A `readOnly` member is required only in responses, and a `writeOnly` one only in requests.

use super::discriminator::{Discriminator, with};
use crate::error::Result;
use crate::files::{Addition, Direction, Fragment, Start, keyword};
use crate::logic::{Conjunction, Context};
use agent_contracts_core::{JsonObject, JsonValue};
use std::collections::{BTreeMap, BTreeSet};

/// What schemas are used for.
#[derive(Default)]
pub struct Traffic {
    pub starts: Vec<Start>,
    /// Whether a schema that is also used outside any request or response counts as having no direction.
    pub favours_undirected: bool,
    /// Whether the documents are those that a party sends, which leave out the other party's
    /// members. It must take them all the same.
    pub is_sender: bool,
}

pub fn members<'a>(cx: &'a Context<'a>, traffic: &Traffic) -> Vec<Addition> {
    let reached = |direction| {
        let mut starts =
            traffic.starts.iter().filter(|it| it.1 == direction).map(|it| it.0).peekable();
        if starts.peek().is_some() { cx.files.reached(starts) } else { BTreeSet::new() }
    };
    let undirected = reached(None);
    // For each schema, the members that go the other way.
    let mut excused = BTreeMap::<u32, BTreeSet<&str>>::new();
    for direction in [Direction::Request, Direction::Response] {
        let mark = mark_against(direction);
        let mut schemas = reached(Some(direction));
        schemas.retain(|it| !traffic.favours_undirected || !undirected.contains(it));
        // From 3.1 on, a component is plain JSON Schema, to which these are only annotations.
        schemas.extend(undirected.iter().filter(|it| cx.files.value(**it).is_before_openapi_31()));
        if schemas.iter().any(|it| cx.files.value(*it).keyword(mark).is_some_and(|it| it.is(true)))
        {
            for schema in schemas.iter().map(|index| cx.files.value(*index)) {
                for (part, name) in marked(cx, schema, direction).unwrap_or_default() {
                    excused
                        .entry(part)
                        .or_default()
                        .extend(schemas.contains(&part).then_some(name));
                }
            }
        }
    }
    let changes = excused.iter().map(|(at, names)| (cx.files.value(*at), names));
    changes
        .flat_map(|(schema, names)| without(schema, names, traffic.is_sender))
        .flatten()
        .collect()
}

/// Whether a member with these declarations is left out in this direction. In each, the outermost
/// mark counts, so `readOnly: false` beside a `$ref` undoes the mark that it leads to.
pub fn goes_other_way<'a>(
    cx: &'a Context<'a>,
    member: &[Fragment<'a>],
    direction: Direction,
) -> bool {
    let mark = |all: &Conjunction<'a>| all.uses(mark_against(direction)).next();
    // From 3.1 on, a reference that may be `null` is a union of the two.
    let beside_null = |all: &Conjunction<'a>| {
        let union = all.parts.iter().find_map(|part| part.unions().next())?;
        let others = Vec::from_iter(union.children().filter(|it| it.text("type") != Some("null")));
        mark(&Conjunction::of(cx, Some(&others).filter(|it| it.len() == 1)?).ok()?)
    };
    let mut declarations = member.iter().flat_map(|schema| Conjunction::of(cx, &[*schema]));
    declarations.any(|all| mark(&all).or_else(|| beside_null(&all)).is_some_and(|it| it.is(true)))
}

fn mark_against(direction: Direction) -> &'static str {
    if direction == Direction::Request { "readOnly" } else { "writeOnly" }
}

/// Each member of an object that goes the other way, with each schema that declares or requires it.
fn marked<'a>(
    cx: &'a Context<'a>,
    schema: Fragment<'a>,
    direction: Direction,
) -> Result<Vec<(u32, &'a str)>> {
    let mut all = Conjunction::of(cx, &[])?;
    for outer in std::iter::successors(Some(schema), |it| it.outer_schema()) {
        all = with(&all, outer)?;
    }
    let mut found = Vec::new();
    // A discriminator's member goes both ways, since nothing else tells what the object is.
    let tags = Vec::from_iter(all.parts.iter().filter_map(|it| Some(Discriminator::at(*it)?.tag)));
    for name in all.member_names().into_iter().filter(|name| !tags.contains(name)) {
        if goes_other_way(cx, &all.member(name), direction) {
            found.extend(all.parts.iter().map(|part| (part.at.index, name)));
        }
    }
    Ok(found)
}

fn without(schema: Fragment<'_>, names: &BTreeSet<&str>, forbids: bool) -> [Option<Addition>; 2] {
    let replace =
        |name, value: JsonValue| Some(schema.plus(keyword(name)?, value, schema.keyword(name)?));
    let required =
        schema.operands("required").filter(|it| it.as_str().is_none_or(|it| !names.contains(it)));
    let members = schema.keyword("properties").into_iter().flat_map(Fragment::written);
    let member = |it: Fragment<'_>| if names.contains(it.key()) { false.into() } else { it.link() };
    let members = forbids.then(|| JsonObject::from_iter(members.map(|it| (it.key(), member(it)))));
    [
        replace("required", required.map(|it| JsonValue::from(it.found())).collect()),
        members.and_then(|members| replace("properties", members.into())),
    ]
}
