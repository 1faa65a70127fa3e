//! One finding as a workflow command, which GitHub Actions shows beside the line.

use crate::finding::Finding;
use agent_contracts_core::json::Location;
use agent_contracts_core::message::Printable;

pub fn render(finding: &Finding, file: &str) -> String {
    let (mut properties, file) = (Vec::new(), file.trim_start_matches("./"));
    // The log shows only the text, and only ten of a step's annotations are shown anywhere else.
    let mut place = if file == "-" { "<stdin>" } else { file }.to_owned();
    if file != "-" {
        // GitHub matches the path against the repository's own.
        properties.push(format!("file={}", escaped(file).replace(':', "%3A").replace(',', "%2C")));
    }
    if let Some(Location { line, column, .. }) = &finding.location {
        properties.push(format!("line={line},col={column}"));
        place += &format!(":{line}:{column}");
    }
    properties.push(format!("title={}", finding.code));
    let text = escaped(&format!("{place}: {}", finding.title()));
    format!("::{} {}::{text}", finding.severity(), properties.join(","))
}

/// A line break would end the command, and what followed could be another.
fn escaped(text: &str) -> String {
    let text = text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    Printable::whole(&text).to_string()
}
