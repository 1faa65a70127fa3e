//! Which known name a misspelled one was meant to be.

use crate::graph::{Kind, Node, Object};
use crate::json::Found;

/// An object can have a million undeclared names, and a slip is looked for among this many.
pub const NAMES_TRIED: usize = 64;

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

    /// The one of `names` that is a slip for the declared member `name`.
    pub fn misspelling<'a>(
        &self,
        name: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        (names.take(NAMES_TRIED))
            .find(|it| distance(it, name).is_some() && self.member_meant(it) == Some(name))
    }
}

/// The one candidate that is nearest to `written`, if it is near enough to suggest.
pub fn meant<'a>(written: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut near: Vec<_> = candidates
        .filter_map(|candidate| Some((distance(written, candidate)?, candidate)))
        .collect();
    near.sort_unstable();
    match near[..] {
        [(best, _), (next, _), ..] if best == next => None,
        _ => near.first().map(|&(_, candidate)| candidate),
    }
}

/// The edits between two names, apart from case and separators, if there are few for their length
/// or one name starts the other.
fn distance(written: &str, candidate: &str) -> Option<usize> {
    const MAX_EDITS: usize = 3;
    // Measuring is quadratic, and a name can be as long as the document.
    if written.len() > 2 * candidate.len() + MAX_EDITS || candidate.len() > 200 {
        return None;
    }
    let bare = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
    let mut names = [bare(written), bare(candidate)];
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
