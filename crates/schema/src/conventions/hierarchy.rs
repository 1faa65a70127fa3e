//! A parent that its children extend by `allOf`, and that stands for any one of them.
//!
//! It is split in two. Its **base** has what the children have in common, and is what they extend.
//! The parent itself becomes their union.

use super::discriminator::{Discriminator, name, own_words, with};
use crate::error::{Result, WarningKind};
use crate::files::{Addition, Files, Fragment, OWN_WORDS, keyword};
use crate::logic::{Conjunction, Context, refuses, tag_words};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// The definitions that extend each schema, each with the reference that does so.
type Children<'a> = HashMap<u32, Vec<(Fragment<'a>, Fragment<'a>)>>;

pub fn split(files: &mut Files) {
    let children = children(files);
    let mut parents = BTreeMap::<u32, Vec<u32>>::new();
    for schema in files.schemas() {
        let own = schema.twin().unwrap_or(schema);
        let has_discriminator = Discriminator::at(own).is_some();
        let references = match own.unions().next() {
            _ if schema.is_twin() => continue,
            Some(union) if has_discriminator || schema.is_openapi() => {
                leading_back(union, schema, has_discriminator)
            }
            None if has_discriminator && schema.is_openapi() => {
                let children = children.get(&schema.at.index).into_iter().flatten();
                children.map(|(_, reference)| reference.at.index).collect()
            }
            _ => continue,
        };
        parents.extend((!references.is_empty()).then_some((schema.at.index, references)));
    }
    parents.into_iter().for_each(|(parent, references)| files.split(parent, &references));
}

/// Gives each parent that does not list its children a branch for each, and one for itself.
pub fn unions<'a>(cx: &'a Context<'a>) -> Vec<Addition> {
    let children = children(cx.files);
    let parents = cx.files.parents().filter(|(parent, _)| parent.unions().next().is_none());
    parents.filter_map(|(parent, base)| union(cx, parent, base, &children).ok()?).collect()
}

fn union<'a>(
    cx: &'a Context<'a>,
    parent: Fragment<'a>,
    base: Fragment<'a>,
    children: &Children<'a>,
) -> Result<Option<Addition>> {
    let Some(discriminator) = Discriminator::at(parent) else { return Ok(None) };
    let (tag, common) = (discriminator.tag, Conjunction::of(cx, &[base])?);
    let (listed, default) = (tag_words(&common, tag)?, discriminator.default());
    let mut taken = HashSet::new();
    let mut branches = Vec::new();
    for child in descendants(base, &discriminator, children).into_iter().chain([base]) {
        cx.spend(discriminator.entries().count() + 1, child)?;
        let all = with(&common, child)?;
        let leads_here =
            |it: &Fragment<'a>| discriminator.target(*it).is_some_and(|it| it.is_alias_of(child));
        let mapped = discriminator.entries().filter(leads_here).map(|it| it.key().to_owned());
        let own = ["x-discriminator-value", "x-ms-discriminator-value"].map(|it| child.text(it));
        let own = own
            .into_iter()
            .flatten()
            .map(str::to_owned)
            .chain(child.component_names())
            .chain(name(child));
        let mut words = Vec::new();
        for word in mapped.chain(own.filter(|word| !discriminator.maps(word))) {
            if !refuses(&all, tag, &word)? && taken.insert(word.clone()) {
                words.push(word);
            }
        }
        // A child's own constants, and for the parent the words that no child has.
        let constants =
            tag_words(&all, tag)?.filter(|it| child.at == base.at || Some(it) != listed.as_ref());
        let constants = constants.into_iter().flatten().filter(|word| !discriminator.maps(word));
        words.extend(constants.filter(|word| taken.insert(word.clone())));
        let is_default = default
            .map_or(child.at == base.at && !common.requires(tag), |it| it.is_alias_of(child));
        branches.extend((is_default || !words.is_empty()).then_some((child, words, is_default)));
    }
    discriminator.warn_of_lost(cx, |word| taken.contains(word));
    if branches.iter().all(|(child, ..)| child.at == base.at) {
        let warning =
            discriminator.keyword.error("this picks no child: each needs a word of its own");
        cx.warn(warning.of_kind(WarningKind::IgnoredKeyword));
        return Ok(None);
    }
    let others = Vec::from_iter(branches.iter().filter(|it| !it.2).flat_map(|it| &it.1));
    let branch = |(child, words, is_default): &(Fragment<'a>, Vec<String>, bool)| json!({ "$ref": child.link(), OWN_WORDS.name: own_words(tag, words, is_default.then_some(&others)) });
    let branches = json!(Vec::from_iter(branches.iter().map(branch)));
    Ok(keyword("anyOf").map(|any_of| parent.plus(any_of, branches, discriminator.keyword)))
}

/// All that extend a base at any depth, and all that its discriminator names. One that is a parent
/// by the same member counts as its own base, since its children are here too.
fn descendants<'a>(
    base: Fragment<'a>,
    discriminator: &Discriminator<'a>,
    children: &Children<'a>,
) -> Vec<Fragment<'a>> {
    let (mut all, mut seen, mut next) = (vec![base], BTreeSet::from([base.original().at.index]), 0);
    let mut named = discriminator
        .entries()
        .filter_map(|it| discriminator.target(it))
        .chain(discriminator.default());
    loop {
        let found = match all.get(next) {
            Some(outer) => Vec::from_iter(
                children.get(&outer.original().at.index).into_iter().flatten().map(|it| it.0),
            ),
            None => Vec::from_iter(
                named.by_ref().map(|it| it.unaliased()).find(|it| !seen.contains(&it.at.index)),
            ),
        };
        if next == all.len() && found.is_empty() {
            return all.split_off(1);
        }
        next = all.len().min(next + 1);
        for child in found.into_iter().filter(|it| seen.insert(it.at.index)) {
            let is_alike = Discriminator::at(child.twin().unwrap_or(child))
                .is_some_and(|it| it.tag == discriminator.tag);
            all.push(child.base_of_children().filter(|_| is_alike).unwrap_or(child));
        }
    }
}

fn children(files: &Files) -> Children<'_> {
    let mut all = Children::new();
    let is_child =
        |it: &Fragment<'_>| it.is_openapi() && !it.has_only(&["$ref"]) && it.definition().is_some();
    for child in files.schemas().filter(is_child) {
        let own = child.twin().unwrap_or(child);
        let own = child.base_of_children().unwrap_or(own);
        for reference in own.operands("allOf").chain([own]).flat_map(Fragment::references) {
            if let Ok(parent) = reference.resolve() {
                all.entry(parent.unaliased().original().at.index)
                    .or_default()
                    .push((child, reference));
            }
        }
    }
    all
}

/// The references by which the branches of a union extend the schema that has it. A branch may be
/// that schema itself only if a discriminator tells it from the others.
fn leading_back(union: Fragment<'_>, parent: Fragment<'_>, may_be_itself: bool) -> Vec<u32> {
    let mut waiting = Vec::from_iter(union.children().map(|branch| (branch, may_be_itself)));
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    while let Some((schema, extends)) = waiting.pop().filter(|_| seen.len() < MOST_ANCESTORS) {
        if !seen.insert(schema.at.index) {
            continue;
        }
        waiting.extend(schema.operands("allOf").map(|part| (part, true)));
        waiting.extend(schema.twin().map(|twin| (twin, extends)));
        for reference in schema.references() {
            match reference.resolve() {
                Ok(target) if target.unaliased().at.index == parent.at.index => {
                    found.extend(
                        (extends || !schema.has_only(&["$ref"])).then_some(reference.at.index),
                    );
                }
                target => waiting.extend(target.map(|target| (target, extends))),
            }
        }
    }
    found
}

/// So many schemas are looked at for each union.
const MOST_ANCESTORS: usize = 20_000;
