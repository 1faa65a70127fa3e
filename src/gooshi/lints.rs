//! Mistakes that the schema lets through.

use super::Draft;
use crate::Lint;
use agent_contracts_core::__private::Quoted;

/// What `iso_currency` still has, and ISO 4217 of 2026-01-01 does not. Its `is_superseded` is no
/// guide, since that also holds for VES, which is listed.
const WITHDRAWN: [&str; 5] = ["BGN", "CUC", "HRK", "SLL", "ZWL"];

pub fn draft(draft: &Draft) -> Vec<Lint> {
    [unknown_currency(draft), unused_meter(draft)].into_iter().flatten().collect()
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
