//! Owning and editing free-form data.

use super::flat::{Builder, frame};
use super::{Found, JsonView, Num, NumBuf, Walk, pointer};
use serde_json::Value;
use std::borrow::Borrow;
use std::ops::Deref;

/// Any JSON value, with every digit of its numbers, and its members in order.
///
/// It derefs to a [`JsonView`], which reads it. It is one allocation, about as long as its JSON, and
/// never has a repeated name. Make one with `parse`, `into`, `collect` or [`lit!`](crate::lit).
///
/// ```
/// # use agent_contracts_core::JsonValue;
/// let mut price: JsonValue = r#"{"net": 1.10, "tags": ["tea"]}"#.parse()?;
/// price.set("/tags/-", "green")?;
/// assert_eq!(price.to_string(), r#"{"net":1.10,"tags":["tea","green"]}"#);
/// assert_eq!(JsonValue::from(serde_json::json!([1.0])), JsonValue::from_iter([1]));
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
#[derive(Clone)]
pub struct JsonValue(pub(crate) Box<str>);

impl JsonValue {
    /// The value must have no repeated name, and no number past the limits.
    pub fn of<'a>(value: impl Walk<'a>) -> Self {
        Self::built(|builder| builder.push(value))
    }

    /// The names must differ.
    pub fn object(
        members: impl IntoIterator<Item = (impl AsRef<str>, impl Borrow<JsonView>)>,
    ) -> Self {
        Self::built(|builder| {
            builder.push_start(Found::Object);
            for (name, value) in members {
                builder.push_framed(name.as_ref());
                builder.push_framed(&value.borrow().0);
            }
        })
    }

    fn built(build: impl FnOnce(&mut Builder)) -> Self {
        let mut builder = Builder::default();
        build(&mut builder);
        Self(builder.take(0))
    }
}

impl JsonView {
    /// A copy with another value at a pointer, or with none. `None` if there is no such place.
    pub(crate) fn edited(&self, pointer: &str, new: Option<&Self>) -> Option<JsonValue> {
        let Some(rest) = pointer.strip_prefix('/') else {
            return new.filter(|_| pointer.is_empty()).map(Self::to_owned);
        };
        let (first, rest) = pointer.split_at(1 + rest.find('/').unwrap_or(rest.len()));
        let token = pointer::tokens(first).next()?;
        let (old, name) = (self.child(&token), self.is_object().then_some(&*token));
        let new = match old {
            Some(old) if !rest.is_empty() => Some(old.edited(rest, new)?),
            Some(_) => new.map(Self::to_owned),
            None => {
                let is_end = self.is_array() && (token == "-" || token == self.len().to_string());
                Some(new.filter(|_| rest.is_empty() && (name.is_some() || is_end))?.to_owned())
            }
        };
        let place = old.map_or(self.0.len()..self.0.len(), |old| self.place_of(name, old));
        Some(JsonValue::built(|builder| {
            builder.push_str(&self.0[..place.start]);
            for part in new.iter().flat_map(|new| name.into_iter().chain([&*new.0])) {
                builder.push_framed(part);
            }
            builder.push_str(&self.0[place.end..]);
        }))
    }

    /// Where an item of this is, or a member with its name, frames included.
    pub(super) fn place_of(&self, name: Option<&str>, value: &Self) -> std::ops::Range<usize> {
        let end = value.0.as_ptr().addr() - self.0.as_ptr().addr() + value.0.len();
        let framed = |part: &str| frame(part.len()).count() + part.len();
        end - framed(&value.0) - name.map_or(0, framed)..end
    }
}

impl Default for JsonValue {
    /// `null`.
    fn default() -> Self {
        JsonView::NULL.to_owned()
    }
}

impl Deref for JsonValue {
    type Target = JsonView;

    #[inline]
    fn deref(&self) -> &JsonView {
        JsonView::of(&self.0)
    }
}

impl Borrow<JsonView> for JsonValue {
    fn borrow(&self) -> &JsonView {
        self
    }
}

impl ToOwned for JsonView {
    type Owned = JsonValue;

    fn to_owned(&self) -> JsonValue {
        JsonValue(self.0.into())
    }
}

/// An array.
impl<T: Into<Self>> FromIterator<T> for JsonValue {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::built(|builder| {
            builder.push_start(Found::Array);
            items.into_iter().for_each(|item| builder.push_framed(&item.into().0));
        })
    }
}

impl<T: Into<Self>> From<Vec<T>> for JsonValue {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Self>> From<Option<T>> for JsonValue {
    /// `None` is `null`.
    fn from(value: Option<T>) -> Self {
        value.map_or_else(Self::default, T::into)
    }
}

impl From<&JsonView> for JsonValue {
    fn from(value: &JsonView) -> Self {
        value.to_owned()
    }
}

/// The scalar, or an empty array or object.
impl From<Found<'_>> for JsonValue {
    fn from(found: Found<'_>) -> Self {
        Self::built(|builder| builder.push_start(found))
    }
}

impl From<NumBuf> for JsonValue {
    fn from(number: NumBuf) -> Self {
        Found::Number(number.get()).into()
    }
}

impl From<Value> for JsonValue {
    fn from(value: Value) -> Self {
        Self::from(&value)
    }
}

impl From<&Value> for JsonValue {
    fn from(value: &Value) -> Self {
        fn push(builder: &mut Builder, value: &Value) {
            match value {
                Value::Null => builder.push_start(Found::Null),
                Value::Bool(value) => builder.push_start(Found::Bool(*value)),
                Value::Number(number) => builder.push_str(&number.to_string()),
                Value::String(text) => builder.push_start(Found::Text(text)),
                Value::Array(items) => {
                    builder.push_start(Found::Array);
                    items.iter().for_each(|item| builder.framed(|it| push(it, item)));
                }
                Value::Object(members) => {
                    builder.push_start(Found::Object);
                    for (name, value) in members {
                        builder.push_framed(name);
                        builder.framed(|it| push(it, value));
                    }
                }
            }
        }
        Self::built(|builder| push(builder, value))
    }
}

/// Each scalar converts to a value, and compares with one from either side.
macro_rules! scalars {
    ($($($scalar:ty),*: $it:ident => $found:expr;)*) => {$($(
        impl From<$scalar> for JsonValue {
            fn from($it: $scalar) -> Self {
                let $it = &$it;
                $found.into()
            }
        }

        comparisons!($scalar, [JsonView, &JsonView, JsonValue], |value, $it| value.found() == $found);
    )*)*};
}

macro_rules! comparisons {
    ($other:ty, [$($json:ty),*], |$value:ident, $it:ident| $is_equal:expr) => {$(
        impl PartialEq<$other> for $json {
            fn eq(&self, $it: &$other) -> bool {
                let $value: &JsonView = self;
                $is_equal
            }
        }

        impl PartialEq<$json> for $other {
            fn eq(&self, other: &$json) -> bool {
                *other == *self
            }
        }
    )*};
}

scalars! {
    bool: it => Found::Bool(*it);
    String: it => Found::Text(it);
    u8, u16, u32, usize: it => Found::Number(Num::unsigned(*it as u64));
    i8, i16, i32, isize: it => Found::Number(Num::signed(*it as i64));
    u64: it => Found::Number(Num::unsigned(*it));
    i64: it => Found::Number(Num::signed(*it));
    i128: it => Found::Number(NumBuf::from(*it).get());
    u128: it => Found::number(super::parse_number(&it.to_string()));
    f64: it => Found::number(Num::from_f64(*it));
}

impl From<&str> for JsonValue {
    fn from(text: &str) -> Self {
        Found::Text(text).into()
    }
}

comparisons!(str, [JsonView, JsonValue], |value, text| value.as_str() == Some(text));
comparisons!(&str, [JsonView, JsonValue], |value, text| value.as_str() == Some(*text));
comparisons!(Value, [JsonView, &JsonView, JsonValue], |value, other| *value
    == *JsonValue::from(other));
comparisons!(JsonValue, [JsonView, &JsonView], |value, other| *value == **other);
