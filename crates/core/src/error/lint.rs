//! Warnings: what a format's owners ask for outside the schema.

use super::Printable;
use std::fmt;

/// A warning about a valid document. Each format's module lists its codes.
///
/// It serializes as an object with `code`, `pointer` and `message`, and can be read back from
/// that. Codes that are read stay in memory, so a program can read 1,024 different ones of up to
/// 64 bytes each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lint {
    code: &'static str,
    pointer: String,
    message: String,
}

impl Lint {
    /// A warning for your own [`Lints`](crate::Lints) to give. Characters of `message` that could
    /// steer a terminal are escaped, so it may quote the document.
    pub fn new(code: &'static str, pointer: impl ToString, message: impl ToString) -> Self {
        let message = Printable::whole(&message.to_string()).to_string();
        Self { code, pointer: pointer.to_string(), message }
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
}

impl fmt::Display for Lint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.pointer.is_empty() {
            write!(f, "{}: ", Printable::pointer(&self.pointer))?;
        }
        write!(f, "{} [{}]", self.message, self.code)
    }
}
