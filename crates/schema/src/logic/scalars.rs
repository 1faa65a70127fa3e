//! Strings, numbers, booleans, and fixed sets of them.

use super::conjunction::Conjunction;
use crate::error::Result;
use crate::files::SimpleType;
use agent_contracts_core::graph::{
    Format, IntegerRange, Kind, Literal, NumberRange, Pattern, Spec, TextLimits, Types,
    known_formats,
};
use agent_contracts_core::json::{Num, NumBuf};
use std::collections::HashSet;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;

/// An integer's bound from here on is left to a rule.
const HUGE: i128 = 10_i128.pow(37);

pub fn scalar(all: &Conjunction<'_>, simple: SimpleType) -> Result<Spec> {
    let kind = match simple {
        SimpleType::String => {
            Kind::Text(all.count("minLength", "maxLength"), pattern(all)?, format(all)?)
        }
        SimpleType::Integer => return integer(all),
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
        (SimpleType::Integer, range) => return whole(&range).0 <= whole(&range).1,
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
        literals.retain(|it| it.found().as_text().is_some_and(|text| limits.check(text).is_ok()));
    } else if Types::NUMBER.covers(simple.types()) {
        let range = range(all);
        literals.retain(|it| range.check(it.found()).is_ok());
    }
    Ok(Some(literals))
}

pub fn range(all: &Conjunction<'_>) -> NumberRange {
    let limits = |keyword| all.uses(keyword).filter_map(|it| it.as_number()).map(Num::to_buf);
    let tighter =
        |included, excluded, wins: fn(&NumBuf, &NumBuf) -> bool| match (included, excluded) {
            (Some(included), Some(excluded)) if wins(&included, &excluded) => Included(included),
            (_, Some(excluded)) => Excluded(excluded),
            (included, None) => included.map_or(Unbounded, Included),
        };
    NumberRange(
        tighter(limits("minimum").max(), limits("exclusiveMinimum").max(), NumBuf::gt),
        tighter(limits("maximum").min(), limits("exclusiveMaximum").min(), NumBuf::lt),
    )
}

/// The first and the last integer of a range, as far as [`HUGE`].
fn whole(range: &NumberRange) -> (i128, i128) {
    let [min, max] = range.bounds().map(|bound| bound.map(Num::floor));
    let min = match min {
        Included((floor, true)) => floor,
        Included((floor, _)) | Excluded((floor, _)) => floor.saturating_add(1),
        Unbounded => -HUGE,
    };
    let max = match max {
        Excluded((floor, true)) => floor.saturating_sub(1),
        Included((floor, _)) | Excluded((floor, _)) => floor,
        Unbounded => HUGE,
    };
    (min.clamp(-HUGE, HUGE), max.clamp(-HUGE, HUGE))
}

/// A type keeps to 64 bits, and a loaded schema takes any whole number.
fn integer(all: &Conjunction<'_>) -> Result<Spec> {
    let (exact, is_typed) = (range(all), !all.cx.config.is_loaded);
    let (min, max) = whole(&exact);
    let mut range = IntegerRange { min, max, signed: min < 0, is_typed };
    if is_typed && range.in_64_bits().min > range.in_64_bits().max {
        return Err(all.parts[0].error("no integer that 64 bits hold is in this range"));
    }
    range.min = if min.abs() == HUGE { i128::MIN } else { min };
    range.max = if max.abs() == HUGE { i128::MAX } else { max };
    let is_left_out =
        min.abs() == HUGE && exact.0 != Unbounded || max.abs() == HUGE && exact.1 != Unbounded;
    let mut spec = Spec::new(Types::INTEGER, Kind::Integer(range));
    if is_left_out && !is_typed {
        spec.rules.push(all.cx.add(Spec::new(Types::INTEGER, Kind::Number(exact)), all.parts[0]));
    }
    Ok(spec)
}
