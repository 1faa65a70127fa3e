//! The samples and the edge cases: verdict, pointer and round trip, by every way in.

use crate::support::{SAMPLES, cases, data, faults, sample_text, with_format};
use agent_contracts::Contract;
use serde_json::Value;
use testkit::oracle::same;

#[test]
fn every_sample_round_trips() {
    fn check<T: Contract>(name: &str) {
        let lints = accepted::<T>(name, &sample_text(name)).lints();
        assert_eq!(lints.is_empty(), name != "wtfp-skill", "{name}: {lints:?}");
    }
    assert_eq!(data("samples").read_dir().unwrap().count(), SAMPLES.len());
    for (name, format) in SAMPLES {
        with_format!(format, check(name));
    }
}

#[test]
fn every_edge_case_gets_its_verdict() {
    fn check<T: Contract>(case: &Value) {
        let (name, json) = (case["name"].as_str().unwrap(), case["json"].as_str().unwrap());
        match case["pointer"].as_str() {
            None => drop(accepted::<T>(name, json)),
            Some(pointer) => refused::<T>(name, json, pointer),
        }
        assert_eq!(T::from_json(json).is_ok(), case["valid"], "{name}");
    }
    let cases = cases("json");
    assert_eq!(cases.len(), 52);
    for case in &cases {
        with_format!(case["format"].as_str().unwrap(), check(case));
    }
}

fn accepted<T: Contract>(name: &str, json: &str) -> T {
    let document = T::from_json(json).unwrap_or_else(|error| panic!("{name}: {error}"));
    let value: Value = serde_json::from_str(json).unwrap();
    assert!(T::explain(json).is_empty(), "{name}");
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), document, "{name}");
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), document, "{name}");
    assert_eq!(T::from_value(&value).unwrap(), document, "{name}");
    assert!(same(&document.to_json().unwrap().parse().unwrap(), &value), "{name}");
    assert!(same(&serde_json::to_value(&document).unwrap(), &value), "{name}");
    document
}

fn refused<T: Contract>(name: &str, json: &str, pointer: &str) {
    let error = T::from_json(json).expect_err(name);
    assert_eq!(faults(&T::explain(json)), [(pointer, error.kind())], "{name}");
    assert_eq!(error.pointer(), pointer, "{name}");
    let plain = serde_json::from_str::<T>(json).expect_err(name).to_string();
    assert!(testkit::laws::says_the_same(&plain, &error), "{name}: {plain}\nis not: {error}");
}
