//! The signatures of the ways to read, which structs and enums share.

use crate::spell::index;
use agent_contracts_schema::__front::Definition;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// `read_taped` is a body that reads `value_`, and `more` are other items of the impl.
pub fn declared(
    definition: &Definition,
    has_rules: bool,
    read_taped: Option<TokenStream>,
    more: TokenStream,
) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let (has_rules, read_taped) = (
        has_rules.then(|| {
            quote!(
                const HAS_RULES: bool = true;
            )
        }),
        read_taped.into_iter(),
    );
    quote! {
        impl support::Declared for #name {
            support::node!(#id);
            #has_rules
            #more
            #(#[inline] fn read_taped(value_: support::Taped<'_, '_>) -> Result<Self, support::Refused> { #read_taped })*
        }
    }
}

pub fn read_scalar(body: TokenStream) -> TokenStream {
    quote!(#[inline] fn read_scalar(found: support::Found<'_>) -> Option<Self> { #body })
}

pub fn read_items(body: TokenStream) -> TokenStream {
    quote!(fn read_items<S_: support::ItemSource>(source_: S_) -> Result<Self, S_::Error> { #body })
}

pub fn read_members(body: TokenStream) -> TokenStream {
    quote!(fn read_members<'de, S_: support::MemberSource<'de>>(source_: S_) -> Result<Self, S_::Error> { #body })
}
