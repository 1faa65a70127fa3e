//! Has typify declare the structs and enums.
//!
//! typify guesses at a union's tagging, merges absent with empty, and drops most constraints. So
//! it gets a normal form that leaves it nothing to guess: each enum is externally tagged, each
//! member is required, and each constrained value is one of our types already. It escapes keywords,
//! and boxes what is recursive. We keep its declarations, and none of its impls.

use crate::Result;
use crate::spell::rust_type;
use agent_contracts_schema::types::{Body, Definition, Front, Object, Plan, Type};
use quote::ToTokens;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use syn::visit_mut::{self, VisitMut};
use syn::{Fields, Item};
use typify::{CrateVers, TypeSpace, TypeSpaceSettings};

/// `x-rust-type` wants a path that starts with a crate's name. This one is taken off again.
const CRATE: &str = "ours";
/// So is this, which makes a path of a tuple.
const TUPLE: &str = "tuple";

/// The struct or the enum of each definition that is declared, with no attributes, by name.
pub type Declarations = BTreeMap<String, Item>;

pub fn declare(front: &Front) -> Result<Declarations> {
    let plan = &front.plan;
    let nominal = || plan.definitions.iter().filter(|it| it.body.is_declared());
    let schemas = nominal().map(|it| (it.name.clone(), normal_form(plan, &it.body))).collect();
    let mut items = run_typify(schemas)
        .map_err(|error| front.error(format!("typify could not declare these types: {error}")))?;
    let restored = |definition: &Definition| {
        let item = items.remove(&definition.name).and_then(|item| restore(item, &definition.body));
        let item = item.ok_or_else(|| {
            front.files.get(definition.origin.at()).error("typify declared this unexpectedly")
        })?;
        Ok((definition.name.clone(), item))
    };
    nominal().map(restored).collect()
}

fn run_typify(schemas: Vec<(String, Value)>) -> Result<Declarations, Box<dyn std::error::Error>> {
    let mut space =
        TypeSpace::new(TypeSpaceSettings::default().with_crate(CRATE, CrateVers::Any, None));
    let parsed =
        schemas.into_iter().map(|(name, schema)| Ok((name, serde_json::from_value(schema)?)));
    space.add_ref_types(parsed.collect::<serde_json::Result<Vec<_>>>()?)?;
    let mut file: syn::File = syn::parse2(space.to_stream())?;
    Tidy.visit_file_mut(&mut file);
    let named = |item: Item| match &item {
        Item::Struct(syn::ItemStruct { ident, .. }) | Item::Enum(syn::ItemEnum { ident, .. }) => {
            Some((ident.to_string(), item))
        }
        _ => None,
    };
    Ok(file.items.into_iter().filter_map(named).collect())
}

fn normal_form(plan: &Plan, body: &Body) -> Value {
    let unit = |name: &str| json!({ "type": "string", "enum": [name] });
    let wrapped = |name: &str, content| closed([(name.to_owned(), content)]);
    let object = |object: &Object| {
        closed(fields(object).map(|(field, ty)| (field.to_owned(), reference(plan, ty))))
    };
    match body {
        Body::Alias(ty) | Body::Wrapper(ty) | Body::Refined(ty, _) => reference(plan, ty),
        Body::Struct(content) => object(content),
        Body::Choice(variants) => {
            json!({ "type": "string", "enum": Vec::from_iter(variants.iter().map(|it| &it.name)) })
        }
        Body::Tagged(_, variants) => {
            one_of(variants.iter().map(|it| match (&it.content.held, fields(&it.content).next()) {
                (Some(held), _) => wrapped(&it.name, reference(plan, held)),
                (None, Some(_)) => wrapped(&it.name, object(&it.content)),
                (None, None) => unit(&it.name),
            }))
        }
        Body::Either(_) | Body::Union(..) => {
            let variant = |(name, ty): (_, Option<_>)| {
                ty.map_or(unit(name), |ty| wrapped(name, reference(plan, ty)))
            };
            one_of(body.branches().into_iter().map(variant))
        }
    }
}

fn reference(plan: &Plan, ty: &Type) -> Value {
    let path = rust_type(plan, ty).to_string();
    match (ty, plan.body(ty)) {
        // typify has to see through these, to find the cycles that need a box.
        (Type::Nullable(inner), _) => one_of([reference(plan, inner), json!({ "type": "null" })]),
        (Type::Tuple(items), _) if holds_declared(plan, ty) => {
            let items = Vec::from_iter(items.iter().map(|it| reference(plan, it)));
            json!({ "type": "array", "minItems": items.len(), "maxItems": items.len(), "items": items })
        }
        (_, Some(Body::Alias(inner @ Type::Tuple(_)))) if holds_declared(plan, inner) => {
            reference(plan, inner)
        }
        (_, None | Some(Body::Alias(_) | Body::Refined(..) | Body::Wrapper(_))) => {
            let path = if path.starts_with('(') { format!("{TUPLE}<{path}>") } else { path };
            json!({ "x-rust-type": { "crate": CRATE, "version": "*", "path": format!("{CRATE}::{path}") } })
        }
        _ => json!({ "$ref": format!("#/definitions/{path}") }),
    }
}

/// Whether a struct or an enum is in this type with no pointer between.
fn holds_declared(plan: &Plan, ty: &Type) -> bool {
    match plan.resolve(ty) {
        Type::Tuple(items) => items.iter().any(|it| holds_declared(plan, it)),
        Type::Nullable(inner) => holds_declared(plan, inner),
        ty => plan.body(ty).is_some_and(Body::is_declared),
    }
}

fn closed(members: impl IntoIterator<Item = (String, Value)>) -> Value {
    let properties = Map::from_iter(members);
    let required = Vec::from_iter(properties.keys());
    json!({ "type": "object", "required": required, "properties": properties, "additionalProperties": false })
}

fn one_of(branches: impl IntoIterator<Item = Value>) -> Value {
    json!({ "oneOf": Vec::from_iter(branches) })
}

fn fields(object: &Object) -> impl Iterator<Item = (&str, &Type)> {
    let extra = object.extra.iter().map(|(field, ty)| (&**field, ty));
    object.members.iter().map(|member| (&*member.field, &member.ty)).chain(extra)
}

/// Checks that typify made what was asked for, and undoes what the normal form lost.
fn restore(mut item: Item, body: &Body) -> Option<Item> {
    let names: Vec<_> = match body {
        Body::Choice(variants) => variants.iter().map(|it| &*it.name).collect(),
        _ => body.branches().into_iter().map(|(name, _)| name).collect(),
    };
    let declared: Vec<&mut Fields> = match &mut item {
        Item::Struct(item) if names.is_empty() => vec![&mut item.fields],
        Item::Enum(item) if item.variants.iter().map(|it| &it.ident).eq(names) => {
            item.variants.iter_mut().map(|variant| &mut variant.fields).collect()
        }
        _ => return None,
    };
    for (declared, object) in
        declared.into_iter().zip(body.objects()).filter(|it| it.1.held.is_none())
    {
        restore_fields(declared, object)?;
    }
    Some(item)
}

/// typify sorts fields by name, and was told that all are required.
fn restore_fields(declared: &mut Fields, object: &Object) -> Option<()> {
    let named = |field: &syn::Field| {
        (field.ident.to_token_stream().to_string().trim_end_matches('_').to_owned(), field.clone())
    };
    let (mut sorted, mut ordered) = (BTreeMap::from_iter(declared.iter().map(named)), Vec::new());
    for (index, (name, _)) in fields(object).enumerate() {
        let mut field = sorted.remove(name)?;
        if let Some(member) = object.members.get(index).filter(|member| !member.required) {
            let (ty, value) = (&field.ty, member.is_maybe.then(|| not_null(&field.ty)));
            field.ty = value.map_or_else(
                || syn::parse_quote!(Option<#ty>),
                |value| syn::parse_quote!(contracts::Maybe<#value>),
            );
        }
        ordered.push(field);
    }
    let complete = ordered.len() == declared.len();
    if let Fields::Named(declared) = declared {
        declared.named = ordered.into_iter().collect();
    }
    complete.then_some(())
}

/// The `T` of an `Option<T>`. typify may have put its box on either side of that.
fn not_null(ty: &syn::Type) -> syn::Type {
    match argument(ty) {
        Some((outer, inner)) if outer == "Box" => {
            let inner = not_null(inner);
            syn::parse_quote!(Box<#inner>)
        }
        other => other.map_or(ty, |(_, inner)| inner).clone(),
    }
}

/// The name of a generic type, and its first argument.
pub fn argument(ty: &syn::Type) -> Option<(&syn::Ident, &syn::Type)> {
    let syn::Type::Path(path) = ty else { return None };
    let last = path.path.segments.last()?;
    let syn::PathArguments::AngleBracketed(all) = &last.arguments else { return None };
    if let syn::GenericArgument::Type(first) = all.args.first()? {
        Some((&last.ident, first))
    } else {
        None
    }
}

/// Drops typify's attributes, and shortens its paths to those that a person would write.
struct Tidy;

impl VisitMut for Tidy {
    /// typify spreads a tuple over a variant's fields, and each of ours holds one value.
    fn visit_variant_mut(&mut self, variant: &mut syn::Variant) {
        if let Fields::Unnamed(fields) = &mut variant.fields
            && fields.unnamed.len() > 1
        {
            *fields = syn::parse_quote!((#fields));
        }
        visit_mut::visit_variant_mut(self, variant);
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<syn::Attribute>) {
        attributes.clear();
    }

    fn visit_type_mut(&mut self, ty: &mut syn::Type) {
        visit_mut::visit_type_mut(self, ty);
        if let Some((_, tuple)) = argument(ty).filter(|(name, _)| *name == TUPLE) {
            *ty = tuple.clone();
        }
    }

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        visit_mut::visit_path_mut(self, path);
        if path.leading_colon.take().is_some() {
            // Ours, or else `::std::option::Option` or `::std::boxed::Box`.
            let prefix = if path.segments[0].ident == CRATE { 1 } else { 2 };
            path.segments = path.segments.iter().skip(prefix).cloned().collect();
        }
    }
}
