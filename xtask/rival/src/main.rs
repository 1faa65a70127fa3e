//! Judges the tests of each schema with typify's types, by the standard that ours are held to.

use agent_contracts_core::JsonValue;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

#[allow(dead_code, reason = "there are no rows unless MASKBENCH is set")]
enum Row {
    Built(fn(&Value) -> Option<bool>),
    Refused,
    /// typify panicked, or its code does not compile.
    Broken,
}

include!(concat!(env!("OUT_DIR"), "/table.rs"));

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::panic::set_hook(Box::new(|_| {}));
    let [mut right, mut wrong, mut refused] = [0; 3];
    for (line, row) in std::fs::read_to_string(std::env::var("MASKBENCH")?)?.lines().zip(TABLE) {
        let case: Value = line.parse()?;
        let tests = case["tests"].as_array().ok_or("a line has no tests")?;
        let agrees = |judge: fn(&Value) -> _, test: &Value| {
            std::panic::catch_unwind(|| judge(&test["data"])).ok() == Some(test["valid"].as_bool())
        };
        match *row {
            Row::Built(judge) if tests.iter().all(|test| agrees(judge, test)) => right += 1,
            Row::Refused => refused += 1,
            _ => wrong += 1,
        }
    }
    println!("typify: {right} right, {wrong} wrong, {refused} refused");
    Ok(())
}

/// Whether a document is valid. `None` for a changed round trip.
#[allow(dead_code, reason = "there are no rows unless MASKBENCH is set")]
fn judge<T: Serialize + DeserializeOwned>(document: &Value) -> Option<bool> {
    let Ok(typed) = serde_json::from_str::<T>(&document.to_string()) else { return Some(false) };
    (JsonValue::new(typed).ok()? == *document).then_some(true)
}
