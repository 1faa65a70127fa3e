//! Rules out branches of a union without validating them.
//!
//! Most branches part on the value's JSON type, or on one member: whether it is there, its JSON
//! type, or a constant. That is worked out once for a union. What is left may still not fit.

use crate::graph::{
    Constant, Enum, Id, Kind, Literal, Node, Prefilter, Probe, Prose, Types, Union,
};
use crate::json::{Cursor, Found, JsonType, Key, name_hash};
use std::collections::{HashMap, HashSet};

/// The most members that a prefilter looks at.
const MOST_MEMBERS: usize = 8;
/// How many nodes of one branch it looks at for each, through unions and rules. Two constants count
/// as a node.
const MOST_NODES: usize = 256;

/// The indices of the branches that a value may fit. `node` is the union's own.
#[inline]
pub fn candidates<'a>(
    node: Node<'a>,
    union: &'a Union,
    value: Cursor<'a>,
) -> impl Iterator<Item = usize> + Clone {
    filtered(node, union, move |prefilter| apply(prefilter, value))
}

/// The same, by a scalar or by the JSON type alone.
#[inline]
pub fn candidates_at_a_glance<'a>(
    node: Node<'a>,
    union: &'a Union,
    found: Found<'a>,
) -> impl Iterator<Item = usize> {
    filtered(node, union, move |prefilter| passing(&prefilter.whole, found))
}

#[inline]
fn filtered<'a>(
    node: Node<'a>,
    union: &'a Union,
    apply: impl Fn(&Prefilter) -> u64 + Clone,
) -> impl Iterator<Item = usize> + Clone {
    let prefilters = union.prefilters.get(|| {
        let branches = Vec::from_iter(union.ids().map(|id| node.at(id)));
        branches.chunks(64).map(|it| prefilter(it, &mut 0)).collect()
    });
    let (mut prefilters, mut left, mut first) = (prefilters.iter().enumerate(), 0_u64, 0);
    std::iter::from_fn(move || {
        while left == 0 {
            (first, left) = prefilters.next().map(|(at, prefilter)| (at * 64, apply(prefilter)))?;
        }
        let next = left.trailing_zeros() as usize;
        left &= left - 1;
        Some(first + next)
    })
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
            types = types & exclusive_types(&prefilter(&both, &mut work), both.len());
            *budget = budget.saturating_sub(work);
        }
        types
    }
}

fn exclusive_types(Prefilter { whole, members }: &Prefilter, branches: usize) -> Types {
    let leaves_alone = |json_type: JsonType, branch: u64| {
        let with = |set: &u64| if set & branch == 0 { 0 } else { *set };
        let beside = |sets: &[u64]| sets.iter().fold(0, |all, set| all | with(set));
        let listed = whole.constants.0.values().zip(&whole.constants.1);
        let listed = listed.filter(|(constant, _)| constant.json_type() == json_type);
        let alike = listed.fold(with(&whole.types[json_type as usize]), |all, it| all | with(it.1));
        let narrow = |all, (_, _, without, probe): &(_, _, u64, Probe)| {
            all & (with(without) | beside(&probe.types) | beside(&probe.constants.1))
        };
        members.iter().filter(|_| json_type == JsonType::Object).fold(alike, narrow) & !branch == 0
    };
    let is_exclusive =
        |json_type: &JsonType| (0..branches).all(|at| leaves_alone(*json_type, 1 << at));
    JsonType::ALL.into_iter().filter(is_exclusive).map(Types::from).collect()
}

fn apply(prefilter: &Prefilter, value: Cursor<'_>) -> u64 {
    let found = value.found();
    let mut left = passing(&prefilter.whole, found);
    for (name, hash, without, probe) in
        prefilter.members.iter().filter(|_| matches!(found, Found::Object))
    {
        if left & left.wrapping_sub(1) == 0 {
            break;
        }
        let member = value.member(Key { name, hash: *hash });
        left &= member.map_or(*without, |it| passing(probe, it.found()));
    }
    left
}

#[inline]
fn passing(Probe { types, constants: (constants, taking) }: &Probe, found: Found<'_>) -> u64 {
    constants.position(found).map_or(types[found.json_type() as usize], |at| taking[at])
}

fn prefilter(branches: &[Node<'_>], work: &mut usize) -> Prefilter {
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
    let member = |(name, _)| {
        let all = allowed(Some(name));
        let mut for_objects = all.iter().zip(&objects).filter(|it| *it.1).map(|it| it.0);
        let first = for_objects.next()?;
        for_objects.find(|other| *other != first)?;
        let without = all.iter().enumerate().map(|(at, it)| u64::from(it.absent) << at).sum();
        Some((name.to_owned(), name_hash(name), without, probe(&all)))
    };
    Prefilter {
        whole,
        members: names
            .into_iter()
            .take(4 * MOST_MEMBERS)
            .filter_map(member)
            .take(MOST_MEMBERS)
            .collect(),
    }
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
