//! How one value differs from another, member by member and item by item.

use crate::JsonView;
use agent_contracts_core::json::Segment;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};
use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

/// Matching two lists can cost the square of their length. Past this, the items between the
/// first difference and the last count as moved, which is still right but may touch more lines.
const MAX_MATCHING_COST: usize = 25_000_000;

pub enum Piece<'a> {
    /// A child of the old value.
    Old(Segment<'a>, Fate<'a>),
    /// A member with its name, or an item.
    Added(Option<&'a str>, &'a JsonView),
    /// The item that was at this index, where it counts as removed.
    Moved(usize),
}

/// What becomes of a value.
pub enum Fate<'a> {
    Kept,
    Removed,
    /// As a whole, by this.
    Replaced(&'a JsonView),
    /// Its children, old and new, in order.
    Edited(Vec<Piece<'a>>),
}

pub fn fate<'a>(before: &'a JsonView, after: &'a JsonView) -> Fate<'a> {
    let pieces = match (before.as_array(), after.as_array()) {
        _ if before == after => return Fate::Kept,
        (Some(old), Some(new)) => items(&old, &new),
        _ if before.is_object() && after.is_object() => members(before, after),
        _ => Vec::new(),
    };
    let keeps_none = pieces.iter().all(|piece| matches!(piece, Piece::Old(_, Fate::Removed)));
    if keeps_none { Fate::Replaced(after) } else { Fate::Edited(pieces) }
}

fn members<'a>(old: &'a JsonView, new: &'a JsonView) -> Vec<Piece<'a>> {
    let mut left = HashMap::<_, _>::from_iter(old.members());
    let mut pieces = Vec::from_iter(new.members().map(|(name, value)| match left.remove(name) {
        Some(before) => Piece::Old(Segment::Member(name), fate(before, value)),
        None => Piece::Added(Some(name), value),
    }));
    let removed = old.members().filter(|(name, _)| left.contains_key(name));
    pieces.extend(removed.map(|(name, _)| Piece::Old(Segment::Member(name), Fate::Removed)));
    pieces
}

fn items<'a>(old: &[&'a JsonView], new: &[&'a JsonView]) -> Vec<Piece<'a>> {
    let (old_ids, new_ids) = ids(old, new);
    let runs = runs(&old_ids, &new_ids);
    let origins = origins(&runs, &old_ids, &new_ids);
    let moved: HashSet<_> = origins.values().collect();
    let old_part = |index, fate| Piece::Old(Segment::Item(index), fate);
    let mut pieces = Vec::new();
    for (tag, mut olds, mut news) in runs {
        while !olds.is_empty() || !news.is_empty() {
            let (from, to) = (olds.start, news.start);
            let is_closer =
                |a: usize, b: usize| likeness(old[a], new[b]) > likeness(old[from], new[to]);
            let (piece, taken) = match origins.get(&to) {
                _ if tag == DiffTag::Equal => (old_part(from, Fate::Kept), (1, 1)),
                _ if news.is_empty() || !olds.is_empty() && moved.contains(&from) => {
                    (old_part(from, Fate::Removed), (1, 0))
                }
                Some(&origin) => (Piece::Moved(origin), (0, 1)),
                _ if olds.is_empty() || news.len() > olds.len() && is_closer(from, to + 1) => {
                    (Piece::Added(None, new[to]), (0, 1))
                }
                _ if olds.len() > news.len() && is_closer(from + 1, to) => {
                    (old_part(from, Fate::Removed), (1, 0))
                }
                _ => (old_part(from, fate(old[from], new[to])), (1, 1)),
            };
            pieces.push(piece);
            (olds.start, news.start) = (from + taken.0, to + taken.1);
        }
    }
    pieces
}

/// Whether some old items and some new ones are equal, and the indices of each.
type Run = (DiffTag, Range<usize>, Range<usize>);

fn runs(old: &[usize], new: &[usize]) -> Vec<Run> {
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let from_the_end = old[start..].iter().rev().zip(new[start..].iter().rev());
    let after = from_the_end.take_while(|(a, b)| a == b).count();
    let (old_end, new_end) = (old.len() - after, new.len() - after);
    if (old_end + new_end - 2 * start).saturating_pow(2) <= MAX_MATCHING_COST {
        return capture_diff_slices(Algorithm::Myers, old, new)
            .iter()
            .map(DiffOp::as_tag_tuple)
            .collect();
    }
    vec![
        (DiffTag::Equal, 0..start, 0..start),
        (DiffTag::Replace, start..old_end, start..new_end),
        (DiffTag::Equal, old_end..old.len(), new_end..new.len()),
    ]
}

/// For the new index of each item that has only moved, its old one.
fn origins(runs: &[Run], old: &[usize], new: &[usize]) -> HashMap<usize, usize> {
    let unequal = || runs.iter().filter(|(tag, ..)| *tag != DiffTag::Equal).cloned();
    let mut displaced = HashMap::<_, VecDeque<_>>::new();
    for index in unequal().flat_map(|(_, olds, _)| olds) {
        displaced.entry(old[index]).or_default().push_back(index);
    }
    let news = unequal().flat_map(|(_, _, news)| news);
    news.filter_map(|index| Some((index, displaced.get_mut(&new[index])?.pop_front()?))).collect()
}

/// A number for each item, which equal items share.
fn ids(old: &[&JsonView], new: &[&JsonView]) -> (Vec<usize>, Vec<usize>) {
    let mut known = HashMap::new();
    let mut id = |item| {
        let next = known.len();
        *known.entry(item).or_insert(next)
    };
    (old.iter().map(&mut id).collect(), new.iter().map(&mut id).collect())
}

/// How many members two items share, which tells an edited item from its removed neighbour.
fn likeness(one: &JsonView, other: &JsonView) -> usize {
    const COMPARED: usize = 16;
    let is_shared =
        |member: &(&str, &JsonView)| other.members().take(COMPARED).any(|other| other == *member);
    one.members().take(COMPARED).filter(is_shared).count()
}
