//! Building and editing documents in code.

use crate::support::sample;
use agent_contracts::ErrorKind::*;
use agent_contracts::agentguides::{Action, FailureClause};
use agent_contracts::gooshi::{
    Condition, Currency, FreeUnits, Operator, Payment, Proposal, Scalar,
};
use agent_contracts::{Contract, Date, Int, Len, List, Number, Text, UInt, Unique, lit};
use agent_contracts_core::__private::{Found, Model, Proven, Written};
use serde_json::json;
use std::panic::{UnwindSafe, catch_unwind};

#[test]
fn a_literal_has_the_value_and_the_form_that_reading_gives() {
    let numbers: Vec<Number> = lit!([10, 10.0, -0.5, 18446744073709551615]);
    assert_eq!(json!(numbers).to_string(), "[10,10.0,-0.5,18446744073709551615]");
    let (low, word, none): (Int<-5, 5>, Text<2, 2>, List<bool, Unique>) =
        (lit!(-5), lit!("åß"), lit!([]));
    assert_eq!(json!([low, word, none]), json!([-5, "åß", []]));
}

/// The compiler runs these same functions, and prints what they panic with.
#[test]
fn a_wrong_literal_says_why() {
    fn refusal<T>(check: impl FnOnce() -> Proven<T> + UnwindSafe) -> String {
        let panic = catch_unwind(check).err().unwrap();
        panic
            .downcast_ref::<&str>()
            .map_or_else(|| panic.downcast_ref::<String>().unwrap().clone(), |it| (*it).into())
    }
    fn scalar<T: Model>(found: Found<'static>) -> String {
        refusal(move || Proven::<T>::scalar(found))
    }
    let list =
        |items: &[Found<'static>]| refusal(|| Proven::<List<Number, Unique<1, 2>>>::scalars(items));
    let (one, text) = (Written(1).found("1"), Found::Text);
    insta::assert_snapshot!(
        [
            scalar::<Currency>(text("usd")),
            scalar::<Currency>(text("u".repeat(500).leak())),
            scalar::<Text<3, 3>>(text("åß")),
            scalar::<Text<0, 1>>(text("ab")),
            scalar::<Date>(text("2026-02-30")),
            scalar::<UInt<2>>(one),
            scalar::<FreeUnits>(Written(-0.5).found("-0.5")),
            scalar::<UInt<0>>(Written(1.5).found("1.5")),
            scalar::<Scalar>(one),
            list(&[]),
            list(&[one; 3]),
            list(&[one, Written(1.0).found("1.0")]),
            refusal(|| Proven::<List<String, Unique>>::scalars(&["a", "ab", "a"].map(text))),
        ]
        .join("\n")
    );
}

#[test]
fn a_member_cannot_be_set_on_a_variant_that_lacks_it() {
    let error = Action::prompt(lit!("Go")).with_args(lit!([])).unwrap_err();
    assert_eq!((error.pointer(), error.kind()), ("/args", UnknownMember));
    let clause = FailureClause::retry(lit!(1)).with_max_retries(lit!(2));
    assert_eq!(json!(clause), json!({ "strategy": "retry", "max_retries": 2 }));
}

#[test]
fn a_branch_converts_where_that_cannot_fail() {
    let word: Text<0, 500> = lit!("pro");
    let scalars: [Scalar; 4] = [true.into(), 5.into(), u64::MAX.into(), word.into()];
    assert_eq!(json!(scalars), json!([true, 5, u64::MAX, "pro"]));
}

#[test]
fn a_list_keeps_its_limits_through_every_edit() {
    let mut list: List<u64, Unique<2, 3>> = lit!([1, 2]);
    let refusals = [
        list.insert(0, 2),
        list.insert(3, 7),
        list.remove(0).map(drop),
        list.remove(2).map(drop),
        list.pop().map(drop),
        list.retain(|item| *item > 1),
    ];
    assert_eq!(
        refusals.map(|it| it.unwrap_err().kind()),
        [RepeatedItem, OutOfRange, TooFewItems, OutOfRange, TooFewItems, TooFewItems]
    );
    list.insert(1, 7).unwrap();
    assert_eq!((list.insert(0, 9).unwrap_err().kind(), &list[..]), (TooManyItems, &[1, 7, 2][..]));

    let mut list = List::<u64, Len<0>>::new(list).unwrap();
    list[0] = 4;
    for item in &mut list {
        *item += 1;
    }
    list.retain(|item| *item != 8).unwrap();
    assert_eq!((list.remove(0), list.pop(), list.pop().is_err()), (Ok(5), Ok(3), true));
}

#[test]
fn shared_members_and_nested_conditions_change_in_place() {
    let mut payment = Payment::one_time(lit!(1), lit!("USD"));
    (*payment.amount_minor_mut(), *payment.label_mut()) = (lit!(250), Some(lit!("Fee")));
    assert_eq!((payment.to_string(), payment.label().is_some()), ("2.50 USD once".into(), true));
    assert!(FailureClause::ask().max_retries_mut().is_none());

    let mut condition = Proposal::from_value(&sample("gooshi-nested")).unwrap().draft.condition;
    let before = condition.walk().count();
    condition.walk_mut(|it| *it = Condition::all(lit!([it.clone().with_reason(lit!("x"))])));
    let marked = condition.walk().filter(|it| it.reason().is_some_and(|reason| reason == "x"));
    assert!(before > 3 && marked.count() == before && condition.walk().count() == 2 * before);
}

#[test]
fn small_conveniences() {
    let (currency, plain): (Currency, _) = (lit!("USD"), String::from("USD"));
    assert!(
        [currency == plain, plain == currency, "USD" == currency, currency != plain.to_lowercase()]
            == [true; 4]
    );
    assert!(Operator::ALL.is_sorted() && Operator::GreaterThan < Operator::NotEqual);
    assert_eq!(FreeUnits::new(-1).unwrap_err().kind(), OutOfRange);
    assert_eq!(FreeUnits::new(2.0).unwrap().to_string(), "2.0");

    let mut proposal = Proposal::from_value(&sample("gooshi-quota")).unwrap();
    assert!(proposal.to_json_pretty().unwrap().starts_with("{\n  \"proposalVersion\": 1,\n"));
    proposal.draft.usage = None;
    assert_eq!(proposal.to_json_pretty().unwrap_err().pointer(), "/draft");
}
