//! What the two sides check, or have, that the comparison of their schemas does not see.

use super::answer::{Finding, FindingKind, Place};
use super::side::Side;
use crate::edition::Edition;
use crate::error::Result;
use crate::files::{Fragment, sized};
use agent_contracts_core::__internal::listed;
use std::collections::HashMap;

/// How many of the checks that only edition 2 makes are listed, of those that differ.
const MOST_CHECKS: usize = 20;

pub fn findings(sides @ [old, new]: &[Side<'_>; 2]) -> Result<Vec<Finding>> {
    let mut all = Vec::new();
    let mut add = |kind, message: String, place: Option<Fragment<'_>>| {
        all.push(Finding { places: [None, place.map(Place::of)], ..Finding::new(kind, message) });
    };
    for (side, name) in sides.iter().zip(["old", "new"]).filter(|it| !it.0.config.rules.is_empty())
    {
        let rules = listed(side.config.rules.keys().map(|it| format!("`{it}`")), "and");
        add(
            FindingKind::NotCompared,
            format!("hand-written rules cannot be compared, and the {name} side has {rules}"),
            None,
        );
    }
    // A discriminator lets in what a `oneOf` would not, so losing one matters too.
    let changed = Vec::from_iter(only_in(new, old).take(MOST_CHECKS));
    let is_lost = |it: &Fragment<'_>| {
        it.key() == "discriminator" && changed.iter().all(|now| now.pointer() != it.pointer())
    };
    for check in changed.iter().copied().chain(only_in(old, new).filter(is_lost)).take(MOST_CHECKS)
    {
        let message = "this could not be proved: this keyword differs between the two, and only edition 2 gives it a meaning";
        add(FindingKind::Undecided, message.into(), Some(check));
    }
    for pointer in [
        "/paths",
        "/webhooks",
        "/components/parameters",
        "/components/requestBodies",
        "/components/responses",
    ] {
        let is_kept = |it: &Fragment<'_>| new.at(pointer).is_some_and(|now| is_same(*it, now));
        if old.files.is_openapi() && old.at(pointer).is_some_and(|it| !is_kept(&it)) {
            add(
                FindingKind::NotCompared,
                format!("{pointer} has changed, and only /components/schemas is compared"),
                new.at(pointer),
            );
        }
    }
    if old.definitions()?.is_empty()
        && new.root().is_ok_and(|it| !it.schema.library().is_empty())
        && !new.config.is_read
    {
        add(
            FindingKind::NotCompared,
            "the new file has only definitions, so every document fits it".into(),
            None,
        );
    }
    Ok(all)
}

fn only_in<'a>(side: &'a Side<'_>, other: &'a Side<'_>) -> impl Iterator<Item = Fragment<'a>> {
    let others = HashMap::<_, _>::from_iter(added_checks(other).map(|it| (it.pointer(), it)));
    added_checks(side)
        .filter(move |it| others.get(&it.pointer()).is_none_or(|twin| !is_same(*twin, *it)))
}

/// The keywords that only edition 2 enforces.
fn added_checks<'a>(side: &'a Side<'_>) -> impl Iterator<Item = Fragment<'a>> {
    let by = side.config.dispatch.as_ref().map(|it| &*it.by);
    let is_check = move |it: &Fragment<'_>| match it.key() {
        "format" => it.as_str().and_then(sized).is_some(),
        key => key == "discriminator" || Some(key) == by,
    };
    side.files.all().take_while(|_| side.config.edition() >= Edition::Two).filter(is_check)
}

fn is_same(one: Fragment<'_>, other: Fragment<'_>) -> bool {
    let is_twin = |(one, other): (Fragment<'_>, Fragment<'_>)| {
        one.key() == other.key() && is_same(one, other)
    };
    one.found() == other.found()
        && one.children().count() == other.children().count()
        && one.children().zip(other.children()).all(is_twin)
}
