//! Numbers within a range: mostly small, and often at its ends. Each is one that a 64-bit integer or
//! float holds, if the range has any.

use super::choices::Chooser;
use crate::graph::{IntegerRange, NumberRange};
use crate::json::{Num, NumBuf};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

/// Floats that printing, parsing and comparing tend to get wrong.
const AWKWARD: [f64; 10] =
    [1.0, -0.0, 0.1 + 0.2, 1e-7, 1e21, 9_007_199_254_740_992.0, 5e-324, -1.5, f64::MAX, f64::MIN];

pub fn integer(range: IntegerRange, chooser: Chooser<'_>) -> NumBuf {
    let usual = Some(range.in_64_bits()).filter(|it| it.min <= it.max).unwrap_or(range);
    between(usual.min, usual.max, chooser)
}

pub fn number(range: &NumberRange, mut chooser: Chooser<'_>) -> Option<NumBuf> {
    let [min, max] = ends(range)?;
    let [low, high] = [&min, &max].map(|end| end.get().as_f64());
    let whole = |limit: f64| (limit as i128).clamp(i64::MIN.into(), u64::MAX.into());
    let (first, last) = (whole(low.ceil()), whole(high.floor()));
    let number = match chooser.pick(|rng| rng.up_to(7) as u64) {
        0..=2 => Some(between(first, last.max(first), chooser.part(0))),
        3 | 4 => {
            let hundredths = between(0, 10_000, chooser.part(0)).get().as_f64() / 100.0;
            let width = high - low;
            float(if width < 100.0 { low + hundredths * width } else { low.max(0.0) + hundredths })
        }
        5 => chooser.part(0).choose(&[min.clone(), max.clone()]),
        6 => chooser.part(0).choose(&AWKWARD).and_then(float),
        _ => float(f64::from_bits(chooser.part(0).seed())),
    };
    Some(number.unwrap_or(min.clone()).clamp(min, max))
}

/// The nearest float that is above a number, or else below it. Past the floats, the next number with as
/// many digits.
pub fn beyond(limit: Num<'_>, is_upwards: bool) -> Option<NumBuf> {
    let near = limit.as_f64();
    let floats = [near, if is_upwards { near.next_up() } else { near.next_down() }]
        .into_iter()
        .filter_map(float);
    let mut floats = floats.filter(|it| it.get() != limit && (it.get() > limit) == is_upwards);
    floats
        .next()
        .or_else(|| limit.next_multiple(NumBuf::power_of_ten(limit.place())?.get(), is_upwards))
}

/// Multiples around a number: the nearest, and some with few enough digits for a float.
pub fn multiples(step: Num<'_>, near: Num<'_>) -> Vec<NumBuf> {
    let round = NumBuf::power_of_ten(
        (near.as_f64().abs().log10() as i64).saturating_sub(12).max(step.place()),
    );
    let steps = [Some(step.to_buf()), round.and_then(|round| step.common_multiple(round.get()))];
    let sides =
        |step: NumBuf| [false, true].map(|is_upwards| near.next_multiple(step.get(), is_upwards));
    let itself = near.is_multiple_of(step).then(|| near.to_buf());
    itself
        .into_iter()
        .chain(steps.into_iter().flatten().flat_map(sides).flatten())
        .chain([step.to_buf()])
        .collect()
}

/// The simplest is the one nearest to zero.
fn between(min: i128, max: i128, mut chooser: Chooser<'_>) -> NumBuf {
    let origin = 0.clamp(min, max);
    let downwards = chooser.part(0).flag() && min < origin || max == origin;
    let room = origin.abs_diff(if downwards { min } else { max }).try_into().unwrap_or(u64::MAX);
    let distance = chooser.pick(|rng| rng.distance(origin.unsigned_abs() as u64, room));
    let distance = i128::from(distance.min(room));
    NumBuf::from(if downwards { origin - distance } else { origin + distance })
}

/// The least number to draw and the greatest, in order.
fn ends(range: &NumberRange) -> Option<[NumBuf; 2]> {
    let [low, high] = range.bounds();
    let as_float = |bound: Bound<Num<'_>>, is_lower: bool| match bound {
        Included(limit) if limit.to_primitive().is_some() => Some(limit.to_buf()),
        Included(limit) | Excluded(limit) => beyond(limit, is_lower),
        Unbounded => float(if is_lower { f64::MIN } else { f64::MAX }),
    };
    let limits = [low, high]
        .map(|bound| if let Included(it) | Excluded(it) = bound { Some(it) } else { None });
    let exact = |bound, is_lower| match bound {
        Included(limit) => Some(Num::to_buf(limit)),
        Excluded(limit) => {
            let finest = limits.iter().flatten().map(|it| it.place()).min()?;
            limit.next_multiple(NumBuf::power_of_ten(finest - 1)?.get(), is_lower)
        }
        Unbounded => None,
    };
    match as_float(low, true).zip(as_float(high, false)) {
        Some((min, max)) if min <= max => Some([min, max]),
        _ => {
            let (min, max) = (exact(low, true), exact(high, false));
            Some([min.clone().or(max.clone())?, max.or(min)?]).filter(|[min, max]| min <= max)
        }
    }
}

fn float(value: f64) -> Option<NumBuf> {
    Num::from_f64(value).map(Num::to_buf)
}
