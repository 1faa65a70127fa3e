//! Times each way to read and write a document, as a share of the time that `Value` takes.

mod support;

use agent_contracts::Contract;
use jsonschema::Validator;
use jsonschema::json::JsonText;
use serde::de::IgnoredAny;
use serde_json::Value;
use std::hint::black_box;
use std::time::Instant;
use support::{Measure, Row};
use testkit::oracle;

const ROUNDS: usize = 401;
const CALLS_PER_ROUND: usize = 64;

fn main() {
    println!(
        "{:<24}{:>9}{:>7}{:>14}{:>11}{:>7}{:>11}{:>9} |{:>7}{:>9}",
        "share of Value's time",
        "Value µs",
        "floor",
        "+jsonschema",
        "json-text",
        "ours",
        "from_json",
        "explain",
        "write",
        "to_json",
    );
    support::each_row(&mut Speed);
}

struct Speed;

impl Measure for Speed {
    fn row<T: Contract>(&mut self, Row { name, texts }: &Row, folder: &str, root: &str) {
        let on_values: Validator = oracle::validator(&oracle::schemas(folder), root);
        let on_text: Validator<JsonText> = oracle::validator(&oracle::schemas(folder), root);
        let value = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        let values = Vec::from_iter(texts.iter().map(|text| value(text)));
        let typed = Vec::from_iter(texts.iter().map(|text| T::from_json(text).unwrap()));
        let text = |index: usize| black_box(texts[index].as_str());
        let contenders: [&dyn Fn(usize); 10] = [
            &|it| drop(black_box(value(text(it)))),
            &|it| assert!(serde_json::from_str::<IgnoredAny>(text(it)).is_ok()),
            &|it| assert!(on_values.is_valid(&value(text(it)))),
            &|it| assert!(on_text.is_valid(JsonText::parse(text(it).as_bytes()).unwrap().root())),
            &|it| drop(black_box(serde_json::from_str::<T>(text(it)).unwrap())),
            &|it| drop(black_box(T::from_json(text(it)).unwrap())),
            &|it| assert!(T::explain(text(it)).is_empty()),
            &|it| drop(black_box(serde_json::to_string(black_box(&values[it])).unwrap())),
            &|it| drop(black_box(serde_json::to_string(black_box(&typed[it])).unwrap())),
            &|it| drop(black_box(black_box(&typed[it]).to_json().unwrap())),
        ];
        let [read, floor, both, json_text, ours, from_json, explain, write, plain, to_json] =
            medians(contenders, texts.len());
        let [floor, both, json_text, ours, from_json, explain] =
            [floor, both, json_text, ours, from_json, explain].map(|time| time / read);
        println!(
            "{name:<24}{:>9.2}{floor:>7.2}{both:>14.2}{json_text:>11.2}{ours:>7.3}{from_json:>11.3}{explain:>9.2} |{:>7.2}{:>9.2}",
            read * 1e6,
            plain / write,
            to_json / write,
        );
    }
}

/// Seconds per call. The contenders take turns, so that noise falls on all of them alike.
fn medians<const N: usize>(contenders: [&dyn Fn(usize); N], documents: usize) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for (contender, times) in contenders.iter().zip(&mut times) {
            // Otherwise the second of two that share code would find the caches warmer.
            (0..documents).cycle().take(CALLS_PER_ROUND / 2).for_each(contender);
            let start = Instant::now();
            (0..documents).cycle().take(CALLS_PER_ROUND).for_each(contender);
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() / CALLS_PER_ROUND as f64
    })
}
