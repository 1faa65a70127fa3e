//! Saying which test values are wanted.

use super::Scale;
use super::build::unmet;
use super::choices::{Choices, Chooser};
use super::entropy::Rng;
use super::fit::Fitter;
use super::miss::{self, Aim, NearMiss};
use super::nesting::LAST_LEVEL;
use super::recipe::{Recipe, Unlint, typed, unlint};
use crate::contract::Contract;
use crate::error::{Error, ErrorKind, Quoted};
use crate::graph::{Pins, Root};
use crate::json::{JsonValue, Tape, tokens};
use serde::Serialize;
use std::fmt;

/// Says which test values of a format are wanted. They are built so, and never filtered.
///
/// A schema that is loaded at run time gives a `Wanted<serde_json::Value>`.
///
/// Chain what you want, and end with `values`, `near_misses`,
/// [`each_near_miss`](Self::each_near_miss) or `from_bytes`. Each of those fails at once, with the
/// reason, if no document can be so.
///
/// ```
/// # use agent_contracts_core::{Contract, fuzz::Wanted};
/// # use orders::order::Order;
/// use proptest::prelude::*;
///
/// let orders = Wanted::<Order>::new().lint_free().pin("/lines/2/quantity", 99).values()?;
/// proptest!(|(order in orders)| {
///     prop_assert!(order.lints().is_empty() && order.lines[2].quantity() == 99);
/// });
///
/// let error = Wanted::<Order>::new().pin("/lines/2/quantity", 100).values().unwrap_err();
/// assert_eq!(error.message(), "expected an integer from 1 to 99, found 100");
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Wanted<T> {
    pub(super) recipe: Recipe,
    pub(super) aim: Aim,
    /// For `lint_free` to put in the recipe.
    unlint: Option<Unlint>,
    /// The places that are pinned to a strategy. In the recipe, each has one of its values.
    #[cfg(feature = "proptest")]
    pub(super) drawn: Vec<(String, proptest::strategy::BoxedStrategy<Result<JsonValue, Error>>)>,
    /// The first thing that was wrong, which waits for the end of the chain.
    error: Option<Error>,
    /// Gives a valid document its type.
    pub(super) typed: fn(&JsonValue) -> Result<T, Error>,
}

impl<T: Contract> Wanted<T> {
    /// Any valid document, to start from.
    pub fn new() -> Self {
        Self::of(T::graph_root(), Some(unlint::<T>), typed)
    }
}

impl Wanted<serde_json::Value> {
    /// Gives [`JsonValue`]s. A `Value` cannot hold every number, so without this a document that has
    /// such a one is passed over, and a schema that requires one gives an error.
    pub fn exact(self) -> Wanted<JsonValue> {
        Wanted {
            recipe: self.recipe,
            aim: self.aim,
            unlint: self.unlint,
            #[cfg(feature = "proptest")]
            drawn: self.drawn,
            error: self.error,
            typed: |document| Ok(document.clone()),
        }
    }
}

impl<T> Wanted<T> {
    /// For a root whose documents are given as `T`, which may check less than the root does.
    pub fn of(
        root: Root,
        unlint: Option<Unlint>,
        typed: fn(&JsonValue) -> Result<T, Error>,
    ) -> Self {
        Self {
            recipe: Recipe::new(root, Scale::default()),
            unlint,
            aim: Aim::default(),
            #[cfg(feature = "proptest")]
            drawn: Vec::new(),
            error: None,
            typed,
        }
    }

    /// Sets how large the documents are.
    pub fn scale(mut self, scale: Scale) -> Self {
        self.recipe.scale =
            Scale { is_plain: scale.is_plain || self.recipe.scale.is_plain, ..scale };
        self
    }

    /// Only documents that a person would have written, as [`Scale::plain`] describes them.
    pub fn plain(mut self) -> Self {
        self.recipe.scale = self.recipe.scale.plain();
        self
    }

    /// Only documents with no lint. A near miss has none apart from its fault.
    pub fn lint_free(mut self) -> Self {
        self.recipe.unlint = self.unlint;
        self
    }

    /// Fixes the value at an RFC 6901 pointer. The rest varies, and the whole stays valid.
    ///
    /// A pin selects the variants that have its member, makes optional parents present, and makes
    /// lists long enough. In a list, `*` stands for every item, of which there is then at least one.
    /// The fault of a near miss is never in a pinned value.
    pub fn pin(self, pointer: &str, value: impl Serialize) -> Self {
        self.pin_json(pointer, JsonValue::new(value))
    }

    /// Keeps out the member at a pointer. The way to it is taken as for a [`pin`](Self::pin).
    pub fn absent(mut self, pointer: &str) -> Self {
        // A misspelled name would be absent from every document.
        self.error = self.error.take().or_else(|| self.leads_somewhere(pointer).err());
        self.fix(pointer, &|pins| pins.is_absent = true)
    }

    /// Only near misses with a fault of this kind.
    pub fn kind(mut self, kind: ErrorKind) -> Self {
        self.aim.kind = Some(kind);
        self
    }

    /// Only near misses whose fault is in the value at this pointer.
    pub fn under(mut self, pointer: &str) -> Self {
        self.error = self.error.or(check_pointer(pointer).err());
        pointer.clone_into(&mut self.aim.under);
        self
    }

    /// One small near miss for each constraint of the schema and for each rule, always the same.
    ///
    /// A service that refuses them all enforces the whole schema. There is none for a constraint
    /// that cannot be missed alone, or for a limit above 1,000 items or 100,000 characters.
    ///
    /// # Errors
    ///
    /// If a pointer leads nowhere, a pinned value is not valid, or no document can be as wanted.
    pub fn each_near_miss(&self) -> Result<Vec<NearMiss>, Error> {
        Ok(self.constraints()?.into_iter().map(|constraint| constraint.miss).collect())
    }

    pub(super) fn constraints(&self) -> Result<Vec<miss::Constraint>, Error> {
        self.probe()?;
        self.leads_somewhere(&self.aim.under)?;
        let constraints = miss::constraints(&self.recipe, &self.aim);
        if constraints.is_empty() {
            let kind = self.aim.kind.map(|kind| format!(" of the kind {kind}")).unwrap_or_default();
            let error = unmet(format_args!("a near miss{kind}, since no constraint gives one"));
            return Err(error.with_pointer(self.aim.under.clone()));
        }
        Ok(constraints)
    }

    pub(super) fn pin_json(mut self, pointer: &str, value: Result<JsonValue, Error>) -> Self {
        self.error =
            self.error.or(value.clone().err().map(|it| it.with_pointer(pointer.to_owned())));
        self.fix(pointer, &|pins| pins.value = value.clone().ok())
    }

    fn fix(mut self, pointer: &str, change: &dyn Fn(&mut Pins)) -> Self {
        self.error = self.error.or(check_pointer(pointer).err());
        if self.error.is_none() && !self.recipe.pins.fix(&Vec::from_iter(tokens(pointer)), change) {
            let found = "another at, around or inside this one";
            let error = Error::new(ErrorKind::Impossible, "one pin for a place", found);
            self.error = Some(error.with_pointer(pointer.to_owned()));
        }
        self
    }

    fn leads_somewhere(&self, pointer: &str) -> Result<(), Error> {
        let (mut pins, root) = (Pins::default(), self.recipe.root.node());
        check_pointer(pointer)?;
        pins.require(pointer);
        Fitter::default().node(root, &pins).map_err(|error| error.placed(root, &[]))
    }

    pub(super) fn checked(&self) -> Result<&Recipe, Error> {
        self.error.clone().map_or(Ok(&self.recipe), Err)
    }

    /// Makes one document, to find what no look at the schema can: that pins break a rule, say.
    pub(super) fn probe(&self) -> Result<JsonValue, Error> {
        let document =
            self.checked()?.document(Chooser::new(&mut Choices::default(), Some(&mut Rng(0))))?;
        let report = self.recipe.root.node().faults(Tape::of_value(&document).root());
        report.into_iter().next().map_or(Ok(document), Err)
    }
}

impl<T: Contract> Default for Wanted<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> fmt::Debug for Wanted<T> {
    /// Leaves out the pins, whose values may be private.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wanted").field("scale", &self.recipe.scale).finish_non_exhaustive()
    }
}

fn check_pointer(pointer: &str) -> Result<(), Error> {
    if !pointer.is_empty() && !pointer.starts_with('/') {
        Err(Error::new(ErrorKind::Syntax, "a pointer that starts with /", Quoted(pointer)))
    } else if tokens(pointer).count() > LAST_LEVEL {
        Err(Error::new(
            ErrorKind::TooDeep,
            format_args!("a pointer of at most {LAST_LEVEL} steps"),
            "more",
        ))
    } else {
        Ok(())
    }
}
