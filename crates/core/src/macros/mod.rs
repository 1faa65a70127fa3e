//! The impls that read the same for every generated type. Rust's coherence rules forbid blanket
//! impls of other crates' traits, so generated code invokes these once per type.
//!
//! They expand among a schema's types, which may have any name that the generator does not
//! reserve, and whose variants may have any name at all. Hence the full paths, and no `Self::Name`.
//! One that depends on a feature is defined twice, since a `cfg` in it would test the user's crate.

mod record;

/// Puts the types that a build script generated into the calling module.
///
/// The argument is the schema's module name: what `build.rs` gave to `Schema::module`, or else the
/// name of the schema's file or folder.
///
/// ```ignore
/// pub mod order {
///     agent_contracts_core::include_schema!("order");
/// }
/// ```
#[macro_export]
macro_rules! include_schema {
    ($module:literal) => {
        // A schema's names, sizes and prose are its owner's, and no lint's advice can change them.
        #[allow(dead_code, unused_imports, unused_qualifications, unreachable_pub)]
        #[allow(long_running_const_eval, non_camel_case_types, non_snake_case)]
        #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        mod generated {
            include!(concat!(env!("OUT_DIR"), "/", $module, ".rs"));
        }
        #[allow(unused_imports, unreachable_pub)]
        pub use generated::*;
    };
}

/// For every generated type.
#[doc(hidden)]
#[macro_export]
macro_rules! __model_traits {
    ($model:ty) => {
        $crate::__deserialize!([] $model);
        $crate::__proptest!([] $model);
        $crate::__arbitrary!([] $model);
    };
}

/// `Declared::node`, for the node of this index in the module's graph.
#[doc(hidden)]
#[macro_export]
macro_rules! __node {
    ($id:literal) => {
        #[inline]
        fn node() -> $crate::__private::Node<'static> {
            GRAPH.node($crate::__private::Id($id))
        }
    };
}

/// `Model::graph_root`, for the same.
#[doc(hidden)]
#[macro_export]
macro_rules! __root {
    ($id:literal) => {
        #[inline]
        fn graph_root() -> $crate::__private::Root {
            $crate::__private::Root::new(&GRAPH, $crate::__private::Id($id))
        }
    };
}

/// The methods of `Model` that read these kinds of value by way of `Declared::read_taped`.
#[doc(hidden)]
#[macro_export]
macro_rules! __taped {
    (scalar) => {
        #[inline]
        fn read_scalar(found: $crate::__private::Found<'_>) -> Option<Self> {
            $crate::__private::read_scalar_taped(found)
        }
    };
    (items) => {
        fn read_items<S_: $crate::__private::ItemSource>(source: S_) -> Result<Self, S_::Error> {
            source.taped_items()
        }
    };
    (members) => {
        fn read_members<'de, S_: $crate::__private::MemberSource<'de>>(
            source: S_,
        ) -> Result<Self, S_::Error> {
            source.taped_members()
        }
    };
    ($($kind:ident)*) => {
        $($crate::__taped!($kind);)*
    };
}

/// For an enum with no fields.
#[doc(hidden)]
#[macro_export]
macro_rules! __choice {
    ($choice:ty, $id:literal, $constants:expr) => {
        $crate::__model_traits!($choice);

        impl $crate::__private::Declared for $choice {
            $crate::__node!($id);
        }

        impl $crate::__private::Choice for $choice {
            const CONSTANTS: &'static [$crate::__private::Found<'static>] = &$constants;
        }

        impl $crate::__private::Model for $choice {
            $crate::__root!($id);

            #[inline]
            fn read_scalar(found: $crate::__private::Found<'_>) -> Option<Self> {
                <Self as $crate::__private::Choice>::position(found).map(|at| <$choice>::ALL[at])
            }

            #[inline]
            fn put_on(&self, tape: &mut $crate::__private::Tape<'_>) {
                tape.push(<Self as $crate::__private::Choice>::CONSTANTS[*self as usize]);
            }
        }

        impl $crate::__private::Serialize for $choice {
            #[inline]
            fn serialize<S_: $crate::__private::Serializer>(
                &self,
                to: S_,
            ) -> Result<S_::Ok, S_::Error> {
                let constant = &<Self as $crate::__private::Choice>::CONSTANTS[*self as usize];
                $crate::__private::Serialize::serialize(constant, to)
            }
        }

        impl ::std::fmt::Display for $choice {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(&<Self as $crate::__private::Choice>::spelling(*self as usize))
            }
        }

        impl ::std::str::FromStr for $choice {
            type Err = $crate::Error;

            /// Reads what `Display` writes.
            #[inline]
            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                $crate::__private::Choice::spelled(text)
            }
        }
    };
}

/// For an enum with at most one value in each variant, which is written as the expression beside it.
/// The tokens are its ways to read.
#[doc(hidden)]
#[macro_export]
macro_rules! __either {
    ($either:ty, $id:literal, [$($variant:ident $(($it:ident))? => $written:expr),* $(,)?], $($read:tt)*) => {
        $crate::__model_traits!($either);

        impl $crate::__private::Model for $either {
            $crate::__root!($id);
            $($read)*

            #[inline]
            fn put_on(&self, tape: &mut $crate::__private::Tape<'_>) {
                match self { $(Self::$variant $(($it))? => $crate::__private::Model::put_on($written, tape),)* }
            }

            #[inline]
            fn verify_at(&self, trail: &$crate::__private::Trail<'_>) -> Result<(), $crate::Error> {
                $crate::__private::verify_with_rules(self, trail, |trail| match self {
                    $(Self::$variant $(($it))? => $crate::__private::Model::verify_at($written, trail),)*
                })
            }
        }

        impl $crate::__private::Serialize for $either {
            fn serialize<S_: $crate::__private::Serializer>(&self, to: S_) -> Result<S_::Ok, S_::Error> {
                if <Self as $crate::__private::Declared>::HAS_RULES {
                    return $crate::__private::serialize_judged(self, to);
                }
                match self { $(Self::$variant $(($it))? => $crate::__private::Serialize::serialize($written, to),)* }
            }
        }
    };
}

/// For such an enum whose variants differ in JSON type: those of scalars, of an array, and of an
/// object.
#[doc(hidden)]
#[macro_export]
macro_rules! __by_type {
    ($either:ty, $id:literal, [$($scalar:ident: $json_type:ident),*], [$($array:ident)?], [$($object:ident)?]) => {
        impl $crate::__private::Declared for $either {
            $crate::__node!($id);
        }

        $crate::__either!(
            $either,
            $id,
            [$($scalar(it) => it,)* $($array(it) => it,)? $($object(it) => it,)?],
            #[inline]
            fn read_scalar(found: $crate::__private::Found<'_>) -> Option<Self> {
                match found.json_type() {
                    $($crate::__private::JsonType::$json_type => $crate::__private::Model::read_scalar(found).map(Self::$scalar),)*
                    _ => None,
                }
            }
            $(fn read_items<S_: $crate::__private::ItemSource>(source: S_) -> Result<Self, S_::Error> {
                $crate::__private::Model::read_items(source).map(Self::$array)
            })?
            $(fn read_members<'de, S_: $crate::__private::MemberSource<'de>>(source: S_) -> Result<Self, S_::Error> {
                $crate::__private::Model::read_members(source).map(Self::$object)
            })?
        );
    };
}

/// For such an enum whose variants overlap. Two variants can hold one JSON value, and are then
/// equal. The last list has how `$value` is read for each index of `Overlapping::read_as`.
#[doc(hidden)]
#[macro_export]
macro_rules! __overlapping {
    ($union:ty, $id:literal, $has_rules:literal, $written:tt, $value:ident [$($index:literal => $read:expr),*]) => {
        $crate::__either!(
            $union,
            $id,
            $written,
            const IS_COMPARED_AS_JSON: bool = true;
            $crate::__taped!(items members);
            #[inline]
            fn read_scalar(found: $crate::__private::Found<'_>) -> Option<Self> {
                $crate::__private::Overlapping::read_any_scalar(found)
            }
        );

        impl $crate::__private::Declared for $union {
            $crate::__node!($id);
            const HAS_RULES: bool = $has_rules;

            #[inline]
            fn read_taped(value: $crate::__private::Taped<'_, '_>) -> Result<Self, $crate::__private::Refused> {
                $crate::__private::Overlapping::read_any(value)
            }
        }

        impl $crate::__private::Overlapping for $union {
            #[inline]
            fn read_as(index: usize, $value: impl $crate::__private::Held) -> Result<Self, $crate::__private::Refused> {
                match index {
                    $($index => $read,)*
                    _ => Err($crate::__private::Refused),
                }
            }
        }

        impl ::std::cmp::PartialEq for $union {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $crate::__private::tape_with(self).root()
                    == $crate::__private::tape_with(other).root()
            }
        }

        impl ::std::cmp::Eq for $union {}

        impl ::std::hash::Hash for $union {
            fn hash<H_: ::std::hash::Hasher>(&self, state: &mut H_) {
                ::std::hash::Hash::hash(&$crate::__private::tape_with(self).root(), state);
            }
        }
    };
}

/// For a struct that only gives a root of another JSON type a name of its own.
#[doc(hidden)]
#[macro_export]
macro_rules! __named {
    ($wrapper:ty, $inner:ty, $id:literal) => {
        $crate::__model_traits!($wrapper);
        $crate::__wrapper!(
            $wrapper,
            $inner,
            $crate::__private::Root::new(&GRAPH, $crate::__private::Id($id))
        );
    };
}

#[cfg(feature = "schemars")]
#[doc(hidden)]
#[macro_export]
macro_rules! __json_schema {
    ($ty:ty, $name:literal, $id:literal, $excerpt:literal, [$($at:literal => $target:ty),*]) => {
        impl $crate::__private::schemars::JsonSchema for $ty {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                ::std::borrow::Cow::Borrowed($name)
            }

            fn schema_id() -> ::std::borrow::Cow<'static, str> {
                ::std::borrow::Cow::Borrowed(concat!(env!("CARGO_CRATE_NAME"), "::", $id))
            }

            fn json_schema(
                generator: &mut $crate::__private::schemars::SchemaGenerator,
            ) -> $crate::__private::schemars::Schema {
                use $crate::__private::{assemble, link};
                assemble(generator, $excerpt, &[$(($at, link::<$target>)),*])
            }
        }
    };
}

#[cfg(not(feature = "schemars"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __json_schema {
    ($($unused:tt)*) => {};
}

#[cfg(not(feature = "proptest"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __proptest {
    ($($unused:tt)*) => {};
}

#[cfg(not(feature = "arbitrary"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __arbitrary {
    ($($unused:tt)*) => {};
}
