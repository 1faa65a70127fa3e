//! The `aispel` format.

crate::model::generated!("aispel");

impl crate::Contract for Request {}
impl crate::Contract for Response {}
