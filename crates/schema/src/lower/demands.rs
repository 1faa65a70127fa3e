//! What a union's branch asks of the definition that it refers to, beyond that definition.

use super::object::member_count;
use super::union::constant;
use crate::error::Result;
use crate::files::{FOREIGN_METHODS, Fragment, METHODS, OWN_WORDS, REFERENCES, SimpleType};
use crate::logic::{Alternative, Conjunction, alternatives, foreign_methods};
use crate::plan::Demand;
use agent_contracts_core::graph::Count;

/// Keywords that say nothing of a value once a branch is taken and its JSON type is known.
const NEUTRAL: [&str; 4] = ["allOf", "anyOf", "oneOf", "type"];
const DEMANDING: [&str; 4] = ["properties", "required", OWN_WORDS.name, FOREIGN_METHODS.name];

/// What `outer` asks of the alternatives `own`. `None` if it asks for more than words and constants.
pub fn demands<'a>(
    outer: &Conjunction<'a>,
    own: &[&Alternative<'a>],
) -> Result<Option<Vec<(String, Demand)>>> {
    let (allowed, types) = ([&NEUTRAL[..], &REFERENCES, &DEMANDING].concat(), outer.simple_types());
    let is_allowed = |simple| {
        types.contains(&simple)
            || simple == SimpleType::Integer && types.contains(&SimpleType::Number)
    };
    let is_plain = |part: &Fragment<'a>| {
        (part.is(true) || part.has_only(&allowed)) && !outer.cx.has_rule_at(*part)
    };
    if !outer.parts.iter().all(is_plain) || !own.iter().all(|option| is_allowed(option.simple)) {
        return Ok(None);
    }
    let mut demands = Vec::new();
    for name in outer.member_names() {
        let Some(demand) = demand(outer, own, name)? else { return Ok(None) };
        demands.push((name.to_owned(), demand));
    }
    let foreign = Vec::from_iter(foreign_methods(outer).into_iter().map(str::to_owned));
    let tag = &outer.cx.config.dispatch.tag;
    demands.extend((!foreign.is_empty()).then(|| (tag.clone(), Demand::NoneOf(foreign))));
    let are_objects = own.iter().all(|option| option.simple == SimpleType::Object);
    Ok((are_objects || demands.is_empty()).then_some(demands))
}

fn demand<'a>(
    outer: &Conjunction<'a>,
    own: &[&Alternative<'a>],
    name: &str,
) -> Result<Option<Demand>> {
    let has_room = |option: &&Alternative<'a>| {
        // A rule could see the member, but those of a call look only at its method and parameters.
        let dispatching =
            [METHODS.name, FOREIGN_METHODS.name].map(|it| option.all.uses(it).count());
        option.rules.len() <= dispatching.iter().sum()
            && member_count(&option.all) == Count::ANY
            && !option.all.member_names().contains(&name)
            && option.all.undeclared().concat().iter().all(|schema| schema.is(true))
            && !option.all.parts.iter().any(|part| outer.cx.has_rule_at(*part))
    };
    let values = alternatives(&Conjunction::of(outer.cx, &outer.member(name))?)?;
    let is_constant =
        matches!(&values[..], [only] if only.literals.as_ref().is_some_and(|all| all.len() == 1));
    if is_constant && outer.requires(name) && own.iter().all(has_room) {
        return Ok(constant(outer, name)?.map(Demand::Constant));
    }
    let narrowed =
        outer.uses(OWN_WORDS.name).filter_map(|schema| schema.keyword("properties")?.child(name));
    let narrowed = Vec::from_iter(narrowed);
    if let Some(others) = narrowed.iter().find_map(|it| it.find("/not/enum")) {
        let words = others.children().filter_map(|word| Some(word.as_str()?.to_owned()));
        return Ok((outer.member(name).len() == 1).then(|| Demand::NoneOf(words.collect())));
    }
    let is_discriminator = !narrowed.is_empty();
    // A discriminator has words only if the member is required, here or in the definition.
    let words = values.iter().flat_map(|value| value.literals.iter().flatten());
    let words = words.filter_map(|word| Some(word.found().as_text()?.to_owned()));
    Ok(is_discriminator.then(|| Demand::OneOf(words.collect())))
}
