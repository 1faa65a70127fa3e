//! A type's inherent methods, no two of one name.

use super::docs;
use crate::names;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::BTreeSet;

pub struct Method {
    name: String,
    docs: String,
    /// All that follows the name.
    rest: TokenStream,
}

impl Method {
    pub fn new(name: impl Into<String>, docs: impl Into<String>, rest: TokenStream) -> Self {
        Self { name: name.into(), docs: docs.into(), rest }
    }
}

/// A method whose name an earlier one has gets an underscore after it.
pub fn methods(all: impl IntoIterator<Item = Method>) -> TokenStream {
    let mut taken = BTreeSet::new();
    let named = all.into_iter().map(|Method { name, docs, rest }| {
        let mut ident = names::method(&name);
        while !taken.insert(ident.clone()) {
            ident = quote::format_ident!("{ident}_");
        }
        let docs = docs::attributes([docs]);
        quote!(#docs pub fn #ident #rest)
    });
    named.collect()
}
