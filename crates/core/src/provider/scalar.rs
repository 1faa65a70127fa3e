//! The schema of a scalar: keywords for what the provider enforces, and words for the rest.

use super::dialect::Dialect;
use super::pattern::anchored;
use super::sketch::Sketch;
use crate::error::listed;
use crate::graph::{Kind, Node, TextLimits};
use crate::json::{Found, JsonType, JsonValue, NumBuf};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

pub fn schema(node: Node<'_>, dialect: &Dialect) -> Sketch {
    match (node.kind(), node.text()) {
        (Kind::Integer(range), _) => {
            let bound = |it: Option<i128>| it.map(NumBuf::from).map_or(Unbounded, Included);
            let (min, max) = range.stated();
            bounded("integer", [bound(min), bound(max)], node, dialect)
        }
        (Kind::Number(range), _) => {
            bounded("number", [range.0.clone(), range.1.clone()], node, dialect)
        }
        (Kind::Enum(constants), _) => choice(&Vec::from_iter(constants.values()), dialect),
        (_, Some(limits)) => string(limits, dialect),
        _ => Sketch::typed("boolean"),
    }
}

/// An `enum` for each JSON type among the values, since each needs a `type` beside it.
pub fn choice(values: &[Found<'_>], dialect: &Dialect) -> Sketch {
    let is_whole = |it: &Found<'_>| matches!(it, Found::Number(it) if it.whole().is_some());
    let is_plain =
        |it: &Found<'_>| it.as_text().is_some_and(|text| !text.contains(['"', '\n', '\r']));
    let branch = |json_type| {
        let values = Vec::from_iter(values.iter().filter(|it| it.json_type() == json_type));
        let listing = |name| {
            Sketch::typed(name).with("enum", JsonValue::from_iter(values.iter().map(|it| **it)))
        };
        Some(match json_type {
            _ if values.is_empty() => return None,
            JsonType::Null => Sketch::typed("null"),
            JsonType::Bool if values.len() > 1 => Sketch::typed("boolean"),
            JsonType::Bool if dialect.boolean_enums => listing("boolean"),
            JsonType::Bool => Sketch::typed("boolean").must_be(Some(listed(&values, "or"))),
            JsonType::Number if values.iter().copied().all(is_whole) => listing("integer"),
            JsonType::Number => listing("number"),
            _ if dialect.any_words || values.iter().copied().all(is_plain) => listing("string"),
            _ => {
                let words = values.iter().map(|it| JsonValue::from(**it));
                Sketch::typed("string").must_be(Some(listed(words, "or")))
            }
        })
    };
    let types = [JsonType::Text, JsonType::Number, JsonType::Bool, JsonType::Null];
    Sketch::any_of(types.into_iter().filter_map(branch).collect())
}

fn bounded(
    name: &'static str,
    bounds: [Bound<NumBuf>; 2],
    words: Node<'_>,
    dialect: &Dialect,
) -> Sketch {
    let keywords = [["minimum", "exclusiveMinimum"], ["maximum", "exclusiveMaximum"]];
    let mut sketch = Sketch::typed(name);
    for (bound, [inclusive, exclusive]) in bounds.into_iter().zip(keywords) {
        sketch = match bound {
            Unbounded => sketch,
            Included(limit) if dialect.inclusive_bounds => sketch.with(inclusive, limit),
            Excluded(limit) if dialect.exclusive_bounds => sketch.with(exclusive, limit),
            // An inclusive bound still rules out all but one of the wrong values.
            Included(limit) | Excluded(limit) => {
                let nearest = dialect.inclusive_bounds.then_some(limit);
                sketch.with(inclusive, nearest).must_be(Some(words))
            }
        };
    }
    sketch
}

fn string(limits: TextLimits<'_>, dialect: &Dialect) -> Sketch {
    let held = limits
        .pattern
        .map(|it| it.source())
        .filter(|it| (dialect.takes_pattern)(it))
        .and_then(anchored);
    let format =
        limits.format.filter(|it| dialect.formats.split(' ').any(|name| name == it.keyword()));
    let rest = TextLimits {
        format: limits.format.filter(|_| format.is_none()),
        pattern: limits.pattern.filter(|_| held.is_none()),
        ..limits
    };
    (Sketch::typed("string").with("format", format.map(|it| it.keyword())))
        .with("pattern", held.as_deref())
        .must_be(Some(rest).filter(|rest| *rest != TextLimits::ANY))
}
