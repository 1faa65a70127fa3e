//! The `wtfp` format.

crate::model::generated!("wtfp");

impl crate::Contract for Action {}
