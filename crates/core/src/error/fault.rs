//! The one error type.

use super::{ErrorKind, Printable};
use crate::json::{Location, Segment};
use std::fmt;
use std::path::{Path, PathBuf};

/// One fault: where it is, what was expected, and what was found.
///
/// It displays as one line that is safe to log or to hand to a language model. Quoted values are
/// cut short, control characters are escaped, and private members are never quoted.
///
/// It serializes as an object with `pointer`, `kind`, `line`, `column`, `expected`, `found` and
/// `message`, and can be read back from that.
///
/// ```
/// # use agent_contracts_core::{ErrorKind, UInt};
///
/// let error = UInt::<1, 10>::new(12).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::OutOfRange);
/// assert_eq!((error.expected(), error.found()), ("an integer from 1 to 10", "12"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Fault>);

#[derive(Clone, PartialEq, Eq)]
struct Fault {
    kind: ErrorKind,
    /// That of a kind from a later release.
    code: Option<String>,
    pointer: String,
    expected: String,
    found: String,
    message: String,
    location: Option<Location>,
    file: Option<PathBuf>,
}

impl Error {
    /// What kind of fault this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The RFC 6901 pointer to the faulty value. It is empty for the whole document.
    ///
    /// For an unknown or repeated member it names that member, for a repeated item the later one,
    /// and for a missing member the object that lacks it. It stops at a private member, and before
    /// a step that would take it past 4,096 bytes.
    pub fn pointer(&self) -> &str {
        &self.0.pointer
    }

    /// The line where the value starts, from 1. `None` if the document was not text.
    pub fn line(&self) -> Option<usize> {
        self.location().map(|location| location.line)
    }

    /// The column where the value starts, from 1, in characters. `None` if the document was not
    /// text.
    pub fn column(&self) -> Option<usize> {
        self.location().map(|location| location.column)
    }

    /// The file or folder at fault, if this crate was the one that opened it.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// What should have been there, in words.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    /// What was there, in words.
    pub fn found(&self) -> &str {
        &self.0.found
    }

    /// What `Display` writes, without the place. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// A refusal of your own, to stand beside ours in a [`Report`](crate::Report). Its message is
    /// "expected ..., found ...", with any control character escaped.
    ///
    /// ```
    /// # use agent_contracts_core::{Error, ErrorKind, Report};
    /// let error = Error::new(ErrorKind::Rule, "a meter that exists", "\"calls\"").at("/meterRef");
    /// let report = Report::from_iter([error.at("/draft/usage")]);
    /// assert_eq!(
    ///     report.to_string(),
    ///     r#"/draft/usage/meterRef: expected a meter that exists, found "calls""#,
    /// );
    /// ```
    pub fn new(kind: ErrorKind, expected: impl ToString, found: impl ToString) -> Self {
        let [expected, found] =
            [expected.to_string(), found.to_string()].map(|it| Printable::whole(&it).to_string());
        Self(Box::new(Fault {
            kind,
            code: None,
            pointer: String::new(),
            message: format!("expected {expected}, found {found}"),
            expected,
            found,
            location: None,
            file: None,
        }))
    }

    /// The same fault, where the value that it is about stands at this RFC 6901 pointer.
    #[must_use]
    pub fn at(self, pointer: &str) -> Self {
        let pointer = format!("{pointer}{}", self.pointer());
        self.with_pointer(pointer)
    }

    pub(super) fn with_code(mut self, code: String) -> Self {
        self.0.code = Some(code).filter(|code| code != self.kind().as_str());
        self
    }

    pub(super) fn code(&self) -> &str {
        self.0.code.as_deref().unwrap_or(self.kind().as_str())
    }

    /// The same, in other words than "expected ..., found ...". They must be fit to print.
    pub fn with_message(mut self, message: String) -> Self {
        self.0.message = message;
        self
    }

    /// The same, with any advice after its message.
    pub fn with_hint(mut self, hint: Option<impl fmt::Display>) -> Self {
        if let Some(hint) = hint {
            self.0.message = format!("{}; {hint}", self.0.message);
        }
        self
    }

    /// The same, at another pointer.
    pub fn with_pointer(mut self, pointer: String) -> Self {
        self.0.pointer = pointer;
        self
    }

    /// The same fault, where the value that it is about is this member or item of another.
    #[cold]
    pub fn inside(self, segment: Segment<'_>) -> Self {
        self.at(&segment.to_string())
    }

    /// The same, for a member.
    pub fn below(self, name: &str) -> Self {
        self.inside(Segment::Member(name))
    }

    /// The same, at another place in the text, or at none.
    pub fn with_location(mut self, location: Option<Location>) -> Self {
        self.0.location = location;
        self
    }

    /// The same, in this file.
    pub fn with_file(mut self, file: &Path) -> Self {
        self.0.file = Some(file.to_owned());
        self
    }

    /// Its place in the text, with the bytes to underline.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// Keeps only what comes from the schema.
    pub(super) fn conceal(self) -> Self {
        Self::new(self.0.kind, self.0.expected, "something else in private data")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = self.file() {
            write!(f, "{}: ", Printable::whole(&file.to_string_lossy()))?;
        }
        if !self.pointer().is_empty() {
            write!(f, "{}: ", Printable::pointer(self.pointer()))?;
        }
        f.write_str(self.message())?;
        match self.location() {
            Some(Location { line, column, .. }) => write!(f, " (line {line}, column {column})"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Error {
    /// One line, because this is what `unwrap` and a failing `main` print.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.kind())
    }
}

impl std::error::Error for Error {}
