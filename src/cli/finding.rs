//! What `check` finds in one file, with its place in the text.

use crate::{Error, Lint, Report};
use agent_contracts_core::__private::{Location, Locator, Node, counted};
use serde_json::json;
use std::path::Path;

/// All that was found in one file.
pub struct Checked<'a> {
    pub path: &'a Path,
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
    pub fn refused(path: &'a Path, text: &'a str, report: Report) -> Self {
        let findings = report.faults().iter().map(Finding::error).collect();
        Self::new(path, text, findings, report.faults().len() + report.omitted(), 0)
    }

    /// For what was found in a typed value, and so has a pointer but no position yet.
    pub fn located(
        path: &'a Path,
        source: impl FnOnce() -> (&'a str, Option<Node<'a>>),
        faults: Vec<Error>,
        lints: Vec<Lint>,
    ) -> Self {
        let (text, tree) =
            if faults.is_empty() && lints.is_empty() { ("", None) } else { source() };
        let mut locator = Locator::new(text.as_bytes());
        let errors = faults.iter().take(Report::MAX_FAULTS).map(Finding::error);
        let warnings = lints.iter().take(Report::MAX_FAULTS).map(Finding::warning);
        let locate = |it: Finding| {
            let node = tree.as_ref().and_then(|tree| tree.find(&it.pointer));
            Finding { location: node.map(|node| locator.locate(node.spot())), ..it }
        };
        let mut findings: Vec<_> = errors.chain(warnings).map(locate).collect();
        findings.sort_by_key(|it| it.location.as_ref().map(|it| (it.line, it.column)));
        Self::new(path, text, findings, faults.len(), lints.len())
    }

    /// `findings` are the first of so many errors and warnings.
    fn new(
        path: &'a Path,
        text: &'a str,
        mut findings: Vec<Finding>,
        errors: usize,
        warnings: usize,
    ) -> Self {
        findings.extend(Finding::omitted(true, errors.saturating_sub(Report::MAX_FAULTS)));
        findings.extend(Finding::omitted(false, warnings.saturating_sub(Report::MAX_FAULTS)));
        Self { path, text, findings, errors, warnings }
    }
}

impl Finding {
    fn error(error: &Error) -> Self {
        Self {
            is_error: true,
            code: error.kind().as_str(),
            pointer: error.pointer().to_owned(),
            message: error.message().to_owned(),
            location: error.location().cloned(),
        }
    }

    fn warning(lint: &Lint) -> Self {
        let (pointer, message) = (lint.pointer().to_owned(), lint.message().to_owned());
        Self { is_error: false, code: lint.code(), pointer, message, location: None }
    }

    fn omitted(is_error: bool, count: usize) -> Option<Self> {
        let message =
            format!("and {}", counted(count, if is_error { "more fault" } else { "more warning" }));
        (count > 0).then(|| Self {
            is_error,
            code: "omitted",
            pointer: String::new(),
            message,
            location: None,
        })
    }

    pub fn to_json(&self, file: &str) -> serde_json::Value {
        json!({
            "file": file,
            "severity": if self.is_error { "error" } else { "warning" },
            "pointer": self.pointer,
            "line": self.location.as_ref().map(|it| it.line),
            "column": self.location.as_ref().map(|it| it.column),
            "code": self.code,
            "message": self.message,
        })
    }
}
