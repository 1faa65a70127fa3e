//! Finds a number, or shows that there is none.

use super::claim::Claim;
use super::joint::Joint;
use super::outcome::{NoValue, Outcome};
use agent_contracts_core::graph::{Kind, Types};
use agent_contracts_core::json::{Found, Num, NumBuf, parse_number};
use std::ops::Bound::{Excluded, Included};

/// So many numbers are tried in each direction, and as many more as are ruled out by name.
const TRIES: usize = 1000;

/// The least and the greatest number to try, if there are such.
type Limits<'a> = [Option<Num<'a>>; 2];

/// `types` is the integers, or the other numbers.
pub fn find(joint: &Joint, types: Types, claims: &[Claim]) -> Outcome {
    let (mut lows, mut highs, mut steps, mut shunned, mut tries) =
        (vec![], vec![], vec![], vec![], TRIES);
    for claim in claims {
        match claim {
            Claim::Within(range) => {
                for (bound, limits) in range.bounds().into_iter().zip([&mut lows, &mut highs]) {
                    if let Included(limit) | Excluded(limit) = bound {
                        limits.push(limit);
                    }
                }
            }
            &Claim::Fits(id, fits) => match joint.node(id).kind() {
                Kind::MultipleOf(step) => {
                    if fits { &mut steps } else { &mut shunned }.push(step.get())
                }
                _ => tries += joint.node(id).constants().constants.len(),
            },
            _ => tries += 1,
        }
    }
    if types == Types::FRACTION { &mut shunned } else { &mut steps }.push(Num::ONE);
    let limits @ [low, high] = [lows.into_iter().max(), highs.into_iter().min()];
    let common = |all: NumBuf, step: &Num<'_>| all.get().common_multiple(*step);
    let step = steps.first().and_then(|first| steps.iter().try_fold(first.to_buf(), common));
    let is_shunned = |step: &NumBuf| shunned.iter().any(|it| step.get().is_multiple_of(*it));
    if low.zip(high).is_some_and(|(low, high)| low > high) || step.as_ref().is_some_and(is_shunned)
    {
        return Err(NoValue::Impossible);
    }

    let fits = |number: &NumBuf| {
        let found = Found::Number(number.get());
        types.has(found) && claims.iter().all(|claim| joint.admits(claim, found))
    };
    let mut is_every = low.is_some() && low == high;
    let grids = match &step {
        Some(step) => vec![step.clone()],
        None => fine_steps(limits.into_iter().flatten().chain(shunned.iter().copied())),
    };
    // Where those are out of reach of a limit, its own last digit gives a step that is not.
    let coarse =
        limits.into_iter().flatten().filter_map(|limit| NumBuf::power_of_ten(limit.place()));
    for grid in grids.into_iter().chain(coarse) {
        match search(grid.get(), limits, tries, fits) {
            Ok(number) => return Ok(number.into()),
            Err(saw_all) => is_every |= saw_all && step.as_ref() == Some(&grid),
        }
    }
    match limits.into_iter().flatten().map(Num::to_buf).find(fits) {
        Some(number) => Ok(number.into()),
        None if is_every => Err(NoValue::Impossible),
        None => Err(NoValue::unknown("no number was found that keeps these bounds and steps")),
    }
}

/// Plain fractions, and then steps that are finer than any of these numbers.
fn fine_steps<'a>(numbers: impl Iterator<Item = Num<'a>>) -> Vec<NumBuf> {
    let finest = numbers.map(Num::place).min().unwrap_or(0);
    let plain = ["0.5", "0.25"].into_iter().filter_map(parse_number).map(Num::to_buf);
    plain.chain([finest - 1, finest - 4].into_iter().filter_map(NumBuf::power_of_ten)).collect()
}

/// Tries the multiples of a step within the limits, from the nearest to zero. If none fits, gives
/// whether they were all tried.
fn search(
    step: Num<'_>,
    [low, high]: Limits<'_>,
    tries: usize,
    fits: impl Fn(&NumBuf) -> bool,
) -> Result<NumBuf, bool> {
    let start = low.into_iter().fold(Num::ZERO, Num::max);
    let start = high.into_iter().fold(start, Num::min).to_buf();
    if fits(&start) {
        return Ok(start);
    }
    let (mut ways, mut saw_all) = (vec![(start.clone(), true), (start, false)], true);
    for _ in 0..tries {
        ways.retain_mut(|(last, is_upwards)| {
            let next = last.get().next_multiple(step, *is_upwards);
            saw_all &= next.is_some();
            let is_within = |it: &NumBuf| {
                low.is_none_or(|low| low <= it.get()) && high.is_none_or(|high| it.get() <= high)
            };
            next.filter(is_within).map(|next| *last = next).is_some()
        });
        if let Some((number, _)) = ways.iter().find(|(number, _)| fits(number)) {
            return Ok(number.clone());
        }
    }
    Err(saw_all && ways.is_empty())
}
