//! The marker types that carry a pattern or a range into `Text` and `Number`.

use crate::plan::{Body, Plan, Type};
use crate::spell::{self, index, num};
use agent_contracts_core::__private::{Num, NumberRange, Pattern, TextShape};
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::HashMap;
use std::ops::Bound;
use syn::Ident;

pub fn module(plan: &Plan) -> Option<TokenStream> {
    let mut compiled = HashMap::new();
    let mut markers = TokenStream::new();
    for definition in &plan.definitions {
        if let (Body::Alias(ty), Some(name)) = (&definition.body, spell::marker(definition)) {
            markers.extend(marker(&name, ty, &mut compiled));
        }
    }
    (!markers.is_empty()).then(|| quote!(mod marker { use super::support; #markers }))
}

/// `compiled` has the marker that holds each pattern's automaton, for later ones to share.
fn marker<'a>(name: &Ident, ty: &'a Type, compiled: &mut HashMap<&'a str, Ident>) -> TokenStream {
    let limits = match ty {
        Type::String(TextShape { pattern, format, .. }) => {
            let pattern = pattern.map(|pattern| {
                let first = compiled.entry(pattern.source).or_insert_with(|| name.clone());
                let value = if first == name {
                    automaton(pattern)
                } else {
                    quote!(<#first as support::Syntax>::PATTERN)
                };
                quote!(const PATTERN: Option<&'static support::Pattern> = #value;)
            });
            let format = format.map(|format| {
                let format = spell::format(format);
                quote!(const FORMAT: Option<support::TextFormat> = #format;)
            });
            quote!(impl support::Syntax for #name { #pattern #format })
        }
        Type::Number(limits) => {
            let range = range(*limits);
            quote! {
                impl support::Range for #name {
                    const RANGE: support::NumberRange = #range;
                }
            }
        }
        _ => TokenStream::new(),
    };
    quote! {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum #name {}
        #limits
    }
}

/// An `Option` of a reference to it.
pub fn automaton(Pattern { source, states, .. }: &Pattern) -> TokenStream {
    let count = index(states.len());
    let states = states.iter().map(|state| {
        let accepts = state.accepts;
        let edges = state.edges.iter().map(|&(first, last, next)| {
            let next = index(next.into());
            quote!((#first, #last, #next))
        });
        quote!(support::State { accepts: #accepts, edges: &[#(#edges),*] })
    });
    quote! {
        {
            static STATES: [support::State; #count] = [#(#states),*];
            static ASCII: [[u16; 256]; #count] = support::ascii_table(&STATES);
            Some(&support::Pattern { source: #source, states: &STATES, ascii: &ASCII })
        }
    }
}

pub fn range(NumberRange(min, max): NumberRange) -> TokenStream {
    let (min, max) = (bound(min), bound(max));
    quote!(support::NumberRange(#min, #max))
}

fn bound(bound: Bound<Num>) -> TokenStream {
    match bound.map(num) {
        Bound::Included(limit) => quote!(support::Bound::Included(#limit)),
        Bound::Excluded(limit) => quote!(support::Bound::Excluded(#limit)),
        Bound::Unbounded => quote!(support::Bound::Unbounded),
    }
}
