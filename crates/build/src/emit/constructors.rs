//! Making a value in code: from its required members, or from a branch's value.

use super::case::{Case, Field};
use super::method::Method;
use agent_contracts_core::json::Found;
use agent_contracts_schema::types::{Body, Plan, Text, Type, snake};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Ident, Item};

/// The derives after `Clone` and `Debug`.
pub fn derives(plan: &Plan, body: &Body) -> TokenStream {
    let more = match body {
        Body::Union(..) => return quote!(),
        Body::Choice(variants) if variants.len() == 1 => quote!(, Copy, PartialOrd, Ord, Default),
        Body::Choice(_) => quote!(, Copy, PartialOrd, Ord),
        Body::Refined(ty, _) | Body::Wrapper(ty) => match plan.resolve(ty) {
            Type::Integer(..) => quote!(, Copy, PartialOrd, Ord),
            Type::Number(_) | Type::String(_) => quote!(, PartialOrd, Ord),
            _ => quote!(),
        },
        // Only where the empty object is valid, so that `default()` is.
        Body::Struct(object)
            if object.members.iter().all(|member| !member.required)
                && object.count.min == 0
                && object.hand_rules.is_empty()
                && object.rules.iter().all(|rule| plan.graph.node(*rule).admits(Found::Object)) =>
        {
            quote!(, Default)
        }
        _ => quote!(),
    };
    quote!(, PartialEq, Eq, Hash #more)
}

/// `From` for each branch of a union, and for the plain types that always fit one.
pub fn conversions(plan: &Plan, name: &Ident, body: &Body, item: &Item) -> TokenStream {
    let (branches, Item::Enum(item)) = (body.branches(), item) else {
        return TokenStream::new();
    };
    let mut impls = TokenStream::new();
    for ((_, ty), declared) in branches.iter().zip(&item.variants) {
        let Some(ty) = ty else { continue };
        // Overlapping variants may hold one Rust type, and only a generated one is sure to be
        // known.
        let is_own = |ty| plan.body(plan.resolve(ty)).is_some();
        let twins = branches
            .iter()
            .filter(|other| other.1.map(|it| plan.resolve(it)) == Some(plan.resolve(ty)));
        let is_itself = matches!(plan.resolve(ty), Type::Named(index) if name == &plan.definitions[*index].name);
        if matches!(body, Body::Union(..)) && (!is_own(ty) || twins.count() > 1 || is_itself) {
            continue;
        }
        let (ident, fields) = (&declared.ident, declared.fields.iter().map(|field| &field.ty));
        let plain = match plan.resolve(ty) {
            Type::String(text) if *text == Text::default() => {
                vec![(quote!(&str), quote!(value.to_owned()))]
            }
            // `i32` is the type that a bare literal falls back to.
            ty @ Type::Number(_) if !ty.needs_marker() => [quote!(u64), quote!(i64), quote!(i32)]
                .map(|integer| (integer, quote!(contracts::Number::whole(value))))
                .into(),
            _ => Vec::new(),
        };
        for (ty, value) in [(quote!(#(#fields)*), quote!(value))].into_iter().chain(plain) {
            impls.extend(quote! {
                impl ::std::convert::From<#ty> for #name {
                    fn from(value: #ty) -> Self { Self::#ident(#value) }
                }
            });
        }
    }
    impls
}

/// What a function takes for a value of the `declared` type, and the call that converts it. Only a
/// string that may be any is taken as what converts: `lit!` and `parse` must know their types.
pub fn argument(
    plan: &Plan,
    ty: &Type,
    declared: TokenStream,
) -> (TokenStream, Option<TokenStream>) {
    let ty = plan.resolve(ty);
    let inner =
        if let Some(Body::Wrapper(inner)) = plan.body(ty) { plan.resolve(inner) } else { ty };
    match plan.converts
        && matches!(inner, Type::String(text) if Text { is_unknown: false, ..text.clone() } == Text::default())
    {
        true => (quote!(impl ::std::convert::Into<#declared>), Some(quote!(.into()))),
        false => (declared, None),
    }
}

pub fn constructor(plan: &Plan, case: &Case<'_>) -> Method {
    let is_constant = |field: &Field<'_>| match plan.body(&field.member.ty) {
        Some(Body::Choice(variants)) => variants.len() == 1,
        _ => false,
    };
    let is_argument = |field: &&Field<'_>| field.member.required && !is_constant(field);
    let arguments: Vec<_> = case.fields.iter().filter(is_argument).collect();
    let name = case.variant.map_or("new".to_owned(), |variant| snake(&variant.to_string()));
    let parameters = arguments.iter().map(|field| {
        let (ident, (ty, _)) = (field.ident, argument(plan, &field.member.ty, field.ty()));
        quote!(#ident: #ty)
    });
    let values =
        case.fields.iter().map(|field @ Field { member, ident, .. }| match member.required {
            false if member.is_maybe => quote!(#ident: contracts::Maybe::Absent),
            false => quote!(#ident: None),
            true if is_constant(field) => quote!(#ident: Default::default()),
            true => match argument(plan, &member.ty, field.ty()).1 {
                Some(conversion) => quote!(#ident: #ident #conversion),
                None => quote!(#ident),
            },
        });
    let value = case.with(values.chain(case.extra.map(|extra| quote!(#extra: Default::default()))));
    let what = case.variant.map_or("one".to_owned(), |it| format!("[`{it}`](Self::{it})"));
    let how = match (
        case.fields.iter().any(|it| it.member.required && is_constant(it)),
        case.fields.iter().any(|it| !it.member.required),
    ) {
        (true, true) => " with its constants filled in, and no optional members",
        (true, false) => " with its constants filled in",
        (false, true) => " with no optional members",
        (false, false) => "",
    };
    Method::new(name, format!("Makes {what}{how}."), quote!((#(#parameters),*) -> Self { #value }))
}
