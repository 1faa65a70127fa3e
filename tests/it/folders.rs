//! `check` on folders and streams as they really are.

use crate::cli::{lines, run};
use crate::support::{cases, sample, sample_text};
use agent_contracts::MAX_BYTES;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const STEP: &str = "---\nstep: {id: a, title: T, performer: agent, action: {type: manual}}\n---\n";

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// These members of each finding.
fn found(folder: &Path, arguments: &str, input: impl AsRef<[u8]>, members: &[&str]) -> Value {
    let (_, output) = run(folder, &format!("check {arguments} --output json"), input);
    let pick = |finding: &Value| Value::from_iter(members.iter().map(|it| finding[it].clone()));
    lines(&output).iter().map(pick).collect()
}

fn clean(files: &str) -> (i32, String) {
    (0, format!("checked {files}: 0 errors, 0 warnings\n"))
}

#[test]
fn every_findings_case_gets_just_its_findings() {
    let cases = cases("findings");
    assert_eq!(cases.len(), 22);
    let failures = cases.iter().filter_map(|case| {
        let text = |member: &str| case[member].as_str();
        let file = format!("case.{}", text("suffix").unwrap());
        let folder = folder(&[(&file, text("text").unwrap())]);
        let arguments = format!("check {} {file} --output json", text("format").unwrap());
        let found = lines(&run(folder.path(), &arguments, "").1);
        let agrees = |(found, expected): (&Value, &Value)| {
            let message = found["message"].as_str().unwrap();
            expected.as_object().unwrap().iter().all(|(name, value)| found[name] == *value)
                && text("says").is_none_or(|it| message.contains(it))
                && text("never").is_none_or(|it| !message.contains(it))
        };
        let expected = case["findings"].as_array().unwrap();
        let passes = found.len() == expected.len() && found.iter().zip(expected).all(agrees);
        (!passes).then(|| format!("{}: {}", case["name"], json!(found)))
    });
    assert_eq!(Vec::from_iter(failures), [""; 0]);
}

#[test]
fn inside_a_guide_only_the_steps_folder_holds_steps() {
    let folder = folder(&[
        ("book/BOOK.md", "---\n{id: b, title: B, version: 1.0.0, description: D, guides: []}\n---"),
        ("book/settings.json", "{}"),
        ("book/one/GUIDE.md", crate::guide::GUIDE),
        ("book/one/SKILL.md", crate::guide::SKILL),
        ("book/one/plugin.json", "{}"),
        ("book/one/assets/data.json", "{}"),
        ("book/one/assets/steps/figure.md", ""),
        ("book/one/state/log.jsonl", "{}"),
        ("book/one/steps/010-a.md", STEP),
        ("book/one/steps/old/data.json", "{}"),
        ("bare/plugin.json", "{}"),
        ("bare/steps/010-a.md", STEP),
        ("step.json", &sample_text("agentguides-step")),
    ]);
    for (path, files) in [
        (".", "6 files"),
        ("book", "4 files"),
        ("book/one", "3 files"),
        ("book/one/steps", "1 file"),
    ] {
        assert_eq!(run(folder.path(), &format!("check agentguides {path}"), ""), clean(files));
    }
}

#[test]
fn what_is_excluded_is_skipped() {
    let names = ["a.json", "b.json", "old/a.json", "old/deep/c.json"];
    let documents = folder(&names.map(|name| (name, "1")));
    for (options, left) in [
        ("--exclude a.json", json!([["./b.json"], ["./old/deep/c.json"]])),
        ("--exclude old/ --exclude b.*", json!([["./a.json"]])),
        ("--exclude old/*.json --exclude ./[ab].json", json!([["./old/deep/c.json"]])),
        ("--exclude **/deep/**", json!([["./a.json"], ["./b.json"], ["./old/a.json"]])),
    ] {
        assert_eq!(found(documents.path(), &format!("gooshi . {options}"), "", &["file"]), left);
    }
    assert_eq!(run(documents.path(), "check gooshi . --exclude [", "").0, 2);
    let guide = folder(&[("steps/010-a.md", STEP), ("steps/README.md", "")]);
    assert_eq!(run(guide.path(), "check agentguides . --exclude README.md", ""), clean("1 file"));
}

#[test]
fn each_line_is_a_document_with_its_own_limit_and_its_place_in_the_file() {
    let (good, here) = (sample("gooshi-quota").to_string(), Path::new("."));
    let longest = good.clone() + &" ".repeat(MAX_BYTES - good.len());
    let text = format!("\u{feff}{good}\r\n \n  7\n{longest}\r\n{longest}   \n{{\n");
    let bytes = [text.as_bytes(), b"\"\xff\"\n", good.replace("USD", "QQQ").as_bytes()].concat();
    let findings = found(here, "gooshi - --lines", bytes, &["line", "code"]);
    let expected = [
        (3, "wrong_type"),
        (5, "too_large"),
        (6, "syntax"),
        (7, "syntax"),
        (8, "unknown_currency"),
    ];
    assert_eq!(findings, json!(expected));

    let utf16 = format!("\u{feff}{good}\r\n  7\r\n");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(found(here, "gooshi - --lines", utf16, &["line", "column"]), json!([[2, 3]]));
    let both = format!("{good}\n{good}");
    let named = folder(&[("a.jsonl", &both), ("b.NDJSON", &both)]);
    assert_eq!(run(named.path(), "check gooshi .", ""), clean("2 files"));
}

#[test]
fn samples_pass_as_lines() {
    let (_, samples) = run(Path::new("."), "sample aispel-request --count 20", "");
    assert_eq!(run(Path::new("."), "check aispel-request - --lines", samples), clean("1 file"));
}

#[test]
fn a_document_of_another_format_is_named_and_keeps_its_secrets() {
    let check =
        |format: &str, text: &str| run(Path::new("."), &format!("check {format} -"), text).1;
    let output = check("wtfp", &sample_text("panwrite-skill"));
    assert!(output.contains("valid in the format panwrite") && output.contains(" | "), "{output}");
    let output = check("gooshi", &sample("heartcortex-staged").to_string());
    assert!(
        output.contains("valid in the format heartcortex") && !output.contains(" | "),
        "{output}"
    );
    assert!(check("gooshi", STEP).contains("valid in the format agentguides"));
    assert!(!check("gooshi", r#"{"step": 1}"#).contains("valid in"));
}

#[cfg(unix)]
#[test]
fn no_text_breaks_out_of_an_annotation() {
    let mut document = sample("gooshi-quota");
    document["%0A\n::error::x"] = 1.into();
    let folder = folder(&[("a,b:\n%.json", &format!("{document:#}").replace("1\n}", "1}"))]);
    let (status, output) = run(folder.path(), "check gooshi . --output github", "");
    let (properties, message) = output.split_once(": /").unwrap();
    assert!(properties.starts_with("::error file=a%2Cb%3A%0A%25.json,line="), "{output}");
    assert!(properties.contains("::a,b:%0A%25.json:"), "{output}");
    assert!(message.starts_with(r"%250A\n::error::x: unknown member"), "{output}");
    assert_eq!((status, output.lines().count()), (1, 1));
}

#[cfg(unix)]
#[test]
fn pipes_and_hidden_links_are_passed_over() {
    use std::os::unix::fs::symlink;
    let folder = folder(&[("steps/010-a.md", STEP), ("a.json", &sample_text("gooshi-quota"))]);
    let path = |name| folder.path().join(name);
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(
        mkfifo.args([path("pipe.json"), path("steps/020-pipe.md")]).status().unwrap().success()
    );
    for lock in [".#a.json", "steps/.#010-a.md", "latest"] {
        symlink("nowhere", path(lock)).unwrap();
    }
    for format in ["gooshi", "agentguides"] {
        assert_eq!(run(folder.path(), &format!("check {format} ."), ""), clean("1 file"));
    }
    symlink("nowhere", path("b.json")).unwrap();
    assert_eq!(
        found(folder.path(), "gooshi .", "", &["file", "code"]),
        json!([["./b.json", "io"]])
    );
}

#[cfg(unix)]
#[test]
fn a_file_is_checked_once_however_many_links_lead_to_it() {
    use std::os::unix::fs::symlink;
    let folder = folder(&[("50/z.json", "1")]);
    symlink("z.json", folder.path().join("50/a.json")).unwrap();
    symlink("..", folder.path().join("50/up")).unwrap();
    for level in 0..50 {
        let here = folder.path().join(level.to_string());
        fs::create_dir(&here).unwrap();
        for name in ["a", "b"] {
            symlink(format!("../{}", level + 1), here.join(name)).unwrap();
        }
    }
    assert_eq!(found(folder.path(), "gooshi .", "", &["file"]), json!([["./50/z.json"]]));
    assert_eq!(found(folder.path(), "gooshi 36", "", &["code"]), json!([["wrong_type"]]));
}
