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
        #[allow(
            long_running_const_eval,
            unreachable_patterns,
            non_camel_case_types,
            non_snake_case
        )]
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
        $crate::__serde!([] $model);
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

/// Implements `Serialize` and `Deserialize` for a `Model`. Its generic parameters go in brackets
/// before it.
#[doc(hidden)]
#[macro_export]
macro_rules! __serde {
    ([$($generics:tt)*] $model:ty) => {
        impl<$($generics)*> $crate::__private::Serialize for $model {
            #[inline]
            fn serialize<S_: $crate::__private::Serializer>(&self, to: S_) -> Result<S_::Ok, S_::Error> {
                let outline = $crate::__private::Writable::outline(self);
                let root: fn() -> _ = <Self as $crate::__private::Model>::graph_root;
                $crate::__private::Serialize::serialize(&$crate::__private::Document(outline, &root), to)
            }
        }

        impl<'de, $($generics)*> $crate::__private::Deserialize<'de> for $model {
            #[inline]
            fn deserialize<D_: $crate::__private::Deserializer<'de>>(from: D_) -> Result<Self, D_::Error> {
                $crate::__private::deserialize(from)
            }
        }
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
            fn read_from(reader: &mut $crate::__private::Reader<'_>) -> Result<Self, $crate::__private::Refused> {
                Ok(<$choice>::ALL[reader.choice::<Self>()?])
            }
        }

        impl $crate::__private::Writable for $choice {
            $crate::__outline!(false, self => {
                $crate::__private::Outline::Scalar(<Self as $crate::__private::Choice>::CONSTANTS[*self as usize])
            });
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
                Ok(<$choice>::ALL[<Self as $crate::__private::Choice>::spelled(text)?])
            }
        }
    };
}

/// For an enum of words that has a variant for any other.
#[doc(hidden)]
#[macro_export]
macro_rules! __open_choice {
    ($choice:ty, [$($word:literal => $known:ident),*], $unknown:ident) => {
        impl ::std::fmt::Display for $choice {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl ::std::str::FromStr for $choice {
            type Err = $crate::Error;

            /// Reads what `Display` writes, and never fails.
            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                Ok(match text {
                    $($word => Self::$known,)*
                    other => Self::$unknown(other.into()),
                })
            }
        }
    };
}

/// For an enum whose variants each hold a value of another JSON type.
#[doc(hidden)]
#[macro_export]
macro_rules! __by_type {
    ($either:ty, $id:literal, [$($variant:ident: $json_type:ident),*]) => {
        $crate::__model_traits!($either);

        impl $crate::__private::Model for $either {
            $crate::__root!($id);

            #[inline]
            fn read_from(reader: &mut $crate::__private::Reader<'_>) -> Result<Self, $crate::__private::Refused> {
                match reader.json_type() {
                    $($crate::__private::JsonType::$json_type => $crate::__private::Model::read_from(reader).map(Self::$variant),)*
                    _ => Err($crate::__private::Refused),
                }
            }
        }

        impl $crate::__private::Writable for $either {
            $crate::__outline!(false, self => match self { $(Self::$variant(it) => $crate::__private::Writable::outline(it),)* });
        }
    };
}

/// For an enum whose variants overlap. Two variants can hold one JSON value, and are then equal. The
/// lists have each variant's outline, and how it is read for each pair that `Reader::variant` gives.
#[doc(hidden)]
#[macro_export]
macro_rules! __overlapping {
    (
        $union:ty, $id:literal, $is_ruled:tt, [$($variant:ident $(($it:ident))? => $outline:expr),* $(,)?],
        $reader:ident [$($index:pat => $read:expr),*]
    ) => {
        $crate::__model_traits!($union);

        impl $crate::__private::Declared for $union {
            $crate::__node!($id);
        }

        impl $crate::__private::Model for $union {
            const IS_COMPARED_AS_JSON: bool = true;

            $crate::__root!($id);

            fn read_from($reader: &mut $crate::__private::Reader<'_>) -> Result<Self, $crate::__private::Refused> {
                match $reader.variant(<Self as $crate::__private::Declared>::node())? {
                    $(Some($index) => $read,)*
                    Some(_) => Err($crate::__private::Refused),
                    None => $reader.taped(<Self as $crate::__private::Model>::read_from),
                }
            }
        }

        impl $crate::__private::Writable for $union {
            $crate::__outline!($is_ruled, self => match self { $(Self::$variant $(($it))? => $outline,)* });
        }

        impl ::std::cmp::PartialEq for $union {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $crate::__private::equal(self, other)
            }
        }

        impl ::std::cmp::Eq for $union {}

        impl ::std::hash::Hash for $union {
            fn hash<H_: ::std::hash::Hasher>(&self, state: &mut H_) {
                ::std::hash::Hash::hash(&$crate::__private::Writable::outline(self).to_tape().root(), state);
            }
        }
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
