//! The typed face of this module.

use super::ask::Asks;
use super::reading::Reading;
use super::{Provider, Schema, limits, planner, write};
use crate::contract::Contract;
use crate::error::{Error, Lint, Report};
use crate::graph::{Root, Validator};
use crate::read::{Model, read_valid};
use crate::write::Document;
use std::fmt;

/// The depth that is tried first. It is that of generated values too.
const USUAL_DEPTH: usize = 3;

/// The form that documents of the type `T` take in one provider's structured output.
///
/// A schema that is loaded at run time gives a `Form<JsonValue>`.
///
/// Make one and keep it: an answer must be read by the form that asked for it. The
/// [module](super) has an example.
///
/// | In the document | In the answer |
/// |---|---|
/// | An absent member | `null` for OpenAI |
/// | An optional member that may itself be `null` | `{"value": ...}` for OpenAI, when present |
/// | Free-form data | A string that holds JSON, except for Gemini |
/// | A map with typed values | `[{"name": ..., "value": ...}]`, except for Gemini |
/// | The undeclared members of any other open object | Left out, except for Gemini |
/// | An object or an array in a union whose variants overlap | `{"VariantName": ...}` |
/// | A root that is not one kind of object | `{"value": ...}` |
#[derive(Clone)]
pub struct Form<T> {
    provider: Provider,
    asks: Asks,
    schema: Schema,
    lints: fn(&T) -> Vec<Lint>,
}

impl<T: Contract> Form<T> {
    /// The form with the greatest [depth](Self::depth), up to 3, that is within the provider's
    /// limits.
    ///
    /// # Errors
    ///
    /// [`TooLarge`](crate::ErrorKind::TooLarge) if the schema cannot fit. The message names the
    /// limit.
    pub fn new(provider: Provider) -> Result<Self, Error> {
        Self::of(&T::graph_root(), provider, None, T::lints)
    }

    /// The form with this [depth](Self::depth). A provider that takes recursion ignores it.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), and [`TooDeep`](crate::ErrorKind::TooDeep) if the depth would
    /// take a document past [`MAX_DEPTH`](crate::MAX_DEPTH).
    pub fn with_depth(provider: Provider, depth: usize) -> Result<Self, Error> {
        Self::of(&T::graph_root(), provider, Some(depth), T::lints)
    }
}

impl<T: Model> Form<T> {
    /// For a root whose documents are read as `T`, which may check less than the root does.
    pub fn of(
        root: &Root,
        provider: Provider,
        depth: Option<usize>,
        lints: fn(&T) -> Vec<Lint>,
    ) -> Result<Self, Error> {
        let with_depth = |depth| {
            let asks = planner::asks(root, provider.dialect(), depth)?;
            let schema = Schema::of(&asks);
            limits::check(&schema.0, provider).map(|()| Self { provider, asks, schema, lints })
        };
        let smaller = (0..USUAL_DEPTH).rev().filter(|_| depth.is_none());
        smaller.fold(with_depth(depth.unwrap_or(USUAL_DEPTH)), |form, it| {
            form.or_else(|_| with_depth(it))
        })
    }

    /// The schema to send. What the provider cannot enforce is in its descriptions.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// How many times a type may nest inside itself. At 1 a group holds plain conditions, and at 2
    /// it may hold groups of them. `None` if the provider takes recursion, so that there is no
    /// limit.
    pub fn depth(&self) -> Option<usize> {
        self.asks.depth
    }

    /// Reads an answer from text or UTF-8 bytes, with all the checks of [`Contract::read`].
    ///
    /// # Errors
    ///
    /// Every fault, with its pointer, line and column in the answer as it was written, so that the
    /// report can go back to the model. A fault in JSON that a string holds points at that string.
    pub fn read(&self, answer: impl AsRef<[u8]>) -> Result<T, Report> {
        typed(&Reading::new(&self.asks, answer.as_ref())?)
    }

    /// The [lints](Contract::lints) of an answer's document, with pointers into the answer.
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read).
    pub fn lints(&self, answer: impl AsRef<[u8]>) -> Result<Vec<Lint>, Report> {
        let reading = Reading::new(&self.asks, answer.as_ref())?;
        Ok(reading.lints((self.lints)(&typed(&reading)?)))
    }

    /// Writes a document as the model would have to, as compact JSON, for an example in a prompt.
    ///
    /// It reads back equal, but for the undeclared members that the form leaves out. Private
    /// members are written like any others.
    ///
    /// # Errors
    ///
    /// Those of [`Contract::validate`], and [`TooDeep`](crate::ErrorKind::TooDeep) for a value past
    /// the [depth](Self::depth). It also fails if [`read`](Self::read) would refuse the answer, as
    /// when two unique items differ only in members that are left out.
    pub fn write(&self, document: &T) -> Result<String, Error> {
        let root = &self.asks.graph;
        Document(document.outline(), &|| root.clone()).validate()?;
        let tape = document.outline().to_tape();
        root.node().first_fault(root.node(), tape.root())?;
        let answer = write::write(&self.asks, tape.root())?;
        self.read(&answer).map_err(|report| report.into_first().with_location(None))?;
        Ok(answer)
    }
}

impl<T> fmt::Debug for Form<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Form").field("provider", &self.provider))
            .field("depth", &self.asks.depth)
            .finish_non_exhaustive()
    }
}

fn typed<T: Model>(reading: &Reading<'_>) -> Result<T, Report> {
    reading
        .document()
        .and_then(|document| read_valid(&mut Validator::default(), document))
        .ok_or_else(|| reading.report())
}
