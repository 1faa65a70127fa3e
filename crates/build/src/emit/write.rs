//! The writing half: listing a value's members, and judging its rules.

use super::case::{Case, Field, dispatch, dispatch_apart};
use crate::plan::Body;
use crate::spell::index;
use agent_contracts_core::__private::Count;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

/// `Model::verify_at`, and the impls that go after `Model`'s.
pub fn write(name: &Ident, body: &Body, cases: &[Case<'_>]) -> (TokenStream, TokenStream) {
    match body {
        Body::Alias(_) | Body::Wrapper(_) | Body::Refined(..) | Body::Choice(_) => {
            (quote!(), quote!(support::choice_traits!(#name);))
        }
        Body::Either(_) | Body::Union(..) => either(name, body),
        Body::Struct(_) | Body::Tagged(..) => {
            let members =
                dispatch(quote!(self), cases.iter().map(|it| (it.with(it.idents()), members(it))));
            let (variant, rules) = (variant(cases), rules(cases));
            let impls = quote! {
                impl support::Record for #name {
                    #[inline]
                    fn members<V_: support::Visit>(&self, out_: &mut V_) -> Result<(), V_::Error> { #members }
                    #variant
                    #rules
                }
                support::record_traits!(#name);
            };
            (verify(quote!(support::verify(self, trail))), impls)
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
    if let Some(tag) = &case.object.tag {
        let (name, word) = (&tag.name, &tag.word);
        calls.insert(tag.position, quote!(out_.tag(#name, #word)));
    }
    calls.extend(case.extra.map(|extra| quote!(out_.extra(#extra))));
    in_turn(calls).unwrap_or(quote!(let _ = out_; Ok(())))
}

fn variant(cases: &[Case<'_>]) -> Option<TokenStream> {
    let arms = cases.iter().enumerate().map(|(at, case)| (case.binding(None), index(at)));
    let body = (cases.len() > 1).then(|| dispatch(quote!(self), arms))?;
    Some(quote!(#[inline] fn variant(&self) -> usize { #body }))
}

fn rules(cases: &[Case<'_>]) -> Option<TokenStream> {
    let arms: Vec<_> = (cases.iter())
        .map(|case| {
            let object = case.object;
            let extra = case.extra.filter(|_| object.tag.is_some() || !object.members.is_empty());
            let distinct = extra.map(|extra| quote!(support::distinct_extra(self, #extra)));
            let count = (object.count != Count::ANY).then(|| quote!(support::member_count(self)));
            let demands = (!object.demands.is_empty())
                .then(|| quote!(support::keeps(self, support::Record::object(self).demands)));
            let own = object.rules.iter().map(|(rule, _)| format_ident!("{rule}"));
            let own = own.map(|rule| quote!(<Self as contracts::Rule<#rule>>::check(self)));
            (
                case.binding(extra),
                in_turn(distinct.into_iter().chain(count).chain(demands).chain(own).collect()),
            )
        })
        .collect();
    arms.iter().find(|(_, checks)| checks.is_some())?;
    let body = dispatch_apart(
        quote!(self),
        arms.into_iter().map(|(case, it)| (case, it.unwrap_or(quote!(Ok(()))))).collect(),
    );
    Some(quote!(#[inline] fn rules(&self) -> Result<(), support::Breach> { #body }))
}

fn either(name: &Ident, body: &Body) -> (TokenStream, TokenStream) {
    let variants = Vec::from_iter(body.branches().iter().map(|it| format_ident!("{}", it.0)));
    let inner = quote! {
        match self { #(Self::#variants(value) => support::Model::verify_at(value, trail),)* }
    };
    let Body::Union(..) = body else {
        return (verify(inner), quote!(support::either_traits!(#name, #(#variants),*);));
    };
    let own = quote!(support::keeps_own_demands(self).map_err(|error| trail.blame(error)));
    (verify(quote!((#inner)?; #own)), quote!(support::overlap_traits!(#name, #(#variants),*);))
}

fn verify(body: TokenStream) -> TokenStream {
    quote!(fn verify_at(&self, trail: &support::Trail<'_>) -> Result<(), contracts::Error> { #body })
}

/// Makes fallible calls one after another, and gives the result of the last.
fn in_turn(calls: Vec<TokenStream>) -> Option<TokenStream> {
    let (last, others) = calls.split_last()?;
    Some(quote!(#(#others?;)* #last))
}
