//! How each type, and each constant, is written in Rust.

use super::marker;
use crate::codegen::model::{Body, Count, Definition, Literal, Model, Syntax, Type, last_integer};
use crate::codegen::num::Num;
use proc_macro2::{Literal as Token, TokenStream};
use quote::{ToTokens, format_ident, quote};

pub fn rust_type(model: &Model, ty: &Type) -> TokenStream {
    let inner = |ty| rust_type(model, ty);
    match ty {
        Type::Any => quote!(crate::JsonValue),
        Type::Boolean => quote!(bool),
        &Type::Integer(min, max) => integer(min, max),
        Type::Number(..) => quote!(crate::Number),
        Type::String(_, Syntax { format: Some(format), .. }) => {
            let format = format_ident!("{format}");
            quote!(crate::#format)
        }
        Type::String(len, _) if *len == Count::default() => quote!(String),
        Type::String(len, _) => generic(quote!(crate::Text), limits(*len)),
        Type::List { item, len, unique } => {
            let item = inner(item);
            let limits = match (unique, *len == Count::default()) {
                (false, true) => return quote!(Vec<#item>),
                (true, true) => quote!(crate::Unique),
                (false, false) => generic(quote!(crate::Len), limits(*len)),
                (true, false) => generic(quote!(crate::Unique), limits(*len)),
            };
            quote!(crate::List<#item, #limits>)
        }
        Type::Map(value) if **value == Type::Any => quote!(crate::JsonObject),
        Type::Map(value) => {
            generic(quote!(std::collections::BTreeMap), [quote!(String), inner(value)])
        }
        Type::Nullable(ty) => generic(quote!(Option), [inner(ty)]),
        Type::Named(id) => format_ident!("{}", model.definitions[*id].name).into_token_stream(),
    }
}

/// What an alias stands for. A type with a marker is only ever written here.
pub fn aliased(model: &Model, definition: &Definition) -> Option<TokenStream> {
    let Body::Alias(ty) = &definition.body else {
        return None;
    };
    Some(match (ty, marker::name(definition)) {
        (Type::String(len, _), Some(marker)) => {
            let (min, max) =
                (number(len.min), len.max.map_or(quote!({ crate::UNBOUNDED }), number));
            quote!(crate::Text<#min, #max, marker::#marker>)
        }
        (_, Some(marker)) => quote!(crate::Number<marker::#marker>),
        (_, None) => rust_type(model, ty),
    })
}

pub fn found(literal: &Literal) -> TokenStream {
    match literal {
        Literal::Null => quote!(model::Found::Null),
        Literal::Boolean(value) => quote!(model::Found::Bool(#value)),
        Literal::Number(value) => {
            let value = num(*value);
            quote!(model::Found::Number(#value))
        }
        Literal::String(text) => quote!(model::Found::Text(#text)),
    }
}

pub fn num(value: Num) -> TokenStream {
    let (variant, value) = match value {
        Num::Unsigned(value) => (quote!(Unsigned), number(value)),
        Num::Signed(value) => (quote!(Signed), number(value)),
        Num::Float(value) => (quote!(Float), Token::f64_unsuffixed(value).into_token_stream()),
    };
    quote!(model::Num::#variant(#value))
}

pub fn number(value: impl Into<i128>) -> TokenStream {
    Token::i128_unsuffixed(value.into()).into_token_stream()
}

pub fn index(value: usize) -> TokenStream {
    Token::usize_unsuffixed(value).into_token_stream()
}

/// `u64` or `i64`, for integers that start at `min`.
pub fn primitive(min: i128) -> TokenStream {
    if min >= 0 { quote!(u64) } else { quote!(i64) }
}

/// The bounds that the primitive does not set by itself.
pub fn stated_bounds(min: i128, max: i128) -> (Option<i128>, Option<i128>) {
    let end = last_integer(min);
    (Some(min).filter(|&min| min != i64::MIN.into()), Some(max).filter(|&max| max != end))
}

fn integer(min: i128, max: i128) -> TokenStream {
    let bounded = if min >= 0 { quote!(crate::UInt) } else { quote!(crate::Int) };
    match stated_bounds(min, max) {
        (None | Some(0), None) => primitive(min),
        (min, max) => {
            let min = min.map_or(quote!({ i64::MIN }), number);
            generic(bounded, [min].into_iter().chain(max.map(number)))
        }
    }
}

fn limits(count: Count) -> impl Iterator<Item = TokenStream> {
    [count.min].into_iter().chain(count.max).map(number)
}

fn generic(path: TokenStream, arguments: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let arguments = arguments.into_iter();
    quote!(#path<#(#arguments),*>)
}
