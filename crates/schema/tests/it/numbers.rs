//! Numbers, against exact rationals.

use agent_contracts_core::provider::Provider;
use agent_contracts_core::{ErrorKind, JsonValue, Number};
use agent_contracts_schema::{Schema, Source, Verdict, diff};
use num_bigint::BigInt;
use num_rational::BigRational;
use proptest::prelude::*;
use std::hash::{BuildHasher, RandomState};
use testkit::laws::samples;

/// Few distinct digits, so that many pairs are equal, near, or multiples of each other.
fn spelling() -> impl Strategy<Value = String> {
    let whole = prop_oneof![
        "0|[1-9]",
        "[1259][059]{0,24}",
        "1844674407370955161[4-7]",
        "922337203685477580[6-9]"
    ];
    let fraction = prop_oneof![Just(String::new()), r"\.[059]{1,3}", r"\.(0{15,22}|9{15,22})[015]"];
    let exponent = prop_oneof![3 => Just(String::new()), 1 => "[eE][+-]?0?[0-9]{1,2}"];
    ("-?", whole, fraction, exponent).prop_map(|(a, b, c, d)| [a, b, c, d].concat())
}

/// The same number with other digits.
fn respelled(number: &str) -> String {
    let (digits, exponent) = parts(number);
    format!("{digits}{}.0e{}", if digits == BigInt::ZERO { "" } else { "00" }, exponent - 2)
}

fn parts(number: &str) -> (BigInt, i32) {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
    (digits.replace('.', "").parse().unwrap(), exponent.parse::<i32>().unwrap() - places)
}

fn exact(number: &str) -> BigRational {
    let (digits, exponent) = parts(number);
    BigRational::from(digits) * BigRational::from(BigInt::from(10)).pow(exponent)
}

fn accepts(schema: &str, document: &str) -> bool {
    let schema = Schema::from_text(schema).unwrap();
    let in_yaml = schema.explain_yaml(document).all(|report| report.is_empty());
    assert_eq!(schema.explain(document).is_empty(), in_yaml, "{document}");
    in_yaml
}

#[test]
fn a_number_compares_hashes_and_comes_back_exactly() {
    let hasher = RandomState::new();
    for (one, other) in samples((spelling(), spelling()), 5000) {
        let ways =
            |text: &str| [text.parse::<Number>().unwrap(), serde_json::from_str(text).unwrap()];
        let (same, value) = (ways(&respelled(&one))[0].clone(), exact(&one));
        for (number, beside) in ways(&one).into_iter().zip(ways(&other)) {
            assert_eq!([number.to_string(), serde_json::to_string(&number).unwrap()], [&*one; 2]);
            assert_eq!(number.cmp(&beside), value.cmp(&exact(&other)), "{one} and {other}");
            assert!(number == same && hasher.hash_one(&number) == hasher.hash_one(&same), "{one}");
            let whole = value.is_integer().then(|| value.to_integer());
            assert_eq!(number.as_u64(), whole.clone().and_then(|it| it.try_into().ok()), "{one}");
            assert_eq!(number.as_i64(), whole.and_then(|it| it.try_into().ok()), "{one}");
            assert_eq!(number.as_f64().to_bits(), one.parse::<f64>().unwrap().to_bits(), "{one}");
        }
        let list = format!("[{one},{other}]");
        let ways: [JsonValue; 2] = [list.parse().unwrap(), serde_json::from_str(&list).unwrap()];
        assert_eq!(ways.map(|it| serde_json::to_string(&it).unwrap()), [&*list; 2]);
    }
}

#[test]
fn each_keyword_gives_the_exact_verdict() {
    let mut multiples = 0;
    for (at, (number, limit)) in samples((spelling(), spelling()), 400).enumerate() {
        let limit = if at % 4 == 0 { respelled(&number) } else { limit };
        let times = |(digits, exponent)| format!("{}e{exponent}", digits * BigInt::from(at));
        let number = if at % 4 == 1 { times(parts(&limit)) } else { number };
        let (value, bound, step) = (exact(&number), exact(&limit), limit.trim_start_matches('-'));
        let mut cases = vec![
            (format!(r#""minimum": {limit}"#), value >= bound),
            (format!(r#""exclusiveMaximum": {limit}"#), value < bound),
            (
                format!(r#""type": "integer", "exclusiveMinimum": {limit}"#),
                value.is_integer() && value > bound,
            ),
            (
                format!(r#""type": "integer", "maximum": {limit}"#),
                value.is_integer() && value <= bound,
            ),
            (format!(r#""not": {{"enum": ["a", {limit}]}}"#), value != bound),
            (format!(r#""const": {limit}"#), value == bound),
        ];
        if bound != BigRational::default() {
            let is_multiple = (&value / &bound).is_integer();
            multiples += usize::from(is_multiple && value != bound);
            cases.push((format!(r#""multipleOf": {step}"#), is_multiple));
        }
        for (keywords, valid) in cases {
            assert_eq!(
                accepts(&format!("{{{keywords}}}"), &number),
                valid,
                "{number} by {keywords}"
            );
        }
        assert_eq!(
            accepts(r#"{"uniqueItems": true}"#, &format!("[{number}, {limit}]")),
            value != bound
        );
    }
    assert!(multiples > 30, "{multiples}");
}

#[test]
fn diff_and_the_test_values_see_every_digit() {
    for (low, high) in samples((spelling(), spelling()), 60) {
        let maximum = |limit| Source::text(format!(r#"{{"maximum": {limit}}}"#));
        let answer = diff(&maximum(&high), &maximum(&low)).unwrap();
        let is_tighter = exact(&low) < exact(&high);
        assert_eq!(
            answer.verdict(),
            if is_tighter { Verdict::Breaks } else { Verdict::Compatible },
            "{high} to {low}"
        );
        if !is_tighter {
            continue;
        }
        let witness = exact(&answer.findings()[0].document().unwrap().to_string());
        assert!(exact(&low) < witness && witness <= exact(&high));

        let range = format!(
            r#"{{"type": "number", "exclusiveMinimum": {low}, "exclusiveMaximum": {high}}}"#
        );
        let wanted = Schema::from_text(range).unwrap().wanted().exact();
        let is_inside = |json: &JsonValue| {
            exact(&low) < exact(&json.to_string()) && exact(&json.to_string()) < exact(&high)
        };
        assert!(samples(wanted.values().unwrap(), 20).all(|it| is_inside(&it)), "{low} to {high}");
        let misses = wanted.kind(ErrorKind::OutOfRange).each_near_miss().unwrap();
        assert!(
            misses.len() == 2 && !misses.iter().any(|it| is_inside(it.json())),
            "{low} to {high}"
        );
    }
}

#[test]
fn a_huge_exponent_costs_no_more_than_its_digits() {
    let huge = "999999999999999999";
    let cases = [
        (
            r#""type": "integer", "multipleOf": 0.0625"#.to_owned(),
            format!("1e{huge}"),
            format!("1e-{huge}"),
        ),
        (r#""multipleOf": 7"#.to_owned(), format!("14e{huge}"), format!("1e{huge}")),
        (format!(r#""multipleOf": 3e-{huge}"#), "0.3".to_owned(), "1".to_owned()),
        (
            format!(r#""type": "integer", "exclusiveMinimum": 1e{huge}"#),
            format!("1.1e{huge}"),
            format!("1e{huge}"),
        ),
        (
            format!(r#""type": "number", "minimum": 1e-{huge}, "maximum": 2e-{huge}"#),
            format!("2e-{huge}"),
            "0".to_owned(),
        ),
    ];
    for (keywords, valid, invalid) in cases {
        let text = format!("{{{keywords}}}");
        assert!(accepts(&text, &valid) && !accepts(&text, &invalid), "{text}");
        let schema = Schema::from_text(&text).unwrap();
        let values = schema.wanted().exact().values().unwrap();
        assert!(samples(values, 20).all(|it| schema.explain(it.to_string()).is_empty()), "{text}");
        assert_eq!(
            diff(&Source::text(&text), &Source::text(r#"{"type": "string"}"#)).unwrap().verdict(),
            Verdict::Breaks
        );
    }
}

#[test]
fn no_part_of_a_loaded_schema_rounds() {
    let id = "89014103211118510721";
    let text = format!(
        r#"{{"type": "object", "required": ["id"], "properties": {{"id": {{"const": {id}}}}}}}"#
    );
    let schema = Schema::from_text(&text).unwrap();
    assert!(Source::text(&text).bundle().unwrap().to_string().contains(id));
    assert_eq!(schema.wanted().values().unwrap_err().kind(), ErrorKind::NumberLimit);
    for value in samples(schema.wanted().exact().values().unwrap(), 5) {
        assert_eq!(value["id"].to_string(), id);
    }
    let form = schema.form(Provider::OpenAi).unwrap();
    let answer = format!(r#"{{"id":{id}}}"#);
    assert!(form.schema().to_string().contains(id));
    assert_eq!(form.read(&answer).unwrap().to_string(), answer);
    let report = schema.explain(answer.replace("21}", "20}"));
    assert_eq!(report.faults()[0].message(), format!("expected {id}, found 89014103211118510720"));
}
