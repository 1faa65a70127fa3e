//! Comparing two schemas.

use crate::random::{count, draw};
use agent_contracts_schema::{Diff, Schema, Source, Verdict, diff};
use serde_json::Value;
use testkit::oracle::options;
use testkit::random::Random;

fn compare(old: &Value, new: &Value) -> Diff {
    diff(&Source::text(old.to_string()), &Source::text(new.to_string())).unwrap()
}

#[test]
fn random_changes_get_true_answers() {
    let (mut answers, mut faults) = ([0; 3], Vec::new());
    for seed in 0..count(2000) / 4 {
        let mut random = Random(seed);
        let mut first = random.schema();
        // Otherwise it might be a file of definitions.
        first.as_object_mut().unwrap().entry("maxItems").or_insert(9.into());
        let second = (0..=seed % 3).fold(first.clone(), |it, _| random.change(&it));
        let (old, new) = if seed % 2 == 0 { (first, second) } else { (second, first) };
        let answer = compare(&old, &new);
        if answer.findings().iter().any(|it| it.definition().is_some()) {
            continue;
        }
        let oracles = [&old, &new].map(|it| options().build(it).unwrap());
        let breaks = |it: &Value| oracles[0].is_valid(it) && !oracles[1].is_valid(it);
        let mut fault =
            |what: &str, it: &Value| faults.push(format!("seed {seed}: {what} {it}\n{old}\n{new}"));
        answer
            .findings()
            .iter()
            .filter_map(|it| it.document())
            .filter(|it| !breaks(it))
            .for_each(|it| fault("no witness:", it));
        if answer.verdict() == Verdict::Compatible {
            let valid = draw(Schema::from_text(old.to_string()).unwrap().wanted().values().ok(), 5);
            let missed = (0..300).map(|_| random.document(3)).chain(valid).find(breaks);
            missed.iter().for_each(|it| fault("missed:", it));
        }
        if answer.verdict() == Verdict::Undecided && std::env::var("SHOW").is_ok() {
            eprintln!("UND {}", answer.findings()[0].message());
        }
        answers[answer.verdict() as usize] += 1;
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(5)].join("\n")
    );
    let [compatible, breaks, undecided] = answers;
    eprintln!("{answers:?}");
    assert!(undecided * 20 < compatible + breaks && breaks * 10 > compatible, "{answers:?}");
}
