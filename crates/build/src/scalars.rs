//! Strings, numbers, booleans, and fixed sets of them.

use crate::conjunction::Conjunction;
use crate::error::Result;
use crate::part::Part;
use crate::plan::{Literal, SimpleType, Type};
use agent_contracts_core::__private::{IntegerRange, Num, NumberRange, TextFormat, TextShape};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

pub fn scalar(all: &Conjunction<'_>, simple: SimpleType) -> Result<Type> {
    // Checked for every type, since people write such things as `int32` on an integer.
    let format = only(all, "format")?.map(|format| {
        let known = TextFormat::ALL.into_iter().find(|known| format.value == known.keyword());
        known.ok_or_else(|| {
            format.at.error("this format is not supported; only uuid, date-time and date are")
        })
    });
    let format = format.transpose()?;
    Ok(match simple {
        SimpleType::String => {
            let pattern = only(all, "pattern")?.map(|source| {
                let compiled = all.files.patterns.get(source.value.as_str().unwrap_or_default());
                compiled.map_err(|reason| source.at.error(reason))
            });
            let (pattern, len) = (pattern.transpose()?, all.count("minLength", "maxLength")?);
            Type::String(TextShape { len, pattern, format })
        }
        SimpleType::Integer | SimpleType::Number => {
            let (min, max) = range(all);
            let ty =
                if simple == SimpleType::Integer { integer(min, max) } else { number(min, max) };
            ty.ok_or_else(|| all.parts[0].at.error("no number that 64 bits hold is in this range"))?
        }
        _ => Type::Boolean,
    })
}

/// The values of one type that `enum` and `const` leave, or `None` if neither is used.
pub fn literals(all: &Conjunction<'_>, simple: SimpleType) -> Result<Option<Vec<Literal>>> {
    let lists = (all.uses("enum").map(|list| list.children()))
        .chain(all.uses("const").map(|constant| vec![constant]));
    let mut common: Option<Vec<Literal>> = None;
    for list in lists {
        let mut kept = Vec::new();
        for value in list.iter().filter(|value| simple.has(value.value)) {
            let literal = Literal::of(value.value).ok_or_else(|| {
                value.at.error("an array or an object is not supported in `enum` or `const`")
            })?;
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

/// The use of a keyword that cannot be combined with a different one.
fn only<'a>(all: &Conjunction<'a>, keyword: &str) -> Result<Option<Part<'a>>> {
    let mut uses = all.uses(keyword);
    let first = uses.next();
    match uses.find(|other| first.as_ref().is_some_and(|first| first.value != other.value)) {
        Some(other) => Err(other.at.error(format!("a second `{keyword}` is not supported"))),
        None => Ok(first),
    }
}

fn range(all: &Conjunction<'_>) -> (Bound<Num>, Bound<Num>) {
    let limits = |keyword| all.uses(keyword).filter_map(|it| Num::from_json(it.value.as_number()?));
    let tighter = |included, excluded, wins: fn(&Num, &Num) -> bool| match (included, excluded) {
        (Some(included), Some(excluded)) if wins(&included, &excluded) => Included(included),
        (_, Some(excluded)) => Excluded(excluded),
        (included, None) => included.map_or(Unbounded, Included),
    };
    (
        tighter(limits("minimum").max(), limits("exclusiveMinimum").max(), Num::gt),
        tighter(limits("maximum").min(), limits("exclusiveMaximum").min(), Num::lt),
    )
}

fn number(min: Bound<Num>, max: Bound<Num>) -> Option<Type> {
    let is_empty = match (min, max) {
        (Included(min), Included(max)) => min > max,
        (Included(min) | Excluded(min), Included(max) | Excluded(max)) => min >= max,
        _ => false,
    };
    (!is_empty).then_some(Type::Number(NumberRange(min, max)))
}

fn integer(min: Bound<Num>, max: Bound<Num>) -> Option<Type> {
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
    let signed = min < 0;
    let end = if signed { i64::MAX.into() } else { u64::MAX.into() };
    let (min, max) = (min.max(i64::MIN.into()), max.min(end));
    (min <= max).then_some(Type::Integer(IntegerRange { min, max, signed }))
}
