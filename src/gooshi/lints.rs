//! Mistakes that the schema lets through.

use super::{Condition, Currency, Draft, Proposal};
use crate::Lint;
use agent_contracts_core::message::Quoted;
use agent_contracts_core::{Lints, Pins};

/// What `iso_currency` still has, and ISO 4217 of 2026-01-01 does not. Its `is_superseded` is no
/// guide, since that also holds for VES, which is listed.
const WITHDRAWN: [&str; 5] = ["BGN", "CUC", "HRK", "SLL", "ZWL"];

impl Lints for Proposal {
    fn find(&self) -> Vec<Lint> {
        unknown_currency(&self.draft).into_iter().chain(unused_meter(&self.draft)).collect()
    }

    fn mend(&mut self, pins: &Pins) {
        let draft = &mut self.draft;
        if unknown_currency(draft).is_some()
            && let Some(listed) = listed_in_place_of(draft.payment.currency())
        {
            *draft.payment.currency_mut() = listed;
        }
        if unused_meter(draft).is_some()
            && let Some(counted) = draft.usage.as_mut().and_then(|usage| usage.meter_ref.as_mut())
        {
            let is_pinned = pins.touch("/draft/usage/meterRef");
            draft.condition.walk_mut(|condition| match condition {
                Condition::QuotaExceeded { meter_ref, .. } if is_pinned => {
                    meter_ref.clone_from(counted)
                }
                Condition::QuotaExceeded { meter_ref, .. } => counted.clone_from(meter_ref),
                _ => {}
            });
        }
    }
}

/// Hashes a code to a number under 1,000, and gives the first current currency from that number on.
fn listed_in_place_of(code: &str) -> Option<Currency> {
    let start =
        code.bytes().fold(0, |number, letter| (number * 26 + u16::from(letter - b'A')) % 1000);
    let currencies = (start..1000).chain(0..start).filter_map(iso_currency::Currency::from_numeric);
    currencies.map(|it| it.code()).find(|code| !WITHDRAWN.contains(code))?.parse().ok()
}

fn unknown_currency(draft: &Draft) -> Option<Lint> {
    let code = draft.payment.currency();
    let verdict = match iso_currency::Currency::from_code(code) {
        None => "does not list",
        Some(_) if WITHDRAWN.contains(&code.as_str()) => "has withdrawn",
        Some(_) => return None,
    };
    let message = format!("ISO 4217 {verdict} {}", Quoted(code));
    Some(Lint::new("unknown_currency", "/draft/payment/currency", message))
}

fn unused_meter(draft: &Draft) -> Option<Lint> {
    let counted = draft.usage.as_ref()?.meter_ref.as_ref()?;
    let read = draft.condition.quota_meters().next()?;
    draft.condition.quota_meters().all(|meter| meter != counted).then(|| {
        let (counted, read) = (Quoted(counted), Quoted(read));
        let message = format!("no quota condition reads {counted}; the first one reads {read}");
        Lint::new("unused_meter", "/draft/usage/meterRef", message)
    })
}
