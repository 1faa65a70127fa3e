//! The schema of a scalar: keywords for what the provider enforces, and words for the rest.

use super::ask::Scalar;
use super::dialect::Dialect;
use super::sketch::{Sketch, array, number, scalar, text};
use crate::error::listed;
use crate::json::{Found, JsonType, Num};
use crate::shape::{NumberRange, Shape, TextShape};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

pub fn schema(ask: Scalar, dialect: &Dialect) -> Sketch {
    match ask {
        Scalar::Bool => Sketch::typed("boolean"),
        Scalar::Integer(range) => {
            let bound = |it: Option<i128>| it.map(Num::from_i128).map_or(Unbounded, Included);
            let (min, max) = range.stated();
            bounded("integer", [bound(min), bound(max)], &Shape::Integer(range), dialect)
        }
        Scalar::Number(range @ NumberRange(min, max)) => {
            bounded("number", [min, max], &Shape::Number(range), dialect)
        }
        Scalar::Text(shape) => string(shape, dialect),
        Scalar::Choice(values) => choice(values, dialect),
    }
}

/// An `enum` for each JSON type among the values, since each needs a `type` beside it.
pub fn choice(values: &[Found<'static>], dialect: &Dialect) -> Sketch {
    let is_whole = |it: &Found<'_>| matches!(it, Found::Number(it) if it.as_integer().is_some());
    let branch = |json_type| {
        let values = Vec::from_iter(values.iter().filter(|it| it.json_type() == json_type));
        let listing =
            |name| Sketch::typed(name).with("enum", array(values.iter().map(|it| scalar(**it))));
        Some(match json_type {
            _ if values.is_empty() => return None,
            JsonType::Null => Sketch::typed("null"),
            JsonType::Bool if values.len() > 1 => Sketch::typed("boolean"),
            JsonType::Bool if dialect.boolean_enums => listing("boolean"),
            JsonType::Bool => Sketch::typed("boolean").must_be(Some(listed(&values, "or"))),
            JsonType::Number if values.iter().copied().all(is_whole) => listing("integer"),
            JsonType::Number => listing("number"),
            _ => listing("string"),
        })
    };
    let types = [JsonType::Text, JsonType::Number, JsonType::Bool, JsonType::Null];
    Sketch::any_of(types.into_iter().filter_map(branch).collect())
}

fn bounded(
    name: &'static str,
    bounds: [Bound<Num>; 2],
    words: &Shape,
    dialect: &Dialect,
) -> Sketch {
    let keywords = [["minimum", "exclusiveMinimum"], ["maximum", "exclusiveMaximum"]];
    let mut sketch = Sketch::typed(name);
    for (bound, [inclusive, exclusive]) in bounds.into_iter().zip(keywords) {
        sketch = match bound {
            Unbounded => sketch,
            Included(limit) if dialect.inclusive_bounds => sketch.with(inclusive, number(limit)),
            Excluded(limit) if dialect.exclusive_bounds => sketch.with(exclusive, number(limit)),
            // An inclusive bound still rules out all but one of the wrong values.
            Included(limit) | Excluded(limit) => {
                let nearest = dialect.inclusive_bounds.then(|| number(limit));
                sketch.with(inclusive, nearest).must_be(Some(words))
            }
        };
    }
    sketch
}

fn string(shape: TextShape, dialect: &Dialect) -> Sketch {
    let held = shape.pattern.filter(|it| (dialect.takes_pattern)(it.source));
    let format =
        shape.format.filter(|it| dialect.formats.split(' ').any(|name| name == it.keyword()));
    let rest = TextShape {
        format: shape.format.filter(|_| format.is_none()),
        pattern: shape.pattern.filter(|_| held.is_none()),
        ..shape
    };
    (Sketch::typed("string").with("format", format.map(|it| text(it.keyword()))))
        .with("pattern", held.map(|it| text(it.source)))
        .must_be(Some(rest).filter(|rest| *rest != TextShape::ANY))
}
