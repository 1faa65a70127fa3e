//! Keeps a tolerant branch of a union from taking for unknown what another branch knows.
//!
//! Otherwise a document with a fault in one branch would pass as another, with a lint.

use crate::nodes::with_rules;
use agent_contracts_core::graph::{
    Graph, Id, Kind, Literal, Member, Node, Overlap, Spec, Types, Union,
};
use std::collections::BTreeSet;

/// So many pairs of a branch and a rival are looked at in all.
const MOST_PAIRS: usize = 50_000;

pub fn keep_apart(graph: &mut Graph) {
    let mut pairs = 0;
    for id in (Id::FIRST.0..graph.end().0).map(Id) {
        let Kind::Union(mut union) = graph[id].kind.clone() else { continue };
        let leaves = Vec::from_iter(
            union.ids().map(|it| Vec::from_iter(leaves(graph.node(it)).iter().map(|it| it.id()))),
        );
        pairs += leaves.len()
            * leaves.iter().map(Vec::len).sum::<usize>()
            * usize::from(graph[id].name.is_some());
        if !union.overlaps() || graph[id].name.is_none() || pairs > MOST_PAIRS {
            continue;
        }
        let mut has_rules = false;
        for (at, branch) in union.branches.iter_mut().enumerate() {
            let rivals = leaves.iter().enumerate().filter(|it| it.0 != at).flat_map(|it| it.1);
            let claims =
                Vec::from_iter(rivals.flat_map(|rival| claims(graph, &leaves[at], *rival)));
            let rules = Vec::from_iter(claims.into_iter().map(|claim| refusing(graph, claim)));
            has_rules |= !rules.is_empty();
            branch.node =
                if rules.is_empty() { branch.node } else { with_rules(graph, branch.node, &rules) };
        }
        if has_rules {
            // A value that is built in code must fit some branch too. One that is read was matched to
            // a branch, so this counts as a rule for ties, which reading skips.
            let any = graph
                .add(Spec::new(Types::ALL, Kind::Union(Union::of(union.ids(), Overlap::Several))));
            (union.tie_rules, union.overlap) = (union.tie_rules + 1, Overlap::Contested);
            graph[id].rules.insert(0, any);
            graph[id].kind = Kind::Union(union);
        }
    }
}

/// The members that make an object a rival's, each with the words that it then has, if any.
type Claim = Vec<(String, Vec<Literal>)>;

/// What shows that an object is meant for `rival`, though a tolerant `own` would take it.
///
/// Say that `own` has only `url`, and `rival` requires `url` and `token`. Then an object with both is
/// the rival's, and its `token` must not pass as unknown. A word that only the rival lists tells too.
fn claims(graph: &Graph, own: &[Id], rival: Id) -> Vec<Claim> {
    let (own, rival) = (Vec::from_iter(own.iter().map(|id| graph.node(*id))), graph.node(rival));
    let tells = |member: &Member| {
        Some(words(rival, &member.name)).filter(|it| it.len() == 1).unwrap_or_default()
    };
    let required = Vec::from_iter(rival.object().required().map(|it| (it.name.clone(), tells(it))));
    let claim = |member: &Member| {
        let name = &member.name;
        let known = BTreeSet::from_iter(
            own.iter().flat_map(|it| words(*it, name)).map(|it| it.json().to_string()),
        );
        let is_open = own
            .iter()
            .filter_map(|it| it.value_of(name))
            .any(|it| flattened(it).iter().any(|it| it.is_unknown));
        let is_outgrown = |it: &Node<'_>| {
            let is_covered =
                it.object().required().all(|it| rival.object().member(&it.name).is_some());
            it.object().is_tolerant
                && it.object().member(name).is_none()
                && (member.required || is_covered)
        };
        let mut fresh = words(rival, name);
        fresh.retain(|word| is_open && !known.contains(&word.json().to_string()));
        let is_excluded = |it: &Node<'_>| {
            let clashes = |(name, word): &(String, Vec<Literal>)| {
                let own = words(*it, name);
                own.len() == 1 && word.len() == 1 && own != *word
            };
            required.iter().any(clashes)
        };
        let is_claimed = own.iter().all(is_outgrown) && !own.iter().all(is_excluded);
        (is_claimed || !fresh.is_empty()).then(|| {
            let others = required.iter().filter(|it| it.0 != *name).cloned();
            others
                .chain([(name.clone(), if fresh.is_empty() { tells(member) } else { fresh })])
                .collect()
        })
    };
    rival.object().members.iter().filter_map(claim).collect()
}

/// The constants that an object lists for a member.
fn words(object: Node<'_>, name: &str) -> Vec<Literal> {
    let tag = object.object().word_at(name).map(|word| Literal::String(word.into()));
    let listed = object
        .value_of(name)
        .into_iter()
        .flat_map(flattened)
        .flat_map(|it| &it.constants().constants);
    tag.into_iter().chain(listed.map(|it| it.value.clone())).collect()
}

/// The structs and the variants that an object of this node can be.
fn leaves(node: Node<'_>) -> Vec<Node<'_>> {
    flattened(node)
        .into_iter()
        .flat_map(Node::objects)
        .filter(|it| !it.object().members.is_empty())
        .collect()
}

/// A node, or the branches of its unions at any depth, up to a limit.
fn flattened(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut waiting, mut all) = (vec![node], Vec::new());
    for _ in 0..4096 {
        let Some(node) = waiting.pop() else { break };
        all.extend((node.branches().len() == 0).then_some(node));
        waiting.extend(node.branches());
    }
    all
}

fn refusing(graph: &mut Graph, claim: Claim) -> Id {
    let member = |(name, words): (String, Vec<Literal>)| {
        Member::new(
            name,
            if words.is_empty() { Id::ANYTHING } else { graph.add(Spec::one_of(words)) },
            true,
        )
    };
    let members = claim.into_iter().map(member).collect();
    let claim = graph.add(Spec { types: Types::OBJECT, ..Spec::open(members) });
    graph.add(Spec::new(Types::ALL, Kind::Not(claim)))
}
