//! Literals that are checked at compile time.

use crate::graph::{Format, TextLimits, Validator, Violation, characters};
use crate::json::{Found, Num, Short, Tape, json_spelling, parse_number};
use crate::read::{LiteralLimits, Model, read_valid};
use std::marker::PhantomData;

/// A value from a literal, which is checked at compile time and so needs no `?`.
///
/// Its type is inferred, and may be a string, a number, a list or a
/// [`JsonObject`](crate::JsonObject).
///
/// ```
/// # use agent_contracts_core::{JsonObject, Len, List, Text, UInt, Unique, lit};
/// # use orders::order::{Line, LineSku};
/// let line = Line::new(lit!("TEA-1"), 450).with_quantity(lit!(2));
/// let lines: List<Line, Len<1, 50>> = lit!([line]);
/// let skus: List<LineSku, Unique> = lit!(["TEA-1", "TEA-2"]);
/// let facts: JsonObject = lit!({ "wind": 21.5 });
/// ```
///
/// A wrong one does not compile, and the message says why: `"tea" does not match ^[A-Z]+-[0-9]+$`.
///
/// ```compile_fail,E0080
/// # use agent_contracts_core::lit;
/// # use orders::order::LineSku;
/// let sku: LineSku = lit!("tea");
/// ```
///
/// The compiler checks it while it makes code, so `cargo build` finds it, and `cargo check` may
/// not. Two or more items of a unique list must be literals. For any others there is
/// [`List::new`](crate::List::new).
#[macro_export]
macro_rules! lit {
    ($scalar:literal) => {
        const { $crate::__private::Proven::scalar($crate::__private::Written($scalar).found(stringify!($scalar))) }.get()
    };
    ([$($scalar:literal),* $(,)?]) => {
        const { $crate::__private::Proven::scalars(&[$($crate::__private::Written($scalar).found(stringify!($scalar))),*]) }
            .collect([$($crate::lit!($scalar)),*])
    };
    ([$({ $($members:tt)* }),+ $(,)?]) => {
        $crate::lit!([$($crate::lit!({ $($members)* })),+])
    };
    ([$($item:expr),+ $(,)?]) => {
        $crate::__private::from_array([$($item),+])
    };
    ({ $($members:tt)* }) => {
        {
            #[allow(unused_mut)]
            let mut object = $crate::JsonObject::new();
            $crate::__free!(@members object [] $($members)*);
            object
        }
    };
}

/// Free-form data, written as in `json!`, with its members in order and its numbers as they are spelled.
#[doc(hidden)]
#[macro_export]
macro_rules! __free {
    (@members $object:ident []) => {};
    (@members $object:ident [$($name:tt)+] : $value:tt $(, $($rest:tt)*)?) => {
        $object.insert(($($name)+).into(), $crate::__free!($value));
        $crate::__free!(@members $object [] $($($rest)*)?);
    };
    (@members $object:ident [$($name:tt)+] : $value:expr $(, $($rest:tt)*)?) => {
        $crate::__free!(@members $object [$($name)+] : $value $(, $($rest)*)?);
    };
    (@members $object:ident [$($name:tt)*] $next:tt $($rest:tt)*) => {
        $crate::__free!(@members $object [$($name)* $next] $($rest)*);
    };
    (@items [$($done:expr,)*]) => {
        $crate::JsonValue::from(<Vec<$crate::JsonValue>>::from([$($done),*]))
    };
    (@items [$($done:expr,)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::__free!(@items [$($done,)* $crate::__free!($item),] $($($rest)*)?)
    };
    (@items [$($done:expr,)*] $item:expr $(, $($rest:tt)*)?) => {
        $crate::__free!(@items [$($done,)* $crate::__free!($item),] $($($rest)*)?)
    };
    (null) => {
        $crate::JsonValue::default()
    };
    ([$($items:tt)*]) => {
        $crate::__free!(@items [] $($items)*)
    };
    ({ $($members:tt)* }) => {
        $crate::JsonValue::from($crate::lit!({ $($members)* }))
    };
    ($value:expr) => {{
        #[allow(overflowing_literals)]
        let value = $crate::__private::interpolated(stringify!($value), &$value);
        value
    }};
}

/// A Rust literal. A trait's method cannot be `const`, so each type has its own `found`.
pub struct Written<T>(pub T);

/// A literal that a `T` has been shown to take. For a list, it stands for all of its items.
pub struct Proven<T>(Found<'static>, PhantomData<T>);

/// A `Vec` or a `List`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no list, so it cannot be written as an array"
)]
pub trait Items: Model {
    type Item;

    fn unchecked(items: Vec<Self::Item>) -> Self;
}

impl Written<&'static str> {
    pub const fn found(self, _source: &str) -> Found<'static> {
        Found::Text(self.0)
    }
}

impl Written<i128> {
    pub const fn found(self, source: &'static str) -> Found<'static> {
        if self.0.unsigned_abs() <= u64::MAX as u128 {
            return Found::Number(Num::Short(Short::new(
                self.0 < 0,
                self.0.unsigned_abs() as u64,
                0,
            )));
        }
        let is_decimal = !matches!(source.as_bytes(), [b'0', ..] | [b'-', b'0', ..]);
        assert!(is_decimal, "write an integer past 64 bits in decimal");
        Found::Number(Num::Long(source))
    }
}

impl Written<f64> {
    /// The source has digits that the `f64` may lack.
    pub const fn found(self, source: &'static str) -> Found<'static> {
        Found::Number(Num::Long(source))
    }
}

impl Written<bool> {
    pub const fn found(self, _source: &str) -> Found<'static> {
        Found::Bool(self.0)
    }
}

impl<T: Model> Proven<T> {
    #[track_caller]
    pub const fn scalar(found: Found<'static>) -> Self {
        let violation = match (T::LITERAL_LIMITS, found) {
            (LiteralLimits::Bool, Found::Bool(_)) => None,
            (LiteralLimits::Text(limits), Found::Text(text)) => {
                check_text(limits, text);
                None
            }
            (LiteralLimits::Integer(range), _) => flaw_of(&range.check(found)),
            (LiteralLimits::Number(range), _) => flaw_of(&range.check(found)),
            (LiteralLimits::Nothing, _) => {
                panic!(
                    "this type has no literals; name its variant, as in `Some(lit!(..))`, or call its `new`"
                )
            }
            _ => Some(Violation::WrongType),
        };
        match violation {
            None => Self(found, PhantomData),
            Some(Violation::WrongType) => panic!("this literal is of the wrong JSON type"),
            Some(_) => panic!("this number is outside the range of its type"),
        }
    }

    pub fn get(self) -> T {
        let spelled = match self.0 {
            Found::Number(Num::Long(source)) => json_spelling(
                source.replace([' ', '_'], "").trim_end_matches("f64").trim_end_matches("i128"),
            ),
            _ => None,
        };
        let found = spelled.as_deref().map_or(self.0, |text| Found::number(parse_number(text)));
        read_valid(&mut Validator::default(), Tape::of(found).root())
            .expect("the same check passed at compile time")
    }
}

impl<T: Items> Proven<T> {
    #[track_caller]
    pub const fn scalars(mut items: &[Found<'static>]) -> Self {
        let is_unique = Self::count(items.len());
        while is_unique && let [first, rest @ ..] = items {
            let mut others = rest;
            while let [other, after @ ..] = others {
                assert!(!is_same(*first, *other), "this list must not have an item twice");
                others = after;
            }
            items = rest;
        }
        Self(Found::Array, PhantomData)
    }

    pub fn collect<const N: usize>(self, items: [T::Item; N]) -> T {
        T::unchecked(items.into())
    }

    /// Checks a length, and gives whether items must be unique.
    #[track_caller]
    const fn count(count: usize) -> bool {
        let LiteralLimits::List { len, unique } = T::LITERAL_LIMITS else { return false };
        assert!(count >= len.min, "this list has too few items for its type");
        assert!(count <= len.max, "this list has too many items for its type");
        unique
    }
}

pub fn from_array<T: Items, const N: usize>(items: [T::Item; N]) -> T {
    const {
        let is_unique = Proven::<T>::count(N);
        assert!(!is_unique || N < 2, "only literals can be shown to be unique; use `List::new`");
    }
    T::unchecked(items.into())
}

impl<T: Model> Items for Vec<T> {
    type Item = T;

    fn unchecked(items: Self) -> Self {
        items
    }
}

#[track_caller]
const fn check_text(limits: TextLimits<'_>, text: &str) {
    match (limits.check_at_compile_time(text), limits.pattern, limits.format) {
        (_, _, Some(Format::Other(_))) => {
            panic!("this format cannot be checked at compile time; use `parse`")
        }
        (_, Some(pattern), _) if !pattern.is_exact() => {
            panic!("this pattern cannot be checked at compile time; use `parse`")
        }
        (Ok(()), ..) => {}
        (Err(Violation::Pattern), Some(pattern), _) => {
            refuse(text, "does not match ", pattern.source())
        }
        (Err(Violation::Format | Violation::NoSuchTime), _, Some(format)) => {
            refuse(text, "is no ", format.keyword())
        }
        _ if characters(text) > limits.len.max => refuse(text, "is too long", " for its type"),
        _ => refuse(text, "is too short", " for its type"),
    }
}

const fn flaw_of<T>(outcome: &Result<T, Violation>) -> Option<Violation> {
    if let Err(violation) = outcome { Some(*violation) } else { None }
}

const fn is_same(one: Found<'_>, other: Found<'_>) -> bool {
    match (one, other) {
        (Found::Bool(one), Found::Bool(other)) => one == other,
        (Found::Number(one), Found::Number(other)) => one.compare(other).is_eq(),
        (Found::Text(one), Found::Text(other)) => {
            let (mut one, mut other) = (one.as_bytes(), other.as_bytes());
            while let ([first, rest @ ..], [beside, others @ ..]) = (one, other)
                && *first == *beside
            {
                (one, other) = (rest, others);
            }
            one.is_empty() && other.is_empty()
        }
        _ => false,
    }
}

/// A panic at compile time can show one string, and cannot format one.
#[track_caller]
const fn refuse(text: &str, verdict: &str, detail: &str) -> ! {
    const LONGEST: usize = 200;
    let subject = if text.len() > LONGEST { ["this text", "", ""] } else { ["\"", text, "\""] };
    let detail = if detail.len() > LONGEST { "its pattern" } else { detail };
    let parts = [subject[0], subject[1], subject[2], " ", verdict, detail];
    let (mut message, mut end, mut parts) = ([0; 3 * LONGEST], 0, parts.as_slice());
    while let [part, rest @ ..] = parts {
        message.split_at_mut(end).1.split_at_mut(part.len()).0.copy_from_slice(part.as_bytes());
        (parts, end) = (rest, end + part.len());
    }
    panic!("{}", if let Ok(it) = str::from_utf8(message.split_at(end).0) { it } else { verdict })
}
