//! Each type's `Shape`: its schema as constant data.

use super::demands;
use crate::plan::{Body, Definition, Description, Member, Object, Plan, Type};
use crate::spell::{self, found, rust_type};
use agent_contracts_core::__private::{Count, Found};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn shape(plan: &Plan, definition: &Definition) -> TokenStream {
    let name = &definition.name;
    match &definition.body {
        Body::Alias(_) | Body::Wrapper(_) | Body::Refined(..) => TokenStream::new(),
        Body::Choice(variants) => {
            let values = variants.iter().map(|variant| found(variant.content.found()));
            quote!(support::Shape::Choice(&[#(#values),*]))
        }
        Body::Struct(object) => {
            let object = object_shape(plan, object, Some(name), prose(&definition.description));
            quote!(support::Shape::Object(#object))
        }
        Body::Tagged(tag, variants) => {
            let tags = variants.iter().filter_map(|variant| variant.content.tag.as_ref());
            let words = tags.map(|tag| found(Found::Text(&tag.word)));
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
        body @ (Body::Either(_) | Body::Union(..)) => {
            let (variants, types): (Vec<_>, Vec<_>) = body.branches().into_iter().unzip();
            let branches = types.into_iter().map(|ty| rust_type(plan, ty));
            let variants =
                matches!(body, Body::Union(..)).then(|| quote!(variants: &[#(#variants),*],));
            let demands = demands_field(plan, &body.demands());
            quote! {
                support::Shape::Either(support::Either {
                    name: Some(#name),
                    branches: &[#(support::shape_of::<#branches>),*],
                    #variants
                    #demands
                    ..support::Either::NONE
                })
            }
        }
    }
}

fn demands_field(plan: &Plan, rows: &[usize]) -> Option<TokenStream> {
    let demands = (!rows.is_empty()).then(|| demands::list(plan, rows))?;
    Some(quote!(demands: #demands,))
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
        let count = spell::count(object.count);
        quote!(count: #count,)
    });
    let rules = (!object.rules.is_empty()).then(|| {
        let rules = object.rules.iter().map(|(rule, _)| format_ident!("{rule}"));
        let docs = object.rules.iter().map(|(_, doc)| doc);
        quote!(rules: &[#(support::RuleShape::of::<#rules, Self>(#docs)),*],)
    });
    let demands = demands_field(plan, &object.demands);
    quote! {
        support::Object {
            #name #description #tag
            members: &[#(#members),*],
            #extra #count #rules #demands
            ..support::Object::CLOSED
        }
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
                let (Body::Alias(inner) | Body::Wrapper(inner) | Body::Refined(inner, _)) =
                    &definition.body
                else {
                    break;
                };
                inner
            }
            _ => break,
        };
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
