//! The documents that the benchmarks read.

use agent_contracts::{Contract, agentguides, aispel, gooshi, heartcortex, wtfp};
use serde_json::Value;
use std::fs;
use std::path::Path;

/// Documents of one root type, measured together.
#[allow(dead_code, reason = "only rivals need the schema")]
pub struct Row {
    pub name: String,
    pub texts: Vec<String>,
    pub folder: &'static str,
    pub root: &'static str,
}

pub trait Measure {
    fn row<T: Contract>(&mut self, row: &Row);
}

/// Each sample, minified, in its file's order and with its keys sorted. Then any real WTF-P
/// actions, indented as they are.
pub fn each_row(measure: &mut impl Measure) {
    sample::<gooshi::Proposal>(measure, "gooshi-quota", "gooshi", "Proposal");
    sample::<gooshi::Proposal>(measure, "gooshi-nested", "gooshi", "Proposal");
    sample::<wtfp::Action>(measure, "wtfp-skill", "wtfp", "Action");
    sample::<agentguides::Frontmatter>(measure, "agentguides-step", "agentguides", "Frontmatter");
    sample::<heartcortex::Proposal>(measure, "heartcortex-staged", "heartcortex", "Proposal");
    sample::<aispel::Request>(measure, "aispel-request", "aispel", "Request");
    sample::<aispel::Response>(measure, "aispel-response", "aispel", "Response");
    if let Some(real) = std::env::var_os("REAL_DOCUMENTS") {
        let paths = Path::new(&real).join("wtfp").read_dir().unwrap().map(|it| it.unwrap().path());
        let texts = Vec::from_iter(
            paths.filter(|it| it.extension().is_some()).map(|it| fs::read_to_string(it).unwrap()),
        );
        let name = format!("{} real WTF-P actions", texts.len());
        measure.row::<wtfp::Action>(&Row { name, texts, folder: "wtfp", root: "Action" });
    }
}

fn sample<T: Contract>(
    measure: &mut impl Measure,
    name: &str,
    folder: &'static str,
    root: &'static str,
) {
    let text = minified(&Path::new("tests/data/samples").join(name).with_extension("json"));
    let mut sorted: Value = text.parse().unwrap();
    sorted.sort_all_objects();
    for (name, text) in [(name, text), ("  keys sorted", sorted.to_string())] {
        measure.row::<T>(&Row { name: name.to_owned(), texts: vec![text], folder, root });
    }
}

/// Going through `Value` would lose the order of the keys.
fn minified(path: &Path) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let mut text = fs::read_to_string(path).unwrap();
    text.retain(|character| {
        in_string ^= character == '"' && !escaped;
        escaped = character == '\\' && !escaped;
        in_string || !character.is_whitespace()
    });
    text
}
