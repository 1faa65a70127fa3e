//! The binary, run as a user would.

use crate::guide;
use crate::support::{SAMPLES, data, sample_text, with_format};
use agent_contracts::{Contract, ErrorKind, agentguides::Guide};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

fn spawn(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_agent-contracts"));
    command.current_dir(folder).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, and all that was printed.
pub fn run(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut child = spawn(folder, arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn pipe(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    run(&data("samples"), arguments, input)
}

pub fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_sample_checks_clean() {
    for (name, format) in SAMPLES.into_iter().filter(|(name, _)| *name != "wtfp-skill") {
        let outcome =
            pipe(&format!("check {format} {name}.json - --deny-warnings"), sample_text(name));
        assert_eq!(outcome, (0, "checked 2 files: 0 errors, 0 warnings\n".to_owned()));
    }
}

#[test]
fn faults_show_as_a_compiler_would_and_one_bad_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let text = sample_text("gooshi-quota");
    let files = [
        ("a.json", text.replace(r#""USD""#, r#""usd""#).replace("blockedCopy", "blocked_copy")),
        ("b.json", text.replace(r#""resumable": true"#, "\"resumable\": true\u{1b}[2J")),
        ("deeper/c.json", text.replace("USD", "QQQ")),
        ("deeper/d.json", text.replace('\n', "").replace("Additional", &"é".repeat(500))),
        (".hidden.json", String::new()),
        ("notes.txt", String::new()),
    ];
    fs::create_dir(folder.path().join("deeper")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, output) = run(folder.path(), "check gooshi .", "");
    assert_eq!(status, 1);
    insta::assert_snapshot!(output);
}

#[test]
fn warnings_fail_only_when_denied() {
    let text = sample_text("gooshi-quota").replace("USD", "QQQ");
    assert_eq!(pipe("check gooshi -", &text).0, 0);
    let (status, output) = pipe("check gooshi - --deny-warnings --output json", &text);
    let expected = json!({
        "file": "-", "severity": "warning", "pointer": "/draft/payment/currency", "line": 17, "column": 19,
        "code": "unknown_currency", "message": "ISO 4217 does not list \"QQQ\"",
    });
    assert_eq!((status, lines(&output)), (1, vec![expected]));
}

#[test]
fn what_cannot_be_checked_exits_with_two() {
    let (status, output) = pipe("check gooshi missing.json wtfp-skill.json --output json", "");
    let files = Vec::from_iter(lines(&output).iter().map(|line| line["file"].clone()));
    assert_eq!(
        (status, &files[0], files.last()),
        (2, &json!("missing.json"), Some(&json!("wtfp-skill.json")))
    );
    assert_eq!(pipe("check gooshi ../../it", "").0, 2);
    assert_eq!(pipe("check unheard-of -", "").0, 2);
}

#[test]
fn files_check_as_people_save_them() {
    let text = format!(
        "\u{feff}{}",
        sample_text("gooshi-nested").replace("EUR", "eur").replace('\n', "\r\n")
    );
    let clean = pipe("check gooshi -", sample_text("gooshi-nested").replace("EUR", "eur"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    for saved in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(pipe("check gooshi -", saved), clean);
    }
    let (_, output) = pipe("check gooshi -", b"{\"\xef\xbf\xbd\": 1,\n\"caf\xe9\": 1}");
    assert!(output.contains("save the file as UTF-8") && output.contains(":2:5"), "{output}");
}

#[test]
fn a_format_with_private_members_gets_no_source_lines() {
    let (status, output) = pipe("check heartcortex -", r#"{"ext": {"a": "secret"}, "id": 1}"#);
    assert!(
        status == 1 && output.contains("<stdin>:1:32") && !output.contains("secret"),
        "{output}"
    );
}

#[test]
fn endless_input_is_refused_without_being_read() {
    let mut child = spawn(&data(""), "check gooshi -");
    let mut stdin = child.stdin.take().unwrap();
    let mebibytes = (0..64).take_while(|_| stdin.write_all(&vec![b' '; 1 << 20]).is_ok()).count();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(mebibytes < 20 && output.status.code() == Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("at most 16 MiB"));
}

#[test]
fn a_guide_is_checked_as_a_whole_and_a_step_file_alone() {
    let steps = guide::folder(&[("010-a.md", "a", "requires: [y, z]"), ("b.md", "b", "")]);
    let codes = |folder: &Path, path: &str| {
        let (status, output) = run(folder, &format!("check agentguides {path} --output json"), "");
        (
            status,
            Vec::from_iter(
                lines(&output)
                    .iter()
                    .map(|it| format!("{}:{}", it["code"].as_str().unwrap(), it["line"])),
            ),
        )
    };
    let whole = (
        1,
        ["unknown_step:4", "unknown_step:4", "file_name_mismatch:3"].map(String::from).to_vec(),
    );
    assert_eq!(codes(steps.path(), "."), whole);
    assert_eq!(codes(steps.path(), "010-a.md"), (0, vec![]));

    let guide = tempfile::tempdir().unwrap();
    fs::write(guide.path().join("README.md"), "# Not a step").unwrap();
    fs::create_dir(guide.path().join("steps")).unwrap();
    assert_eq!(codes(guide.path(), "."), (1, vec!["no_steps:null".to_owned()]));
    fs::rename(steps.path(), guide.path().join("steps")).unwrap();
    assert_eq!(Guide::load(&guide).unwrap_err().kind(), ErrorKind::UnknownStep);
    assert_eq!(codes(guide.path(), "."), whole);
}

#[test]
fn samples_follow_the_seed_and_the_schema() {
    fn check<T: Contract>(format: &str) {
        let sample = |options: &str| pipe(&format!("sample {format} --count 5 {options}"), "").1;
        assert_eq!(sample("--seed 7"), sample("--seed 7"));
        assert_ne!(sample("--seed 7"), sample("--seed 8"));
        let schema: Value = pipe(&format!("schema {format}"), "").1.parse().unwrap();
        let documents = lines(&sample("--seed 7"));
        assert_eq!(documents.len(), 5);
        assert!(
            documents
                .iter()
                .all(|it| T::from_value(it).is_ok() && jsonschema::is_valid(&schema, it))
        );
        for miss in lines(&sample("--invalid")) {
            let error = T::from_value(&miss["document"]).unwrap_err();
            assert_eq!(
                json!([error.pointer(), error.kind()]),
                json!([miss["pointer"], miss["kind"]])
            );
        }
    }
    for (_, format) in SAMPLES {
        with_format!(format, check(format));
    }
}

#[test]
fn samples_can_be_steered() {
    let (status, output) = pipe(r#"sample gooshi --lint-free --pin /explanation="a=b""#, "");
    assert!(status == 0 && lines(&output).iter().all(|it| it["explanation"] == "a=b"));
    assert_eq!(pipe("check gooshi - --lines --deny-warnings", output).0, 0);

    let kinds = |options: &str| {
        let misses = lines(&pipe(&format!("sample gooshi --invalid {options}"), "").1);
        Vec::from_iter(misses.iter().map(|miss| miss["kind"].as_str().unwrap().to_owned()))
    };
    assert_eq!(kinds("--kind too_long"), ["too_long"; 10]);
    assert_eq!(kinds("--each --kind rule"), ["rule"]);
    assert!(kinds("--each").len() > 100);

    for (options, reason) in [
        ("--pin /draft/resumable=1", "/draft/resumable: expected true or false"),
        ("--pin /explanation=a", "a string needs quotes"),
        ("--invalid --kind format", "no constraint gives one"),
        ("--each", "--invalid"),
    ] {
        let (status, output) = pipe(&format!("sample gooshi {options}"), "");
        assert!(status == 2 && output.contains(reason), "{output}");
    }
}

#[test]
fn a_closed_pipe_ends_sampling_quietly() {
    let mut child = spawn(&data(""), "sample gooshi --count 100000000");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}
