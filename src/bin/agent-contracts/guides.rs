//! Which folders are guides and books, and which of those a file is part of.

use agent_contracts::agentguides::{
    Book, BookFile, CheckedFile, Guide, GuideFile, RunFile, SkillFile,
};
use agent_contracts::agentguides::{MarkdownFile, StepFile};
use agent_contracts::{Contract, ErrorKind, Report};
use agent_contracts_core::input;
use std::path::{Path, PathBuf};

/// A folder whose files are checked together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Whole {
    Guide(PathBuf),
    Book(PathBuf),
}

/// What the entries of a folder are part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Within {
    Nothing,
    /// A book, or a folder that has `steps/`. Its JSON is no step, but it may hold guides.
    Bundle,
    /// A folder with a `GUIDE.md`. Only another of those starts a guide inside it.
    Guide,
    Steps,
}

impl Whole {
    /// Those that a file is part of, going by its name and its folder's.
    pub fn around(file: &Path) -> Vec<Self> {
        let Some(folder) = file.parent().filter(|_| file.is_file()) else { return Vec::new() };
        let real = file.with_file_name(".").canonicalize().unwrap_or_default();
        let own = match file.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
            name if name.starts_with('.') => return Vec::new(),
            _ if (real.ends_with("steps") || folder.ends_with("steps"))
                && input::is_named(file, "md") =>
            {
                return vec![Self::Guide(here(folder))];
            }
            "GUIDE.md" | "SKILL.md" => Some(Self::Guide(here(folder))),
            "BOOK.md" | "plugin.json" => None,
            _ => return Vec::new(),
        };
        let above = folder.file_name().map_or(folder.join(".."), |_| folder.with_file_name(""));
        let book = [folder, &above].into_iter().find(|it| it.join("BOOK.md").is_file());
        own.into_iter().chain(book.map(|it| Self::Book(here(it)))).collect()
    }

    pub fn check(&self, is_wanted: impl Fn(&Path) -> bool) -> Vec<CheckedFile> {
        match self {
            Self::Guide(folder) => Guide::check(folder, is_wanted),
            Self::Book(folder) => Book::check(folder, is_wanted),
        }
    }
}

impl Within {
    /// Whether JSON there is taken for a step.
    pub fn has_documents(self) -> bool {
        matches!(self, Self::Nothing | Self::Steps)
    }
}

/// What a folder's entries are part of, and what it is itself.
pub fn enter(folder: &Path, outer: Within) -> (Within, Option<Whole>) {
    let has = |name| folder.join(name).is_file();
    let has_steps = folder.join("steps").is_dir();
    // Any project may have a page of one of these names.
    let is_valid = |name| {
        let path = folder.join(name);
        input::read_file(&path).is_ok_and(|text| check_alone(&path, &text).is_empty())
    };
    let is_guide = has("GUIDE.md") && (has_steps || has("SKILL.md") || is_valid("GUIDE.md"));
    let guide = || Some(Whole::Guide(folder.into()));
    match outer {
        _ if has("BOOK.md") => (Within::Bundle, Some(Whole::Book(folder.into()))),
        _ if is_guide => (Within::Guide, guide()),
        Within::Guide
            if folder.ends_with("steps") && folder.with_file_name("GUIDE.md").is_file() =>
        {
            (Within::Steps, None)
        }
        Within::Guide => (Within::Guide, None),
        _ if has_steps || has("SKILL.md") && is_valid("SKILL.md") => (Within::Bundle, guide()),
        Within::Nothing if folder.ends_with("steps") => (Within::Steps, guide()),
        _ if folder.ends_with("steps") => (Within::Steps, None),
        Within::Nothing => (Within::Nothing, None),
        _ => (Within::Bundle, None),
    }
}

/// The faults and the lints of one Markdown file, which is a step unless its path says otherwise.
pub fn check_alone(path: &Path, text: &str) -> Report {
    fn report<T: Contract>(file: Result<MarkdownFile<T>, Report>) -> Report {
        file.map_or_else(|it| it, |it| it.locate(Report::default().with_warnings(it.lints())))
    }
    match path.file_name().and_then(|name| name.to_str()) {
        Some("GUIDE.md") => report(GuideFile::read(text)),
        Some("SKILL.md") => report(SkillFile::read(text)),
        Some("BOOK.md") => report(BookFile::read(text)),
        _ if path.parent().is_some_and(|it| it.ends_with("runs")) => report(RunFile::read(text)),
        _ => report(StepFile::read(text)),
    }
}

/// Whether a change to another file than its own can cause a fault of this kind.
pub fn spans_files(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(kind, Cycle | Mismatch | MissingFile | RepeatedStep | UnknownEndState | UnknownStep)
}

/// What tells a file from all others. A link counts as a file of its own, as it does in a guide.
pub fn identity(file: &Path) -> PathBuf {
    let folder = file.with_file_name(".").canonicalize();
    folder.map_or_else(|_| file.into(), |it| it.join(file.file_name().unwrap_or_default()))
}

fn here(folder: &Path) -> PathBuf {
    if folder.as_os_str().is_empty() { ".".into() } else { folder.into() }
}
