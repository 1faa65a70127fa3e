//! Addresses in schemas, and the errors that name them.

use agent_contracts_core::__private::{Printable, Segment, tokens};
use std::fmt;
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a schema gives no types: the file, the pointer into it, and what is wrong there.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Error {
    at: Address,
    message: String,
}

/// A file, and a pointer into it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    pub file: PathBuf,
    pub pointer: String,
}

impl Address {
    pub fn file(file: impl AsRef<Path>) -> Self {
        Self { file: file.as_ref().to_owned(), pointer: String::new() }
    }

    pub fn join(&self, step: impl ToString) -> Self {
        let pointer = format!("{}{}", self.pointer, Segment::Member(&step.to_string()));
        Self { file: self.file.clone(), pointer }
    }

    /// The parent, and the step from it to here.
    pub fn split(&self) -> Option<(Self, String)> {
        let (parent, last) = self.pointer.split_at(self.pointer.rfind('/')?);
        Some((Self { file: self.file.clone(), pointer: parent.to_owned() }, tokens(last).next()?))
    }

    /// This address, and then each that holds it.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |at| Some(at.split()?.0))
    }

    /// The name that this has under `$defs`, if that is where it is.
    pub fn definition(&self) -> Option<String> {
        let (parent, name) = self.split()?;
        matches!(&*parent.split()?.1, "$defs" | "definitions").then_some(name)
    }

    /// Without the folders, which would put a path of the builder's machine into the docs.
    pub fn short(&self) -> Self {
        Self { file: self.file.file_name().unwrap_or_default().into(), ..self.clone() }
    }

    pub fn error(&self, message: impl ToString) -> Error {
        Error { at: self.clone(), message: message.to_string() }
    }
}

impl Error {
    pub(crate) fn with_advice(self, advice: &str) -> Self {
        Self { message: format!("{} ({advice})", self.message), ..self }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.pointer.is_empty() { "" } else { "#" };
        write!(f, "{}{separator}{}", self.file.display(), self.pointer)
    }
}

impl fmt::Display for Error {
    /// One line, whatever a schema's names hold, since Cargo takes each line for an instruction.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable::whole(&format!("{}: {}", self.at, self.message)).fmt(f)
    }
}

impl fmt::Debug for Error {
    /// The same as `Display`, because this is what a failing `main` prints.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
