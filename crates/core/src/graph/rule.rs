//! Hand-written rules as the graph holds them, and what they are called with.

use super::{Pins, Validator};
use crate::json::{Cursor, JsonValue};

/// How an object breaks a [`Rule`](crate::Rule). It becomes an [`Error`](crate::Error) of the kind
/// [`Rule`](crate::ErrorKind::Rule).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Breach {
    /// From the object that has the rule to the value at fault.
    pub(crate) pointer: String,
    pub(crate) expected: String,
    pub(crate) found: String,
}

/// A rule that `format.json` names.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct HandRule {
    pub name: String,
    pub doc: String,
    /// Only generated code has them, so a schema that is loaded does not run the rule.
    pub hooks: Option<Hooks>,
}

/// A rule's code, with its types erased. Each function is for an object that is otherwise valid.
#[derive(Clone, Copy)]
pub struct Hooks {
    /// Validates an object.
    pub check: fn(&mut Validator, Cursor<'_>) -> Option<Breach>,
    /// Changes a test value, and then validates it.
    pub touch: fn(&mut JsonValue, Touch<'_>) -> Option<Breach>,
}

/// What to do to a test value.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum Touch<'a> {
    Nothing,
    Mend(&'a Pins),
    Spoil,
}

impl Breach {
    /// The two halves of the message "expected ..., found ...".
    ///
    /// Keep the document's own text out of `expected`. That half is shown for private data too.
    pub fn new(expected: impl ToString, found: impl ToString) -> Self {
        Self { pointer: String::new(), expected: expected.to_string(), found: found.to_string() }
    }

    /// Blames a value inside the object, by an RFC 6901 pointer from the object, such as
    /// `/lines/0/price`. Without this, the error points at the object itself.
    pub fn at(self, pointer: impl ToString) -> Self {
        Self { pointer: pointer.to_string(), ..self }
    }
}

impl PartialEq for HandRule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
