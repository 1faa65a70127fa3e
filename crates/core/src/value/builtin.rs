//! The standard library's types, for where a schema sets no limits.

use crate::graph::{Array, Count, Id, Kind, Root, Spec, TextLimits, Types};
use crate::json::{Found, JsonType};
use crate::outline::{Label, Outline, Parts, Writable};
use crate::read::{LiteralLimits, Model, Reader, Refused};
use std::collections::BTreeMap;

/// Implements `Writable` for each type, whose generic parameters go in brackets before it.
macro_rules! writable {
    ($([$($generics:tt)*] $ty:ty: $this:ident => $outline:expr $(, $out:ident => $parts:expr)?;)*) => {$(
        impl<$($generics)*> $crate::outline::Writable for $ty {
            #[inline]
            fn outline(&$this) -> $crate::outline::Outline<'_> {
                $outline
            }

            $(fn each_part(&$this, $out: $crate::outline::Parts<'_>) {
                $parts
            })?
        }
    )*};
}
pub(super) use writable;

writable! {
    [] (): self => Outline::Scalar(Found::Null);
    [] bool: self => Outline::Scalar(Found::Bool(*self));
    [] String: self => Outline::Scalar(Found::Text(self));
    [T: Writable] Box<T>: self => T::outline(self);
    [T: Writable] Option<T>: self => self.as_ref().map_or(Outline::Scalar(Found::Null), T::outline);
    [T: Writable] Vec<T>: self => Outline::Array(self), out => for item in self { out(Label::Item, item.outline()) };
    [T: Writable] BTreeMap<String, T>: self => Outline::Object(self),
        out => for (name, value) in self { out(Label::Name(name), value.outline()) };
}

impl Model for () {
    fn graph_root() -> Root {
        Root::common(Id::NULL)
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        reader.constant(Found::Null)
    }
}

impl Model for bool {
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::Bool;

    fn graph_root() -> Root {
        Root::common(Id::BOOLEAN)
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        reader.boolean()
    }
}

impl Model for String {
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::Text(TextLimits::ANY);

    fn graph_root() -> Root {
        Root::common(Id::STRING)
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        reader.string().map(str::to_owned)
    }
}

impl<T: Model> Model for Vec<T> {
    const LITERAL_LIMITS: LiteralLimits = LiteralLimits::List { len: Count::ANY, unique: false };

    fn graph_root() -> Root {
        Root::of([T::graph_root()], |[item]| Spec::list(item, Count::ANY, false))
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        read_items(reader, Count::ANY)
    }
}

impl<T: Model> Model for BTreeMap<String, T> {
    fn graph_root() -> Root {
        Root::of([T::graph_root()], |[value]| Spec::map(value))
    }

    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        reader.entries()
    }
}

/// A value that may be `null`. An absent member is the slot's own `Option`, around this one.
impl<T: Model> Model for Option<T> {
    const IS_COMPARED_AS_JSON: bool = T::IS_COMPARED_AS_JSON;

    fn graph_root() -> Root {
        let inner = T::graph_root();
        let types = inner.node().types;
        Root::of([inner], |[inner]| Spec::nullable(inner, types))
    }

    #[inline]
    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        match reader.json_type() {
            JsonType::Null => reader.constant(Found::Null).map(|()| None),
            _ => T::read_from(reader).map(Some),
        }
    }
}

impl<T: Model> Model for Box<T> {
    const LITERAL_LIMITS: LiteralLimits = T::LITERAL_LIMITS;

    fn graph_root() -> Root {
        T::graph_root()
    }

    fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
        T::read_from(reader).map(Box::new)
    }
}

/// Arrays of a fixed length, with a type for each place.
macro_rules! tuples {
    ([$($before:tt)*]) => {};
    ([$($before:tt)*] $index:tt $item:ident $($after:tt)*) => {
        tuples!($index + 1; $($before)* $index $item);
        tuples!([$($before)* $index $item] $($after)*);
    };
    ($len:expr; $($index:tt $item:ident)*) => {
        impl<$($item: Writable),*> Writable for ($($item,)*) {
            fn outline(&self) -> Outline<'_> {
                Outline::Array(self)
            }

            fn each_part(&self, out: Parts<'_>) {
                $(out(Label::Item, self.$index.outline());)*
            }
        }

        impl<$($item: Model),*> Model for ($($item,)*) {
            fn graph_root() -> Root {
                Root::of([$($item::graph_root()),*], |prefix| {
                    let len = Count::new($len, $len);
                    let array = Array { prefix: prefix.into(), items: Id::ANYTHING, len, unique: false };
                    Spec::new(Types::ARRAY, Kind::Array(array))
                })
            }

            fn read_from(reader: &mut Reader<'_>) -> Result<Self, Refused> {
                let mut array = reader.array()?;
                let tuple = ($(if reader.has_item(&mut array)? { $item::read_from(reader)? } else { return Err(Refused) },)*);
                if reader.has_item(&mut array)? { Err(Refused) } else { Ok(tuple) }
            }
        }
    };
}

tuples!([] 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K 11 L);

/// Keeps no more items than `len` allows.
#[inline]
pub(super) fn read_items<T: Model>(reader: &mut Reader<'_>, len: Count) -> Result<Vec<T>, Refused> {
    let (mut array, mut items) = (reader.array()?, Vec::new());
    while reader.has_item(&mut array)? {
        if items.len() == len.max {
            return Err(Refused);
        } else if items.is_empty() {
            items = Vec::with_capacity(array.room(size_of::<T>()));
        }
        items.push(T::read_from(reader)?);
    }
    if items.len() < len.min { Err(Refused) } else { Ok(items) }
}
