//! A rule as a shape holds it, and what it can find wrong.

use super::Pins;
use crate::json::Node;
use serde_json::Value;

/// How an object breaks a [`Rule`](crate::Rule). It becomes an [`Error`](crate::Error) of the kind
/// [`Rule`](crate::ErrorKind::Rule).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Breach {
    /// From the object that has the rule to the value at fault.
    pub(crate) pointer: String,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Worded { expected: String, found: String },
    MemberCount(usize),
    DeclaredInExtra(&'static str),
}

/// A hand-written rule with its types erased. Each function is for an object that is otherwise
/// valid.
pub struct RuleShape {
    pub doc: &'static str,
    pub judge: fn(&Node<'_>) -> Option<Breach>,
    /// Changes a test value, and then judges it.
    pub touch: fn(&mut Value, Touch<'_>) -> Option<Breach>,
}

/// What to do to a test value.
#[derive(Clone, Copy)]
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
        Self::of(Cause::Worded { expected: expected.to_string(), found: found.to_string() })
    }

    /// Blames a value inside the object, by an RFC 6901 pointer from the object, such as
    /// `/lines/0/price`. Without this, the error points at the object itself.
    pub fn at(self, pointer: impl ToString) -> Self {
        Self { pointer: pointer.to_string(), ..self }
    }

    pub(crate) fn of(cause: Cause) -> Self {
        Self { pointer: String::new(), cause }
    }
}
