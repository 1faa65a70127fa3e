//! From a cause to a finding, whose document both schemas have validated as `check` would.

use super::answer::{Finding, FindingKind, Place};
use super::causes::Cause;
use super::claim::Claim;
use super::joint::Joint;
use super::keyword::keyword;
use super::outcome::NoValue;
use super::side::View;
use super::undeclared::{has_member, stripped};
use crate::error::Result;
use crate::files::{Address, Fragment};
use crate::front::root_of;
use agent_contracts_core::graph::{Id, Root};
use agent_contracts_core::json::Tape;
use agent_contracts_core::message::Quoted;
use agent_contracts_core::{Error as Fault, ErrorKind, JsonValue, Report};
use std::collections::{BTreeSet, HashMap};

/// A question whose schemas have their nodes.
pub struct Pair<'a> {
    /// The sender's and the receiver's.
    pub schemas: [(Fragment<'a>, Id); 2],
    pub about: &'a Finding,
}

pub struct Evidence<'a> {
    views: [&'a View<'a>; 2],
    /// Each side's schemas as `check` loads them, once that has been needed.
    loaded: HashMap<(usize, Address), Root>,
    pub findings: Vec<Finding>,
}

impl<'a> Evidence<'a> {
    pub fn new(views: [&'a View<'a>; 2]) -> Self {
        Self { views, loaded: HashMap::new(), findings: Vec::new() }
    }

    /// Whether there is one of this kind, anywhere or `about` one part of an operation.
    pub fn has(&self, kind: FindingKind, about: Option<&Finding>) -> bool {
        self.findings
            .iter()
            .any(|it| it.kind == kind && about.is_none_or(|about| is_beside(it, about)))
    }

    pub fn add(&mut self, joint: &Joint, pair: &Pair<'_>, cause: &Cause) -> Result<FindingKind> {
        let views = self.views;
        let Pair { schemas: [(old, _), (new, _)], about } = *pair;
        let place = |side: usize, id: Id, whole| {
            let schema = joint.node(id).source.map(|it| views[side].files.value(it));
            let keyword =
                schema.and_then(|it| keyword(it, joint.node(cause.new).kind(), &cause.way));
            keyword.or(schema).or(Some(whole))
        };
        let places = [place(0, cause.old, old), place(1, cause.new, new)];
        let undecided = |reason: &str| {
            let message = format_args!("this could not be proved: {reason}");
            about.saying(FindingKind::Undecided, message, places)
        };
        let finding = match &cause.witness {
            Err(NoValue::Unknown(reason)) => undecided(reason),
            Err(NoValue::Impossible) => return Ok(FindingKind::NotCompared),
            Ok((document, pointer)) => {
                // The 64 bits that hold an integer are no part of its schema.
                let mut before = self.faults(0, old, document)?.into_iter();
                let before = before.find(|fault| fault.kind() != ErrorKind::NumberLimit);
                let after = self.faults(1, new, document)?.into_iter().rev();
                match (before, after.max_by_key(|it| nearness(it, pointer, &cause.way))) {
                    (None, Some(fault)) => {
                        let kind = match cause.is_newly_declared {
                            true => FindingKind::NewlyDeclared,
                            false => FindingKind::Break,
                        };
                        let finding = about.saying(kind, fault.message(), places);
                        Finding { document: Some(document.clone()), fault: Some(fault), ..finding }
                    }
                    (Some(fault), _) => {
                        undecided(&format!("a limit refuses the document that was found: {fault}"))
                    }
                    (None, None) => undecided("the document that was found is valid in both"),
                }
            }
        };
        let (kind, at) = (finding.kind, |it: &Finding| it.new_place().map(Place::to_string));
        let is_same = |it: &Finding| {
            let is_same_fault = it.fault.is_some()
                && (&it.fault, &it.definition) == (&finding.fault, &finding.definition);
            it.kind == kind
                && is_beside(it, about)
                && (is_same_fault || it.message == finding.message && at(it) == at(&finding))
        };
        if !self.findings.iter().any(is_same) {
            self.findings.push(finding);
        }
        Ok(kind)
    }

    /// The wanted members of a document that the sender says nothing of, if the receiver refuses
    /// the document for those alone.
    pub fn undeclared(
        &mut self,
        pair: &Pair<'_>,
        document: &JsonValue,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<BTreeSet<String>> {
        if !has_member(document, is_wanted) {
            return Ok(BTreeSet::new());
        }
        let [(old, _), (new, _)] = pair.schemas;
        let (rest, names) = stripped(self.root(0, old)?.node(), document, is_wanted);
        let is_taken =
            self.faults(0, old, &rest)?.is_empty() && self.faults(1, new, &rest)?.is_empty();
        Ok(if is_taken { names } else { BTreeSet::new() })
    }

    fn faults(
        &mut self,
        side: usize,
        schema: Fragment<'_>,
        document: &JsonValue,
    ) -> Result<Report> {
        Ok(self.root(side, schema)?.node().faults(Tape::of_value(document).root()))
    }

    fn root(&mut self, side: usize, schema: Fragment<'_>) -> Result<Root> {
        let (view, key) = (self.views[side], (side, schema.at));
        // Causes come pair by pair, and a large API's pairs would not all fit.
        if !self.loaded.contains_key(&key) {
            self.loaded.retain(|(other, _), _| *other != side);
            self.loaded.insert(key, root_of(&view.context(), view.files.get(schema.at))?);
        }
        Ok(self.loaded[&key].clone())
    }
}

fn is_beside(one: &Finding, other: &Finding) -> bool {
    (&one.operation, &one.part) == (&other.operation, &other.part)
}

/// A small document may have other faults than the one that it was made for.
fn nearness(fault: &Fault, pointer: &str, way: &Claim) -> (bool, usize, bool) {
    let common =
        fault.pointer().split('/').zip(pointer.split('/')).take_while(|it| it.0 == it.1).count();
    let names_it =
        matches!(way, Claim::Absent(name) if fault.message().contains(&Quoted(name).to_string()));
    (names_it && fault.pointer() == pointer, common, fault.pointer() == pointer)
}
