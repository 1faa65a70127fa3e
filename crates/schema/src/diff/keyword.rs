//! From a way to fail a node back to the keyword that was written for it.

use super::claim::Claim;
use crate::files::Fragment;
use agent_contracts_core::graph::{Count, Kind, NumberRange, Types};
use std::ops::Bound::Unbounded;

pub fn keyword<'a>(schema: Fragment<'a>, kind: &Kind, way: &Claim) -> Option<Fragment<'a>> {
    if let Claim::Member(name, _) = way
        && let Some(member) = schema.child("properties").and_then(|it| it.child(name))
    {
        return Some(member);
    }
    let names = match (kind, way) {
        (_, Claim::Type(_)) => "type enum const",
        (Kind::Object(_), Claim::Absent(_)) => "required",
        (Kind::Object(_), Claim::Member(..) | Claim::SomeMember(..)) => {
            "additionalProperties patternProperties"
        }
        (_, Claim::Within(NumberRange(Unbounded, _))) => "exclusiveMinimum minimum",
        (_, Claim::Within(_)) => "exclusiveMaximum maximum",
        (Kind::Text(..) | Kind::Array(_) | Kind::Object(_), Claim::All(claims)) => match claims[..]
        {
            [Claim::Type(Types::STRING), Claim::Size(Count { min: 0, .. })] => "minLength",
            [Claim::Type(Types::STRING), _] => "maxLength",
            [Claim::Type(Types::ARRAY), Claim::Size(Count { min: 0, .. })] => "minItems",
            [Claim::Type(Types::ARRAY), _] => "maxItems",
            [_, Claim::Size(Count { min: 0, .. })] => "minProperties",
            _ => "maxProperties",
        },
        (_, Claim::Repeats) => "uniqueItems",
        (Kind::Text(_, Some(_), _), _) => "pattern",
        (Kind::Text(..), _) => "format",
        (Kind::Enum(_), _) => "enum const",
        (Kind::MultipleOf(_), _) => "multipleOf",
        (Kind::Union(_), _) => "oneOf anyOf",
        (Kind::Not(_), _) => "not",
        (Kind::Contains(..), _) => "contains",
        (Kind::Unevaluated(_), _) => "unevaluatedProperties unevaluatedItems",
        _ => return None,
    };
    names.split(' ').find_map(|name| schema.keyword(name).or_else(|| schema.child(name)))
}
