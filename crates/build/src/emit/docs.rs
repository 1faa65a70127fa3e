//! Rustdoc for generated items: the schema's description, the constraints, and the source.

use super::markdown::{self, code, text};
use agent_contracts_core::graph::{Count, Id, Literal, Prose};
use agent_contracts_core::message::listed;
use agent_contracts_schema::types::{
    Body, Branch, Definition, Demand, Front, Member, Object, Plan, Text, Type, Union, Variant,
};
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::{Attribute, Fields, Item};

/// Where doc comments wrap, so that the snapshots read well.
const WIDTH: usize = 92;

pub fn definition(front: &Front, definition: &Definition) -> TokenStream {
    let plan = &front.plan;
    let limits = match &definition.body {
        Body::Struct(object) => [hand_rules(object), rules(plan, &object.rules)].concat(),
        Body::Tagged(_, variants) => hand_rules(&variants[0].content),
        Body::Union(union) => rules(plan, &union.rules),
        Body::Refined(_, own) => rules(plan, own),
        _ => Vec::new(),
    };
    let what = capitalized(&describe_body(plan, &definition.body)) + ".";
    let origin = format!("From {}.", code(&front.files.get(definition.origin.at()).short()));
    let summary = definition.summary.clone().map(|summary| attributes([summary, String::new()]));
    let rest = described(&definition.prose, [what].into_iter().chain(limits).chain([origin]));
    quote!(#summary #rest)
}

/// The declaration, with docs on its fields and variants.
pub fn with_inner_docs(plan: &Plan, body: &Body, item: &Item) -> Item {
    let mut item = item.clone();
    let sentence = |phrase: String| capitalized(&phrase) + ".";
    let declared = match (&mut item, body) {
        (Item::Enum(item), _) => &mut item.variants,
        (Item::Struct(declared), Body::Struct(object)) => {
            fields(plan, &mut declared.fields, object);
            return item;
        }
        _ => return item,
    };
    for (at, declared) in declared.iter_mut().enumerate() {
        let (prose, what) = match body {
            Body::Choice(all) => {
                (&all[at].prose, format!("Written {}.", code(&all[at].content.json().to_string())))
            }
            Body::Tagged(tag, all) => {
                let Variant { prose, content: object, .. } = &all[at];
                fields(plan, &mut declared.fields, object);
                let word = object.tag.as_ref().map(|tag| code(&format!("{:?}", tag.word)));
                let word = word.as_deref().unwrap_or("any other");
                let what = vec![format!("The object whose {} is {word}.", code(tag))];
                (prose, [what, rules(plan, &object.rules)].concat().join(" "))
            }
            Body::Either(all) => (&all[at].prose, sentence(describe(plan, &all[at].content.1))),
            Body::Union(Union { variants: all, .. }) => {
                (&all[at].prose, sentence(describe_branch(plan, &all[at].content)))
            }
            _ => break,
        };
        declared.attrs = parsed(described(prose, [what]));
        if matches!(body, Body::Choice(all) if all.len() == 1) {
            declared.attrs.push(syn::parse_quote!(#[default]));
        }
    }
    item
}

/// The schema's own words, and then these paragraphs.
fn described(prose: &Prose, paragraphs: impl IntoIterator<Item = String>) -> TokenStream {
    if prose.text.trim().is_empty() {
        return attributes(paragraphs);
    }
    let lines = markdown::lines(&prose.text).into_iter().chain([String::new()]);
    let (lines, rest) =
        (lines.map(|line| format!(" {line}").trim_end().to_owned()), attributes(paragraphs));
    quote!(#(#[doc = #lines])* #rest)
}

/// Doc attributes for these paragraphs of Markdown.
pub fn attributes(paragraphs: impl IntoIterator<Item = String>) -> TokenStream {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in paragraphs {
        lines.extend(lines.last().map(|_| String::new()));
        lines.extend((!paragraph.is_empty()).then(String::new));
        for word in paragraph.split(' ').filter(|_| !paragraph.is_empty()) {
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

fn fields(plan: &Plan, declared: &mut Fields, object: &Object) {
    let extra = object.extra.iter().map(|(_, map)| {
        attributes([format!(
            "The members that the schema does not declare, as {}.",
            describe(plan, map)
        )])
    });
    let docs = object.members.iter().map(|it| member(plan, it)).chain(extra);
    for (field, docs) in declared.iter_mut().zip(docs) {
        field.attrs = parsed(docs);
    }
}

fn member(plan: &Plan, member: &Member) -> TokenStream {
    let presence = if member.required { "" } else { "optional " };
    let mut what =
        format!("The {presence}{} member: {}.", code(&member.name), describe(plan, &member.ty));
    if let Some(default) = &member.default {
        what += &format!(" Absent means {}.", code(&default.to_string()));
    }
    if member.private {
        what += " It is private: `Debug` and errors do not show it.";
    }
    described(&member.prose, [what])
}

fn hand_rules(object: &Object) -> Vec<String> {
    let count = (object.count != Count::ANY)
        .then(|| format!("It must have {}.", object.count.of("member")));
    let rules = count.into_iter().chain(object.hand_rules.iter().map(|(_, doc)| doc.clone()));
    rules.map(|rule| format!("{rule} This is checked on reading and on writing.")).collect()
}

fn rules(plan: &Plan, rules: &[Id]) -> Vec<String> {
    let words = rules.iter().map(|rule| text(&plan.graph.node(*rule).in_full().to_string()));
    words
        .map(|it| format!("It must be {it}. No value that is not can be read or written."))
        .collect()
}

fn describe_body(plan: &Plan, body: &Body) -> String {
    match body {
        Body::Alias(ty) | Body::Wrapper(ty) | Body::Refined(ty, _) => describe(plan, ty),
        Body::Choice(variants) => {
            let values = variants.iter().map(|variant| code(&variant.content.json().to_string()));
            let lead = if variants.len() == 1 { "always" } else { "one of" };
            format!("{lead} {}", listed(values, "or"))
        }
        Body::Struct(Object { extra: None, .. }) => {
            "an object with no other members than its fields".into()
        }
        Body::Struct(_) => "an object that may have other members than its fields".into(),
        Body::Tagged(tag, _) => format!("an object whose {} member picks the variant", code(tag)),
        Body::Either(variants) => {
            Vec::from_iter(variants.iter().map(|it| describe(plan, &it.content.1))).join(", or ")
        }
        Body::Union(union) => match &union.tag {
            Some((tag, _)) if (0..union.variants.len()).all(|at| union.is_tagged(at)) => {
                format!("an object whose {} member picks the variant", code(tag))
            }
            _ => format!(
                "{}. A value that fits several is read as the one that says most about it, or else \
                the first. `==` compares JSON values, whatever the variants",
                Vec::from_iter(union.variants.iter().map(|it| describe_branch(plan, &it.content)))
                    .join(", or "),
            ),
        },
    }
}

fn describe_branch(plan: &Plan, branch: &Branch) -> String {
    let json = |value: &Literal| code(&value.json().to_string());
    match branch {
        Branch::Value(ty, demands) => {
            let members = demands.iter().map(|(name, demand)| match demand {
                Demand::Constant(value) => {
                    format!(", written with {} as its {}", json(value), code(name))
                }
                Demand::OneOf(words) => {
                    let words = words.iter().map(|word| code(&format!("{word:?}")));
                    format!(", whose {} must be {}", code(name), listed(words, "or"))
                }
                Demand::NoneOf(_) => format!(", whose {} is not another variant's", code(name)),
            });
            describe(plan, ty) + &members.collect::<String>()
        }
        Branch::Constant(value) => json(value),
        Branch::Member(name, ty) => {
            format!("an object whose one member {} is {}", code(name), describe(plan, ty))
        }
    }
}

fn describe(plan: &Plan, ty: &Type) -> String {
    match ty {
        Type::Any => "any JSON value".into(),
        Type::Never => "nothing, since no value is valid".into(),
        Type::Boolean | Type::Integer(..) | Type::Number(_) | Type::String(_) => scalar(ty),
        Type::List { item, len, unique } => {
            let noun = if *unique { "unique item" } else { "item" };
            let items = if *len == Count::ANY { format!("{noun}s") } else { len.of(noun) };
            format!("an array of {items}, each {}", describe(plan, item))
        }
        Type::Tuple(items) => {
            format!("an array of {}", listed(items.iter().map(|it| describe(plan, it)), "and then"))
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
fn scalar(ty: &Type) -> String {
    let words = ty.alone().map(|it| it.node().to_string()).unwrap_or_default();
    match ty {
        Type::String(Text { pattern: Some(pattern), .. }) => {
            match words.strip_suffix(pattern.source()) {
                Some(start) => start.to_owned() + &code(pattern.source()),
                None => text(&words),
            }
        }
        _ => words,
    }
}

fn capitalized(phrase: &str) -> String {
    let mut characters = phrase.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn parsed(docs: TokenStream) -> Vec<Attribute> {
    Attribute::parse_outer.parse2(docs).expect("doc attributes parse")
}
