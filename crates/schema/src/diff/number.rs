//! Finds a number, or shows that there is none.

use super::claim::Claim;
use super::joint::Joint;
use super::outcome::{Lack, Outcome};
use agent_contracts_core::__graph::{Kind, NumberRange, Types};
use agent_contracts_core::__internal::{Found, Num};
use std::ops::Bound::{Excluded, Included};

/// So many numbers are tried, and as many more as are ruled out by name.
const TRIES: usize = 1000;

/// `types` is the integers, or the other numbers.
pub fn find(joint: &Joint, types: Types, claims: &[Claim]) -> Outcome {
    let (mut lows, mut highs, mut steps, mut shunned, mut tries) =
        (vec![], vec![], vec![], vec![], TRIES);
    for claim in claims {
        match claim {
            Claim::Within(NumberRange(low, high)) => {
                for (bound, limits) in [(low, &mut lows), (high, &mut highs)] {
                    if let Included(limit) | Excluded(limit) = bound {
                        limits.push(*limit);
                    }
                }
            }
            &Claim::Fits(id, fits) => match joint.node(id).kind() {
                Kind::MultipleOf(step) => if fits { &mut steps } else { &mut shunned }.push(*step),
                _ => tries += joint.node(id).constants().constants.len(),
            },
            _ => tries += 1,
        }
    }
    let is_fraction = types == Types::FRACTION;
    steps.extend((!is_fraction).then_some(Num::Unsigned(1)));
    shunned.extend(is_fraction.then_some(Num::Unsigned(1)));
    let (low, high) = (lows.into_iter().max(), highs.into_iter().min());
    let whole = steps.iter().filter_map(|it| it.as_integer()).try_fold(1, least_common_multiple);
    let step = whole
        .filter(|_| !is_fraction)
        .map(Num::from_i128)
        .into_iter()
        .chain(steps.iter().copied())
        .max();
    let is_shunned = |step: &Num| shunned.iter().any(|it| step.is_multiple_of(*it));
    if low.zip(high).is_some_and(|(low, high)| low > high)
        || steps.iter().chain(&step).any(is_shunned)
    {
        return Err(Lack::Impossible);
    }

    let fits = |number: &Num| {
        let found = Found::Number(*number);
        types.has(found) && claims.iter().all(|claim| joint.admits(claim, found))
    };
    let (near, is_every) = match step {
        _ if low.is_some() && low == high => (Vec::new(), true),
        Some(step) => multiples(step, low, high, tries),
        None => {
            let [low, high] = [low, high].map(|it| it.map(Num::as_f64));
            let (from, span) =
                (low.or(high.map(|it| it - 1.0)).filter(|_| !spans_zero(low, high)), high.zip(low));
            let (from, span) = (
                from.unwrap_or(0.0),
                span.map_or(1.0, |(high, _)| (high - from.unwrap_or(0.0)).min(1.0)),
            );
            let parts = [0.5, 0.25, 0.125]
                .into_iter()
                .chain((1..tries).map(|it| it as f64 / (tries + 9) as f64));
            (parts.filter_map(|part| Num::from_f64(from + span * part)).collect(), false)
        }
    };
    match near.into_iter().chain(low).chain(high).find(fits) {
        Some(number) => Ok(Found::Number(number).to_value()),
        None if is_every => Err(Lack::Impossible),
        None => Err(Lack::unknown("no number was found that keeps these bounds and steps")),
    }
}

/// Those in the range that are nearest to zero, and whether they are all that it has.
fn multiples(step: Num, low: Option<Num>, high: Option<Num>, most: usize) -> (Vec<Num>, bool) {
    /// Past this, a quotient may be off by more than one.
    const EXACT: f64 = 1e14;
    let quotient =
        |limit: Option<Num>, none: f64| limit.map_or(none, |it| it.as_f64() / step.as_f64());
    let (first, last) =
        (quotient(low, f64::MIN).floor() - 1.0, quotient(high, f64::MAX).ceil() + 1.0);
    let whole = |limit: Option<Num>, near: f64| {
        limit
            .and_then(Num::as_integer)
            .zip(step.as_integer())
            .map_or(near as i128, |it| it.0 / it.1)
    };
    let start = if first > 0.0 {
        whole(low, first)
    } else if last < 0.0 {
        whole(high, last)
    } else {
        0
    };
    let factors =
        (0..=most as i128).flat_map(|it| [start.saturating_add(it), start.saturating_sub(it + 1)]);
    let multiple = |factor: i128| match step.as_integer() {
        Some(step) => factor.checked_mul(step).map(Num::from_i128),
        // Three times 0.1 is 0.3, which a product of floats is not.
        None => {
            format!("{:.14e}", factor as f64 * step.as_f64()).parse().ok().and_then(Num::from_f64)
        }
    };
    let is_exact = first.abs().max(last.abs())
        < if step.as_integer().is_some() { EXACT / step.as_f64() } else { 1e6 };
    let all = Vec::from_iter(factors.filter_map(multiple));
    // A step with many digits has multiples that were rounded away.
    let is_every =
        is_exact && last - first < most as f64 && all.iter().all(|it| it.is_multiple_of(step));
    ([all, vec![step]].concat(), is_every)
}

fn spans_zero(low: Option<f64>, high: Option<f64>) -> bool {
    low.is_none_or(|it| it <= 0.0) && high.is_none_or(|it| it > 0.0)
}

fn least_common_multiple(one: i128, other: i128) -> Option<i128> {
    let (mut divisor, mut rest) = (one, other);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (one / divisor).checked_mul(other).filter(|it| *it < 1 << 53)
}
