//! Reading a folder of step files, with all that is wrong in it.

use super::StepFile;
use super::dependencies::{self, StepFault};
use crate::{Error, ErrorKind, Report};
use agent_contracts_core::input;
use std::path::{Path, PathBuf};

pub struct Folder {
    /// The valid ones, in order of name.
    pub files: Vec<(PathBuf, StepFile)>,
    pub refused: Vec<BadFile>,
    /// The indices of `files` in an order that they can run in. It is empty if any file was
    /// refused, since a reference to that step would look like a fault of its own.
    pub order: Result<Vec<usize>, Vec<StepFault>>,
}

pub struct BadFile {
    pub path: PathBuf,
    /// Empty if it could not be read.
    pub text: String,
    pub report: Report,
}

impl Folder {
    pub fn read(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Self, Error> {
        let (mut files, mut refused) = (Vec::new(), Vec::new());
        for path in step_paths(folder, is_wanted)? {
            let text = input::read_file(&path);
            match text.as_ref().map_err(|it| it.clone().into()).and_then(|it| StepFile::read(it)) {
                Ok(file) => files.push((path, file)),
                Err(report) => {
                    refused.push(BadFile { path, text: text.unwrap_or_default(), report })
                }
            }
        }
        let steps = Vec::from_iter(files.iter().map(|(_, file)| &file.frontmatter().step));
        let order = if refused.is_empty() { dependencies::order(&steps) } else { Ok(Vec::new()) };
        Ok(Self { files, refused, order })
    }
}

/// The step files of a folder, in order of name. There is at least one.
fn step_paths(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Error> {
    let mut paths =
        input::list(folder).map_err(|error| Error::unreadable(error).with_file(folder))?;
    paths.retain(|path| input::is_named(path, "md") && !path.is_dir() && is_wanted(path));
    if paths.is_empty() {
        let error = Error::new(ErrorKind::NoSteps, "a folder of step files", "no .md file in it");
        return Err(error.with_file(folder));
    }
    Ok(paths)
}
