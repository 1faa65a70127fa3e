//! Checks one input, and hands what it finds to the printer.

use super::finding::Checked;
use super::format::Format;
use super::inputs::Input;
use super::render::Printer;
use crate::agentguides::folder::{Folder, Refused};
use crate::agentguides::{StepFile, guide};
use crate::{Contract, Error, input};
use agent_contracts_core::__private::parse_json;
use std::io;
use std::path::Path;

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
    let Folder { files, refused, order } = match Folder::read(folder) {
        Ok(read) => read,
        Err(error) => return printer.print(Checked::refused(folder, "", error.into())),
    };
    let lints: Vec<_> = match refused[..] {
        [] => guide::lints(&files).collect(),
        _ => files.iter().map(|(_, file)| file.frontmatter().lints()).collect(),
    };
    for Refused { path, text, report } in refused {
        printer.print(Checked::refused(&path, &text, report))?;
    }
    let mut faults = vec![Vec::new(); files.len()];
    for (index, error) in order.err().unwrap_or_default() {
        faults[index].push(error);
    }
    for (((path, file), faults), lints) in files.iter().zip(faults).zip(lints) {
        printer.print(Checked::located(path, || file.source(), faults, lints))?;
    }
    Ok(())
}
