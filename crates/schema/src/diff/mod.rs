//! Compares two schemas by what they accept.

mod answer;
mod api;
mod causes;
mod claim;
mod comparison;
mod definitions;
mod evidence;
mod joint;
mod keyword;
mod number;
mod outcome;
mod search;
mod side;
mod text;
mod undeclared;
mod wire;

pub use answer::{Diff, Finding, FindingKind, Place, Verdict};

use crate::error::{Error, Result};
use crate::source::Source;
use crate::stack::with_stack;
use causes::MOST_CAUSES;
use side::Side;
use std::collections::HashSet;

/// Asks whether `new` accepts every document that `old` does. Swap the two to ask whether old
/// readers take new documents.
///
/// A file of definitions is compared definition by definition, and an OpenAPI document operation by
/// operation: the new API must accept every request, and send no response that is new. The work is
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
    with_stack(&new.path, || {
        let (sides, mut diff) = ([Side::read(old)?, Side::read(new)?], Diff::default());
        let used = api::compare(&sides, &mut diff)?;
        definitions::compare(sides, &used, &mut diff)?;

        let Diff { findings, warnings } = &mut diff;
        findings.sort_by_key(|it| (!it.is_error, it.is_allowance()));
        let errors = findings.partition_point(|it| it.is_error);
        findings.drain(errors.min(MOST_CAUSES)..errors);
        let mut seen = HashSet::new();
        findings
            .retain(|it| it.kind != FindingKind::NotCompared || seen.insert(it.message.clone()));
        let mut seen = HashSet::new();
        warnings.retain(|it| seen.insert((it.pointer().to_owned(), it.message().to_owned())));
        Ok(diff)
    })
}
