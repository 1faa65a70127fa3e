//! `Debug`: derived, unless a member is private.

use super::case::{Case, Field, dispatch};
use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;

/// What goes into the derive, and what goes after the type. One of them is empty.
pub fn debug(name: &Ident, cases: &[Case<'_>]) -> (TokenStream, TokenStream) {
    if !cases.iter().flat_map(|case| &case.fields).any(|field| field.member.private) {
        return (quote!(, Debug), quote!());
    }
    let body = dispatch(quote!(self), cases.iter().map(|case| arm(name, case)));
    let hiding = quote! {
        impl support::fmt::Debug for #name {
            fn fmt(&self, out_: &mut support::fmt::Formatter<'_>) -> support::fmt::Result { #body }
        }
    };
    (quote!(), hiding)
}

fn arm(name: &Ident, case: &Case<'_>) -> (TokenStream, TokenStream) {
    let shown = |ident: &Ident| (quote!(#ident), quote!(#ident));
    let fields = case.fields.iter().map(|&Field { member, ident, .. }| {
        match (member.private, member.required) {
            (false, _) => shown(ident),
            (true, true) => (quote!(#ident: _), quote!(&support::Hidden)),
            (true, false) => (quote!(#ident), quote!(&#ident.as_ref().map(|_| support::Hidden))),
        }
    });
    let (bindings, values): (Vec<_>, Vec<_>) = fields.chain(case.extra.map(shown)).unzip();
    let title = case.variant.unwrap_or(name).to_string();
    let labels = case.idents().map(Ident::to_string);
    (case.with(bindings), quote!(out_.debug_struct(#title)#(.field(#labels, #values))*.finish()))
}
