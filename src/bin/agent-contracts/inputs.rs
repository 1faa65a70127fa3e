//! What a path on the command line stands for.

use crate::exclude::Excluded;
use crate::format::Format;
use crate::guides::{self, Whole, Within};
use agent_contracts::{Error, ErrorKind};
use agent_contracts_core::input;
use agent_contracts_schema::Syntax;
use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

pub enum Input {
    Stdin,
    File(PathBuf),
    /// A guide, a book, or a folder of steps.
    Whole(Whole),
    /// A file in a folder that is not named as a document is.
    Skipped,
    Unreadable(PathBuf, Error),
}

/// A folder is searched at every depth, in order of name, apart from what is hidden or excluded,
/// and from the schema itself.
pub fn find(format: &Format, path: &Path, excluded: &Excluded<'_>) -> Vec<Input> {
    if path == Path::new("-") {
        return vec![Input::Stdin];
    } else if !path.is_dir() {
        return vec![Input::File(path.into())];
    }
    let mut inputs = Search::run(format, path, excluded);
    let is_empty = |inputs: &[Input]| inputs.iter().all(|input| matches!(input, Input::Skipped));
    // Beside a steps/ folder, Markdown is the guide's own page. With none, it is the steps.
    let has_guide = inputs.iter().any(|input| matches!(input, Input::Whole(_)));
    let has_markdown = || {
        let paths = input::list(path).unwrap_or_default();
        paths.iter().any(|it| input::is_named(it, "md") && !excluded.contains(it))
    };
    if format.has_step_files() && !has_guide && (is_empty(&inputs) || has_markdown()) {
        inputs.insert(0, Input::Whole(Whole::Guide(path.into())));
    }
    if is_empty(&inputs) {
        let kinds = match format.syntax {
            Some(_) => "files that are named for that syntax",
            None if format.for_any_syntax().is_some() => {
                ".json, .jsonc, .jsonl, .yaml or .toml files"
            }
            None => ".json or .jsonl files",
        };
        let error = Error::new(ErrorKind::Io, format_args!("a folder with {kinds}"), "none in it");
        inputs.push(Input::Unreadable(path.into(), error));
    }
    inputs
}

/// Whether its name says that each line is a document.
pub fn is_lines(path: &Path) -> bool {
    ["jsonl", "ndjson"].iter().any(|extension| input::is_named(path, extension))
}

struct Search<'a> {
    format: &'a Format,
    /// Real paths.
    seen: HashSet<PathBuf>,
    folders: HashMap<PathBuf, Within>,
    found: Vec<(PathBuf, Input)>,
}

impl<'a> Search<'a> {
    fn run(format: &'a Format, root: &Path, excluded: &Excluded<'_>) -> Vec<Input> {
        let seen = format.schema_files().iter().flat_map(fs::canonicalize).collect();
        let mut search = Self { format, seen, folders: HashMap::new(), found: Vec::new() };
        // Links wait, so that a file is met under its own name if it has one here.
        let mut waiting = VecDeque::from([root.to_owned()]);
        while let Some(start) = waiting.pop_front() {
            let mut entries =
                WalkDir::new(&start).sort_by_file_name().into_iter().filter_entry(|it| {
                    let is_hidden = it.file_name().as_encoded_bytes().starts_with(b".");
                    it.depth() == 0 || !is_hidden && !excluded.contains(it.path())
                });
            while let Some(entry) = entries.next() {
                match entry {
                    Ok(link) if link.depth() > 0 && link.path_is_symlink() => {
                        waiting.push_back(link.into_path());
                    }
                    Ok(entry) if !entry.path().is_dir() => search.file(entry.path()),
                    Ok(folder) if search.is_new(folder.path()) => search.folder(folder.path()),
                    Ok(_) => entries.skip_current_dir(),
                    Err(error) => search.fail(error.path().unwrap_or(&start).into(), error),
                }
            }
        }
        search.found.sort_by(|(one, _), (other, _)| one.cmp(other));
        search.found.into_iter().map(|(_, input)| input).collect()
    }

    fn folder(&mut self, path: &Path) {
        if self.format.has_step_files() {
            let (within, whole) = guides::enter(path, self.within(path));
            self.folders.insert(path.into(), within);
            self.found.extend(whole.map(|whole| (path.into(), Input::Whole(whole))));
        }
    }

    /// Reading a pipe or a device might never end.
    fn file(&mut self, path: &Path) {
        if path.is_file() && !self.is_document(path) {
            self.found.push((path.into(), Input::Skipped));
        } else if path.is_file() && self.is_new(path) {
            self.found.push((path.into(), Input::File(path.into())));
        }
    }

    /// A link that leads nowhere matters only if it is named as a document is.
    fn fail(&mut self, path: PathBuf, error: walkdir::Error) {
        if path.is_dir() || self.is_document(&path) {
            let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
            self.found.push((path.clone(), Input::Unreadable(path, Error::unreadable(cause))));
        }
    }

    fn is_document(&self, path: &Path) -> bool {
        let named = if is_lines(path) { Some(Syntax::Json) } else { Syntax::of_name(path) };
        let is_wanted = named.is_some_and(|named| match self.format.syntax {
            Some(Syntax::Jsonc) => matches!(named, Syntax::Json | Syntax::Jsonc),
            Some(syntax) => named == syntax,
            None if self.format.for_any_syntax().is_some() => named != Syntax::Markdown,
            None => named == Syntax::Json,
        });
        is_wanted && self.within(path).has_documents()
    }

    fn within(&self, path: &Path) -> Within {
        path.parent().and_then(|it| self.folders.get(it)).copied().unwrap_or(Within::Nothing)
    }

    fn is_new(&mut self, path: &Path) -> bool {
        self.seen.insert(fs::canonicalize(path).unwrap_or_else(|_| path.into()))
    }
}
