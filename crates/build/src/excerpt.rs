//! Cuts each type's own schema out of the owners' files, for `JsonSchema` to give back.
//!
//! Copying, and not deriving, is what keeps conditionals, descriptions and hand-written rules'
//! keywords exactly as they were.

use crate::error::{Address, Result};
use crate::plan::{Body, Plan, SimpleType, Source};
use crate::{keywords, names};
use crate::{load::Files, part::Part};
use agent_contracts_core::__private::{Content, Entry, Node};
use serde_json::Value;
use std::collections::BTreeSet;

/// What only has meaning in the file that a schema came from. A `discriminator` holds references.
const DROPPED: [&str; 7] =
    ["$schema", "$id", "$anchor", "$defs", "definitions", "$ref", "discriminator"];

pub struct Excerpt {
    pub name: String,
    /// If not, this is a definition that is referred to, and has no struct or enum of its own.
    pub is_type: bool,
    pub json: String,
    /// The pointer to each schema that had a `$ref`, and the index of the excerpt that it led to.
    pub links: Vec<(String, usize)>,
}

pub fn excerpts(files: &Files<'_>, plan: &Plan) -> Result<Vec<Excerpt>> {
    let types = plan.definitions.iter().filter(|it| !matches!(it.body, Body::Alias(_)));
    let sources: Vec<_> = types.map(|it| (it.name.clone(), it.source.clone())).collect();
    let type_total = sources.len();
    let names = sources.iter().map(|(name, _)| name.clone()).collect();
    let mut cutter = Cutter { files, sources, names, links: Vec::new() };
    let mut excerpts = Vec::new();
    while let Some((name, source)) = cutter.sources.get(excerpts.len()).cloned() {
        let json = serde_json::to_string_pretty(&cutter.source(&source)?);
        excerpts.push(Excerpt {
            name,
            is_type: excerpts.len() < type_total,
            json: json.map_err(|error| source.schemas[0].error(error))?,
            links: std::mem::take(&mut cutter.links),
        });
    }
    Ok(excerpts)
}

struct Cutter<'a> {
    files: &'a Files<'a>,
    /// Grows as references turn up.
    sources: Vec<(String, Source)>,
    names: BTreeSet<String>,
    links: Vec<(String, usize)>,
}

impl Cutter<'_> {
    fn source(&mut self, source: &Source) -> Result<Node<'static>> {
        let (files, top) = (self.files, Address::file(""));
        let schemas: Vec<_> = source.schemas.iter().filter_map(|at| files.original(at)).collect();
        if let ([schema], None) = (&schemas[..], &source.simple_types) {
            return self.schema(schema, &top);
        }
        let mut whole = Vec::new();
        if let Some(simple_types) = &source.simple_types {
            whole.push(type_keyword(simple_types));
        }
        let parts = schemas.iter().enumerate();
        let parts =
            parts.map(|(index, schema)| self.schema(schema, &top.join("allOf").join(index)));
        whole.push(Entry::new("allOf", Content::Array(parts.collect::<Result<_>>()?).into()));
        Ok(Content::Object(whole.into()).into())
    }

    /// `to` is where the copy goes in the excerpt.
    fn schema(&mut self, schema: &Part<'_>, to: &Address) -> Result<Node<'static>> {
        if let Some(reference) = schema.child("$ref") {
            let target = self.excerpt_of(self.files.resolve(&reference)?);
            self.links.push((to.pointer.clone(), target));
        }
        let inner: Vec<_> = keywords::subschemas(schema).into_iter().map(|it| it.at).collect();
        let mut copy = self.copy(schema, to, &DROPPED, &inner)?;
        if let Content::Object(keywords) = &mut copy.content {
            let mut all = Vec::from_iter(implied_type(schema).into_iter().chain(keywords.to_vec()));
            self.describe_rules(schema, &mut all);
            *keywords = all.into();
        }
        Ok(copy)
    }

    /// A reader of the schema learns of a hand-written rule from nothing else.
    fn describe_rules(&self, schema: &Part<'_>, keywords: &mut Vec<Entry<'static>>) {
        let config = self.files.config;
        for rule in config.rules.values().filter(|it| config.locate(&it.object) == schema.at) {
            let at = keywords.iter().position(|it| it.name == "description");
            let old = at.map(|at| keywords.remove(at).value);
            let old = old.as_ref().and_then(|it| it.found().as_text()).unwrap_or_default();
            let new = format!("{old} {}", rule.doc).trim().to_owned();
            keywords.insert(
                at.unwrap_or(0),
                Entry::new("description", Content::Text(new.into()).into()),
            );
        }
    }

    fn copy(
        &mut self,
        part: &Part<'_>,
        to: &Address,
        dropped: &[&str],
        schemas: &[Address],
    ) -> Result<Node<'static>> {
        let keys = self.files.keys(part);
        let mut copy = |child: Part<'_>| match schemas.contains(&child.at) {
            true => self.schema(&child, &to.join(child.key())),
            false => self.copy(&child, &to.join(child.key()), &[], schemas),
        };
        Ok(Node::from(match part.value {
            Value::Array(_) => {
                Content::Array(part.children().into_iter().map(copy).collect::<Result<_>>()?)
            }
            Value::Object(_) => {
                let kept = keys.iter().filter(|key| !dropped.contains(&key.as_str()));
                let members = kept
                    .filter_map(|key| part.child(key))
                    .map(|it| Ok(Entry::new(it.key(), copy(it)?)));
                Content::Object(members.collect::<Result<_>>()?)
            }
            _ => self.files.tree(&part.at).map_or(Content::Null, |it| it.content.clone()),
        }))
    }

    fn excerpt_of(&mut self, at: Address) -> usize {
        let is_it = |(_, it): &(_, Source)| it.simple_types.is_none() && it.schemas == [at.clone()];
        self.sources.iter().position(is_it).unwrap_or_else(|| {
            let name = at.split().map_or("Document".to_owned(), |(_, name)| names::pascal(&name));
            let name = names::distinct(&name, &mut self.names);
            self.sources.push((name, Source { schemas: vec![at], simple_types: None }));
            self.sources.len() - 1
        })
    }
}

/// The `type` of a `const` or an `enum` that has none, which several MCP clients insist on.
fn implied_type(schema: &Part<'_>) -> Option<Entry<'static>> {
    let listed = || Some(&schema.value.get("enum")?.as_array()?[..]);
    let values = schema.value.get("const").map(std::slice::from_ref).or_else(listed)?;
    let first_type = |value| SimpleType::ALL.into_iter().find(|simple| simple.has(value));
    let mut types = BTreeSet::from_iter(values.iter().filter_map(first_type));
    if types.contains(&SimpleType::Number) {
        types.remove(&SimpleType::Integer);
    }
    let is_needed = schema.child("type").is_none() && !types.is_empty();
    is_needed.then(|| type_keyword(&Vec::from_iter(types)))
}

fn type_keyword(types: &[SimpleType]) -> Entry<'static> {
    let name = |simple: &SimpleType| Node::from(Content::Text(simple.keyword().into()));
    let value = match types {
        [only] => name(only),
        _ => Content::Array(types.iter().map(name).collect()).into(),
    };
    Entry::new("type", value)
}
