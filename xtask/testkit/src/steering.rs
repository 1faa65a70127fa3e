//! What must hold of steered test values, for any root type.

use crate::laws::{self, Root, nodes, samples};
use crate::oracle::{Oracle, same};
use agent_contracts_core::fuzz::Wanted;
use arbitrary::{Arbitrary, Unstructured};
use proptest::collection::vec;
use proptest::prelude::any;
use serde_json::{Value, json};

/// Pins each place of some documents to what is there, and so makes a pin that can be kept.
pub fn any_pin_holds_in_valid_values<T: Root>(oracle: &Oracle) {
    for document in laws::covering::<T>() {
        for (pointer, value) in nodes(&document) {
            let values = Wanted::<T>::new().pin(&pointer, value).values();
            for made in samples(values.unwrap_or_else(|it| panic!("{pointer}: {it}")), 2) {
                let made = json!(made);
                assert!(oracle.accepts(&made), "{pointer}: {made}");
                assert!(same(made.pointer(&pointer).unwrap(), value), "{pointer}: {made}");
            }
        }
    }
}

pub fn any_bytes_give_a_valid_value<T: Root + for<'a> Arbitrary<'a>>(oracle: &Oracle) {
    let uniform = [0, 1, 0x7F, 0xFE, 0xFF].map(|byte| vec![byte; 300]);
    for bytes in samples(vec(any::<u8>(), 0..600), 150).chain(uniform).chain([Vec::new()]) {
        let value = <T as Arbitrary>::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
        assert!(oracle.accepts(&json!(value)), "{bytes:?}");
    }
}

/// Takes each constraint out of the schema in turn, and gives those whose loss the list does not
/// show. Each must be implied by the rest, so no other change to a document may show it either.
pub fn constraints_without_a_near_miss<T: Root>(oracle: &Oracle) -> Vec<String> {
    let list = Wanted::<T>::new().each_near_miss().unwrap();
    laws::have_just_their_faults::<T>(oracle, list.clone());
    let schema = schemars::schema_for!(T).to_value();
    let refused = |document: &Value| !oracle.schema_accepts(document);
    let list = Vec::from_iter(list.into_iter().map(|miss| miss.document).filter(refused));
    let (documents, mut others) = (laws::covering::<T>(), Vec::new());
    let foreign = laws::members(&documents);
    for document in &documents {
        laws::for_each_change(document, &foreign, &mut |it| others.push(it));
    }
    others.retain(refused);

    let mut unshown = constraints(&schema, "");
    assert!(!unshown.is_empty());
    unshown.retain(|pointer| {
        let mut looser = schema.clone();
        let (parent, last) = pointer.rsplit_once('/').unwrap();
        match looser.pointer_mut(parent).unwrap() {
            Value::Array(names) => drop(names.remove(last.parse().unwrap())),
            keywords => drop(keywords.as_object_mut().unwrap().remove(last)),
        }
        let looser = crate::oracle::options().build(&looser).unwrap();
        let is_shown = list.iter().any(|document| looser.is_valid(document));
        let proof = others.iter().find(|document| !is_shown && looser.is_valid(document));
        assert_eq!(proof, None, "no near miss shows the loss of {pointer}");
        !is_shown
    });
    // The emitted schema gives each constant its type, which says nothing more.
    let has = |parent: &str, keyword| schema.pointer(parent).unwrap().get(keyword).is_some();
    unshown.retain(|it| {
        !it.strip_suffix("/type").is_some_and(|it| has(it, "const") || has(it, "enum"))
    });
    unshown.sort();
    unshown
}

/// The pointer to each keyword that limits a value, and to each required name.
fn constraints(schema: &Value, at: &str) -> Vec<String> {
    const ANNOTATIONS: [&str; 6] =
        ["$schema", "$comment", "title", "description", "default", "examples"];
    let mut found = Vec::new();
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        let at = format!("{at}/{keyword}");
        let children = nodes(value).into_iter().filter(|(it, _)| it.matches('/').count() == 1);
        let children = children.map(|(step, child)| (format!("{at}{step}"), child));
        match &**keyword {
            _ if ANNOTATIONS.contains(&&**keyword) || keyword.starts_with("x-") => {}
            "required" => found.extend(children.map(|(at, _)| at)),
            "properties" | "$defs" => {
                found.extend(children.flat_map(|(at, it)| constraints(it, &at)))
            }
            "allOf" | "anyOf" | "oneOf" => {
                found.extend(children.flat_map(|(at, it)| constraints(it, &at)));
                found.push(at);
            }
            "items" | "additionalProperties" | "then" | "else" => {
                found.extend(constraints(value, &at));
                found.push(at);
            }
            _ => found.push(at),
        }
    }
    found
}
