//! What the tests of several topics share.

use agent_contracts::{Contract, ErrorKind};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// Calls a function that is generic over a root type, with the type of the format of this name.
macro_rules! with_format {
    ($format:expr, $function:ident($($argument:expr),*)) => {{
        use agent_contracts::{agentguides, aispel, gooshi, heartcortex, panwrite, wtfp};
        match $format {
            "gooshi" => $function::<gooshi::Proposal>($($argument),*),
            "heartcortex" => $function::<heartcortex::Proposal>($($argument),*),
            "panwrite" => $function::<panwrite::Action>($($argument),*),
            "wtfp" => $function::<wtfp::Action>($($argument),*),
            "aispel-request" => $function::<aispel::Request>($($argument),*),
            "aispel-response" => $function::<aispel::Response>($($argument),*),
            "agentguides" => $function::<agentguides::Frontmatter>($($argument),*),
            other => panic!("no format is called {other}"),
        }
    }};
}
pub(crate) use with_format;

/// Each sample's name and format.
pub const SAMPLES: [(&str, &str); 8] = [
    ("agentguides-step", "agentguides"),
    ("aispel-request", "aispel-request"),
    ("aispel-response", "aispel-response"),
    ("gooshi-nested", "gooshi"),
    ("gooshi-quota", "gooshi"),
    ("heartcortex-staged", "heartcortex"),
    ("panwrite-skill", "panwrite"),
    ("wtfp-skill", "wtfp"),
];

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

pub fn sample_text(name: &str) -> String {
    std::fs::read_to_string(data(&format!("samples/{name}.json"))).unwrap()
}

pub fn sample(name: &str) -> Value {
    serde_json::from_str(&sample_text(name)).unwrap()
}

pub fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(data(&format!("cases/{name}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A sample with the JSON at each pointer set to the text beside it, or removed if that is empty.
pub fn edited(name: &str, edits: &[(&str, &str)]) -> Value {
    let mut document = sample(name);
    for (pointer, json) in edits {
        let (parent, step) = pointer.rsplit_once('/').unwrap();
        match (document.pointer_mut(parent).unwrap(), *json) {
            (Value::Object(members), "") => drop(members.remove(step).unwrap()),
            (Value::Array(items), _) => {
                items[step.parse::<usize>().unwrap()] = json.parse().unwrap()
            }
            (object, _) => object[step] = json.parse().unwrap(),
        }
    }
    document
}

/// The code and the pointer of each lint of an edited sample.
pub fn lints<T: Contract>(name: &str, edits: &[(&str, &str)]) -> Vec<String> {
    let lints = T::from_value(&edited(name, edits)).unwrap().lints();
    lints.iter().map(|lint| format!("{} {}", lint.code(), lint.pointer())).collect()
}

/// The pointer and the kind of each fault.
pub fn faults(report: &agent_contracts::Report) -> Vec<(&str, ErrorKind)> {
    report.faults().iter().map(|fault| (fault.pointer(), fault.kind())).collect()
}

/// Runs `work` with the stack that a spawned thread gets by default.
pub fn on_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
}
