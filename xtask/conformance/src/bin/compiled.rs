//! Holds the types of each schema to its tests, and to the very words of the same schema, loaded.

// One of SchemaStore's has so long a chain of types that proving them `Sync` needs it.
#![recursion_limit = "2048"]

use agent_contracts_core::Contract;
use agent_contracts_schema::Schema;
use testkit::verdicts::{Typed, judge_types, typed};

type Row = Typed;

include!(concat!(env!("OUT_DIR"), "/cases.rs"));

#[allow(dead_code, reason = "there are no rows unless CASES is set")]
const fn row<T: Contract>() -> Row {
    typed::<T>
}

fn main() {
    let cases = testkit::cases::read(std::env::var("CASES").expect("CASES is not set").as_ref());
    let [mut right, mut wrong, mut refused] = [0; 3];
    for &(index, types) in TABLE {
        let case = &cases[index];
        let fault = |types: Typed, schema: Schema| {
            case.tests
                .iter()
                .find_map(|(json, valid)| judge_types(&schema, types, json, *valid).err())
        };
        match (types, Schema::from_text(&case.schema)) {
            (None, Err(_)) => refused += 1,
            (Some(types), Ok(schema)) => match fault(types, schema) {
                None => right += 1,
                Some(fault) => {
                    wrong += 1;
                    eprintln!("wrong: {}: {fault}", case.name);
                }
            },
            _ => {
                wrong += 1;
                eprintln!(
                    "wrong: {}: it is refused as types or when loaded, but not both",
                    case.name
                );
            }
        }
    }
    println!("{right} {wrong} {refused}");
}
