//! The fast path for a union whose variants overlap: the slow path's walk picks the variant from
//! the value's text, and the variant then reads that text. Nothing is ever tried and taken back.

use super::{Model, read_direct};
use crate::explain::{Walk, parse_for};
use crate::json::{Content, Found};
use crate::shape::Flaw;

/// A generated enum of variants that one value may fit several of.
pub trait Overlapping: Model {
    fn variant(index: usize, input: Unread<'_>) -> Option<Self>;

    fn of_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        Self::SHAPE.check_scalar(found)?;
        let index = Walk::variant(Self::SHAPE, &Content::from(found).into());
        index.and_then(|index| Self::variant(index, Unread::Scalar(found))).ok_or(Flaw::NoVariant)
    }

    fn of_text(text: &str, depth: usize) -> Option<Self> {
        let index = Walk::variant(Self::SHAPE, &parse_for(Self::SHAPE, text).ok()?)?;
        Self::variant(index, Unread::Text(text, depth))
    }
}

#[derive(Clone, Copy)]
pub enum Unread<'a> {
    Scalar(Found<'a>),
    /// JSON, and how many arrays and objects are around it.
    Text(&'a str, usize),
}

impl Unread<'_> {
    pub fn read<T: Model>(self) -> Option<T> {
        match self {
            Self::Scalar(found) => T::read_scalar(found).ok(),
            Self::Text(text, depth) => read_direct(text, depth),
        }
    }
}
