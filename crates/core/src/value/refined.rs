//! A string, a number or a list with generated rules, in a struct that only a check can make.

/// For a struct whose one private field is `$inner`.
#[doc(hidden)]
#[macro_export]
macro_rules! __refined {
    ($refined:ident, $inner:ty, $demands:expr) => {
        const _: () = {
            use $crate::__private as support;

            impl $refined {
                /// Checks `value`. `try_into` does the same.
                ///
                /// # Errors
                ///
                /// If it breaks a rule of this type.
                pub fn new(value: $inner) -> Result<Self, $crate::Error> {
                    let refined = Self(value);
                    support::keeps_own_demands(&refined).map(|()| refined)
                }

                /// The value, free of the rules.
                pub fn into_inner(self) -> $inner {
                    self.0
                }
            }

            impl support::Model for $refined {
                const SHAPE: &'static support::Shape = &support::Shape::Either(support::Either {
                    name: Some(stringify!($refined)),
                    branches: &[support::shape_of::<$inner>],
                    demands: $demands,
                    ..support::Either::NONE
                });

                fn read_scalar(found: support::Found<'_>) -> Result<Self, support::Flaw> {
                    <Self as support::Model>::SHAPE.check_scalar(found)?;
                    support::Model::read_scalar(found).map(Self)
                }

                fn read_items<A_: support::ItemSource>(mut source: A_) -> Result<Self, A_::Error> {
                    let items = support::Model::read_items(&mut source)?;
                    Self::new(items).map_err(|error| support::Source::raise(&source, || error))
                }

                fn verify_at(&self, trail: &support::Trail<'_>) -> Result<(), $crate::Error> {
                    support::Model::verify_at(&self.0, trail)
                }
            }

            impl ::std::convert::TryFrom<$inner> for $refined {
                type Error = $crate::Error;

                fn try_from(value: $inner) -> Result<Self, $crate::Error> {
                    Self::new(value)
                }
            }
        };
        $crate::__transparent!($refined, $inner);
    };
}
