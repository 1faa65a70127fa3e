//! Strings, numbers and constants that miss one limit, by as little as they can.

use crate::error::ErrorKind::{self, *};
use crate::graph::{self, Count, Kind, Node, TextLimits};
use crate::json::{Found, JsonValue, JsonView, NumBuf};
use crate::strategy::Scale;
use crate::strategy::choices::Chooser;
use crate::strategy::numbers::beyond;
use crate::strategy::spellings::spellings;
use crate::strategy::strings::{self, LONGEST_STRING};
use std::ops::Bound;

pub fn in_text(
    kind: ErrorKind,
    limits: TextLimits<'_>,
    scale: Scale,
    mut chooser: Chooser<'_>,
) -> Option<String> {
    match (kind, limits.format) {
        (Pattern, None) => strings::mismatching(limits, scale, chooser),
        (Pattern, Some(format)) => {
            let (pattern, rest) = (limits.pattern?, TextLimits { pattern: None, ..limits });
            spellings(format, chooser.seed())
                .find(|it| rest.check(it).is_ok() && pattern.matches(it) == Ok(false))
        }
        (TooShort | TooLong, _) => {
            let len = missed(limits.len, kind, [TooShort, TooLong], LONGEST_STRING)?;
            strings::matching(TextLimits { len, ..limits }, scale, chooser)
        }
        (Format, Some(format)) => {
            let rest = TextLimits { format: None, ..limits };
            let options = malformed(format).into_iter().filter(|text| rest.check(text).is_ok());
            chooser.choose(&Vec::from_iter(options)).map(str::to_owned)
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
pub fn unknown_values(node: Node<'_>, valid: &JsonView) -> Vec<JsonValue> {
    let mut options: Vec<JsonValue> = match valid.found() {
        Found::Text(word) => vec!["unexpected".into(), word.to_uppercase().into(), "".into()],
        Found::Number(number) => vec![0.into(), (-1).into(), (number.as_f64() + 0.5).into()],
        Found::Bool(value) => vec![(!value).into()],
        _ => Vec::new(),
    };
    options.retain(|value| !value.is_null() && node.constants().position(value.found()).is_none());
    options
}

pub fn just_outside(node: Node<'_>) -> Vec<NumBuf> {
    let ends = match node.kind() {
        Kind::Integer(range) => {
            let (min, max) = range.stated();
            [(min, -1), (max, 1)].map(|(end, outwards)| {
                let next = Some(NumBuf::from(end? + outwards))
                    .filter(|it| it.get().to_primitive().is_some());
                next.or_else(|| beyond(NumBuf::from(end?).get(), outwards > 0))
            })
        }
        Kind::Number(range) => {
            let [min, max] = range.bounds();
            [(min, false), (max, true)].map(|(bound, is_upwards)| match bound {
                Bound::Excluded(limit) if limit.to_primitive().is_some() => Some(limit.to_buf()),
                Bound::Included(limit) | Bound::Excluded(limit) => beyond(limit, is_upwards),
                Bound::Unbounded => None,
            })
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
