//! Strings, numbers and constants that miss one limit, by as little as they can.

use crate::error::ErrorKind::{self, *};
use crate::graph::{self, Count, Kind, Node, NumberRange, TextLimits};
use crate::json::{Found, Num};
use crate::strategy::Scale;
use crate::strategy::dice::Dice;
use crate::strategy::spellings::spellings;
use crate::strategy::strings::{self, LONGEST_STRING};
use serde_json::{Value, json};
use std::ops::Bound;

pub fn in_text(
    kind: ErrorKind,
    limits: TextLimits<'_>,
    scale: Scale,
    mut dice: Dice<'_>,
) -> Option<String> {
    match (kind, limits.format) {
        (Pattern, None) => strings::mismatching(limits, scale, dice),
        (Pattern, Some(format)) => {
            let (pattern, rest) = (limits.pattern?, TextLimits { pattern: None, ..limits });
            spellings(format, dice.seed())
                .find(|it| rest.check(it).is_ok() && pattern.matches(it) == Ok(false))
        }
        (TooShort | TooLong, _) => {
            let len = missed(limits.len, kind, [TooShort, TooLong], LONGEST_STRING)?;
            strings::matching(TextLimits { len, ..limits }, scale, dice)
        }
        (Format, Some(format)) => {
            let rest = TextLimits { format: None, ..limits };
            let options = malformed(format).into_iter().filter(|text| rest.check(text).is_ok());
            dice.choose(&Vec::from_iter(options)).map(str::to_owned)
        }
        _ => None,
    }
}

fn malformed(format: graph::Format) -> [&'static str; 3] {
    match format {
        graph::Format::Uuid => [
            "3e1f0c528b7d4a69b1c46d2e9f70a835",
            "3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a83g",
            "{3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835}",
        ],
        graph::Format::Timestamp => {
            ["2026-01-31T09:30:00", "2026-02-29T09:30:00Z", "2026-01-31T24:00:00Z"]
        }
        graph::Format::Date => ["2026-1-31", "2026-02-29", "2026-01-31T09:30:00Z"],
        graph::Format::Other(other) => other.malformed,
    }
}

/// Values of the same JSON type as `valid` that the choice does not list.
pub fn unknown_values(node: Node<'_>, valid: &Value) -> Vec<Value> {
    let options = match Found::of(valid) {
        Found::Text(word) => vec![json!("unexpected"), json!(word.to_uppercase()), json!("")],
        Found::Number(number) => vec![json!(0), json!(-1), json!(number.as_f64() + 0.5)],
        Found::Bool(value) => vec![json!(!value)],
        _ => Vec::new(),
    };
    options
        .into_iter()
        .filter(|value| node.constants().position(Found::of(value)).is_none())
        .collect()
}

pub fn just_outside(node: Node<'_>) -> Vec<Num> {
    let beyond = |bound, outwards: fn(f64) -> f64| match bound {
        Bound::Included(limit) => Num::from_f64(outwards(Num::as_f64(limit))),
        Bound::Excluded(limit) => Some(limit),
        Bound::Unbounded => None,
    };
    let ends = match *node.kind() {
        Kind::Integer(range) => {
            let (min, max) = range.stated();
            [min.map(|min| min - 1), max.map(|max| max + 1)].map(|end| end.map(Num::from_i128))
        }
        Kind::Number(NumberRange(min, max)) => {
            [beyond(min, f64::next_down), beyond(max, f64::next_up)]
        }
        _ => [None, None],
    };
    ends.into_iter().flatten().collect()
}

/// The count that is one too few or one too many, as `kind` says.
pub fn missed(
    allowed: Count,
    kind: ErrorKind,
    [few, many]: [ErrorKind; 2],
    longest: usize,
) -> Option<Count> {
    let count = match kind {
        _ if kind == few => allowed.min.checked_sub(1)?,
        _ if kind == many && allowed.max <= longest => allowed.max + 1,
        _ => return None,
    };
    Some(Count::new(count, count))
}
