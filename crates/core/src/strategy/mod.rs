//! Test values: valid ones, and near misses. One builder follows a shape, and records its choices on
//! a tape that shrinking can edit.

mod build;
mod dice;
mod numbers;
mod plant;
mod scale;
mod shrink;
mod strings;

pub use plant::NearMiss;
pub use scale::Scale;

use crate::contract::Contract;
use crate::read::{Model, Reader};
use crate::value::{Int, JsonObject, JsonValue, Limits, List, Number, Range, Syntax, Text, UInt};
use proptest::strategy::{BoxedStrategy, Strategy};
use serde::Serialize;
use shrink::Taped;
use std::fmt::Debug;
use std::hash::Hash;

/// Documents of the format `T` with one fault each, of any kind that its schema and rules allow.
pub fn near_miss<T: Contract>() -> BoxedStrategy<NearMiss> {
    near_miss_with::<T>(Scale::default())
}

/// Like [`near_miss`], at another scale.
pub fn near_miss_with<T: Contract>(scale: Scale) -> BoxedStrategy<NearMiss> {
    Taped::new(T::SHAPE, scale, plant::near_miss).boxed()
}

/// What `Arbitrary` gives for every model type.
pub fn values<T: Model + Debug + 'static>(scale: Scale) -> BoxedStrategy<T> {
    // Skipping a value that does not parse would hide a bug in the builder, or in the parser.
    let typed = |json| Reader::<T>::read(json).expect("generated JSON is valid by construction");
    Taped::new(T::SHAPE, scale, build::document).prop_map(typed).boxed()
}

/// Implements `Arbitrary` for a [`Model`]. Its generic parameters go in brackets before it.
#[doc(hidden)]
#[macro_export]
macro_rules! __arbitrary {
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

__arbitrary!([const MIN: usize, const MAX: usize, S: Syntax] Text<MIN, MAX, S>);
__arbitrary!([const MIN: u64, const MAX: u64] UInt<MIN, MAX>);
__arbitrary!([const MIN: i64, const MAX: i64] Int<MIN, MAX>);
__arbitrary!([R: Range] Number<R>);
__arbitrary!([T: Model + Eq + Hash + Serialize + Debug + 'static, L: Limits] List<T, L>);
__arbitrary!([] JsonValue);
__arbitrary!([] JsonObject);
