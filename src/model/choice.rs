//! Enums that stand for a fixed set of scalars, and the tags of unions.

use super::{Flaw, Found, Model, Shape};
use std::marker::PhantomData;

/// An enum with no fields, whose shape lists one scalar for each variant, in the same order.
pub trait Choice: Model + Copy + 'static {
    const VARIANTS: &'static [Self];

    fn index(self) -> usize;

    #[inline]
    fn choose(found: Found<'_>) -> Result<Self, Flaw> {
        position(Self::SHAPE.words(), found).map(|index| Self::VARIANTS[index])
    }

    #[inline]
    fn literal(self) -> Found<'static> {
        Self::SHAPE.words()[self.index()]
    }
}

/// The index of the variant of `T` that a tag names.
pub struct Tag<T>(pub usize, PhantomData<T>);

impl<T: Model> Model for Tag<T> {
    const SHAPE: &'static Shape = &Shape::Choice(T::SHAPE.words());

    #[inline]
    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        position(Self::SHAPE.words(), found).map(|index| Self(index, PhantomData))
    }
}

#[inline]
pub fn position(values: &[Found<'_>], found: Found<'_>) -> Result<usize, Flaw> {
    let index = match found {
        Found::Text(text) => (values.iter()).position(|value| value.as_text() == Some(text)),
        _ => values.iter().position(|value| *value == found),
    };
    index.ok_or_else(|| {
        if (values.iter()).any(|value| value.json_type() == found.json_type()) {
            Flaw::UnknownValue
        } else {
            Flaw::WrongType
        }
    })
}
