//! Structs with one unnamed field, which read and write as that field does.

/// For a struct that only gives a root of another JSON type a name of its own.
#[doc(hidden)]
#[macro_export]
macro_rules! __named {
    ($wrapper:ty, $inner:ty, $id:literal) => {
        $crate::__transparent!($wrapper, $inner);

        impl $crate::__private::Model for $wrapper {
            const LITERAL_LIMITS: $crate::__private::LiteralLimits =
                <$inner as $crate::__private::Model>::LITERAL_LIMITS;

            $crate::__root!($id);

            #[inline]
            fn read_from(
                reader: &mut $crate::__private::Reader<'_>,
            ) -> Result<Self, $crate::__private::Refused> {
                $crate::__private::Model::read_from(reader).map(Self)
            }
        }

        impl ::std::ops::DerefMut for $wrapper {
            fn deref_mut(&mut self) -> &mut $inner {
                &mut self.0
            }
        }

        impl ::std::convert::From<$inner> for $wrapper {
            fn from(inner: $inner) -> Self {
                Self(inner)
            }
        }
    };
}

/// For a struct that gives a string or a number a type of its own, besides what `named!` gives it.
/// `str` is for a string, `plain` for one that may be any, and `checks` for what `new` takes.
#[doc(hidden)]
#[macro_export]
macro_rules! __newtype {
    ($wrapper:ty, $inner:ty) => {
        impl ::std::fmt::Display for $wrapper {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl ::std::str::FromStr for $wrapper {
            type Err = <$inner as ::std::str::FromStr>::Err;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    };
    ($wrapper:ty, $inner:ty, checks $unchecked:ty) => {
        impl $wrapper {
            /// Checks `value`.
            ///
            /// # Errors
            ///
            /// If it is outside the limits of this type.
            pub fn new(value: $unchecked) -> Result<Self, $crate::Error> {
                <$inner>::new(value).map(Self)
            }
        }
    };
    ($wrapper:ty, $inner:ty, str $(, $plain:ident)?) => {
        $crate::__newtype!($wrapper, $inner);

        impl ::std::convert::AsRef<str> for $wrapper {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl ::std::borrow::Borrow<str> for $wrapper {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl ::std::cmp::PartialEq<&str> for $wrapper {
            fn eq(&self, other: &&str) -> bool {
                *self.0 == **other
            }
        }

        $(impl ::std::convert::From<&str> for $wrapper {
            fn from($plain: &str) -> Self {
                Self($plain.into())
            }
        }

        impl ::std::convert::From<&$wrapper> for $wrapper {
            fn from(other: &$wrapper) -> Self {
                other.clone()
            }
        })?
    };
}

/// For a string, a number or a list with generated rules, in a struct that only a check can make.
#[doc(hidden)]
#[macro_export]
macro_rules! __refined {
    ($refined:ident, $inner:ty, $id:literal) => {
        $crate::__transparent!($refined, $inner);

        impl $refined {
            /// Checks `value`. `try_into` does the same.
            ///
            /// # Errors
            ///
            /// If it breaks a rule of this type.
            #[inline]
            pub fn new(value: $inner) -> Result<Self, $crate::Error> {
                $crate::__private::keeps_rules(GRAPH.node($crate::__private::Id($id)), &value)
                    .map(|()| Self(value))
            }

            /// The value, free of the rules.
            #[inline]
            pub fn into_inner(self) -> $inner {
                self.0
            }
        }

        impl $crate::__private::Model for $refined {
            $crate::__root!($id);

            fn read_from(
                reader: &mut $crate::__private::Reader<'_>,
            ) -> Result<Self, $crate::__private::Refused> {
                reader.ruled(GRAPH.node($crate::__private::Id($id)), |reader| {
                    $crate::__private::Model::read_from(reader).map(Self)
                })
            }
        }

        impl ::std::convert::TryFrom<$inner> for $refined {
            type Error = $crate::Error;

            #[inline]
            fn try_from(value: $inner) -> Result<Self, $crate::Error> {
                Self::new(value)
            }
        }
    };
}

/// Writes and derefs as `$inner` does.
#[doc(hidden)]
#[macro_export]
macro_rules! __transparent {
    ($wrapper:ty, $inner:ty) => {
        $crate::__model_traits!($wrapper);

        impl $crate::__private::Writable for $wrapper {
            $crate::__outline!(false, self => $crate::__private::Writable::outline(&self.0));
        }

        impl ::std::ops::Deref for $wrapper {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.0
            }
        }
    };
}
