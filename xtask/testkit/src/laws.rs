//! What must hold for any root type, whatever its schema.

use crate::oracle::{Oracle, same};
use agent_contracts_core::fuzz::{NearMiss, Scale, near_miss};
use agent_contracts_core::{Contract, Error, ErrorKind};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use schemars::JsonSchema;
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub trait Root: Contract + JsonSchema + Arbitrary<Parameters = Scale> {}

impl<T: Contract + JsonSchema + Arbitrary<Parameters = Scale>> Root for T {}

/// The same `count` values on every run.
pub fn samples<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// Like [`samples`], with the first steps of shrinking some of them, kept and undone by turns.
pub fn samples_and_shrinks<S: Strategy>(strategy: S) -> Vec<S::Value> {
    let mut values = Vec::from_iter(samples(&strategy, 200));
    let mut runner = TestRunner::deterministic();
    for _ in 0..8 {
        let mut tree = strategy.new_tree(&mut runner).unwrap();
        for step in 0..40 {
            if !(if step % 4 == 0 { tree.simplify() } else { tree.complicate() }) {
                break;
            }
            values.push(tree.current());
        }
    }
    values
}

pub fn generated_values_are_valid_and_round_trip<T: Root>(oracle: &Oracle) {
    let emitted = emitted::<T>();
    for value in samples_and_shrinks(any::<T>()) {
        let text = value.to_json().unwrap();
        let json: Value = serde_json::from_str(&text).unwrap();
        assert!(oracle.accepts(&json) && emitted.is_valid(&json), "{text}");
        assert!(T::explain(&text).is_empty(), "{text}");
        assert_eq!(serde_json::to_string(&value).unwrap(), text);
        let again = T::from_json(&text).unwrap();
        assert_eq!((again.to_json().unwrap(), again), (text, value));
    }
}

/// Gives the kinds that were planted.
pub fn near_misses_have_just_the_planted_fault<T: Root>(oracle: &Oracle) -> BTreeSet<ErrorKind> {
    have_just_their_faults::<T>(oracle, samples_and_shrinks(near_miss::<T>()))
}

/// Gives the kinds of those faults.
pub fn have_just_their_faults<T: Root>(
    oracle: &Oracle,
    misses: Vec<NearMiss>,
) -> BTreeSet<ErrorKind> {
    let emitted = emitted::<T>();
    let check = |NearMiss { pointer, kind, document, .. }| {
        let text = document.to_string();
        assert!(!oracle.accepts(&document), "{kind} at {pointer}: {text}");
        assert_eq!(emitted.is_valid(&document), oracle.schema_accepts(&document), "{text}");
        assert_blames(oracle, &document, &pointer, kind);
        let error = T::from_json(&text).unwrap_err();
        assert_eq!((error.pointer(), error.kind()), (&*pointer, kind), "{text}");
        assert_eq!(T::explain(&text).faults(), std::slice::from_ref(&error), "{text}");
        assert_eq!(T::from_value(&document).unwrap_err().pointer(), pointer, "{text}");
        let plain = serde_json::from_str::<T>(&text).unwrap_err().to_string();
        assert!(says_the_same(&plain, &error), "{plain}\nis not: {error}\nfor: {text}");
        kind
    };
    misses.into_iter().map(check).collect()
}

/// The oracle, which shares no code with the planter or the parser, finds the fault there too.
fn assert_blames(oracle: &Oracle, document: &Value, pointer: &str, kind: ErrorKind) {
    assert!(document.pointer(pointer).is_some(), "nothing is at {pointer}: {document}");
    let parent = pointer.rsplit_once('/').map(|(parent, _)| parent);
    let is_there = |fault: &String| {
        // It blames the container for these. Ours stops at a private member, and it goes on.
        matches!(kind, ErrorKind::UnknownMember | ErrorKind::RepeatedItem | ErrorKind::Rule)
            && parent == Some(fault)
            || format!("{fault}/").starts_with(&format!("{pointer}/"))
    };
    let faults = oracle.faults(document);
    let is_in_prose = kind == ErrorKind::Rule && faults.is_empty();
    assert!(
        is_in_prose || faults.iter().any(is_there),
        "{pointer} is not in {faults:?}: {document}"
    );
}

/// Changes every node of documents that cover the schema, and gives how many changes it judged.
pub fn verdicts_agree_on_every_change<T: Root>(oracle: &Oracle) -> usize {
    let emitted = emitted::<T>();
    let documents = covering::<T>();
    let foreign = members(&documents);
    let mut judged = 0;
    for document in &documents {
        for_each_change(document, &foreign, &mut |changed| {
            judged += 1;
            let expected = oracle.accepts(&changed);
            assert_eq!(emitted.is_valid(&changed), oracle.schema_accepts(&changed), "{changed}");
            for text in [changed.to_string(), reversed(&changed)] {
                match T::from_json(&text) {
                    Ok(value) => {
                        assert!(expected && T::explain(&text).is_empty(), "accepted {text}");
                        assert!(same(&serde_json::to_value(value).unwrap(), &changed), "{text}");
                    }
                    // The stated policy: an integer must fit in 64 bits.
                    Err(error) if error.kind() == ErrorKind::NumberLimit => {
                        assert!(
                            changed.pointer(error.pointer()).unwrap().as_f64().unwrap().abs()
                                > 9e15
                        );
                    }
                    Err(error) => assert!(!expected && error.line().is_some(), "{error}: {text}"),
                }
            }
        });
    }
    judged
}

pub fn emitted<T: Root>() -> jsonschema::Validator {
    let schema = schemars::schema_for!(T);
    crate::oracle::options().build(schema.as_value()).unwrap()
}

/// Small documents, of which each has a member or an enum's word in a place that no earlier one
/// has.
pub fn covering<T: Root>() -> Vec<Value> {
    let schema = serde_json::to_string(&schemars::schema_for!(T)).unwrap();
    let is_word = |text: &str| text.len() > 1 && schema.contains(&json!(text).to_string());
    let mut seen = BTreeSet::new();
    let documents = samples(any_with::<T>(Scale::default().size(1).depth(1)), 400);
    let documents = documents.map(|value| serde_json::to_value(value).unwrap());
    let is_new = |document: &Value| {
        let before = seen.len();
        for (pointer, node) in nodes(document) {
            let place: Vec<_> = pointer.split('/').filter(|step| is_word(step)).collect();
            seen.insert(format!("{place:?} {:?}", node.as_str().filter(|text| is_word(text))));
        }
        seen.len() > before
    };
    documents.filter(|document| document.to_string().len() < 1500).filter(is_new).collect()
}

/// One value for each name that two or more of the documents use.
pub fn members(documents: &[Value]) -> serde_json::Map<String, Value> {
    let all = documents.iter().flat_map(nodes).filter_map(|(_, node)| node.as_object()).flatten();
    let mut once = BTreeSet::new();
    let repeated = all.filter(|(name, _)| !once.insert(*name));
    repeated.map(|(name, value)| (name.clone(), value.clone())).collect()
}

pub fn for_each_change(
    document: &Value,
    foreign: &serde_json::Map<String, Value>,
    judge: &mut dyn FnMut(Value),
) {
    for (pointer, node) in nodes(document) {
        let mut changes =
            vec![json!(null), json!(true), json!(7), json!("x"), json!([]), json!({})];
        match node {
            Value::Number(_) => {
                let integers = [-1, 0, 1, 2, 86_400, 86_401, 999_999_999, 1_000_000_000, i64::MIN];
                changes.extend(integers.map(Value::from));
                changes.extend([json!(u64::MAX), json!(1.0), json!(0.5), json!(-0.5), json!(1e30)]);
            }
            Value::String(text) => {
                let limits = [0, 64, 120, 128, 200, 500, 1000, 2000];
                let lengths = limits.into_iter().flat_map(|limit| [limit, limit + 1]);
                changes.extend(lengths.map(|length| "a".repeat(length).into()));
                changes.extend([
                    json!("é".repeat(64)),
                    json!(text.to_uppercase()),
                    json!(format!(" {text}")),
                ]);
                changes.extend([json!(format!("{text}\n")), json!([text]), json!({ text: null })]);
                changes.extend(foreign.values().filter(|value| value.is_string()).cloned());
            }
            Value::Array(items) => {
                let cycled = |length| items.iter().cycle().take(length).cloned().collect();
                changes.extend([1, items.len() + 1, 8, 9, 16, 17, 20, 21].map(cycled));
            }
            Value::Object(members) => {
                changes.push(members.values().cloned().collect());
                let unknown = ("unknown".to_owned(), json!(1));
                for (name, value) in foreign.iter().chain(members).chain([(&unknown.0, &unknown.1)])
                {
                    let mut members = members.clone();
                    if members.remove(name).is_none() {
                        members.insert(name.clone(), value.clone());
                    }
                    changes.push(members.into());
                }
            }
            Value::Null | Value::Bool(_) => {}
        }
        for change in changes {
            let mut changed = document.clone();
            *changed.pointer_mut(&pointer).unwrap() = change;
            judge(changed);
        }
    }
}

/// Each value in the document, with its pointer.
pub fn nodes(document: &Value) -> Vec<(String, &Value)> {
    let children: Vec<_> = match document {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        Value::Object(members) => members
            .iter()
            .map(|(name, it)| (name.replace('~', "~0").replace('/', "~1"), it))
            .collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(step, child)| {
        nodes(child).into_iter().map(move |(pointer, node)| (format!("/{step}{pointer}"), node))
    });
    [(String::new(), document)].into_iter().chain(below).collect()
}

/// The same value as text, with every object's keys in the opposite order.
fn reversed(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(reversed)).join(","))
        }
        Value::Object(members) => {
            let members =
                members.iter().rev().map(|(name, it)| format!("{}:{}", json!(name), reversed(it)));
            format!("{{{}}}", Vec::from_iter(members).join(","))
        }
        scalar => scalar.to_string(),
    }
}

/// Whether plain serde's error has the same pointer, message and position as ours.
pub fn says_the_same(plain: &str, ours: &Error) -> bool {
    let text = ours.to_string();
    let words = text.rsplit_once(" (line ").map_or(&*text, |(words, _)| words);
    let position = match ours.line().zip(ours.column()) {
        None | Some((1, 1)) => String::new(),
        Some((line, column)) => format!(" at line {line} column {column} of the value"),
    };
    plain == format!("{words}{position}")
}
