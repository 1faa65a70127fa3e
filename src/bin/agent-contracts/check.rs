//! Checks inputs, and hands what it finds to the reporter.

use crate::exclude::Excluded;
use crate::finding::Checked;
use crate::format::Format;
use crate::inputs::{self, Input};
use crate::lines;
use crate::render::Reporter;
use agent_contracts::Error;
use agent_contracts::agentguides::folder::{BadFile, Folder};
use agent_contracts::agentguides::{StepFile, guide};
use agent_contracts_core::input;
use agent_contracts_core::json::{Locator, Tape, unmarked};
use agent_contracts_schema::types::is_yaml;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub struct Checker {
    pub format: Format,
    /// Whether each line is a document, whatever the file is called.
    pub by_line: bool,
    pub reporter: Reporter,
}

impl Checker {
    /// Checks all that one path of the command line stands for.
    pub fn path(&mut self, path: &Path, excluded: &Excluded<'_>) -> io::Result<()> {
        for input in inputs::find(&self.format, path, excluded) {
            match input {
                Input::Stdin => self.file(Path::new("-"), io::stdin()),
                Input::File(path) => match File::open(&path) {
                    Ok(file) => self.file(&path, file),
                    Err(error) => self.refuse(&path, Error::unreadable(error)),
                },
                Input::Guide(folder) => self.guide(&folder, excluded),
                Input::Unreadable(path, error) => self.refuse(&path, error),
            }?;
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, source: impl Read) -> io::Result<()> {
        if self.by_line || inputs::is_lines(path) {
            return self.lines(path, source);
        }
        match input::read(source) {
            Ok(text) if self.is_step_file(path, &text) => match StepFile::read(&text) {
                Ok(file) => self
                    .reporter
                    .file(path, Checked::located(|| file.source(), Vec::new(), file.lints())),
                Err(report) => self.reporter.file(path, Checked::refused(&text, report)),
            },
            Ok(text) => match self.format.for_yaml().filter(|_| is_yaml(path)) {
                Some(schema) => {
                    for report in schema.explain_yaml(&text) {
                        self.reporter.print(path, Checked::refused(&text, report))?;
                    }
                    self.reporter.file(path, Checked::default())
                }
                None => self.reporter.file(path, self.json(&text)),
            },
            Err(error) => self.reporter.file(path, Checked::refused("", error.into())),
        }
    }

    fn lines(&mut self, path: &Path, source: impl Read) -> io::Result<()> {
        let lines = match lines::read(source) {
            Ok(lines) => lines,
            Err(error) => return self.reporter.file(path, Checked::refused("", error.into())),
        };
        for (above, line) in lines.enumerate() {
            let checked = match &line {
                Err(error) => return self.refuse(path, error.clone()),
                Ok(Ok(text)) if unmarked(text).trim_ascii().is_empty() => continue,
                Ok(Ok(text)) => self.json(text),
                Ok(Err(error)) => {
                    let location = error.location().cloned().unwrap_or(Locator::new(&[]).at(0));
                    Checked::refused("", error.clone().with_location(Some(location)).into())
                }
            };
            self.reporter.print(path, checked.below(above))?;
        }
        self.reporter.file(path, Checked::default())
    }

    fn json<'a>(&self, text: &'a str) -> Checked<'a> {
        // The format skips the mark too, and counts from after it.
        let json = unmarked(text);
        match self.format.check(text) {
            Ok(lints) => Checked::located(|| (json, Tape::from_json(json).ok()), Vec::new(), lints),
            Err(report) => Checked::refused(json, report)
                .valid_as(self.format.own().and_then(|it| it.other(json))),
        }
    }

    fn guide(&mut self, folder: &Path, excluded: &Excluded<'_>) -> io::Result<()> {
        let Folder { files, refused, order } =
            match Folder::read(folder, |it| !excluded.contains(it)) {
                Ok(read) => read,
                Err(error) => return self.refuse(folder, error),
            };
        let (mut in_guide, is_whole) = (guide::lints(&files), refused.is_empty());
        for BadFile { path, text, report } in refused {
            self.reporter.file(&path, Checked::refused(&text, report))?;
        }
        let mut faults = vec![Vec::new(); files.len()];
        for (index, error) in order.err().unwrap_or_default() {
            faults[index].push(error);
        }
        for ((path, file), faults) in files.iter().zip(faults) {
            let lints = if is_whole { in_guide.next().unwrap_or_default() } else { file.lints() };
            self.reporter.file(path, Checked::located(|| file.source(), faults, lints))?;
        }
        Ok(())
    }

    fn refuse(&mut self, path: &Path, error: Error) -> io::Result<()> {
        self.reporter.print(path, Checked::refused("", error.into()))
    }

    fn is_step_file(&self, path: &Path, text: &str) -> bool {
        self.format.has_step_files()
            && !input::is_named(path, "json")
            && (input::is_named(path, "md") || !unmarked(text).trim_start().starts_with(['{', '[']))
    }
}
