//! The type with no values.

use crate::__deserialize;
use crate::graph::{Id, Root};
use crate::json::Tape;
use crate::read::Model;
use serde::{Serialize, Serializer};

/// Stands where a schema allows no value at all, such as `false`. Reading one always fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Never {}

impl Model for Never {
    fn graph_root() -> Root {
        Root::common(Id::NOTHING)
    }

    fn put_on(&self, _: &mut Tape<'_>) {}
}

impl Serialize for Never {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        match *self {}
    }
}

__deserialize!([] Never);
