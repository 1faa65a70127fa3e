//! How an enum with at most one value in each variant is read and written.

use crate::spell::{found, index};
use agent_contracts_schema::types::{
    Body, Branch, Definition, Demand, Plan, SimpleType, Type, Union, Variant,
};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// The JSON type picks the variant.
pub fn either(definition: &Definition, variants: &[Variant<(SimpleType, Type)>]) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let variants = variants.iter().map(|Variant { name, content: (simple, _), .. }| {
        let (name, json_type) =
            (format_ident!("{name}"), format_ident!("{}", format!("{:?}", simple.json_type())));
        quote!(#name: #json_type)
    });
    quote!(support::by_type!(#name, #id, [#(#variants),*]);)
}

/// A look at the whole value picks it.
pub fn union(plan: &Plan, definition: &Definition, union: &Union) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let (written, read): (Vec<_>, Vec<_>) = union.variants.iter().map(variant).unzip();
    let mut arms = Vec::new();
    for (branch, group) in union.groups().into_iter().enumerate() {
        arms.extend(group.into_iter().enumerate().map(|(at, variant)| {
            let (branch, at, read) = (index(branch), index(at), &read[variant]);
            quote!((#branch, #at) => #read)
        }));
    }
    let has_rules = !plan.graph[definition.node].rules.is_empty();
    let display = is_open_enum(union).then(|| {
        let (unknown, known) = (union.variants.last(), union.variants.iter());
        let unknown = unknown.into_iter().map(|it| format_ident!("{}", it.name));
        let known = known.filter_map(|it| match &it.content {
            Branch::Constant(word) => {
                let (word, variant) = (word.found().as_text()?, format_ident!("{}", it.name));
                Some(quote!(#word => #variant))
            }
            _ => None,
        });
        quote!(support::open_choice!(#name, [#(#known),*], #(#unknown)*);)
    });
    quote!(support::overlapping!(#name, #id, #has_rules, [#(#written),*], reader_ [#(#arms),*]); #display)
}

/// The methods of an enum of words that a tolerant reader has opened.
pub fn words(body: &Body) -> Option<TokenStream> {
    matches!(body, Body::Union(union) if is_open_enum(union)).then(|| {
        quote! {
            /// The word as a document spells it. `Display` uses the same.
            pub fn as_str(&self) -> &str { support::Writable::outline(self).found().as_text().unwrap_or("") }
        }
    })
}

fn is_open_enum(union: &Union) -> bool {
    let is_word = |it: &Variant<Branch>| matches!(&it.content, Branch::Constant(it) if it.found().as_text().is_some());
    union.variants.split_last().is_some_and(|(last, words)| {
        words.iter().all(is_word)
            && matches!(last.content.ty(), Some(Type::String(text)) if text.is_unknown)
    })
}

/// How it is written, and how it is read from `reader_`.
fn variant(Variant { name, content, .. }: &Variant<Branch>) -> (TokenStream, TokenStream) {
    let name = format_ident!("{name}");
    match content {
        Branch::Value(_, demands) if demands.is_empty() => (
            quote!(#name(it) => support::Writable::outline(it)),
            quote!(support::Model::read_from(reader_).map(Self::#name)),
        ),
        Branch::Value(_, demands) => {
            let demands = demands.iter().map(|(name, demand)| match demand {
                Demand::Constant(value) => {
                    let value = found(value.found());
                    quote!((#name, support::Demand::Constant(#value)))
                }
                Demand::OneOf(words) => quote!((#name, support::Demand::OneOf(&[#(#words),*]))),
                Demand::NoneOf(words) => quote!((#name, support::Demand::NoneOf(&[#(#words),*]))),
            });
            let envelope = quote!(const { &[#(#demands),*] });
            (
                quote!(#name(it) => support::Outline::Envelope(#envelope, it)),
                quote!(reader_.enveloped(#envelope).map(Self::#name)),
            )
        }
        Branch::Constant(value) => {
            let value = found(value.found());
            (
                quote!(#name => support::Outline::Scalar(#value)),
                quote!(reader_.constant(#value).map(|()| Self::#name)),
            )
        }
        Branch::Member(member, _) => (
            quote!(#name(it) => support::Outline::Member(#member, it)),
            quote!(reader_.sole(#member).map(Self::#name)),
        ),
    }
}
