//! Test values: valid ones, and near misses. One builder follows the graph, and records its choices
//! for shrinking to edit.

mod build;
#[cfg(feature = "arbitrary")]
mod bytes;
mod choices;
mod effort;
mod entropy;
mod fit;
mod fitting;
mod miss;
mod nesting;
mod numbers;
mod plain;
mod recipe;
mod repair;
mod scale;
#[cfg(feature = "proptest")]
mod shrink;
mod spellings;
#[cfg(feature = "proptest")]
mod strategies;
mod strings;
mod wanted;

#[cfg(feature = "arbitrary")]
pub use bytes::from_unstructured;
pub use miss::NearMiss;
pub use recipe::{Unlint, unlint};
pub use scale::Scale;
#[cfg(feature = "proptest")]
pub use strategies::{any_near_miss, near_miss, near_miss_with, values};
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
