//! Test values that are steered, beyond the laws for every root.

use crate::fuzz::smallest;
use agent_contracts::ErrorKind::*;
use agent_contracts::fuzz::Wanted;
use agent_contracts::gooshi::{self, Condition};
use agent_contracts::{Contract, agentguides, heartcortex, panwrite};
use arbitrary::{Arbitrary, Unstructured};
use proptest::prelude::{Strategy, any};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use testkit::laws::{self, Root, nodes, samples, samples_and_shrinks};
use testkit::oracle::{Oracle, schemas};

type Trigger = Wanted<gooshi::Proposal>;

/// Lint-free documents with these pins, once it is seen that they are so, and that the rest varies.
fn pinned<T: Root>(folder: &str, root: &str, pins: &[(&str, Value)]) -> Vec<T> {
    let oracle = Oracle::new(&schemas(folder), root);
    let wanted = pins.iter().fold(Wanted::<T>::new().lint_free(), |all, (at, it)| all.pin(at, it));
    let values = samples_and_shrinks(wanted.values().unwrap());
    for value in &values {
        let json = json!(value);
        assert!(oracle.accepts(&json) && value.lints().is_empty(), "{json}");
        assert!(pins.iter().all(|(pointer, pin)| json.pointer(pointer) == Some(pin)), "{json}");
    }
    assert!(BTreeSet::from_iter(values.iter().map(|it| it.to_json().unwrap())).len() > 150);
    values
}

#[test]
fn a_pin_selects_its_variant_and_keeps_the_rules() {
    let pins = [
        ("/draft/condition/conditions/1/freeUnits", json!(7)),
        ("/draft/payment/interval", json!("year")),
        ("/draft/toolRefs/2", json!("a")),
    ];
    let proposals = pinned::<gooshi::Proposal>("gooshi", "Proposal", &pins);
    assert!(proposals.iter().all(|it| it.draft.usage.is_some()));
    assert_eq!(
        BTreeSet::from_iter(proposals.iter().map(|it| it.draft.condition.tag())),
        ["all", "any"].into()
    );
    pinned::<gooshi::Proposal>("gooshi", "Proposal", &[("/draft/usage/meterRef", json!("calls"))]);

    for pin in [
        ("/arguments", json!({ "size": 80 })),
        ("/steps", json!([{ "arguments": { "size": 80 } }])),
    ] {
        let proposals = pinned::<heartcortex::Proposal>("heartcortex", "Proposal", &[pin]);
        assert!(proposals.iter().all(|it| it.stages().last().unwrap().arguments["size"] == 80));
        assert!(proposals.iter().any(|it| it.steps.is_some()));
    }
}

#[test]
fn lints_are_mended_around_the_pins() {
    for pin in [
        ("/alias", json!("panwrite:greet")),
        ("/workflow", json!("panwrite://workflows/greet")),
        ("/requirements/capabilities", json!(["filesystem.write", "tool.execute"])),
        ("/effects", json!([{ "id": "user.gate", "scope": "a" }])),
        ("/reads", json!([])),
    ] {
        pinned::<panwrite::Action>("panwrite", "Action", &[pin]);
    }
    pinned::<agentguides::Frontmatter>(
        "agentguides",
        "Frontmatter",
        &[("/step/requires", json!(["a", "aa"]))],
    );
}

#[test]
fn a_pinned_strategy_is_drawn_from_and_shrinks() {
    let conditions = any::<Condition>().prop_map(|it| it.with_reason("mine".parse().unwrap()));
    let wanted = Trigger::new().pin_with("/draft/condition", conditions);
    let values = wanted.pin_with("/draft/payment/amountMinor", 100..5000).values().unwrap();
    let oracle = Oracle::new(&schemas("gooshi"), "Proposal");
    for proposal in samples_and_shrinks(&values) {
        assert!(
            oracle.accepts(&json!(proposal))
                && proposal.draft.condition.reason().unwrap() == "mine"
        );
    }
    let least = smallest(0, values, |it| it.draft.payment.amount_minor() > 1000);
    assert_eq!(least.draft.payment.to_string(), "1001 minor units of AAA once");
    assert_eq!(least.draft.condition.tag(), "always");
}

#[test]
fn what_cannot_be_had_is_refused_at_once_with_the_reason() {
    let pin = |pointer: &str, value: Value| Trigger::new().pin(pointer, value);
    let refusals = [
        pin("/draft/payment/currency", json!("usd")),
        pin("/draft/payment/curency", json!("USD")),
        pin("/draft/condition/freeUnit", json!(1)),
        pin("/draft/condition/type", json!("quota")),
        pin("/draft/condition/type", json!("always")).pin("/draft/condition/freeUnits", 1),
        pin("/draft/resumable/x", json!(1)),
        pin("/draft/toolRefs/100", json!("a")),
        pin("/draft/toolRefs/0", json!("a")).pin("/draft/toolRefs/1", "a"),
        pin("/draft/usage", json!({ "increment": "on_success" })).pin("/draft/usage/meterRef", "a"),
        pin("draft", json!(1)),
        pin(&"/draft".repeat(200), json!(1)),
        pin("/draft/payment/currency", json!("QQQ")).lint_free(),
        Trigger::new().pin_with("/draft/payment/amountMinor", -9..0),
    ];
    let mut errors = Vec::from_iter(refusals.map(|wanted| wanted.values().unwrap_err()));
    let clash = Wanted::<heartcortex::Proposal>::new().pin("/arguments", json!({ "a": 1 }));
    errors.push(clash.pin("/steps", json!([{ "arguments": {} }])).values().unwrap_err());
    errors.push(Trigger::new().kind(Format).near_misses().unwrap_err());
    errors.push(Trigger::new().under("/draf").each_near_miss().unwrap_err());
    insta::assert_snapshot!(Vec::from_iter(errors.iter().map(|it| format!("{it:?}"))).join("\n"));
}

#[test]
fn a_deep_pin_takes_no_more_than_its_depth() {
    let pointer = format!("/draft/condition{}", "/conditions/0".repeat(50));
    let values = Trigger::new().pin(&format!("{pointer}/freeUnits"), 1).values().unwrap();
    assert!(samples(values, 3).all(|it| it.draft.condition.walk().count() > 50));
    assert_eq!(
        Trigger::new().pin(&format!("{pointer}/x"), 1).values().unwrap_err().kind(),
        UnknownMember
    );
}

#[test]
fn near_misses_stay_under_their_pointer_and_out_of_the_pins() {
    let under = "/draft/condition/conditions/1";
    let wanted = Trigger::new().lint_free().under(under).pin(&format!("{under}/reason"), "mine");
    let mut misses = samples_and_shrinks(wanted.near_misses().unwrap());
    misses.extend(wanted.each_near_miss().unwrap());
    for miss in &misses {
        assert!(miss.pointer.starts_with(under), "{}", miss.pointer);
        assert_eq!(miss.document.pointer(under).unwrap()["reason"], "mine");
    }
    let oracle = Oracle::new(&schemas("gooshi"), "Proposal");
    assert!(laws::have_just_their_faults::<gooshi::Proposal>(&oracle, misses).len() > 7);
}

#[test]
fn the_list_of_near_misses_is_fixed_and_small() {
    let list = Trigger::new().each_near_miss().unwrap();
    assert_eq!(list, Trigger::new().each_near_miss().unwrap());
    assert_eq!(list.iter().filter(|miss| miss.kind == Rule).count(), 1);
    for miss in list.iter().filter(|miss| !matches!(miss.kind, TooLong | TooManyItems)) {
        assert!(miss.document.to_string().len() < 500, "{}", miss.document);
    }
    let prose = Wanted::<heartcortex::Proposal>::new().kind(Rule).each_near_miss().unwrap();
    assert_eq!(Vec::from_iter(prose.iter().map(|miss| &*miss.pointer)), ["/steps/0/arguments"]);
}

#[test]
fn a_small_change_to_the_bytes_is_mostly_a_small_change_to_the_value() {
    let leaves = |bytes: &[u8]| {
        let mut input = Unstructured::new(bytes);
        let json = json!(<gooshi::Proposal as Arbitrary>::arbitrary(&mut input).unwrap());
        let scalars = nodes(&json).into_iter().filter(|(_, it)| !it.is_object() && !it.is_array());
        (
            BTreeSet::from_iter(scalars.map(|(at, it)| format!("{at} {it}"))),
            bytes.len() - input.len(),
        )
    };
    let mut changes = Vec::new();
    for bytes in samples(proptest::collection::vec(any::<u8>(), 400), 6) {
        let (before, used) = leaves(&bytes);
        for at in 0..used {
            let mut bytes = bytes.clone();
            bytes[at] ^= 1;
            changes.push(leaves(&bytes).0.difference(&before).count());
        }
    }
    let share = |test: fn(usize) -> bool| {
        changes.iter().filter(|it| test(**it)).count() * 100 / changes.len()
    };
    let (some, few) = (share(|count| count > 0), share(|count| count <= 1));
    assert!(changes.len() > 600 && some > 60 && few > 70, "{} {some} {few}", changes.len());
}

#[test]
fn text_and_integers_stand_in_the_bytes_as_themselves() {
    let parts = |reason: &str| -> (String, String, u64) {
        let bytes = [
            &[0; 5][..], // Two versions, no optional member, and one tool.
            b"tool\0",
            &[0, 1], // `always`, with a reason.
            reason.as_bytes(),
            &[0, 0, 0, 0], // Its end, then a single payment with no label, and a sign.
            &49_900_u64.to_le_bytes(),
            b"SEK",
        ];
        let proposal = gooshi::Proposal::arbitrary(&mut Unstructured::new(&bytes.concat()));
        let draft = &json!(proposal.unwrap())["draft"];
        let payment = &draft["payment"];
        let parts = [&draft["condition"]["reason"], &payment["currency"], &payment["amountMinor"]];
        serde_json::from_value(json!(parts)).unwrap()
    };
    // Whatever its length, what follows it is the same.
    for reason in ["x", "over the limit", "på 世界 🦀"] {
        assert_eq!(parts(reason), (reason.to_owned(), "SEK".to_owned(), 49_900));
    }
}

#[cfg(feature = "arbitrary")]
#[test]
fn bytes_can_be_steered_too() {
    let wanted = Trigger::new().lint_free().pin("/draft/resumable", true);
    for bytes in samples(proptest::collection::vec(any::<u8>(), 0..300), 50) {
        let proposal = wanted.from_bytes(&bytes).unwrap();
        assert!(proposal.draft.resumable && proposal.lints().is_empty());
    }
}
