//! Puts references back into an excerpt of a schema.

use serde::Deserialize;
use serde_json::Value;

/// Each link is the pointer to a schema of the excerpt, and another schema that it must now include.
pub fn refer<'a>(excerpt: &str, links: impl Iterator<Item = (&'a str, Value)>) -> Value {
    // It is ours, and at most a few levels deeper than the file that it was cut from.
    let mut json = serde_json::Deserializer::from_str(excerpt);
    json.disable_recursion_limit();
    let mut schema = Value::deserialize(&mut json).unwrap_or_default();
    for (pointer, target) in links {
        let Some(holder) = schema.pointer_mut(pointer) else { continue };
        if holder.as_object().is_some_and(|siblings| siblings.is_empty()) {
            *holder = target;
        } else if let (Some(1), Some(uri), None) =
            (target.as_object().map(|it| it.len()), target.get("$ref"), holder.get("$ref"))
        {
            holder["$ref"] = uri.clone();
        } else {
            // It is a second reference or is inlined, and the keywords of the two could collide.
            let mut parts = holder["allOf"].as_array().cloned().unwrap_or_default();
            parts.push(target);
            holder["allOf"] = parts.into();
        }
    }
    schema
}
