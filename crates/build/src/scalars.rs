//! Strings, numbers, booleans, and fixed sets of them.

use crate::conjunction::Conjunction;
use crate::error::Result;
use crate::plan::{Literal, SimpleType, Type};
use agent_contracts_core::__private::{
    IntegerRange, Num, NumberRange, Pattern, TextFormat, TextShape, known_formats,
};
use std::ops::Bound::{Excluded, Included, Unbounded};

pub fn scalar(all: &Conjunction<'_>, simple: SimpleType) -> Result<Type> {
    Ok(match simple {
        SimpleType::String => {
            let len = all.count("minLength", "maxLength");
            Type::String(TextShape { len, pattern: pattern(all)?, format: format(all)? })
        }
        SimpleType::Integer => integer(whole(range(all))).ok_or_else(|| {
            all.parts[0].at.error("no integer that 64 bits hold is in this range")
        })?,
        SimpleType::Number => Type::Number(range(all)),
        _ => Type::Boolean,
    })
}

/// False if the limits on this type contradict each other.
pub fn is_possible(all: &Conjunction<'_>, simple: SimpleType) -> bool {
    let count = match (simple, range(all)) {
        (SimpleType::String, _) => all.count("minLength", "maxLength"),
        (SimpleType::Array, _) => all.count("minItems", "maxItems"),
        (SimpleType::Object, _) => all.count("minProperties", "maxProperties"),
        (SimpleType::Integer, range) => return whole(range).0 <= whole(range).1,
        (SimpleType::Number, NumberRange(Included(min), Included(max))) => return min <= max,
        (
            SimpleType::Number,
            NumberRange(Included(min) | Excluded(min), Included(max) | Excluded(max)),
        ) => return min < max,
        _ => return true,
    };
    count.min <= count.max
}

/// The first. A rule holds any other, as it does any other format.
pub fn pattern(all: &Conjunction<'_>) -> Result<Option<&'static Pattern>> {
    let first = all.uses("pattern").next();
    first.map(|it| all.files.pattern(it.value.as_str().unwrap_or_default(), &it.at)).transpose()
}

pub fn format(all: &Conjunction<'_>) -> Result<Option<TextFormat>> {
    let Some(first) = all.uses("format").next() else { return Ok(None) };
    let known = known_formats().into_iter().find(|known| *first.value == known.keyword());
    known.map(Some).ok_or_else(|| {
        first.at.error(match first.value.as_str().is_some_and(|it| it.starts_with("idn-")) {
            true => "the formats of internationalized names are not supported",
            false => "this format needs the feature `formats` of agent-contracts-build",
        })
    })
}

/// The values of one type that `enum` and `const` leave, or `None` if neither is used. It is
/// `None` too if they may leave an array or an object, which a rule then holds.
pub fn literals(all: &Conjunction<'_>, simple: SimpleType) -> Result<Option<Vec<Literal>>> {
    let lists = (all.uses("enum").map(|list| list.children()))
        .chain(all.uses("const").map(|constant| vec![constant]));
    let mut common: Option<Vec<Literal>> = None;
    for list in lists {
        let mut kept = Vec::new();
        for value in list.iter().filter(|value| simple.has(value.value)) {
            let Some(literal) = Literal::of(value.value) else { return Ok(None) };
            if common.as_ref().is_none_or(|it| it.contains(&literal)) && !kept.contains(&literal) {
                kept.push(literal);
            }
        }
        common = Some(kept);
    }
    let Some(mut literals) = common else {
        return Ok((simple == SimpleType::Null).then(|| vec![Literal::Null]));
    };
    if !literals.is_empty() && simple != SimpleType::Null {
        let ty =
            scalar(all, if simple == SimpleType::Integer { SimpleType::Number } else { simple })?;
        literals.retain(|literal| ty.admits(literal));
    }
    Ok(Some(literals))
}

pub fn range(all: &Conjunction<'_>) -> NumberRange {
    let limits = |keyword| all.uses(keyword).filter_map(|it| Num::from_json(it.value.as_number()?));
    let tighter = |included, excluded, wins: fn(&Num, &Num) -> bool| match (included, excluded) {
        (Some(included), Some(excluded)) if wins(&included, &excluded) => Included(included),
        (_, Some(excluded)) => Excluded(excluded),
        (included, None) => included.map_or(Unbounded, Included),
    };
    NumberRange(
        tighter(limits("minimum").max(), limits("exclusiveMinimum").max(), Num::gt),
        tighter(limits("maximum").min(), limits("exclusiveMaximum").min(), Num::lt),
    )
}

/// The first and the last integer of a range.
fn whole(NumberRange(min, max): NumberRange) -> (i128, i128) {
    let floor = |limit: Num| limit.whole().unwrap_or(limit.as_f64().floor() as i128);
    let ceil = |limit: Num| limit.whole().unwrap_or(limit.as_f64().ceil() as i128);
    let min = match min {
        Included(limit) => ceil(limit),
        Excluded(limit) => floor(limit).saturating_add(1),
        Unbounded => i128::MIN,
    };
    let max = match max {
        Included(limit) => floor(limit),
        Excluded(limit) => ceil(limit).saturating_sub(1),
        Unbounded => i128::MAX,
    };
    (min, max)
}

fn integer((min, max): (i128, i128)) -> Option<Type> {
    let signed = min < 0;
    let end = if signed { i64::MAX.into() } else { u64::MAX.into() };
    let (min, max) = (min.max(i64::MIN.into()), max.min(end));
    (min <= max).then_some(Type::Integer(IntegerRange { min, max, signed }))
}
