//! Comparing two schemas.

use crate::random::{count, draw};
use agent_contracts_schema::{Diff, FindingKind, Schema, Source, Verdict, diff};
use serde_json::{Value, json};
use testkit::oracle::options;
use testkit::random::Random;

fn compare(old: &Value, new: &Value) -> Diff {
    diff(&Source::text(old.to_string()), &Source::text(new.to_string())).unwrap()
}

#[test]
fn random_changes_get_true_answers() {
    let (mut answers, mut faults) = ([0; 3], Vec::new());
    for seed in 0..count(2000) * 3 / 8 {
        let mut random = Random(seed);
        let mut first = random.either(seed / 6);
        // Otherwise it might be a file of definitions.
        first.as_object_mut().unwrap().entry("maxItems").or_insert(9.into());
        let second = (0..=seed % 3).fold(first.clone(), |it, _| random.change(&it));
        let (old, new) = if seed % 2 == 0 { (first, second) } else { (second, first) };
        let answer = compare(&old, &new);
        if answer.findings().iter().any(|it| it.definition().is_some()) {
            continue;
        }
        let oracles = [&old, &new].map(|it| options().build(it).unwrap());
        let breaks = |it: &Value| oracles[0].is_valid(it) && !oracles[1].is_valid(it);
        let mut fault =
            |what: &str, it: &Value| faults.push(format!("seed {seed}: {what} {it}\n{old}\n{new}"));
        answer
            .findings()
            .iter()
            .filter_map(|it| Some(it.document()?.to_value().unwrap()))
            .filter(|it| !breaks(it))
            .for_each(|it| fault("no witness:", &it));
        if answer.verdict() == Verdict::Compatible {
            let valid = draw(Schema::from_text(old.to_string()).unwrap().wanted().values().ok(), 5);
            let missed = (0..300)
                .flat_map(|_| [random.document(3), random.record()])
                .chain(valid)
                .find(breaks);
            missed.iter().for_each(|it| fault("missed:", it));
        }
        answers[answer.verdict() as usize] += 1;
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(5)].join("\n")
    );
    let [compatible, breaks, undecided] = answers;
    assert!(undecided * 20 < compatible + breaks && breaks * 10 > compatible, "{answers:?}");
}

#[test]
fn each_small_change_gets_its_label() {
    for line in include_str!("../data/changes.jsonl").lines() {
        let pair: Value = line.parse().unwrap();
        let expected = if pair["breaks"] == true { Verdict::Breaks } else { Verdict::Compatible };
        assert_eq!(compare(&pair["old"], &pair["new"]).verdict(), expected, "{}", pair["name"]);
    }
}

#[test]
fn one_cause_is_one_finding_with_its_places() {
    let schema = |most: i32| {
        let name = json!({"$ref": "#/$defs/name"});
        json!({"properties": {"a": name, "b": {"items": name}, "c": {"minimum": -most}}, "$defs": {"name": {"maxLength": most}}})
    };
    let answer = compare(&schema(3), &schema(2));
    let found = answer.findings().iter().map(|it| {
        format!(
            "{} {} {}",
            it.document().unwrap(),
            it.old_place().unwrap(),
            it.new_place().unwrap()
        )
    });
    let expected = [
        r##"{"a":"aaa"} #/$defs/name/maxLength #/$defs/name/maxLength"##,
        r##"{"c":-3} #/properties/c/minimum #/properties/c/minimum"##,
    ];
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn a_newly_declared_member_can_be_allowed_and_hides_no_other_break() {
    let old = json!({"type": "object"});
    let mut new = json!({"type": "object", "properties": {"icon": {"type": "string"}}});
    assert_eq!(compare(&old, &new).findings()[0].kind(), FindingKind::NewlyDeclared);
    assert_eq!(compare(&old, &new).allow_newly_declared().verdict(), Verdict::Compatible);
    new["required"] = json!(["icon"]);
    assert_eq!(compare(&old, &new).allow_newly_declared().verdict(), Verdict::Breaks);
}

#[test]
fn definitions_are_compared_by_name() {
    let old = json!({"definitions": {"A": {"items": {"$ref": "#/definitions/B"}}, "B": {"type": "number"}, "C": {}}});
    let new = json!({"$defs": {"A": {"items": {"$ref": "#/$defs/B"}}, "B": {"type": "integer"}, "D": {}}});
    let answer = compare(&old, &new);
    let found = answer.findings().iter().map(|it| (it.kind(), it.definition().unwrap()));
    assert_eq!(Vec::from_iter(found), [(FindingKind::Removed, "C"), (FindingKind::Break, "B")]);
}

#[test]
fn what_cannot_be_proved_is_undecided() {
    let answer =
        compare(&json!({"type": "string", "format": "ipv4"}), &json!({"pattern": r"^[\d.]+$"}));
    assert_eq!(answer.verdict(), Verdict::Undecided);
    assert_eq!(answer.findings()[0].new_place().unwrap().pointer(), "/pattern");
}

#[test]
fn no_answer_is_compatible_without_a_proof() {
    let third =
        json!({"type": "number", "multipleOf": 0.3333333333333333, "minimum": 0, "maximum": 1});
    assert_eq!(compare(&third, &json!({"type": "integer"})).verdict(), Verdict::Breaks);
    let (old, new) = (
        json!({"unevaluatedProperties": {"type": "string"}}),
        json!({"properties": {"x": {"type": "integer"}}}),
    );
    assert_eq!(compare(&old, &new).allow_newly_declared().verdict(), Verdict::Breaks);

    let folder = |config: Value, schema: Value| {
        Source::given([("format.json", config.to_string()), ("s.json", schema.to_string())])
    };
    let old = folder(
        json!({"schema": "s.json", "roots": {"A": "#/$defs/a"}}),
        json!({"$defs": {"a": {}}}),
    );
    let roots = json!({"schema": "s.json", "roots": {"A": "#/$defs/a", "B": "#/$defs/b"}});
    let new = folder(roots, json!({"$defs": {"a": {"required": ["x"]}, "b": {}}}));
    assert_eq!(diff(&old, &new).unwrap().verdict(), Verdict::Breaks);
}

#[test]
fn a_witness_that_would_be_huge_is_not_built() {
    let old =
        json!({"type": "array", "minItems": 20000, "items": {"type": "array", "minItems": 20000}});
    assert_eq!(compare(&old, &json!({"type": "string"})).verdict(), Verdict::Undecided);
}

#[test]
fn a_break_between_two_folders_has_its_document() {
    let folder =
        |schema| Source::given([("format.json", r#"{"schema": "s.json"}"#), ("s.json", schema)]);
    let answer = diff(&folder(r#"{"type": "string"}"#), &folder(r#"{"maxLength": 2}"#)).unwrap();
    assert_eq!(answer.findings()[0].document().unwrap(), "aaa");
}

#[test]
fn paths_that_double_at_each_step_are_not_all_walked() {
    let new = crate::loading::chain(40, |next| json!({"allOf": [next, next]}));
    assert_eq!(compare(&json!({"type": "integer"}), &new).verdict(), Verdict::Breaks);
}

#[test]
fn no_more_than_200_breaks_are_listed() {
    let old = serde_json::Map::from_iter((0..500).map(|at| (format!("d{at}"), json!({}))));
    assert_eq!(compare(&json!({"$defs": old}), &json!({"$defs": {"a": {}}})).findings().len(), 200);
}

#[test]
fn a_wider_format_takes_all_that_the_narrower_does() {
    let [old, new] = ["email", "idn-email"].map(|it| json!({"type": "string", "format": it}));
    assert_eq!(compare(&old, &new).verdict(), Verdict::Compatible);
    let is_valid = |schema: &Value| {
        Schema::from_text(schema.to_string()).unwrap().explain(r#""a@xn--a.ab--c""#).is_empty()
    };
    assert!(is_valid(&old) && is_valid(&new));
}

#[test]
fn it_has_every_warning_that_loading_has() {
    let branch = |name: &str| json!({"type": "object", "required": [name]});
    let schema =
        json!({"oneOf": [branch("a"), branch("b")], "discriminator": {"propertyName": "t"}});
    let loaded = Schema::from_text(schema.to_string()).unwrap();
    assert!(!loaded.warnings().is_empty());
    assert_eq!(compare(&schema, &schema).warnings(), loaded.warnings());
}

#[test]
fn a_place_far_into_a_file_has_its_line_and_column() {
    for padding in 4085..4100 {
        let text = |most: u8| {
            let (wide, lines) = ("é".repeat(padding), "\r\n".repeat(padding));
            Source::text(format!(
                "{{\"title\":\"{wide}\",{lines}\"$comment\":\"{wide}\",\"maximum\":{most}}}"
            ))
        };
        let answer = diff(&text(2), &text(1)).unwrap();
        let place = answer.findings()[0].new_place().unwrap();
        assert_eq!((place.line(), place.column()), (padding + 1, padding + 25));
    }
}
