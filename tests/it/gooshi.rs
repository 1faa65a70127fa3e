//! Gooshi's rule, helpers and lints.

use crate::support::{edited, lints, sample};
use agent_contracts::gooshi::{Condition, Draft, Payment, Proposal};
use agent_contracts::{Contract, ErrorKind};
use serde_json::json;

#[test]
fn the_rule_holds_for_a_draft_alone_on_reading_and_on_writing() {
    let without_usage = edited("gooshi-nested", &[("/draft/usage", "")]);
    let message =
        serde_json::from_value::<Draft>(without_usage["draft"].clone()).unwrap_err().to_string();

    let mut proposal = Proposal::from_value(&sample("gooshi-nested")).unwrap();
    proposal.draft.usage = None;
    let error = proposal.validate().unwrap_err();
    assert_eq!(
        (error.pointer(), error.kind(), error.message()),
        ("/draft", ErrorKind::Rule, &*message)
    );
    assert_eq!(proposal.to_json(), Err(error));
    assert_eq!(serde_json::to_string(&proposal.draft).unwrap_err().to_string(), message);
}

#[test]
fn conditions_are_walked_in_document_order() {
    let draft =
        Proposal::from_value(&edited("gooshi-nested", &[("/draft/usage/meterRef", r#""other""#)]))
            .unwrap()
            .draft;
    assert_eq!(
        Vec::from_iter(draft.condition.walk().map(Condition::tag)),
        ["all", "comparison", "any", "quota_exceeded", "comparison", "all", "comparison", "always"]
    );
    assert_eq!(draft.condition.meters(), ["calls.monthly"]);
    assert_eq!(draft.meters(), ["calls.monthly", "other"]);
}

#[test]
fn a_condition_reads_as_a_sentence() {
    assert_eq!(
        Proposal::from_value(&sample("gooshi-nested")).unwrap().draft.condition.to_string(),
        "account.plan is not \"enterprise\" and (use of calls.monthly exceeds 250 or request.pages \
         is at least 40.5 or (request.priority is true and always))"
    );
    let hostile = json!({ "type": "comparison", "left": { "ref": "a" }, "operator": "<", "right": "\" or \u{1b}\u{202e}" });
    let condition: Condition = serde_json::from_value(hostile).unwrap();
    assert_eq!(condition.to_string(), r#"a is less than "\" or \u001b\u202e""#);
}

#[test]
fn a_payment_has_its_currencys_own_decimals() {
    let words = |(amount, code): (u64, &str)| {
        Payment::one_time(amount.try_into().unwrap(), code.parse().unwrap()).to_string()
    };
    assert_eq!(
        [(250, "JPY"), (250, "USD"), (5, "USD"), (250, "KWD"), (250, "XAU"), (250, "QQQ")]
            .map(words),
        [
            "250 JPY once",
            "2.50 USD once",
            "0.05 USD once",
            "0.250 KWD once",
            "250 minor units of XAU once",
            "250 minor units of QQQ once",
        ]
    );
    assert_eq!(
        Proposal::from_value(&sample("gooshi-nested")).unwrap().draft.payment.to_string(),
        "19.00 EUR every month"
    );
}

#[test]
fn each_lint_fires() {
    let lints = |edits| lints::<Proposal>("gooshi-quota", edits);
    assert_eq!(
        lints(&[("/draft/payment/currency", r#""QQQ""#)]),
        ["unknown_currency /draft/payment/currency"]
    );
    assert_eq!(
        lints(&[("/draft/usage/meterRef", r#""other""#)]),
        ["unused_meter /draft/usage/meterRef"]
    );
    assert_eq!(lints(&[("/draft/condition", r#"{"type": "always"}"#)]), [""; 0]);
}

#[test]
fn a_withdrawn_currency_is_unknown_and_its_successor_is_not() {
    let is_unknown = |code: &str| {
        let edit = ("/draft/payment/currency", &*format!("{code:?}"));
        !lints::<Proposal>("gooshi-quota", &[edit]).is_empty()
    };
    assert_eq!(["HRK", "BGN", "CUC", "SLL", "ZWL"].map(is_unknown), [true; 5]);
    assert_eq!(["EUR", "CUP", "SLE", "ZWG", "VES", "VED"].map(is_unknown), [false; 6]);
}
