//! Saying which test values are wanted.

use super::Scale;
use super::build::unmet;
use super::chance::Rng;
use super::dice::{Dice, Tape};
use super::fit::Fitter;
use super::miss::{self, Aim, NearMiss};
use super::nesting::LAST_LEVEL;
use super::recipe::{Recipe, unlint};
use crate::contract::Contract;
use crate::error::{Error, ErrorKind, Quoted, Trail};
use crate::json::tokens;
use crate::shape::Pins;
use serde::Serialize;
use serde_json::Value;
use std::fmt;
use std::marker::PhantomData;

/// Says which test values of a format are wanted. They are built so, and never filtered.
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
    /// The places that are pinned to a strategy. In the recipe, each has one of its values.
    #[cfg(feature = "proptest")]
    pub(super) drawn: Vec<(String, proptest::strategy::BoxedStrategy<Result<Value, Error>>)>,
    /// The first thing that was wrong, which waits for the end of the chain.
    error: Option<Error>,
    root: PhantomData<fn() -> T>,
}

impl<T: Contract> Wanted<T> {
    /// Any valid document, to start from.
    pub fn new() -> Self {
        Self {
            recipe: Recipe::new(T::SHAPE, Scale::default()),
            aim: Aim::default(),
            #[cfg(feature = "proptest")]
            drawn: Vec::new(),
            error: None,
            root: PhantomData,
        }
    }

    /// Sets how large the documents are.
    pub fn scale(mut self, scale: Scale) -> Self {
        self.recipe.scale = scale;
        self
    }

    /// Only documents with no lint. A near miss has none apart from its fault.
    pub fn lint_free(mut self) -> Self {
        self.recipe.unlint = Some(unlint::<T>);
        self
    }

    /// Fixes the value at an RFC 6901 pointer. The rest varies, and the whole stays valid.
    ///
    /// A pin selects the variants that have its member, makes optional parents present, and makes
    /// lists long enough. The fault of a near miss is never in a pinned value.
    pub fn pin(self, pointer: &str, value: impl Serialize) -> Self {
        self.pin_json(pointer, json_of(value))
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
        let mut aimed = Pins::default();
        aimed.require(&self.aim.under);
        Fitter::default().shape(T::SHAPE, &aimed).map_err(|it| Trail::root(T::SHAPE).blame(it))?;
        let constraints = miss::constraints(&self.recipe, &self.aim);
        if constraints.is_empty() {
            let kind = self.aim.kind.map(|kind| format!(" of the kind {kind}")).unwrap_or_default();
            let error = unmet(format_args!("a near miss{kind}, since no constraint gives one"));
            return Err(error.with_pointer(self.aim.under.clone()));
        }
        Ok(constraints)
    }

    pub(super) fn pin_json(mut self, pointer: &str, value: Result<Value, Error>) -> Self {
        let here = |error: Error| error.with_pointer(pointer.to_owned());
        let outcome = check_pointer(pointer).and(value.map_err(here)).and_then(|value| {
            if self.recipe.pins.touch(pointer) {
                let found = "another at, around or inside this one";
                return Err(here(Error::new(ErrorKind::Impossible, "one pin for a place", found)));
            }
            self.recipe.pins.require(pointer).value = Some(value);
            Ok(())
        });
        self.error = self.error.or(outcome.err());
        self
    }

    pub(super) fn checked(&self) -> Result<&Recipe, Error> {
        self.error.clone().map_or(Ok(&self.recipe), Err)
    }

    /// Makes one document, to find what no look at the schema can: that pins break a rule, say.
    pub(super) fn probe(&self) -> Result<(), Error> {
        let document =
            self.checked()?.document(Dice::new(&mut Tape::default(), Some(&mut Rng(0))))?;
        T::from_value(&document).map(drop)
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

pub fn json_of(value: impl Serialize) -> Result<Value, Error> {
    serde_json::to_value(value).map_err(|error| unmet(format_args!("JSON of this value: {error}")))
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
