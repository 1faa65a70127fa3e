//! All that decides a valid document, apart from chance.

use super::Scale;
use super::build::{self, ATTEMPTS, Built, unmet};
use super::choices::{Choices, Chooser};
use super::entropy::Rng;
use super::fit::Fitter;
use crate::contract::Contract;
use crate::error::Error;
use crate::graph::{Pins, Root};
use crate::json::{self, JsonValue};
use crate::read::Model;

/// Makes a valid document into one that has no lint.
pub type Unlint = fn(&JsonValue, &Pins) -> Built;

#[derive(Clone)]
pub struct Recipe {
    pub root: Root,
    pub scale: Scale,
    pub pins: Pins,
    /// If the document is to have no lint.
    pub unlint: Option<Unlint>,
}

impl Recipe {
    pub fn new(root: Root, scale: Scale) -> Self {
        Self { root, scale, pins: Pins::default(), unlint: None }
    }

    pub fn document(&self, chooser: Chooser<'_>) -> Built {
        let blame = |error| Error::placed(error, self.root.node(), &[]);
        Fitter::default().node(self.root.node(), &self.pins).map_err(blame)?;
        let first = build::document(self.root.node(), self.scale, &self.pins, chooser)?;
        let Some(unlint) = self.unlint else { return Ok(first) };
        unlint(&first, &self.pins).or_else(|mut error| {
            let mut rng = Rng::from_words(0, [first.to_string()]);
            for attempt in 0..ATTEMPTS {
                let (scale, mut choices) =
                    (self.scale.size(self.scale.size >> (attempt % 4)), Choices::default());
                let next = build::document(
                    self.root.node(),
                    scale,
                    &self.pins,
                    Chooser::new(&mut choices, Some(&mut rng)),
                )?;
                match unlint(&next, &self.pins) {
                    Ok(document) => return Ok(document),
                    Err(again) => error = again,
                }
            }
            Err(error)
        })
    }
}

/// The [`Unlint`] of a type: it has [`Lints::mend`](crate::Lints::mend) take a document's lints away.
pub fn unlint<T: Contract>(document: &JsonValue, pins: &Pins) -> Built {
    let mut typed = typed::<T>(document)?;
    let Some(first) = typed.lints().into_iter().next() else { return Ok(document.clone()) };
    typed.mend_lints(pins);
    let mended = Some(typed.outline().to_value()).filter(|it| pins.hold_in(it));
    match (mended, typed.lints().into_iter().next()) {
        (Some(mended), None) if typed.validate().is_ok() => Ok(mended),
        (_, left) => {
            Err(unmet(format_args!("a document without this lint: {}", left.unwrap_or(first))))
        }
    }
}

/// It can only fail by a bug in the builder or in the parser, which skipping the value would hide.
pub fn typed<T: Model>(document: &JsonValue) -> Result<T, Error> {
    json::Tape::of_value(document).read().map_err(Error::unexplained)
}
