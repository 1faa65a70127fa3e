//! What a struct with one unnamed field takes over from that field.

/// Reads, writes and derefs as `$inner` does.
#[doc(hidden)]
#[macro_export]
macro_rules! __wrapper {
    ($wrapper:ty, $inner:ty, $root:expr) => {
        const _: () = {
            use $crate::__private as support;

            impl support::Model for $wrapper {
                const LITERALLY: support::Literally = <$inner as support::Model>::LITERALLY;

                fn graph_root() -> support::Root {
                    $root
                }

                #[inline]
                fn put_on(&self, tape: &mut support::Tape<'_>) {
                    support::Model::put_on(&self.0, tape);
                }

                #[inline]
                fn read_scalar(found: support::Found<'_>) -> Option<Self> {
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

                #[inline]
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

        impl ::std::ops::Deref for $wrapper {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.0
            }
        }
    };
}
