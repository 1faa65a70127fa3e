//! A struct or one variant of a tagged enum, so that emitters can treat the two alike.

use crate::declare::argument;
use agent_contracts_schema::types::{Body, Member, Object, Type};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use std::collections::HashMap;
use syn::{Fields, Ident, Item};

pub struct Case<'a> {
    pub variant: Option<&'a Ident>,
    pub object: &'a Object,
    pub fields: Vec<Field<'a>>,
    /// The index of each member's field.
    positions: HashMap<&'a str, usize>,
    /// The field for undeclared members.
    pub extra: Option<&'a Ident>,
    /// The struct that a variant holds in place of fields.
    pub held: Option<&'a Type>,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub member: &'a Member,
    pub ident: &'a Ident,
    declared: &'a syn::Type,
}

impl<'a> Case<'a> {
    /// Pairs the plan with typify's declaration. Other sorts of type have no cases.
    pub fn all(body: &'a Body, item: &'a Item) -> Vec<Self> {
        let declared = match item {
            Item::Struct(item) => vec![(None, &item.fields)],
            Item::Enum(item) => {
                item.variants.iter().map(|it| (Some(&it.ident), &it.fields)).collect()
            }
            _ => Vec::new(),
        };
        let pairs = declared.into_iter().zip(body.objects());
        pairs.map(|((variant, fields), object)| Self::new(variant, fields, object)).collect()
    }

    fn new(variant: Option<&'a Ident>, declared: &'a Fields, object: &'a Object) -> Self {
        let mut declared =
            declared.iter().filter_map(|field| Some((field.ident.as_ref()?, &field.ty)));
        let pairs = object.members.iter().zip(&mut declared);
        let fields = pairs.map(|(member, (ident, declared))| Field { member, ident, declared });
        Self {
            variant,
            object,
            held: object.held.as_deref(),
            fields: fields.collect(),
            positions: object.members.iter().map(|member| &*member.name).zip(0..).collect(),
            extra: declared.next().map(|(ident, _)| ident),
        }
    }

    pub fn field(&self, name: &str) -> Option<Field<'a>> {
        self.fields.get(*self.positions.get(name)?).copied()
    }

    /// A value or a pattern of this case, with these between its braces.
    pub fn with(&self, fields: impl IntoIterator<Item: ToTokens>) -> TokenStream {
        let fields = fields.into_iter();
        match self.variant {
            Some(variant) if self.held.is_some() => quote!(Self::#variant(held_)),
            Some(variant) if self.idents().next().is_none() => quote!(Self::#variant),
            Some(variant) => quote!(Self::#variant { #(#fields),* }),
            None => quote!(Self { #(#fields),* }),
        }
    }

    /// A pattern that binds one field, or none.
    pub fn binding(&self, field: Option<&Ident>) -> TokenStream {
        if let Some(variant) = self.variant.filter(|_| self.held.is_some()) {
            return quote!(Self::#variant(_));
        }
        self.with(field.map(ToTokens::to_token_stream).into_iter().chain([quote!(..)]))
    }

    pub fn idents(&self) -> impl Iterator<Item = &'a Ident> {
        self.fields.iter().map(|field| field.ident).chain(self.extra)
    }
}

impl<'a> Field<'a> {
    /// Whether the field is an `Option` for the sake of an absent member.
    pub fn is_option(self) -> bool {
        !self.member.required && !self.member.is_maybe
    }

    /// The type of the field, less that `Option`.
    pub fn ty(self) -> TokenStream {
        let inner = argument(self.declared).filter(|_| self.is_option());
        inner.map_or(self.declared, |(_, inner)| inner).to_token_stream()
    }

    /// The type that its setter takes, which is also less a `Maybe`.
    pub fn given(self) -> TokenStream {
        let inner = argument(self.declared).filter(|_| !self.member.required);
        inner.map_or(self.declared, |(_, inner)| inner).to_token_stream()
    }
}

/// The first field for each member that any case has.
pub fn distinct_fields<'a>(cases: &[Case<'a>]) -> Vec<Field<'a>> {
    let (mut distinct, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for field in cases.iter().flat_map(|case| &case.fields) {
        distinct.extend(seen.insert(&field.member.name).then_some(field));
    }
    distinct
}

/// Whether all the cases that have a member give it one type.
pub fn has_one_type(cases: &[Case<'_>], field: Field<'_>) -> bool {
    let mut fields = cases.iter().filter_map(|case| case.field(&field.member.name));
    fields.all(|other| other.ty().to_string() == field.ty().to_string())
}

/// Code that takes `value` apart. Neighbours with the same code share an arm, so what they
/// bind must have one type.
pub fn dispatch(
    value: TokenStream,
    arms: impl IntoIterator<Item = (TokenStream, TokenStream)>,
) -> TokenStream {
    let arms: Vec<_> = arms.into_iter().collect();
    if let [(pattern, code)] = &arms[..] {
        let binds = pattern.to_string() != quote!(Self { .. }).to_string();
        return if binds { quote!(let #pattern = #value; #code) } else { code.clone() };
    }
    let groups = arms.chunk_by(|a, b| a.1.to_string() == b.1.to_string()).map(|group| {
        let (patterns, code) = (group.iter().map(|(pattern, _)| pattern), &group[0].1);
        quote!(#(#patterns)|* => { #code })
    });
    quote!(match #value { #(#groups)* })
}

/// Like [`dispatch`], where a name may be bound to another type in each arm.
pub fn dispatch_apart(value: TokenStream, arms: Vec<(TokenStream, TokenStream)>) -> TokenStream {
    if arms.len() == 1 {
        return dispatch(value, arms);
    }
    let (patterns, code): (Vec<_>, Vec<_>) = arms.into_iter().unzip();
    quote!(match #value { #(#patterns => { #code })* })
}
