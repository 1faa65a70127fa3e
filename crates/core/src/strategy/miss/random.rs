//! A near miss with its fault at any place of a random document.

use super::plant::{Aim, Mistake, NearMiss, Target};
use crate::graph::{Kind, Node};
use crate::json::{JsonValue, JsonView, Segment};
use crate::strategy::choices::Chooser;
use crate::strategy::entropy::Rng;
use crate::strategy::recipe::Recipe;

/// `None` if no fault that is wanted can go in this document.
pub fn near_miss(
    recipe: &Recipe,
    valid: &JsonValue,
    aim: &Aim,
    seed: u64,
    mut chooser: Chooser<'_>,
) -> Option<NearMiss> {
    let mut targets = Vec::new();
    collect(recipe.root.node(), valid, Vec::new(), &mut targets);
    targets.retain(|(_, target)| aim.includes(&target.pointer));

    // Ranking by hash, and not picking by index, keeps the choice still while the rest shrinks.
    let mut kinds = Vec::from_iter(aim.kinds());
    kinds.sort_by_key(|kind| rank(seed, [kind.as_str()]));
    targets.sort_by_cached_key(|(path, _)| {
        let name = |step: &Segment<'_>| {
            if let Segment::Member(name) = step { name.to_string() } else { "".into() }
        };
        (rank(seed, path.iter().map(name)), rank(seed, [format!("{path:?}")]))
    });
    let mut pairs = kinds.iter().flat_map(|&kind| targets.iter().map(move |it| (kind, &it.1)));
    pairs.find_map(|(kind, target)| {
        let mut mistakes = Vec::from_iter(
            target.ways().into_iter().filter(|it| it.kind == kind).map(Mistake::Rule),
        );
        mistakes.push(Mistake::Own(kind));
        let first = rank(seed, [&target.pointer]) as usize % mistakes.len();
        mistakes.rotate_left(first);
        mistakes.into_iter().take(2).find_map(|it| target.spoil(recipe, valid, it, chooser.again()))
    })
}

fn collect<'a>(
    node: Node<'a>,
    value: &'a JsonView,
    path: Vec<Segment<'a>>,
    targets: &mut Vec<(Vec<Segment<'a>>, Target<'a>)>,
) {
    let pointer = |path: &[Segment<'_>]| path.iter().map(Segment::to_string).collect();
    let target = Target { pointer: pointer(&path), node, value, is_tag: false };
    let below = |step| [&path[..], &[step]].concat();
    if let Some(list) = target.branch()
        && let Kind::Array(array) = list.kind()
    {
        for (index, value) in value.items().enumerate() {
            collect(list.at(array.item(index)), value, below(Segment::Item(index)), targets);
        }
    }
    if let (Some(node), Some(object)) = (target.branch(), target.object()) {
        for (name, value) in value.members() {
            let path = below(Segment::Member(name));
            if object.object().word_at(name).is_some() {
                let tag = Target { pointer: pointer(&path), node, value, is_tag: true };
                targets.push((path, tag));
            } else if let Some(node) = object.value_of(name) {
                collect(node, value, path, targets);
            }
        }
    }
    targets.push((path, target));
}

fn rank(seed: u64, words: impl IntoIterator<Item: AsRef<str>>) -> u64 {
    Rng::from_words(seed, words).0
}
