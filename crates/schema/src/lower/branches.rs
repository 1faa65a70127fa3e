//! Which of a union's alternatives make one variant, from edition 2 on.
//!
//! Alternatives are flat. This finds again the branches that refer to a definition, so that their
//! variants can hold that definition's own type.

use super::object::member_count;
use super::site::Site;
use super::union::constant;
use super::{Lowering, is_free};
use crate::edition::Edition;
use crate::error::Result;
use crate::files::{Fragment, REFERENCES, SimpleType};
use crate::logic::{Alternative, Conjunction, alternatives, are_apart};
use agent_contracts_core::__graph::{Count, Literal};

/// Keywords that say nothing of a value once a branch is taken and its JSON type is known.
const NEUTRAL: [&str; 4] = ["allOf", "anyOf", "oneOf", "type"];

pub struct Group<'a> {
    pub options: Vec<Alternative<'a>>,
    pub held: Option<Held<'a>>,
}

pub struct Held<'a> {
    pub branch: Fragment<'a>,
    /// The schema whose type the variant holds.
    pub schema: Fragment<'a>,
    /// The constant members that the way there adds to it.
    pub envelope: Vec<(String, Literal)>,
}

impl<'a> Lowering<'a> {
    /// `None` where a plainer sort of type will do: one variant, constants, or a tagged enum.
    pub(super) fn groups(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
    ) -> Result<Option<Vec<Group<'a>>>> {
        if self.plan.edition == Edition::One {
            return Ok(None);
        }
        let mut groups = Vec::new();
        self.divide(site, options, options.len(), 0, &mut groups)?;
        let is_tagged = || {
            Ok(options.iter().all(|it| it.simple == SimpleType::Object && it.shared.is_empty())
                && are_apart(options)?)
        };
        let is_plain = groups.iter().all(|it| it.held.is_none())
            && (options.iter().all(|it| it.literals.is_some()) || is_tagged()?);
        Ok((groups.len() > 1 && !is_plain).then_some(groups))
    }

    /// The `options` have their first `depth` branches in common.
    fn divide(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
        total: usize,
        depth: usize,
        groups: &mut Vec<Group<'a>>,
    ) -> Result<()> {
        let branch = |it: &Alternative<'a>| it.path.get(depth).copied();
        for options in options
            .chunk_by(|one, next| branch(one).map(|it| it.at) == branch(next).map(|it| it.at))
        {
            let Some(branch) = branch(&options[0]) else {
                let by_type = options.chunk_by(|one, next| one.simple == next.simple);
                groups.extend(by_type.map(|it| Group { options: it.to_vec(), held: None }));
                continue;
            };
            match if options.len() < total { self.held(site, branch, options)? } else { None } {
                None => self.divide(site, options, total, depth + 1, groups)?,
                held => groups.push(Group { options: options.to_vec(), held }),
            }
        }
        Ok(())
    }

    /// The schema that a branch can hold, if its alternatives come to just that.
    fn held(
        &mut self,
        site: &Site<'a>,
        branch: Fragment<'a>,
        options: &[Alternative<'a>],
    ) -> Result<Option<Held<'a>>> {
        let schema = target(branch).unwrap_or(branch);
        let own = self.own(schema);
        let is_valid = if is_free(&own) { site.is_nullable } else { schema.at != branch.at };
        let own = Vec::from_iter(own.iter().filter(|it| it.simple != SimpleType::Null));
        let leads_back = |it: &&Alternative<'a>| {
            it.all
                .parts
                .iter()
                .any(|part| branch.ancestors().nth(2).is_some_and(|it| it.at == part.at))
        };
        // A `oneOf` may have taken away what another branch has too.
        let is_exclusive =
            options[0].path.iter().any(|it| it.parent().is_some_and(|it| it.key() == "oneOf"));
        if !is_valid || own.iter().any(leads_back) || is_exclusive && own.len() != options.len() {
            return Ok(None);
        }
        let mut envelopes = Vec::new();
        for option in options {
            let is_in = |it: &&&Alternative<'a>| {
                (it.simple, &it.tag, &it.rules) == (option.simple, &option.tag, &option.rules)
                    && match (&it.literals, &option.literals) {
                        (Some(own), Some(left)) if !is_exclusive => {
                            left.iter().all(|it| own.contains(it))
                        }
                        (own, left) => own == left,
                    }
                    && it.all.parts.iter().all(|part| option.all.contains(part.at))
            };
            let Some(inner) = own.iter().find(is_in) else { return Ok(None) };
            let mut outer = option.all.clone();
            outer.parts.retain(|part| !inner.all.contains(part.at));
            envelopes.push(envelope(&outer, &own)?);
        }
        envelopes.dedup();
        Ok(envelopes.pop().flatten().filter(|_| envelopes.is_empty()).map(|envelope| Held {
            branch,
            schema,
            envelope,
        }))
    }
}

/// The definition that a branch refers to, perhaps through an `allOf` of one.
pub fn target(branch: Fragment<'_>) -> Option<Fragment<'_>> {
    std::iter::successors(branch.brought(), |it| it.brought())
        .take(8)
        .find(|it| it.definition().is_some())
}

/// The constant members that `outer` adds to the alternatives `own`, if it does no more than that.
fn envelope<'a>(
    outer: &Conjunction<'a>,
    own: &[&Alternative<'a>],
) -> Result<Option<Vec<(String, Literal)>>> {
    let (allowed, types) =
        ([&NEUTRAL[..], &REFERENCES, &["properties", "required"]].concat(), outer.simple_types());
    let is_allowed = |simple| {
        types.contains(&simple)
            || simple == SimpleType::Integer && types.contains(&SimpleType::Number)
    };
    let is_plain = |part: &Fragment<'a>| {
        (part.is(true) || part.has_only(&allowed)) && !outer.cx.has_rule_at(*part)
    };
    if !outer.parts.iter().all(is_plain) || !own.iter().all(|it| is_allowed(it.simple)) {
        return Ok(None);
    }
    let mut envelope = Vec::new();
    for name in outer.member_names() {
        let has_room = |it: &&Alternative<'a>| {
            it.simple == SimpleType::Object
                && it.rules.is_empty()
                && member_count(&it.all) == Count::ANY
                && !it.all.member_names().contains(&name)
                && it.all.undeclared().concat().iter().all(|it| it.is(true))
                && !it.all.parts.iter().any(|part| outer.cx.has_rule_at(*part))
        };
        let values = alternatives(&Conjunction::of(outer.cx, &outer.member(name))?)?;
        let is_constant =
            matches!(&values[..], [only] if only.literals.as_ref().is_some_and(|it| it.len() == 1));
        match constant(outer, name)? {
            Some(value) if is_constant && outer.requires(name) && own.iter().all(has_room) => {
                envelope.push((name.to_owned(), value))
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(envelope))
}
