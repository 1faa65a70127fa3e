//! An edit to a step file changes only what was edited.

use crate::layout::{Layout, Line, children};
use agent_contracts::Contract;
use agent_contracts::agentguides::{Frontmatter, StepFile};
use proptest::prelude::{RngExt, any};
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};
use testkit::laws::{nodes, samples};

const STEP: &str = "step:\n  id: a\n  title: T\n  performer: agent\n  action:\n    type: manual\n";

/// Each case is the YAML that follows a plain step, the members to set or (with null) to remove,
/// and that YAML afterwards.
fn check(cases: &[(&str, Value, &str)]) {
    for (before, members, after) in cases {
        for line_end in ["\n", "\r\n", "\r"] {
            let file =
                |yaml| format!("\u{feff}\n--- \n{STEP}{yaml}\n---\nBody\n").replace('\n', line_end);
            let mut data = data(&file(before));
            merge(&mut data, members);
            assert_eq!(edited(&file(before), &data).unwrap(), file(after), "{members}");
        }
    }
}

#[test]
fn a_new_value_keeps_its_line_and_its_style() {
    check(&[
        ("a:   1  # c\nb: no", json!({ "a": 2 }), "a:   2  # c\nb: no"),
        ("a: 'x'\nb: \"y\"", json!({ "a": "it's", "b": "z" }), "a: 'it''s'\nb: \"z\""),
        ("a: x\nb: 'y: z'", json!({ "a": "10:45" }), "a: '10:45'\nb: 'y: z'"),
        ("a: {b: no,  c: 0644}", json!({ "a": { "b": "x, y" } }), "a: {b: \"x, y\",  c: 0644}"),
        ("a: # c\n  x", json!({ "a": "y" }), "a: # c\n  y"),
        ("a:\n? b", json!({ "a": 1, "b": 2 }), "a: 1\n? b\n: 2"),
        ("a: x # c", json!({ "a": "y\nz\n" }), "a: | # c\n  y\n  z"),
        ("a: x\n    # c", json!({ "a": "y\nz" }), "a: \"y\\nz\"\n    # c"),
        ("a: > # c\n  x\n\n# d", json!({ "a": "y\nz\n" }), "a: > # c\n  y\n\n  z\n\n# d"),
        ("a: !!str 1 # c", json!({ "a": { "b": [] } }), "a: # c\n  b: []"),
        ("a: # c\n  # d\n  - x", json!({ "a": [] }), "a: [] # c\n  # d"),
    ]);
}

#[test]
fn new_text_follows_its_neighbours() {
    check(&[
        ("a:\n- 'x'\n# c", json!({ "a": ["x", "y"], "b": [1] }), "a:\n- 'x'\n- 'y'\nb:\n- 1\n# c"),
        ("a: [x,y]", json!({ "a": ["w", "x", "y", "no"] }), "a: [w,x,y,\"no\"]"),
        ("a: [x]", json!({ "b": [1, 2] }), "a: [x]\nb: [1, 2]"),
        ("a: [\n  x # c\n]", json!({ "a": ["x", "y"] }), "a: [\n  x, # c\n  y\n]"),
        ("a: [\n  x,\n]", json!({ "a": ["x", "y"] }), "a: [\n  x,\n  y,\n]"),
        (
            "a:\n  - { b: 1 }",
            json!({ "a": [{ "b": 1 }, { "b": 2 }] }),
            "a:\n  - { b: 1 }\n  - { b: 2 }",
        ),
        ("a: {b: }", json!({ "a": { "c": 1 } }), "a: {b: , c: 1 }"),
        ("a: [b: 1]", json!({ "a": [{ "b": 1, "c": 2 }] }), "a: [{b: 1, c: 2}]"),
        ("a: |+\n  x\n", json!({ "b": 1 }), "a: |+\n  x\n\nb: 1"),
    ]);
}

#[test]
fn a_new_member_takes_its_place_in_the_schemas_order() {
    let text = format!("---\n{STEP}  tags: [x]\n---\n");
    let mut data = data(&text);
    data["step"]["requires"] = json!(["b"]);
    assert_eq!(edited(&text, &data).unwrap(), text.replace("T\n", "T\n  requires: [b]\n"));
}

#[test]
fn what_is_removed_or_moved_takes_only_its_own_lines() {
    check(&[
        ("# c\na:\n  - 1\n  # d\n# e", json!({ "a": null }), "# c\n# e"),
        ("a: [x, y, z]\nb: [ x, y ]", json!({ "a": ["y"], "b": ["x"] }), "a: [y]\nb: [ x ]"),
        ("a: [\n  x, # c\n  y # d\n]", json!({ "a": ["x"] }), "a: [\n  x # c\n]"),
        ("a:\n  - b: 1\n    c: no", json!({ "a": [{ "c": "no" }] }), "a:\n  - c: no"),
        ("a: |+\n  x\nb: 1\n\nc: 2", json!({ "b": null }), "a: |+\n  x\nc: 2"),
        ("a:\n- no # c\n- 2 # d", json!({ "a": [2, "no"] }), "a:\n- 2 # d\n- no # c"),
        (
            "a:\n- {b: 1, c: x} # c\n- {b: 2, c: no} # d",
            json!({ "a": [{ "b": 3, "c": "no" }] }),
            "a:\n- {b: 3, c: no} # d",
        ),
    ]);
}

#[test]
fn what_is_shared_changes_in_one_place() {
    let shared = |more: &str| format!("a: &a {{x: no, y: 1}}\n{more}");
    let (alias, merged) = (shared("b: *a"), shared("b:\n  <<: *a\n  z: 2"));
    check(&[
        (&alias, json!({ "c": 1 }), &shared("b: *a\nc: 1")),
        (&alias, json!({ "b": { "y": 2 } }), &shared("b: {x: no, y: 2}")),
        (&alias, json!({ "a": { "y": 2 } }), "a: &a {x: no, y: 2}\nb: {x: no, y: 1}"),
        (&alias, json!({ "a": null }), "b: {x: no, y: 1}"),
        (&merged, json!({ "b": { "z": 3 } }), &shared("b:\n  <<: *a\n  z: 3")),
        (&merged, json!({ "b": { "y": 3 } }), &shared("b:\n  <<: *a\n  y: 3\n  z: 2")),
        (&merged, json!({ "b": { "y": null } }), &shared("b:\n  x: no\n  z: 2")),
        (&merged, json!({ "a": { "y": 3 } }), "a: &a {x: no, y: 3}\nb:\n  x: no\n  y: 1\n  z: 2"),
        (&shared("b: {<<: *a, y: 2}"), json!({ "b": { "y": null } }), &shared("b: {x: no}")),
    ]);
}

#[test]
fn a_long_list_is_edited_at_both_ends() {
    let text = |first, last| {
        let between = String::from_iter((1..3000).map(|index| format!("- {index} # c\n")));
        format!("---\n{STEP}a:\n- {first} # d\n{between}- {last} # e\n---\n")
    };
    assert_eq!(edited(&text("a", "b"), &data(&text("x", "z"))), Some(text("x", "z")));
}

#[test]
fn a_layout_that_defeats_the_edit_still_keeps_its_data_and_spellings() {
    // The mark takes a column, so what is added would not line up with the other keys.
    let text = format!("---\n\u{feff}a: no # lost\n{STEP}---\nBody");
    let mut data = data(&text);
    data["b"] = 1.into();
    assert_eq!(edited(&text, &data).unwrap(), format!("---\na: no\nb: 1\n{STEP}---\nBody"));
}

#[test]
fn any_edit_leaves_the_lines_of_all_else() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[12; 32]);
    let mut made = 0;
    let steps = samples(any::<Frontmatter>(), 150).map(|it| json!(it));
    for data in steps.filter(|it| it.to_string().len() < 1500) {
        let lines = Layout::random(&data, &mut rng);
        let text = format!("---\n{}---\n", String::from_iter(lines.iter().map(|it| &*it.text)));
        let mut edits = edits(&data);
        for _ in 0..edits.len().min(20) {
            let edit = edits.swap_remove(rng.random_range(0..edits.len()));
            let data = edit.apply(&data);
            let Some(after) = edited(&text, &data) else { continue };
            let mut left = after.split_inclusive('\n');
            for Line { text: line, .. } in
                lines.iter().filter(|it| !it.may_change(&edit.pointer, edit.is_addition, &data))
            {
                assert!(left.any(|it| it == line), "{}: {line}\n{text}\n{after}", edit.pointer);
            }
            made += 1;
        }
    }
    assert!(made > 500, "{made}");
}

/// One value set, added or removed.
pub struct Edit {
    pointer: String,
    is_addition: bool,
    /// `None` to remove it.
    value: Option<Value>,
}

impl Edit {
    pub fn apply(&self, data: &Value) -> Value {
        let (mut data, (parent, token)) = (data.clone(), self.pointer.rsplit_once('/').unwrap());
        let name = token.replace("~1", "/").replace("~0", "~");
        match (data.pointer_mut(parent).unwrap(), self.value.clone()) {
            (Value::Array(items), value) => {
                let index: usize = token.parse().unwrap();
                items.splice(index..index + usize::from(!self.is_addition), value);
            }
            (object, Some(value)) => object[name] = value,
            (object, None) => drop(object.as_object_mut().unwrap().remove(&name)),
        }
        data
    }
}

/// Some at each place in a document. Not all of them leave it valid.
pub fn edits(data: &Value) -> Vec<Edit> {
    let values =
        [json!("no"), json!("a, b: #c\nd\n"), json!(7), json!(true), json!([{ "a": [1e21] }])];
    let names = ["off", "prompt", "estimated_duration_minutes", "accepts_skipped", "new"];
    let mut edits = Vec::new();
    for (pointer, node) in nodes(data) {
        let mut edit = |token: &str, is_addition, value: Option<&Value>| {
            let pointer = format!("{pointer}/{token}");
            edits.push(Edit { pointer, is_addition, value: value.cloned() });
        };
        for (name, value) in names.iter().zip(&values) {
            if node.is_object() && node.get(name).is_none() {
                edit(name, true, Some(value));
            }
        }
        let items = node.as_array().map_or(&[][..], Vec::as_slice);
        // Among equal items, there is no telling which one was meant.
        if items.iter().enumerate().any(|(index, item)| items[..index].contains(item)) {
            continue;
        }
        for (token, ..) in children(node) {
            edit(&token, false, None);
            values
                .iter()
                .filter(|it| !items.contains(it))
                .for_each(|it| edit(&token, false, Some(it)));
        }
        for index in (0..=items.len()).filter(|_| node.is_array()) {
            edit(&index.to_string(), true, Some(items.first().unwrap_or(&values[0])));
        }
    }
    edits
}

/// The file with this as its data, if that is a valid step.
pub fn edited(text: &str, data: &Value) -> Option<String> {
    let (mut file, frontmatter) =
        (text.parse::<StepFile>().unwrap(), Frontmatter::from_value(data).ok()?);
    file.set_frontmatter(frontmatter.clone()).unwrap();
    let text = file.to_string();
    assert_eq!(*text.parse::<StepFile>().unwrap().frontmatter(), frontmatter);
    Some(text)
}

pub fn data(text: &str) -> Value {
    json!(text.parse::<StepFile>().unwrap().frontmatter())
}

/// As RFC 7396 does.
fn merge(data: &mut Value, patch: &Value) {
    let (Some(members), Some(patches)) = (data.as_object_mut(), patch.as_object()) else {
        return *data = patch.clone();
    };
    for (name, patch) in patches {
        match patch {
            Value::Null => drop(members.remove(name)),
            _ => merge(members.entry(name).or_insert(Value::Null), patch),
        }
    }
}
