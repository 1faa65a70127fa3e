//! Reads each of the Model Context Protocol's examples as its definition, and writes it back.

use std::process::ExitCode;

/// A definition, an example of it, and whether that round-trips.
type Row = (&'static str, &'static str, fn(&str) -> bool);

include!(concat!(env!("OUT_DIR"), "/mcp.rs"));

fn main() -> ExitCode {
    let failed = TABLE.iter().filter(|(_, json, round_trips)| !round_trips(json));
    let failed = failed.inspect(|(name, json, _)| eprintln!("wrong: {name}: {json}")).count();
    println!("{} of {} examples round-trip", TABLE.len() - failed, TABLE.len());
    if failed == 0 && !TABLE.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
