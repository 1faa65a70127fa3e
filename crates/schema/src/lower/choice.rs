//! Enums of constants.

use crate::files::Fragment;
use crate::logic::Alternative;
use crate::names::{self, pascal, told_apart};
use crate::plan::Variant;
use agent_contracts_core::graph::{Literal, Prose};

pub fn choice(options: &[Alternative<'_>]) -> Vec<Variant<Literal>> {
    let (mut variants, mut names) = (Vec::new(), Vec::new());
    for option in options {
        for literal in option.literals.iter().flatten() {
            variants.push(Variant {
                name: String::new(),
                prose: prose(option),
                content: literal.clone(),
            });
            names.push(labels(option, literal));
        }
    }
    variants.iter_mut().zip(told_apart(&names)).for_each(|(variant, name)| variant.name = name);
    variants
}

/// Each branch of a union of constants can describe its own.
pub fn prose(option: &Alternative<'_>) -> Prose {
    let branch = option.all.parts.last().filter(|_| !option.path.is_empty());
    let text = branch.and_then(|it| it.text("description")).unwrap_or_default();
    Prose { text: text.to_owned(), ..Prose::default() }
}

/// What a constant's variant could be called, the best first.
pub fn labels(option: &Alternative<'_>, literal: &Literal) -> Vec<String> {
    let listed = |part: &Fragment<'_>| {
        let (names, values) = (part.child("x-enum-varnames")?, part.keyword("enum")?);
        option.all.cx.charge(values.children().count());
        let at = values.children().position(|it| it.found() == literal.found())?;
        Some(pascal(names.find(&format!("/{at}"))?.as_str()?))
    };
    let is_alone =
        option.twins.is_empty() && option.literals.as_ref().is_some_and(|all| all.len() == 1);
    let titled = || title(*option.path.last().filter(|_| is_alone)?);
    let given = option.all.parts.iter().find_map(listed).or_else(titled);
    given.into_iter().chain(names::variants(literal)).collect()
}

/// A schema's `title` as a name, unless it is a sentence.
pub fn title(schema: Fragment<'_>) -> Option<String> {
    let is_name = |it: &&str| it.len() < 40 || it.len() < 80 && !it.contains(' ');
    Some(pascal(schema.keyword("title")?.as_str().filter(is_name)?))
}
