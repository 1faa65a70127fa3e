//! Enums that stand for a fixed set of scalars, and the tags of unions.

use super::{Model, checked};
use crate::error::Error;
use crate::json::{Content, Found, Outline};
use crate::shape::{Flaw, Shape, position};
use std::borrow::Cow;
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

    /// A word as it is, and any other scalar as JSON.
    fn spelling(self) -> Cow<'static, str> {
        let literal = self.literal();
        literal.as_text().map_or_else(|| literal.to_string().into(), Cow::Borrowed)
    }

    fn spelled(text: &str) -> Result<Self, Error> {
        let known = Self::VARIANTS.iter().find(|choice| choice.spelling() == text);
        known.map_or_else(|| checked(Found::Text(text)), |choice| Ok(*choice))
    }
}

/// The index of the variant of `T` that a tag names.
pub struct Tag<T>(pub usize, PhantomData<T>);

impl<T> Tag<T> {
    /// Whether the tag is still to come, or names one of these variants.
    #[inline(always)]
    pub fn may_be(tag: &Option<Self>, variants: &[usize]) -> bool {
        tag.as_ref().is_none_or(|tag| variants.contains(&tag.0))
    }
}

impl<T: Model> Outline for Tag<T> {
    fn content(&self, _: usize) -> Content<'static> {
        T::SHAPE.words()[self.0].into()
    }
}

impl<T: Model> Model for Tag<T> {
    const SHAPE: &'static Shape = &Shape::Choice(T::SHAPE.words());

    #[inline(always)]
    fn read_scalar(found: Found<'_>) -> Result<Self, Flaw> {
        position(Self::SHAPE.words(), found).map(|index| Self(index, PhantomData))
    }
}
