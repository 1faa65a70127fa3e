//! Judges each test of the suite with its generated type, and prints a table by keyword.

use agent_contracts_core::{Contract, JsonValue};
use std::collections::BTreeMap;
use std::process::ExitCode;

/// Its keyword, its name, its data, whether that is valid, and a judge unless the schema was refused.
type Test = (&'static str, &'static str, &'static str, bool, Option<Judge>);

/// Gives `None` for a changed round trip, or for ways of reading that disagree.
type Judge = fn(&str) -> Option<bool>;

include!(concat!(env!("OUT_DIR"), "/suite.rs"));

fn main() -> ExitCode {
    let mut table = BTreeMap::<_, [usize; 3]>::new();
    for &(keyword, name, json, valid, judge) in TESTS {
        let [right, wrong, refused] = table.entry(keyword).or_default();
        match judge.map(|judge| std::panic::catch_unwind(|| judge(json)).ok().flatten()) {
            None => *refused += 1,
            Some(verdict) if verdict == Some(valid) => *right += 1,
            Some(_) => {
                *wrong += 1;
                eprintln!("wrong: {keyword}: {name}");
            }
        }
    }
    println!("{:<32}{:>8}{:>8}{:>8}", "keyword", "right", "wrong", "refused");
    for (keyword, [right, wrong, refused]) in &table {
        println!("{keyword:<32}{right:>8}{wrong:>8}{refused:>8}");
    }
    let [right, wrong, refused] =
        [0, 1, 2].map(|column| table.values().map(|row| row[column]).sum::<usize>());
    println!("{right} right, {wrong} wrong, {refused} refused");
    if right > 0 && wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[allow(dead_code, reason = "there are no tests unless SUITE is set")]
fn judge<T: Contract>(json: &str) -> Option<bool> {
    let value = |json: &str| serde_json::from_str::<JsonValue>(json).ok();
    match (serde_json::from_str::<T>(json), T::from_json(json), T::explain(json).is_empty()) {
        (Ok(plain), Ok(ours), true) if plain == ours => {
            (value(&ours.to_json().ok()?) == value(json)).then_some(true)
        }
        (Err(_), Err(_), false) => Some(false),
        _ => None,
    }
}
