//! How a struct or a tagged enum is read and written: with a slot for each member.
//!
//! Locals end in an underscore, which no field's name does unless it is a keyword.

use super::case::{Case, Field, dispatch, dispatch_apart, distinct_fields, has_one_type};
use crate::spell::{found, index};
use agent_contracts_core::graph::{Count, UNBOUNDED};
use agent_contracts_core::json::{Found, needs_escape};
use agent_contracts_schema::types::{Body, Definition, Plan};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn structure(definition: &Definition, cases: &[Case<'_>]) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let (is_ruled, fields, rules) =
        (!cases[0].object.rules.is_empty(), fields(&cases[0]), rules(cases).into_iter());
    quote!(support::structure!(#name, #id, #is_ruled, #fields #(, #rules)*);)
}

pub fn tagged(plan: &Plan, definition: &Definition, tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let is_ruled = cases.iter().any(|case| !case.object.rules.is_empty());
    let read = if !is_ruled && has_common_slots(cases) {
        slotted(plan, tag, cases)
    } else {
        by_variant(tag, cases)
    };
    let words =
        cases.iter().filter_map(|case| Some(found(Found::Text(&case.object.tag.as_ref()?.word))));
    let for_each = |code: &dyn Fn(usize, &Case<'_>) -> (TokenStream, TokenStream)| {
        dispatch_apart(
            quote!(self),
            cases.iter().enumerate().map(|(at, case)| code(at, case)).collect(),
        )
    };
    let variant = for_each(&|at, case| (case.binding(None), index(at)));
    let parts = for_each(&|_, case| (case.with(case.idents()), parts(case)));
    let held = cases.iter().filter(|case| case.held.is_some()).map(|case| case.with(case.idents()));
    let undeclared = cases.iter().any(|case| case.extra.is_some()).then(|| {
        let body = for_each(&|_, case| {
            (case.binding(case.extra), case.extra.map_or(quote!(None), |it| quote!(support::undeclared(self, #it))))
        });
        quote!(#[inline] fn undeclared(&self) -> Option<(&dyn support::Writable, support::Node<'static>)> { #body })
    });
    let rules = rules(cases);
    quote! {
        support::model_traits!(#name);
        impl support::Model for #name {
            support::root!(#id);
            fn read_from(reader_: &mut support::Reader<'_>) -> Result<Self, support::Refused> { #read }
        }
        impl support::Declared for #name {
            support::node!(#id);
            #[inline]
            fn variant_index(&self) -> usize { #variant }
        }
        impl support::Choice for #name { const CONSTANTS: &'static [support::Found<'static>] = &[#(#words),*]; }
        impl support::Writable for #name {
            support::outline!(#is_ruled, self => match self {
                #(#held => support::Writable::outline(held_),)*
                _ => support::Outline::Object(self),
            });
            #[inline]
            fn each_part(&self, out_: support::Parts<'_>) { #parts }
            #undeclared
            #rules
        }
    }
}

/// The list that the macros take.
fn fields(case: &Case<'_>) -> TokenStream {
    let fields = case.fields.iter().map(|field @ Field { member, ident, .. }| {
        let (name, how) = (label(&member.name), presence(field));
        quote!(#ident: #how #name,)
    });
    let most = Some(case.object.count.max).filter(|most| *most < UNBOUNDED).map(index);
    let extra = case.extra.map(|extra| quote!(..#extra #most));
    quote!({ #(#fields)* #extra })
}

/// A member's name, as the macros take it.
fn label(name: &str) -> TokenStream {
    if needs_escape(name) { quote!(#name escaped) } else { quote!(#name) }
}

/// The macros' word for whether a member is required, optional, or optional and nullable.
fn presence(Field { member, .. }: &Field<'_>) -> TokenStream {
    match (member.required, member.is_maybe) {
        (true, _) => quote!(member),
        (false, true) => quote!(maybe),
        (false, false) => quote!(optional),
    }
}

/// Whether the members can be read before the variant is known.
fn has_common_slots(cases: &[Case<'_>]) -> bool {
    cases
        .iter()
        .all(|case| case.extra.is_none() && case.held.is_none() && case.object.tag.is_some())
        && distinct_fields(cases).into_iter().all(|it| has_one_type(cases, it))
}

/// The tag is looked up first, and then the variant's members are read as a struct's are.
fn by_variant(tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let arms = cases.iter().enumerate().map(|(at, case)| {
        let (at, variant, fields) = (index(at), case.variant, fields(case));
        let tag = case.object.tag.as_ref().map(|it| &it.name);
        let read = match case.held {
            Some(_) => quote!(support::Model::read_from(reader_).map(Self::#variant)),
            None => quote!(support::read_fields!(reader_, [Self::#variant] #tag #fields)),
        };
        match case.object.rules.is_empty() {
            true => quote!(Some(#at) => #read,),
            false => quote!(Some(#at) => reader_.ruled(<Self as support::Declared>::node().case(#at), |reader_| #read),),
        }
    });
    quote! {
        match reader_.tagged::<Self>(#tag) {
            #(#arms)*
            Some(_) => Err(support::Refused),
            None => reader_.taped(<Self as support::Model>::read_from),
        }
    }
}

/// Slots are filled in any order, and the variant takes its own at the end.
fn slotted(plan: &Plan, tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let fields = distinct_fields(cases);
    let slots = fields.iter().map(|field| field.ident);
    let arms = fields.iter().map(|field @ Field { member, ident, .. }| {
        let (name, guard) = (&member.name, guard(plan, cases, *field));
        quote!(#name #guard => reader_.fill(&mut #ident)?,)
    });
    let variants = cases.iter().enumerate().map(|(at, case)| {
        let filled = |field @ Field { ident, .. }: &Field<'_>| {
            let how = presence(field);
            quote!(#ident: support::filled!(#how, #ident.take()))
        };
        let (at, value) = (index(at), case.with(case.fields.iter().map(filled)));
        quote!(Some(#at) => #value,)
    });
    let is_foreign =
        |field: &&Field<'_>| cases.iter().any(|case| case.field(&field.member.name).is_none());
    let leftovers = Vec::from_iter(fields.iter().filter(is_foreign).map(|field| field.ident));
    let unclaimed = (!leftovers.is_empty())
        .then(|| quote!(if #(#leftovers.is_some())||* { return Err(support::Refused); }));
    let names = fields.iter().map(|field| &field.member.name);
    quote! {
        let (mut object_, mut tag_) = (reader_.object()?, None);
        #(let mut #slots = None;)*
        while let Some(name_) = reader_.name(&mut object_, const { support::known(&[#tag, #(#names),*]) })? {
            match name_ {
                #tag => reader_.fill_tag::<Self>(&mut tag_)?,
                #(#arms)*
                _ => return Err(support::Refused),
            }
        }
        let value_ = match tag_ { #(#variants)* _ => return Err(support::Refused) };
        #unclaimed
        reader_.finish(&object_, value_)
    }
}

/// Keeps an array or an object, which may be large, from being read for a variant that lacks it.
fn guard(plan: &Plan, cases: &[Case<'_>], field: Field<'_>) -> Option<TokenStream> {
    let ty = plan.resolve(&field.member.ty);
    let is_small = ty.scalar().is_some() || matches!(plan.body(ty), Some(Body::Choice(_)));
    let has_it = |&at: &usize| cases[at].field(&field.member.name).is_some();
    let variants: Vec<_> = (0..cases.len()).filter(has_it).map(index).collect();
    (!is_small && variants.len() < cases.len())
        .then(|| quote!(if matches!(tag_, None | Some(#(#variants)|*))))
}

fn parts(case: &Case<'_>) -> TokenStream {
    if case.held.is_some() {
        return quote!(support::Writable::each_part(held_, out_););
    }
    let call = |field @ Field { member, ident, .. }: &Field<'_>| {
        let (name, how) = (label(&member.name), presence(field));
        quote!(support::part!(out_, #how #name, #ident);)
    };
    let mut calls = Vec::from_iter(case.fields.iter().map(call));
    if let Some(tag) = &case.object.tag {
        let (name, word) = (label(&tag.name), &tag.word);
        calls.insert(tag.position, quote!(support::part!(out_, tag #name, #word);));
    }
    calls.extend(case.extra.map(|extra| quote!(support::Writable::each_part(#extra, out_);)));
    if calls.is_empty() { quote!(let _ = out_;) } else { quote!(#(#calls)*) }
}

/// Counts of members, hand-written rules, and the word of a variant that has none of its own.
fn rules(cases: &[Case<'_>]) -> Option<TokenStream> {
    let checks = |case: &Case<'_>| {
        let Count { min, max } = case.object.count;
        let (min, max) =
            (index(min), if max == UNBOUNDED { quote!(contracts::UNBOUNDED) } else { index(max) });
        let count = (case.object.count != Count::ANY)
            .then(|| quote!(support::member_count(self, #min, #max)?;));
        let own = case.object.hand_rules.iter().map(|(rule, _)| format_ident!("{rule}"));
        let tag =
            cases[0].object.tag.iter().filter(|_| case.object.tag.is_none()).map(|tag| &tag.name);
        quote!(#count #(support::other_word(self, #tag)?;)* #(support::hand_rule::<#own>(self)?;)*)
    };
    cases.iter().find(|case| !checks(case).is_empty())?;
    let body = dispatch(quote!(self), cases.iter().map(|case| (case.binding(None), checks(case))));
    Some(quote!(#[inline] fn check_rules(&self) -> Result<(), contracts::Error> { #body Ok(()) }))
}
