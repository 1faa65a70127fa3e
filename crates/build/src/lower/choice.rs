//! Enums of constants.

use crate::alternative::Alternative;
use crate::names;
use crate::plan::{Description, Literal, Variant};

pub fn choice(options: &[Alternative<'_>]) -> Vec<Variant<Literal>> {
    let mut variants: Vec<Variant<Literal>> = Vec::new();
    for option in options {
        // Each branch of a union of constants can describe its own.
        let branch = option.all.parts.last().filter(|_| !option.path.is_empty());
        let description = branch.and_then(|it| it.value.get("description")?.as_str());
        for literal in option.literals.iter().flatten() {
            variants.push(Variant {
                name: names::variant(literal),
                description: description
                    .map(|it| Description { text: it.to_owned(), is_comment: false }),
                content: literal.clone(),
            });
        }
    }
    variants
}
