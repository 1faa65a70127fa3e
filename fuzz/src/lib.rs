//! What the fuzz targets check.

pub mod planted;

use agent_contracts::agentguides::{Frontmatter, StepFile};
use agent_contracts::{Contract, Error, ErrorKind, Report};
use agent_contracts::{aispel, gooshi, heartcortex, panwrite, wtfp};
use serde_json::Value;
use std::sync::LazyLock;
use testkit::oracle::{Oracle, same, schemas};

/// The checks for one root type.
pub struct Format {
    pub oracle: Oracle,
    pub json: fn(&Oracle, &[u8]),
    pub explain: fn(&[u8]),
    pub readers: fn(&[u8]) -> bool,
}

pub static FORMATS: LazyLock<[Format; 7]> = LazyLock::new(|| {
    [
        format::<Frontmatter>("agentguides", "Frontmatter"),
        format::<aispel::Request>("aispel", "Request"),
        format::<aispel::Response>("aispel", "Response"),
        format::<gooshi::Proposal>("gooshi", "Proposal"),
        format::<heartcortex::Proposal>("heartcortex", "Proposal"),
        format::<panwrite::Action>("panwrite", "Action"),
        format::<wtfp::Action>("wtfp", "Action"),
    ]
});

/// A valid file is a valid step, comes back as it was, and survives an edit.
pub fn step_file(text: &str) {
    let report = StepFile::explain(text);
    is_printable(&report);
    let Ok(mut file) = text.parse::<StepFile>() else {
        return assert!(!report.is_empty());
    };
    assert!(report.is_empty() && file.to_string() == text);
    assert!(FORMATS[0].oracle.accepts(&serde_json::to_value(file.frontmatter()).unwrap()));
    let (mut edited, body) = (file.frontmatter().clone(), file.body().to_owned());
    edited.step.accepts_skipped = Some(!edited.step.accepts_skipped());
    edited.step.tags.get_or_insert_default().insert(0, "no".to_owned());
    edited.step.verify = None;
    edited.extra.clear();
    file.lints();
    file.set_frontmatter(edited.clone()).unwrap();
    assert_eq!((file.frontmatter(), file.body()), (&edited, &*body));
}

fn format<T: Contract>(folder: &str, root: &str) -> Format {
    Format {
        oracle: Oracle::new(&schemas(folder), root),
        json: json::<T>,
        explain: explain::<T>,
        readers: testkit::readers::agree::<T>,
    }
}

/// Plain serde gives the oracle's verdict, and what it accepts comes back the same, and stays so.
fn json<T: Contract>(oracle: &Oracle, input: &[u8]) {
    let (ours, value) =
        (serde_json::from_slice::<T>(input), serde_json::from_slice::<Value>(input));
    match (ours, value) {
        (Ok(document), value) => {
            let (value, text) = (value.unwrap(), document.to_json().unwrap());
            assert!(oracle.accepts(&value) && same(&text.parse().unwrap(), &value));
            assert_eq!(T::from_json(&text).unwrap().to_json().unwrap(), text);
            document.lints();
        }
        (Err(_), Ok(value)) if oracle.accepts(&value) => {
            // The oracle saw only the last of two equal keys, so it cannot judge such input.
            let report = T::explain(input);
            assert!(has_repeats(&report) || report.faults().iter().all(|it| is_policy(it, &value)));
        }
        (Err(_), _) => {}
    }
}

/// The judge gives the fast path's verdict, and each of its pointers leads somewhere.
fn explain<T: Contract>(input: &[u8]) {
    let report = T::explain(input);
    let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
    assert_eq!(report.is_empty(), serde_json::from_slice::<T>(input).is_ok());
    is_printable(&report);
    assert!(report.faults().iter().all(|fault| fault.line().is_some()));
    if let Some(value) =
        serde_json::from_slice::<Value>(input).ok().filter(|_| !has_repeats(&report))
    {
        assert!(report.faults().iter().all(|fault| value.pointer(fault.pointer()).is_some()));
    }
}

/// Where we are stricter than the `jsonschema` crate on purpose.
fn is_policy(fault: &Error, document: &Value) -> bool {
    let text = document.pointer(fault.pointer()).and_then(Value::as_str).unwrap_or_default();
    match fault.kind() {
        ErrorKind::NumberLimit => true,
        ErrorKind::Pattern => text.contains(['\r', '\u{2028}', '\u{2029}']),
        _ => false,
    }
}

/// Or may have, among the faults that it left out.
fn has_repeats(report: &Report) -> bool {
    report.omitted() > 0 || report.faults().iter().any(|it| it.kind() == ErrorKind::RepeatedMember)
}

fn is_printable(report: &Report) {
    assert!(!report.to_string().contains(|it: char| it.is_control() && it != '\n'));
}
