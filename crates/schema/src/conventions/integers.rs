//! A `format` such as `int32` is a `minimum` and a `maximum`.

use crate::files::{Addition, Fragment, SimpleType, keyword};
use crate::logic::{Conjunction, Context};
use agent_contracts_core::json::{Num, NumBuf};

pub fn bounds<'a>(cx: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Vec<Addition> {
    let mut additions = Vec::new();
    for schema in schemas.iter().copied() {
        let Some(format) = schema.extension("format") else { continue };
        let Some((least, greatest)) = format.as_str().and_then(range) else { continue };
        let Ok(all) = Conjunction::of(cx, &[schema, schema.with_siblings()]) else { continue };
        // On a string or a `number`, the word is only a hint.
        if all.uses("type").next().is_some() && !all.simple_types().contains(&SimpleType::Integer) {
            continue;
        }
        // A bound that is no number stays, to be refused.
        let is_looser = |name, beyond: &dyn Fn(Num<'_>) -> bool| {
            schema.keyword(name).is_none_or(|written| written.as_number().is_some_and(beyond))
        };
        let [least, greatest] = [least, greatest].map(NumBuf::from);
        let mut add = |name, limit: NumBuf| {
            additions.extend(keyword(name).map(|bound| schema.plus(bound, limit, format)));
        };
        if is_looser("minimum", &|minimum| minimum < least.get()) {
            add("minimum", least);
        }
        if is_looser("maximum", &|maximum| maximum > greatest.get()) {
            add("maximum", greatest);
        }
    }
    additions
}

fn range(format: &str) -> Option<(i128, i128)> {
    let (is_signed, bits) = crate::files::integer_size(format)?;
    Some(if is_signed { (-1 << (bits - 1), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) })
}
