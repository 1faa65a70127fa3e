//! What `check` finds in one document, with its place in the text.

use crate::own::Own;
use agent_contracts::{Error, JsonObject, Lint, Report, lit};
use agent_contracts_core::json::Location;
use agent_contracts_core::message::{Printable, counted};

/// All that was found in one document.
#[derive(Default)]
pub struct Checked<'a> {
    /// Empty if its lines are not to be shown.
    pub text: &'a str,
    pub findings: Vec<Finding>,
    pub errors: usize,
    pub warnings: usize,
}

/// A fault or a lint.
pub struct Finding {
    pub is_error: bool,
    pub code: &'static str,
    pub pointer: String,
    pub message: String,
    pub location: Option<Location>,
}

impl<'a> Checked<'a> {
    pub fn of(text: &'a str, report: Report) -> Self {
        let (errors, warnings) =
            (report.faults().len() + report.omitted(), report.warnings().len());
        let lints = report.warnings().iter().take(Report::MAX_FAULTS).map(Finding::warning);
        let mut findings = Vec::from_iter(report.faults().iter().map(Finding::error).chain(lints));
        findings.sort_by_key(|it| it.location.as_ref().map(|it| (it.line, it.column)));
        findings.extend(Finding::omitted(true, report.omitted()));
        findings.extend(Finding::omitted(false, warnings.saturating_sub(Report::MAX_FAULTS)));
        Self { text, findings, errors, warnings }
    }

    /// For a document that has so many lines of its file above it.
    pub fn below(mut self, lines: usize) -> Self {
        let locations = self.findings.iter_mut().filter_map(|it| it.location.as_mut());
        locations.for_each(|location| location.line += lines);
        self
    }

    /// For a refused document, if it is valid in another format.
    pub fn valid_as(mut self, other: Option<&Own>) -> Self {
        let Some(other) = other else { return self };
        self.text = if (other.root)().node().has_private_members() { "" } else { self.text };
        self.with_advice(&format!("this document is valid in the format {}", other.name))
    }

    /// Adds to the message of the first finding.
    pub fn with_advice(mut self, advice: &str) -> Self {
        self.findings.iter_mut().take(1).for_each(|first| first.message += &format!("; {advice}"));
        self
    }
}

impl Finding {
    fn new(is_error: bool, code: &'static str, pointer: &str, message: &str) -> Self {
        Self { is_error, code, pointer: pointer.into(), message: message.into(), location: None }
    }

    fn error(error: &Error) -> Self {
        let finding = Self::new(true, error.kind().as_str(), error.pointer(), error.message());
        Self { location: error.location().cloned(), ..finding }
    }

    fn warning(lint: &Lint) -> Self {
        let finding = Self::new(false, lint.code(), lint.pointer(), lint.message());
        Self { location: lint.location().cloned(), ..finding }
    }

    fn omitted(is_error: bool, count: usize) -> Option<Self> {
        let more = counted(count, if is_error { "more fault" } else { "more warning" });
        (count > 0).then(|| Self::new(is_error, "omitted", "", &format!("and {more}")))
    }

    pub fn severity(&self) -> &'static str {
        if self.is_error { "error" } else { "warning" }
    }

    /// The pointer and the message, on one line.
    pub fn title(&self) -> String {
        match self.pointer.as_str() {
            "" => self.message.clone(),
            pointer => format!("{}: {}", Printable::pointer(pointer), self.message),
        }
    }

    pub fn to_json(&self, file: &str) -> JsonObject {
        lit!({
            "file": file,
            "severity": self.severity(),
            "pointer": self.pointer,
            "line": self.location.as_ref().map(|it| it.line),
            "column": self.location.as_ref().map(|it| it.column),
            "code": self.code,
            "message": self.message,
        })
    }
}
