//! Unions: one flat enum, with the variants that a person would give it.

use super::Lowering;
use super::branches::Group;
use super::choice::{self, title};
use super::object::member_count;
use super::site::Site;
use super::union::peculiarity;
use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, tagging};
use crate::names::{self, pascal, shortened, told_apart};
use crate::plan::{Body, Branch, Index, NameHint, Type, Union, Variant};
use agent_contracts_core::graph::{Literal, Prose};
use agent_contracts_core::message::listed;
use std::collections::{BTreeSet, HashMap, HashSet};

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
        let tag = self.tag(groups)?;
        let are_objects = options.iter().all(|option| option.simple == SimpleType::Object);
        let has_a_word_each = |(_, words): &Tag| words.iter().map(|it| it.1).eq(0..groups.len());
        if are_objects
            && tag.as_ref().is_some_and(has_a_word_each)
            && let Some(held) = self.beside_fields(site, groups)
        {
            return self.tagged(options, |at| *held.get(at)?, index);
        }
        let has_discriminator =
            options[0].all.parts.iter().any(|part| part.child("discriminator").is_some());
        let members = sole_members(groups, |it| {
            self.hand_rules(it).is_empty() && self.cx.config.privacy.is_none() && !it.is_tolerant()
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
            let is_telling =
                has_discriminator || group.held.as_ref().is_none_or(|it| !it.demands.is_empty());
            let given = members[at].or(word.filter(|_| is_telling).map(|it| &*it.0));
            labels.push(
                match literal.cloned().or(given.map(|it| Literal::String(it.to_owned()))) {
                    Some(constant) if literal.is_some() => {
                        (choice::labels(&group.options[0], &constant), false)
                    }
                    Some(word) => (names::variants(&word), false),
                    None => (self.labels(group, options)?, true),
                },
            );
        }
        // A group that has constants has several variants, and moves those after it.
        let variant_of = HashMap::<_, _>::from_iter(
            places.iter().enumerate().map(|(variant, place)| (place.0, variant)),
        );
        let tag = tag.map(|(name, words)| {
            (name, words.into_iter().map(|(word, at)| (word, variant_of[&at])).collect())
        });

        let mut variants = Vec::new();
        for (name, (at, literal)) in self.variant_names(labels).into_iter().zip(places) {
            let Group { options, held } = &groups[at];
            let branch = held.as_ref().map(|it| it.branch).or(options[0].path.last().copied());
            let hint = NameHint::of_variant(&name, index);
            let content = match (literal, members[at], held) {
                (Some(literal), ..) => Branch::Constant(literal.clone()),
                (_, Some(member), _) => {
                    let ty = self.lower(&options[0].all.member(member), hint)?;
                    Branch::Member(member.to_owned(), ty.unwrap_or(Type::Never))
                }
                (.., Some(held)) => {
                    Branch::Value(self.held_type(held.schema, hint)?, held.demands.clone())
                }
                _ => {
                    let alone = Vec::from_iter(
                        options.iter().map(|it| Alternative { shared: Vec::new(), ..it.clone() }),
                    );
                    Branch::of(self.ty(&site.variant(hint, &alone), &alone)?)
                }
            };
            let prose = match groups[at].twins() {
                Some(names) => {
                    let names = listed(names.iter().map(|name| pascal(name)), "or");
                    let text =
                        format!("Such as {names}. Nothing in the value tells which branch it is.");
                    Prose::comment(text)
                }
                None => Conjunction::of(self.cx, branch.as_slice())?.description(),
            };
            variants.push(Variant { name, prose, content });
        }
        let rules = BTreeSet::from_iter(options.iter().flat_map(|it| it.shared.clone()));
        let hides_ties = options.iter().any(|it| it.hides_ties && !it.shared.is_empty());
        let mut union = Union {
            variants,
            rules: self.exclusions(rules.into_iter().collect()),
            hides_ties,
            tag,
        };
        self.add_unknown_word(&mut union);
        self.add_unknown_object(&mut union, options, index)?;
        Ok(plainest(union, groups))
    }

    /// What a variant could be called, the best first.
    fn labels(&self, group: &Group<'a>, all: &[Alternative<'a>]) -> Result<Vec<String>> {
        let first = &group.options[0];
        let branch = group.held.as_ref().map(|it| it.branch).or(first.path.last().copied());
        let is_one_type = group.options.iter().all(|it| it.simple == first.simple);
        // A branch that has several JSON types, and so several variants, names none of them.
        let is_whole = group.held.is_some()
            || all.iter().all(|it| !it.is_beside(first) || it.simple == first.simple);
        let is_one_branch = group.twins().is_none();
        let branch = branch.filter(|_| is_whole && is_one_branch);
        let rivals = Vec::from_iter(all.iter().filter(|it| it.simple == first.simple).cloned());
        let titles: String =
            first.path.iter().filter(|_| is_one_branch).filter_map(|it| title(*it)).collect();
        let item = || {
            first
                .all
                .item(0)
                .first()
                .filter(|_| first.simple == SimpleType::Array)?
                .target()?
                .definition()
        };
        let labels = [
            branch.and_then(Fragment::target).and_then(Fragment::definition),
            branch.and_then(|it| title(it)),
            if is_one_type && rivals.len() > 1 { peculiarity(first, &rivals)? } else { None },
            Some(if is_one_type { format!("{:?}", first.simple) } else { "Other".to_owned() }),
            Some(titles).filter(|it| !it.is_empty()),
            item().map(|item| item + " list"),
        ];
        Ok(labels.into_iter().flatten().map(|it| pascal(&it)).collect())
    }

    /// Picks a name from each variant's labels. Those that come with `true` may be shortened, so that
    /// `CreateRequest` and `DeleteRequest` become `Create` and `Delete`.
    fn variant_names(&self, labels: Vec<(Vec<String>, bool)>) -> Vec<String> {
        let (lists, are_long): (Vec<_>, Vec<_>) = labels.into_iter().unzip();
        let names = told_apart(&lists);
        let long =
            Vec::from_iter(names.iter().zip(&are_long).filter(|it| *it.1).map(|it| it.0.clone()));
        let mut short = shortened(&long).into_iter();
        let shorten = |(name, is_long): (&String, &bool)| {
            is_long.then(|| short.next()).flatten().unwrap_or(name.clone())
        };
        let short = Vec::from_iter(names.iter().zip(&are_long).map(shorten));
        let keeps_sense = |(long, short): (&String, &String)| long.contains(short);
        let is_better = HashSet::<_>::from_iter(&short).len() == short.len()
            && names.iter().zip(&short).all(keeps_sense);
        if is_better { short } else { names }
    }

    /// If the objects are several, each one struct with words of its own for one member.
    fn tag(&self, groups: &[Group<'a>]) -> Result<Option<Tag>> {
        let is_object = |option: &Alternative<'a>| option.simple == SimpleType::Object;
        let (mut places, mut objects) = (Vec::new(), Vec::new());
        for (at, group) in
            groups.iter().enumerate().filter(|(_, it)| it.options.iter().any(is_object))
        {
            match &group.options[..] {
                [only]
                    if group.is_exact()
                        && only.tag.is_none()
                        && only.shared.is_empty()
                        && !self.is_call(only)? =>
                {
                    objects.push(only.clone())
                }
                _ => return Ok(None),
            }
            places.push(at);
        }
        let tagging = if objects.len() > 1 { tagging(&objects)? } else { None };
        let place =
            |case| objects.iter().position(|it| std::ptr::eq(it, case)).map_or(0, |at| places[at]);
        Ok(tagging.map(|(name, cases)| {
            (name, cases.into_iter().map(|(word, case)| (word, place(case))).collect())
        }))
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
        let is_bare =
            all.is_closed() && rules.is_empty() && member_count(all).contains(1) && is_plain(all);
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
        let is_one_type = group.is_exact()
            && group.options.iter().all(|it| it.simple.json_type() == simple.json_type());
        match content {
            Branch::Value(ty, demands)
                if demands.is_empty() && is_one_type && taken.insert(simple.json_type()) =>
            {
                Some(Variant { name, prose, content: (simple, ty) })
            }
            _ => None,
        }
    };
    let variants = union.variants.iter().zip(groups).map(by_type).collect::<Option<_>>();
    let variants =
        variants.filter(|_| union.rules.is_empty() && union.variants.len() == groups.len());
    variants.map_or(Body::Union(union), Body::Either)
}
