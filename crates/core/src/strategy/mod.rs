//! Test values: valid ones, and near misses. One builder follows the graph, and records its choices
//! on a tape that shrinking can edit.

// From the bottom. Each uses only those above it in this list.
mod chance;
mod scale;

mod dice;
mod fit;

mod effort;
mod numbers;

mod repair;
mod spellings;

mod nesting;
mod strings;

mod build;

mod recipe;

mod miss;

mod wanted;

#[cfg(feature = "arbitrary")]
mod bytes;
#[cfg(feature = "proptest")]
mod shrink;
#[cfg(feature = "proptest")]
mod strategies;

#[cfg(feature = "arbitrary")]
pub use bytes::from_unstructured;
pub use miss::NearMiss;
#[cfg(feature = "proptest")]
pub use recipe::{Unlint, unlint};
pub use scale::Scale;
#[cfg(feature = "proptest")]
pub use strategies::{any_near_miss, near_miss, near_miss_with, values};
pub use strings::sample_texts;
pub use wanted::Wanted;

use crate::json::{JsonObject, JsonValue};
use crate::read::Model;
use crate::value::{Int, Limits, List, Never, Number, Range, Syntax, Text, UInt};
use serde::Serialize;
use std::fmt::Debug;
use std::hash::Hash;

macro_rules! both {
    ($($generics:tt $model:ty;)*) => {$(
        crate::__proptest!($generics $model);
        crate::__arbitrary!($generics $model);
    )*};
}

both! {
    [const MIN: usize, const MAX: usize, S: Syntax] Text<MIN, MAX, S>;
    [const MIN: u64, const MAX: u64] UInt<MIN, MAX>;
    [const MIN: i64, const MAX: i64] Int<MIN, MAX>;
    [R: Range] Number<R>;
    [T: Model + Eq + Hash + Serialize + Debug + 'static, L: Limits] List<T, L>;
    [] Never;
    [] JsonValue;
    [] JsonObject;
}
