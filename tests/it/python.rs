//! Checks against PyYAML, which the runtime of step files reads them with.

use crate::{step_file, text_lints};
use agent_contracts::agentguides::{Frontmatter, StepFile};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use testkit::laws;

#[test]
#[ignore = "needs PYTHON, with PyYAML"]
fn python_differs_just_where_we_warn() {
    const SCRIPT: &str = "
def holds(text, data, is_warned):
    try:
        return (load(text) != data) == is_warned
    except (yaml.YAMLError, ValueError):
        return is_warned
";
    let parts = ["", "0", "1", "8", "-", "+", ".", "_", ":", "e", "0x", "0b", "0o", "2026-01-02"];
    let join = |words: Vec<String>| {
        words.iter().flat_map(|it| parts.map(|part| it.clone() + part)).collect()
    };
    let mut words: Vec<String> = (0..3).fold(vec![String::new()], |words, _| join(words));
    words.extend(
        ["1.e1", "1.e+1", ".1e-1", "-.1e+1", "1:60", "0:1.1", "1:1.1e+1"].map(String::from),
    );
    words.extend(
        ["T1:02:03", " 01:02:03.5 Z", "t1:02:03-5:30", "T1:02", "T1:02:03+"]
            .map(|it| format!("2026-1-2{it}")),
    );
    words.sort();
    words.dedup();
    let cases = Vec::from_iter(words.iter().filter_map(|word| {
        let file: StepFile = text_lints::with_input(word).parse().ok()?;
        Some(json!([file.to_string(), file.frontmatter(), !file.lints().is_empty()]))
    }));
    println!("{} scalars", cases.len());
    holds_in_python(SCRIPT, &cases);
}

#[test]
#[ignore = "needs PYTHON, with PyYAML"]
fn python_reads_what_we_write() {
    let generated = laws::samples(proptest::prelude::any::<Frontmatter>(), 500);
    let steps = step_file::awkward().into_iter().chain(generated);
    let cases = steps.map(|it| json!([StepFile::new(it.clone(), "").unwrap().to_string(), it]));
    holds_in_python("def holds(text, data): return load(text) == data", &Vec::from_iter(cases));
}

/// Calls the script's `holds` with the items of each case. It may call `load` on a step file.
pub fn holds_in_python(script: &str, cases: &[Value]) {
    let script = format!(
        r"
import json, sys, yaml
def load(text):
    return yaml.load(text.split('\n---\n')[0] + '\n', getattr(yaml, 'CSafeLoader', yaml.SafeLoader))
{script}
cases = json.load(open(sys.argv[1], encoding='utf-8'))
print(len(cases), [case for case in cases if not holds(*case)][:5])
"
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, json!(cases).to_string()).unwrap();
    let mut python = Command::new(std::env::var_os("PYTHON").expect("PYTHON is not set"));
    let output = python.args(["-c", &script]).arg(file.path()).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(printed.trim(), format!("{} []", cases.len()));
}
