//! Times reading the documents of each schema of a set, as a share of the time that `Value` takes.

use agent_contracts_core::Contract;
use agent_contracts_schema::Schema;
use jsonschema::json::JsonText;
use serde_json::Value;
use std::hint::black_box;
use testkit::cases::Case;
use testkit::timing::{Contender, contender, shares};

const ROUNDS: usize = 101;

/// Reads a valid document, and drops it.
type Row = fn(&str);

include!(concat!(env!("OUT_DIR"), "/cases.rs"));

#[allow(dead_code, reason = "there are no rows unless CASES is set")]
const fn row<T: Contract>() -> Row {
    |json| drop(black_box(T::from_json(json).unwrap()))
}

fn main() {
    let cases = testkit::cases::read(std::env::var("CASES").expect("CASES is not set").as_ref());
    let (only, mut all) = (std::env::args().nth(1), Vec::new());
    let last = if cfg!(rivals) { "corvus" } else { "" };
    println!("{:<24}    from_json       loaded    json-text{last:>13}", "share of Value's time");
    for &(index, types) in
        TABLE.iter().filter(|it| only.as_ref().is_none_or(|name| *name == cases[it.0].name))
    {
        let (case, types) = (&cases[index], types.expect("the schema is refused"));
        let text = |index: usize| black_box(case.tests[index].0.as_str());
        let schema = Schema::from_text(&case.schema).unwrap();
        let peer = testkit::oracle::options_for::<JsonText>()
            .build(&case.schema.parse().unwrap())
            .unwrap();
        let contenders = [
            contender("Value", |it| serde_json::from_str::<Value>(text(it)).unwrap()),
            contender("from_json", |it| types(text(it))),
            contender("loaded", |it| assert!(schema.explain(text(it)).is_empty())),
            contender("json-text", |it| {
                assert!(peer.is_valid(JsonText::parse(text(it).as_bytes()).unwrap().root()))
            }),
        ];
        let contenders = Vec::from_iter(contenders.into_iter().chain(corvus(case)));
        let shares = Vec::from_iter(
            shares(&contenders, case.tests.len(), case.tests.len(), ROUNDS)
                .into_iter()
                .map(|it| it.1),
        );
        print(&case.name, shares.iter().copied());
        all.push(shares);
    }
    let columns = (0..all[0].len()).map(|column| all.iter().map(move |row| row[column]));
    let mean = |sum: f64| (sum / all.len() as f64).exp();
    print("geometric mean", columns.clone().map(|column| mean(column.map(f64::ln).sum())));
    print("worst", columns.map(|column| column.fold(0.0, f64::max)));
}

#[cfg(not(rivals))]
fn corvus(_: &Case) -> Option<Contender<'_>> {
    None
}

#[cfg(rivals)]
fn corvus(case: &Case) -> Option<Contender<'_>> {
    use corvus_json_schema::{CompileOptions, compile_with};

    let options = CompileOptions { assert_format: Some(true), ..Default::default() };
    let peer = compile_with(&case.schema.parse().unwrap(), &options).unwrap();
    let text = |index: usize| black_box(case.tests[index].0.as_str());
    Some(contender("corvus", move |it| assert!(peer.validate_json(text(it)).unwrap())))
}

fn print(name: &str, shares: impl Iterator<Item = f64>) {
    println!("{name:<24}{}", String::from_iter(shares.map(|share| format!("{share:>13.3}"))));
}
