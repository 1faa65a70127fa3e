//! Random unions, held to the `jsonschema` crate. A branch is mostly told from the first members in
//! the text, so each document is spelled in several ways.

use crate::random::count;
use agent_contracts_schema::Schema;
use testkit::oracle::options;
use testkit::random::Random;
use testkit::verdicts::judge;

#[test]
fn verdicts_are_the_oracles_in_any_spelling() {
    let (mut valid, mut invalid) = (0, 0);
    for seed in 0..count(2000) / 2 {
        let mut random = Random(seed);
        // More than 64 branches take several prefilters.
        let source = random.unions(if seed % 200 == 0 { 90 } else { 3 });
        let oracle = options().build(&source).unwrap();
        let schema = Schema::from_text(source.to_string()).unwrap();
        for document in (0..30).map(|_| random.record()) {
            let (text, is_valid) = (document.to_string(), oracle.is_valid(&document));
            *if is_valid { &mut valid } else { &mut invalid } += 1;
            assert_eq!(schema.explain_value(&document).is_empty(), is_valid, "{source} {text}");
            let escaped = text.replace(r#""a""#, r#""\u0061""#);
            for text in [format!("{document:#}"), escaped, text.clone()] {
                assert_eq!(judge(&schema, &text, is_valid).err(), None, "{source}");
            }
            let twice = text.replacen('{', r#"{"a":"a","a":"b","#, 1).replace(",}", "}");
            assert_eq!(judge(&schema, &twice, is_valid && twice == text).err(), None, "{source}");
        }
    }
    assert!(valid * 8 > invalid && invalid * 8 > valid, "{valid} valid and {invalid} invalid");
}
