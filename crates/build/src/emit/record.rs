//! How a struct or a tagged enum is read and written: with a slot for each member.
//!
//! Locals end in an underscore, which no field's name does unless it is a keyword.

use super::case::{Case, Field, dispatch, dispatch_apart, distinct_fields, has_one_type};
use crate::spell::{found, index, rust_type};
use agent_contracts_core::__graph::{Count, UNBOUNDED};
use agent_contracts_core::__internal::Found;
use agent_contracts_schema::__front::{Body, Definition, Plan};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn structure(plan: &Plan, definition: &Definition, cases: &[Case<'_>]) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let way = if cases[0].object.rules.is_empty() { quote!(direct) } else { quote!(ruled) };
    let (most, fields, rules) =
        (most_members(cases), fields(&cases[0]), rules(plan, cases).into_iter());
    quote!(support::structure!(#name, #id, #way #most, #fields #(, #rules)*);)
}

pub fn tagged(plan: &Plan, definition: &Definition, tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let is_dispatch = cases.iter().any(|it| it.object.tag.is_none());
    let held = Vec::from_iter(
        cases.iter().filter_map(|case| plan.body(case.held?)).flat_map(Body::objects),
    );
    let mut objects = cases.iter().map(|case| case.object).chain(held.iter().copied());
    let has_rules = is_dispatch || objects.any(|object| !object.rules.is_empty());
    let (read, read_taped, variants) = if !has_rules && held.is_empty() && has_common_slots(cases) {
        (slotted(plan, tag, cases), None, None)
    } else {
        let choose = if is_dispatch {
            quote!(dispatched::<Self>(#tag))
        } else {
            quote!(variant(<Self as support::Declared>::node()))
        };
        let variants = variants(cases);
        (
            // A struct that is held reads the tag for itself.
            if held.is_empty() {
                quote!(support::tagged!(members #tag);)
            } else {
                quote!(support::taped!(members);)
            },
            Some(quote!(support::tagged!(taped #choose);)),
            Some(quote!(impl support::Variants for #name { #variants })),
        )
    };
    let words =
        cases.iter().filter_map(|case| Some(found(Found::Text(&case.object.tag.as_ref()?.word))));
    let members = dispatch_apart(
        quote!(self),
        cases.iter().map(|it| (it.with(it.idents()), members(plan, it))).collect(),
    );
    let (most, variant, rules) =
        (most_members(cases).into_iter(), variant(cases), rules(plan, cases));
    quote! {
        support::record!(#name);
        impl support::Model for #name { support::record_model!(#id); #read }
        impl support::Declared for #name {
            support::node!(#id);
            const HAS_RULES: bool = #has_rules;
            #(const MOST_MEMBERS: usize = #most;)*
            #read_taped
        }
        #variants
        impl support::Choice for #name { const CONSTANTS: &'static [support::Found<'static>] = &[#(#words),*]; }
        impl support::Record for #name {
            #[inline]
            fn members<V_: support::Visit>(&self, out_: &mut V_) { #members }
            #variant
            #rules
        }
    }
}

/// The list that the macros take.
fn fields(case: &Case<'_>) -> TokenStream {
    let fields = case.fields.iter().map(|field @ Field { member, ident, .. }| {
        let (name, (how, private)) = (&member.name, writers(field));
        quote!(#ident: #how #name #private,)
    });
    let extra = case.extra.into_iter();
    quote!({ #(#fields)* #(..#extra)* })
}

/// The method of `Visit` for a field, and the one before it if it is private.
fn writers(Field { member, .. }: &Field<'_>) -> (TokenStream, Option<TokenStream>) {
    let (how, private) = match (member.required, member.is_maybe) {
        (true, _) => (quote!(member), quote!(private)),
        (false, true) => (quote!(maybe), quote!(private_maybe)),
        (false, false) => (quote!(optional), quote!(private)),
    };
    (how, member.private.then_some(private))
}

fn most_members(cases: &[Case<'_>]) -> Option<TokenStream> {
    cases.iter().map(|case| case.object.count.max).max().filter(|most| *most < UNBOUNDED).map(index)
}

/// The patterns for so many indices.
fn positions(total: usize) -> impl Iterator<Item = TokenStream> {
    (0..total).map(move |at| if at + 1 == total { quote!(_) } else { index(at) })
}

/// Whether the members can be read before the variant is known.
fn has_common_slots(cases: &[Case<'_>]) -> bool {
    cases.iter().all(|case| case.extra.is_none())
        && distinct_fields(cases).into_iter().all(|it| has_one_type(cases, it))
}

/// The tag is looked up first, and then the variant's members are read as a struct's are.
fn variants(cases: &[Case<'_>]) -> TokenStream {
    let arms = positions(cases.len()).zip(cases).map(|(at, case)| {
        let (variant, tag, fields) =
            (case.variant, case.object.tag.as_ref().map(|it| &it.name), fields(case));
        match case.held {
            Some(_) => quote!(#at => map_.held().map(Self::#variant),),
            None => quote!(#at => support::read_fields!(map_, [Self::#variant] #tag #fields),),
        }
    });
    quote! {
        #[inline]
        fn read_variant<'de, S_: support::MemberSource<'de>>(variant_: usize, mut map_: support::Members<S_, Self>) -> Result<Self, S_::Error> {
            match variant_ { #(#arms)* }
        }
    }
}

/// Slots are filled in any order, and the variant takes its own at the end.
fn slotted(plan: &Plan, tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let fields = distinct_fields(cases);
    let slots = fields.iter().map(|field| field.ident);
    let arms = fields.iter().map(|field @ Field { member, ident, .. }| {
        let (name, guard) = (&member.name, guard(plan, cases, *field));
        quote!(#name #guard => map_.fill(&mut #ident, #name)?,)
    });
    let variants = positions(cases.len()).zip(cases).map(|(position, case)| {
        let value = case.with(case.fields.iter().map(filled));
        quote!(#position => #value,)
    });
    let named = |Field { member, ident, .. }: &Field<'_>| (member.name.clone(), quote!(#ident));
    let is_foreign =
        |field: &&Field<'_>| cases.iter().any(|case| case.field(&field.member.name).is_none());
    let leftovers = fields
        .iter()
        .filter(is_foreign)
        .map(named)
        .map(|(name, slot)| quote!(map_.unclaimed(&#slot, #name)?;));
    let states = fields.iter().map(named).map(|(name, slot)| quote!((#name, #slot.is_some())));
    let names = fields.iter().map(|field| &field.member.name);
    quote! {
        fn read_members<'de, S_: support::MemberSource<'de>>(source_: S_) -> Result<Self, S_::Error> {
            let mut map_ = support::Members::<_, Self>::new(source_);
            let (mut tag_, mut strays_) = (None, Vec::new());
            #(let mut #slots = None;)*
            while let Some(key_) = map_.key(const { support::known(&[#tag, #(#names),*]) })? {
                match &*key_ {
                    #tag => map_.fill(&mut tag_, #tag)?,
                    #(#arms)*
                    _ => map_.stray(&mut strays_, key_)?,
                }
            }
            let value_ = match map_.variant(&strays_, tag_, || [#(#states),*])? { #(#variants)* };
            #(#leftovers)*
            map_.finish(value_)
        }
    }
}

/// A field, taken from its slot.
fn filled(Field { member, ident, .. }: &Field<'_>) -> TokenStream {
    let name = &member.name;
    match (member.required, member.is_maybe) {
        (true, _) => quote!(#ident: map_.required(#ident.take(), #name)?),
        (false, true) => quote!(#ident: map_.maybe(#ident.take())),
        (false, false) => quote!(#ident: #ident.take()),
    }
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

fn members(plan: &Plan, case: &Case<'_>) -> TokenStream {
    if let Some(held) = case.held.map(|ty| rust_type(plan, ty)) {
        return quote!(<#held as support::Record>::members(held_, out_););
    }
    let call = |field @ Field { member, ident, .. }: &Field<'_>| {
        let (name, (how, private)) = (&member.name, writers(field));
        let private = private.into_iter();
        quote!(#(out_.#private(#ident);)* out_.#how(#name, #ident);)
    };
    let mut calls = Vec::from_iter(case.fields.iter().map(call));
    if let Some(tag) = &case.object.tag {
        let (name, word) = (&tag.name, &tag.word);
        calls.insert(tag.position, quote!(out_.tag(#name, #word);));
    }
    calls.extend(case.extra.map(|extra| quote!(out_.extra(self, #extra);)));
    if calls.is_empty() { quote!(let _ = out_;) } else { quote!(#(#calls)*) }
}

fn variant(cases: &[Case<'_>]) -> Option<TokenStream> {
    let arms = cases.iter().enumerate().map(|(at, case)| (case.binding(None), index(at)));
    let body = (cases.len() > 1).then(|| dispatch(quote!(self), arms))?;
    Some(quote!(#[inline] fn variant(&self) -> usize { #body }))
}

/// Counts of members, hand-written rules, and the word of a variant that has none of its own.
fn rules(plan: &Plan, cases: &[Case<'_>]) -> Option<TokenStream> {
    let checks = |case: &Case<'_>| {
        if let Some(held) = case.held.map(|ty| rust_type(plan, ty)) {
            return quote!(<#held as support::Record>::rules(held_)?;);
        }
        let Count { min, max } = case.object.count;
        let (min, max) =
            (index(min), if max == UNBOUNDED { quote!(contracts::UNBOUNDED) } else { index(max) });
        let count = (case.object.count != Count::ANY)
            .then(|| quote!(support::member_count(self, #min, #max)?;));
        let own = case.object.hand_rules.iter().map(|(rule, _)| format_ident!("{rule}"));
        let tag = cases[0].object.tag.iter().filter(|_| case.object.tag.is_none());
        let tag = tag.map(|tag| &tag.name);
        quote!(#count #(support::other_word(self, #tag)?;)* #(support::hand_rule::<#own>(self)?;)*)
    };
    cases.iter().find(|case| !checks(case).is_empty())?;
    let body =
        dispatch(quote!(self), cases.iter().map(|case| (case.with([quote!(..)]), checks(case))));
    Some(quote!(#[inline] fn rules(&self) -> Result<(), contracts::Error> { #body Ok(()) }))
}
