//! Strings, numbers, booleans, and fixed sets of them.

use super::overlap;
use crate::codegen::alternatives::Alternative;
use crate::codegen::conjunction::Conjunction;
use crate::codegen::error::Result;
use crate::codegen::load::Schema;
use crate::codegen::model::{Kind, Literal, Syntax, Type, Variant, last_integer};
use crate::codegen::num::Num;
use crate::codegen::{names, pattern};
use serde_json::Value;
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

/// Each `format` that is checked, and the crate's type for it.
const FORMATS: [(&str, &str); 3] = [("uuid", "Uuid"), ("date-time", "Timestamp"), ("date", "Date")];

pub fn scalar(all: &Conjunction<'_>, kind: Kind) -> Result<Type> {
    // Checked for every kind, since people write such things as `int32` on an integer.
    let format = only(all, "format")?.map(|format| {
        let known = FORMATS.iter().find(|(name, _)| format.value == name);
        known.map(|&(_, ty)| ty).ok_or_else(|| {
            format.at.error("this format is not supported; only uuid, date-time and date are")
        })
    });
    let format = format.transpose()?;
    Ok(match kind {
        Kind::String => {
            let pattern = only(all, "pattern")?.map(|source| {
                let compiled = pattern::compile(source.value.as_str().unwrap_or_default());
                compiled.map_err(|reason| source.at.error(reason))
            });
            let pattern = pattern.transpose()?.map(Into::into);
            Type::String(all.count("minLength", "maxLength")?, Syntax { pattern, format })
        }
        Kind::Integer | Kind::Number => {
            let (min, max) = range(all);
            let ty = if kind == Kind::Integer { integer(min, max) } else { number(min, max) };
            ty.ok_or_else(|| all.parts[0].at.error("no number that 64 bits hold is in this range"))?
        }
        _ => Type::Boolean,
    })
}

/// The values of one kind that `enum` and `const` leave, or `None` if neither is used.
pub fn literals(all: &Conjunction<'_>, kind: Kind) -> Result<Option<Vec<Literal>>> {
    let lists = (all.uses("enum").map(|list| list.children()))
        .chain(all.uses("const").map(|constant| vec![constant]));
    let mut common: Option<Vec<Literal>> = None;
    for list in lists {
        let mut kept = Vec::new();
        for value in list.iter().filter(|value| has_kind(value.value, kind)) {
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
        return Ok((kind == Kind::Null).then(|| vec![Literal::Null]));
    };
    if !literals.is_empty() && kind != Kind::Null {
        let ty = scalar(all, if kind == Kind::Integer { Kind::Number } else { kind })?;
        if let (Type::String(..), Some(format)) = (&ty, all.uses("format").next()) {
            return Err(format.at.error("`format` is not supported beside `enum` or `const`"));
        }
        literals.retain(|literal| admits(&ty, literal));
    }
    Ok(Some(literals))
}

pub fn choice(options: &[Alternative<'_>]) -> Result<Vec<Variant<Literal>>> {
    let mut variants: Vec<Variant<Literal>> = Vec::new();
    for option in options {
        // Each branch of a union of constants can describe its own.
        let branch = option.all.parts.last().filter(|_| option.source.is_some());
        let description = branch.and_then(|it| it.value.get("description")?.as_str());
        for literal in option.literals.iter().flatten() {
            if variants.iter().any(|variant| variant.content == *literal) {
                return Err(overlap(option));
            }
            variants.push(Variant {
                name: names::variant(literal),
                description: description.map(str::to_owned),
                content: literal.clone(),
            });
        }
    }
    Ok(variants)
}

/// Whether a scalar type is known to have this value. Only the library can check a format.
pub fn admits(ty: &Type, literal: &Literal) -> bool {
    match (ty, literal) {
        (Type::Boolean, Literal::Boolean(_)) => true,
        (Type::Integer(min, max), Literal::Number(number)) => {
            number.as_integer().is_some_and(|integer| (min..=max).contains(&&integer))
        }
        (Type::Number(min, max), Literal::Number(number)) => (*min, *max).contains(number),
        (Type::String(len, Syntax { pattern, format: None }), Literal::String(text)) => {
            len.contains(text.chars().count()) && pattern.as_ref().is_none_or(|it| it.matches(text))
        }
        _ => false,
    }
}

fn has_kind(value: &Value, kind: Kind) -> bool {
    match kind {
        Kind::String => value.is_string(),
        Kind::Integer => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        Kind::Number => value.is_number(),
        Kind::Boolean => value.is_boolean(),
        Kind::Array => value.is_array(),
        Kind::Object => value.is_object(),
        Kind::Null => value.is_null(),
    }
}

/// The use of a keyword that cannot be combined with a different one.
fn only<'a>(all: &Conjunction<'a>, keyword: &str) -> Result<Option<Schema<'a>>> {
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
    (!is_empty).then_some(Type::Number(min, max))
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
    let end = last_integer(min);
    let (min, max) = (min.max(i64::MIN.into()), max.min(end));
    (min <= max).then_some(Type::Integer(min, max))
}
