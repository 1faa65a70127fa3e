//! From the excerpt of a source schema that a generated type holds, to its `JsonSchema`.

use super::openapi;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

pub type Link = fn(&mut SchemaGenerator) -> Schema;

pub fn link<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    generator.subschema_for::<T>()
}

/// Puts references back into an excerpt of a source schema, wherever the generator keeps
/// definitions.
pub fn assemble(generator: &mut SchemaGenerator, excerpt: &str, links: &[(&str, Link)]) -> Schema {
    let mut schema: Value = serde_json::from_str(excerpt).expect("the generator wrote JSON");
    for (pointer, link) in links {
        let holder = schema.pointer_mut(pointer).expect("the generator copied this place");
        let target = link(generator).to_value();
        if holder.as_object().is_some_and(|siblings| siblings.is_empty()) {
            *holder = target;
        } else if let (Some(1), Some(uri)) =
            (target.as_object().map(|it| it.len()), target.get("$ref"))
        {
            holder["$ref"] = uri.clone();
        } else {
            // The generator was told to inline, and the keywords of the two could collide.
            let mut parts = holder["allOf"].as_array().cloned().unwrap_or_default();
            parts.push(target);
            holder["allOf"] = parts.into();
        }
    }
    openapi::adapt(generator, Schema::try_from(schema).expect("the generator copied a schema"))
}
