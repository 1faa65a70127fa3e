//! Loads each schema of a set, runs its tests, and has the oracle check our test values for it.
//!
//! It fails on a wrong verdict, on more tests of refused schemas than `--refused=N`, and on more
//! schemas with no test values than `--without-values=N`.

use agent_contracts_schema::Schema;
use std::process::ExitCode;
use testkit::{cases, verdicts};

fn main() -> ExitCode {
    let cases = cases::read(std::env::args().nth(1).expect("the path of a set").as_ref());
    let (mut schemas, mut tests, mut fuzzed) = ([0; 3], [0; 3], 0);
    for case in &cases {
        let refuse = |error: &_| eprintln!("refused: {}: {error}", case.name);
        let Ok(schema) = Schema::from_text(&case.schema).inspect_err(refuse) else {
            (schemas[2], tests[2]) = (schemas[2] + 1, tests[2] + case.tests.len());
            continue;
        };
        let faults = case
            .tests
            .iter()
            .filter_map(|(json, valid)| verdicts::judge(&schema, json, *valid).err());
        let wrong = faults.inspect(|fault| eprintln!("wrong: {}: {fault}", case.name)).count();
        schemas[usize::from(wrong > 0)] += 1;
        (tests[0], tests[1]) = (tests[0] + case.tests.len() - wrong, tests[1] + wrong);
        let values = || verdicts::values(&schema, &case.schema.parse().unwrap(), 20);
        match std::panic::catch_unwind(std::panic::AssertUnwindSafe(values))
            .unwrap_or(Err("it gave up".into()))
        {
            Ok(_) => fuzzed += 1,
            Err(reason) => eprintln!("no test values: {}: {reason}", case.name),
        }
    }
    let [schemas_line, tests_line] = [schemas, tests]
        .map(|[right, wrong, refused]| format!("{right} right, {wrong} wrong, {refused} refused"));
    println!("schemas: {schemas_line}\ntests: {tests_line}\nvalid test values: {fuzzed}");
    let most = |flag: &str| {
        let given = std::env::args().find_map(|it| Some(it.strip_prefix(flag)?.parse().unwrap()));
        given.unwrap_or(usize::MAX)
    };
    let is_covered =
        tests[2] <= most("--refused=") && cases.len() - fuzzed <= most("--without-values=");
    if schemas[0] > 0 && schemas[1] == 0 && is_covered {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
