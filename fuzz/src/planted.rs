//! A handler with a bug behind several nested comparisons.

use agent_contracts::gooshi::{Condition, Interval, Payment, Proposal};

/// Panics on one kind of yearly subscription.
pub fn handle(proposal: &Proposal) {
    if let Payment::Subscription { interval: Interval::Year, amount_minor, currency, .. } =
        &proposal.draft.payment
        && *amount_minor == 49_900
        && currency.starts_with('S')
        && let Condition::QuotaExceeded { meter_ref, .. } = &proposal.draft.condition
        && meter_ref.starts_with('x')
    {
        panic!("the planted bug");
    }
}

#[test]
fn chance_misses_it() {
    testkit::laws::samples(proptest::prelude::any::<Proposal>(), 100_000)
        .for_each(|it| handle(&it));
}
