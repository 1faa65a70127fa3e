//! Answers many questions about two sides at once, in one graph.

use super::answer::{Diff, Finding, FindingKind};
use super::causes::{Cause, MOST_CAUSES, Walk};
use super::claim::Claim;
use super::evidence::{Evidence, Pair};
use super::joint::Joint;
use super::search::Search;
use super::side::View;
use super::{undeclared, wire};
use crate::error::Result;
use crate::files::{Address, Fragment};
use agent_contracts_core::graph::{Id, Kind};
use agent_contracts_core::message::Quoted;
use std::collections::HashMap;

/// So many times, the schemas are compared again without the members that were newly declared.
const MOST_ROUNDS: usize = 4;

/// Whether the receiver's schema accepts all that the sender's does.
pub struct Question {
    pub sender: Address,
    /// `None` if it is gone.
    pub receiver: Option<Address>,
    /// What its findings have in common.
    pub about: Finding,
    /// Whether the value goes as text, which does not show its type.
    pub is_text: bool,
}

/// The views are the sender's and the receiver's, and so are the places of each finding.
pub fn answer(views: [&View<'_>; 2], questions: &[Question]) -> Result<Diff> {
    let [sender, receiver] = &views.map(View::context);
    let sent =
        Vec::from_iter(questions.iter().map(|it| sender.subschema(sender.files.get(it.sender))));
    receiver.graph.swap(&sender.graph);
    let first = receiver.graph.borrow().end();
    let (mut evidence, mut pairs, mut gone) = (Evidence::new(views), Vec::new(), Vec::new());
    for (question, sent) in questions.iter().zip(sent) {
        let old = sender.files.get(question.sender);
        let Some(new) = question.receiver.map(|it| receiver.files.get(it)) else {
            gone.push((question, old, sent?));
            continue;
        };
        let taken = match question.is_text {
            true => wire::taken_as_text((sender, old), (receiver, new)),
            false => receiver.subschema(new),
        };
        match sent.and_then(|sent| Ok([(old, sent), (new, taken?)])) {
            Ok(schemas) => pairs.push(Pair { schemas, about: &question.about }),
            Err(error) if question.about.operation.is_none() => return Err(error),
            Err(_) if are_alike([(views[0], old), (views[1], new)]) => {}
            Err(error) => {
                evidence.findings.push(question.about.unread(&error, [Some(old), Some(new)]))
            }
        }
    }
    let graph = receiver.graph.take();
    let taken = Vec::from_iter((first.0..graph.end().0).map(Id));
    let joint = Joint::new(graph);
    let mut search = Search::new(&joint, 0);
    for (Question { about, .. }, schema, id) in gone.into_iter().take(MOST_CAUSES) {
        let message =
            format!("the definition {} is gone", Quoted(about.definition().unwrap_or_default()));
        let finding = about.saying(FindingKind::Removed, message, [Some(schema), None]);
        evidence
            .findings
            .push(Finding { document: search.ask(&[Claim::Fits(id, true)]).ok(), ..finding });
    }
    let steps = search.steps;
    let new_members = undeclared::new_members(&joint, views, &taken);
    rounds(&mut evidence, joint, &pairs, new_members, steps)?;
    for (view, cx) in views.into_iter().zip([sender, receiver]) {
        view.warnings.iter().cloned().for_each(|warning| cx.warn(warning));
    }
    let warnings = [receiver, sender].iter().flat_map(|cx| cx.take_warnings()).collect();
    Ok(Diff { findings: evidence.findings, warnings })
}

/// Only a round that finds no newly declared member can prove that nothing else breaks.
fn rounds(
    evidence: &mut Evidence<'_>,
    mut joint: Joint,
    pairs: &[Pair<'_>],
    mut new_members: HashMap<String, Vec<Id>>,
    mut steps: usize,
) -> Result<()> {
    // Each operation that breaks is named, where one cause will do for a file of definitions.
    let names_each = pairs.iter().any(|pair| pair.about.operation.is_some());
    for round in 1..=MOST_ROUNDS {
        let ids = || pairs.iter().map(|Pair { schemas: [old, new], .. }| (old.1, new.1));
        let mut walk = Walk::new(&joint, steps, ids());
        let mut wholes = Vec::from_iter(
            ids().enumerate().filter_map(|(at, (old, new))| walk.compare(at, old, new)),
        );
        let mut declared = Vec::new();
        let mut hidden = Vec::new();
        for cause in walk.causes.iter_mut().chain(&mut wholes).filter(|it| !it.is_newly_declared) {
            let Ok((document, _)) = &cause.witness else { continue };
            let names = evidence
                .undeclared(&pairs[cause.pair], document, &|it| new_members.contains_key(it))?;
            cause.is_newly_declared = !names.is_empty();
            hidden.extend(names);
        }
        for name in hidden {
            let objects = new_members.remove(&name).unwrap_or_default();
            declared.extend(objects.into_iter().map(|id| (id, name.as_str().into())));
        }
        for cause in walk
            .causes
            .iter()
            .chain(wholes.iter().filter(|it| it.is_newly_declared && walk.causes.is_empty()))
        {
            let is_declared = names_each && is_required(&joint, cause)
                || evidence.add(&joint, &pairs[cause.pair], cause)? == FindingKind::NewlyDeclared;
            if let (true, Claim::Member(name, _)) = (is_declared, &cause.way) {
                declared.push((cause.new, name.clone()));
            }
        }
        if declared.is_empty()
            || round == MOST_ROUNDS
            || !names_each && evidence.has(FindingKind::Break, None)
        {
            // The walk may have missed what the question about a whole has found.
            wholes.sort_by_key(|it| it.witness.is_err());
            for mut cause in wholes {
                if names_each && !declared.is_empty() {
                    cause.witness = Err(super::outcome::NoValue::unknown(
                        "too many members are newly declared",
                    ));
                }
                let pair = &pairs[cause.pair];
                let has = |kind| evidence.has(kind, names_each.then_some(pair.about));
                if !has(FindingKind::Break)
                    && (cause.witness.is_ok() || !has(FindingKind::Undecided))
                {
                    evidence.add(&joint, pair, &cause)?;
                }
            }
            break;
        }
        steps = walk.search.steps;
        let mut graph = joint.graph;
        for (id, name) in declared {
            if let Kind::Object(object) = &mut graph[id].kind {
                let named = object.members.iter_mut().filter(|it| *it.name == *name);
                named.for_each(|it| it.node = Id::ANYTHING);
            }
        }
        joint = Joint::of_parts(graph);
    }
    Ok(())
}

/// Whether a member that is newly declared is required too, which is a cause of its own.
fn is_required(joint: &Joint, cause: &Cause) -> bool {
    let Claim::Member(name, _) = &cause.way else { return false };
    cause.is_newly_declared
        && joint.node(cause.new).object().member(name).is_some_and(|it| it.required)
}

/// Whether two schemas are written the same, with all that they refer to.
fn are_alike(schemas: [(&View<'_>, Fragment<'_>); 2]) -> bool {
    let [old, new] = schemas.map(|(view, schema)| {
        let reached =
            view.files.reached([schema.at.index]).into_iter().map(|it| view.files.value(it));
        Vec::from_iter(reached.filter(|it| !it.is_derived()))
    });
    old.len() == new.len() && old.into_iter().zip(new).all(|(old, new)| old.says_the_same(new))
}
