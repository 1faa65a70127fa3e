//! The marker types that carry a pattern or a range into `Text` and `Number`.

use super::types::{index, num};
use crate::codegen::model::{Body, Definition, Model, Syntax, Type};
use crate::codegen::num::Num;
use crate::codegen::pattern::Automaton;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::collections::BTreeMap;
use std::ops::Bound;
use syn::Ident;

/// Each alias has its own, so that two names with one pattern cannot be mixed up.
pub fn name(definition: &Definition) -> Option<Ident> {
    let suffix = match &definition.body {
        Body::Alias(ty @ Type::String(..)) if ty.needs_marker() => "Pattern",
        Body::Alias(ty) if ty.needs_marker() => "Range",
        _ => return None,
    };
    Some(format_ident!("{}{suffix}", definition.name))
}

pub fn module(model: &Model) -> Option<TokenStream> {
    let mut compiled = BTreeMap::new();
    let mut markers = TokenStream::new();
    for definition in &model.definitions {
        if let (Body::Alias(ty), Some(name)) = (&definition.body, name(definition)) {
            markers.extend(marker(&name, ty, &mut compiled));
        }
    }
    (!markers.is_empty()).then(|| quote!(mod marker { use crate::model; #markers }))
}

/// `compiled` has the marker that holds each pattern's automaton, for later ones to share.
fn marker<'a>(name: &Ident, ty: &'a Type, compiled: &mut BTreeMap<&'a str, Ident>) -> TokenStream {
    let limits = match ty {
        Type::String(_, Syntax { pattern, format }) => {
            let pattern = pattern.as_deref().map(|pattern| {
                let first = compiled.entry(&pattern.source).or_insert_with(|| name.clone());
                let value =
                    if first == name { automaton(pattern) } else { quote!(#first::PATTERN) };
                quote!(const PATTERN: Option<&'static model::Pattern> = #value;)
            });
            let format = format.map(|format| {
                let format = format_ident!("{format}");
                quote!(const FORMAT: Option<model::Format> = Some(model::Format::#format);)
            });
            quote!(impl model::Syntax for #name { #pattern #format })
        }
        Type::Number(min, max) => {
            let (min, max) = (bound(*min), bound(*max));
            quote! {
                impl model::Range for #name {
                    const RANGE: model::NumberRange = model::NumberRange(#min, #max);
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

fn automaton(Automaton { source, states }: &Automaton) -> TokenStream {
    let count = index(states.len());
    let states = states.iter().map(|state| {
        let accepts = state.accepts;
        let edges = state.edges.iter().map(|&(first, last, next)| {
            let next = index(next);
            quote!((#first, #last, #next))
        });
        quote!(model::State { accepts: #accepts, edges: &[#(#edges),*] })
    });
    quote! {
        {
            static STATES: [model::State; #count] = [#(#states),*];
            static ASCII: [[u16; 256]; #count] = model::ascii_table(&STATES);
            Some(&model::Pattern { source: #source, states: &STATES, ascii: &ASCII })
        }
    }
}

fn bound(bound: Bound<Num>) -> TokenStream {
    match bound.map(num) {
        Bound::Included(limit) => quote!(std::ops::Bound::Included(#limit)),
        Bound::Excluded(limit) => quote!(std::ops::Bound::Excluded(#limit)),
        Bound::Unbounded => quote!(std::ops::Bound::Unbounded),
    }
}
