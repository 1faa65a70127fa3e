//! The rule has no test-value code, and the strategies keep it and break it all the same.

use agent_contracts_core::fuzz::{near_miss, Wanted};
use agent_contracts_core::{Contract, ErrorKind};
use orders::order::Order;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::Cell;

const EARLY: &str = r#"{"placedOn": "2026-01-31", "shipOn": "2026-01-30",
    "lines": [{"sku": "TEA-1", "priceCents": 0}]}"#;

#[test]
fn the_rule_refuses_and_the_lint_warns() {
    assert_eq!(
        Order::from_json(EARLY).unwrap_err().to_string(),
        "/shipOn: expected a day no earlier than the order, found 2026-01-30 (line 1, column 38)"
    );
    let order = Order::from_json(EARLY.replace("01-30", "02-01")).unwrap();
    assert_eq!(order.lints()[0].to_string(), "/lines/0: this costs nothing [free_line]");
}

#[test]
fn every_generated_order_keeps_the_rule() {
    let shipped = Cell::new(0);
    let outcome = TestRunner::deterministic().run(&any::<Order>(), |order| {
        if let Some(day) = &order.ship_on {
            prop_assert!(*day >= order.placed_on);
            shipped.set(shipped.get() + 1);
        }
        prop_assert_eq!(Order::from_json(order.to_json()?)?, order);
        Ok(())
    });
    outcome.unwrap();
    assert!(shipped.get() > 20);
}

#[test]
fn near_misses_break_the_schema_and_the_rule() {
    let breaches = Cell::new(0);
    let outcome = TestRunner::deterministic().run(&near_miss::<Order>(), |miss| {
        let error = Order::from_value(&miss.document).unwrap_err();
        prop_assert_eq!((error.pointer(), error.kind()), (&*miss.pointer, miss.kind));
        breaches.set(breaches.get() + usize::from(miss.kind == ErrorKind::Rule));
        Ok(())
    });
    outcome.unwrap();
    assert!(breaches.get() > 5);
}

#[test]
fn orders_can_be_steered() {
    let wanted = Wanted::<Order>::new().lint_free().pin("/shipOn", "2030-01-01");
    let outcome = TestRunner::deterministic().run(&wanted.values().unwrap(), |order| {
        prop_assert!(order.lints().is_empty() && order.placed_on.as_str() <= "2030-01-01");
        Ok(())
    });
    outcome.unwrap();
    assert!(wanted.each_near_miss().unwrap().iter().any(|miss| miss.kind == ErrorKind::Rule));
}
