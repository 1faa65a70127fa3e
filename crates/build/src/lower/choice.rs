//! Enums of constants.

use crate::alternatives::{Alternative, overlap};
use crate::error::Result;
use crate::names;
use crate::plan::{Description, Literal, Variant};

pub fn choice(options: &[Alternative<'_>]) -> Result<Vec<Variant<Literal>>> {
    let mut variants: Vec<Variant<Literal>> = Vec::new();
    for option in options {
        // Each branch of a union of constants can describe its own.
        let branch = option.all.parts.last().filter(|_| option.source.is_some());
        let description = branch.and_then(|it| it.value.get("description")?.as_str());
        for literal in option.literals.iter().flatten() {
            if variants.iter().any(|variant| variant.content == *literal) {
                return Err(overlap(option));
            }
            variants.push(Variant {
                name: names::variant(literal),
                description: description
                    .map(|it| Description { text: it.to_owned(), is_comment: false }),
                content: literal.clone(),
            });
        }
    }
    Ok(variants)
}
