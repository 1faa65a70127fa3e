//! Which of a union's alternatives make one variant.
//!
//! Alternatives are flat. This finds again the branches that refer to a definition, so that their
//! variants can hold that definition's own type.

use super::demands::demands;
use super::site::Site;
use super::{Lowering, is_free};
use crate::error::Result;
use crate::files::{Address, FOREIGN_METHODS, Fragment, SimpleType};
use crate::logic::{Alternative, are_apart};
use crate::names::pascal;
use crate::plan::{Demand, NameHint, Type};

pub struct Group<'a> {
    pub options: Vec<Alternative<'a>>,
    pub held: Option<Held<'a>>,
}

pub struct Held<'a> {
    pub branch: Fragment<'a>,
    /// The schema whose type the variant holds.
    pub schema: Fragment<'a>,
    /// What the way there asks of its members.
    pub demands: Vec<(String, Demand)>,
    /// Whether the type also has alternatives that earlier branches stand for.
    pub is_wider: bool,
}

impl Group<'_> {
    /// Whether its type has no alternatives but these.
    pub fn is_exact(&self) -> bool {
        self.held.as_ref().is_none_or(|it| !it.is_wider)
    }

    /// The names of the branches that it stands for, if it is no one of them.
    pub fn twins(&self) -> Option<&[String]> {
        let is_merged = self.options.iter().all(|option| !option.twins.is_empty());
        is_merged.then_some(&self.options[0].twins)
    }
}

impl<'a> Lowering<'a> {
    /// `None` where a plainer sort of type will do: one variant, constants, or a tagged enum.
    pub(super) fn groups(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
    ) -> Result<Option<Vec<Group<'a>>>> {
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

    /// For a tagged union whose variants can have fields: the definitions that some hold instead,
    /// since more than this union uses those.
    pub(super) fn beside_fields(
        &mut self,
        site: &Site<'a>,
        groups: &[Group<'a>],
    ) -> Option<Vec<Option<Fragment<'a>>>> {
        let mut kept = Vec::new();
        for Group { options, held } in groups {
            let held = held.as_ref().filter(|held| !self.is_only_a_branch(site, held, options));
            if held.is_some_and(|held| !held.demands.is_empty()) {
                return None;
            }
            kept.push(held.map(|held| held.schema));
        }
        kept.iter().any(Option::is_none).then_some(kept)
    }

    /// The type that a variant holds. `null` is for the whole union to allow.
    pub(super) fn held_type(&mut self, schema: Fragment<'a>, hint: NameHint) -> Result<Type> {
        Ok(match self.lower(&[schema], hint)?.unwrap_or(Type::Never) {
            Type::Nullable(ty) => *ty,
            ty => ty,
        })
    }

    /// Whether nobody has a use for a definition as a type of its own.
    fn is_only_a_branch(
        &mut self,
        site: &Site<'a>,
        held: &Held<'a>,
        options: &[Alternative<'a>],
    ) -> bool {
        let config = self.cx.config;
        let is_at = |schemas: &[Address], address: &String| {
            self.cx
                .locate(address)
                .is_some_and(|it| schemas.iter().any(|at| at.index == it.at.index))
        };
        // Such a root lists a protocol's messages, each of which is a document.
        let is_message = config.roots.values().any(|root| is_at(&site.schemas, root))
            && held.branch.parent().is_some_and(|union| union.key() == "anyOf");
        let objects = config.rules.values().map(|rule| &rule.object);
        let mut addresses =
            config.roots.values().chain(config.types.values().flatten()).chain(objects);
        let name = pascal(held.schema.key());
        let is_in_settings = addresses.any(|address| is_at(&[held.schema.at], address))
            || config.docs.contains_key(&name)
            || config.derives.contains_key(&name);
        let has_own_tag = held.demands.iter().all(|(_, demand)| matches!(demand, Demand::OneOf(_)));
        let is_alias = self.definition(options).is_some_and(|(_, named)| !named.is_used_once());
        has_own_tag && held.schema.is_used_once() && !is_alias && !is_message && !is_in_settings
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
            if branch(&options[0]).is_none() {
                let by_type = options.chunk_by(|one, next| one.simple == next.simple);
                groups.extend(by_type.map(|it| Group { options: it.to_vec(), held: None }));
                continue;
            }
            match if options.len() < total { self.held(site, depth, options)? } else { None } {
                None => self.divide(site, options, total, depth + 1, groups)?,
                held => groups.push(Group { options: options.to_vec(), held }),
            }
        }
        Ok(())
    }

    /// The schema that the branch at this `depth` can hold, if its alternatives come to just that.
    fn held(
        &mut self,
        site: &Site<'a>,
        depth: usize,
        options: &[Alternative<'a>],
    ) -> Result<Option<Held<'a>>> {
        let branch = options[0].path[depth];
        let schema = branch.target().unwrap_or(branch);
        let own = self.own(schema);
        let is_one_branch = options.iter().any(|option| option.twins.is_empty());
        // A definition that is a union may have alike branches of its own.
        let is_one_branch = is_one_branch || own.iter().any(|option| !option.twins.is_empty());
        let is_valid = is_free(&own) || schema.at != branch.at && is_one_branch;
        // No `Option` can take `null` away from free-form data, or from a union that holds some.
        let inner = own.iter().flat_map(|it| &it.path).map(|it| it.target().unwrap_or(*it));
        let keeps_null = !site.is_nullable
            && own.iter().any(|it| it.simple == SimpleType::Null)
            && inner.chain([schema]).any(|it| is_free(&self.own(it)));
        let own = Vec::from_iter(own.iter().filter(|it| it.simple != SimpleType::Null));
        let leads_back = |it: &&Alternative<'a>| {
            it.all
                .parts
                .iter()
                .any(|part| branch.ancestors().nth(2).is_some_and(|outer| outer.at == part.at))
        };
        // A `oneOf` may have taken away what another branch has too.
        let is_exclusive =
            options[0].path.iter().any(|it| it.parent().is_some_and(|list| list.key() == "oneOf"));
        // Or it may refuse what is valid by another branch, which one of these stands for too.
        let is_narrower = options
            .iter()
            .filter(|it| it.common <= depth)
            .any(|option| own.iter().any(|it| it.simple == option.simple && !it.shared.is_empty()));
        let has_lost = is_narrower || is_exclusive && own.len() != options.len();
        if !is_valid || keeps_null || has_lost || own.iter().any(leads_back) {
            return Ok(None);
        }
        let (mut demanded, mut missing) = (Vec::new(), own.clone());
        for option in options {
            // The rule against other branches' methods becomes a demand, so the definition need not have it.
            let mut rules = option.rules.clone();
            for &part in option
                .all
                .parts
                .iter()
                .filter(|part| !own.iter().any(|it| it.all.contains(part.at)))
            {
                if part.keyword(FOREIGN_METHODS.name).is_some() {
                    let foreign = self.cx.keyword(part, FOREIGN_METHODS.name)?;
                    rules.retain(|rule| *rule != foreign);
                }
            }
            let is_in = |it: &&&Alternative<'a>| {
                (it.simple, &it.tag, &it.rules) == (option.simple, &option.tag, &rules)
                    && match (&it.literals, &option.literals) {
                        (Some(own), Some(left)) if !is_exclusive => {
                            left.iter().all(|value| own.contains(value))
                        }
                        (own, left) => own == left,
                    }
                    && it.all.parts.iter().all(|part| option.all.contains(part.at))
            };
            let Some(inner) = own.iter().find(is_in) else { return Ok(None) };
            let mut outer = option.all.clone();
            outer.parts.retain(|part| !inner.all.contains(part.at));
            demanded.push(demands(&outer, &own)?);
            missing.retain(|it| !is_in(&it));
        }
        // Those must be repeats of earlier branches, and not what the schemas around it refuse.
        if !missing.is_empty() {
            let mut around = site.all.clone();
            options[0].path[..=depth].iter().try_for_each(|it| around.add(*it))?;
            around.parts.retain(|part| !own.iter().all(|it| it.all.contains(part.at)));
            let unions = around.uses("anyOf").chain(around.uses("oneOf")).count();
            demanded.push(demands(&around, &own)?.filter(|_| unions <= depth + 1));
        }
        demanded.dedup();
        let demands = demanded.pop().flatten().filter(|_| demanded.is_empty());
        Ok(demands.map(|demands| Held { branch, schema, demands, is_wider: !missing.is_empty() }))
    }
}
