//! `JsonValue`, `JsonObject` and `JsonView`.

use agent_contracts_core::{ErrorKind, JsonObject, JsonValue, lit};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::HashSet;
use testkit::laws::samples;

fn read(json: &str) -> JsonValue {
    json.parse().unwrap()
}

#[test]
fn a_view_reads_as_a_value_does() {
    let data =
        read(r#"{"s": "a\nb", "n": -2e0, "a/b": [true, null, 18446744073709551615], "": {}}"#);
    assert_eq!(
        (data["s"].as_str(), data["n"].as_i64(), data["n"].as_u64()),
        (Some("a\nb"), Some(-2), None)
    );
    assert_eq!(data.pointer("/a~1b/2").unwrap().as_u64(), Some(u64::MAX));
    assert!(["/a~1b/02", "/a~1b/3", "/s/0", "s"].iter().all(|it| data.pointer(it).is_none()));
    assert!(data["a/b"][0] == true && data["a/b"][1].is_null() && data["none"][7].is_null());
    assert!(data["s"] == "a\nb" && data["n"] == -2.0 && data[""] == json!({}) && data["s"] != 1);
    assert_eq!(Vec::from_iter(data.keys()), ["s", "n", "a/b", ""]);
    assert_eq!((data.len(), data["a/b"].len(), data["s"].len()), (4, 3, 0));
    assert_eq!(data["n"].as_number().unwrap().to_string(), "-2e0");
    assert_eq!(data["a/b"].parse::<(bool, (), u64)>().unwrap(), (true, (), u64::MAX));
    assert_eq!(data["s"].parse::<u8>().unwrap_err().kind(), ErrorKind::WrongType);
}

#[test]
fn equality_goes_by_value_in_any_order() {
    let same = [r#"{"a": [1], "b": null}"#, r#"{"b": null, "a": [10e-1]}"#].map(read);
    assert_eq!(HashSet::from(same).len(), 1);
    let others = [
        r#"{"a":1}"#,
        r#"{"a":true}"#,
        r#"{"a":1,"b":1}"#,
        r#"{"b":1}"#,
        "[[1],2]",
        "[[1,2]]",
        r#""1""#,
        "1",
    ];
    for (one, other) in others.iter().flat_map(|one| others.iter().map(move |other| (one, other))) {
        assert_eq!(read(one) == read(other), one == other, "{one} and {other}");
    }
}

#[test]
fn a_repeated_name_is_refused_at_any_depth_and_size() {
    let many = String::from_iter((0..500).map(|at| format!(r#""{at}":0,"#)));
    for json in [
        r#"{"a":1,"\u0061":2}"#.to_owned(),
        format!(r#"{{"x":[{{{many}"7":1}}]}}"#),
        format!(r#"{{{many}"7":1}}"#),
    ] {
        let errors =
            [json.parse::<JsonValue>().unwrap_err(), json.parse::<JsonObject>().unwrap_err()];
        assert_eq!(errors.map(|it| it.kind()), [ErrorKind::RepeatedMember; 2]);
    }
    assert_eq!(JsonObject::try_from(json!([])).unwrap_err().kind(), ErrorKind::WrongType);
}

#[test]
fn an_edit_at_a_pointer_changes_nothing_else() {
    let mut data: JsonObject = lit!({ "z": 1.10, "list": [1, [2.50]], "a": {} });
    data.set("/list/1/-", "x".repeat(70)).unwrap();
    data.set("/a/b~1c", 1).unwrap();
    assert_eq!(data.take("/list/0").unwrap(), 1);
    assert_eq!(
        data.to_string(),
        format!(r#"{{"z":1.10,"list":[[2.50,"{}"]],"a":{{"b/c":1}}}}"#, "x".repeat(70))
    );
    let before = data.to_string();
    assert!(["", "z", "/z/0", "/list/2", "/no/b"].iter().all(|it| data.set(it, 0).is_err()));
    assert!(data.take("/no").is_none() && data.to_string() == before);
}

/// The objects grow past the size at which they get an index.
#[test]
fn an_object_is_edited_as_a_list_of_members_would_be() {
    let edit = (0..120_u8, proptest::option::weighted(0.8, 0..200_usize));
    for edits in samples(vec(edit, 600), 20) {
        let (mut object, mut model) = (JsonObject::new(), Vec::<(String, String)>::new());
        for (name, len) in edits {
            let (name, value) = (format!("é{name}"), len.map(|len| "v".repeat(len)));
            let old = match &value {
                Some(value) => object.insert(name.clone(), value[..].into()),
                None => object.remove(&name),
            };
            let expected = match (model.iter().position(|it| it.0 == name), value) {
                (Some(at), Some(value)) => Some(std::mem::replace(&mut model[at].1, value)),
                (Some(at), None) => Some(model.remove(at).1),
                (None, value) => value.and_then(|value| {
                    model.push((name, value));
                    None
                }),
            };
            assert_eq!(old, expected.map(JsonValue::from));
        }
        assert!(
            object
                .iter()
                .map(|(name, it)| (name, it.as_str()))
                .eq(model.iter().map(|it| (&*it.0, Some(&*it.1))))
        );
        assert!(
            model.iter().all(|(name, value)| object[name] == *value)
                && object.to_string().len() > 4096
        );
    }
}

#[test]
fn any_value_comes_back_through_text_and_through_a_value() {
    let scalar = prop_oneof![
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        ".{0,90}".prop_map(Value::from)
    ];
    let value = scalar.prop_recursive(4, 200, 12, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..12).prop_map(Value::from),
            vec((".{0,70}", inner), 0..12).prop_map(Value::from_iter)
        ]
    });
    for value in samples(value, 200) {
        let (converted, text) = (JsonValue::from(&value), value.to_string());
        assert_eq!(
            [converted.to_string(), read(&format!("{value:#}")).to_string()],
            [text.clone(), text]
        );
        assert_eq!(converted.to_value().unwrap(), value);
    }
}
