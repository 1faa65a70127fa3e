//! [proptest] strategies for every model type, and for documents that are wrong in one known way.
//!
//! `any::<T>()` gives values that are valid by construction, rules included, and that stay valid as
//! they shrink. [`near_miss`] gives documents with one fault. Both follow the schemas.
//!
//! ```
//! use agent_contracts::{Contract, fuzz::near_miss, gooshi::Proposal};
//! use proptest::prelude::*;
//!
//! proptest!(|(proposal in any::<Proposal>())| {
//!     prop_assert_eq!(Proposal::from_json(proposal.to_json()?)?, proposal);
//! });
//!
//! proptest!(|(miss in near_miss::<Proposal>())| {
//!     let error = Proposal::from_value(&miss.document).unwrap_err();
//!     prop_assert_eq!((error.pointer(), error.kind()), (&*miss.pointer, miss.kind));
//! });
//! ```

mod build;
mod dice;
mod numbers;
mod plant;
mod shrink;
mod strings;

use crate::model::{Model, Reader};
use crate::{Contract, ErrorKind};
use proptest::strategy::{BoxedStrategy, Strategy};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::Value;
use shrink::Taped;
use std::fmt::Debug;

/// How large generated values are. Pass it to `any_with` or to [`near_miss_with`].
///
/// ```
/// use agent_contracts::{fuzz::Scale, gooshi::Condition};
/// use proptest::prelude::*;
///
/// proptest!(|(condition in any_with::<Condition>(Scale::default().depth(0)))| {
///     prop_assert_eq!(condition.walk().count(), 1);
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Scale {
    depth: usize,
    size: usize,
}

/// A document with exactly one fault, and the error to expect for it.
///
/// The expectation comes from the fault that was planted, and not from running a parser. It
/// serializes as an object with these three members.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NearMiss {
    /// What [`Error::pointer`](crate::Error::pointer) should give.
    pub pointer: String,
    /// What [`Error::kind`](crate::Error::kind) should give.
    pub kind: ErrorKind,
    /// The faulty document.
    pub document: Value,
}

/// Documents of the format `T` with one fault each, of any kind that its schema and rules allow.
pub fn near_miss<T: Contract>() -> BoxedStrategy<NearMiss> {
    near_miss_with::<T>(Scale::default())
}

/// Like [`near_miss`], at another scale.
pub fn near_miss_with<T: Contract>(scale: Scale) -> BoxedStrategy<NearMiss> {
    Taped::new(T::SHAPE, scale, plant::near_miss).boxed()
}

impl Scale {
    /// How many times a type may nest inside itself, as conditions and free-form data do. The
    /// default is 3. A document stays within [`MAX_DEPTH`](crate::MAX_DEPTH) whatever this is.
    pub fn depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// How many items a typical list has beyond its minimum. Strings get three times as many
    /// characters. The default is 4, and the most is 1,000.
    ///
    /// Now and then a list or a string is as long as its schema allows, unless this is 0.
    pub fn size(self, size: usize) -> Self {
        Self { size: size.min(1000), ..self }
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self { depth: 3, size: 4 }
    }
}

impl Serialize for NearMiss {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut miss = serializer.serialize_struct("NearMiss", 3)?;
        miss.serialize_field("pointer", &self.pointer)?;
        miss.serialize_field("kind", &self.kind)?;
        miss.serialize_field("document", &self.document)?;
        miss.end()
    }
}

/// What `Arbitrary` gives for every model type.
pub(crate) fn values<T: Model + Debug + 'static>(scale: Scale) -> BoxedStrategy<T> {
    // Skipping a value that does not parse would hide a bug in the builder, or in the parser.
    let typed = |json| Reader::read(json).expect("generated JSON is valid by construction");
    Taped::new(T::SHAPE, scale, build::document).prop_map(typed).boxed()
}
