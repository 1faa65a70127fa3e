//! Each type's `Shape`: its schema as constant data.

use crate::plan::{Body, Definition, Description, Literal, Member, Object, Plan, Type};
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
            let object = object_shape(plan, object, Some(name), prose(&definition.description));
            quote!(support::Shape::Object(#object))
        }
        Body::Tagged(tag, variants) => {
            let tags = variants.iter().filter_map(|variant| variant.content.tag.as_ref());
            let words = tags.map(|tag| found(&Literal::String(tag.word.clone())));
            let objects = variants
                .iter()
                .map(|it| object_shape(plan, &it.content, None, prose(&it.description)));
            let description = prose(&definition.description).unwrap_or_default();
            quote! {
                support::Shape::Tagged(support::Tagged {
                    name: #name,
                    description: #description,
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

fn object_shape(
    plan: &Plan,
    object: &Object,
    name: Option<&String>,
    description: Option<&str>,
) -> TokenStream {
    let mut members: Vec<_> = (object.members.iter())
        .map(|member| {
            let (name, ty) = (&member.name, rust_type(plan, &member.ty));
            let presence = if member.required { quote!(required) } else { quote!(optional) };
            let private = member.private.then(|| quote!(.private()));
            let described = member_prose(plan, member).map(|it| quote!(.described(#it)));
            quote!(support::Member::#presence(#name, support::shape_of::<#ty>) #private #described)
        })
        .collect();
    let name = name.map(|name| quote!(name: Some(#name),));
    let description = description.map(|it| quote!(description: #it,));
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
        support::Object { #name #description #tag members: &[#(#members),*], #extra #count #rules ..support::Object::CLOSED }
    }
}

/// What may be shown to a language model.
fn prose(description: &Option<Description>) -> Option<&str> {
    description.as_ref().filter(|it| !it.is_comment).map(|it| it.trim())
}

/// A member's description, and then those inside it that have no shape of their own to hold them.
fn member_prose(plan: &Plan, member: &Member) -> Option<String> {
    let mut lines = Vec::from_iter(prose(&member.description).map(str::to_owned));
    let (mut ty, mut seen) = (&member.ty, Vec::new());
    loop {
        ty = match ty {
            Type::List { item: inner, .. } | Type::Map(inner) | Type::Nullable(inner) => inner,
            Type::Named(id) if !seen.contains(id) => {
                seen.push(*id);
                let definition = &plan.definitions[*id];
                let own = prose(&definition.description).map(str::to_owned);
                let is_held = !definition.body.objects().is_empty();
                lines.extend(own.filter(|it| !is_held && !lines.contains(it)));
                if let Body::Choice(variants) = &definition.body {
                    lines.extend(variants.iter().filter_map(|it| {
                        Some(format!("{}: {}", it.content.to_value(), prose(&it.description)?))
                    }));
                }
                let (Body::Alias(inner) | Body::Wrapper(inner)) = &definition.body else { break };
                inner
            }
            _ => break,
        };
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
