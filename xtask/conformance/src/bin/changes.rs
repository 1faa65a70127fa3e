//! Runs `diff` on pairs of schemas, beside the `covers` of the `jsonschema` crate.

use agent_contracts_schema::{Source, Verdict, diff};
use jsonschema::canonical::{self, Containment};
use serde_json::Value;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use testkit::oracle::options;

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let lines = std::fs::read_to_string(std::env::args().nth(1).ok_or("expected a file")?)?;
    let has_peer = std::env::args().all(|it| it != "--ours");
    let (mut decided, mut theirs, mut wrong, mut slowest) = (0, 0, 0, Duration::ZERO);
    for line in lines.lines() {
        let pair: Value = line.parse()?;
        let (name, sides) = (&pair["name"], [&pair["old"], &pair["new"]]);
        let [old, new] = sides.map(|it| Source::text(it.to_string()));
        let start = Instant::now();
        let answer = diff(&old, &new)?;
        slowest = slowest.max(start.elapsed());

        let [old, new] = sides.map(|it| options().build(it));
        let (old, new) = (old?, new?);
        let mut witnesses = answer
            .findings()
            .iter()
            .filter(|it| it.definition().is_none())
            .filter_map(|it| Some(it.document()?.to_value_lossy()));
        let is_wrong = match answer.verdict() {
            Verdict::Compatible => pair["breaks"] == true,
            Verdict::Breaks => {
                pair["breaks"] == false
                    || witnesses.any(|it| !old.is_valid(&it) || new.is_valid(&it))
            }
            Verdict::Undecided => false,
        };
        if is_wrong || answer.verdict() == Verdict::Undecided {
            let first = answer
                .findings()
                .first()
                .map(|it| (it.message(), it.document(), it.new_place().map(ToString::to_string)));
            eprintln!("{}: {name}: {first:?}", if is_wrong { "wrong" } else { "undecided" });
        }
        wrong += usize::from(is_wrong);
        decided += usize::from(answer.verdict() != Verdict::Undecided);

        let [old, new] = sides.map(|it| {
            has_peer
                .then(|| canonical::options().should_validate_formats(true).canonicalize(it).ok())?
        });
        let covers = old.zip(new).and_then(|(old, new)| new.covers(&old).ok());
        theirs += usize::from(matches!(covers, Some(Containment::Yes | Containment::No)));
    }
    let total = lines.lines().count();
    println!("diff: {decided} of {total} decided, {wrong} wrong");
    if has_peer {
        println!("covers: {theirs} of {total} decided");
    }
    println!("the slowest diff took {slowest:.2?}");
    Ok(if wrong == 0 && decided == total && total > 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
