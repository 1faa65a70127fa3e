//! Rules out branches of a union without validating them.
//!
//! Most branches part on the value's JSON type, or on one member: whether it is there, its JSON
//! type, or a constant. That is worked out once for a union. What is left may still not fit.

use crate::graph::{
    Constant, Enum, Id, Kind, Literal, MemberProbe, Node, Prefilter, Probe, Prose, Types, Union,
};
use crate::json::{Cursor, Found, JsonType, Key, Scanner, name_hash};
use std::collections::{HashMap, HashSet};

/// The most members that a prefilter looks at.
const MOST_MEMBERS: usize = 12;
/// How many nodes of one branch it looks at for each, through unions and rules. Two constants count
/// as a node.
const MOST_NODES: usize = 256;

/// A union inside a branch is seen as its own branches, while the whole has about so many.
const MOST_LEAVES: usize = 256;

/// The indices of the branches that a value may fit. `node` is the union's own.
#[inline]
pub fn candidates<'a>(
    node: Node<'a>,
    union: &'a Union,
    value: Cursor<'a>,
) -> Candidates<'a, impl Fn(&Prefilter) -> u64 + Clone> {
    filtered(node, union, value.found(), move |prefilter, mut left| {
        for MemberProbe { name, hash, without, probe } in &prefilter.members {
            left &= value
                .member(Key { name, hash: *hash })
                .map_or(*without, |it| probe.passing(it.found()));
            if !prefilter.leaves_several(left) {
                break;
            }
        }
        left
    })
}

/// The same, by what a text shows of a value. If that is an object, it is next in `scanner`.
#[inline]
pub fn candidates_ahead<'a>(
    node: Node<'a>,
    union: &'a Union,
    found: Found<'a>,
    scanner: &'a Scanner<'a>,
) -> Candidates<'a, impl Fn(&Prefilter) -> u64 + Clone> {
    filtered(node, union, found, move |prefilter, mut left| {
        let (members, mut seen) = (&prefilter.members, 0_u32);
        let has_no_more = scanner.members_ahead(|name, found| {
            if let Some(at) = members.iter().position(|it| Key { name, hash: 0 }.is(&it.name)) {
                seen |= 1 << at;
                left &= found.map_or(left, |found| members[at].probe.passing(found));
            }
            prefilter.leaves_several(left)
        });
        let absent = (0..members.len()).filter(|at| seen >> at & 1 == 0);
        if has_no_more { absent.fold(left, |left, at| left & members[at].without) } else { left }
    })
}

/// `by_members` narrows down the leaves that are left for an object.
#[inline]
fn filtered<'a>(
    node: Node<'a>,
    union: &'a Union,
    found: Found<'a>,
    by_members: impl Fn(&Prefilter, u64) -> u64 + Clone,
) -> Candidates<'a, impl Fn(&Prefilter) -> u64 + Clone> {
    let (first, others) = union.prefilters.get(|| prefilters(node, union));
    let apply = move |prefilter: &Prefilter| match prefilter.whole.passing(found) {
        left if matches!(found, Found::Object) && prefilter.leaves_several(left) => {
            by_members(prefilter, left)
        }
        left => left,
    };
    Candidates { branches: &first.branches, left: apply(first), prefilters: others.iter(), apply }
}

#[derive(Clone)]
pub struct Candidates<'a, F> {
    prefilters: std::slice::Iter<'a, Prefilter>,
    apply: F,
    /// Those of the last prefilter, and the leaves that it has left.
    branches: &'a [(usize, u64)],
    left: u64,
}

impl<F: Fn(&Prefilter) -> u64 + Clone> Candidates<'_, F> {
    /// The one that there is, if any, unless there are several.
    #[inline(always)]
    pub fn at_most_one(&self) -> Option<Option<usize>> {
        let mut all = self.clone();
        Some(all.next()).filter(|_| all.next().is_none())
    }
}

impl<F: Fn(&Prefilter) -> u64> Iterator for Candidates<'_, F> {
    type Item = usize;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            let prefilter = self.prefilters.next()?;
            (self.branches, self.left) = (&prefilter.branches, (self.apply)(prefilter));
        }
        let (branch, leaves) = self.branches[self.left.trailing_zeros() as usize];
        self.left &= !leaves;
        Some(branch)
    }
}

impl Prefilter {
    /// Whether these are leaves of more than one branch.
    #[inline]
    fn leaves_several(&self, left: u64) -> bool {
        self.branches.get(left.trailing_zeros() as usize).is_some_and(|(_, own)| left & !own != 0)
    }
}

impl Probe {
    #[inline(always)]
    fn passing(&self, found: Found<'_>) -> u64 {
        let (constants, taking) = &self.constants;
        let is_listed = !taking.is_empty() && !matches!(found, Found::Array | Found::Object);
        let position = if is_listed { constants.position(found) } else { None };
        position.map_or(self.types[found.json_type() as usize], |at| taking[at])
    }
}

/// As many as it takes for each to have at most 64 leaves.
#[cold]
fn prefilters(node: Node<'_>, union: &Union) -> (Prefilter, Vec<Prefilter>) {
    let mut parts = vec![(Vec::new(), Vec::new())];
    for (at, branch) in union.ids().enumerate() {
        let own = leaves(node.at(branch), (MOST_LEAVES / union.branches.len()).min(32));
        parts.extend((parts[parts.len() - 1].0.len() + own.len() > 64).then(Default::default));
        let Some((leaves, branches)) = parts.last_mut() else { continue };
        branches.extend(vec![(at, ((1 << own.len()) - 1) << leaves.len()); own.len()]);
        leaves.extend(own);
    }
    let mut all = Vec::from_iter(parts.into_iter().map(|(leaves, branches)| {
        let (whole, members) = probes(&leaves, &mut 0);
        Prefilter { branches, whole, members }
    }));
    (all.remove(0), all)
}

/// The branches of the unions in a branch, or else the branch itself. They say more: each of
/// `{"date": ..}` and `{"time": ..}` requires a member, though a union of the two requires none.
fn leaves(branch: Node<'_>, most: usize) -> Vec<Node<'_>> {
    let is_union =
        |it: &Node<'_>| it.branches().len() > 0 && it.standing_rules().len() == 0 && !it.is_free();
    let mut leaves = vec![branch];
    for _ in 0..most {
        let Some(at) = leaves.iter().position(is_union) else { break };
        let union = leaves.swap_remove(at);
        leaves.extend(union.branches());
        if leaves.len() > most {
            return vec![branch];
        }
    }
    leaves
}

impl Node<'_> {
    /// For the half of a `oneOf` that allows one branch at most: the types of which no value fits two,
    /// as far as a prefilter shows. It looks at no more nodes than its `budget`, and counts them off.
    pub fn exclusive_types(self, budget: &mut usize) -> Types {
        let Kind::AtMostOne(union) = self.kind() else { return Types::NONE };
        let branches = Vec::from_iter(union.ids().map(|id| self.at(id)));
        // A prefilter takes 64 branches, so each half of that is tried with each other.
        let (halves, mut types) = (Vec::from_iter(branches.chunks(32)), Types::ALL);
        let pairs =
            (0..halves.len().max(2)).flat_map(|other| (0..other).map(move |one| [one, other]));
        for pair in pairs {
            if types == Types::NONE || *budget == 0 {
                return Types::NONE;
            }
            let (both, mut work) =
                (pair.map(|at| halves.get(at).copied().unwrap_or(&[])).concat(), 0);
            types = types & exclusive_types(&probes(&both, &mut work), both.len());
            *budget = budget.saturating_sub(work);
        }
        types
    }
}

fn exclusive_types((whole, members): &(Probe, Vec<MemberProbe>), branches: usize) -> Types {
    let leaves_alone = |json_type: JsonType, branch: u64| {
        let with = |set: &u64| if set & branch == 0 { 0 } else { *set };
        let beside = |sets: &[u64]| sets.iter().fold(0, |all, set| all | with(set));
        let listed = whole.constants.0.values().zip(&whole.constants.1);
        let listed = listed.filter(|(constant, _)| constant.json_type() == json_type);
        let alike = listed.fold(with(&whole.types[json_type as usize]), |all, it| all | with(it.1));
        let narrow = |all, MemberProbe { without, probe, .. }: &MemberProbe| {
            all & (with(without) | beside(&probe.types) | beside(&probe.constants.1))
        };
        members.iter().filter(|_| json_type == JsonType::Object).fold(alike, narrow) & !branch == 0
    };
    let is_exclusive =
        |json_type: &JsonType| (0..branches).all(|at| leaves_alone(*json_type, 1 << at));
    JsonType::ALL.into_iter().filter(is_exclusive).map(Types::from).collect()
}

/// What the value itself says of these, and what each of its most telling members does.
fn probes<'g>(branches: &[Node<'g>], work: &mut usize) -> (Probe, Vec<MemberProbe>) {
    let mut mentions = HashMap::new();
    let mut waiting = Vec::from_iter(branches.iter().copied());
    for _ in 0..branches.len() * 64 {
        let Some(node) = waiting.pop() else { break };
        *work += node.object().members.len() / 8;
        for member in &node.object().members {
            let is_listed = matches!(node.at(member.node).kind(), Kind::Enum(_))
                || node.object().word_at(&member.name).is_some();
            let worth = 1 + 2 * usize::from(member.required) + 8 * usize::from(is_listed);
            *mentions.entry(&*member.name).or_insert(0) += worth;
        }
        waiting.extend(node.beside().into_iter().map(|id| node.at(id)));
    }
    let mut names = Vec::from_iter(mentions);
    names.sort_unstable_by_key(|&(name, worth)| (std::cmp::Reverse(worth), name));

    let objects = Vec::from_iter(branches.iter().map(|it| it.types.takes(JsonType::Object)));
    let mut allowed = |member| {
        Vec::from_iter(branches.iter().map(|branch| {
            let mut fuel = MOST_NODES;
            let allowed = Allowed::of(*branch, member, &mut fuel);
            *work += MOST_NODES - fuel;
            allowed
        }))
    };
    let whole = probe(&allowed(None));
    let member = |(name, _): (&'g str, _)| {
        let all = allowed(Some(name));
        let mut for_objects = all.iter().zip(&objects).filter(|it| *it.1).map(|it| it.0);
        let first = for_objects.next()?;
        for_objects.find(|other| *other != first)?;
        let without = all.iter().enumerate().map(|(at, it)| u64::from(it.absent) << at).sum();
        Some(MemberProbe {
            name: name.to_owned(),
            hash: name_hash(name),
            without,
            probe: probe(&all),
        })
    };
    let members = names.into_iter().take(4 * MOST_MEMBERS).filter_map(member).take(MOST_MEMBERS);
    (whole, members.collect())
}

fn probe(branches: &[Allowed<'_>]) -> Probe {
    let taking = |takes: &dyn Fn(&Allowed<'_>) -> bool| -> u64 {
        branches.iter().enumerate().map(|(at, it)| u64::from(takes(it)) << at).sum()
    };
    let mut types = [0; 6];
    JsonType::ALL
        .into_iter()
        .for_each(|it| types[it as usize] = taking(&|branch| branch.types.takes(it)));
    let listed = HashSet::<_>::from_iter(branches.iter().flat_map(|it| it.listed.keys()));
    let constant = |&found: &Found<'_>| {
        Some((
            Constant { value: Literal::of(found)?, prose: Prose::default() },
            taking(&|it| it.has(found)),
        ))
    };
    let (constants, taking): (_, Vec<u64>) = listed.into_iter().filter_map(constant).unzip();
    Probe { types, constants: (Enum::new(constants), taking) }
}

/// All that a node allows at one place, and perhaps more.
#[derive(PartialEq)]
struct Allowed<'g> {
    absent: bool,
    types: Types,
    /// Constants that it allows or not, whatever their type.
    listed: HashMap<Found<'g>, bool>,
}

impl<'g> Allowed<'g> {
    /// The place is the value itself, or else the member of this name in an object.
    fn of(node: Node<'g>, member: Option<&str>, fuel: &mut usize) -> Self {
        let listing = if let &Kind::Not(other) = node.kind() { node.at(other) } else { node };
        let cost = 1 + member.map_or(listing.constants().constants.len() / 2, |_| 0);
        if member.is_some() && !node.types.takes(JsonType::Object) {
            return Self::only([]);
        } else if *fuel < cost || node.is_free() {
            return Self::any(Types::ALL);
        }
        *fuel -= cost;
        let inner = |it| Self::of(it, member, fuel);
        let own = match (node.kind(), member) {
            (Kind::Enum(it), None) => Self::only(it.values()),
            (&Kind::Not(other), None) if node.at(other).rules.is_empty() => {
                let (other, all) = (node.at(other), Self::any(Types::ALL));
                let refused = other.constants().values().filter(|it| other.types.has(*it));
                Self { listed: refused.map(|it| (it, false)).collect(), ..all }
            }
            (Kind::Union(_), _) => node.branches().map(inner).fold(Self::only([]), Self::or),
            (Kind::Tagged(_), Some(_)) => node.objects().map(inner).fold(Self::only([]), Self::or),
            (Kind::Object(object), Some(name)) => {
                let declared = object.member(name);
                let undeclared =
                    if object.patterns.is_empty() { object.extra } else { Some(Id::ANYTHING) };
                let value = match (object.word_at(name), declared.map(|it| it.node).or(undeclared))
                {
                    (None, Some(id)) => Self::of(node.at(id), None, fuel),
                    (word, _) => Self::only(word.map(Found::Text)),
                };
                Self { absent: declared.is_none_or(|it| !it.required), ..value }
            }
            _ => Self::any(Types::ALL),
        };
        let typed = own.and(Self::any(if member.is_none() { node.types } else { Types::ALL }));
        node.standing_rules().map(|it| Self::of(it, member, fuel)).fold(typed, Self::and)
    }

    fn any(types: Types) -> Self {
        Self { absent: true, types, listed: HashMap::new() }
    }

    fn only(constants: impl IntoIterator<Item = Found<'g>>) -> Self {
        Self {
            absent: false,
            types: Types::NONE,
            listed: constants.into_iter().map(|it| (it, true)).collect(),
        }
    }

    fn has(&self, constant: Found<'g>) -> bool {
        self.listed.get(&constant).copied().unwrap_or(self.types.has(constant))
    }

    fn or(self, other: Self) -> Self {
        self.join(&other, self.types | other.types, |one, other| one || other)
    }

    fn and(self, other: Self) -> Self {
        self.join(&other, self.types & other.types, |one, other| one && other)
    }

    fn join(&self, other: &Self, types: Types, by: fn(bool, bool) -> bool) -> Self {
        let listed = self
            .listed
            .keys()
            .chain(other.listed.keys())
            .map(|it| (*it, by(self.has(*it), other.has(*it))));
        Self { absent: by(self.absent, other.absent), types, listed: listed.collect() }
    }
}
