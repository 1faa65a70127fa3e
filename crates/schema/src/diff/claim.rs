//! What can be asked of a value, and the ways in which a value can fail a node.

use super::joint::Joint;
use agent_contracts_core::JsonValue;
use agent_contracts_core::graph::{Count, Id, Kind, NumberRange, Types, UNBOUNDED, Validator};
use agent_contracts_core::json::{Cursor, Found, Key, Tape};
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Claim {
    /// It fits a node, or does not.
    Fits(Id, bool),
    All(Rc<[Claim]>),
    Any(Rc<[Claim]>),
    Type(Types),
    /// It equals a value, or does not.
    Is(Rc<JsonValue>, bool),
    /// How many characters, items or members it has.
    Size(Count),
    Within(NumberRange),
    /// It is a string, and none of these.
    Besides(Rc<[String]>),
    Member(Rc<str>, Rc<Claim>),
    Absent(Rc<str>),
    /// Of some member's name, and of its value.
    SomeMember(Rc<Claim>, Rc<Claim>),
    Item(usize, Rc<Claim>),
    /// Of so many of the items from an index on.
    Items(usize, Rc<Claim>, Count),
    /// These two items are equal.
    Twins(usize, usize),
    /// Some two are.
    Repeats,
}

use Claim::*;

pub const ANYTHING: Claim = Fits(Id::ANYTHING, true);

pub fn all(claims: impl IntoIterator<Item = Claim>) -> Claim {
    All(claims.into_iter().collect())
}

pub fn any(claims: impl IntoIterator<Item = Claim>) -> Claim {
    Any(claims.into_iter().collect())
}

pub fn member(name: &str, value: Claim) -> Claim {
    Member(name.into(), value.into())
}

pub fn item(index: usize, value: Claim) -> Claim {
    Item(index, value.into())
}

impl Claim {
    /// The only types of which it can hold.
    pub fn types(&self) -> Types {
        match self {
            Type(types) => *types,
            Within(_) => Types::NUMBER,
            Besides(_) => Types::STRING,
            Member(..) | Absent(_) | SomeMember(..) => Types::OBJECT,
            Item(..) | Items(..) | Twins(..) | Repeats => Types::ARRAY,
            _ => Types::ALL,
        }
    }
}

impl Joint {
    pub fn holds(&self, validator: &mut Validator, claim: &Claim, value: Cursor<'_>) -> bool {
        let found = value.found();
        let mut holds = |claim: &Claim, value| self.holds(validator, claim, value);
        claim.types().has(found)
            && match claim {
                Fits(id, fits) => validator.holds(self.node(*id), value) == *fits,
                All(all) => all.iter().all(|it| holds(it, value)),
                Any(all) => all.iter().any(|it| holds(it, value)),
                Type(_) => true,
                Is(other, is) => (Tape::of_value(other).root() == value) == *is,
                Size(size) => {
                    size.contains(found.as_text().map_or(value.count(), |it| it.chars().count()))
                }
                Within(range) => range.check(found).is_ok(),
                Besides(words) => words.iter().all(|it| Found::Text(it) != found),
                Member(name, claim) => {
                    value.member(Key::new(name)).is_some_and(|it| holds(claim, it))
                }
                Absent(name) => value.member(Key::new(name)).is_none(),
                SomeMember(name, claim) => {
                    value.members().any(|(_, it)| holds(name, it.name()) && holds(claim, it))
                }
                Item(index, claim) => value.items().nth(*index).is_some_and(|it| holds(claim, it)),
                Items(from, claim, count) => {
                    count.contains(value.items().skip(*from).filter(|it| holds(claim, *it)).count())
                }
                Twins(one, other) => {
                    value.items().nth(*other).is_some_and(|it| value.items().nth(*one) == Some(it))
                }
                Repeats => twins(value).is_some(),
            }
    }

    /// The same, for a scalar.
    pub fn admits(&self, claim: &Claim, found: Found<'_>) -> bool {
        self.holds(&mut Validator::default(), claim, Tape::of(found).root())
    }

    /// Each way for a value to fail a node. `None` if there is no more to say than that it does.
    pub fn failures(&self, id: Id) -> Option<Vec<Claim>> {
        let (node, fails) = (self.node(id), |id| Fits(id, false));
        let sizes = |types, count| outside(count).map(move |it| all([Type(types), Size(it)]));
        let some = |from, id| Items(from, fails(id).into(), Count::new(1, UNBOUNDED));
        let mut ways = match node.kind() {
            Kind::Any => [Type(!node.types)]
                .into_iter()
                .chain(node.rules.iter().copied().map(fails))
                .collect(),
            Kind::Number(NumberRange(min, max)) => {
                let below = beyond(min.clone()).map(|it| NumberRange(Unbounded, it));
                below
                    .into_iter()
                    .chain(beyond(max.clone()).map(|it| NumberRange(it, Unbounded)))
                    .map(Within)
                    .collect()
            }
            Kind::Text(len, None, None) => sizes(Types::STRING, *len).collect(),
            Kind::Array(array) => {
                let first = array.prefix.iter().enumerate().map(|(at, id)| item(at, fails(*id)));
                let rest = [some(array.prefix.len(), array.items)]
                    .into_iter()
                    .chain(array.unique.then_some(Repeats));
                sizes(Types::ARRAY, array.len).chain(first).chain(rest).collect()
            }
            Kind::Contains(id, count) => {
                outside(*count).map(|it| Items(0, Fits(*id, true).into(), it)).collect()
            }
            Kind::Object(object) => {
                let absent = object.required().map(|it| Absent(it.name.as_str().into()));
                let declared = object.members.iter().map(|it| member(&it.name, fails(it.node)));
                let matched = object
                    .patterns
                    .iter()
                    .map(|it| SomeMember(Fits(it.0, true).into(), fails(it.1).into()));
                let names = Besides(object.members.iter().map(|it| it.name.clone()).collect());
                let other = all(object.patterns.iter().map(|it| fails(it.0)).chain([names]));
                let other =
                    SomeMember(other.into(), fails(object.extra.unwrap_or(Id::NOTHING)).into());
                absent
                    .chain(declared)
                    .chain(matched)
                    .chain([other])
                    .chain(sizes(Types::OBJECT, object.count))
                    .collect()
            }
            Kind::PropertyNames(names) => vec![SomeMember(fails(*names).into(), ANYTHING.into())],
            Kind::Dependent(name, then) => vec![all([member(name, ANYTHING), fails(*then)])],
            Kind::If(test, then, otherwise) => {
                vec![all([Fits(*test, true), fails(*then)]), all([fails(*test), fails(*otherwise)])]
            }
            _ => return None,
        };
        ways.retain(|way| way.types() != Types::NONE && way.failed() != Some(Id::ANYTHING));
        Some(ways)
    }
}

impl Claim {
    /// For a way to fail, the node that something fails in it: the value, or a part of the value.
    pub fn failed(&self) -> Option<Id> {
        match self {
            Fits(id, false) => Some(*id),
            All(all) => all.last()?.failed(),
            Member(_, inner) | SomeMember(_, inner) | Item(_, inner) | Items(_, inner, _) => {
                inner.failed()
            }
            _ => None,
        }
    }

    /// The same way, with a narrower claim in place of failing that node.
    pub fn narrowed(&self, inner: Claim) -> Claim {
        match self {
            All(claims) => all(claims[..claims.len() - 1].iter().cloned().chain([inner])),
            Member(name, _) => Member(name.clone(), inner.into()),
            SomeMember(name, _) => SomeMember(name.clone(), inner.into()),
            Item(index, _) => Item(*index, inner.into()),
            Items(from, _, count) => Items(*from, inner.into(), *count),
            _ => inner,
        }
    }
}

/// The indices of two equal items.
pub fn twins(array: Cursor<'_>) -> Option<(usize, usize)> {
    let mut seen = std::collections::HashMap::new();
    array.items().enumerate().find_map(|(at, item)| Some((seen.insert(item, at)?, at)))
}

fn outside(Count { min, max }: Count) -> impl Iterator<Item = Count> {
    let fewer = min.checked_sub(1).map(|max| Count::new(0, max));
    fewer.into_iter().chain(max.checked_add(1).map(|min| Count::new(min, UNBOUNDED)))
}

/// The same limit, seen from its other side.
fn beyond<T>(bound: Bound<T>) -> Option<Bound<T>> {
    match bound {
        Included(limit) => Some(Excluded(limit)),
        Excluded(limit) => Some(Included(limit)),
        Unbounded => None,
    }
}
