//! Shows that time and memory grow linearly, up to the limits.
//!
//! Each measurement is a process of its own, under a cap on memory. That needs Linux.

use agent_contracts::agentguides::StepFile;
use agent_contracts::{Contract, MAX_BYTES, aispel, gooshi, wtfp};
use serde_json::{Value, json};
use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Ten times a usual document, a tenth of the limit, and the limit.
const SIZES: [usize; 3] = [16 << 10, MAX_BYTES / 10, MAX_BYTES];

/// Its name, how to make about so many bytes of it, and how to read it to its number of faults.
type Case = (&'static str, fn(usize) -> String, fn(&str) -> usize);

const CASES: &[Case] = &[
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
    ("bulk in a condition, tag first", |size| condition(true, size), faults::<gooshi::Proposal>),
    ("bulk in a condition, tag last", |size| condition(false, size), faults::<gooshi::Proposal>),
    ("bulk in an outcome, tag first", |size| outcome(true, size), faults::<aispel::Response>),
    ("bulk in an outcome, tag last", |size| outcome(false, size), faults::<aispel::Response>),
    ("free-form data, 127 deep", free_form, faults::<aispel::Request>),
    ("step file, long title", step_file, step_faults),
    ("step file, one long line", one_line, step_faults),
];

fn main() {
    match Vec::from_iter(std::env::args()).iter().map(String::as_str).collect::<Vec<_>>()[1..] {
        ["case", index, size] => {
            let ((_, make, read), size) =
                (CASES[index.parse::<usize>().unwrap()], size.parse::<usize>().unwrap());
            // This leaves room for the rest of the document.
            let text = make(size - 4096);
            assert!(text.len() <= size && text.len() > size / 2, "{} bytes", text.len());
            eprint!("{:>9}", measure(|| read(&text)));
        }
        ["kept", index] => {
            let text = facts(&bulk(KEPT[index.parse::<usize>().unwrap()], MAX_BYTES - 4096));
            measure(|| aispel::Request::from_json(&text).unwrap());
        }
        ["pushes", count] => {
            let mut tools = wtfp::Action::from_json(action("id", "a".into())).unwrap().tools;
            let push = |name: String| tools.push(name.parse().unwrap()).unwrap();
            measure(|| names(count.parse().unwrap()).for_each(push));
        }
        _ => tables(),
    }
}

/// Items of valid free-form data, from the dearest for its length.
const KEPT: [&str; 3] = [r#"{"":{"":{"":{"":{"":{"":{"":{"":0}}}}}}}}"#, r#"{"":0}"#, "0"];

fn tables() {
    println!("\n{:<32}{:>30}{:>30}{:>30}", "ms, peak MiB, faults", "16 KiB", "1.6 MiB", "16 MiB");
    for (index, (name, ..)) in CASES.iter().enumerate() {
        let cells = SIZES.map(|size| child(&["case", &index.to_string(), &size.to_string()]));
        println!("{name:<32}{}", cells.concat());
    }
    for count in ["16000", "160000"] {
        println!("{count:>6} pushes onto a unique list{}", child(&["pushes", count]));
    }
    println!("\n16 MiB of valid free-form data");
    for (index, item) in KEPT.iter().enumerate() {
        println!("{item:<44}{}", child(&["kept", &index.to_string()]));
    }
}

/// What this program reports for these arguments, with 1 GiB of memory.
fn child(arguments: &[&str]) -> String {
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -v 1048576 && exec "$@""#, "sh"]);
    capped.arg(std::env::current_exe().unwrap()).args(arguments).stdout(Stdio::null());
    let output = capped.output().unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{arguments:?}: {report}");
    report
}

fn measure<T>(work: impl FnOnce() -> T) -> T {
    // This resets the peak, so that making the input does not count.
    fs::write("/proc/self/clear_refs", "5").unwrap();
    let start = Instant::now();
    let outcome = work();
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    eprint!("{milliseconds:>15.2}{:>6}", peak.unwrap().parse::<usize>().unwrap() >> 10);
    outcome
}

/// `read`, and then plain serde, which must agree.
fn faults<T: Contract>(text: &str) -> usize {
    let report = T::read(text).err().unwrap_or_default();
    assert_eq!(serde_json::from_str::<T>(text).is_ok(), report.is_empty());
    report.faults().len() + report.omitted()
}

fn step_faults(text: &str) -> usize {
    StepFile::explain(text).faults().len()
}

fn with(sample: &str, pointer: &str, value: Value) -> String {
    let text = fs::read_to_string(format!("tests/data/samples/{sample}.json")).unwrap();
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

/// An array of this item, of about so many bytes.
fn bulk(item: &str, size: usize) -> String {
    format!("[{}]", vec![item; size / (item.len() + 1)].join(","))
}

/// A sample with an object that has these members, and much in an unknown one.
fn stuffed(sample: &str, pointer: &str, members: &str, is_tag_first: bool, size: usize) -> String {
    let mut parts = [format!(r#""bulk":{}"#, bulk(r#"{"":0}"#, size)), members.to_owned()];
    parts.rotate_left(is_tag_first.into());
    with(sample, pointer, "HERE".into()).replace(r#""HERE""#, &format!("{{{}}}", parts.join(",")))
}

fn condition(is_tag_first: bool, size: usize) -> String {
    stuffed("gooshi-quota", "/draft/condition", r#""type":"always""#, is_tag_first, size)
}

fn outcome(is_tag_first: bool, size: usize) -> String {
    let members = r#""status":"evaluated","effects":[]"#;
    stuffed("aispel-response", "/outcome", members, is_tag_first, size)
}

fn facts(json: &str) -> String {
    with("aispel-request", "/invocation/snapshot/facts/wind", "HERE".into())
        .replace(r#""HERE""#, json)
}

fn free_form(size: usize) -> String {
    facts(&bulk(&format!("{}[{}0]{}", "[".repeat(121), "0,".repeat(999), "]".repeat(121)), size))
}

fn step(id: &str, title: &str, more: &str) -> String {
    let step =
        format!("id: {id}\n  title: {title}\n  performer: agent\n  action: {{type: manual}}");
    format!("---\nstep:\n  {step}\n{more}\n---\n")
}

fn step_file(size: usize) -> String {
    step("a", &"word ".repeat(size / 5), "")
}

/// Up to 10,000 interactions, with no space between them.
fn one_line(size: usize) -> String {
    let count = (size / 150).min(10_000);
    let prompt = "p".repeat(size / count - 60);
    let item =
        |id| format!(r#"{{"id":"i{id}","kind":"confirm","required":no,"prompt":"{prompt}"}}"#);
    step("a", "T", &format!("  interactions: [{}]", Vec::from_iter((0..count).map(item)).join(",")))
}
