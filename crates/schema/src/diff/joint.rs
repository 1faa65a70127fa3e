//! Both schemas as one graph, in which each node says one thing, and equal nodes are known.

use agent_contracts_core::__graph::{Count, Graph, Id, Kind, Node, Spec, Types};
use agent_contracts_core::__internal::Found;
use std::collections::HashMap;
use std::hash::Hash;

pub struct Joint {
    /// A node has types and rules, or else a kind.
    pub graph: Graph,
    /// For each node, the first that is spelled the same, however deep one looks.
    firsts: Vec<Id>,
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
        let mut work = 0;
        loop {
            let inner = |ids: &[Id]| Vec::from_iter(ids.iter().map(|id| firsts[id.0 as usize]));
            let next =
                first_of_each(nodes.iter().zip(&firsts).map(|(node, own)| (*own, inner(&node.1))));
            work += nodes.len();
            if next == firsts {
                return Self { graph, firsts };
            } else if work > MOST_WORK {
                return Self { firsts: (0..graph.end().0).map(Id).collect(), graph };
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

    /// These nodes, and those that judge the same value for them. `enters` is asked of each.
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

/// A node's own words, and the nodes that it refers to. The order of members and of constants is
/// no part of it.
fn spelling(node: Node<'_>) -> (String, Vec<Id>) {
    let mut ids = [node.beside(), node.inside()].concat();
    let words = match node.kind() {
        Kind::Any => format!("{:?}", node.types),
        Kind::Number(range) => format!("{:?} {:?}", range.0, range.1),
        Kind::MultipleOf(step) => format!("{step:?}"),
        Kind::Text(len, pattern, format) => {
            format!(
                "{len:?} {:?} {:?}",
                pattern.as_ref().map(|it| it.source()),
                format.map(|it| it.keyword())
            )
        }
        Kind::Enum(it) => {
            let mut constants = Vec::from_iter(it.values().map(|it| format!("{it:?}")));
            constants.sort();
            constants.concat()
        }
        Kind::Array(it) => format!("{:?} {}", it.len, it.unique),
        Kind::Contains(_, count) => format!("{count:?}"),
        Kind::Object(it) => {
            let mut members =
                Vec::from_iter(it.members.iter().map(|it| ((&it.name, it.required), it.node)));
            members.sort();
            ids.splice(..members.len(), members.iter().map(|it| it.1));
            format!(
                "{:?} {:?} {}",
                Vec::from_iter(members.iter().map(|it| it.0)),
                it.count,
                it.patterns.len()
            )
        }
        Kind::Dependent(name, _) => name.clone(),
        Kind::Unevaluated(it) => {
            format!(
                "{:?} {:?}",
                it.of,
                Vec::from_iter(it.covers.iter().map(|it| (it.first, it.when.len())))
            )
        }
        Kind::Union(_)
        | Kind::AtMostOne(_)
        | Kind::Not(_)
        | Kind::If(..)
        | Kind::PropertyNames(_) => String::new(),
        // Only the nodes of types are of these kinds.
        Kind::Integer(_) | Kind::Tagged(_) => node.id().0.to_string(),
    };
    let own = if node.id() < Id::FIRST { node.id().0 } else { u32::MAX };
    (format!("{own} {:?} {words}", std::mem::discriminant(node.kind())), ids)
}

fn first_of_each(all: impl Iterator<Item: Hash + Eq>) -> Vec<Id> {
    let mut firsts = HashMap::new();
    all.zip(0..).map(|(it, at)| *firsts.entry(it).or_insert(Id(at))).collect()
}
