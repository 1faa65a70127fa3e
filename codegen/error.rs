//! Places in schemas, and the errors that name them.

use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// Such as `format/file.json`, from the `schemas` folder.
    pub file: String,
    pub pointer: String,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Error {
    at: Location,
    message: String,
}

impl Location {
    pub fn file(file: impl ToString) -> Self {
        Self { file: file.to_string(), pointer: String::new() }
    }

    pub fn join(&self, step: impl ToString) -> Self {
        let token = step.to_string().replace('~', "~0").replace('/', "~1");
        Self { file: self.file.clone(), pointer: format!("{}/{token}", self.pointer) }
    }

    /// The parent, and the step from it to here.
    pub fn split(&self) -> Option<(Self, String)> {
        let (parent, token) = self.pointer.rsplit_once('/')?;
        let parent = Self { file: self.file.clone(), pointer: parent.to_owned() };
        Some((parent, token.replace("~1", "/").replace("~0", "~")))
    }

    /// This location, and then each that holds it.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |at| Some(at.split()?.0))
    }

    /// The name that this has under `$defs`, if that is where it is.
    pub fn definition(&self) -> Option<String> {
        let (parent, name) = self.split()?;
        matches!(&*parent.split()?.1, "$defs" | "definitions").then_some(name)
    }

    pub fn error(&self, message: impl ToString) -> Error {
        Error { at: self.clone(), message: message.to_string() }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "schemas/{}", self.file)?;
        match self.pointer.replace(char::is_control, " ") {
            pointer if pointer.is_empty() => Ok(()),
            pointer => write!(f, "#{pointer}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.at, self.message)
    }
}

impl std::error::Error for Error {}
