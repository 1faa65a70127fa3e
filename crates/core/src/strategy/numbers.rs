//! Numbers within a range: mostly small, and often at its ends.

use super::dice::Dice;
use crate::graph::NumberRange;
use crate::json::Num;
use std::ops::Bound;

/// Floats that printing, parsing and comparing tend to get wrong.
const AWKWARD: [f64; 10] =
    [1.0, -0.0, 0.1 + 0.2, 1e-7, 1e21, 9_007_199_254_740_992.0, 5e-324, -1.5, f64::MAX, f64::MIN];

/// The simplest is the one nearest to zero.
pub fn integer(min: i128, max: i128, mut dice: Dice<'_>) -> Num {
    let origin = 0.clamp(min, max);
    let downwards = dice.part(0).flag() && min < origin || max == origin;
    let room = if downwards { origin - min } else { max - origin } as u64;
    let distance = dice.pick(|rng| rng.distance(origin.unsigned_abs() as u64, room));
    let distance = i128::from(distance.min(room));
    Num::from_i128(if downwards { origin - distance } else { origin + distance })
}

pub fn number(NumberRange(min, max): NumberRange, mut dice: Dice<'_>) -> Num {
    let (min, max) = (end(min, f64::next_up, f64::MIN), end(max, f64::next_down, f64::MAX));
    let (low, high) = (min.as_f64(), max.as_f64());
    let whole = |limit: f64| (limit as i128).clamp(i64::MIN.into(), u64::MAX.into());
    let (first, last) = (whole(low.ceil()), whole(high.floor()));
    let number = match dice.pick(|rng| rng.up_to(7) as u64) {
        0..=2 => integer(first, last.max(first), dice.part(0)),
        3 | 4 => {
            let hundredths = integer(0, 10_000, dice.part(0)).as_f64() / 100.0;
            let width = high - low;
            Num::Float(if width < 100.0 {
                low + hundredths * width
            } else {
                low.max(0.0) + hundredths
            })
        }
        5 => dice.part(0).choose(&[min, max]).unwrap_or(min),
        6 => Num::Float(dice.part(0).choose(&AWKWARD).unwrap_or_default()),
        _ => Num::from_f64(f64::from_bits(dice.part(0).seed())).unwrap_or(min),
    };
    number.max(min).min(max)
}

/// The last number inside a bound.
fn end(bound: Bound<Num>, inwards: fn(f64) -> f64, otherwise: f64) -> Num {
    match bound {
        Bound::Included(limit) => limit,
        Bound::Excluded(limit) => Num::Float(inwards(limit.as_f64())),
        Bound::Unbounded => Num::Float(otherwise),
    }
}
