//! What a value on a tape and a free-form one have in common: one equality, and one way to be written.

use super::Found;
use serde::{Serialize, Serializer};
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// A borrowed JSON value.
pub trait Walk<'a>: Copy {
    /// The scalar, or which sort of container it is.
    fn found(self) -> Found<'a>;

    /// Those of an array.
    fn each_item(self) -> impl Iterator<Item = Self>;

    /// Those of an object, in order.
    fn each_member(self) -> impl Iterator<Item = (&'a str, Self)>;
}

/// JSON Schema's equality: numbers by value, and members in any order.
pub fn equal<'a, 'b>(one: impl Walk<'a>, other: impl Walk<'b>) -> bool {
    match (one.found(), other.found()) {
        (Found::Array, Found::Array) => pairwise(one.each_item(), other.each_item(), equal),
        (Found::Object, Found::Object) => {
            // Searching beats sorting while there are few.
            const FEW: usize = 8;
            let is_same = |(name, value), (beside, other)| name == beside && equal(value, other);
            let is_in_other = |(name, value)| {
                other.each_member().find(|it| it.0 == name).is_some_and(|it| equal(value, it.1))
            };
            match one.each_member().count() {
                count if count != other.each_member().count() => false,
                ..=FEW => one.each_member().all(is_in_other),
                _ => pairwise(sorted(one), sorted(other), is_same),
            }
        }
        (one, other) => one == other,
    }
}

/// An order that agrees with [`equal`]: by JSON type, and then by value, by items or by sorted members.
pub fn order<'a, W: Walk<'a>>(one: W, other: W) -> Ordering {
    let parts = |value: W| -> Vec<_> {
        if value.found() == Found::Array {
            value.each_item().map(|it| ("", it)).collect()
        } else {
            sorted(value).collect()
        }
    };
    match (one.found(), other.found()) {
        (Found::Bool(one), Found::Bool(other)) => one.cmp(&other),
        (Found::Number(one), Found::Number(other)) => one.cmp(&other),
        (Found::Text(one), Found::Text(other)) => one.cmp(other),
        (Found::Array, Found::Array) | (Found::Object, Found::Object) => {
            let (one, other) = (parts(one), parts(other));
            let mut pairs =
                one.iter().zip(&other).map(|(a, b)| a.0.cmp(b.0).then_with(|| order(a.1, b.1)));
            pairs.find(|it| it.is_ne()).unwrap_or(one.len().cmp(&other.len()))
        }
        (one, other) => (one.json_type() as u8).cmp(&(other.json_type() as u8)),
    }
}

/// Values that are [`equal`] have one hash.
pub fn hash<'a>(value: impl Walk<'a>, state: &mut impl Hasher) {
    let found = value.found();
    found.hash(state);
    match found {
        Found::Array => value.each_item().for_each(|item| hash(item, state)),
        Found::Object => sorted(value).for_each(|(name, value)| {
            name.hash(state);
            hash(value, state);
        }),
        _ => return,
    }
    state.write_u8(0xFF);
}

pub fn serialize<'a, W: Walk<'a> + Serialize, S: Serializer>(
    value: W,
    to: S,
) -> Result<S::Ok, S::Error> {
    // Some formats must know the length first.
    match value.found() {
        Found::Array => to.collect_seq(Vec::from_iter(value.each_item())),
        Found::Object => to.collect_map(Vec::from_iter(value.each_member())),
        scalar => scalar.serialize(to),
    }
}

fn sorted<'a, W: Walk<'a>>(object: W) -> impl Iterator<Item = (&'a str, W)> {
    let mut members = Vec::from_iter(object.each_member());
    members.sort_unstable_by_key(|(name, _)| *name);
    members.into_iter()
}

fn pairwise<A, B>(
    mut one: impl Iterator<Item = A>,
    mut other: impl Iterator<Item = B>,
    is_same: impl Fn(A, B) -> bool,
) -> bool {
    one.all(|it| other.next().is_some_and(|beside| is_same(it, beside))) && other.next().is_none()
}
