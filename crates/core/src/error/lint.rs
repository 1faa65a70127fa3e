//! Warnings: what a format's owners ask for outside the schema.

use super::Printable;
use crate::json::Location;
use std::fmt;
use std::hash::{Hash, Hasher};

/// A warning about a valid document. Each format's module lists its codes.
///
/// It serializes as an object with `code`, `pointer` and `message`, and can be read back from
/// that. Codes that are read stay in memory, so a program can read 1,024 different ones of up to
/// 64 bytes each.
#[derive(Clone, Debug, Eq)]
pub struct Lint {
    code: &'static str,
    pointer: String,
    message: String,
    location: Option<Location>,
}

impl Lint {
    /// A warning for your own [`Lints`](crate::Lints) to give. Characters of `message` that could
    /// steer a terminal are escaped, so it may quote the document.
    pub fn new(code: &'static str, pointer: impl ToString, message: impl ToString) -> Self {
        let message = Printable::whole(&message.to_string()).to_string();
        Self { code, pointer: pointer.to_string(), message, location: None }
    }

    /// A name for the kind of lint that never changes, such as `unknown_currency`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The RFC 6901 pointer to the value in question.
    pub fn pointer(&self) -> &str {
        &self.pointer
    }

    /// What is amiss, in words. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Its place in the text, for one that a [`Report`](crate::Report) has. That is not compared or
    /// serialized.
    pub fn location(&self) -> Option<&Location> {
        self.location.as_ref()
    }

    pub(crate) fn with_location(self, location: Option<Location>) -> Self {
        Self { location, ..self }
    }
}

impl PartialEq for Lint {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.pointer, &self.message) == (other.code, &other.pointer, &other.message)
    }
}

impl Hash for Lint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.code, &self.pointer, &self.message).hash(state);
    }
}

impl fmt::Display for Lint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.pointer.is_empty() {
            write!(f, "{}: ", Printable::pointer(&self.pointer))?;
        }
        write!(f, "{} [{}]", self.message, self.code)
    }
}
