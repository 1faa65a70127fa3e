//! The reading half of `Model`: one pass over the input, with a slot for each member.
//!
//! Locals end in an underscore, which no field's name does unless it is a keyword.

use super::case::{Case, Field, distinct_fields, has_one_type};
use crate::plan::{Body, SimpleType, Type, Variant};
use crate::spell::index;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn methods(body: &Body, cases: &[Case<'_>]) -> TokenStream {
    match body {
        Body::Alias(_) | Body::Wrapper(_) => TokenStream::new(),
        Body::Choice(_) => read_scalar(quote!(support::Choice::choose(found))),
        Body::Struct(_) => read_members(quote!(mut), structure(&cases[0])),
        Body::Tagged(tag, _) => read_members(quote!(mut), tagged(tag, cases)),
        Body::Either(variants) => either(variants),
    }
}

fn structure(case: &Case<'_>) -> TokenStream {
    let (slots, arms): (Vec<_>, Vec<_>) =
        case.fields.iter().map(|field| slot(*field, field.member.private)).unzip();
    let (extra, otherwise) = match case.extra {
        Some(extra) => {
            (quote!(let mut #extra = Default::default();), quote!(map_.extra(&mut #extra, key_)?))
        }
        None => (quote!(), quote!(return Err(map_.unknown(&key_)))),
    };
    let fields = case.fields.iter().map(|Field { member, ident, .. }| {
        let name = &member.name;
        match (member.required, case.extra) {
            (false, _) => quote!(#ident),
            (true, None) => quote!(#ident: map_.required(#ident, #name)?),
            (true, Some(extra)) => quote!(#ident: map_.required_beside(#ident, #name, &#extra)?),
        }
    });
    let value = case.with(fields.chain(case.extra.map(|extra| quote!(#extra))));
    quote! {
        #(#slots)*
        #extra
        while let Some(key_) = map_.key()? {
            match &*key_ {
                #(#arms)*
                _ => #otherwise,
            }
        }
        map_.finish(#value)
    }
}

/// Slots are filled in any order, and the variant takes its own at the end. A member whose type
/// depends on the variant has no slot, and is held untyped until then.
fn tagged(tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let is_open_to = |field: Field<'_>, case: &Case<'_>| {
        case.extra.is_some() && case.field(&field.member.name).is_none()
    };
    let (slotted, held): (Vec<_>, Vec<_>) =
        distinct_fields(cases).into_iter().partition(|&field| {
            has_one_type(cases, field) && !cases.iter().any(|case| is_open_to(field, case))
        });
    let is_private = |field: &Field<'_>| {
        cases.iter().filter_map(|case| case.field(&field.member.name)).any(|it| it.member.private)
    };
    let (slots, arms): (Vec<_>, Vec<_>) =
        slotted.iter().map(|it| slot(*it, is_private(it))).unzip();
    let held_privately = held.iter().filter(|field| is_private(field)).map(|field| {
        let (name, hold) = (&field.member.name, guarded(true, quote!(map_.hold(key_))));
        quote!(#name => #hold,)
    });
    let variants = cases.iter().enumerate().map(|(position, case)| {
        let fields = case.fields.iter().map(|field @ Field { member, ident, .. }| {
            let name = &member.name;
            let held = guarded(is_private(field), quote!(map_.held(#name)));
            match (slotted.iter().any(|other| other.ident == *ident), member.required) {
                (true, true) => quote!(#ident: map_.required(#ident.take(), #name)?),
                (true, false) => quote!(#ident: #ident.take()),
                (false, true) => {
                    quote!(#ident: { let slot_ = #held; map_.required(slot_, #name)? })
                }
                (false, false) => quote!(#ident: #held),
            }
        });
        let value = case.with(fields.chain(case.extra.map(|it| quote!(#it: map_.held_rest()?))));
        let position = if position + 1 == cases.len() { quote!(_) } else { index(position) };
        quote!(#position => #value,)
    });
    let leftovers = (slotted.iter())
        .filter(|field| cases.iter().any(|case| case.field(&field.member.name).is_none()))
        .map(|Field { member, ident, .. }| {
            let name = &member.name;
            quote!(map_.unclaimed(&#ident, #name)?;)
        });
    quote! {
        let mut tag_ = None;
        #(#slots)*
        while let Some(key_) = map_.key()? {
            match &*key_ {
                #tag => map_.fill(&mut tag_, #tag)?,
                #(#arms)*
                #(#held_privately)*
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? { #(#variants)* };
        #(#leftovers)*
        map_.finish(value_)
    }
}

fn either(variants: &[Variant<(SimpleType, Type)>]) -> TokenStream {
    let mut scalars = TokenStream::new();
    let mut containers = TokenStream::new();
    for variant in variants {
        let name = format_ident!("{}", variant.name);
        let scalar = |found| quote!(#found => support::Model::read_scalar(found).map(Self::#name),);
        match variant.content.0 {
            SimpleType::String => scalars.extend(scalar(quote!(support::JsonType::Text))),
            SimpleType::Integer | SimpleType::Number => {
                scalars.extend(scalar(quote!(support::JsonType::Number)))
            }
            SimpleType::Boolean => scalars.extend(scalar(quote!(support::JsonType::Bool))),
            SimpleType::Null => scalars.extend(scalar(quote!(support::JsonType::Null))),
            SimpleType::Object => containers.extend(read_members(
                quote!(),
                quote!(support::Model::read_members(map_).map(Self::#name)),
            )),
            SimpleType::Array => containers.extend(quote! {
                fn read_items<'de, A_: support::SeqAccess<'de>>(
                    items: support::Items<A_>,
                ) -> Result<Self, A_::Error> {
                    support::Model::read_items(items).map(Self::#name)
                }
            }),
        }
    }
    let scalars = (!scalars.is_empty()).then(|| {
        read_scalar(quote!(match found.json_type() { #scalars _ => Err(support::Flaw::WrongType) }))
    });
    quote!(#scalars #containers)
}

/// The declaration of a member's slot, and the arm that fills it.
fn slot(Field { member, ident, .. }: Field<'_>, private: bool) -> (TokenStream, TokenStream) {
    let name = &member.name;
    let fill = guarded(private, quote!(map_.fill(&mut #ident, #name)));
    (quote!(let mut #ident = None;), quote!(#name => #fill,))
}

fn guarded(private: bool, read: TokenStream) -> TokenStream {
    if private { quote!(map_.privately(|map_| #read)?) } else { quote!(#read?) }
}

fn read_scalar(body: TokenStream) -> TokenStream {
    quote! {
        #[inline]
        fn read_scalar(found: support::Found<'_>) -> Result<Self, support::Flaw> { #body }
    }
}

fn read_members(mutability: TokenStream, body: TokenStream) -> TokenStream {
    quote! {
        fn read_members<'de, A_: support::MapAccess<'de>>(
            #mutability map_: support::Members<'de, A_>,
        ) -> Result<Self, A_::Error> { #body }
    }
}
