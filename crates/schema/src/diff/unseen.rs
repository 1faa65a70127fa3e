//! What the two sides check, or have, that the comparison of their schemas does not see.

use super::answer::{Finding, FindingKind, Place};
use super::side::Side;
use crate::error::Result;
use crate::files::Fragment;
use agent_contracts_core::message::listed;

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

fn is_same(one: Fragment<'_>, other: Fragment<'_>) -> bool {
    let is_twin = |(one, other): (Fragment<'_>, Fragment<'_>)| {
        one.key() == other.key() && is_same(one, other)
    };
    one.found() == other.found()
        && one.children().count() == other.children().count()
        && one.children().zip(other.children()).all(is_twin)
}
