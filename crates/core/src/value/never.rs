//! The type with no values.

use super::builtin::writable;
use crate::__serde;
use crate::graph::{Id, Root};
use crate::read::{Model, Reader, Refused};

/// Stands where a schema allows no value at all, such as `false`. Reading one always fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Never {}

impl Model for Never {
    fn graph_root() -> Root {
        Root::common(Id::NOTHING)
    }

    fn read_from(_: &mut Reader<'_>) -> Result<Self, Refused> {
        Err(Refused)
    }
}

writable!([] Never: self => match *self {};);
__serde!([] Never);
