//! Small schemas with their labelled documents.

use agent_contracts_schema::Schema;
use testkit::verdicts::judge;

#[test]
fn each_case_gets_its_verdicts() {
    for file in ["random", "schemas"] {
        let cases = testkit::cases::read(format!("tests/data/{file}.jsonl").as_ref());
        assert!(cases.len() > 8);
        for case in cases {
            let schema = Schema::from_text(&case.schema).unwrap();
            for (json, valid) in &case.tests {
                assert_eq!(judge(&schema, json, *valid).err(), None, "{}", case.name);
            }
        }
    }
}
