//! Prints what `check` finds, and keeps the score.

use crate::finding::Checked;
use crate::tally::Tally;
use crate::{github, snippet};
use agent_contracts::ErrorKind;
use agent_contracts_core::graph::Root;
use agent_contracts_core::message::{Printable, counted};
use clap::ValueEnum;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Output {
    /// For people, with source lines and a summary
    Text,
    /// One object a line, with file, severity, pointer, line, column, code and message
    Json,
    /// Annotations for a GitHub Actions workflow
    Github,
}

/// The exit status. The worst of a run wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Valid = 0,
    Invalid = 1,
    Unchecked = 2,
    /// Only of `diff`.
    Undecided = 3,
}

pub struct Reporter {
    output: Output,
    shows_source: bool,
    deny_warnings: bool,
    files: usize,
    /// The files in folders that are not named as documents are.
    pub skipped: usize,
    errors: usize,
    warnings: usize,
    tally: Tally,
    status: Status,
}

impl Reporter {
    pub fn new(output: Output, root: Root, deny_warnings: bool) -> Self {
        Self {
            output,
            shows_source: !root.node().has_private_members(),
            deny_warnings,
            files: 0,
            skipped: 0,
            errors: 0,
            warnings: 0,
            tally: Tally::new(root),
            status: Status::Valid,
        }
    }

    /// Prints, and counts one more file if it could be checked.
    pub fn file(&mut self, path: &Path, checked: Checked<'_>) -> io::Result<()> {
        self.files += usize::from(!is_unchecked(&checked));
        self.print(path, checked)
    }

    pub fn count(&mut self, errors: usize, warnings: usize) {
        if errors > 0 || self.deny_warnings && warnings > 0 {
            self.status = self.status.max(Status::Invalid);
        }
        self.errors += errors;
        self.warnings += warnings;
    }

    pub fn print(&mut self, path: &Path, checked: Checked<'_>) -> io::Result<()> {
        let is_unchecked = is_unchecked(&checked);
        self.status = if is_unchecked { Status::Unchecked } else { self.status };
        self.count(checked.errors, checked.warnings);

        let file = path.to_string_lossy();
        let source = self.shows_source.then_some(checked.text);
        for finding in &checked.findings {
            if self.output == Output::Text {
                self.tally.add(finding);
            }
            match self.output {
                Output::Json => {
                    write(anstream::stdout(), Printable::whole(&finding.to_json(&file).to_string()))
                }
                Output::Github => write(anstream::stdout(), github::render(finding, &file)),
                Output::Text if is_unchecked => {
                    write(anstream::stderr(), snippet::render(finding, &file, None))
                }
                Output::Text => write(anstream::stdout(), snippet::render(finding, &file, source)),
            }?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<Status> {
        if self.files == 0 && self.status == Status::Valid {
            write(
                anstream::stderr(),
                "error: none of these is a document, so nothing was checked",
            )?;
            return Ok(Status::Unchecked);
        }
        if self.output == Output::Text {
            self.tally.rows().iter().try_for_each(|row| write(anstream::stdout(), row))?;
            let [files, errors, warnings] =
                [(self.files, "file"), (self.errors, "error"), (self.warnings, "warning")]
                    .map(|(count, noun)| counted(count, noun));
            let skipped = match self.skipped {
                0 => String::new(),
                skipped => format!("; skipped {}", counted(skipped, "other file")),
            };
            write(
                anstream::stdout(),
                format_args!("checked {files}: {errors}, {warnings}{skipped}"),
            )?;
        }
        Ok(self.status)
    }
}

fn is_unchecked(checked: &Checked<'_>) -> bool {
    let codes = [ErrorKind::Io, ErrorKind::Internal].map(ErrorKind::as_str);
    checked.findings.iter().any(|it| codes.contains(&it.code))
}

/// The exit status must be right even if the reader has gone, so a closed pipe stops nothing.
pub fn write(mut stream: impl Write, line: impl std::fmt::Display) -> io::Result<()> {
    match stream.write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
