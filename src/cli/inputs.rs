//! What a path on the command line stands for.

use super::format::Format;
use crate::{Error, ErrorKind, input};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub enum Input {
    Stdin,
    File(PathBuf),
    /// A folder of step files that make up one guide.
    Guide(PathBuf),
    Unreadable(PathBuf, Error),
}

/// A folder is searched at every depth, in order of name, apart from what is hidden.
pub fn find(format: Format, path: &Path) -> Vec<Input> {
    if path == Path::new("-") {
        return vec![Input::Stdin];
    } else if !path.is_dir() {
        return vec![Input::File(path.into())];
    }
    let mut inputs = Vec::new();
    let mut has_markdown = false;
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|it| it.depth() == 0 || !input::is_hidden(it.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                let is_guide = format.has_step_files() && entry.file_name() == "steps";
                inputs.extend(is_guide.then(|| Input::Guide(entry.into_path())));
            }
            Ok(entry) if input::is_named(entry.path(), "json") => {
                inputs.push(Input::File(entry.into_path()))
            }
            Ok(entry) => has_markdown |= entry.depth() == 1 && input::is_named(entry.path(), "md"),
            // A link back to a folder above leads to nothing new.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                let cause =
                    error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::Other.into());
                inputs.push(Input::Unreadable(place, input::unreadable(&cause)));
            }
        }
    }
    // Beside a steps/ folder, Markdown is the guide's own page. With none, it is the steps.
    let has_guide = inputs.iter().any(|input| matches!(input, Input::Guide(_)));
    if format.has_step_files() && !has_guide && (has_markdown || inputs.is_empty()) {
        inputs.insert(0, Input::Guide(path.into()));
    }
    if inputs.is_empty() {
        let error = Error::new(ErrorKind::Io, "a folder with .json files", "none in it");
        inputs.push(Input::Unreadable(path.into(), error));
    }
    inputs
}
