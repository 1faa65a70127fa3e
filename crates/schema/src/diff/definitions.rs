//! Compares one schema with another, or the definitions of two files name by name.

use super::answer::{Diff, Finding, FindingKind};
use super::comparison::{self, Question};
use super::side::Side;
use crate::conventions::Traffic;
use crate::error::Result;
use crate::files::Fragment;
use agent_contracts_core::message::listed;
use std::collections::BTreeSet;

/// A schema that whole documents are held to, and its name if it is a definition.
type Whole<'a> = (Fragment<'a>, Option<&'a str>);

/// `used` are the old schemas that an operation leads to, which have been compared as its parts.
pub fn compare(sides: [Side<'_>; 2], used: &BTreeSet<u32>, diff: &mut Diff) -> Result<()> {
    let [old, new] = &sides;
    let is_api = old.find(&old.root.1)?.is_openapi_document();
    let mut olds = if old.operation.is_some() { Vec::new() } else { definitions(old)? };
    // A file that had only definitions accepted anything.
    if !is_api && (olds.is_empty() || definitions(new)?.is_empty()) {
        olds.push((old.find(&old.root.1)?, None));
    }
    let mut questions = Vec::new();
    for (schema, name) in olds.into_iter().filter(|(schema, _)| !used.contains(&schema.at.index)) {
        let receiver = counterpart(new, (schema, name), &old.root.0)?.map(|it| it.at);
        let about =
            Finding { definition: name.map(str::to_owned), ..Finding::new(FindingKind::Break, "") };
        questions.push(Question { sender: schema.at, receiver, about, is_text: false });
    }
    diff.findings.extend(unseen(&sides)?);
    if !questions.is_empty() {
        let olds = questions.iter().map(|it| (it.sender.index, None)).collect();
        let news = questions.iter().filter_map(|it| Some((it.receiver?.index, None))).collect();
        let old = old.view(&Traffic { starts: olds, ..Traffic::default() })?;
        let new = new.view(&Traffic { starts: news, ..Traffic::default() })?;
        diff.append(comparison::answer([&old, &new], &questions)?);
    }
    Ok(())
}

/// A side's roots, if it is a folder with several, or its definitions, if it has nothing else.
fn definitions<'a>(side: &'a Side<'_>) -> Result<Vec<Whole<'a>>> {
    if side.source.part.is_some() {
        return Ok(Vec::new());
    } else if side.config.roots.len() > 1 {
        return side
            .config
            .roots
            .iter()
            .map(|(name, at)| Ok((side.find(at)?, Some(&**name))))
            .collect();
    }
    Ok(side.find(&side.root.1)?.library().into_iter().map(|it| (it, Some(it.key()))).collect())
}

/// What stands in the new side for a whole of the old, which is first looked for at its pointer.
fn counterpart<'a>(
    new: &'a Side<'_>,
    (old, name): Whole<'_>,
    old_root: &str,
) -> Result<Option<Fragment<'a>>> {
    let has_roots = new.config.is_read && new.source.part.is_none();
    let has_roots = has_roots && (name.is_some() || new.config.roots.len() > 1);
    match (new.config.roots.get(name.unwrap_or(old_root)).filter(|_| has_roots), name) {
        (Some(address), _) => new.find(address).map(Some),
        (None, None) => new.find(&new.root.1)?.whole_document().map(Some),
        (None, Some(name)) => {
            let (main, lists) = (new.find("#")?, ["/$defs", "/definitions"]);
            let moved = || {
                lists.into_iter().find_map(|it| main.find(it)?.child(name)).or(main.component(name))
            };
            Ok(main.find(&old.pointer()).filter(|it| it.key() == name).or_else(moved))
        }
    }
}

/// What the two sides check that the comparison of their schemas does not see.
fn unseen(sides @ [old, new]: &[Side<'_>; 2]) -> Result<Vec<Finding>> {
    let mut messages = Vec::new();
    for (side, name) in sides.iter().zip(["old", "new"]).filter(|it| !it.0.config.rules.is_empty())
    {
        let rules = listed(side.config.rules.keys().map(|it| format!("`{it}`")), "and");
        messages.push(format!(
            "hand-written rules cannot be compared, and the {name} side has {rules}"
        ));
    }
    let root = new.find(&new.root.1)?;
    let is_hollow =
        !root.is_openapi_document() && !root.library().is_empty() && !new.config.is_read;
    if is_hollow && definitions(old)?.is_empty() {
        messages.push("the new file has only definitions, so every document fits it".into());
    }
    Ok(messages.into_iter().map(|it| Finding::new(FindingKind::NotCompared, it)).collect())
}
