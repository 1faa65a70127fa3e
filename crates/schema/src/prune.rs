//! Drops the rules that no document can break.

use agent_contracts_core::__graph::{Graph, Id, Kind, Overlap};
use std::collections::HashSet;

/// Most branches of a `oneOf` plainly exclude each other.
pub fn drop_needless_rules(graph: &mut Graph) {
    /// After a look at so many nodes, the other unions keep their rule.
    const MOST_WORK: usize = 1_000_000;
    let (ids, mut work) = ((0..graph.end().0).map(Id), 0);
    let is_needless = |id: &Id| work < MOST_WORK && graph.node(*id).is_needless(&mut work);
    let needless = HashSet::<_>::from_iter(ids.clone().filter(is_needless));
    ids.clone().for_each(|id| graph[id].rules.retain(|rule| !needless.contains(rule)));
    // What is left of such a `oneOf`, the variants of its type hold already.
    let is_taken =
        |id: &Id| matches!(&graph[*id].kind, Kind::Union(it) if it.overlap == Overlap::Taken);
    let held = HashSet::<_>::from_iter(
        ids.clone().filter(|id| is_taken(id) && excludes_nothing(graph, *id, &mut 256)),
    );
    ids.for_each(|id| graph[id].rules.retain(|rule| !held.contains(rule)));
}

/// Whether no `oneOf` judges the value of this node, which a conditional could hide.
fn excludes_nothing(graph: &Graph, id: Id, fuel: &mut usize) -> bool {
    *fuel = fuel.saturating_sub(1);
    *fuel > 0
        && !matches!(graph[id].kind, Kind::AtMostOne(_) | Kind::If(..))
        && graph[id].beside().into_iter().all(|it| excludes_nothing(graph, it, fuel))
}
