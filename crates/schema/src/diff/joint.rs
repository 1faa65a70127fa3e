//! Both schemas as one graph, in which each node says one thing, and equal nodes are known.

use crate::logic::spelling;
use agent_contracts_core::graph::{Count, Graph, Id, Kind, Node, Spec, Types};
use agent_contracts_core::json::Found;
use std::collections::HashMap;
use std::hash::Hash;

pub struct Joint {
    /// A node has types and rules, or else a kind.
    pub graph: Graph,
    /// For each node, the first that is spelled the same, however deep one looks.
    firsts: Vec<Id>,
    /// For each node, types of which it takes every value.
    sure: Vec<Types>,
}

impl Joint {
    pub fn new(mut graph: Graph) -> Self {
        for id in (Id::FIRST.0..graph.end().0).map(Id) {
            let Spec { kind, source, .. } = graph[id].clone();
            let kinds = match kind {
                Kind::Any => Vec::new(),
                Kind::Text(len, pattern, format) => {
                    let any = Kind::Text(Count::ANY, None, None);
                    let parts = [
                        (len, None, None),
                        (Count::ANY, pattern, None),
                        (Count::ANY, None, format),
                    ];
                    parts
                        .map(|it| Kind::Text(it.0, it.1, it.2))
                        .into_iter()
                        .filter(|it| *it != any)
                        .collect()
                }
                kind => vec![kind],
            };
            let parts = Vec::from_iter(
                kinds
                    .into_iter()
                    .map(|kind| graph.add(Spec { source, ..Spec::new(Types::ALL, kind) })),
            );
            graph[id].kind = Kind::Any;
            graph[id].rules.splice(..0, parts);
        }
        Self::of_parts(graph)
    }

    /// For a graph whose nodes say one thing already.
    pub fn of_parts(graph: Graph) -> Self {
        let nodes = Vec::from_iter((0..graph.end().0).map(|id| spelling(graph.node(Id(id)))));
        // Nodes start alike if their own words are, and part when those that they refer to do.
        let mut firsts = first_of_each(nodes.iter().map(|it| &it.0));
        let (mut work, mut budget) = (0, MOST_WORK / 4);
        let sure = |node: Node<'_>| node.exclusive_types(&mut budget) | !node.kind().subject();
        let sure = (0..graph.end().0).map(|id| graph.node(Id(id))).map(sure).collect();
        loop {
            let inner = |ids: &[Id]| Vec::from_iter(ids.iter().map(|id| firsts[id.0 as usize]));
            let next =
                first_of_each(nodes.iter().zip(&firsts).map(|(node, own)| (*own, inner(&node.1))));
            work += nodes.len();
            if next == firsts {
                return Self { graph, firsts, sure };
            } else if work > MOST_WORK {
                return Self { firsts: (0..graph.end().0).map(Id).collect(), graph, sure };
            }
            firsts = next;
        }
    }

    pub fn node(&self, id: Id) -> Node<'_> {
        self.graph.node(id)
    }

    /// The same for any two nodes that are spelled the same.
    pub fn first(&self, id: Id) -> Id {
        self.firsts[id.0 as usize]
    }

    /// Whether every value of these types fits a node, if it has the node's own types.
    pub fn takes_all(&self, id: Id, types: Types) -> bool {
        id == Id::ANYTHING || self.sure[id.0 as usize].covers(types)
    }

    /// The nodes that a node holds the member of this name to.
    pub fn values_of(&self, id: Id, name: &str) -> Vec<Id> {
        let admits = |names: Id| self.node(names).admits(Found::Text(name));
        match self.node(id).kind() {
            Kind::Object(object) => {
                let matched = object.patterns.iter().filter(|it| admits(it.0)).map(|it| it.1);
                let all = Vec::from_iter(
                    object.member(name).map(|it| it.node).into_iter().chain(matched),
                );
                if all.is_empty() { vec![object.extra.unwrap_or(Id::NOTHING)] } else { all }
            }
            Kind::PropertyNames(names) if !admits(*names) => vec![Id::NOTHING],
            _ => Vec::new(),
        }
    }

    /// These nodes, and those that validate the same value for them. `enters` is asked of each.
    pub fn beside(&self, roots: &[Id], enters: impl Fn(&Kind) -> bool) -> Vec<Id> {
        let (mut all, mut seen) = (Vec::new(), std::collections::HashSet::new());
        let mut waiting = Vec::from_iter(roots.iter().rev().copied());
        while let Some(id) = waiting.pop() {
            if id >= Id::FIRST && seen.insert(id) {
                all.push(id);
                waiting.extend(
                    self.node(id)
                        .beside()
                        .into_iter()
                        .rev()
                        .filter(|_| enters(self.node(id).kind())),
                );
            }
        }
        all
    }
}

/// After so many looks at a node, each is taken to differ from all others.
const MOST_WORK: usize = 20_000_000;

fn first_of_each(all: impl Iterator<Item: Hash + Eq>) -> Vec<Id> {
    let mut firsts = HashMap::new();
    all.zip(0..).map(|(it, at)| *firsts.entry(it).or_insert(Id(at))).collect()
}
