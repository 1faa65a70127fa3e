//! Rustdoc for generated items: the schema's description, the constraints, and the source.

use crate::plan::{Body, Definition, Description, Member, Object, Plan, Type};
use crate::table::Row;
use agent_contracts_core::__private::{Count, Shape, TextShape, described, listed};
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::{Attribute, Fields, Item};

/// Where doc comments wrap, so that the snapshots read well.
const WIDTH: usize = 92;

pub fn definition(plan: &Plan, definition: &Definition) -> TokenStream {
    let limits = match &definition.body {
        Body::Struct(object) => [rules(object), demands(plan, &object.demands)].concat(),
        Body::Tagged(_, variants) => rules(&variants[0].content),
        body => demands(plan, &body.demands()),
    };
    let what = capitalized(&describe_body(plan, &definition.body)) + ".";
    let origin = format!("From {}.", code(&definition.at().short().to_string()));
    let prose =
        definition.summary.clone().into_iter().chain(definition.description.as_deref().map(text));
    attributes(prose.chain([what]).chain(limits).chain([origin]))
}

/// The declaration, with docs on its fields and variants.
pub fn with_inner_docs(plan: &Plan, body: &Body, item: &Item) -> Item {
    let mut item = item.clone();
    let described = |description: &Option<Description>, what: String| {
        parsed(description.as_deref().map(text).into_iter().chain([what]))
    };
    match (&mut item, body) {
        (Item::Struct(item), Body::Struct(object)) => fields(plan, &mut item.fields, object),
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
                let what = [what].into_iter().chain(demands(plan, &variant.content.demands));
                declared.attrs = described(&variant.description, Vec::from_iter(what).join(" "));
                fields(plan, &mut declared.fields, &variant.content);
            }
        }
        (Item::Enum(item), Body::Either(variants)) => {
            for (declared, variant) in item.variants.iter_mut().zip(variants) {
                declared.attrs = parsed([capitalized(&describe(plan, &variant.content.1)) + "."]);
            }
        }
        (Item::Enum(item), Body::Union(variants, _)) => {
            for (declared, variant) in item.variants.iter_mut().zip(variants) {
                let what = capitalized(&describe(plan, &variant.content)) + ".";
                declared.attrs = described(&variant.description, what);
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

fn fields(plan: &Plan, declared: &mut Fields, object: &Object) {
    let extra = object.extra.iter().map(|(_, map)| {
        vec![format!("The members that the schema does not declare, as {}.", describe(plan, map))]
    });
    let docs = object.members.iter().map(|it| member(plan, it)).chain(extra);
    for (field, paragraphs) in declared.iter_mut().zip(docs) {
        field.attrs = parsed(paragraphs);
    }
}

fn member(plan: &Plan, member: &Member) -> Vec<String> {
    let presence = if member.required { "" } else { "optional " };
    let mut what =
        format!("The {presence}{} member: {}.", code(&member.name), describe(plan, &member.ty));
    if let Some(default) = &member.default {
        what += &format!(" Absent means {}.", code(&default.to_string()));
    }
    if member.private {
        what += " It is private: `Debug` and errors do not show it.";
    }
    member.description.as_deref().map(text).into_iter().chain([what]).collect()
}

fn rules(object: &Object) -> Vec<String> {
    let count = (object.count != Count::ANY)
        .then(|| format!("It must have {}.", object.count.of("member")));
    let rules = count.into_iter().chain(object.rules.iter().map(|(_, doc)| doc.clone()));
    rules.map(|rule| format!("{rule} This is checked on reading and on writing.")).collect()
}

fn demands(plan: &Plan, rows: &[Row]) -> Vec<String> {
    let words = rows.iter().map(|row| text(&described(&plan.table.rows, *row)));
    words
        .map(|it| format!("It must be {it}. No value that is not can be read or written."))
        .collect()
}

fn describe_body(plan: &Plan, body: &Body) -> String {
    let any_of =
        || Vec::from_iter(body.branches().iter().map(|it| describe(plan, it.1))).join(", or ");
    match body {
        Body::Alias(ty) | Body::Wrapper(ty) | Body::Refined(ty, _) => describe(plan, ty),
        Body::Choice(variants) => {
            let values =
                variants.iter().map(|variant| code(&variant.content.to_value().to_string()));
            let lead = if variants.len() == 1 { "always" } else { "one of" };
            format!("{lead} {}", listed(values, "or"))
        }
        Body::Struct(Object { extra: None, .. }) => {
            "an object with no other members than its fields".into()
        }
        Body::Struct(_) => "an object that may have other members than its fields".into(),
        Body::Tagged(tag, _) => format!("an object whose {} member picks the variant", code(tag)),
        Body::Either(_) => any_of(),
        Body::Union(..) => {
            any_of()
                + ". A value that fits several is read as the one that has fields for most of its \
                   members, or else the first. `==` compares JSON values, whatever the variants"
        }
    }
}

fn describe(plan: &Plan, ty: &Type) -> String {
    match ty {
        Type::Any => "any JSON value".into(),
        Type::Never => "nothing, since no value is valid".into(),
        Type::Boolean | Type::Integer(_) | Type::Number(_) | Type::String(_) => {
            ty.scalar().map(|shape| scalar(&shape)).unwrap_or_default()
        }
        Type::List { item, len, unique } => {
            let noun = if *unique { "unique item" } else { "item" };
            let items = if *len == Count::ANY { format!("{noun}s") } else { len.of(noun) };
            format!("an array of {items}, each {}", describe(plan, item))
        }
        Type::Map(value) if **value == Type::Any => "a free-form object".into(),
        Type::Map(value) => format!("an object whose values are each {}", describe(plan, value)),
        Type::Nullable(ty) => format!("`null`, or {}", describe(plan, ty)),
        Type::Named(id) => match &plan.definitions[*id] {
            Definition { body: body @ (Body::Alias(_) | Body::Choice(_)), .. } => {
                describe_body(plan, body)
            }
            Definition { name, .. } => {
                let article = if name.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" };
                // A type may share its name with a derive macro, such as `Copy`.
                format!("{article} [`{name}`](type@{name})")
            }
        },
    }
}

/// The words that an error has for it. They end in its pattern, if it has one.
fn scalar(shape: &Shape) -> String {
    let words = shape.to_string();
    match shape {
        Shape::Text(TextShape { pattern: Some(pattern), .. }) => {
            words.strip_suffix(pattern.source).unwrap_or_default().to_owned()
                + &code(pattern.source)
        }
        _ => words,
    }
}

fn capitalized(phrase: &str) -> String {
    let mut characters = phrase.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn parsed(paragraphs: impl IntoIterator<Item = String>) -> Vec<Attribute> {
    Attribute::parse_outer.parse2(attributes(paragraphs)).expect("doc attributes parse")
}
