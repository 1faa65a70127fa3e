//! The limits on size and depth, by every way in and out.

use crate::support::{edited, on_small_stack, sample, sample_text};
use agent_contracts::gooshi::{self, Condition};
use agent_contracts::{Contract, ErrorKind, List, MAX_BYTES, MAX_DEPTH, aispel::Request};
use serde_json::{Value, json};

#[test]
fn sixteen_mebibytes_are_read_and_no_more() {
    let mut text = sample_text("aispel-request");
    text += &" ".repeat(MAX_BYTES - text.len());
    assert!(Request::from_json(&text).is_ok());
    text.push(' ');
    let error = Request::from_json(&text).unwrap_err();
    assert_eq!(error.to_string(), "expected at most 16 MiB of input, found more");
    assert_eq!((error.kind(), Request::explain(&text)), (ErrorKind::TooLarge, error.into()));
}

#[test]
fn free_form_data_nests_to_the_limit_and_no_further() {
    on_small_stack(|| {
        let with_levels = |levels| {
            let mut request = Request::from_value(&sample("aispel-request")).unwrap();
            let nested = (4..levels).fold(json!(0.5), |inner, _| Value::Array(vec![inner]));
            let mut value = serde_json::to_value(&request).unwrap();
            request.invocation.snapshot.facts.insert("deep".to_owned(), (&nested).into());
            value["invocation"]["snapshot"]["facts"]["deep"] = nested;
            (value, request)
        };
        let (value, request) = with_levels(MAX_DEPTH);
        assert_eq!(Request::from_json(request.to_json().unwrap()), Request::from_value(&value));
        assert!(
            Request::explain(value.to_string()).is_empty() && Request::from_value(&value).is_ok()
        );

        let (value, request) = with_levels(MAX_DEPTH + 1);
        let errors = [
            Request::from_json(value.to_string()).unwrap_err(),
            Request::from_value(&value).unwrap_err(),
            request.to_json().unwrap_err(),
        ];
        for error in errors {
            assert_eq!(error.kind(), ErrorKind::TooDeep);
            assert_eq!(error.message(), "expected at most 127 levels of nesting, found more");
        }
        assert!(serde_json::from_value::<Request>(value).is_err());
        assert!(serde_json::to_string(&request).is_err());
    });
}

#[test]
fn conditions_nest_to_the_limit_and_far_deeper_ones_do_not_overflow() {
    on_small_stack(|| {
        let with_groups = |groups| {
            let mut proposal = gooshi::Proposal::from_value(&edited("gooshi-quota", &[])).unwrap();
            let wrap = |inner, _| Condition::all(List::new([inner]).unwrap());
            (proposal.draft.condition, proposal.draft.usage) =
                ((0..groups).fold(Condition::always(), wrap), None);
            proposal
        };
        let text = with_groups(62).to_json().unwrap();
        assert_eq!(gooshi::Proposal::from_json(&text), Ok(with_groups(62)));
        let error = gooshi::Proposal::from_json(text.replace("always", "never")).unwrap_err();
        assert_eq!(error.pointer().matches("/conditions/0").count(), 62);

        assert_eq!(with_groups(63).to_json().unwrap_err().kind(), ErrorKind::TooDeep);
        // Dropping it would recurse, as it would for any Rust value this deep.
        let huge = Box::leak(Box::new(with_groups(100_000)));
        assert_eq!(huge.to_json().unwrap_err().kind(), ErrorKind::TooDeep);
    });
}
