//! Unions from edition 2 on: one flat enum, with the variants that a person would give it.

use super::Lowering;
use super::branches::{Group, target};
use super::choice::{self, title};
use super::object::member_count;
use super::site::Site;
use super::union::peculiarity;
use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, refuses, tag_words, tagging};
use crate::names::{shortened, told_apart};
use crate::plan::{Body, Branch, Index, Strength, Type, Union, Variant, Wish};
use agent_contracts_core::__graph::Literal;
use std::collections::{BTreeSet, HashSet};

/// The member that picks a variant, and each word with the index of its group.
type Tag = (String, Vec<(String, usize)>);

impl<'a> Lowering<'a> {
    pub(super) fn enumeration(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
        groups: &[Group<'a>],
        index: Index,
    ) -> Result<Body> {
        let discriminator =
            options[0].all.parts.iter().find_map(|part| part.child("discriminator"));
        let tag = self.tag(options, groups, discriminator)?;
        let members = sole_members(groups, |it| {
            self.hand_rules(it).is_empty() && self.cx.config.privacy.is_none()
        });
        // Each variant, by its group and, where that has constants, by one of them.
        let mut places = Vec::new();
        for (at, group) in groups.iter().enumerate() {
            match literals(group) {
                Some(literals) => places.extend(literals.iter().map(|it| (at, Some(it)))),
                None => places.push((at, None)),
            }
        }
        let mut labels = Vec::new();
        for &(at, literal) in &places {
            let (group, word) =
                (&groups[at], tag.iter().flat_map(|it| &it.1).find(|it| it.1 == at));
            let is_telling = discriminator.is_some()
                || group.held.as_ref().is_none_or(|it| !it.envelope.is_empty());
            let given = members[at].or(word.filter(|_| is_telling).map(|it| &*it.0));
            labels.push(
                match literal.cloned().or(given.map(|it| Literal::String(it.to_owned()))) {
                    Some(constant) if literal.is_some() => {
                        (choice::labels(self.plan.edition, &group.options[0], &constant), false)
                    }
                    Some(word) => (self.plan.edition.variants(&word), false),
                    None => (self.labels(group, options)?, true),
                },
            );
        }
        let mut variants = Vec::new();
        for (name, (at, literal)) in self.variant_names(labels).into_iter().zip(places) {
            let Group { options, held } = &groups[at];
            let branch = held.as_ref().map(|it| it.branch).or(options[0].path.last().copied());
            let wish =
                Wish { parent: Some(index), is_branch: true, ..Wish::new(&name, Strength::Inline) };
            let content = match (literal, members[at], held) {
                (Some(literal), ..) => Branch::Constant(literal.clone()),
                (_, Some(member), _) => {
                    let ty = self.lower(&options[0].all.member(member), wish)?;
                    Branch::Member(member.to_owned(), ty.unwrap_or(Type::Never))
                }
                (.., Some(held)) => {
                    match self.lower(&[held.schema], wish)?.unwrap_or(Type::Never) {
                        Type::Nullable(ty) => Branch::Value(*ty, held.envelope.clone()),
                        ty => Branch::Value(ty, held.envelope.clone()),
                    }
                }
                _ => {
                    let alone = Vec::from_iter(
                        options.iter().map(|it| Alternative { shared: Vec::new(), ..it.clone() }),
                    );
                    Branch::of(self.ty(&site.variant(&self.plan, index, &name, &alone), &alone)?)
                }
            };
            variants.push(Variant {
                name,
                prose: Conjunction::of(self.cx, branch.as_slice())?.description(),
                content,
            });
        }
        let rules = BTreeSet::from_iter(
            options.iter().filter(|_| tag.is_none()).flat_map(|it| it.shared.clone()),
        );
        let is_discriminated = tag.is_some() && discriminator.is_some();
        Ok(plainest(
            Union { variants, rules: rules.into_iter().collect(), tag, is_discriminated },
            groups,
        ))
    }

    /// What a variant could be called, the best first.
    fn labels(&self, group: &Group<'a>, all: &[Alternative<'a>]) -> Result<Vec<String>> {
        let (edition, first) = (self.plan.edition, &group.options[0]);
        let branch = group.held.as_ref().map(|it| it.branch).or(first.path.last().copied());
        let is_one_type = group.options.iter().all(|it| it.simple == first.simple);
        // A branch that has several JSON types, and so several variants, names none of them.
        let is_whole = group.held.is_some()
            || all.iter().all(|it| !it.is_beside(first) || it.simple == first.simple);
        let branch = branch.filter(|_| is_whole);
        let rivals = Vec::from_iter(all.iter().filter(|it| it.simple == first.simple).cloned());
        let titles: String = first.path.iter().filter_map(|it| title(edition, *it)).collect();
        let item = || {
            target(*first.all.item(0).first().filter(|_| first.simple == SimpleType::Array)?)?
                .definition()
        };
        let labels = [
            branch.and_then(target).and_then(Fragment::definition),
            branch.and_then(|it| title(edition, it)),
            if is_one_type && rivals.len() > 1 { peculiarity(first, &rivals)? } else { None },
            Some(if is_one_type { format!("{:?}", first.simple) } else { "Other".to_owned() }),
            Some(titles).filter(|it| !it.is_empty()),
            item().map(|item| item + " list"),
        ];
        Ok(labels.into_iter().flatten().map(|it| edition.pascal(&it)).collect())
    }

    /// Each has its labels, and whether it may lose the words that all such have.
    fn variant_names(&self, labels: Vec<(Vec<String>, bool)>) -> Vec<String> {
        let (lists, are_long): (Vec<_>, Vec<_>) = labels.into_iter().unzip();
        let names = told_apart(&lists);
        let long =
            Vec::from_iter(names.iter().zip(&are_long).filter(|it| *it.1).map(|it| it.0.clone()));
        let mut short = shortened(self.plan.edition, &long).into_iter();
        let shorten = |(name, is_long): (&String, &bool)| {
            is_long.then(|| short.next()).flatten().unwrap_or(name.clone())
        };
        let short = Vec::from_iter(names.iter().zip(&are_long).map(shorten));
        let keeps_sense =
            |(long, short): (&String, &String)| long.contains(short) && !long.starts_with("With");
        let is_better = HashSet::<_>::from_iter(&short).len() == short.len()
            && names.iter().zip(&short).all(keeps_sense);
        if is_better { short } else { names }
    }

    /// For groups that are each one struct: their own constants, or else a `discriminator`.
    fn tag(
        &self,
        options: &[Alternative<'a>],
        groups: &[Group<'a>],
        discriminator: Option<Fragment<'a>>,
    ) -> Result<Option<Tag>> {
        for option in options {
            if options.len() > groups.len()
                || option.simple != SimpleType::Object
                || option.tag.is_some()
                || self.methods(option)?.is_some()
            {
                return Ok(None);
            }
        }
        if let Some((name, cases)) = tagging(options)?.filter(|_| options[0].shared.is_empty()) {
            let position =
                |case| options.iter().position(|it| std::ptr::eq(it, case)).unwrap_or_default();
            return Ok(Some((
                name,
                cases.into_iter().map(|(word, case)| (word, position(case))).collect(),
            )));
        }
        let Some(name) = discriminator.and_then(|it| it.child("propertyName")?.as_str()) else {
            return Ok(None);
        };
        let mapping = discriminator
            .and_then(|it| it.child("mapping"))
            .into_iter()
            .flat_map(Fragment::written);
        let (mut words, mut taken) = (Vec::new(), HashSet::new());
        for (at, option) in options.iter().enumerate() {
            let definition = option.path.iter().rev().find_map(|it| target(*it)?.definition());
            let leads_here = |it: &Fragment<'a>| {
                let last = it.as_str().and_then(|it| it.rsplit('/').next()).unwrap_or_default();
                definition
                    .as_ref()
                    .is_some_and(|it| *it == last || *it == crate::disk::stem(last.as_ref()))
            };
            let mut own =
                Vec::from_iter(mapping.clone().filter(leads_here).map(|it| it.key().to_owned()));
            if own.is_empty() {
                own = tag_words(&option.all, name)?.unwrap_or(definition.into_iter().collect());
            }
            for word in &own {
                if !taken.insert(word.clone()) || refuses(&option.all, name, word)? {
                    return Ok(None);
                }
            }
            if own.is_empty() || !option.all.requires(name) {
                return Ok(None);
            }
            words.extend(own.into_iter().map(|word| (word, at)));
        }
        Ok(Some((name.to_owned(), words)))
    }
}

fn literals<'g>(group: &'g Group<'_>) -> Option<&'g Vec<Literal>> {
    group.options[0].literals.as_ref().filter(|_| group.held.is_none())
}

/// For an enum as serde writes it, the one member of each group that is no constant.
fn sole_members<'a>(
    groups: &[Group<'a>],
    is_plain: impl Fn(&Conjunction<'a>) -> bool,
) -> Vec<Option<&'a str>> {
    let sole = |group: &Group<'a>| {
        let ([Alternative { all, simple: SimpleType::Object, tag: None, rules, .. }], None) =
            (&group.options[..], &group.held)
        else {
            return None;
        };
        let is_closed = all.undeclared().iter().all(|it| it.iter().any(|it| it.is(false)));
        let is_bare =
            is_closed && rules.is_empty() && member_count(all).contains(1) && is_plain(all);
        <[_; 1]>::try_from(all.member_names())
            .ok()
            .map(|[name]| name)
            .filter(|name| is_bare && all.requires(name))
    };
    let members = Vec::from_iter(groups.iter().map(sole));
    let mut taken = HashSet::new();
    let is_external = |(group, member): (&Group<'a>, &Option<&'a str>)| {
        member.map_or(literals(group).is_some(), |it| taken.insert(it))
    };
    if groups.iter().zip(&members).all(is_external) { members } else { vec![None; groups.len()] }
}

/// Variants that the JSON type alone tells apart are read with no look ahead.
fn plainest(union: Union, groups: &[Group<'_>]) -> Body {
    let mut taken = HashSet::new();
    let by_type = |(variant, group): (&Variant<Branch>, &Group<'_>)| {
        let (Variant { name, prose, content }, simple) = (variant.clone(), group.options[0].simple);
        let is_one_type =
            group.options.iter().all(|it| it.simple.json_type() == simple.json_type());
        match content {
            Branch::Value(ty, envelope)
                if envelope.is_empty() && is_one_type && taken.insert(simple.json_type()) =>
            {
                Some(Variant { name, prose, content: (simple, ty) })
            }
            _ => None,
        }
    };
    let variants = union.variants.iter().zip(groups).map(by_type).collect::<Option<_>>();
    let variants = variants.filter(|_| union.rules.is_empty());
    variants.map_or(Body::Union(union), Body::Either)
}
