//! One finding as a workflow command, which GitHub Actions shows beside the line.

use super::finding::Finding;
use agent_contracts_core::__private::Printable;

pub fn render(finding: &Finding, file: &str) -> String {
    let mut properties = Vec::new();
    if file != "-" {
        // GitHub matches the path against the repository's own.
        let path = escaped(file.trim_start_matches("./")).replace(':', "%3A").replace(',', "%2C");
        properties.push(format!("file={path}"));
    }
    if let Some(location) = &finding.location {
        properties.push(format!("line={},col={}", location.line, location.column));
    }
    properties.push(format!("title={}", finding.code));
    format!("::{} {}::{}", finding.severity(), properties.join(","), escaped(&finding.title()))
}

/// A line break would end the command, and what followed could be another.
fn escaped(text: &str) -> String {
    let text = text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    Printable::whole(&text).to_string()
}
