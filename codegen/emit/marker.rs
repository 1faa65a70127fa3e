//! The marker types that carry a pattern or a range into `Text` and `Number`.

use super::types::{index, num};
use crate::codegen::model::{Body, Model, Syntax, Type};
use crate::codegen::num::Num;
use crate::codegen::pattern::Automaton;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::ops::Bound;
use syn::Ident;

/// The marker is named after the first alias that needs it, and later ones share it.
pub fn name(model: &Model, ty: &Type) -> Option<Ident> {
    let is_same = |other: &Type| match (ty, other) {
        (Type::String(_, syntax), Type::String(_, theirs)) => {
            syntax == theirs && other.needs_marker()
        }
        _ => ty == other && ty.needs_marker(),
    };
    let mut definitions = model.definitions.iter().filter(|_| ty.needs_marker());
    let first = definitions.find(|it| matches!(&it.body, Body::Alias(other) if is_same(other)))?;
    let suffix = if let Type::String(..) = ty { "Pattern" } else { "Range" };
    Some(format_ident!("{}{suffix}", first.name))
}

pub fn module(model: &Model) -> Option<TokenStream> {
    let mut names = Vec::new();
    let mut markers = TokenStream::new();
    for definition in &model.definitions {
        if let Body::Alias(ty) = &definition.body
            && let Some(name) = name(model, ty).filter(|name| !names.contains(name))
        {
            markers.extend(marker(&name, ty));
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| quote!(mod marker { use crate::model; #markers }))
}

fn marker(name: &Ident, ty: &Type) -> TokenStream {
    let limits = match ty {
        Type::String(_, Syntax { pattern, format }) => {
            let pattern = pattern.as_deref().map(automaton);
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
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; #count] = [#(#states),*];
            static ASCII: [[u16; 256]; #count] = model::ascii_table(&STATES);
            Some(&model::Pattern { source: #source, states: &STATES, ascii: &ASCII })
        };
    }
}

fn bound(bound: Bound<Num>) -> TokenStream {
    match bound.map(num) {
        Bound::Included(limit) => quote!(std::ops::Bound::Included(#limit)),
        Bound::Excluded(limit) => quote!(std::ops::Bound::Excluded(#limit)),
        Bound::Unbounded => quote!(std::ops::Bound::Unbounded),
    }
}
