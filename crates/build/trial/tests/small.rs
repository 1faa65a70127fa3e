//! The types of small schemas. The build script writes a test for each.

#![allow(unused_imports, unused_variables, clippy::all, reason = "the cases' code is data")]

use agent_contracts_core::Contract;
use agent_contracts_core::json::work_of;
use agent_contracts_schema::Schema;
use testkit::cases::{self, Case};
use testkit::random::Random;
use testkit::verdicts::{Typed, judge_types, typed};

include!(concat!(env!("OUT_DIR"), "/small.in"));

fn case(file: &str, index: usize) -> Case {
    cases::read(format!("../../schema/tests/data/{file}.jsonl").as_ref()).swap_remove(index)
}

fn holds(case: &Case, types: Typed) {
    let schema = Schema::from_text(&case.schema).unwrap();
    for (json, valid) in &case.tests {
        assert_eq!(judge_types(&schema, types, json, *valid), Ok(()), "{}", case.name);
    }
}

fn random<T: Contract>(index: usize) {
    holds(&case("random", index), typed::<T>);
}

fn schemas<T: Contract>(index: usize) {
    holds(&case("schemas", index), typed::<T>);
}

fn conventions<T: Contract>(index: usize) {
    holds(&case("conventions", index), typed::<T>);
}

fn drawn<T: Contract>(seed: u64) {
    let mut random = Random(seed);
    let schema = random.either(seed);
    let oracle = testkit::oracle::options().build(&schema).unwrap();
    let tests = (0..300)
        .map(|at| if at < 200 { random.document(3) } else { random.record() })
        .map(|it| (it.to_string(), oracle.is_valid(&it)));
    holds(
        &Case { name: schema.to_string(), schema: schema.to_string(), tests: tests.collect() },
        typed::<T>,
    );
}

/// What the schema accepts is still accepted. All else that is, is whole and has a lint.
fn tolerant<T: Contract>(seed: u64) {
    let mut random = Random(seed);
    let schema = random.schema();
    let oracle = testkit::oracle::options().build(&schema).unwrap();
    for document in (0..200).map(|_| random.document(3)) {
        match T::from_value(&document) {
            Ok(value) => {
                assert!(
                    oracle.is_valid(&document) || !value.lints().is_empty(),
                    "{schema} {document}"
                );
                let written = value.to_json().unwrap().parse().unwrap();
                assert!(testkit::oracle::same(&written, &document), "{schema} {document}");
            }
            Err(error) => assert!(!oracle.is_valid(&document), "{schema} {document} {error}"),
        }
    }
}

/// The case's one document has `"HERE"` where it nests. The same bytes are put at the bottom of 10
/// levels, and of 120.
fn linear<T: Contract>(index: usize) {
    let case = case("linear", index);
    let (level, loaded) = (&case.tests[0].0, Schema::from_text(&case.schema).unwrap());
    let (before, after) = level.split_once(r#""HERE""#).unwrap();
    let work = |levels: usize| {
        let levels = levels / before.matches(['[', '{']).count();
        let nested = |last| {
            format!(
                "{}[{}{last}]{}",
                before.repeat(levels),
                "[1],".repeat(3000),
                after.repeat(levels)
            )
        };
        let (valid, invalid) = (nested("[1]"), nested("[null]"));
        let value = T::from_json(&valid).unwrap();
        [
            work_of(|| assert!(T::from_json(&valid).is_ok())),
            work_of(|| assert!(serde_json::from_str::<T>(&valid).is_ok())),
            work_of(|| assert!(value.to_json().is_ok())),
            work_of(|| assert!(loaded.explain(&valid).is_empty())),
            work_of(|| assert!(T::from_json(&invalid).is_err())),
            work_of(|| assert!(!loaded.explain(&invalid).is_empty())),
        ]
    };
    let (shallow, deep) = (work(10), work(120));
    assert!(shallow[3] > 3000, "only a debug build counts its work");
    assert!(
        deep.iter().zip(shallow).all(|it| *it.0 <= 2 * it.1),
        "{}: {shallow:?} {deep:?}",
        case.name
    );
}
