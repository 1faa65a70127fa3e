//! Methods that change a value: its optional members, those that all variants share, and each
//! value of its own type inside it.

use super::case::{Case, Field, dispatch, dispatch_apart, distinct_fields, has_one_type};
use super::constructors::argument;
use super::markdown::code;
use super::method::Method;
use agent_contracts_core::message::listed;
use agent_contracts_schema::types::{Index, Plan, Type};
use proc_macro2::TokenStream;
use quote::quote;

pub fn editors(plan: &Plan, index: Index, cases: &[Case<'_>]) -> Vec<Method> {
    let mut fields = distinct_fields(cases);
    fields.retain(|field| has_one_type(cases, *field));
    let setters = fields.iter().filter_map(|field| setter(plan, cases, *field));
    let shared = fields.iter().filter_map(|field| shared(cases, *field));
    setters.chain(shared).chain(walk(plan, index, cases)).collect()
}

fn setter(plan: &Plan, cases: &[Case<'_>], first: Field<'_>) -> Option<Method> {
    let given = match &first.member.ty {
        Type::Nullable(inner) if first.member.is_maybe => inner,
        ty => ty,
    };
    let (name, (ty, conversion)) = (&first.member.name, argument(plan, given, first.given()));
    let value = quote!(value_ #conversion);
    let fields: Vec<_> = cases.iter().map(|case| case.field(name)).collect();
    fields.iter().flatten().find(|field| !field.member.required)?;
    let arms = cases.iter().zip(&fields).map(|(case, field)| {
        let code = match field {
            Some(Field { member, ident, .. }) if member.is_maybe => {
                quote!(*#ident = contracts::Maybe::Value(#value);)
            }
            Some(Field { member, ident, .. }) if member.required => quote!(*#ident = #value;),
            Some(Field { ident, .. }) => quote!(*#ident = Some(#value);),
            None => quote!(return Err(support::foreign(&self, #name));),
        };
        (case.binding(field.map(|field| field.ident)), code)
    });
    let body = dispatch(quote!(&mut self), arms);
    let (docs, rest) = match fields.iter().all(Option::is_some) {
        true => ("", quote!(Self { #body self })),
        false => (
            " It fails for a variant that has no such member.",
            quote!(Result<Self, contracts::Error> { #body Ok(self) }),
        ),
    };
    Some(Method::new(
        format!("with_{}", first.member.field),
        format!("Sets the {} member.{docs}", code(name)),
        quote!((mut self, value_: #ty) -> #rest),
    ))
}

fn shared(cases: &[Case<'_>], first: Field<'_>) -> Option<Method> {
    let (name, ident, ty) = (&first.member.name, first.ident, first.ty());
    let fields = cases.iter().map(|case| case.field(name)).collect::<Option<Vec<_>>>();
    let fields = fields.filter(|fields| fields.len() > 1)?;
    let is_alike = fields.iter().all(|field| field.is_option() == first.is_option());
    let arms = cases.iter().zip(&fields).map(|(case, field)| {
        let value = match !field.is_option() {
            _ if is_alike => quote!(#ident),
            true => quote!(Some(#ident)),
            false => quote!(#ident.as_mut()),
        };
        (case.binding(Some(ident)), value)
    });
    let body = dispatch(quote!(self), arms);
    let ty = match (is_alike, !first.is_option()) {
        (true, true) => quote!(&mut #ty),
        (true, false) => quote!(&mut Option<#ty>),
        (false, _) => quote!(Option<&mut #ty>),
    };
    Some(Method::new(
        format!("{}_mut", first.member.field),
        format!("The {} member, to change, whichever variant this is.", code(name)),
        quote!((&mut self) -> #ty { #body }),
    ))
}

fn walk(plan: &Plan, index: Index, cases: &[Case<'_>]) -> Option<Method> {
    let mut names = Vec::new();
    let mut arms = Vec::new();
    for case in cases {
        let (mut bindings, mut visits) = (Vec::new(), TokenStream::new());
        for Field { member, ident, .. } in &case.fields {
            let ty = match &member.ty {
                Type::Nullable(inner) if member.is_maybe => inner,
                ty => ty,
            };
            let Some(visit) = descend(plan, index, ty) else { continue };
            visits.extend(match member.required {
                _ if member.is_maybe => {
                    quote!(if let contracts::Maybe::Value(value_) = #ident { #visit })
                }
                true => quote!(let value_ = #ident; #visit),
                false => quote!(if let Some(value_) = #ident { #visit }),
            });
            bindings.push(quote!(#ident));
            names.extend(Some(code(&member.name)).filter(|name| !names.contains(name)));
        }
        arms.push((case.with(bindings.into_iter().chain([quote!(..)])), visits));
    }
    let body = (!names.is_empty()).then(|| dispatch_apart(quote!(&mut *self), arms))?;
    let names = listed(names, "and");
    // A struct that requires one of itself has no value to call this on.
    let is_itself =
        |it: &Field<'_>| it.member.required && *plan.resolve(&it.member.ty) == Type::Named(index);
    let is_endless = cases.iter().all(|case| case.fields.iter().any(is_itself));
    let allow = is_endless.then(|| quote!(#![allow(unconditional_recursion)]));
    Some(Method::new(
        "walk_mut",
        format!("Lets a function change each one in {names}, at any depth, and then this one."),
        quote!((&mut self, mut visit_: impl ::std::ops::FnMut(&mut Self)) {
            #allow
            let visit_: &mut dyn ::std::ops::FnMut(&mut Self) = &mut visit_;
            #body
            visit_(self);
        }),
    ))
}

/// Visits each value of the type `index` that `value_` is or holds, unless a change could break a
/// limit.
fn descend(plan: &Plan, index: Index, ty: &Type) -> Option<TokenStream> {
    let (inner, values) = match plan.resolve(ty) {
        Type::Named(other) if *other == index => {
            return Some(quote!(value_.walk_mut(&mut *visit_);));
        }
        Type::List { item, unique: false, .. } | Type::Nullable(item) => (item, quote!(iter_mut)),
        Type::Map(value) => (value, quote!(values_mut)),
        _ => return None,
    };
    descend(plan, index, inner).map(|visit| quote!(for value_ in value_.#values() { #visit }))
}
