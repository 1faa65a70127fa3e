//! One file of a guide or a book, with all that is wrong in it.

use crate::agentguides::MarkdownFile;
use crate::{Contract, Error, ErrorKind, Lint, Report};
use agent_contracts_core::input;
use std::path::{Path, PathBuf};

/// What [`Guide::check`](super::Guide::check) or [`Book::check`](super::Book::check) found in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckedFile {
    /// The file, or the folder, that this is about. It may be one that is missing.
    pub path: PathBuf,
    /// Empty if it could not be read.
    pub text: String,
    /// Its faults, and its lints as warnings, with their lines.
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<T> {
    pub path: PathBuf,
    pub file: Result<MarkdownFile<T>, CheckedFile>,
    /// What only other files show of a valid one.
    pub faults: Vec<Error>,
    pub lints: Vec<Lint>,
}

impl CheckedFile {
    pub(super) fn new(path: &Path, text: String, report: impl Into<Report>) -> Self {
        Self { path: path.to_owned(), text, report: report.into() }
    }

    /// Its faults as lints, and then its lints.
    pub(super) fn lints(&self) -> impl Iterator<Item = Lint> {
        let lint = |it: &Error| Lint::new(it.kind().as_str(), it.pointer(), it.message());
        self.report.faults().iter().map(lint).chain(self.report.warnings().iter().cloned())
    }

    pub(super) fn into_error(self) -> Error {
        self.report.into_first().with_file(&self.path)
    }
}

impl<T: Contract> Entry<T> {
    pub fn read(path: PathBuf) -> Self {
        let file = match input::read_file(&path) {
            Ok(text) => MarkdownFile::read(&text).map_err(|it| CheckedFile::new(&path, text, it)),
            Err(error) => Err(CheckedFile::new(&path, String::new(), error)),
        };
        Self { path, file, faults: Vec::new(), lints: Vec::new() }
    }

    /// The same, for a file that a folder must have.
    pub fn required(folder: &Path, name: &str) -> Self {
        let path = folder.join(name);
        if path.is_file() {
            return Self::read(path);
        }
        let error = Error::new(ErrorKind::MissingFile, format_args!("a {name} here"), "none");
        let file = Err(CheckedFile::new(&path, String::new(), error));
        Self { path, file, faults: Vec::new(), lints: Vec::new() }
    }

    pub fn valid(&self) -> Option<&MarkdownFile<T>> {
        self.file.as_ref().ok()
    }

    pub fn data(&self) -> Option<&T> {
        self.valid().map(MarkdownFile::frontmatter)
    }

    pub fn checked(&self) -> CheckedFile {
        self.file.as_ref().map_or_else(Clone::clone, |file| {
            let report = Report::from_iter(self.faults.clone()).with_warnings(self.lints.clone());
            let report = file.locate(report.with_warnings(file.lints()));
            CheckedFile::new(&self.path, file.to_string(), report)
        })
    }
}
