//! Puts references back into an excerpt of a schema.

use super::{Builder, JsonValue, JsonView, Scanner, Segment};
use std::collections::HashMap;

type Links<'a> = HashMap<&'a str, Vec<JsonValue>>;

/// Each link is the pointer to a schema of the excerpt, and another schema that it must now include.
pub fn refer<'a>(excerpt: &str, links: impl Iterator<Item = (&'a str, JsonValue)>) -> JsonValue {
    let (mut builder, mut targets) = (Builder::default(), Links::new());
    // It is ours, and at most a few levels deeper than the file that it was cut from.
    if builder.parse(&mut Scanner::new(excerpt), usize::MAX).is_err() {
        return JsonValue::default();
    }
    links.for_each(|(pointer, target)| targets.entry(pointer).or_default().push(target));
    linked(&JsonValue(builder.take(0)), "", &mut targets)
}

fn linked(value: &JsonView, pointer: &str, links: &mut Links<'_>) -> JsonValue {
    let mut inner = |segment, value| linked(value, &format!("{pointer}{segment}"), links);
    let copy = if value.is_object() {
        JsonValue::object(
            value.members().map(|(name, it)| (name, inner(Segment::Member(name), it))),
        )
    } else if value.is_array() {
        value.items().enumerate().map(|(at, it)| inner(Segment::Item(at), it)).collect()
    } else {
        value.to_owned()
    };
    links.remove(pointer).into_iter().flatten().fold(copy, including)
}

fn including(holder: JsonValue, target: JsonValue) -> JsonValue {
    let edited = match target.get("$ref").filter(|_| target.len() == 1) {
        _ if holder.is_empty() => return target,
        Some(uri) if holder.get("$ref").is_none() => holder.edited("/$ref", Some(uri)),
        // It is a second reference or is inlined, and the keywords of the two could collide.
        _ => {
            let parts = JsonValue::from_iter(holder["allOf"].items().chain([&*target]));
            holder.edited("/allOf", Some(&parts))
        }
    };
    edited.unwrap_or(holder)
}
