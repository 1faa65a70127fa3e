//! Times several ways to do one thing, side by side.
//!
//! It uses nothing else, so that a benchmark that links no other crate can include it.

use std::hint::black_box;
use std::time::Instant;

/// A name, and a call on the document of an index.
pub type Contender<'a> = (&'static str, Box<dyn Fn(usize) + 'a>);

pub fn contender<'a, T>(name: &'static str, call: impl Fn(usize) -> T + 'a) -> Contender<'a> {
    (name, Box::new(move |index| drop(black_box(call(index)))))
}

/// Each one's median time as a share of the first's. They take turns, so that noise falls on all.
/// In a round, each makes so many calls, going through the documents in order.
pub fn shares(
    contenders: &[Contender<'_>],
    documents: usize,
    calls: usize,
    rounds: usize,
) -> Vec<(&'static str, f64)> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for ((_, call), times) in contenders.iter().zip(&mut times) {
            // Otherwise the second of two that share code would find the caches warmer.
            (0..documents).cycle().take(calls / 2).for_each(call);
            let start = Instant::now();
            (0..documents).cycle().take(calls).for_each(call);
            times.push(start.elapsed());
        }
    }
    let medians = Vec::from_iter(times.iter_mut().map(|it| *it.select_nth_unstable(rounds / 2).1));
    let named = contenders.iter().zip(&medians).skip(1);
    named.map(|((name, _), median)| (*name, median.div_duration_f64(medians[0]))).collect()
}
