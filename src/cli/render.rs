//! Prints what `check` finds, and keeps the score.

use super::{Status, snippet};
use crate::error::{Printable, counted};
use crate::explain::{Finder, Location, Node};
use crate::{Error, ErrorKind, Lint, Report};
use clap::ValueEnum;
use serde_json::json;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Output {
    /// For people, with source lines and a summary
    Text,
    /// One object a line, with file, severity, pointer, line, column, code and message
    Json,
}

/// All that was found in one file.
pub struct Checked<'a> {
    path: &'a Path,
    text: &'a str,
    findings: Vec<Finding>,
    errors: usize,
    warnings: usize,
}

/// A fault or a lint.
pub struct Finding {
    pub is_error: bool,
    pub code: &'static str,
    pub pointer: String,
    pub message: String,
    pub location: Option<Location>,
}

pub struct Printer {
    output: Output,
    shows_source: bool,
    deny_warnings: bool,
    files: usize,
    errors: usize,
    warnings: usize,
    status: Status,
}

impl<'a> Checked<'a> {
    pub fn refused(path: &'a Path, text: &'a str, report: Report) -> Self {
        let mut findings: Vec<_> = report.faults().iter().map(Finding::error).collect();
        findings.extend(Finding::omitted(true, report.omitted()));
        Self { path, text, findings, errors: report.faults().len() + report.omitted(), warnings: 0 }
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
        let mut finder = Finder::new(text, tree);
        let errors = faults.iter().take(Report::MAX_FAULTS).map(Finding::error);
        let warnings = lints.iter().take(Report::MAX_FAULTS).map(Finding::warning);
        let locate = |it: Finding| Finding { location: finder.find(&it.pointer), ..it };
        let mut findings: Vec<_> = errors.chain(warnings).map(locate).collect();
        findings.sort_by_key(|it| it.location.as_ref().map(|it| (it.line, it.column)));
        findings.extend(Finding::omitted(true, faults.len().saturating_sub(Report::MAX_FAULTS)));
        findings.extend(Finding::omitted(false, lints.len().saturating_sub(Report::MAX_FAULTS)));
        Self { path, text, findings, errors: faults.len(), warnings: lints.len() }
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

    fn to_json(&self, file: &str) -> serde_json::Value {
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

impl Printer {
    pub fn new(output: Output, shows_source: bool, deny_warnings: bool) -> Self {
        Self {
            output,
            shows_source,
            deny_warnings,
            files: 0,
            errors: 0,
            warnings: 0,
            status: Status::Valid,
        }
    }

    pub fn print(&mut self, checked: Checked<'_>) -> io::Result<()> {
        let is_unread = checked.findings.iter().any(|it| it.code == ErrorKind::Io.as_str());
        let fails = checked.errors > 0 || self.deny_warnings && checked.warnings > 0;
        let status = if fails { Status::Invalid } else { Status::Valid };
        self.status = self.status.max(if is_unread { Status::Unchecked } else { status });
        self.files += usize::from(!is_unread && !checked.path.is_dir());
        self.errors += checked.errors;
        self.warnings += checked.warnings;

        let file = checked.path.to_string_lossy();
        let source = self.shows_source.then_some(checked.text);
        for finding in &checked.findings {
            match self.output {
                Output::Json => {
                    write(anstream::stdout(), Printable::whole(&finding.to_json(&file).to_string()))
                }
                Output::Text if is_unread => {
                    write(anstream::stderr(), snippet::render(finding, &file, None))
                }
                Output::Text => write(anstream::stdout(), snippet::render(finding, &file, source)),
            }?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<Status> {
        if self.output == Output::Text {
            let [files, errors, warnings] =
                [(self.files, "file"), (self.errors, "error"), (self.warnings, "warning")]
                    .map(|(count, noun)| counted(count, noun));
            write(anstream::stdout(), format_args!("checked {files}: {errors}, {warnings}"))?;
        }
        Ok(self.status)
    }
}

/// The exit status must be right even if the reader has gone, so a closed pipe stops nothing.
fn write(mut stream: impl Write, line: impl std::fmt::Display) -> io::Result<()> {
    match stream.write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
