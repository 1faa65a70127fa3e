//! Compares two OpenAPI documents operation by operation.
//!
//! Each message has a sender and a receiver. Old clients send requests to the new API, and the new
//! API sends responses to old clients. So the receiver's schema must accept all that the sender's does.

mod fields;
mod members;
mod messages;
mod unseen;

use super::answer::{Diff, Finding, FindingKind};
use super::comparison::{self, Question};
use super::side::Side;
use crate::conventions::Traffic;
use crate::error::{Error, Result};
use crate::files::{Direction, Operation};
use messages::Pairing;
use std::collections::{BTreeSet, HashMap};

/// Gives the old schemas that an operation leads to.
pub fn compare(sides @ [old, new]: &[Side<'_>; 2], diff: &mut Diff) -> Result<BTreeSet<u32>> {
    if old.operation.is_some() != new.operation.is_some() {
        let message = "name an operation on both sides, or on neither";
        return Err(Error::new(new.source.file(), "", message));
    }
    let [olds, news] = [operations(old)?, operations(new)?];
    let by_identity = HashMap::<_, _>::from_iter(news.iter().rev().map(|it| (&it.identity, it)));
    let exact =
        HashMap::<_, _>::from_iter(news.iter().map(|it| ((it.is_reversed, it.route()), it)));
    let mut pairing = Pairing::default();
    for before in &olds {
        let after =
            exact.get(&(before.is_reversed, before.route())).or(by_identity.get(&before.identity));
        let about =
            Finding { operation: Some(before.to_string()), ..Finding::new(FindingKind::Break, "") };
        let Some(&after) = after else {
            let gone = "this operation is gone";
            pairing.findings.push(about.saying(
                FindingKind::Removed,
                gone,
                [Some(before.at), None],
            ));
            continue;
        };
        pairing.findings.extend(unseen::of_operations([before, after], &about));
        if let Err(error) = pairing.operations([before, after], &about) {
            pairing.findings.push(about.unread(&error, [Some(before.at), Some(after.at)]));
        }
        if pairing.size() > MOST_PARTS {
            return Err(before
                .at
                .error(format_args!("the operations have more than {MOST_PARTS} parts")));
        }
    }
    diff.findings.append(&mut pairing.findings);
    diff.append(messages_of(Direction::Request, [old, new], &pairing.inbound)?);
    diff.append(messages_of(Direction::Response, [new, old], &pairing.outbound)?);

    let messages = olds.iter().flat_map(|it| it.messages().flatten());
    let starts = Vec::from_iter(
        messages.flat_map(|it| Vec::from_iter(it.2.schemas())).map(|it| (it.at.index, None)),
    );
    if starts.is_empty() {
        return Ok(BTreeSet::new());
    }
    let traffic = Traffic { starts, ..Traffic::default() };
    let files = old.view(&traffic)?.files;
    let mut used = files.reached(traffic.starts.iter().map(|start| start.0));
    // The parents that are only extended, and never stand for any of their children.
    let parents = used.iter().map(|it| files.value(*it).original().at.index);
    let parents = Vec::from_iter(parents.filter(|it| !used.contains(it)));
    used.extend(&parents);
    // A component may be only a name for a file that a path refers to.
    let aliases =
        old.find("#")?.library().into_iter().filter(|it| used.contains(&it.unaliased().at.index));
    used.extend(Vec::from_iter(aliases.map(|it| it.at.index)));
    diff.findings.extend(unseen::of_schemas(sides, &used));
    diff.findings.extend(parents.iter().filter_map(|it| unseen::of_parent(sides, *it, &used)));
    Ok(used)
}

/// References can give every operation a long list of parameters or responses.
const MOST_PARTS: usize = 200_000;

/// Answers the questions about the messages that go one way, as the API sees it.
fn messages_of(
    direction: Direction,
    [sender, receiver]: [&Side<'_>; 2],
    questions: &[Question],
) -> Result<Diff> {
    if questions.is_empty() {
        return Ok(Diff::default());
    }
    let sent = questions.iter().map(|it| (it.sender.index, Some(direction))).collect();
    let taken =
        questions.iter().filter_map(|it| Some((it.receiver?.index, Some(direction)))).collect();
    let sender = sender.view(&Traffic { starts: sent, is_sender: true, ..Traffic::default() })?;
    let receiver = receiver.view(&Traffic { starts: taken, ..Traffic::default() })?;
    let mut diff = comparison::answer([&sender, &receiver], questions)?;
    diff.findings.extend(members::unknown_to_receiver(direction, [&sender, &receiver], questions));
    let is_reversed = direction == Direction::Response;
    for finding in &mut diff.findings {
        match (finding.kind, is_reversed) {
            (FindingKind::Break, true) => {
                finding.message.insert_str(0, "the new API can send what the old one could not: ");
            }
            (FindingKind::NewlyDeclared, true) | (FindingKind::Dropped, false) => {
                (finding.kind, finding.message) =
                    (FindingKind::Dropped, "this member is no longer declared".into());
            }
            (FindingKind::NewlyDeclared | FindingKind::Dropped, _) => {
                (finding.kind, finding.message) =
                    (FindingKind::NewlyDeclared, "this optional member is newly declared".into());
            }
            _ => {}
        }
        finding.is_error &= !finding.is_allowance();
        if is_reversed {
            finding.places.reverse();
        }
    }
    Ok(diff)
}

fn operations<'a>(side: &'a Side<'_>) -> Result<Vec<Operation<'a>>> {
    let document = side.find(&side.root.1)?;
    let all = document.operations()?;
    side.operation
        .map_or(Ok(all.clone()), |name| Ok(vec![document.operation_named(&all, name)?.clone()]))
}
