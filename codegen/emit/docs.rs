//! Rustdoc for generated items: the schema's description, the constraints, and the source.

use super::types::stated_bounds;
use crate::codegen::model::{Body, Count, Definition, Member, Model, Record, Type};
use proc_macro2::TokenStream;
use quote::quote;
use std::fmt::Display;
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use syn::parse::Parser;
use syn::{Attribute, Fields, Item};

/// Where doc comments wrap, so that the snapshots read well.
const WIDTH: usize = 92;

pub fn definition(model: &Model, definition: &Definition) -> TokenStream {
    let limits = match &definition.body {
        Body::Struct(record) => rules(record),
        Body::Tagged(_, variants) => rules(&variants[0].content),
        _ => Vec::new(),
    };
    let what = capitalized(&describe_body(model, &definition.body)) + ".";
    let source = format!("From {}.", code(&definition.at().to_string()));
    let prose =
        definition.summary.clone().into_iter().chain(definition.description.as_deref().map(text));
    attributes(prose.chain([what]).chain(limits).chain([source]))
}

/// The declaration, with docs on its fields and variants.
pub fn with_inner_docs(model: &Model, body: &Body, item: &Item) -> Item {
    let mut item = item.clone();
    let described = |description: &Option<String>, what: String| {
        parsed(description.as_deref().map(text).into_iter().chain([what]))
    };
    match (&mut item, body) {
        (Item::Struct(item), Body::Struct(record)) => fields(model, &mut item.fields, record),
        (Item::Enum(item), Body::Choice(variants)) => {
            for (declared, variant) in item.variants.iter_mut().zip(variants) {
                let what = format!("Written {}.", code(&variant.content.to_value().to_string()));
                declared.attrs = described(&variant.description, what);
                if variants.len() == 1 {
                    declared.attrs.push(syn::parse_quote!(#[default]));
                }
            }
        }
        (Item::Enum(item), Body::Tagged(tag, variants)) => {
            for (declared, variant) in item.variants.iter_mut().zip(variants) {
                let word = variant.content.tag.as_ref().map_or("", |tag| &tag.word);
                let what =
                    format!("The object whose {} is {}.", code(tag), code(&format!("{word:?}")));
                declared.attrs = described(&variant.description, what);
                fields(model, &mut declared.fields, &variant.content);
            }
        }
        (Item::Enum(item), Body::Either(variants)) => {
            for (declared, variant) in item.variants.iter_mut().zip(variants) {
                declared.attrs = parsed([capitalized(&describe(model, &variant.content.1)) + "."]);
            }
        }
        _ => {}
    }
    item
}

/// Doc attributes for these paragraphs of Markdown.
pub fn attributes(paragraphs: impl IntoIterator<Item = String>) -> TokenStream {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in paragraphs {
        lines.extend(lines.last().map(|_| String::new()));
        lines.push(String::new());
        for word in paragraph.split(' ') {
            // Any other character could start a list or a heading, at the start of a line.
            let can_lead = word.starts_with(char::is_alphabetic);
            match lines.last_mut() {
                Some(line) if !can_lead || line.is_empty() || line.len() + word.len() < WIDTH => {
                    line.extend([" ", word]);
                }
                _ => lines.push(format!(" {word}")),
            }
        }
    }
    quote!(#(#[doc = #lines])*)
}

/// A schema's own text as inline code.
pub fn code(raw: &str) -> String {
    let raw: String = raw.chars().map(|it| if is_shown(it) { it } else { '\u{fffd}' }).collect();
    let longest_run = raw.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) =
        ("`".repeat(longest_run + 1), if longest_run > 0 || raw.is_empty() { " " } else { "" });
    format!("{fence}{pad}{raw}{pad}{fence}")
}

/// A schema's own prose, kept from being read as Markdown, as HTML or as a doctest.
fn text(raw: &str) -> String {
    let word = |word: &str| {
        if word.contains("://") {
            return code(word);
        }
        let escape =
            |it: char| "\\`*_[]<>#~|&".contains(it).then_some('\\').into_iter().chain([it]);
        word.chars().filter(|it| is_shown(*it)).flat_map(escape).collect()
    };
    raw.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

/// rustc refuses a comment with a character that reorders text.
fn is_shown(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn fields(model: &Model, declared: &mut Fields, record: &Record) {
    let extra = record.extra.iter().map(|(_, map)| {
        vec![format!("The members that the schema does not declare, as {}.", describe(model, map))]
    });
    let docs = record.members.iter().map(|it| member(model, it)).chain(extra);
    for (field, paragraphs) in declared.iter_mut().zip(docs) {
        field.attrs = parsed(paragraphs);
    }
}

fn member(model: &Model, member: &Member) -> Vec<String> {
    let presence = if member.required { "" } else { "optional " };
    let mut what =
        format!("The {presence}{} member: {}.", code(&member.name), describe(model, &member.ty));
    if let Some(default) = &member.default {
        what += &format!(" Absent means {}.", code(&default.to_string()));
    }
    if member.private {
        what += " It is private: `Debug` and errors do not show it.";
    }
    member.description.as_deref().map(text).into_iter().chain([what]).collect()
}

fn rules(record: &Record) -> Vec<String> {
    let count = (record.count != Count::default())
        .then(|| format!("It must have {}.", counted(record.count, "member")));
    let rules = count.into_iter().chain(record.rules.iter().map(|(_, doc)| doc.clone()));
    rules.map(|rule| format!("{rule} This is checked on reading and on writing.")).collect()
}

fn describe_body(model: &Model, body: &Body) -> String {
    let any_of = |options: Vec<String>| options.join(", or ");
    match body {
        Body::Alias(ty) => describe(model, ty),
        Body::Choice(variants) => {
            let values =
                variants.iter().map(|variant| code(&variant.content.to_value().to_string()));
            let lead = if variants.len() == 1 { "always" } else { "one of" };
            format!("{lead} {}", values.collect::<Vec<_>>().join(", "))
        }
        Body::Struct(Record { extra: None, .. }) => {
            "an object with no other members than its fields".into()
        }
        Body::Struct(_) => "an object that may have other members than its fields".into(),
        Body::Tagged(tag, _) => format!("an object whose {} member picks the variant", code(tag)),
        Body::Either(variants) => {
            any_of(variants.iter().map(|it| describe(model, &it.content.1)).collect())
        }
    }
}

fn describe(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Any => "any JSON value".into(),
        Type::Boolean => "true or false".into(),
        &Type::Integer(min, max) => {
            let (min, max) = stated_bounds(min, max);
            format!(
                "an integer{}",
                range(min.map_or(Unbounded, Included), max.map_or(Unbounded, Included))
            )
        }
        Type::Number(min, max) => format!("a number{}", range(*min, *max)),
        Type::String(len, syntax) => {
            let what = syntax.format.map_or("string".into(), |it| format!("[`{it}`](crate::{it})"));
            let len =
                (*len != Count::default()).then(|| format!(" of {}", counted(*len, "character")));
            let pattern =
                syntax.pattern.as_ref().map(|it| format!(" that matches {}", code(&it.source)));
            format!("a {what}{}{}", len.unwrap_or_default(), pattern.unwrap_or_default())
        }
        Type::List { item, len, unique } => {
            let items = counted(*len, if *unique { "unique item" } else { "item" });
            match (*len == Count::default() && !unique, describe(model, item)) {
                (true, item) => format!("an array, each item {item}"),
                (false, item) => format!("an array of {items}, each {item}"),
            }
        }
        Type::Map(value) if **value == Type::Any => "a free-form object".into(),
        Type::Map(value) => format!("an object whose values are each {}", describe(model, value)),
        Type::Nullable(ty) => format!("`null`, or {}", describe(model, ty)),
        Type::Named(id) => match &model.definitions[*id] {
            Definition { body: body @ (Body::Alias(_) | Body::Choice(_)), .. } => {
                describe_body(model, body)
            }
            Definition { name, .. } => {
                let article = if name.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" };
                format!("{article} [`{name}`]")
            }
        },
    }
}

fn counted(count: Count, noun: &str) -> String {
    let plural = if count.max.unwrap_or(count.min) == 1 { "" } else { "s" };
    match (count.min, count.max) {
        (0, None) => format!("{noun}s"),
        (0, Some(max)) => format!("at most {max} {noun}{plural}"),
        (min, None) => format!("at least {min} {noun}{plural}"),
        (min, Some(max)) => format!("{min} to {max} {noun}{plural}"),
    }
}

fn range<T: Display>(min: Bound<T>, max: Bound<T>) -> String {
    let side = |bound, included, excluded| match bound {
        Included(limit) => format!(", {included} {limit}"),
        Excluded(limit) => format!(", {excluded} {limit}"),
        Unbounded => String::new(),
    };
    side(min, "at least", "above") + &side(max, "at most", "below")
}

fn capitalized(phrase: &str) -> String {
    let mut characters = phrase.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn parsed(paragraphs: impl IntoIterator<Item = String>) -> Vec<Attribute> {
    Attribute::parse_outer.parse2(attributes(paragraphs)).expect("doc attributes parse")
}
