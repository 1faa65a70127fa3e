//! Enums that stand for a fixed set of scalars, and the tags of unions.

use super::{Declared, Model, checked};
use crate::error::Error;
use crate::graph::{Kind, Root};
use crate::json::{Found, Tape};
use std::borrow::Cow;
use std::marker::PhantomData;

/// A type with one scalar for each variant: an enum with no fields, or a tagged one.
pub trait Choice: Declared {
    /// In the order of the variants.
    const CONSTANTS: &'static [Found<'static>];

    /// Always inlined, so that the words are constants and each comparison is a few instructions.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn position(found: Found<'_>) -> Option<usize> {
        const FEW: usize = 32;
        if Self::CONSTANTS.len() > FEW {
            return Self::node().constants().position(found);
        }
        Self::CONSTANTS.iter().position(|constant| match (constant, found) {
            (Found::Text(word), Found::Text(text)) => *word == text,
            (Found::Text(_), _) | (_, Found::Text(_)) => false,
            _ => *constant == found,
        })
    }

    /// A word as it is, and any other scalar as JSON.
    fn spelling(index: usize) -> Cow<'static, str> {
        let constant = Self::CONSTANTS[index];
        constant.as_text().map_or_else(|| constant.to_string().into(), Cow::Borrowed)
    }

    fn spelled(text: &str) -> Result<Self, Error> {
        let known = (0..Self::CONSTANTS.len()).find(|index| Self::spelling(*index) == text);
        checked(known.map_or(Found::Text(text), |index| Self::CONSTANTS[index]))
    }
}

/// The index of the variant of `T` that a tag names.
pub struct Tag<T>(pub usize, PhantomData<T>);

impl<T> Tag<T> {
    /// Whether the tag is still to come, or names one of these variants.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn may_be(tag: &Option<Self>, variants: &[usize]) -> bool {
        tag.as_ref().is_none_or(|tag| variants.contains(&tag.0))
    }
}

impl<T: Choice> Model for Tag<T> {
    fn graph_root() -> Root {
        match T::node().kind() {
            Kind::Tagged(union) => T::graph_root().at(union.words),
            _ => T::graph_root(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_scalar(found: Found<'_>) -> Option<Self> {
        T::position(found).map(|index| Self(index, PhantomData))
    }

    fn put_on(&self, tape: &mut Tape<'_>) {
        tape.push(T::CONSTANTS[self.0]);
    }
}
