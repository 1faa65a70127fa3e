//! Puts references back into an excerpt of a schema.

use serde_json::Value;

/// Each link is the pointer to a schema of the excerpt, and another schema that it must now include.
pub fn refer<'a>(excerpt: &str, links: impl Iterator<Item = (&'a str, Value)>) -> Value {
    let mut schema = serde_json::from_str(excerpt).unwrap_or(Value::Bool(true));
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
