//! From the excerpt of a source schema that a generated type holds, to its `JsonSchema`.

use super::openapi;
use crate::json::refer;
use schemars::{JsonSchema, Schema, SchemaGenerator};

pub type Link = fn(&mut SchemaGenerator) -> Schema;

pub fn link<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    generator.subschema_for::<T>()
}

/// Puts references back into an excerpt of a source schema, wherever the generator keeps
/// definitions.
pub fn assemble(generator: &mut SchemaGenerator, excerpt: &str, links: &[(&str, Link)]) -> Schema {
    let schema =
        refer(excerpt, links.iter().map(|(at, link)| (*at, link(generator).to_value().into())));
    // A `Schema` is a `Value`, which has no better way to hold a long number.
    openapi::adapt(
        generator,
        Schema::try_from(schema.to_value_lossy()).expect("the generator copied a schema"),
    )
}
