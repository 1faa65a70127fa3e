//! The impls that read the same for every generated type. Rust's coherence rules forbid blanket
//! impls of other crates' traits, so generated code invokes these once per type.
//!
//! They expand among a schema's types, which may have any name that the generator does not
//! reserve, and whose variants may have any name at all. Hence the full paths, and no `Self::Name`.
//! One that depends on a feature is defined twice, since a `cfg` in it would test the user's crate.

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
        #[allow(long_running_const_eval)]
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

/// For a struct or a tagged enum.
#[doc(hidden)]
#[macro_export]
macro_rules! __record_traits {
    ($record:ty) => {
        $crate::__model_traits!($record);

        impl $crate::__private::Outline for $record {
            #[inline]
            fn content(&self, reach: usize) -> $crate::__private::Content<'static> {
                $crate::__private::outline(self, reach)
            }
        }

        impl $crate::__private::Serialize for $record {
            fn serialize<S_: $crate::__private::Serializer>(
                &self,
                serializer: S_,
            ) -> Result<S_::Ok, S_::Error> {
                $crate::__private::serialize(self, serializer)
            }
        }
    };
}

/// For an enum with no fields.
#[doc(hidden)]
#[macro_export]
macro_rules! __choice_traits {
    ($choice:ty) => {
        $crate::__model_traits!($choice);

        impl $crate::__private::Choice for $choice {
            const VARIANTS: &'static [Self] = <$choice>::ALL;

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }

        impl $crate::__private::Outline for $choice {
            #[inline]
            fn content(&self, _: usize) -> $crate::__private::Content<'static> {
                $crate::__private::Choice::literal(*self).into()
            }
        }

        impl $crate::__private::Serialize for $choice {
            #[inline]
            fn serialize<S_: $crate::__private::Serializer>(
                &self,
                serializer: S_,
            ) -> Result<S_::Ok, S_::Error> {
                let literal = $crate::__private::Choice::literal(*self);
                $crate::__private::Serialize::serialize(&literal, serializer)
            }
        }

        impl ::std::fmt::Display for $choice {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(&$crate::__private::Choice::spelling(*self))
            }
        }

        impl ::std::str::FromStr for $choice {
            type Err = $crate::Error;

            /// Reads what `Display` writes.
            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                $crate::__private::Choice::spelled(text)
            }
        }
    };
}

/// For an enum with one value in each variant.
#[doc(hidden)]
#[macro_export]
macro_rules! __either_traits {
    ($either:ty, $($variant:ident),*) => {
        $crate::__model_traits!($either);

        impl $crate::__private::Outline for $either {
            #[inline]
            fn content(&self, reach: usize) -> $crate::__private::Content<'static> {
                match self { $(Self::$variant(it) => $crate::__private::Outline::content(it, reach),)* }
            }
        }

        impl $crate::__private::Serialize for $either {
            fn serialize<S_: $crate::__private::Serializer>(&self, to: S_) -> Result<S_::Ok, S_::Error> {
                $crate::__private::keeps_own_demands(self)
                    .map_err(|it| <S_::Error as $crate::__private::ser::Error>::custom(it.message()))?;
                match self { $(Self::$variant(it) => $crate::__private::Serialize::serialize(it, to),)* }
            }
        }
    };
}

/// For such an enum whose variants overlap. Two variants can hold one JSON value, and are then
/// equal.
#[doc(hidden)]
#[macro_export]
macro_rules! __overlap_traits {
    ($union:ty, $($variant:ident),*) => {
        $crate::__either_traits!($union, $($variant),*);

        impl $crate::__private::Overlapping for $union {
            fn variant(index: usize, input: $crate::__private::Unread<'_>) -> Option<Self> {
                let reads: &[fn($crate::__private::Unread<'_>) -> Option<Self>] =
                    &[$(|input| input.read().map(Self::$variant)),*];
                reads.get(index)?(input)
            }
        }

        impl ::std::cmp::PartialEq for $union {
            fn eq(&self, other: &Self) -> bool {
                let tree = |it| $crate::__private::Node::outline(it, usize::MAX);
                tree(self) == tree(other)
            }
        }

        impl ::std::cmp::Eq for $union {}

        impl ::std::hash::Hash for $union {
            fn hash<H_: ::std::hash::Hasher>(&self, state: &mut H_) {
                ::std::hash::Hash::hash(&$crate::__private::Node::outline(self, usize::MAX), state);
            }
        }
    };
}

/// For a struct around a string, a number or a list that has generated rules, or holds itself.
#[doc(hidden)]
#[macro_export]
macro_rules! __refined_traits {
    ($refined:ident, $inner:ty, $demands:expr) => {
        $crate::__model_traits!($refined);
        $crate::__refined!($refined, $inner, $demands);
    };
}

/// For a struct that only gives a root of another JSON type a name of its own.
#[doc(hidden)]
#[macro_export]
macro_rules! __wrapper_traits {
    ($wrapper:ty, $inner:ty) => {
        $crate::__model_traits!($wrapper);
        $crate::__wrapper!($wrapper, $inner);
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
