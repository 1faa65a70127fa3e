//! The program that conformance compiles in its scratch copy. It gives a verdict on each document.

use agent_contracts::{Contract, JsonValue};

/// `None` stands for a panic, a changed round trip, or two paths that disagree.
type Judge = fn(&str) -> Option<bool>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let judges = std::collections::BTreeMap::<usize, Judge>::from(include!("judges.in"));
    let questions: Vec<(Option<usize>, String)> =
        serde_json::from_slice(&std::fs::read("questions.json")?)?;
    let verdicts = questions.iter().map(|(module, json)| {
        let judge = judges.get(module.as_ref()?)?;
        std::panic::catch_unwind(|| judge(json)).ok()?
    });
    Ok(std::fs::write("verdicts.json", serde_json::to_string(&Vec::from_iter(verdicts))?)?)
}

fn judge<T: Contract>(json: &str) -> Option<bool> {
    let value = |json: &str| serde_json::from_str::<JsonValue>(json).ok();
    match (serde_json::from_str::<T>(json), T::explain(json).is_empty()) {
        (Ok(document), true) => (value(&document.to_json().ok()?) == value(json)).then_some(true),
        (Err(_), false) => Some(false),
        _ => None,
    }
}
