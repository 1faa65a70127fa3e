//! Errors, and the places in a schema's files that they name.

use agent_contracts_core::json::Segment;
use agent_contracts_core::message::Printable;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a schema cannot be used: the file, the pointer into it, and what is wrong there.
///
/// A warning about a schema is one too, and has a [`kind`](Self::kind).
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Error {
    file: PathBuf,
    pointer: String,
    message: String,
    kind: Option<WarningKind>,
}

/// A kind of thing in a schema that is allowed, and likely not what its author meant.
///
/// It displays in kebab case, as `allow` in `format.json` has it: `unknown-keyword`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// A keyword that no draft has.
    UnknownKeyword,
    /// A format that no draft has.
    UnknownFormat,
    /// A known keyword or format, where it has no effect.
    IgnoredKeyword,
    /// A `default` that gets no accessor.
    UnusedDefault,
    /// A description with a MUST that nothing enforces.
    ProseRule,
    /// A word of an `enum`, or a whole definition, that no document can have.
    NeverValid,
    /// An entry of `format.json` that matches no type or variant.
    UnusedSetting,
    /// A body of an OpenAPI operation whose schema cannot be read.
    UntypedBody,
}

impl Error {
    /// The file at fault. It is empty for a schema that was given as text.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// The RFC 6901 pointer into that file. It is empty for the whole file.
    pub fn pointer(&self) -> &str {
        &self.pointer
    }

    /// What is wrong, without the place. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The kind of a warning. `None` for an error.
    pub fn kind(&self) -> Option<WarningKind> {
        self.kind
    }
}

impl Error {
    /// An error of your own about a place in a schema.
    pub fn new(file: impl AsRef<Path>, pointer: impl ToString, message: impl ToString) -> Self {
        let message = Printable::whole(&message.to_string()).to_string();
        Self { file: file.as_ref().to_owned(), pointer: pointer.to_string(), message, kind: None }
    }

    /// The same, as a warning.
    pub fn of_kind(self, kind: WarningKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The same, about a member of what it was about.
    pub fn below(self, name: &str) -> Self {
        Self { pointer: format!("{}{}", self.pointer, Segment::Member(name)), ..self }
    }

    /// The same, with advice in brackets after its message.
    pub fn with_advice(self, advice: impl fmt::Display) -> Self {
        let message = format!("{} ({advice})", self.message);
        Self { kind: self.kind, ..Self::new(self.file, self.pointer, message) }
    }
}

/// Such as `order.json#/properties/id`.
pub fn address(file: &Path, pointer: &str) -> String {
    let separator = if pointer.is_empty() { "" } else { "#" };
    format!("{}{separator}{pointer}", file.display())
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Error {
    /// One line, whatever a schema's names hold, since Cargo takes each line for an instruction.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*address(&self.file, &self.pointer) {
            "" => f.write_str(&self.message),
            at => write!(f, "{}: {}", Printable::whole(at), self.message),
        }
    }
}

impl fmt::Debug for Error {
    /// The same as `Display`, because this is what a failing `main` prints.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
