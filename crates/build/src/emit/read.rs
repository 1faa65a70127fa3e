//! The reading half of `Model`: one pass over the input, with a slot for each member.
//!
//! Locals end in an underscore, which no field's name does unless it is a keyword.

use super::case::{Case, Field, distinct_fields, has_one_type};
use crate::plan::{Body, Plan, SimpleType, Type, Variant};
use crate::spell::index;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn methods(plan: &Plan, body: &Body, cases: &[Case<'_>]) -> TokenStream {
    match body {
        Body::Alias(_) | Body::Wrapper(_) | Body::Refined(..) => TokenStream::new(),
        Body::Union(..) => overlapping(),
        Body::Choice(_) => read_scalar(quote!(support::Choice::choose(found))),
        Body::Struct(_) => read_object(structure(&cases[0])),
        Body::Tagged(tag, _) => read_object(tagged(plan, tag, cases)),
        Body::Either(variants) => either(variants),
    }
}

fn structure(case: &Case<'_>) -> TokenStream {
    let (slots, arms): (Vec<_>, Vec<_>) =
        case.fields.iter().map(|field| slot(*field, None)).unzip();
    let (extra, otherwise) = match case.extra {
        Some(extra) => {
            (quote!(let mut #extra = Default::default();), quote!(map_.extra(&mut #extra, key_)?))
        }
        None => (quote!(), {
            let slots = case.idents();
            quote!(return Err(map_.unknown(&key_, &[#(#slots.is_some()),*])))
        }),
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
    let known = known(case.fields.iter().map(|field| &*field.member.name));
    quote! {
        #(#slots)*
        #extra
        while let Some(key_) = map_.key(#known)? {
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
fn tagged(plan: &Plan, tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let is_open_to = |field: Field<'_>, case: &Case<'_>| {
        case.extra.is_some() && case.field(&field.member.name).is_none()
    };
    let mut slotted = distinct_fields(cases);
    slotted.retain(|&it| has_one_type(cases, it) && !cases.iter().any(|case| is_open_to(it, case)));
    let (slots, arms): (Vec<_>, Vec<_>) =
        slotted.iter().map(|field| slot(*field, guard(plan, cases, *field))).unzip();
    let variants = cases.iter().enumerate().map(|(position, case)| {
        let position = if position + 1 == cases.len() { quote!(_) } else { index(position) };
        let value = variant(case, &slotted);
        quote!(#position => #value,)
    });
    let leftovers = (slotted.iter())
        .filter(|field| cases.iter().any(|case| case.field(&field.member.name).is_none()))
        .map(|Field { member, ident, .. }| {
            let name = &member.name;
            quote!(map_.unclaimed(&#ident, #name)?;)
        });
    let filled = slotted.iter().map(|Field { member, ident, .. }| {
        let name = &member.name;
        quote!((#name, #ident.is_some()))
    });
    let known = known([tag].into_iter().chain(slotted.iter().map(|field| &*field.member.name)));
    quote! {
        let (mut tag_, mut held_) = (None, support::Held::new());
        #(#slots)*
        while let Some(key_) = map_.key(#known)? {
            match &*key_ {
                #tag => map_.fill(&mut tag_, #tag)?,
                #(#arms)*
                _ => map_.hold(&mut held_, &tag_, key_)?,
            }
        }
        let value_ = match map_.variant(&held_, tag_, || [#(#filled),*])? { #(#variants)* };
        #(#leftovers)*
        map_.finish(value_)
    }
}

/// Makes a variant from its slots and from what is held.
fn variant(case: &Case<'_>, slotted: &[Field<'_>]) -> TokenStream {
    let fields = case.fields.iter().map(|Field { member, ident, .. }| {
        let name = &member.name;
        let slot = match slotted.iter().any(|other| other.ident == *ident) {
            true => quote!(#ident.take()),
            false => quote!(map_.held(&mut held_, #name)?),
        };
        if member.required {
            quote!(#ident: map_.required(#slot, #name)?)
        } else {
            quote!(#ident: #slot)
        }
    });
    case.with(fields.chain(case.extra.map(|extra| quote!(#extra: map_.held_rest(&mut held_)?))))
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
                quote!(support::Model::read_members(source_).map(Self::#name)),
            )),
            SimpleType::Array => containers
                .extend(read_items(quote!(support::Model::read_items(source_).map(Self::#name)))),
        }
    }
    let scalars = (!scalars.is_empty()).then(|| {
        read_scalar(quote!(match found.json_type() { #scalars _ => Err(support::Flaw::WrongType) }))
    });
    quote!(#scalars #containers)
}

fn overlapping() -> TokenStream {
    let of_text = quote!(<Self as support::Overlapping>::of_text);
    let scalar = read_scalar(quote!(support::Overlapping::of_scalar(found)));
    let items = read_items(quote!(support::ItemSource::whole_array(&mut { source_ }, #of_text)));
    let members =
        read_members(quote!(support::MemberSource::whole_object(&mut { source_ }, #of_text)));
    quote!(#scalar #items #members)
}

/// Keeps an array or an object, which may be large, from being read for a variant that lacks it.
fn guard(plan: &Plan, cases: &[Case<'_>], field: Field<'_>) -> Option<TokenStream> {
    let ty = plan.resolve(&field.member.ty);
    let is_small = ty.scalar().is_some() || matches!(plan.body(ty), Some(Body::Choice(_)));
    let has_it = |&at: &usize| cases[at].field(&field.member.name).is_some();
    let variants: Vec<_> = (0..cases.len()).filter(has_it).map(index).collect();
    (!is_small && variants.len() < cases.len())
        .then(|| quote!(if support::Tag::may_be(&tag_, &[#(#variants),*])))
}

/// The declaration of a member's slot, and the arm that fills it.
fn slot(
    Field { member, ident, .. }: Field<'_>,
    guard: Option<TokenStream>,
) -> (TokenStream, TokenStream) {
    let name = &member.name;
    (quote!(let mut #ident = None;), quote!(#name #guard => map_.fill(&mut #ident, #name)?,))
}

/// The names for a reader of text to try one by one, which pays while they are few.
fn known<'a>(names: impl Iterator<Item = &'a str>) -> TokenStream {
    const FEW: usize = 16;
    let plain =
        names.filter(|name| !name.contains(|it| matches!(it, '"' | '\\' | ..' '))).take(FEW);
    quote!(&[#(#plain),*])
}

fn read_scalar(body: TokenStream) -> TokenStream {
    quote! {
        #[inline]
        fn read_scalar(found: support::Found<'_>) -> Result<Self, support::Flaw> { #body }
    }
}

fn read_items(body: TokenStream) -> TokenStream {
    quote!(fn read_items<S_: support::ItemSource>(source_: S_) -> Result<Self, S_::Error> { #body })
}

fn read_object(body: TokenStream) -> TokenStream {
    read_members(quote!(let mut map_ = support::Members::<_, Self>::new(source_); #body))
}

fn read_members(body: TokenStream) -> TokenStream {
    quote! {
        fn read_members<'de, S_: support::MemberSource<'de>>(source_: S_) -> Result<Self, S_::Error> {
            #body
        }
    }
}
