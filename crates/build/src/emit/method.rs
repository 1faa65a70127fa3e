//! A type's inherent methods, no two of one name.

use super::docs;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::BTreeSet;

/// The methods of the traits that a generated type has. One of its own by the same name would be
/// called in their place.
const TRAIT_METHODS: &str = "\
    arbitrary arbitrary_take_rest arbitrary_with borrow borrow_mut check clone clone_from \
    clone_into default deserialize eq explain find fmt from from_json from_json_within from_value hash hash_slice \
    inline_schema into json_schema lints mend mend_lints ne read read_within schema_id schema_name serialize \
    size_hint spoil to_json to_json_pretty to_owned to_string try_from try_into try_size_hint \
    type_id validate";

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
        let mut ident = ident(&name);
        while !taken.insert(ident.clone()) {
            ident = quote::format_ident!("{ident}_");
        }
        let docs = docs::attributes([docs]);
        quote!(#docs pub fn #ident #rest)
    });
    named.collect()
}

/// With an underscore after it if it is a keyword or a trait's method.
fn ident(name: &str) -> syn::Ident {
    // syn knows every keyword but `gen`.
    let is_taken = name == "gen" || TRAIT_METHODS.split(' ').any(|taken| taken == name);
    let plain = syn::parse_str(name).ok().filter(|_| !is_taken);
    plain.unwrap_or_else(|| quote::format_ident!("{name}_"))
}
