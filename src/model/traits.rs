//! The impls that read the same for every generated type. Rust's coherence rules forbid blanket
//! impls of other crates' traits, so generated code invokes these once per type.

/// For every model type. Generic parameters go in brackets before it.
macro_rules! model_traits {
    ([$($generics:tt)*] $model:ty) => {
        impl<'de, $($generics)*> serde::Deserialize<'de> for $model {
            #[inline]
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::model::Reader::read(deserializer)
            }
        }

        #[cfg(feature = "proptest")]
        impl<$($generics)*> proptest::arbitrary::Arbitrary for $model
        where
            Self: std::fmt::Debug + 'static,
        {
            type Parameters = $crate::fuzz::Scale;
            type Strategy = proptest::strategy::BoxedStrategy<Self>;

            fn arbitrary_with(scale: Self::Parameters) -> Self::Strategy {
                $crate::fuzz::values(scale)
            }
        }
    };
    ($model:ty) => {
        $crate::model::model_traits!([] $model);
    };
}

/// For a [`Record`](super::Record).
macro_rules! record_traits {
    ($record:ty) => {
        $crate::model::model_traits!($record);

        impl serde::Serialize for $record {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::model::serialize(self, serializer)
            }
        }
    };
}

/// For a [`Choice`](super::Choice).
macro_rules! choice_traits {
    ($choice:ty) => {
        $crate::model::model_traits!($choice);

        impl $crate::model::Choice for $choice {
            const VARIANTS: &'static [Self] = <$choice>::ALL;

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }

        impl serde::Serialize for $choice {
            #[inline]
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::model::Choice::literal(*self).serialize(serializer)
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match $crate::model::Choice::literal(*self) {
                    $crate::model::Found::Text(word) => f.pad(word),
                    other => f.pad(&other.to_string()),
                }
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::Error;

            /// Reads what `Display` writes.
            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                match <$choice>::ALL.iter().find(|choice| choice.to_string() == text) {
                    Some(choice) => Ok(*choice),
                    None => $crate::value::checked($crate::model::Found::Text(text)),
                }
            }
        }
    };
}

/// Puts the types that `build.rs` made from `schemas/<format>/` into the calling module.
macro_rules! generated {
    ($format:literal) => {
        // A variant is as large as its schema says, and a box would put that in the public API.
        #[allow(clippy::large_enum_variant)]
        mod generated {
            include!(concat!(env!("OUT_DIR"), "/", $format, ".rs"));
        }
        pub use generated::*;
    };
}

pub(crate) use {choice_traits, generated, model_traits, record_traits};
