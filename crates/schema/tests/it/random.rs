//! Random schemas, held to the `jsonschema` crate. `RANDOM_SCHEMAS` says how many.

use agent_contracts_schema::{Schema, Source};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::Value;
use testkit::oracle::options;
use testkit::random::Random;
use testkit::verdicts::judge;

pub fn count(usual: u64) -> u64 {
    std::env::var("RANDOM_SCHEMAS").map_or(usual, |it| it.parse().unwrap())
}

/// So many of its values, or fewer where it gives up.
pub fn draw<S: Strategy>(strategy: Option<S>, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    let trees = (0..count).map_while(|_| strategy.as_ref()?.new_tree(&mut runner).ok());
    trees.map(|it| it.current()).collect()
}

#[test]
fn verdicts_are_the_oracles() {
    let (mut faults, mut valid, mut invalid) = (Vec::new(), 0, 0);
    for seed in 0..count(2000) * 3 / 2 {
        let mut random = Random(seed);
        let source = random.either(seed / 10);
        let oracle = options().build(&source).unwrap();
        let schema =
            Schema::from_text(source.to_string()).unwrap_or_else(|it| panic!("{source}: {it}"));
        let mut check = |document: Value, label: Option<bool>| {
            let is_valid = oracle.is_valid(&document);
            *if is_valid { &mut valid } else { &mut invalid } += 1;
            let fault = judge(&schema, &document.to_string(), is_valid).err();
            let fault = fault.or((label == Some(!is_valid)).then(|| format!("we made {document}")));
            faults.extend(fault.map(|fault| format!("seed {seed}: {source}\n{fault}")));
        };
        (0..40).for_each(|_| check(random.document(3), None));
        // These cost more, and a tenth of the schemas meet every keyword many times.
        if seed % 10 == 0 {
            draw(schema.wanted().values().ok(), 4).into_iter().for_each(|it| check(it, Some(true)));
            draw(schema.wanted().near_misses().ok(), 4)
                .into_iter()
                .for_each(|it| check(it.document, Some(false)));
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(5)].join("\n")
    );
    assert!(valid * 4 > invalid && invalid * 4 > valid, "{valid} valid and {invalid} invalid");
}

#[test]
fn a_bundle_accepts_what_its_source_does() {
    for seed in 0..count(2000) / 10 {
        let mut random = Random(seed);
        let source = random.schema();
        let bundle = Source::text(source.to_string()).bundle().unwrap().to_value().unwrap();
        let [theirs, ours] = [&source, &bundle].map(|it| options().build(it).unwrap());
        for document in (0..40).map(|_| random.document(3)) {
            assert_eq!(
                ours.is_valid(&document),
                theirs.is_valid(&document),
                "{source}\n{bundle}\n{document}"
            );
        }
    }
}
