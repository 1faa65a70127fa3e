//! Each type's `Shape`: its schema as constant data.

use crate::plan::{Body, Definition, Literal, Object, Plan};
use crate::spell::{found, index, rust_type, upper};
use agent_contracts_core::__private::Count;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn shape(plan: &Plan, definition: &Definition) -> TokenStream {
    let name = &definition.name;
    match &definition.body {
        Body::Alias(_) | Body::Wrapper(_) => TokenStream::new(),
        Body::Choice(variants) => {
            let values = variants.iter().map(|variant| found(&variant.content));
            quote!(support::Shape::Choice(&[#(#values),*]))
        }
        Body::Struct(object) => {
            let object = object_shape(plan, object, Some(name));
            quote!(support::Shape::Object(#object))
        }
        Body::Tagged(tag, variants) => {
            let tags = variants.iter().filter_map(|variant| variant.content.tag.as_ref());
            let words = tags.map(|tag| found(&Literal::String(tag.word.clone())));
            let objects = variants.iter().map(|variant| object_shape(plan, &variant.content, None));
            quote! {
                support::Shape::Tagged(support::Tagged {
                    name: #name,
                    tag: #tag,
                    words: &[#(#words),*],
                    variants: &[#(#objects),*],
                })
            }
        }
        Body::Either(variants) => {
            let branches = variants.iter().map(|variant| rust_type(plan, &variant.content.1));
            quote! {
                support::Shape::Either(support::Either {
                    name: Some(#name),
                    branches: &[#(support::shape_of::<#branches>),*],
                })
            }
        }
    }
}

fn object_shape(plan: &Plan, object: &Object, name: Option<&String>) -> TokenStream {
    let mut members: Vec<_> = (object.members.iter())
        .map(|member| {
            let (name, ty) = (&member.name, rust_type(plan, &member.ty));
            let presence = if member.required { quote!(required) } else { quote!(optional) };
            let private = member.private.then(|| quote!(.private()));
            quote!(support::Member::#presence(#name, support::shape_of::<#ty>) #private)
        })
        .collect();
    let name = name.map(|name| quote!(name: Some(#name),));
    let tag = object.tag.as_ref().map(|tag| {
        let (name, word) = (&tag.name, &tag.word);
        members.insert(
            tag.position,
            quote!(support::Member::required(#name, support::shape_of::<String>)),
        );
        quote!(tag: Some((#name, #word)),)
    });
    let extra = object.extra.as_ref().map(|(_, map)| {
        let map = rust_type(plan, map);
        quote!(extra: Some(support::shape_of::<<#map as support::Entries>::Item>),)
    });
    let count = (object.count != Count::ANY).then(|| {
        let (min, max) = (index(object.count.min), upper(object.count));
        let max = max.unwrap_or(quote!(contracts::UNBOUNDED));
        quote!(count: support::Count::new(#min, #max),)
    });
    let rules = (!object.rules.is_empty()).then(|| {
        let rules = object.rules.iter().map(|(rule, _)| format_ident!("{rule}"));
        let docs = object.rules.iter().map(|(_, doc)| doc);
        quote!(rules: &[#(support::RuleShape::of::<#rules, Self>(#docs)),*],)
    });
    quote! {
        support::Object { #name #tag members: &[#(#members),*], #extra #count #rules ..support::Object::CLOSED }
    }
}
