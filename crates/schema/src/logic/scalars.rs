//! Strings, numbers, booleans, and fixed sets of them.

use super::conjunction::Conjunction;
use crate::error::Result;
use crate::files::SimpleType;
use agent_contracts_core::__graph::{
    Format, IntegerRange, Kind, Literal, NumberRange, Pattern, Spec, TextLimits, Types,
    known_formats,
};
use agent_contracts_core::__internal::Num;
use std::collections::HashSet;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;

pub fn scalar(all: &Conjunction<'_>, simple: SimpleType) -> Result<Spec> {
    let kind =
        match simple {
            SimpleType::String => {
                Kind::Text(all.count("minLength", "maxLength"), pattern(all)?, format(all)?)
            }
            SimpleType::Integer => Kind::Integer(integer(whole(range(all))).ok_or_else(|| {
                all.parts[0].error("no integer that 64 bits hold is in this range")
            })?),
            SimpleType::Number => Kind::Number(range(all)),
            _ => Kind::Any,
        };
    Ok(Spec::new(simple.types(), kind))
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
pub fn pattern(all: &Conjunction<'_>) -> Result<Option<Arc<Pattern>>> {
    let first = all.uses("pattern").next();
    first.map(|it| all.cx.pattern(it.as_str().unwrap_or_default(), it)).transpose()
}

pub fn format(all: &Conjunction<'_>) -> Result<Option<Format>> {
    let Some(first) = all.uses("format").next() else { return Ok(None) };
    let name = first.as_str().unwrap_or_default();
    known_formats().into_iter().find(|known| known.keyword() == name).map(Some).ok_or_else(|| {
        let feature = if name.starts_with("idn-") { "idn" } else { "formats" };
        first.error(format!("this format needs the feature `{feature}`"))
    })
}

/// The values of one type that `enum` and `const` leave, or `None` if neither is used. It is
/// `None` too if they may leave an array or an object, which a rule then holds.
pub fn literals(all: &Conjunction<'_>, simple: SimpleType) -> Result<Option<Vec<Literal>>> {
    let lists = all.uses("enum").map(|list| Vec::from_iter(list.children()));
    let mut common: Option<Vec<Literal>> = None;
    for list in lists.chain(all.uses("const").map(|constant| vec![constant])) {
        all.cx.charge(list.len());
        let values = list.iter().filter(|it| simple.types().has(it.found())).map(|it| it.literal());
        let Some(mut values) = values.collect::<Option<Vec<_>>>() else { return Ok(None) };
        let mut left = HashSet::<_>::from_iter(common.unwrap_or_else(|| values.clone()));
        values.retain(|it| left.remove(it));
        common = Some(values);
    }
    let Some(mut literals) = common else {
        return Ok((simple == SimpleType::Null).then(|| vec![Literal::Null]));
    };
    if simple == SimpleType::String && !literals.is_empty() {
        let (len, pattern) = (all.count("minLength", "maxLength"), pattern(all)?);
        let limits = TextLimits { len, pattern: pattern.as_deref(), format: format(all)? };
        literals.retain(|it| it.found().as_text().is_some_and(|it| limits.check(it).is_ok()));
    } else if Types::NUMBER.covers(simple.types()) {
        let range = range(all);
        literals.retain(|it| range.check(it.found()).is_ok());
    }
    Ok(Some(literals))
}

pub fn range(all: &Conjunction<'_>) -> NumberRange {
    let limits = |keyword| all.uses(keyword).filter_map(|it| it.as_number());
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

fn integer((min, max): (i128, i128)) -> Option<IntegerRange> {
    let signed = min < 0;
    let end = if signed { i64::MAX.into() } else { u64::MAX.into() };
    let (min, max) = (min.max(i64::MIN.into()), max.min(end));
    (min <= max).then_some(IntegerRange { min, max, signed })
}
