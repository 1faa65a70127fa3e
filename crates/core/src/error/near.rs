//! Which known name a misspelled one was meant to be.

use crate::graph::{Kind, Node, Object};
use crate::json::Found;
use std::collections::HashMap;

/// An object can have a million undeclared names, and slips are looked for among this many.
pub const NAMES_TRIED: usize = 128;

impl<'g> Node<'g> {
    /// The word of this enum or tag that `found` is a slip for.
    pub fn word_meant(self, found: Found<'_>) -> Option<&'g str> {
        meant(found.as_text()?, self.constants().values().filter_map(Found::as_text))
    }

    /// The one of `names` that is a slip for the name of this union's tag.
    pub fn misspelled_tag<'a>(self, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        let Kind::Tagged(union) = self.kind() else { return None };
        let unknown = |name| self.objects().all(|it| it.value_of(name).is_none());
        (names.take(NAMES_TRIED)).find(|name| unknown(name) && distance(name, &union.tag).is_some())
    }
}

impl Object {
    /// The declared member that `written` is a slip for.
    pub fn member_meant(&self, written: &str) -> Option<&str> {
        meant(written, self.members.iter().map(|member| &*member.name))
    }

    /// Each declared member that one of `names` is a slip for, with the first such name.
    pub fn slips<'a>(&self, names: impl Iterator<Item = &'a str>) -> HashMap<&str, &'a str> {
        let undeclared = names.filter(|name| self.member(name).is_none()).take(NAMES_TRIED);
        let slips = undeclared.filter_map(|name| Some((self.member_meant(name)?, name)));
        Vec::from_iter(slips).into_iter().rev().collect()
    }
}

/// The one candidate that is nearest to `written`, if it is near enough to suggest.
pub fn meant<'a>(written: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let candidates = Vec::from_iter(candidates).into_iter();
    // Most slips are of case or separators alone, and those take no measuring.
    let is_respelled = |name: &&str| is_measurable(written, name) && bare(written).eq(bare(name));
    let mut near = Vec::from_iter(candidates.clone().filter(is_respelled).map(|name| (0, name)));
    if near.is_empty() {
        near.extend(candidates.filter_map(|name| Some((distance(written, name)?, name))));
        near.sort_unstable();
    }
    match near[..] {
        [(best, _), (next, _), ..] if best == next => None,
        _ => near.first().map(|&(_, candidate)| candidate),
    }
}

const MAX_EDITS: usize = 3;

/// The edits between two names, apart from case and separators, if there are few for their length
/// or one name starts the other.
fn distance(written: &str, candidate: &str) -> Option<usize> {
    is_measurable(written, candidate).then_some(())?;
    let mut names = [written, candidate].map(|name| String::from_iter(bare(name)));
    names.sort_by_key(String::len);
    let [short, long] = names;
    let allowed = match long.len() {
        // Another letter makes another word, and "and" is no slip for "any".
        ..=3 if short.len() == long.len() => 0,
        length => MAX_EDITS.min(length / 3),
    };
    let edits = strsim::osa_distance(&short, &long);
    let is_stem = short.len() > 4 && long.starts_with(&short);
    (edits <= allowed).then_some(edits).or(is_stem.then_some(MAX_EDITS + 1))
}

/// Measuring is quadratic, and a name can be as long as the document.
fn is_measurable(written: &str, candidate: &str) -> bool {
    written.len() <= 2 * candidate.len() + MAX_EDITS && candidate.len() <= 200
}

fn bare(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|it| !matches!(it, '_' | '-' | ' ')).flat_map(char::to_lowercase)
}
