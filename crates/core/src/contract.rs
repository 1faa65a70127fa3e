//! The trait that the root of each format implements.

use crate::error::{Error, Lint, Report};
use crate::graph::Pins;
use crate::input;
use crate::json::{MAX_BYTES, Tape};
use crate::read::{Model, read_json};
use crate::write::Document;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fmt::Debug;

/// A whole document of a format. The generator implements this for each root type.
///
/// Plain serde makes the same checks, and gives the same pointers and messages as text. These
/// methods are faster, give a typed [`Error`], and add the limit on size.
pub trait Contract:
    Model + Serialize + DeserializeOwned + Clone + Debug + Eq + Send + Sync + 'static
{
    /// Reads a document from text or UTF-8 bytes. A byte order mark is skipped.
    ///
    /// # Errors
    ///
    /// The first fault in document order, with its pointer, line and column.
    #[inline]
    fn from_json(json: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(json).map_err(Report::into_first)
    }

    /// The same, with another limit on size than [`MAX_BYTES`], of up to 2 GiB.
    ///
    /// # Errors
    ///
    /// Those of [`from_json`](Self::from_json).
    #[inline]
    fn from_json_within(json: impl AsRef<[u8]>, max_bytes: usize) -> Result<Self, Error> {
        Self::read_within(json, max_bytes).map_err(Report::into_first)
    }

    /// Reads a document as [`from_json`](Self::from_json) does, and fails with every fault.
    ///
    /// # Errors
    ///
    /// The report that [`explain`](Self::explain) would give, which is never empty.
    #[inline]
    fn read(json: impl AsRef<[u8]>) -> Result<Self, Report> {
        Self::read_within(json, MAX_BYTES)
    }

    /// The same, with another limit on size.
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read).
    #[inline]
    fn read_within(json: impl AsRef<[u8]>, max_bytes: usize) -> Result<Self, Report> {
        read_json(input::utf8(json.as_ref(), max_bytes)?)
    }

    /// Reads a document that is already parsed.
    ///
    /// A `Value` has lost any repeated key, and any digits that it could not hold. So prefer
    /// [`from_json`](Self::from_json) for text from outside.
    ///
    /// # Errors
    ///
    /// The first fault, with its pointer but no line or column.
    fn from_value(value: &Value) -> Result<Self, Error> {
        Tape::from_serde(value)?.read().map_err(Report::into_first)
    }

    /// Writes the document as compact JSON, with members in the schema's order.
    ///
    /// The result is the same JSON *value* that was read, to the last digit, but not the same bytes.
    /// Verify a signature against the bytes that you received.
    ///
    /// # Errors
    ///
    /// Those of [`validate`](Self::validate).
    fn to_json(&self) -> Result<String, Error> {
        Document(self.outline(), &Self::graph_root).to_json()
    }

    /// Writes the document as [`to_json`](Self::to_json) does, indented by two spaces.
    ///
    /// # Errors
    ///
    /// Those of [`validate`](Self::validate).
    fn to_json_pretty(&self) -> Result<String, Error> {
        Document(self.outline(), &Self::graph_root).to_json_pretty()
    }

    /// Checks a value that was built or changed in code. One that was only read always passes.
    ///
    /// # Errors
    ///
    /// If it breaks a rule, or nests deeper than [`MAX_DEPTH`](crate::MAX_DEPTH). Its types rule
    /// out all else.
    fn validate(&self) -> Result<(), Error> {
        Document(self.outline(), &Self::graph_root).validate()
    }

    /// What the format's owners ask for beyond the schema, and this document does not do.
    ///
    /// Each format's module lists its lints. They never stop a parse. To a tolerant reader, each member
    /// and each word that the schema lacks is one.
    fn lints(&self) -> Vec<Lint> {
        unknowns(self)
    }

    /// [`Lints::mend`], for a type that has lints.
    #[doc(hidden)]
    fn mend_lints(&mut self, _pins: &Pins) {}

    /// Finds every fault at once, so that a repair takes one round.
    ///
    /// The report is empty exactly when [`from_json`](Self::from_json) succeeds. It builds no
    /// value, so [`read`](Self::read) is the way to get a document or else a report.
    ///
    /// ```
    /// # use agent_contracts_core::Contract;
    /// # use orders::order::Order;
    /// let report = Order::explain(r#"{"placed_on": "2026-01-31", "lines": []}"#);
    /// assert_eq!(
    ///     report.to_string(),
    ///     "/placed_on: unknown member \"placed_on\"; did you mean \"placedOn\"? (line 1, column 15)\n\
    ///      /lines: expected 1 to 50 items, found 0 items (line 1, column 38)",
    /// );
    /// ```
    fn explain(json: impl AsRef<[u8]>) -> Report {
        Self::graph_root().node().check(json.as_ref())
    }
}

/// The lints of a tolerant reader.
pub fn unknowns<T: Model>(document: &T) -> Vec<Lint> {
    let (root, mut tape) = (T::graph_root(), Tape::default());
    let is_whole = root.node().is_in_tolerant_graph()
        && document.outline().put_on(&mut tape, crate::MAX_DEPTH);
    if is_whole { root.node().unknowns(tape.root(), None) } else { Vec::new() }
}

/// The hand-written warnings of a root type, which [`Contract::lints`] gives.
///
/// List the type under `lints` in `format.json`, and implement this for it:
///
/// ```ignore
/// impl Lints for Order {
///     fn find(&self) -> Vec<Lint> {
///         let free = self.lines.iter().enumerate().filter(|(_, line)| line.price_cents == 0);
///         free.map(|(at, _)| Lint::new("free_line", format!("/lines/{at}"), "this costs nothing"))
///             .collect()
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "format.json lists `{Self}` under `lints`, and nothing implements them",
    note = "write `impl Lints for {Self}`, with a `find` method"
)]
pub trait Lints {
    /// The warnings about a valid document.
    fn find(&self) -> Vec<Lint>;

    /// Changes a test value that has lints into a valid one that has none.
    ///
    /// Without this, a value that is wanted lint-free is drawn again, a bounded number of times.
    fn mend(&mut self, _pins: &Pins) {}
}
