//! A union's branch is mostly told from the first members in the text. No spelling may change the verdict.

use crate::random::count;
use agent_contracts_schema::Schema;
use serde_json::{Map, Value, json};
use testkit::oracle::options;
use testkit::random::Random;
use testkit::verdicts::judge;

const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

fn value(random: &mut Random) -> Value {
    let all = json!(["x", "y", "z", 1, 2, 1.5, null, true, [], ["x"], [[]], {}, {"a": "x"}]);
    all[random.below(13)].clone()
}

fn object(random: &mut Random) -> Value {
    let mut members = Map::new();
    for _ in 0..=random.below(3) {
        let member = match random.below(3) {
            0 => json!({"type": (["string", "integer", "array", "object"][random.below(4)])}),
            _ => json!({"const": value(random)}),
        };
        members.insert(NAMES[random.below(5)].into(), member);
    }
    let required = Vec::from_iter(members.keys().filter(|_| random.below(4) > 0));
    let is_open = random.below(2) == 0;
    json!({"type": "object", "properties": members, "required": required, "additionalProperties": is_open})
}

/// Its branches may refer to so many `definitions`, and so to what another branch has too.
fn union(random: &mut Random, most: usize, definitions: usize) -> Value {
    let branch = |_| match random.below(12) {
        0 => union(random, 2, definitions),
        1..5 if definitions > 0 => {
            json!({"$ref": format!("#/$defs/{}", random.below(definitions))})
        }
        5 => json!([{}, {"type": "boolean"}, {"type": "string"}, {"minimum": 2}])[random.below(4)]
            .clone(),
        6 => json!({"enum": [value(random), 7]}),
        _ => object(random),
    };
    let branches = Value::from_iter((0..most).map(branch));
    json!({ ["oneOf", "anyOf"][random.below(2)]: branches })
}

fn schema(random: &mut Random, most: usize) -> Value {
    let mut schema = union(random, most, 4);
    for at in 0..4 {
        schema["$defs"][at.to_string()] =
            if at < 2 { object(random) } else { union(random, 2, at) };
    }
    schema
}

#[test]
fn nested_and_wide_unions_get_the_oracles_verdicts() {
    let (mut valid, mut invalid) = (0, 0);
    for seed in 0..count(2000) / 10 {
        let random = &mut Random(seed);
        // More than 64 branches take several prefilters.
        let source = schema(random, if seed % 50 == 0 { 70 } else { 2 + seed as usize % 3 });
        let oracle = options().build(&source).unwrap();
        let schema = Schema::from_text(source.to_string()).unwrap();
        for _ in 0..60 {
            let members = (0..random.below(4)).map(|_| (NAMES[random.below(5)], value(random)));
            let object = Value::from_iter(members);
            let document = if random.below(4) > 0 { object } else { value(random) };
            let (text, is_valid) = (document.to_string(), oracle.is_valid(&document));
            *if is_valid { &mut valid } else { &mut invalid } += 1;
            let escaped = text.replace('x', r"\u0078").replace(r#""b""#, r#""\u0062""#);
            for text in [format!("{document:#}"), escaped, text.clone()] {
                assert_eq!(judge(&schema, &text, is_valid).err(), None, "{source}");
            }
            let twice = text.replacen('{', r#"{"a":"x","a":"y","#, 1).replace(",}", "}");
            assert_eq!(judge(&schema, &twice, is_valid && twice == text).err(), None, "{source}");
        }
    }
    assert!(valid * 8 > invalid && invalid * 8 > valid, "{valid} valid and {invalid} invalid");
}
