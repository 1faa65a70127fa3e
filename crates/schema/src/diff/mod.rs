//! Compares two schemas by what they accept.

mod answer;
mod causes;
mod claim;
mod evidence;
mod joint;
mod keyword;
mod number;
mod outcome;
mod search;
mod side;
mod text;
mod unseen;

pub use answer::{Diff, Finding, FindingKind, Place, Verdict};

use crate::error::{Error, Result};
use crate::logic::Context;
use crate::source::Source;
use crate::stack::with_stack;
use agent_contracts_core::graph::{Id, Kind};
use agent_contracts_core::message::Quoted;
use causes::{MOST_CAUSES, Walk};
use claim::Claim;
use evidence::{Evidence, Pair};
use joint::Joint;
use side::Side;
use std::collections::HashSet;

/// So many times, the schemas are compared again without the members that were newly declared.
const MOST_ROUNDS: usize = 4;

/// Asks whether `new` accepts every document that `old` does. Swap the two to ask whether old
/// readers take new documents.
///
/// A file of definitions, or an OpenAPI document, is compared definition by definition. The work is
/// bounded, and past the bound the answer is [`Undecided`](Verdict::Undecided).
///
/// ```
/// use agent_contracts_schema::{Source, Verdict, diff};
///
/// let old = Source::text(r#"{"type": "string", "maxLength": 3}"#);
/// let new = Source::text(r#"{"type": "string", "maxLength": 2}"#);
/// assert_eq!(diff(&new, &old)?.verdict(), Verdict::Compatible);
///
/// let answer = diff(&old, &new)?;
/// assert_eq!(answer.verdict(), Verdict::Breaks);
/// assert_eq!(answer.findings()[0].document().unwrap(), "aaa");
/// # Ok::<(), agent_contracts_schema::Error>(())
/// ```
///
/// # Errors
///
/// If either schema cannot be loaded.
pub fn diff(old: &Source, new: &Source) -> Result<Diff, Error> {
    with_stack(&new.path, || compare(&[Side::read(old)?, Side::read(new)?]))
}

fn compare<'a>(sides @ [old, new]: &'a [Side<'a>; 2]) -> Result<Diff> {
    let (mut olds, root_name) = (old.definitions()?, old.root_name()?);
    // A file that had only definitions accepted anything.
    if olds.is_empty() || new.definitions()?.is_empty() && old.root().is_ok() {
        olds.push(old.root()?);
    }
    let paired = olds.into_iter().map(|it| Ok((new.counterpart(&it, &root_name)?, it)));
    let wholes = paired.collect::<Result<Vec<_>>>()?;
    let contexts = sides.each_ref().map(|side| Context::new(&side.files, &side.config));
    let olds =
        wholes.iter().map(|it| contexts[0].subschema(it.1.schema)).collect::<Result<Vec<_>>>()?;
    contexts[1].graph.swap(&contexts[0].graph);
    let (mut pairs, mut gone) = (Vec::new(), Vec::new());
    for ((new, old), id) in wholes.into_iter().zip(olds) {
        match new {
            Some(new) => {
                pairs.push([(old, id), (contexts[1].subschema(new.schema).map(|id| (new, id)))?])
            }
            None => gone.push((old, id)),
        }
    }
    let joint = Joint::new(contexts[1].graph.take());

    let mut evidence = Evidence::new(sides);
    let mut search = search::Search::new(&joint, 0);
    for (whole, id) in gone.into_iter().take(MOST_CAUSES) {
        let name = whole.name.as_deref().unwrap_or_default();
        let document = search.ask(&[Claim::Fits(id, true)]).ok();
        let finding = Finding::new(
            FindingKind::Removed,
            format_args!("the definition {} is gone", Quoted(name)),
        );
        evidence.findings.push(Finding {
            document,
            places: [Some(Place::of(whole.schema)), None],
            definition: whole.name,
            ..finding
        });
    }
    let steps = search.steps;
    rounds(&mut evidence, joint, &pairs, steps)?;

    let mut findings = evidence.findings;
    findings.extend(unseen::findings(sides)?);
    findings.sort_by_key(|it| (!it.is_error, it.kind == FindingKind::NewlyDeclared));
    let errors = findings.partition_point(|it| it.is_error);
    findings.drain(errors.min(MOST_CAUSES)..errors);
    let mut warnings = Vec::from_iter(contexts.iter().rev().flat_map(Context::take_warnings));
    let mut seen = HashSet::new();
    warnings.retain(|it| seen.insert((it.pointer().to_owned(), it.message().to_owned())));
    Ok(Diff { findings, warnings })
}

/// Only a round that finds no newly declared member can prove that nothing else breaks.
fn rounds(
    evidence: &mut Evidence<'_>,
    mut joint: Joint,
    pairs: &[Pair<'_>],
    mut steps: usize,
) -> Result<()> {
    for round in 1..=MOST_ROUNDS {
        let mut walk = Walk::new(&joint, steps, pairs.iter().map(|[old, new]| (old.1, new.1)));
        let mut wholes = Vec::from_iter(
            pairs.iter().enumerate().filter_map(|(at, [old, new])| walk.compare(at, old.1, new.1)),
        );
        let mut declared = Vec::new();
        for cause in &walk.causes {
            let is_declared =
                evidence.add(&joint, &pairs[cause.pair], cause)? == FindingKind::NewlyDeclared;
            if let (true, Claim::Member(name, _)) = (is_declared, &cause.way) {
                declared.push((cause.new, name.clone()));
            }
        }
        if declared.is_empty() || round == MOST_ROUNDS || evidence.has(FindingKind::Break) {
            // The walk may have missed what the question about a whole has found.
            wholes.sort_by_key(|it| it.witness.is_err());
            for cause in wholes {
                if !evidence.has(FindingKind::Break)
                    && (cause.witness.is_ok() || !evidence.has(FindingKind::Undecided))
                {
                    evidence.add(&joint, &pairs[cause.pair], &cause)?;
                }
            }
            break;
        }
        steps = walk.search.steps;
        let mut graph = joint.graph;
        for (id, name) in declared {
            if let Kind::Object(object) = &mut graph[id].kind {
                object
                    .members
                    .iter_mut()
                    .filter(|it| *it.name == *name)
                    .for_each(|it| it.node = Id::ANYTHING);
            }
        }
        joint = Joint::of_parts(graph);
    }
    Ok(())
}
