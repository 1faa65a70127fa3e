//! Checks one input, and hands what it finds to the printer.

use super::format::Format;
use super::inputs::Input;
use super::render::{Checked, Printer};
use crate::agentguides::{StepFile, guide};
use crate::explain::parse_json;
use crate::{Contract, Error, Report, input};
use std::io;
use std::path::{Path, PathBuf};

pub fn check(format: Format, input: Input, printer: &mut Printer) -> io::Result<()> {
    match input {
        Input::Stdin => document(format, Path::new("-"), input::read(io::stdin()), printer),
        Input::File(path) => document(format, &path, input::read_file(&path), printer),
        Input::Guide(folder) => steps(&folder, printer),
        Input::Unreadable(path, error) => printer.print(Checked::refused(&path, "", error.into())),
    }
}

fn document(
    format: Format,
    path: &Path,
    text: Result<String, Error>,
    printer: &mut Printer,
) -> io::Result<()> {
    let text = match text {
        Ok(text) => text,
        Err(error) => return printer.print(Checked::refused(path, "", error.into())),
    };
    let json = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let is_step_file = format.has_step_files()
        && !input::is_named(path, "json")
        && (input::is_named(path, "md") || !json.trim_start().starts_with(['{', '[']));
    if is_step_file {
        return match StepFile::read(&text) {
            Ok(file) => printer.print(Checked::located(
                path,
                || file.source(),
                Vec::new(),
                file.frontmatter().lints(),
            )),
            Err(report) => printer.print(Checked::refused(path, &text, report)),
        };
    }
    printer.print(match format.check(json) {
        Ok(lints) => Checked::located(path, || (json, parse_json(json).ok()), Vec::new(), lints),
        Err(report) => Checked::refused(path, json, report),
    })
}

fn steps(folder: &Path, printer: &mut Printer) -> io::Result<()> {
    let paths = match guide::step_paths(folder) {
        Ok(paths) => paths,
        Err(error) => return printer.print(Checked::refused(folder, "", error.into())),
    };
    let mut files: Vec<(PathBuf, StepFile)> = Vec::new();
    for path in &paths {
        let (text, file) = match input::read_file(path) {
            Ok(text) => (text.clone(), StepFile::read(&text)),
            Err(error) => (String::new(), Err(Report::from(error))),
        };
        match file {
            Ok(file) => files.push((path.clone(), file)),
            Err(report) => printer.print(Checked::refused(path, &text, report))?,
        }
    }
    // With a step unread, any reference to it would look like a fault of its own.
    let is_whole = files.len() == paths.len();
    let mut faults = vec![Vec::new(); files.len()];
    for (index, error) in guide::order(&files).err().filter(|_| is_whole).unwrap_or_default() {
        faults[index].push(error);
    }
    for (((path, file), faults), lints) in files.iter().zip(faults).zip(guide::lints(&files)) {
        let lints = if is_whole { lints } else { file.frontmatter().lints() };
        printer.print(Checked::located(path, || file.source(), faults, lints))?;
    }
    Ok(())
}
