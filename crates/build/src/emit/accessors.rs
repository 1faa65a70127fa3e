//! Methods that read a value: members that all variants share, defaults, and words.

use super::case::{Case, Field, dispatch, distinct_fields, has_one_type};
use super::markdown::code;
use super::method::Method;
use crate::spell::{number, primitive, rust_type, widest};
use agent_contracts_core::JsonValue;
use agent_contracts_core::graph::{Count, Literal};
use agent_contracts_schema::types::{Body, Plan, Text, Type, Variant};
use proc_macro2::{Literal as Token, TokenStream};
use quote::{ToTokens, format_ident, quote};

pub fn accessors(plan: &Plan, body: &Body, cases: &[Case<'_>]) -> Vec<Method> {
    let fields = distinct_fields(cases).into_iter();
    let mut methods: Vec<_> = fields.filter_map(|field| member(plan, cases, field)).collect();
    if let Body::Tagged(tag, variants) = body
        && variants.iter().all(|it| it.content.tag.is_some())
    {
        let rest = quote!((&self) -> &'static str {
            <Self as support::Choice>::CONSTANTS[support::Declared::variant_index(self)].as_text().unwrap_or("")
        });
        methods.push(Method::new("tag", format!("The value of the {} member.", code(tag)), rest));
    }
    methods
}

/// The inherent items of an enum with no fields.
pub fn choice(variants: &[Variant<Literal>]) -> TokenStream {
    let names: Vec<_> = variants.iter().map(|variant| format_ident!("{}", variant.name)).collect();
    let all = quote! {
        /// Every value, in the schema's order.
        pub const ALL: &'static [Self] = &[#(Self::#names),*];
    };
    let words = variants.iter().map(|variant| match &variant.content {
        Literal::String(word) => Some(word),
        _ => None,
    });
    let as_str = words.collect::<Option<Vec<_>>>().map(|words| {
        quote! {
            /// The word as a document spells it. `Display` and `FromStr` use the same.
            pub const fn as_str(self) -> &'static str {
                match self { #(Self::#names => #words,)* }
            }
        }
    });
    quote!(#all #as_str)
}

fn member(plan: &Plan, cases: &[Case<'_>], first: Field<'_>) -> Option<Method> {
    let name = &first.member.name;
    let fields: Vec<_> = cases.iter().map(|case| case.field(name)).collect();
    if let Some(method) = large_default(cases, &fields, first) {
        return Some(method);
    }
    let defaulted = fields.iter().flatten().any(|field| field.member.default.is_some());
    let shared = cases.len() > 1 && fields.iter().all(Option::is_some);
    if !(defaulted || shared) || !has_one_type(cases, first) {
        return None;
    }
    let has_value = |it: &Field<'_>| !it.is_option() || it.member.default.is_some();
    let always = fields.iter().all(|field| field.as_ref().is_some_and(has_value));
    let getter = Getter::of(plan, first, defaulted);
    let arms = cases.iter().zip(&fields).map(|(case, field)| {
        let value = match field {
            None => quote!(None),
            Some(field) if always || !has_value(field) => getter.read(plan, *field),
            Some(field) => {
                let value = getter.read(plan, *field);
                quote!(Some(#value))
            }
        };
        (case.binding(field.map(|field| field.ident)), value)
    });
    let (body, ty) = (dispatch(quote!(self), arms), &getter.ty);
    let ty = if always { quote!(#ty) } else { quote!(Option<#ty>) };
    let name = code(name);
    let docs = match (defaulted, shared || cases.len() == 1) {
        (false, _) => format!("The {name} member, whichever variant this is."),
        (true, true) => format!("The {name} member, or its default if it is absent."),
        (true, false) => format!("The {name} member or its default, in a variant that has it."),
    };
    Some(Method::new(&first.member.field, docs, quote!((&self) -> #ty { #body })))
}

/// For a member that has the same such default wherever it is. It is read once, when it is needed.
fn large_default(
    cases: &[Case<'_>],
    fields: &[Option<Field<'_>>],
    first: Field<'_>,
) -> Option<Method> {
    let is_alike = |it: &Option<Field<'_>>| {
        it.is_some_and(|it| it.member.large_default == first.member.large_default)
    };
    let default = first
        .member
        .large_default
        .as_ref()
        .filter(|_| fields.iter().all(is_alike) && has_one_type(cases, first))?;
    let (ident, ty, json) = (first.ident, first.given(), default.0.to_string());
    let fallback = quote!(&*DEFAULT_);
    let (result, value) = match first.member.is_maybe {
        true => (
            quote!(Option<&#ty>),
            quote!(if #ident.is_absent() { Some(#fallback) } else { #ident.as_option() }),
        ),
        false => (quote!(&#ty), quote!(#ident.as_ref().unwrap_or_else(|| #fallback))),
    };
    let body =
        dispatch(quote!(self), cases.iter().map(|case| (case.binding(Some(ident)), value.clone())));
    let rest = quote!((&self) -> #result {
        static DEFAULT_: support::LazyLock<#ty> = support::LazyLock::new(|| support::default_value(#json));
        #body
    });
    let docs = format!("The {} member, or its default if it is absent.", code(&first.member.name));
    Some(Method::new(&first.member.field, docs, rest))
}

/// What an accessor returns for a member, and how it gets that from the field.
struct Getter {
    ty: TokenStream,
    passing: Passing,
}

enum Passing {
    Copy,
    Clone,
    Borrow,
    Deref,
    Call(TokenStream),
}

impl Getter {
    /// A default is a plain constant, so a member that has one is seen as a plain type.
    fn of(plan: &Plan, field: Field<'_>, defaulted: bool) -> Self {
        let (declared, ty) = (field.ty(), plan.resolve(&field.member.ty));
        let is_plain = match ty {
            Type::String(text) => *text == Text::default(),
            Type::List { len, unique, .. } => *len == Count::ANY && !unique,
            _ => false,
        };
        let (ty, passing) = match ty {
            Type::String(..) if defaulted || is_plain => (quote!(&str), Passing::Deref),
            Type::List { item, .. } if defaulted || is_plain => {
                let item = rust_type(plan, item);
                (quote!(&[#item]), Passing::Deref)
            }
            &Type::Integer(range, _) if defaulted && primitive(range).is_none() => {
                (widest(range), Passing::Call(quote!(get)))
            }
            Type::Number(..) if defaulted => (quote!(f64), Passing::Call(quote!(as_f64))),
            Type::Number(..) => (declared, Passing::Clone),
            Type::Boolean | Type::Integer(..) => (declared, Passing::Copy),
            _ if matches!(plan.body(ty), Some(Body::Choice(_))) => (declared, Passing::Copy),
            _ => (quote!(&#declared), Passing::Borrow),
        };
        Self { ty, passing }
    }

    /// An `Option` only if the member may be absent and has no default.
    fn read(&self, plan: &Plan, field @ Field { member, ident, .. }: Field<'_>) -> TokenStream {
        let value = match (&self.passing, !field.is_option()) {
            (Passing::Copy, false) if member.default.is_some() => quote!(#ident),
            (Passing::Copy, _) => quote!(*#ident),
            (Passing::Clone, _) => quote!(#ident.clone()),
            (Passing::Borrow, true) => quote!(#ident),
            (Passing::Borrow, false) => quote!(#ident.as_ref()),
            (Passing::Deref, true) => quote!(&#ident[..]),
            (Passing::Deref, false) => quote!(#ident.as_deref()),
            (Passing::Call(method), true) => quote!(#ident.#method()),
            (Passing::Call(method), false) => quote!(#ident.as_ref().map(|value| value.#method())),
        };
        match member.default.as_ref().map(|default| constant(plan, &member.ty, default)) {
            Some(default) => quote!(#value.unwrap_or(#default)),
            None => value,
        }
    }
}

fn constant(plan: &Plan, ty: &Type, default: &JsonValue) -> TokenStream {
    let (ty, literal) = (plan.resolve(ty), Literal::of(default.found()));
    if let Some(Body::Choice(variants)) = plan.body(ty) {
        let chosen = variants.iter().find(|variant| Some(&variant.content) == literal.as_ref());
        let (ty, variant) = (rust_type(plan, ty), chosen.map(|it| format_ident!("{}", it.name)));
        return quote!(#ty::#variant);
    }
    match (ty, literal) {
        (_, Some(Literal::Boolean(value))) => quote!(#value),
        (_, Some(Literal::String(text))) => quote!(#text),
        (Type::Integer(..), Some(Literal::Number(value))) => {
            number(value.get().whole().unwrap_or(0))
        }
        (_, Some(Literal::Number(value))) => {
            Token::f64_unsuffixed(value.get().as_f64()).into_token_stream()
        }
        _ => quote!(&[]),
    }
}
