//! From a cause to a finding, whose document both schemas have validated as `check` would.

use super::answer::{Finding, FindingKind, Place};
use super::causes::Cause;
use super::claim::Claim;
use super::joint::Joint;
use super::keyword::keyword;
use super::outcome::NoValue;
use super::side::{Loaded, Side, Whole};
use crate::error::Result;
use agent_contracts_core::graph::Id;
use agent_contracts_core::json::Tape;
use agent_contracts_core::message::Quoted;
use agent_contracts_core::{Error as Fault, ErrorKind};

/// A whole of each side, with its node.
pub type Pair<'a> = [(Whole<'a>, Id); 2];

pub struct Evidence<'a> {
    sides: &'a [Side<'a>; 2],
    loaded: [Loaded; 2],
    pub findings: Vec<Finding>,
}

impl<'a> Evidence<'a> {
    pub fn new(sides: &'a [Side<'a>; 2]) -> Self {
        Self { sides, loaded: Default::default(), findings: Vec::new() }
    }

    pub fn has(&self, kind: FindingKind) -> bool {
        self.findings.iter().any(|it| it.kind == kind)
    }

    pub fn add(
        &mut self,
        joint: &Joint,
        [(old, _), (new, _)]: &Pair<'_>,
        cause: &Cause,
    ) -> Result<FindingKind> {
        let undecided = |reason: &str| {
            Finding::new(FindingKind::Undecided, format_args!("this could not be proved: {reason}"))
        };
        let finding = match &cause.witness {
            Err(NoValue::Unknown(reason)) => undecided(reason),
            Err(NoValue::Impossible) => return Ok(FindingKind::NotCompared),
            Ok((document, pointer)) => {
                // The 64 bits that hold an integer are no part of its schema.
                let mut before = self.loaded[0]
                    .get(old)?
                    .root()
                    .node()
                    .faults(Tape::of_value(document).root())
                    .into_iter();
                let before = before.find(|fault| fault.kind() != ErrorKind::NumberLimit);
                let after =
                    self.loaded[1].get(new)?.root().node().faults(Tape::of_value(document).root());
                match (
                    before,
                    after.faults().iter().rev().max_by_key(|it| nearness(it, pointer, &cause.way)),
                ) {
                    (None, Some(fault)) => {
                        let kind = if cause.is_newly_declared {
                            FindingKind::NewlyDeclared
                        } else {
                            FindingKind::Break
                        };
                        Finding {
                            document: Some(document.clone()),
                            fault: Some(fault.clone()),
                            ..Finding::new(kind, fault.message())
                        }
                    }
                    (Some(fault), _) => {
                        undecided(&format!("a limit refuses the document that was found: {fault}"))
                    }
                    (None, None) => undecided("the document that was found is valid in both"),
                }
            }
        };
        let place = |side: usize, id: Id, whole: &Whole<'_>| {
            let schema = joint.node(id).source.map(|it| self.sides[side].files.value(it));
            let keyword =
                schema.and_then(|it| keyword(it, joint.node(cause.new).kind(), &cause.way));
            Some(keyword.or(schema).map_or_else(|| Place::of(whole.schema), Place::of))
        };
        let finding = Finding {
            definition: new.name.clone(),
            places: [place(0, cause.old, old), place(1, cause.new, new)],
            ..finding
        };
        let (kind, at) = (finding.kind, |it: &Finding| it.new_place().map(Place::to_string));
        let is_same = |it: &Finding| {
            let is_same_fault = it.fault.is_some()
                && (&it.fault, &it.definition) == (&finding.fault, &finding.definition);
            it.kind == kind
                && (is_same_fault || it.message == finding.message && at(it) == at(&finding))
        };
        if !self.findings.iter().any(is_same) {
            self.findings.push(finding);
        }
        Ok(kind)
    }
}

/// A small document may have other faults than the one that it was made for.
fn nearness(fault: &Fault, pointer: &str, way: &Claim) -> (bool, usize, bool) {
    let common =
        fault.pointer().split('/').zip(pointer.split('/')).take_while(|it| it.0 == it.1).count();
    let names_it =
        matches!(way, Claim::Absent(name) if fault.message().contains(&Quoted(name).to_string()));
    (names_it && fault.pointer() == pointer, common, fault.pointer() == pointer)
}
