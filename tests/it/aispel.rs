//! Answering AI Spel requests.

use crate::support::{edited, sample};
use agent_contracts::aispel::{Outcome, Request, Response};
use agent_contracts::{Contract, ErrorKind};
use serde_json::json;

#[test]
fn a_response_carries_the_correlation_id_as_it_was_spelled() {
    let upper = "3E1F0C52-8B7D-4A69-B1C4-6D2E9F70A835";
    let request = Request::from_value(&edited(
        "aispel-request",
        &[("/correlation_id", &format!("{upper:?}"))],
    ))
    .unwrap();
    assert_eq!(
        serde_json::to_value(request.rejected("timeout", "Too slow.")).unwrap(),
        json!({
            "contract_version": 1,
            "correlation_id": upper,
            "outcome": { "status": "rejected", "code": "timeout", "detail": "Too slow." },
        })
    );
    let mut response = Response::from_value(&sample("aispel-response")).unwrap();
    assert!(response.answers(&request));
    response.correlation_id = request.invocation.rule_id.clone();
    assert!(!response.answers(&request));
}

#[test]
fn an_evaluated_response_keeps_to_the_limit_on_effects() {
    let request = Request::from_value(&sample("aispel-request")).unwrap();
    let expected = Response::from_value(&sample("aispel-response")).unwrap();
    let Outcome::Evaluated { effects } = &expected.outcome else { panic!("{expected:?}") };
    assert_eq!(request.evaluated(effects.to_vec()).unwrap(), expected);
    let error = request.evaluated(vec![effects[0].clone(); 17]).unwrap_err();
    assert_eq!((error.pointer(), error.kind()), ("/outcome/effects", ErrorKind::TooManyItems));
}
