//! Judges the tests of each schema that people wrote, and has the oracle judge our test values.

use agent_contracts_core::Contract;
use agent_contracts_core::fuzz::Wanted;
use conformance::{Judge, agrees};
use serde_json::Value;
use std::process::ExitCode;
use testkit::laws::samples;

/// A schema's judge and its test values, or why it was refused.
type Row = Result<(Judge, fn() -> Result<Vec<String>, String>), &'static str>;

include!(concat!(env!("OUT_DIR"), "/maskbench.rs"));

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let lines = std::fs::read_to_string(std::env::var("MASKBENCH")?)?;
    let [mut right, mut wrong, mut refused, mut fuzzed] = [0; 4];
    for (line, row) in lines.lines().zip(TABLE) {
        let case: Value = line.parse()?;
        let (name, tests) = (&case["name"], case["tests"].as_array().ok_or("a line has no tests")?);
        let Ok((judge, documents)) =
            row.inspect_err(|reason| eprintln!("refused: {name}: {reason}"))
        else {
            refused += 1;
            continue;
        };
        let is_right =
            |test: &&Value| agrees(judge, &test["data"].to_string(), test["valid"] == true);
        match tests.iter().position(|test| !is_right(&test)) {
            None => right += 1,
            Some(index) => {
                wrong += 1;
                eprintln!("wrong: {name}: test {index}");
            }
        }
        match fuzz(&case["schema"], documents) {
            Ok(()) => fuzzed += 1,
            Err(reason) => eprintln!("no test values: {name}: {reason}"),
        }
    }
    println!("agent-contracts: {right} right, {wrong} wrong, {refused} refused");
    println!("strategies: valid values for {fuzzed} of {}", TABLE.len());
    let is_enough = |count: usize, percent| count > 0 && count * 100 >= TABLE.len() * percent;
    let passes = wrong == 0 && is_enough(right, 97) && is_enough(fuzzed, 95);
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn fuzz(
    schema: &Value,
    documents: fn() -> Result<Vec<String>, String>,
) -> Result<(), Box<dyn std::error::Error>> {
    let oracle = jsonschema::options().should_validate_formats(true).build(schema)?;
    for document in std::panic::catch_unwind(documents).map_err(|_| "it gave up")?? {
        oracle.validate(&document.parse()?).map_err(|error| format!("{error:.300}"))?;
    }
    Ok(())
}

#[allow(dead_code, reason = "there are no rows unless MASKBENCH is set")]
fn documents<T: Contract>() -> Result<Vec<String>, String> {
    let values = Wanted::<T>::new().values().map_err(|error| error.to_string())?;
    samples(values, 20).map(|value| value.to_json().map_err(|error| error.to_string())).collect()
}
