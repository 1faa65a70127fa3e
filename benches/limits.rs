//! Shows that time and memory grow linearly, up to the limits.
//!
//! Each measurement is a process of its own, under a 1 GiB cap. That needs Linux.

use agent_contracts::agentguides::StepFile;
use agent_contracts::{Contract, MAX_BYTES, aispel, gooshi, wtfp};
use serde_json::{Value, json};
use std::process::Command;
use std::time::Instant;

/// Ten times a usual document, a tenth of the limit, and the limit.
const SIZES: [usize; 3] = [16 << 10, MAX_BYTES / 10, MAX_BYTES];

/// Its name, how to make about so many bytes of it, and how to read it to its number of faults.
type Case = (&'static str, fn(usize) -> String, fn(&str) -> usize);

const CASES: [Case; 9] = [
    ("escaped string, 55 deep", |size| nested(55, size), faults::<gooshi::Proposal>),
    ("escaped string, 5 deep", |size| nested(5, size), faults::<gooshi::Proposal>),
    ("patterned string", |size| action("id", "a".repeat(size).into()), faults::<wtfp::Action>),
    ("unique list", |size| action("tools", names(size / 12).collect()), faults::<wtfp::Action>),
    (
        "repeats in a unique list",
        |size| action("tools", vec!["a.b"; size / 6].into()),
        faults::<wtfp::Action>,
    ),
    ("wrong types", |size| action("tools", vec![0; size / 2].into()), faults::<wtfp::Action>),
    (
        "unknown members",
        |size| action("requirements", names(size / 14).map(|it| (it, 0)).collect()),
        faults::<wtfp::Action>,
    ),
    ("free-form data, 127 deep", free_form, faults::<aispel::Request>),
    ("step file, long title", step_file, |text| StepFile::explain(text).faults().len()),
];

fn main() {
    if let [_, flag, case, size] = &Vec::from_iter(std::env::args())[..]
        && flag == "--case"
    {
        return measure(CASES[case.parse::<usize>().unwrap()], size.parse().unwrap());
    }
    println!("\n{:<26}{:>30}{:>30}{:>30}", "ms, peak MiB, faults", "16 KiB", "1.6 MiB", "16 MiB");
    for (index, (name, ..)) in CASES.iter().enumerate() {
        let cells = SIZES.map(|size| {
            let mut capped = Command::new("sh");
            capped
                .args(["-c", r#"ulimit -v 1048576 && exec "$@""#, "sh"])
                .arg(std::env::current_exe().unwrap());
            let output =
                capped.args(["--case", &index.to_string(), &size.to_string()]).output().unwrap();
            assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
            String::from_utf8(output.stdout).unwrap()
        });
        println!("{name:<26}{}", cells.concat());
    }
}

fn measure((_, make, read): Case, size: usize) {
    // This leaves room for the rest of the document.
    let text = make(size - 4096);
    assert!(text.len() <= size && text.len() > size / 2, "{} bytes", text.len());
    // This resets the peak, so that making the text does not count.
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let start = Instant::now();
    let faults = read(&text);
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    print!("{milliseconds:>15.2}{:>6}{faults:>9}", peak.unwrap().parse::<usize>().unwrap() >> 10);
}

/// `from_json`, and then `explain`, which must agree.
fn faults<T: Contract>(text: &str) -> usize {
    let is_valid = T::from_json(text).is_ok();
    let report = T::explain(text);
    assert_eq!(is_valid, report.is_empty());
    report.faults().len() + report.omitted()
}

fn with(sample: &str, pointer: &str, value: Value) -> String {
    let text = std::fs::read_to_string(format!("tests/data/samples/{sample}.json")).unwrap();
    let mut document: Value = text.parse().unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    // Sorted keys put each tag last.
    document.sort_all_objects();
    document.to_string()
}

fn action(member: &str, value: Value) -> String {
    with("wtfp-skill", &format!("/{member}"), value)
}

fn names(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|index| format!("a.{index:07}"))
}

fn nested(depth: usize, size: usize) -> String {
    let mut condition = json!({ "type": "always", "reason": "\n".repeat(size / 2) });
    for _ in 1..depth {
        condition = Value::from_iter([
            ("type", "all".into()),
            ("conditions", Value::from(vec![condition])),
        ]);
    }
    with("gooshi-quota", "/draft/condition", condition)
}

fn free_form(size: usize) -> String {
    let row = format!("{}[{}0]{}", "[".repeat(121), "0,".repeat(999), "]".repeat(121));
    let rows = format!("[{}]", vec![&*row; size / (row.len() + 1)].join(","));
    with("aispel-request", "/invocation/snapshot/facts/wind", "ROWS".into())
        .replace(r#""ROWS""#, &rows)
}

fn step_file(size: usize) -> String {
    let title = "word ".repeat(size / 5);
    format!(
        "---\nstep:\n  id: a\n  title: {title}\n  performer: agent\n  action: {{type: manual}}\n---\n"
    )
}
