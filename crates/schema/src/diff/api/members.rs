//! Members that the sender declares and an open receiver does not. Nothing refuses them, and so
//! they are passed over unseen.

use crate::conventions::goes_other_way;
use crate::diff::answer::{Finding, FindingKind};
use crate::diff::causes::MOST_CAUSES;
use crate::diff::comparison::Question;
use crate::diff::side::View;
use crate::files::{Direction, Fragment};
use crate::logic::{Conjunction, Context};
use std::collections::HashSet;

/// `direction` is as the API sees it.
pub fn unknown_to_receiver(
    direction: Direction,
    views: [&View<'_>; 2],
    questions: &[Question],
) -> Vec<Finding> {
    let [sender, receiver] = &views.map(View::context);
    let (mut seen, mut findings) = (HashSet::new(), Vec::new());
    for Question { sender: sent, receiver: taken, about, .. } in questions {
        let taken = Vec::from_iter(taken.map(|it| receiver.files.get(it)));
        let mut waiting = vec![(vec![sender.files.get(*sent)], taken)];
        while let Some((sent, taken)) = waiting.pop().filter(|_| findings.len() < MOST_CAUSES) {
            let Some((sent, taken)) = plain(sender, &sent).zip(plain(receiver, &taken)) else {
                continue;
            };
            if !seen.insert((sent.constraining(None), taken.constraining(None))) {
                continue;
            }
            waiting.push((sent.item(0), taken.item(0)));
            let known = HashSet::<_>::from_iter(taken.member_names());
            for name in sent.member_names() {
                let (member, place) = (sent.member(name), taken.member(name));
                let is_narrower =
                    about.direction() == Some(Direction::Response) && sent.requires(name);
                let is_sent = !member.iter().any(|it| it.is(false));
                let is_wanted = || {
                    !place.iter().any(|it| it.is(false))
                        && !goes_other_way(receiver, &place, direction)
                };
                // To be marked for the other direction is to be dropped from this one.
                let kind = match direction {
                    Direction::Request => (is_sent && goes_other_way(receiver, &place, direction))
                        .then_some(FindingKind::Dropped),
                    Direction::Response => {
                        (!is_sent && is_wanted()).then_some(FindingKind::NewlyDeclared)
                    }
                };
                if let Some(kind) = kind.filter(|_| known.contains(name)) {
                    let places = [&member, &place].map(|it| it.first().copied());
                    findings.push(about.saying(kind, "", places));
                } else if known.contains(name) {
                    waiting.push((member, place));
                } else if let Some(first) =
                    member.first().filter(|it| !it.is(false) && place.is_empty() && !is_narrower)
                {
                    let finding = about.saying(FindingKind::Dropped, "", [Some(*first), None]);
                    findings.push(finding);
                }
            }
        }
    }
    findings
}

/// `None` for a union, whose members depend on its branch.
fn plain<'a>(cx: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Option<Conjunction<'a>> {
    let all = Conjunction::of(cx, schemas).ok()?.with_twins().ok()?;
    all.parts
        .iter()
        .all(|part| part.twin().is_some() || part.unions().next().is_none())
        .then_some(all)
}
