//! Enums that stand for a fixed set of scalars, and the tags of unions.

use super::{Flaw, Found, JsonType, Model, Shape};
use std::marker::PhantomData;

/// An enum with no fields, whose shape lists one scalar for each variant, in the same order.
pub trait Choice: Model + Copy + 'static {
    const VARIANTS: &'static [Self];

    fn index(self) -> usize;

    #[inline(always)]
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

    #[inline(always)]
    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        position(Self::SHAPE.words(), found).map(|index| Self(index, PhantomData))
    }
}

/// Always inlined, so that the words are constants and each comparison is a few instructions.
#[inline(always)]
pub fn position(values: &[Found<'_>], found: Found<'_>) -> Result<usize, Flaw> {
    for (index, value) in values.iter().enumerate() {
        let is_it = match (value, found) {
            (Found::Text(word), Found::Text(text)) => *word == text,
            (Found::Text(_), _) | (_, Found::Text(_)) => false,
            _ => *value == found,
        };
        if is_it {
            return Ok(index);
        }
    }
    Err(refusal(values, found.json_type()))
}

#[cold]
fn refusal(values: &[Found<'_>], found: JsonType) -> Flaw {
    if values.iter().any(|value| value.json_type() == found) {
        Flaw::UnknownValue
    } else {
        Flaw::WrongType
    }
}
