//! Which members are private, by the marks that `format.json` names.
//!
//! A mark covers all that is inside its member. What no mark covers is private, and so is what has
//! a mark that we do not know.

use crate::error::Result;
use crate::files::Fragment;
use crate::logic::Conjunction;
use crate::plan::Object;
use agent_contracts_core::__internal::Found;

pub fn is_private(object: &Conjunction<'_>, member: &Conjunction<'_>) -> Result<bool> {
    let Some(privacy) = &object.cx.config.privacy else {
        return Ok(false);
    };
    let is_marked = |all: &Conjunction<'_>| marks(all, &privacy.keyword).next().is_some();
    let uncovered = is_root(object) && !is_marked(object) && !is_marked(member);
    Ok(uncovered || is_root(object) && hides(object) || hides(&with_contents(member)?))
}

/// Privacy belongs to declared members, so a root can have no others.
pub fn check_object(all: &Conjunction<'_>, fields: &Object) -> Result<()> {
    if all.cx.config.privacy.is_some() && is_root(all) && fields.extra.is_some() {
        let message =
            "a root with privacy marks is supported only with `additionalProperties: false`";
        return Err(all.parts[0].error(message));
    }
    Ok(())
}

/// A tag is the name of its variant, which `Debug` and errors cannot do without.
pub fn check_tag(object: &Conjunction<'_>, tag: &str) -> Result<()> {
    let member = Conjunction::of(object.cx, &object.member(tag))?;
    if is_private(object, &member)? {
        return Err(member.parts[0].error("a private tag is not supported"));
    }
    Ok(())
}

fn is_root(object: &Conjunction<'_>) -> bool {
    let mut roots = object.cx.config.roots.values().filter_map(|place| object.cx.locate(place));
    roots.any(|root| object.parts.iter().any(|part| part.at.index == root.at.index))
}

fn hides(all: &Conjunction<'_>) -> bool {
    all.cx.config.privacy.as_ref().is_some_and(|privacy| {
        marks(all, &privacy.keyword)
            .any(|mark| !privacy.shown.iter().any(|shown| mark.as_str() == Some(shown)))
    })
}

fn marks<'a>(all: &Conjunction<'a>, keyword: &str) -> impl Iterator<Item = Fragment<'a>> {
    all.parts.iter().filter_map(move |part| part.child(keyword))
}

/// Adds the schemas inside a member that are no member's own, since a mark there has no other home.
fn with_contents<'a>(member: &Conjunction<'a>) -> Result<Conjunction<'a>> {
    let mut all = member.clone();
    let mut next = 0;
    while let Some(part) = all.parts.get(next).copied() {
        let keywords =
            |names: &[&str]| Vec::from_iter(names.iter().filter_map(|it| part.keyword(it)));
        let (single, mut lists) = (
            keywords(&[
                "items",
                "additionalProperties",
                "unevaluatedItems",
                "unevaluatedProperties",
                "contains",
                "then",
                "else",
            ]),
            keywords(&[
                "oneOf",
                "anyOf",
                "prefixItems",
                "patternProperties",
                "dependentSchemas",
                "dependencies",
            ]),
        );
        // What only a rule declares has no field to be private.
        let holder = part.parent().map_or("", Fragment::key);
        if matches!(part.key(), "then" | "else") || holder.starts_with("dependen") {
            lists.extend(part.keyword("properties"));
        }
        let listed =
            lists.into_iter().flat_map(Fragment::children).filter(|it| it.found() != Found::Array);
        for inner in single.into_iter().chain(listed) {
            all.add(inner)?;
        }
        next += 1;
    }
    Ok(all)
}
