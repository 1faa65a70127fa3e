//! An integer's format, a discriminator and a method mean the same wherever a schema is used.

use agent_contracts_schema::{Schema, Source, Verdict, diff};
use testkit::{cases, oracle, verdicts};

#[test]
fn the_printed_schema_the_samples_and_diff_agree_with_the_verdicts() {
    for case in cases::read("tests/data/conventions.jsonl".as_ref()) {
        let (source, name) = (Source::text(&case.schema), &case.name);
        let (schema, printed) =
            (Schema::load(&source).unwrap(), source.bundle().unwrap().to_value().unwrap());
        // The oracle knows no convention, so it has only what the printed schema states.
        let oracle = oracle::options().build(&printed).unwrap();
        for (json, valid) in &case.tests {
            assert_eq!(verdicts::judge(&schema, json, *valid).err(), None, "{name}");
            assert_eq!(oracle.is_valid(&json.parse().unwrap()), *valid, "{name}: {json}");
        }
        assert_eq!(verdicts::values(&schema, &printed, 100).err(), None, "{name}");
        let printed = Source::text(printed.to_string());
        let answers = [diff(&source, &printed), diff(&printed, &source)];
        assert_eq!(answers.map(|it| it.unwrap().verdict()), [Verdict::Compatible; 2], "{name}");
    }
}
