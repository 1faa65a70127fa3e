//! The type with no values.

use crate::__deserialize;
use crate::read::Model;
use crate::shape::{Either, Shape};
use serde::{Serialize, Serializer};

/// Stands where a schema allows no value at all, such as `false`. Reading one always fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Never {}

impl Model for Never {
    const SHAPE: &'static Shape = &Shape::Either(Either::NONE);
}

impl Serialize for Never {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        match *self {}
    }
}

__deserialize!([] Never);
