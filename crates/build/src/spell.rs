//! How each type, and each constant, is written in Rust.

use agent_contracts_core::graph::{Count, Format, IntegerRange, UNBOUNDED};
use agent_contracts_core::json::{Found, Num};
use agent_contracts_schema::types::{Body, Definition, Plan, Text, Type, pascal};
use proc_macro2::{Literal as Token, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::Ident;

pub fn rust_type(plan: &Plan, ty: &Type) -> TokenStream {
    let inner = |ty| rust_type(plan, ty);
    match ty {
        Type::Any => quote!(contracts::JsonValue),
        Type::Never => quote!(contracts::Never),
        Type::Boolean => quote!(bool),
        Type::Integer(range, _) => integer(range.in_64_bits()),
        Type::Number(..) => quote!(contracts::Number),
        Type::String(Text { format: Some(Format::Other(other)), .. }) => {
            let name = format_ident!("{}", pascal(other.keyword));
            quote!(contracts::formats::#name)
        }
        Type::String(Text { format: Some(format), .. }) => {
            let format = format_ident!("{format:?}");
            quote!(contracts::#format)
        }
        Type::String(Text { len, .. }) if *len == Count::ANY => quote!(String),
        Type::String(Text { len, .. }) => generic(quote!(contracts::Text), limits(*len)),
        Type::List { item, len, unique } => {
            let item = inner(item);
            let limits = match (unique, *len == Count::ANY) {
                (false, true) => return quote!(Vec<#item>),
                (true, true) => quote!(contracts::Unique),
                (false, false) => generic(quote!(contracts::Len), limits(*len)),
                (true, false) => generic(quote!(contracts::Unique), limits(*len)),
            };
            quote!(contracts::List<#item, #limits>)
        }
        Type::Tuple(items) => {
            let items = items.iter().map(inner);
            quote!((#(#items,)*))
        }
        Type::Map(value) if **value == Type::Any => quote!(contracts::JsonObject),
        Type::Map(value) => generic(quote!(support::BTreeMap), [quote!(String), inner(value)]),
        Type::Nullable(ty) => generic(quote!(Option), [inner(ty)]),
        Type::Named(id) => format_ident!("{}", plan.definitions[*id].name).into_token_stream(),
    }
}

/// What an alias stands for. A type with a marker is only ever written here.
pub fn aliased(plan: &Plan, definition: &Definition) -> Option<TokenStream> {
    let Body::Alias(ty) = &definition.body else {
        return None;
    };
    Some(match (ty, marker(definition)) {
        (Type::String(Text { len, .. }), Some(marker)) => {
            let (min, max) =
                (index(len.min), upper(*len).unwrap_or(quote!({ contracts::UNBOUNDED })));
            quote!(contracts::Text<#min, #max, marker::#marker>)
        }
        (_, Some(marker)) => quote!(contracts::Number<marker::#marker>),
        (_, None) => rust_type(plan, ty),
    })
}

/// The type that carries an alias's pattern or range. Each alias has its own,
/// so that two names with one pattern cannot be mixed up.
pub fn marker(definition: &Definition) -> Option<Ident> {
    let suffix = match &definition.body {
        Body::Alias(ty @ Type::String(..)) if ty.needs_marker() => "Pattern",
        Body::Alias(ty) if ty.needs_marker() => "Range",
        _ => return None,
    };
    Some(format_ident!("{}{suffix}", definition.name))
}

pub fn format(format: Format) -> TokenStream {
    if let Format::Other(other) = format {
        let name = format_ident!("{}", other.keyword.replace('-', "_").to_uppercase());
        return quote!(support::standard::#name);
    }
    let name = format_ident!("{format:?}");
    quote!(support::Format::#name)
}

pub fn found(scalar: Found<'_>) -> TokenStream {
    match scalar {
        Found::Bool(value) => quote!(support::Found::Bool(#value)),
        Found::Number(value) => {
            let value = num(value, quote!(Num), |text| quote!(#text));
            quote!(support::Found::Number(#value))
        }
        Found::Text(text) => quote!(support::Found::Text(#text)),
        _ => quote!(support::Found::Null),
    }
}

/// A `Num` or a `NumBuf`, as `ty` says. `long` gives what holds a number's text in it.
pub fn num(value: Num<'_>, ty: TokenStream, long: fn(&str) -> TokenStream) -> TokenStream {
    let text = value.to_string();
    let unsigned = text.trim_start_matches('-');
    match (value, unsigned.replace('.', "").parse::<u64>()) {
        (Num::Short(_), Ok(digits)) => {
            let (is_negative, digits) = (text != unsigned, number(digits));
            let scale = index(unsigned.split_once('.').map_or(0, |(_, fraction)| fraction.len()));
            quote!(support::#ty::Short(support::Short::new(#is_negative, #digits, #scale)))
        }
        _ => {
            let text = long(&text);
            quote!(support::#ty::Long(#text))
        }
    }
}

pub fn number(value: impl Into<i128>) -> TokenStream {
    Token::i128_unsuffixed(value.into()).into_token_stream()
}

pub fn index(value: usize) -> TokenStream {
    Token::usize_unsuffixed(value).into_token_stream()
}

/// The upper limit, if there is one.
fn upper(count: Count) -> Option<TokenStream> {
    (count.max != UNBOUNDED).then(|| index(count.max))
}

pub fn widest(range: IntegerRange) -> TokenStream {
    if range.signed { quote!(i64) } else { quote!(u64) }
}

/// The primitive that sets all of the range's bounds by itself, if one does.
pub fn primitive(range: IntegerRange) -> Option<TokenStream> {
    let range = range.in_64_bits();
    let is_it = |bits: &u32| match range.signed {
        true => (range.min, range.max) == (-1 << (bits - 1), (1 << (bits - 1)) - 1),
        false => (range.min, range.max) == (0, (1 << bits) - 1),
    };
    let sign = if range.signed { "i" } else { "u" };
    [8, 16, 32, 64]
        .into_iter()
        .find(is_it)
        .map(|bits| format_ident!("{sign}{bits}").into_token_stream())
}

/// The primitive that a `UInt` or an `Int` is made from. `None` if the range is a primitive's own.
pub fn unbounded(range: &IntegerRange) -> Option<TokenStream> {
    let range = range.in_64_bits();
    primitive(range).is_none().then(|| if range.signed { quote!(i64) } else { quote!(u64) })
}

fn integer(range: IntegerRange) -> TokenStream {
    let bounded = if range.signed { quote!(contracts::Int) } else { quote!(contracts::UInt) };
    match (primitive(range), range.stated()) {
        (Some(primitive), _) => primitive,
        (None, (min, max)) => {
            let min = min.map_or(quote!({ i64::MIN }), number);
            generic(bounded, [min].into_iter().chain(max.map(number)))
        }
    }
}

fn limits(count: Count) -> impl Iterator<Item = TokenStream> {
    [index(count.min)].into_iter().chain(upper(count))
}

fn generic(path: TokenStream, arguments: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let arguments = arguments.into_iter();
    quote!(#path<#(#arguments),*>)
}

/// Keeps JSON readable in the snapshots. rustc refuses some other characters unescaped.
pub fn raw_string(json: &str) -> Token {
    let raw = (json.is_ascii() && !json.contains("\"##")).then(|| format!("r##\"{json}\"##"));
    raw.and_then(|raw| raw.parse().ok()).unwrap_or_else(|| Token::string(json))
}
