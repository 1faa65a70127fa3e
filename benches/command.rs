//! Times the command on input that a careless algorithm would be slow on, at two sizes.
//!
//! It needs GNU time.

use serde_json::{Value, json};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// What it counts and how many, the arguments, the exit status, and how to write the files.
type Job = (&'static str, usize, &'static str, i32, fn(&Path, usize));

const JOBS: &[Job] = &[
    ("items under 120 YAML merges", 99_000, "check agentguides .", 0, merges),
    ("unknown steps", 1_000, "check agentguides .", 1, unknown_steps),
    ("levels of two links", 30, "check gooshi .", 0, links),
    ("lines of 100 misspelled members", 200, "check old a.jsonl", 1, misspelled),
    ("faulty documents in a YAML stream", 40_000, "check old a.yaml", 1, stream),
    ("values of an enum of 10,000", 1_000_000, "check old a.json", 0, long_enum),
    ("members, for types", 8_000, "types old --root A", 0, members),
    ("definitions, for types", 8_000, "types old", 0, definitions),
    ("definitions, with a bound tightened", 2_000, "diff old new", 1, |at, n| web(at, n, 50)),
    ("definitions, with a bound loosened", 2_000, "diff old new", 0, |at, n| web(at, n, 200)),
    ("variants, and one more", 300, "diff old new", 0, variants),
];

fn main() {
    println!("\n{:<48}{:>21}{:>21}", "ms, peak MiB", "a tenth", "all");
    for (name, count, arguments, status, write) in JOBS {
        let cells = [count / 10, *count].map(|count| {
            let folder = tempfile::tempdir().unwrap();
            write(folder.path(), count);
            measure(folder.path(), arguments, *status)
        });
        println!("{count:>9} {name:<38}{}", cells.concat());
    }
}

fn measure(folder: &Path, arguments: &str, status: i32) -> String {
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M", env!("CARGO_BIN_EXE_agent-contracts")]);
    timed.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null());
    let start = Instant::now();
    let output = timed.output().unwrap();
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    let report = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{arguments}: {report}");
    let peak: usize = report.lines().last().unwrap().parse().unwrap();
    format!("{milliseconds:>15.0}{:>6}", peak >> 10)
}

fn write(folder: &Path, name: &str, content: impl ToString) {
    fs::write(folder.join(name), content.to_string()).unwrap();
}

fn step(id: &str, more: &str) -> String {
    let step = format!("id: {id}\n  title: T\n  performer: agent\n  action: {{type: manual}}");
    format!("---\nstep:\n  {step}\n{more}\n---\n")
}

fn merges(folder: &Path, count: usize) {
    let (open, close) = ("{<<: ".repeat(120), "}".repeat(120));
    let data = format!("data: {open}{{a: {}}}{close}", json!(vec![0; count]));
    write(folder, "010-a.md", step("a", &data));
}

fn unknown_steps(folder: &Path, count: usize) {
    let stem = "a".repeat(194);
    for number in 0..count {
        let requires = format!("  requires: [{stem}y{number:03}]");
        write(folder, &format!("{number}.md"), step(&format!("{stem}x{number:03}"), &requires));
    }
}

fn links(folder: &Path, count: usize) {
    (0..=count).for_each(|level| fs::create_dir(folder.join(level.to_string())).unwrap());
    for (level, name) in (0..count).flat_map(|level| [(level, "a"), (level, "b")]) {
        symlink(format!("../{}", level + 1), folder.join(format!("{level}/{name}"))).unwrap();
    }
    let document = include_str!("../tests/data/samples/gooshi-quota.json");
    write(folder, &format!("{count}/a.json"), document);
}

fn misspelled(folder: &Path, count: usize) {
    let names = Vec::from_iter((0..100).map(|index| format!("member_n{index}_name")));
    let members = Value::from_iter(names.iter().map(|name| (name, json!({}))));
    let schema = json!({"properties": members, "required": names, "additionalProperties": false});
    write(folder, "old", schema);
    write(folder, "a.jsonl", format!("{members}\n").replace("_n", "N").repeat(count));
}

fn stream(folder: &Path, count: usize) {
    write(folder, "old", json!({"properties": {"a": {"type": "integer"}}}));
    write(folder, "a.yaml", "---\na: x\n".repeat(count));
}

fn long_enum(folder: &Path, count: usize) {
    write(folder, "old", json!({"items": {"enum": Vec::from_iter(0..10_000)}}));
    write(folder, "a.json", Value::from_iter((0..count).map(|index| 9_999 - index % 50)));
}

fn object(members: impl IntoIterator<Item = (String, Value)>) -> Value {
    json!({"type": "object", "properties": Value::from_iter(members)})
}

fn members(folder: &Path, count: usize) {
    let member = |index| (format!("m{index}"), json!({"type": "string"}));
    write(folder, "old", object((0..count).map(member)));
}

fn definitions(folder: &Path, count: usize) {
    let definition = |index| {
        let members = [("a".into(), "string"), (format!("b{index}"), "integer")];
        (format!("D{index}"), object(members.map(|(name, kind)| (name, json!({"type": kind})))))
    };
    write(folder, "old", json!({"$defs": Value::from_iter((0..count).map(definition))}));
}

/// Each definition refers to three others, and the bound of one changes from 100.
fn web(folder: &Path, count: usize, changed: u32) {
    for (name, bound) in [("old", 100), ("new", changed)] {
        let definition = |index: usize| {
            let maximum = if index == count / 2 { bound } else { 100 };
            let own = ("v".into(), json!({"type": "integer", "maximum": maximum}));
            let others = [1, 7, 13].map(|stride| {
                let target = format!("#/$defs/D{}", (index + 1) * stride % count);
                (format!("r{stride}"), json!({"$ref": target}))
            });
            (format!("D{index}"), object(others.into_iter().chain([own])))
        };
        let definitions = Value::from_iter((0..count).map(definition));
        write(folder, name, json!({"$ref": "#/$defs/D0", "$defs": definitions}));
    }
}

fn variants(folder: &Path, count: usize) {
    let variant = |index| {
        let members = json!({"t": {"const": format!("v{index}")}, "x": {"type": "string"}});
        json!({"type": "object", "required": ["t", "x"], "properties": members})
    };
    for (name, count) in [("old", count), ("new", count + 1)] {
        write(folder, name, json!({"oneOf": Value::from_iter((0..count).map(variant))}));
    }
}
