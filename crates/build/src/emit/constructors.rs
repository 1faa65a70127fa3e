//! Short ways to build a value in code.

use super::case::{Case, Field};
use super::docs;
use crate::names::{method, snake};
use crate::plan::{Body, Plan};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

/// Past this many, arguments are easier to mix up than named fields are to write.
const MAX_ARGUMENTS: usize = 7;

/// The derives beyond those that every type has.
pub fn derives(body: &Body) -> TokenStream {
    match body {
        Body::Choice(variants) if variants.len() == 1 => quote!(, Copy, Default),
        Body::Choice(_) => quote!(, Copy),
        // Only where the empty object is valid, so that `default()` is.
        Body::Struct(object)
            if object.members.iter().all(|member| !member.required)
                && object.count.min == 0
                && object.rules.is_empty() =>
        {
            quote!(, Default)
        }
        _ => quote!(),
    }
}

/// A function for each case that has something to leave out, by its name.
pub fn constructors(plan: &Plan, cases: &[Case<'_>]) -> Vec<(Ident, TokenStream)> {
    cases.iter().filter_map(|case| constructor(plan, case)).collect()
}

fn constructor(plan: &Plan, case: &Case<'_>) -> Option<(Ident, TokenStream)> {
    let is_constant = |field: &Field<'_>| matches!(plan.body(&field.member.ty), Some(Body::Choice(variants)) if variants.len() == 1);
    let is_argument = |field: &&Field<'_>| field.member.required && !is_constant(field);
    let arguments: Vec<_> = case.fields.iter().filter(is_argument).collect();
    if arguments.len() == case.idents().count() || arguments.len() > MAX_ARGUMENTS {
        return None;
    }
    let name = match case.variant {
        Some(variant) => method(&snake(&variant.to_string())),
        None if arguments.is_empty() => return None,
        None => format_ident!("new"),
    };
    let parameters = arguments.iter().map(|field| {
        let (ident, ty) = (field.ident, field.ty());
        quote!(#ident: #ty)
    });
    let values =
        case.fields.iter().map(|field @ Field { member, ident, .. }| match member.required {
            false => quote!(#ident: None),
            true if is_constant(field) => quote!(#ident: Default::default()),
            true => quote!(#ident),
        });
    let value = case.with(values.chain(case.extra.map(|extra| quote!(#extra: Default::default()))));
    let what = case.variant.map_or("one".to_owned(), |it| format!("[`{it}`](Self::{it})"));
    let docs = docs::attributes([
        match case.fields.iter().any(|it| it.member.required && is_constant(it)) {
            true => format!("Makes {what} with its constants filled in, and no optional members."),
            false => format!("Makes {what} with no optional members."),
        },
    ]);
    Some((name.clone(), quote!(#docs pub fn #name(#(#parameters),*) -> Self { #value })))
}
