//! How a struct or a tagged enum is read and written: with a slot for each member.
//!
//! Locals end in an underscore, which no field's name does unless it is a keyword.

use super::case::{Case, Field, dispatch, dispatch_apart, distinct_fields, has_one_type};
use super::read::{declared, read_members};
use crate::spell::{found, index};
use agent_contracts_core::__graph::{Count, UNBOUNDED};
use agent_contracts_core::__internal::Found;
use agent_contracts_schema::__front::{Body, Definition, Plan};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn record(plan: &Plan, definition: &Definition, cases: &[Case<'_>]) -> TokenStream {
    let (name, id) = (format_ident!("{}", definition.name), index(definition.node.0 as usize));
    let is_dispatch = matches!(definition.body, Body::Tagged(..))
        && cases.iter().any(|it| it.object.tag.is_none());
    let has_rules = is_dispatch || cases.iter().any(|case| !case.object.rules.is_empty());
    let direct = |body| {
        (
            read_members(quote!(let mut map_ = support::Members::<_, Self>::new(source_); #body)),
            None,
        )
    };
    let taped = |body| (quote!(support::taped!(members);), Some(body));
    let (read, read_taped) = match &definition.body {
        Body::Tagged(tag, _) if !has_rules && has_common_slots(cases) => {
            direct(slotted(plan, tag, cases))
        }
        Body::Tagged(tag, _) => {
            let variant = if is_dispatch {
                quote!(dispatched::<Self>(#tag))
            } else {
                quote!(variant(<Self as support::Declared>::node()))
            };
            let arms = positions(cases.len())
                .zip(cases.iter().map(structure))
                .map(|(at, body)| quote!(#at => { #body }));
            taped(quote! {
                let (variant_, value_) = value_.#variant?;
                let mut map_ = value_.members::<Self>(variant_);
                match variant_ { #(#arms)* }
            })
        }
        _ if has_rules => {
            let body = structure(&cases[0]);
            taped(
                quote!(let mut map_ = value_.keeping(<Self as support::Declared>::node())?.members::<Self>(0); #body),
            )
        }
        _ => direct(structure(&cases[0])),
    };
    let most = cases
        .iter()
        .map(|case| case.object.count.max)
        .max()
        .filter(|most| *most < UNBOUNDED)
        .map(index)
        .into_iter();
    let declared =
        declared(definition, has_rules, read_taped, quote!(#(const MOST_MEMBERS: usize = #most;)*));
    let words = Vec::from_iter(
        cases.iter().filter_map(|case| Some(found(Found::Text(&case.object.tag.as_ref()?.word)))),
    );
    let choice = (!words.is_empty()).then(|| {
        quote!(impl support::Choice for #name { const CONSTANTS: &'static [support::Found<'static>] = &[#(#words),*]; })
    });
    let members = dispatch_apart(
        quote!(self),
        cases.iter().map(|it| (it.with(it.idents()), members(it))).collect(),
    );
    let (variant, rules) = (variant(cases), rules(cases));
    quote! {
        support::record!(#name, #id, #read);
        #declared
        #choice
        impl support::Record for #name {
            #[inline]
            fn members<V_: support::Visit>(&self, out_: &mut V_) { #members }
            #variant
            #rules
        }
    }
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

fn structure(case: &Case<'_>) -> TokenStream {
    let (slots, arms): (Vec<_>, Vec<_>) =
        case.fields.iter().map(|field| slot(*field, None)).unzip();
    let tag = case.object.tag.iter().map(|tag| &tag.name);
    let (extra, otherwise) = match case.extra {
        Some(extra) => {
            (quote!(let mut #extra = Default::default();), quote!(map_.extra(&mut #extra, key_)?))
        }
        None => {
            let slots = case.idents();
            (quote!(), quote!(return Err(map_.unknown(&key_, &[#(#slots.is_some()),*]))))
        }
    };
    let fields =
        case.fields.iter().map(|field @ Field { ident, .. }| filled(*field, quote!(#ident), case));
    let value = case.with(fields.chain(case.extra.map(|extra| quote!(#extra))));
    let known = known(case.fields.iter().map(|field| &*field.member.name));
    quote! {
        #(#slots)*
        #extra
        while let Some(key_) = map_.key(#known)? {
            match &*key_ { #(#tag => map_.skip()?,)* #(#arms)* _ => #otherwise, }
        }
        map_.finish(#value)
    }
}

/// Slots are filled in any order, and the variant takes its own at the end.
fn slotted(plan: &Plan, tag: &str, cases: &[Case<'_>]) -> TokenStream {
    let fields = distinct_fields(cases);
    let (slots, arms): (Vec<_>, Vec<_>) =
        fields.iter().map(|field| slot(*field, guard(plan, cases, *field))).unzip();
    let variants = positions(cases.len()).zip(cases).map(|(position, case)| {
        let value = case.with(
            case.fields
                .iter()
                .map(|field @ Field { ident, .. }| filled(*field, quote!(#ident.take()), case)),
        );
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
    let known = known([tag].into_iter().chain(fields.iter().map(|field| &*field.member.name)));
    quote! {
        let (mut tag_, mut strays_) = (None, Vec::new());
        #(#slots)*
        while let Some(key_) = map_.key(#known)? {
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

/// A field, made from its slot.
fn filled(
    Field { member, ident, .. }: Field<'_>,
    slot: TokenStream,
    case: &Case<'_>,
) -> TokenStream {
    let name = &member.name;
    match (member.required, case.extra) {
        _ if member.is_maybe => quote!(#ident: map_.maybe(#slot)),
        (false, _) if *ident == slot.to_string() => slot,
        (false, _) => quote!(#ident: #slot),
        (true, None) => quote!(#ident: map_.required(#slot, #name)?),
        (true, Some(extra)) => quote!(#ident: map_.required_beside(#slot, #name, &#extra)?),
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

fn members(case: &Case<'_>) -> TokenStream {
    let call = |Field { member, ident, .. }: &Field<'_>| {
        let (name, method) = (
            &member.name,
            if member.required {
                "member"
            } else if member.is_maybe {
                "maybe"
            } else {
                "optional"
            },
        );
        let private = member.private.then(|| match member.is_maybe {
            true => quote!(#ident.as_option().into_iter().for_each(|value_| out_.private(value_));),
            false => quote!(out_.private(#ident);),
        });
        let method = format_ident!("{method}");
        quote!(#private out_.#method(#name, #ident);)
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

/// Counts of members, and hand-written rules.
fn rules(cases: &[Case<'_>]) -> Option<TokenStream> {
    let checks = |case: &Case<'_>| {
        let Count { min, max } = case.object.count;
        let (min, max) =
            (index(min), if max == UNBOUNDED { quote!(contracts::UNBOUNDED) } else { index(max) });
        let count = (case.object.count != Count::ANY)
            .then(|| quote!(support::member_count(self, #min, #max)?;));
        let own = case.object.hand_rules.iter().map(|(rule, _)| format_ident!("{rule}"));
        quote!(#count #(support::hand_rule::<#own>(self)?;)*)
    };
    cases.iter().find(|case| !checks(case).is_empty())?;
    let body = dispatch(quote!(self), cases.iter().map(|case| (case.binding(None), checks(case))));
    Some(quote!(#[inline] fn rules(&self) -> Result<(), contracts::Error> { #body Ok(()) }))
}
