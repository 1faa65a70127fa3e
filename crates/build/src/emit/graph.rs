//! The module's graph as static data, and the marker types that carry its patterns and ranges into
//! `Text` and `Number`.

use crate::Result;
use crate::spell::{self, index, num, raw_string};
use agent_contracts_core::graph::{Linked, Pattern, encode};
use agent_contracts_core::json::Num;
use agent_contracts_schema::types::{Body, Front, Index, Text, Type, backtracking};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use std::ops::Bound;
use syn::Ident;

/// `own` are the definitions that this module declares.
pub fn module(front: &Front, own: &[Index]) -> Result<TokenStream> {
    let (plan, mut linked) = (&front.plan, Linked::default());
    let text = raw_string(&encode(
        &plan.graph,
        plan.definitions.iter().map(|it| it.node).collect(),
        &mut linked,
    ));
    let names = Vec::from_iter((0..linked.patterns.len()).map(|at| format_ident!("PATTERN_{at}")));
    let patterns = linked
        .patterns
        .iter()
        .map(|it| pattern(it).map_err(|error| front.error(error)))
        .collect::<Result<Vec<_>>>()?;
    let formats = linked.formats.iter().copied().map(spell::format);
    let hooks = linked.hand_rules.iter().map(|rule| {
        let has_it = |body: &Body| {
            body.objects().iter().any(|it| it.hand_rules.iter().any(|own| own.0 == rule.name))
        };
        let ty = plan
            .definitions
            .iter()
            .find(|it| has_it(&it.body))
            .map(|it| format_ident!("{}", it.name));
        let name = format_ident!("{}", rule.name);
        quote!(support::Hooks::of::<#name, #ty>())
    });
    let static_of =
        |pattern: &Pattern| names.get(linked.patterns.iter().position(|it| **it == *pattern)?);
    let markers =
        own.iter().map(|index| &plan.definitions[*index]).filter_map(|it| match &it.body {
            Body::Alias(ty) => Some(marker(&spell::marker(it)?, ty, static_of)),
            _ => None,
        });
    Ok(quote! {
        static GRAPH: support::LazyLock<support::Arc<support::Graph>> = support::LazyLock::new(|| {
            support::decode(#text, &[#(&marker::#names),*], &[#(#formats),*], &[#(#hooks),*])
        });
        mod marker {
            use super::support;
            #(pub static #names: support::Pattern = #patterns;)*
            #(#markers)*
        }
    })
}

fn marker<'a>(
    name: &Ident,
    ty: &Type,
    static_of: impl Fn(&Pattern) -> Option<&'a Ident>,
) -> TokenStream {
    let limits = match ty {
        Type::String(Text { pattern, format, .. }) => {
            let (pattern, format) = (
                pattern.as_deref().and_then(static_of).into_iter(),
                format.map(spell::format).into_iter(),
            );
            quote! {
                impl support::Syntax for #name {
                    #(const PATTERN: Option<&'static support::Pattern> = Some(&#pattern);)*
                    #(const FORMAT: Option<support::Format> = Some(#format);)*
                }
            }
        }
        Type::Number(range) => {
            let [min, max] = range.bounds().map(bound);
            quote!(impl support::Range for #name { const RANGE: &'static support::NumberRange = &support::NumberRange(#min, #max); })
        }
        _ => TokenStream::new(),
    };
    quote!(#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum #name {} #limits)
}

fn pattern(pattern: &Pattern) -> Result<TokenStream, String> {
    let (source, automaton) = (pattern.source(), &pattern.automaton);
    let matcher = if pattern.is_exact() {
        quote!(Automaton)
    } else {
        let (syntax, _) = backtracking(source)?;
        quote!(Static(|text| {
            static ENGINE: support::Backtracking = support::Backtracking::checked(#syntax);
            ENGINE.matches(text)
        }))
    };
    let (classes, rows, width) = automaton.parts();
    let ([classes, rows], width) = ([classes, rows].map(Literal::byte_string), index(width));
    Ok(
        quote!(support::Pattern::new(#source, (#classes, #rows, #width), support::Matcher::#matcher)),
    )
}

fn bound(bound: Bound<Num<'_>>) -> TokenStream {
    match bound
        .map(|limit| num(limit, quote!(NumBuf), |text| quote!(support::Cow::Borrowed(#text))))
    {
        Bound::Included(limit) => quote!(support::Bound::Included(#limit)),
        Bound::Excluded(limit) => quote!(support::Bound::Excluded(#limit)),
        Bound::Unbounded => quote!(support::Bound::Unbounded),
    }
}
