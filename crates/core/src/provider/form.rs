//! The typed face of this module.

use super::ask::Asks;
use super::reading::Reading;
use super::{Provider, Schema, limits, planner, write};
use crate::contract::Contract;
use crate::error::{Error, Lint, Report};
use crate::read::read_direct;
use crate::shape::Shape;
use std::fmt;
use std::marker::PhantomData;

/// The depth that is tried first. It is that of generated values too.
const USUAL_DEPTH: usize = 3;

/// The form that documents of the type `T` take in one provider's structured output.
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
    untyped: Untyped,
    root: PhantomData<fn() -> T>,
}

#[derive(Clone)]
struct Untyped {
    provider: Provider,
    asks: Asks,
    schema: Schema,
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
        Untyped::deepest(T::SHAPE, provider).map(|untyped| Self { untyped, root: PhantomData })
    }

    /// The form with this [depth](Self::depth). A provider that takes recursion ignores it.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), and [`TooDeep`](crate::ErrorKind::TooDeep) if the depth would
    /// take a document past [`MAX_DEPTH`](crate::MAX_DEPTH).
    pub fn with_depth(provider: Provider, depth: usize) -> Result<Self, Error> {
        Untyped::new(T::SHAPE, provider, depth).map(|untyped| Self { untyped, root: PhantomData })
    }

    /// The schema to send. What the provider cannot enforce is in its descriptions.
    pub fn schema(&self) -> &Schema {
        &self.untyped.schema
    }

    /// How many times a type may nest inside itself. At 1 a group holds plain conditions, and at 2
    /// it may hold groups of them. `None` if the provider takes recursion, so that there is no
    /// limit.
    pub fn depth(&self) -> Option<usize> {
        self.untyped.asks.depth
    }

    /// Reads an answer from text or UTF-8 bytes, with all the checks of [`Contract::read`].
    ///
    /// # Errors
    ///
    /// Every fault, with its pointer, line and column in the answer as it was written, so that the
    /// report can go back to the model. A fault in JSON that a string holds points at that string.
    pub fn read(&self, answer: impl AsRef<[u8]>) -> Result<T, Report> {
        typed(&Reading::new(&self.untyped.asks, answer.as_ref())?)
    }

    /// The [lints](Contract::lints) of an answer's document, with pointers into the answer.
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read).
    pub fn lints(&self, answer: impl AsRef<[u8]>) -> Result<Vec<Lint>, Report> {
        let reading = Reading::new(&self.untyped.asks, answer.as_ref())?;
        Ok(reading.lints(typed::<T>(&reading)?.lints())?)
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
        let answer = write::write(&self.untyped.asks, &document.to_json()?)?;
        self.read(&answer).map_err(|report| report.into_first().with_location(None))?;
        Ok(answer)
    }
}

impl<T> fmt::Debug for Form<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Form").field("provider", &self.untyped.provider))
            .field("depth", &self.untyped.asks.depth)
            .finish_non_exhaustive()
    }
}

impl Untyped {
    fn deepest(shape: &'static Shape, provider: Provider) -> Result<Self, Error> {
        let mut form = Self::new(shape, provider, USUAL_DEPTH);
        for depth in (0..USUAL_DEPTH).rev() {
            form = form.or_else(|_| Self::new(shape, provider, depth));
        }
        form
    }

    fn new(shape: &'static Shape, provider: Provider, depth: usize) -> Result<Self, Error> {
        let asks = planner::asks(shape, provider.dialect(), depth)?;
        let schema = Schema::of(&asks);
        limits::check(&schema.0, provider)?;
        Ok(Self { provider, asks, schema })
    }
}

fn typed<T: Contract>(reading: &Reading<'_>) -> Result<T, Report> {
    // As text it takes the path that `from_json` has compiled already, and not one more of its own.
    let json = reading.document().and_then(|document| serde_json::to_string(document).ok());
    json.and_then(|json| read_direct(&json, 0)).ok_or_else(|| reading.report())
}
