//! The proptest strategies.

use super::Scale;
use super::build::{Built, unmet};
use super::choices::Chooser;
use super::miss::{self, Aim, Constraint, NearMiss};
use super::recipe::{Recipe, typed};
use super::shrink::Recorded;
use super::wanted::Wanted;
use crate::contract::Contract;
use crate::error::{Error, ErrorKind};
use crate::graph::{Pins, Root};
use crate::json::{JsonValue, tokens};
use crate::read::Model;
use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::test_runner::TestRunner;
use serde::Serialize;
use std::cell::OnceCell;
use std::fmt::Debug;

/// Implements proptest's `Arbitrary` for a [`Model`]. Its generic parameters go in brackets before
/// it.
#[doc(hidden)]
#[macro_export]
macro_rules! __proptest {
    ([$($generics:tt)*] $model:ty) => {
        impl<$($generics)*> $crate::__private::proptest::arbitrary::Arbitrary for $model {
            type Parameters = $crate::fuzz::Scale;
            type Strategy = $crate::__private::proptest::strategy::BoxedStrategy<Self>;

            fn arbitrary_with(
                scale: $crate::fuzz::Scale,
            ) -> $crate::__private::proptest::strategy::BoxedStrategy<Self> {
                $crate::__private::values(scale)
            }
        }
    };
}

/// Documents of the format `T` with one fault each, of any kind that its schema and rules allow.
pub fn near_miss<T: Contract>() -> BoxedStrategy<NearMiss> {
    near_miss_with::<T>(Scale::default())
}

/// Like [`near_miss`], at another scale.
pub fn near_miss_with<T: Contract>(scale: Scale) -> BoxedStrategy<NearMiss> {
    any_near_miss(T::graph_root(), scale)
}

/// The same for any root.
pub fn any_near_miss(root: Root, scale: Scale) -> BoxedStrategy<NearMiss> {
    let recipe = Recipe::new(root, scale);
    let constraints = OnceCell::new();
    let make = move |_: &[Built], mut chooser: Chooser<'_>| {
        // A document may have no constraint to miss, as a string has where the schema names no
        // type.
        anywhere(&recipe, &recipe, &Aim::default(), chooser.again()).or_else(|error| {
            let all = constraints.get_or_init(|| miss::constraints(&recipe, &Aim::default()));
            chooser.part(3).choose(&Vec::from_iter(all)).map(|it| it.miss.clone()).ok_or(error)
        })
    };
    Recorded::new(Vec::new(), make).boxed()
}

/// What `Arbitrary` gives for every model type.
pub fn values<T: Model + Debug + 'static>(scale: Scale) -> BoxedStrategy<T> {
    let recipe = Recipe::new(T::graph_root(), scale);
    let documents = Recorded::new(Vec::new(), move |_, chooser| recipe.document(chooser));
    documents.prop_map(|json| typed(&json).expect("it is built to be valid")).boxed()
}

impl<T: Clone + Debug + 'static> Wanted<T> {
    /// Like [`pin`](Self::pin), with a value from a strategy of yours, which shrinks too.
    ///
    /// A value of it that is not valid there aborts the test, and says why.
    pub fn pin_with(
        mut self,
        pointer: &str,
        strategy: impl Strategy<Value: Serialize> + 'static,
    ) -> Self {
        let strategy = strategy.prop_map(JsonValue::new).boxed();
        let first = strategy.new_tree(&mut TestRunner::deterministic());
        let first =
            first.map_err(|reason| unmet(format_args!("a value of this strategy: {reason}")));
        self.drawn.push((pointer.to_owned(), strategy));
        self.pin_json(pointer, first.and_then(|tree| tree.current()))
    }

    /// The strategy for valid documents, which stay as wanted while they shrink.
    ///
    /// # Errors
    ///
    /// If a pointer leads nowhere, a pinned value is not valid, or no document can be as wanted.
    pub fn values(&self) -> Result<BoxedStrategy<T>, Error> {
        (self.typed)(&self.probe()?)?;
        let (wanted, typed) = (self.clone(), self.typed);
        let documents = Recorded::new(self.strategies(), move |drawn, chooser| {
            wanted.recipe_with(&wanted.recipe.pins, drawn)?.document(chooser)
        });
        let kept = move |json: JsonValue| match typed(&json) {
            Err(error) if error.kind() == ErrorKind::NumberLimit => None,
            read => Some(read.expect("it is built to be valid")),
        };
        Ok(documents.prop_filter_map("a number that a `Value` cannot hold", kept).boxed())
    }

    /// The strategy for documents with one fault.
    ///
    /// # Errors
    ///
    /// Those of [`values`](Self::values), and if no constraint gives such a fault.
    pub fn near_misses(&self) -> Result<BoxedStrategy<NearMiss>, Error> {
        let (wanted, constraints) = (self.clone(), self.constraints()?);
        let make = move |drawn: &[Built], mut chooser: Chooser<'_>| {
            // The way to one constraint gives the document a place for the fault.
            let index = chooser.part(3).seed() as usize % constraints.len();
            let Constraint { route, miss } = &constraints[index];
            let routed = wanted.recipe_with(route, drawn)?;
            let recipe = wanted.recipe_with(&wanted.recipe.pins, drawn)?;
            let aim = Aim { kind: Some(miss.kind), ..wanted.aim.clone() };
            anywhere(&routed, &recipe, &aim, chooser)
                .or_else(|error| if drawn.is_empty() { Ok(miss.clone()) } else { Err(error) })
        };
        Ok(Recorded::new(self.strategies(), make).boxed())
    }

    fn strategies(&self) -> Vec<BoxedStrategy<Built>> {
        self.drawn.iter().map(|(_, strategy)| strategy.clone()).collect()
    }

    fn recipe_with(&self, pins: &Pins, drawn: &[Built]) -> Built<Recipe> {
        let mut recipe = Recipe { pins: pins.clone(), ..self.recipe.clone() };
        for ((pointer, _), value) in self.drawn.iter().zip(drawn) {
            let value = value.clone()?;
            recipe
                .pins
                .fix(&Vec::from_iter(tokens(pointer)), &|pins| pins.value = Some(value.clone()));
        }
        Ok(recipe)
    }
}

/// Builds a document by `routed`, and plants a fault that leaves the pins of `recipe` alone.
fn anywhere(
    routed: &Recipe,
    recipe: &Recipe,
    aim: &Aim,
    mut chooser: Chooser<'_>,
) -> Built<NearMiss> {
    let (valid, seed) = (routed.document(chooser.part(0))?, chooser.part(1).seed());
    miss::near_miss(recipe, &valid, aim, seed, chooser.part(2))
        .ok_or_else(|| unmet("a near miss, since no constraint gives one"))
}
