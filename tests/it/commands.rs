//! Runs of the command, each in a folder of its own.

use crate::folders::folder;
use crate::support::data;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::process::Command;

#[derive(Deserialize)]
struct Run {
    kind: String,
    files: BTreeMap<String, String>,
    args: Vec<String>,
    exit: Vec<i32>,
    says: Vec<String>,
    never: Vec<String>,
    #[serde(default)]
    warns: Vec<String>,
    #[serde(default)]
    input: String,
}

#[test]
fn each_run_ends_and_prints_as_its_case_says() {
    let runs = std::fs::read_to_string(data("cases/commands.jsonl")).unwrap();
    let failures = runs.lines().filter_map(|line| failure(&serde_json::from_str(line).unwrap()));
    assert_eq!(Vec::from_iter(failures).join("\n\n"), "");
}

fn failure(run: &Run) -> Option<String> {
    let folder = folder(&Vec::from_iter(run.files.iter().map(|(name, text)| (&**name, &**text))));
    let mut command = Command::new(env!("CARGO_BIN_EXE_agent-contracts"));
    let input = crate::folders::folder(&[("input", &run.input)]);
    command.stdin(std::fs::File::open(input.path().join("input")).unwrap());
    let output = command.args(&run.args).current_dir(&folder).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let is_right = run.exit.contains(&output.status.code().unwrap())
        && run.says.iter().all(|text| out.contains(text))
        && run.warns.iter().all(|text| errors.contains(text))
        && !run.never.iter().any(|text| out.contains(text) || errors.contains(text));
    (!is_right).then(|| format!("{}: {}\n{out:.1500}{errors}", run.kind, output.status))
}
