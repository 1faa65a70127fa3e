//! Drops the rules that no document can break.

use agent_contracts_core::graph::{Graph, Id, Kind, Spec, Types, Union};
use std::collections::HashSet;

/// Most branches of a `oneOf` plainly exclude each other.
pub fn drop_needless_rules(graph: &mut Graph) {
    /// After a look at so many nodes, the other unions keep their rule.
    const MOST_WORK: usize = 1_000_000;
    let (ids, mut budget) = ((0..graph.end().0).map(Id), MOST_WORK);
    let is_needless = |id: &Id| graph.node(*id).exclusive_types(&mut budget) == Types::ALL;
    let needless = HashSet::<_>::from_iter(ids.clone().filter(is_needless));
    for id in ids.clone() {
        let Spec { kind, rules, .. } = &mut graph[id];
        if let Kind::Union(Union { tie_rules, .. }) = kind {
            *tie_rules -= rules[..*tie_rules].iter().filter(|it| needless.contains(it)).count();
        }
        rules.retain(|rule| !needless.contains(rule));
    }
    // A rule for ties that now has no `oneOf` or `if` in it says no more than the variants do.
    for id in ids {
        if let Kind::Union(Union { tie_rules, .. }) = graph[id].kind
            && graph[id].rules[..tie_rules].iter().all(|it| excludes_nothing(graph, *it, &mut 256))
            && let Spec { kind: Kind::Union(union), rules, .. } = &mut graph[id]
        {
            rules.drain(..std::mem::take(&mut union.tie_rules));
        }
    }
}

/// Whether no `oneOf` validates the value of this node, which a conditional could hide.
fn excludes_nothing(graph: &Graph, id: Id, fuel: &mut usize) -> bool {
    *fuel = fuel.saturating_sub(1);
    *fuel > 0
        && !matches!(graph[id].kind, Kind::AtMostOne(_) | Kind::If(..))
        && graph[id].beside().into_iter().all(|it| excludes_nothing(graph, it, fuel))
}
