//! What a struct with one unnamed field takes over from that field.

/// Reads, writes and derefs as `$inner` does.
#[doc(hidden)]
#[macro_export]
macro_rules! __wrapper {
    ($wrapper:ty, $inner:ty) => {
        const _: () = {
            use $crate::__private as support;

            impl support::Model for $wrapper {
                const SHAPE: &'static support::Shape = <$inner as support::Model>::SHAPE;

                #[inline]
                fn read_scalar(found: support::Found<'_>) -> Result<Self, support::Flaw> {
                    support::Model::read_scalar(found).map(Self)
                }

                fn read_items<A_: support::ItemSource>(source: A_) -> Result<Self, A_::Error> {
                    support::Model::read_items(source).map(Self)
                }

                #[inline]
                fn read_members<'de, A_: support::MemberSource<'de>>(
                    source: A_,
                ) -> Result<Self, A_::Error> {
                    support::Model::read_members(source).map(Self)
                }

                fn verify_at(&self, trail: &support::Trail<'_>) -> Result<(), $crate::Error> {
                    support::Model::verify_at(&self.0, trail)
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
        $crate::__transparent!($wrapper, $inner);
    };
}

/// Writes and derefs as `$inner` does.
#[doc(hidden)]
#[macro_export]
macro_rules! __transparent {
    ($wrapper:ty, $inner:ty) => {
        impl $crate::__private::Serialize for $wrapper {
            #[inline]
            fn serialize<S_: $crate::__private::Serializer>(
                &self,
                to: S_,
            ) -> Result<S_::Ok, S_::Error> {
                $crate::__private::Serialize::serialize(&self.0, to)
            }
        }

        impl $crate::__private::Outline for $wrapper {
            #[inline]
            fn content(&self, reach: usize) -> $crate::__private::Content<'static> {
                $crate::__private::Outline::content(&self.0, reach)
            }
        }

        impl ::std::ops::Deref for $wrapper {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.0
            }
        }
    };
}
