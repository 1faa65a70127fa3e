//! Judges each test of the suite with its generated type, and prints a table by keyword.

use conformance::{Judge, agrees};
use std::collections::BTreeMap;
use std::process::ExitCode;

/// Its keyword, its name, its data, whether that is valid, and a judge unless the schema was
/// refused.
type Row = (&'static str, &'static str, &'static str, bool, Option<Judge>);

include!(concat!(env!("OUT_DIR"), "/suite.rs"));

fn main() -> ExitCode {
    let mut table = BTreeMap::<_, [usize; 3]>::new();
    for &(keyword, name, json, valid, judge) in TABLE {
        let [right, wrong, refused] = table.entry(keyword).or_default();
        match judge.map(|judge| agrees(judge, json, valid)) {
            None => *refused += 1,
            Some(true) => *right += 1,
            Some(false) => {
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
