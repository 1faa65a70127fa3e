//! JSON Schema's equality for a `Value`: numbers by what they are worth, and members in any order.

use super::Num;
use serde_json::{Map, Value};
use std::hash::{Hash, Hasher};

pub fn equal_values(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(a, b)| equal_values(a, b))
        }
        (Value::Object(left), Value::Object(right)) => equal_objects(left, right),
        (Value::Number(a), Value::Number(b)) => a == b || Num::from_json(a) == Num::from_json(b),
        _ => left == right,
    }
}

pub fn equal_objects(left: &Map<String, Value>, right: &Map<String, Value>) -> bool {
    // Both are sorted, unless `preserve_order` is on, so a lookup is seldom needed.
    let in_right = |((name, value), (beside, other))| {
        let other = if name == beside { Some(other) } else { right.get(name) };
        other.is_some_and(|other| equal_values(value, other))
    };
    left.len() == right.len() && left.iter().zip(right).all(in_right)
}

pub fn hash_value<H: Hasher>(value: &Value, state: &mut H) {
    std::mem::discriminant(value).hash(state);
    match value {
        Value::Null => {}
        Value::Bool(value) => value.hash(state),
        Value::Number(number) => Num::from_json(number).hash(state),
        Value::String(text) => text.hash(state),
        Value::Array(items) => {
            items.len().hash(state);
            items.iter().for_each(|item| hash_value(item, state));
        }
        Value::Object(members) => hash_object(members, state),
    }
}

pub fn hash_object<H: Hasher>(members: &Map<String, Value>, state: &mut H) {
    // Under `preserve_order`, equal maps can iterate in different orders.
    let mut sorted: Vec<_> = members.iter().collect();
    sorted.sort_unstable_by_key(|(name, _)| *name);
    sorted.len().hash(state);
    for (name, value) in sorted {
        name.hash(state);
        hash_value(value, state);
    }
}
