//! Rules out branches of a union without judging them.
//!
//! Most branches part on the value's JSON type, or on one member: whether it is there, its JSON
//! type, or a constant. That is worked out once for a union. What is left may still not fit.

use crate::graph::{Constant, Enum, Id, Kind, Literal, Node, Probe, Prose, Sieve, Types, Union};
use crate::json::{Cursor, Found, JsonType, Key, name_hash};
use std::collections::HashMap;

/// The most members that a sieve looks at.
const MOST_MEMBERS: usize = 8;
/// How far it looks through unions and rules.
const MOST_LEVELS: usize = 4;

/// The indices of the branches that a value may fit. `node` is the union's own.
#[inline]
pub fn candidates<'a>(
    node: Node<'a>,
    union: &'a Union,
    value: Cursor<'a>,
) -> impl Iterator<Item = usize> + Clone {
    let sieves = union.sieves.get(|| {
        let branches = Vec::from_iter(union.ids().map(|id| node.at(id)));
        branches.chunks(64).map(sieve).collect()
    });
    let (mut sieves, mut left, mut first) = (sieves.iter().enumerate(), 0_u64, 0);
    std::iter::from_fn(move || {
        while left == 0 {
            (first, left) = sieves.next().map(|(at, sieve)| (at * 64, sift(sieve, value)))?;
        }
        let next = left.trailing_zeros() as usize;
        left &= left - 1;
        Some(first + next)
    })
}

fn sift(sieve: &Sieve, value: Cursor<'_>) -> u64 {
    let found = value.found();
    let mut left = passing(&sieve.whole, found);
    for (name, hash, without, probe) in sieve.members.iter().filter(|_| found == Found::Object) {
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
    types[found.json_type() as usize] | constants.position(found).map_or(0, |at| taking[at])
}

fn sieve(branches: &[Node<'_>]) -> Sieve {
    let mut mentions = HashMap::new();
    let mut waiting = Vec::from_iter(branches.iter().map(|branch| (*branch, 0)));
    for _ in 0..branches.len() * 64 {
        let Some((node, level)) = waiting.pop() else { break };
        for member in &node.object().members {
            let is_listed = matches!(node.at(member.node).kind(), Kind::Enum(_))
                || node.object().word_at(&member.name).is_some();
            let worth = 1 + 2 * usize::from(member.required) + 8 * usize::from(is_listed);
            *mentions.entry(&*member.name).or_insert(0) += worth;
        }
        let beside = node.beside().into_iter().filter(|_| level < MOST_LEVELS);
        waiting.extend(beside.map(|id| (node.at(id), level + 1)));
    }
    let mut names = Vec::from_iter(mentions);
    names.sort_unstable_by_key(|&(name, worth)| (std::cmp::Reverse(worth), name));

    let objects = Vec::from_iter(branches.iter().map(|it| it.types.takes(JsonType::Object)));
    let member = |(name, _): (&str, _)| {
        let all = Vec::from_iter(branches.iter().map(|it| Allowed::of(*it, Some(name), 0)));
        let mut for_objects = all.iter().zip(&objects).filter(|it| *it.1).map(|it| it.0);
        let first = for_objects.next()?;
        for_objects.find(|other| *other != first)?;
        let without = all.iter().enumerate().map(|(at, it)| u64::from(it.absent) << at).sum();
        Some((name.to_owned(), name_hash(name), without, probe(&all)))
    };
    Sieve {
        whole: probe(&Vec::from_iter(branches.iter().map(|it| Allowed::of(*it, None, 0)))),
        members: names
            .into_iter()
            .take(8 * MOST_MEMBERS)
            .filter_map(member)
            .take(MOST_MEMBERS)
            .collect(),
    }
}

fn probe(branches: &[Allowed<'_>]) -> Probe {
    let (mut types, mut taking) = ([0; 6], HashMap::new());
    for (at, allowed) in branches.iter().enumerate() {
        allowed.types.iter().for_each(|json_type| types[json_type as usize] |= 1 << at);
        for constant in allowed.constants.iter().filter_map(|it| Literal::of(*it)) {
            *taking.entry(constant).or_insert(0) |= 1 << at;
        }
    }
    let constant = |(value, bits)| (Constant { value, prose: Prose::default() }, bits);
    let (constants, taking): (_, Vec<u64>) = taking.into_iter().map(constant).unzip();
    Probe { types, constants: (Enum::new(constants), taking) }
}

/// All that a node allows at one place, and perhaps more.
#[derive(PartialEq)]
struct Allowed<'g> {
    absent: bool,
    types: Types,
    /// Of other types.
    constants: Vec<Found<'g>>,
}

impl<'g> Allowed<'g> {
    const ALL: Self = Self { absent: true, types: Types::ALL, constants: Vec::new() };
    const NONE: Self = Self { absent: false, types: Types::NONE, constants: Vec::new() };

    /// The place is the value itself, or else the member of this name in an object.
    fn of(node: Node<'g>, member: Option<&str>, level: usize) -> Self {
        let inner = |it| Self::of(it, member, level + 1);
        let own = match (node.kind(), member) {
            (_, Some(_)) if !node.types.takes(JsonType::Object) => return Self::NONE,
            _ if level == MOST_LEVELS || node.is_free() => Self::ALL,
            (Kind::Enum(it), None) => Self { constants: it.values().collect(), ..Self::NONE },
            (Kind::Union(_), _) => node.branches().map(inner).fold(Self::NONE, Self::or),
            (Kind::Tagged(_), Some(_)) => node.objects().map(inner).fold(Self::NONE, Self::or),
            (Kind::Object(object), Some(name)) => {
                let declared = object.member(name);
                let undeclared =
                    if object.patterns.is_empty() { object.extra } else { Some(Id::ANYTHING) };
                let value = match (object.word_at(name), declared.map(|it| it.node).or(undeclared))
                {
                    (Some(word), _) => Self { constants: vec![Found::Text(word)], ..Self::NONE },
                    (_, Some(id)) => Self::of(node.at(id), None, level.max(MOST_LEVELS - 2)),
                    (_, None) => Self::NONE,
                };
                Self { absent: declared.is_none_or(|it| !it.required), ..value }
            }
            _ => Self::ALL,
        };
        let typed =
            Self { types: if member.is_none() { node.types } else { Types::ALL }, ..Self::ALL };
        node.rules().filter(|_| level < MOST_LEVELS).map(inner).fold(own.and(typed), Self::and)
    }

    fn or(mut self, other: Self) -> Self {
        self.constants.extend(other.constants);
        Self { absent: self.absent || other.absent, types: self.types | other.types, ..self }
    }

    fn and(mut self, mut other: Self) -> Self {
        let is_listed = !other.constants.is_empty();
        self.constants.retain(|it| is_listed || other.types.has(*it));
        other.constants.retain(|it| self.types.has(*it));
        self.constants.extend(other.constants);
        Self { absent: self.absent && other.absent, types: self.types & other.types, ..self }
    }
}
