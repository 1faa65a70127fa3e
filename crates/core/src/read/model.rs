//! The traits of the types that are read.

use super::reader::{Reader, Refused};
use crate::error::Error;
use crate::graph::{Count, IntegerRange, Node, NumberRange, Root, TextLimits};
use crate::json::{Found, Tape};
use crate::outline::Writable;
use std::borrow::Cow;

/// A type that holds exactly the JSON values that one schema accepts.
///
/// Every generated type is one, as is every type that their fields have. Name it in a bound, and
/// leave implementing it to the generator.
pub trait Model: Writable + Sized {
    /// What `lit!` holds a literal to, since the graph is not there at compile time.
    #[doc(hidden)]
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::Nothing;

    /// Whether `==` puts both sides on a tape.
    #[doc(hidden)]
    const IS_COMPARED_AS_JSON: bool = false;

    /// Its schema, as a node of the [`graph`](crate::graph).
    fn graph_root() -> Root;

    /// Reads the next value, to its end.
    #[doc(hidden)]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused>;
}

/// A struct or an enum that the generator declared.
pub trait Declared: Model {
    fn node() -> Node<'static>;

    /// The index of the variant, for a tagged enum.
    #[inline]
    fn variant_index(&self) -> usize {
        0
    }

    /// That of the struct, or of the variant.
    fn variant_node(&self) -> Node<'static> {
        Self::node().case(self.variant_index())
    }
}

/// A type with one scalar for each variant: an enum with no fields, or a tagged one.
pub trait Choice: Declared {
    /// In the order of the variants.
    const CONSTANTS: &'static [Found<'static>];

    /// Always inlined, so that the words are constants and each comparison is a few instructions.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn position(found: Found<'_>) -> Option<usize> {
        const FEW: usize = 32;
        // With a variant for any other word, the node is a union, and has no index of the words.
        match Self::CONSTANTS.len() > FEW && Self::node().branches().len() == 0 {
            true => Self::node().constants().position(found),
            false => position(Self::CONSTANTS, found),
        }
    }

    /// A word as it is, and any other scalar as JSON.
    fn spelling(index: usize) -> Cow<'static, str> {
        spelling(Self::CONSTANTS[index])
    }

    /// The index of the constant that is spelled so.
    fn spelled(text: &str) -> Result<usize, Error> {
        let index = Self::CONSTANTS.iter().position(|constant| spelling(*constant) == text);
        checked(index, Found::Text(text), Self::graph_root)
    }
}

/// The limits of a type that has literals.
pub enum LiteralLimits {
    Nothing,
    Bool,
    Integer(IntegerRange),
    Number(&'static NumberRange),
    Text(TextLimits<'static>),
    List { len: Count, unique: bool },
}

/// What a constructor made of a scalar, or else why the schema refuses that.
#[inline]
pub fn checked<T>(made: Option<T>, found: Found<'_>, root: fn() -> Root) -> Result<T, Error> {
    made.ok_or_else(|| root().node().refusal(Tape::of(found).root()))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn position(constants: &[Found<'_>], found: Found<'_>) -> Option<usize> {
    // A loop of its own, which the compiler unrolls. It leaves `Iterator::position` as a call.
    for (at, constant) in constants.iter().enumerate() {
        match (constant, found) {
            (Found::Text(word), Found::Text(text)) if *word == text => return Some(at),
            (Found::Text(_), _) | (_, Found::Text(_)) => {}
            _ if *constant == found => return Some(at),
            _ => {}
        }
    }
    None
}

fn spelling(constant: Found<'static>) -> Cow<'static, str> {
    match constant {
        Found::Text(word) => word.into(),
        Found::Number(number) => number.to_string().into(),
        _ => constant.to_string().into(),
    }
}
