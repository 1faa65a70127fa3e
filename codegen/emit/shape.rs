//! Each type's `Shape`: its schema as constant data.

use super::types::{found, number, rust_type};
use crate::codegen::model::{Body, Count, Definition, Literal, Model, Record};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn shape(model: &Model, definition: &Definition) -> TokenStream {
    let name = &definition.name;
    match &definition.body {
        Body::Alias(_) => TokenStream::new(),
        Body::Choice(variants) => {
            let values = variants.iter().map(|variant| found(&variant.content));
            quote!(model::Shape::Choice(&[#(#values),*]))
        }
        Body::Struct(record) => {
            let object = object(model, record, Some(name));
            quote!(model::Shape::Object(#object))
        }
        Body::Tagged(tag, variants) => {
            let tags = variants.iter().filter_map(|variant| variant.content.tag.as_ref());
            let words = tags.map(|tag| found(&Literal::String(tag.word.clone())));
            let objects = variants.iter().map(|variant| object(model, &variant.content, None));
            quote! {
                model::Shape::Tagged(model::Tagged {
                    name: #name,
                    tag: #tag,
                    words: &[#(#words),*],
                    variants: &[#(#objects),*],
                })
            }
        }
        Body::Either(variants) => {
            let branches = variants.iter().map(|variant| rust_type(model, &variant.content.1));
            quote! {
                model::Shape::Either(model::Either {
                    name: Some(#name),
                    branches: &[#(model::shape_of::<#branches>),*],
                })
            }
        }
    }
}

fn object(model: &Model, record: &Record, name: Option<&String>) -> TokenStream {
    let mut members: Vec<_> = (record.members.iter())
        .map(|member| {
            let (name, ty) = (&member.name, rust_type(model, &member.ty));
            let presence = if member.required { quote!(required) } else { quote!(optional) };
            let private = member.private.then(|| quote!(.private()));
            quote!(model::Member::#presence::<#ty>(#name) #private)
        })
        .collect();
    let name = name.map(|name| quote!(name: Some(#name),));
    let tag = record.tag.as_ref().map(|tag| {
        let (name, word) = (&tag.name, &tag.word);
        members.insert(tag.position, quote!(model::Member::required::<String>(#name)));
        quote!(tag: Some((#name, #word)),)
    });
    let extra = record.extra.as_ref().map(|(_, map)| {
        let map = rust_type(model, map);
        quote!(extra: Some(model::shape_of::<<#map as model::Entries>::Item>),)
    });
    let count = (record.count != Count::default()).then(|| {
        let (min, max) = (number(record.count.min), record.count.max.map(number));
        let max = max.unwrap_or(quote!(crate::UNBOUNDED));
        quote!(count: model::Count::new(#min, #max),)
    });
    let rules = (!record.rules.is_empty()).then(|| {
        let rules = record.rules.iter().map(|(rule, _)| format_ident!("{rule}"));
        quote!(rules: &[#(model::RuleShape::of::<super::rules::#rules>()),*],)
    });
    quote! {
        model::Object { #name #tag members: &[#(#members),*], #extra #count #rules ..model::Object::CLOSED }
    }
}
