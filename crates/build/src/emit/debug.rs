//! `Debug`: derived, unless something is private.

use super::case::{Case, Field, dispatch_apart};
use agent_contracts_core::graph::Undeclared;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;

/// What goes into the derive, and what goes after the type. One of them is empty.
pub fn debug(
    name: &Ident,
    undeclared: Undeclared,
    cases: &[Case<'_>],
) -> (TokenStream, TokenStream) {
    let has_private = |case: &Case<'_>| {
        case.object.is_extra_private || case.fields.iter().any(|field| field.member.private)
    };
    let body = if cases.iter().any(has_private) {
        dispatch_apart(quote!(self), cases.iter().map(|case| arm(name, case)).collect())
    } else if cases.is_empty() && undeclared != Undeclared::Shown {
        let title = name.to_string();
        quote!(out_.debug_tuple(#title).field(&support::Hidden).finish())
    } else {
        return (quote!(, Debug), quote!());
    };
    let hiding = quote! {
        impl support::fmt::Debug for #name {
            fn fmt(&self, out_: &mut support::fmt::Formatter<'_>) -> support::fmt::Result { #body }
        }
    };
    (quote!(), hiding)
}

fn arm(name: &Ident, case: &Case<'_>) -> (TokenStream, TokenStream) {
    if case.held.is_some() {
        let title = case.variant.unwrap_or(name).to_string();
        return (case.with(case.idents()), quote!(out_.debug_tuple(#title).field(held_).finish()));
    }
    let shown = |ident: &Ident| (quote!(#ident), quote!(#ident));
    let fields = case.fields.iter().map(|&Field { member, ident, .. }| {
        match (member.private, member.required) {
            (false, _) => shown(ident),
            (true, true) => (quote!(#ident: _), quote!(&support::Hidden)),
            (true, false) => (quote!(#ident), quote!(&#ident.as_ref().map(|_| support::Hidden))),
        }
    });
    let extra = case.extra.map(|ident| match case.object.is_extra_private {
        true => (quote!(#ident: _), quote!(&support::Hidden)),
        false => shown(ident),
    });
    let (bindings, values): (Vec<_>, Vec<_>) = fields.chain(extra).unzip();
    let title = case.variant.unwrap_or(name).to_string();
    let labels = case.idents().map(Ident::to_string);
    (case.with(bindings), quote!(out_.debug_struct(#title)#(.field(#labels, #values))*.finish()))
}
