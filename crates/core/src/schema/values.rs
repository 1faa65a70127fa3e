//! `JsonSchema` for the value types.

use super::excerpt::{Link, link};
use super::openapi;
use crate::graph::{Count, NumberRange, UNBOUNDED};
use crate::json::{JsonObject, JsonValue, NumBuf};
use crate::read::{LiteralLimits, Model};
use crate::value::{Int, Limits, List, Never, Number, Range, Syntax, Text, UInt};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;
use std::borrow::Cow;
use std::ops::Bound::{self, Excluded, Included, Unbounded};

/// A value type has no name of its own, so its schema always goes inline.
macro_rules! inline_schema {
    ([$($generics:tt)*] $ty:ty, $name:literal, $schema:expr) => {
        impl<$($generics)*> JsonSchema for $ty {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn schema_id() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                let schema: Link = $schema;
                let schema = schema(generator);
                openapi::adapt(generator, schema)
            }
        }
    };
}

inline_schema!([const MIN: usize, const MAX: usize, S: Syntax] Text<MIN, MAX, S>, "Text", scalar::<Self>);
inline_schema!([const MIN: u64, const MAX: u64] UInt<MIN, MAX>, "UInt", scalar::<Self>);
inline_schema!([const MIN: i64, const MAX: i64] Int<MIN, MAX>, "Int", scalar::<Self>);
inline_schema!([R: Range] Number<R>, "Number", scalar::<Self>);
inline_schema!([T: JsonSchema, L: Limits] List<T, L>, "List", list::<T, L>);
inline_schema!([] JsonObject, "JsonObject", |_| json_schema!({ "type": "object" }));
inline_schema!([] Never, "Never", |_| json_schema!({ "not": {} }));
inline_schema!([] JsonValue, "JsonValue", |_| json_schema!({}));

fn scalar<T: Model>(_: &mut SchemaGenerator) -> Schema {
    let number = |limit: &NumBuf| JsonValue::from(limit.clone()).to_value_lossy();
    let bound = |bound: &Bound<NumBuf>, [included, excluded]: [&'static str; 2]| match bound {
        Included(limit) => (included, Some(number(limit))),
        Excluded(limit) => (excluded, Some(number(limit))),
        Unbounded => (included, None),
    };
    match T::LITERAL_LIMITS {
        LiteralLimits::Text(text) => {
            let format = text.format.map(|format| format.keyword().into());
            let syntax =
                [("format", format), ("pattern", text.pattern.map(|it| it.source().into()))];
            typed("string", limits(text.len, ["minLength", "maxLength"]).into_iter().chain(syntax))
        }
        LiteralLimits::Integer(range) => {
            let (min, max) = range.stated();
            let [min, max] = [min, max].map(|limit| limit.map(|it| number(&it.into())));
            typed("integer", [("minimum", min), ("maximum", max)])
        }
        LiteralLimits::Number(NumberRange(min, max)) => typed(
            "number",
            [
                bound(min, ["minimum", "exclusiveMinimum"]),
                bound(max, ["maximum", "exclusiveMaximum"]),
            ],
        ),
        _ => Schema::default(),
    }
}

fn list<T: JsonSchema, L: Limits>(generator: &mut SchemaGenerator) -> Schema {
    let items = ("items", Some(link::<T>(generator).to_value()));
    let unique = ("uniqueItems", L::UNIQUE.then_some(true.into()));
    typed("array", limits(L::LEN, ["minItems", "maxItems"]).into_iter().chain([items, unique]))
}

/// A keyword, and its value if it is needed.
type Statement = (&'static str, Option<Value>);

fn limits(count: Count, [min, max]: [&'static str; 2]) -> [Statement; 2] {
    [
        (min, (count.min > 0).then(|| count.min.into())),
        (max, (count.max < UNBOUNDED).then(|| count.max.into())),
    ]
}

fn typed(name: &str, keywords: impl IntoIterator<Item = Statement>) -> Schema {
    let mut schema = json_schema!({ "type": name });
    let needed =
        keywords.into_iter().filter_map(|(keyword, value)| Some((keyword.to_owned(), value?)));
    schema.ensure_object().extend(needed);
    schema
}
