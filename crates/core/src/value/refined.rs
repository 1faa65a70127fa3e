//! A string, a number or a list with generated rules, in a struct that only a check can make.

/// For a struct whose one private field is `$inner`, and whose node has this index.
#[doc(hidden)]
#[macro_export]
macro_rules! __refined {
    ($refined:ident, $inner:ty, $id:literal) => {
        $crate::__model_traits!($refined);
        $crate::__transparent!($refined, $inner);

        impl $refined {
            /// Checks `value`. `try_into` does the same.
            ///
            /// # Errors
            ///
            /// If it breaks a rule of this type.
            #[inline]
            pub fn new(value: $inner) -> Result<Self, $crate::Error> {
                $crate::__private::keeping_own_rules(Self(value))
            }

            /// The value, free of the rules.
            #[inline]
            pub fn into_inner(self) -> $inner {
                self.0
            }
        }

        impl $crate::__private::Declared for $refined {
            $crate::__node!($id);

            #[inline]
            fn read_taped(value: $crate::__private::Taped<'_, '_>) -> Result<Self, $crate::__private::Refused> {
                value.keeping(<Self as $crate::__private::Declared>::node())?.read().map(Self)
            }
        }

        impl $crate::__private::Model for $refined {
            $crate::__root!($id);
            $crate::__taped!(scalar items);

            #[inline]
            fn put_on(&self, tape: &mut $crate::__private::Tape<'_>) {
                $crate::__private::Model::put_on(&self.0, tape);
            }

            #[inline]
            fn verify_at(&self, trail: &$crate::__private::Trail<'_>) -> Result<(), $crate::Error> {
                $crate::__private::Model::verify_at(&self.0, trail)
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
