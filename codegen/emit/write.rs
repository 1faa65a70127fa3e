//! The writing half: listing a value's members, and judging its rules.

use super::case::{Case, Field, dispatch};
use super::types::index;
use crate::codegen::model::{Body, Count, Kind, Type, Variant};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

/// `Model::verify_at`, and the impls that go after `Model`'s.
pub fn write(name: &Ident, body: &Body, cases: &[Case<'_>]) -> (TokenStream, TokenStream) {
    match body {
        Body::Alias(_) | Body::Choice(_) => (quote!(), quote!(model::choice_traits!(#name);)),
        Body::Either(variants) => either(name, variants),
        Body::Struct(_) | Body::Tagged(..) => {
            let members = dispatch(cases.iter().map(|it| (it.with(it.idents()), members(it))));
            let (variant, rules) = (variant(cases), rules(cases));
            let impls = quote! {
                impl model::Record for #name {
                    #[inline]
                    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> { #members }
                    #variant
                    #rules
                }
                model::record_traits!(#name);
            };
            (verify(quote!(model::verify(self, trail))), impls)
        }
    }
}

fn members(case: &Case<'_>) -> TokenStream {
    let mut calls: Vec<_> = (case.fields.iter())
        .map(|Field { member, ident, .. }| {
            let name = &member.name;
            let method = if member.required { quote!(member) } else { quote!(optional) };
            quote!(out_.#method(#name, #ident))
        })
        .collect();
    if let Some(tag) = &case.record.tag {
        let (name, word) = (&tag.name, &tag.word);
        calls.insert(tag.position, quote!(out_.tag(#name, #word)));
    }
    calls.extend(case.extra.map(|extra| quote!(out_.extra(#extra))));
    in_turn(calls).unwrap_or(quote!(let _ = out_; Ok(())))
}

fn variant(cases: &[Case<'_>]) -> Option<TokenStream> {
    let arms = cases.iter().enumerate().map(|(at, case)| (case.binding(None), index(at)));
    let body = (cases.len() > 1).then(|| dispatch(arms))?;
    Some(quote!(#[inline] fn variant(&self) -> usize { #body }))
}

fn rules(cases: &[Case<'_>]) -> Option<TokenStream> {
    let arms: Vec<_> = (cases.iter())
        .map(|case| {
            let record = case.record;
            let extra = case.extra.filter(|_| record.tag.is_some() || !record.members.is_empty());
            let distinct = extra.map(|extra| quote!(model::distinct_extra(self, #extra)));
            let count =
                (record.count != Count::default()).then(|| quote!(model::member_count(self)));
            let own = record.rules.iter().map(|(rule, _)| format_ident!("{rule}"));
            let own = own.map(|rule| quote!(<super::rules::#rule as model::Rule>::check(self)));
            (case.binding(extra), in_turn(distinct.into_iter().chain(count).chain(own).collect()))
        })
        .collect();
    arms.iter().find(|(_, checks)| checks.is_some())?;
    let body = dispatch(arms.into_iter().map(|(case, it)| (case, it.unwrap_or(quote!(Ok(()))))));
    Some(quote!(#[inline] fn rules(&self) -> Result<(), model::Breach> { #body }))
}

fn either(name: &Ident, variants: &[Variant<(Kind, Type)>]) -> (TokenStream, TokenStream) {
    let variants: Vec<_> =
        variants.iter().map(|variant| format_ident!("{}", variant.name)).collect();
    let impls = quote! {
        impl serde::Serialize for #name {
            fn serialize<A: serde::Serializer>(&self, serializer: A) -> Result<A::Ok, A::Error> {
                match self { #(Self::#variants(value) => serde::Serialize::serialize(value, serializer),)* }
            }
        }
        model::model_traits!(#name);
    };
    let body =
        quote!(match self { #(Self::#variants(value) => model::Model::verify_at(value, trail),)* });
    (verify(body), impls)
}

fn verify(body: TokenStream) -> TokenStream {
    quote!(fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> { #body })
}

/// Makes fallible calls one after another, and gives the result of the last.
fn in_turn(calls: Vec<TokenStream>) -> Option<TokenStream> {
    let (last, others) = calls.split_last()?;
    Some(quote!(#(#others?;)* #last))
}
