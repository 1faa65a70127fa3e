//! Times each way to read and write a document, as a share of the time that `Value` takes.
//!
//! It links nothing but this crate and serde_json. With `--cfg rivals` it adds other crates' ways.

mod support;
#[path = "../xtask/testkit/src/timing.rs"]
mod timing;

use agent_contracts::Contract;
use serde::de::IgnoredAny;
use serde_json::Value;
use std::hint::black_box;
use support::{Measure, Row};
use timing::{Contender, contender, shares};

const ROUNDS: usize = 401;
const CALLS_PER_ROUND: usize = 64;

fn main() {
    support::each_row(&mut Speed { has_heading: false });
}

struct Speed {
    has_heading: bool,
}

impl Measure for Speed {
    fn row<T: Contract>(&mut self, row: &Row) {
        let text = |index: usize| black_box(row.texts[index].as_str());
        let value = |index| serde_json::from_str::<Value>(text(index)).unwrap();
        let values = Vec::from_iter((0..row.texts.len()).map(value));
        let typed = Vec::from_iter(row.texts.iter().map(|text| T::from_json(text).unwrap()));
        let reading = Vec::from_iter(
            [
                contender("Value", value),
                contender("from_json", |it| T::from_json(text(it)).unwrap()),
                contender("plain serde", |it| serde_json::from_str::<T>(text(it)).unwrap()),
                contender("explain", |it| assert!(T::explain(text(it)).is_empty())),
                contender("IgnoredAny", |it| serde_json::from_str::<IgnoredAny>(text(it)).unwrap()),
            ]
            .into_iter()
            .chain(rivals(row)),
        );
        let writing = [
            contender("Value", |it| serde_json::to_string(black_box(&values[it])).unwrap()),
            contender("to_string", |it| serde_json::to_string(black_box(&typed[it])).unwrap()),
            contender("to_json", |it| black_box(&typed[it]).to_json().unwrap()),
        ];
        let shares = [&reading[..], &writing]
            .map(|it| shares(it, row.texts.len(), CALLS_PER_ROUND, ROUNDS))
            .concat();
        if !std::mem::replace(&mut self.has_heading, true) {
            let names = String::from_iter(shares.iter().map(|(name, _)| format!("{name:>13}")));
            println!("{:<24}{names}", "share of Value's time");
        }
        let cells = String::from_iter(shares.iter().map(|(_, share)| format!("{share:>13.3}")));
        println!("{:<24}{cells}", row.name);
    }
}

#[cfg(not(rivals))]
fn rivals(_: &Row) -> Vec<Contender<'_>> {
    Vec::new()
}

#[cfg(rivals)]
fn rivals(row: &Row) -> Vec<Contender<'_>> {
    use jsonschema::{Validator, json::JsonText};
    use testkit::oracle::{schemas, validator};

    let on_values: Validator = validator(&schemas(row.folder), row.root);
    let on_text: Validator<JsonText> = validator(&schemas(row.folder), row.root);
    let text = |index: usize| black_box(row.texts[index].as_str());
    vec![
        contender("sonic-rs", move |it| sonic_rs::from_str::<sonic_rs::Value>(text(it)).unwrap()),
        contender("+jsonschema", move |it| assert!(on_values.is_valid(&text(it).parse().unwrap()))),
        contender("json-text", move |it| {
            assert!(on_text.is_valid(JsonText::parse(text(it).as_bytes()).unwrap().root()));
        }),
    ]
}
