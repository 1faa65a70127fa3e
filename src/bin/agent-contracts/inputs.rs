//! What a path on the command line stands for.

use crate::exclude::Excluded;
use crate::format::Format;
use agent_contracts::{Error, ErrorKind};
use agent_contracts_core::input;
use agent_contracts_schema::types::is_yaml;
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub enum Input {
    Stdin,
    File(PathBuf),
    /// A folder of step files that make up one guide.
    Guide(PathBuf),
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
    // Beside a steps/ folder, Markdown is the guide's own page. With none, it is the steps.
    let has_guide = inputs.iter().any(|input| matches!(input, Input::Guide(_)));
    let has_markdown = || {
        let paths = input::list(path).unwrap_or_default();
        paths.iter().any(|it| input::is_named(it, "md") && !excluded.contains(it))
    };
    if format.has_step_files() && !has_guide && (inputs.is_empty() || has_markdown()) {
        inputs.insert(0, Input::Guide(path.into()));
    }
    if inputs.is_empty() {
        let kinds =
            if format.for_yaml().is_some() { ".json, .jsonl or .yaml" } else { ".json or .jsonl" };
        let error =
            Error::new(ErrorKind::Io, format_args!("a folder with {kinds} files"), "none in it");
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
    excluded: &'a Excluded<'a>,
    /// Links wait at the back, so that a file is met under its own name if it has one here.
    pending: VecDeque<(PathBuf, Within)>,
    /// Real paths. A folder of steps counts once more as that, since a link can give it the name.
    seen: HashSet<(PathBuf, bool)>,
    found: Vec<(PathBuf, Input)>,
}

/// What a folder is part of, when step files are looked for.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Nothing,
    /// A book of guides, or a folder that has `steps/`. Its JSON is no step, but it may hold
    /// guides.
    Bundle,
    /// A folder with a `GUIDE.md`. Only another of those starts a guide inside it.
    Guide,
    Steps,
}

impl<'a> Search<'a> {
    fn run(format: &'a Format, root: &Path, excluded: &'a Excluded<'a>) -> Vec<Input> {
        let is_steps = format.has_step_files() && root.ends_with("steps");
        let within = if is_steps { Within::Steps } else { Within::Nothing };
        let pending = VecDeque::from([(root.to_owned(), within)]);
        let schemas = format.schema_files().iter().flat_map(fs::canonicalize);
        let seen = schemas.map(|path| (path, false)).collect();
        let mut search = Self { format, excluded, pending, seen, found: Vec::new() };
        while let Some((path, within)) = search.pending.pop_front() {
            if let Err(error) = search.visit(&path, within) {
                search
                    .found
                    .push((path.clone(), Input::Unreadable(path, Error::unreadable(error))));
            }
        }
        search.found.sort_by(|(one, _), (other, _)| one.cmp(other));
        search.found.into_iter().map(|(_, input)| input).collect()
    }

    fn visit(&mut self, path: &Path, within: Within) -> io::Result<()> {
        let is_folder = path.is_dir();
        let is_steps = is_folder && within == Within::Steps;
        if !self.seen.insert((fs::canonicalize(path)?, is_steps)) {
            return Ok(());
        }
        if !is_folder {
            self.found.push((path.into(), Input::File(path.into())));
            return Ok(());
        }
        self.found.extend(is_steps.then(|| (path.into(), Input::Guide(path.into()))));
        let (inner, has_steps) = self.within(path, within);
        for entry in input::list(path)? {
            let is_document = input::is_named(&entry, "json")
                || is_lines(&entry)
                || is_yaml(&entry) && self.format.for_yaml().is_some();
            let within = match entry.is_dir() {
                _ if self.excluded.contains(&entry) => continue,
                true if has_steps && entry.ends_with("steps") => Within::Steps,
                true => inner,
                false if is_document && (is_steps || inner == Within::Nothing) => inner,
                false => continue,
            };
            match entry.is_symlink() {
                true => self.pending.push_back((entry, within)),
                false => self.pending.push_front((entry, within)),
            }
        }
        Ok(())
    }

    /// What a folder's entries are part of, and whether one of them called `steps` holds steps.
    fn within(&self, folder: &Path, outer: Within) -> (Within, bool) {
        let has = |name| folder.join(name).exists();
        match outer {
            _ if !self.format.has_step_files() => (Within::Nothing, false),
            _ if has("GUIDE.md") && folder.join("steps").is_dir() => (Within::Guide, true),
            Within::Guide => (Within::Guide, false),
            Within::Nothing if !has("BOOK.md") && !folder.join("steps").is_dir() => (outer, true),
            _ => (Within::Bundle, true),
        }
    }
}
