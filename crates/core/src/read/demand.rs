//! What an enum's variant asks of the object that it holds, beyond what that object's type does.

use crate::json::Found;

/// Of one member.
#[derive(Clone, Copy)]
pub enum Demand<'a> {
    /// It is this constant, which the object's type does not keep.
    Constant(Found<'a>),
    OneOf(&'a [&'a str]),
    NoneOf(&'a [&'a str]),
}

/// Each with the name of its member.
pub type Demands<'a> = &'a [(&'a str, Demand<'a>)];

impl<'a> Demand<'a> {
    pub fn allows(self, found: Found<'_>) -> bool {
        let is_among = |words: &[&str]| found.as_text().is_some_and(|word| words.contains(&word));
        match self {
            Self::Constant(constant) => found == constant,
            Self::OneOf(words) => is_among(words),
            Self::NoneOf(words) => !is_among(words),
        }
    }

    /// What is written if the object lacks the member. `None` if it may.
    pub fn filler(self) -> Option<Found<'a>> {
        match self {
            Self::Constant(constant) => Some(constant),
            Self::OneOf(words) => words.first().map(|word| Found::Text(word)),
            Self::NoneOf(_) => None,
        }
    }
}
