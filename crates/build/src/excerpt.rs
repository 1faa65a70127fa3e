//! Cuts each type's own schema out of the owners' files, for `JsonSchema` to give back.
//!
//! Copying, and not deriving, is what keeps conditionals, descriptions and hand-written rules'
//! keywords exactly as they were.

use crate::error::{Address, Result};
use crate::names;
use crate::plan::{Body, Origin, Plan, SimpleType};
use crate::{load::Files, part::Part};
use agent_contracts_core::__private::{Content, Entry, Node};
use serde_json::Value;
use std::collections::BTreeSet;

/// What only has meaning in the file that a schema came from. A `discriminator` holds references.
const DROPPED: &str = "\
    $schema $id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $defs definitions $ref \
    discriminator";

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
    let origins: Vec<_> = types.map(|it| (it.name.clone(), it.origin.clone())).collect();
    let type_total = origins.len();
    let names = origins.iter().map(|(name, _)| name.clone()).collect();
    let mut cutter = Cutter { files, origins, names, links: Vec::new() };
    let mut excerpts = Vec::new();
    while let Some((name, origin)) = cutter.origins.get(excerpts.len()).cloned() {
        let json = serde_json::to_string_pretty(&cutter.origin(&origin)?);
        excerpts.push(Excerpt {
            name,
            is_type: excerpts.len() < type_total,
            json: json.map_err(|error| Address::file(&files.config.file).error(error))?,
            links: std::mem::take(&mut cutter.links),
        });
    }
    Ok(excerpts)
}

struct Cutter<'a> {
    files: &'a Files<'a>,
    /// Grows as references turn up.
    origins: Vec<(String, Origin)>,
    names: BTreeSet<String>,
    links: Vec<(String, usize)>,
}

impl Cutter<'_> {
    fn origin(&mut self, origin: &Origin) -> Result<Node<'static>> {
        let top = Address::file("");
        if let ([schema], None, []) =
            (&origin.schemas[..], &origin.simple_types, &origin.any_of[..])
            && let Some(schema) = self.files.original(schema)
        {
            return self.schema(&schema, &top);
        }
        let mut whole = Vec::from_iter(origin.simple_types.as_deref().map(type_keyword));
        whole.extend(self.all_of(&origin.schemas, &top)?);
        let mut branches = Vec::new();
        for (index, schemas) in origin.any_of.iter().enumerate() {
            branches.push(object(self.all_of(schemas, &top.join("anyOf").join(index))?));
        }
        whole.extend(
            (!branches.is_empty())
                .then(|| Entry::new("anyOf", Content::Array(branches.into()).into())),
        );
        Ok(object(whole))
    }

    fn all_of(&mut self, schemas: &[Address], to: &Address) -> Result<Option<Entry<'static>>> {
        let files = self.files;
        let parts = schemas.iter().filter_map(|at| files.original(at)).enumerate();
        let parts =
            parts.map(|(index, schema)| self.schema(&schema, &to.join("allOf").join(index)));
        let parts: Box<[_]> = parts.collect::<Result<_>>()?;
        Ok((!parts.is_empty()).then(|| Entry::new("allOf", Content::Array(parts).into())))
    }

    /// The schema as 2020-12 has it. `to` is where the copy goes in the excerpt.
    fn schema(&mut self, schema: &Part<'_>, to: &Address) -> Result<Node<'static>> {
        if !schema.value.is_object() {
            return self.copy(schema, to, &[]);
        }
        if let Some(reference) = schema.keyword("$ref") {
            let target = self.excerpt_of(self.files.resolve(&reference)?);
            self.links.push((to.pointer.clone(), target));
        }
        let inner: Vec<_> = schema.subschemas().into_iter().map(|it| it.at).collect();
        let mut all = Vec::from_iter(implied_type(schema));
        for key in self.files.keys(schema) {
            let declared =
                || Some((&*key, schema.child(&key)?)).filter(|_| self.files.config.declares(&key));
            let Some((name, part)) = schema.keyword_at(&key).or_else(declared) else { continue };
            if name == "dependencies" && schema.keyword("dependentSchemas").is_none() {
                let copy = self.copy(&part, &to.join("dependentSchemas"), &inner)?;
                all.push(Entry::new("dependentSchemas", as_schemas(copy)));
            } else if !DROPPED.split(' ').any(|dropped| dropped == name) {
                all.push(Entry::new(name.to_owned(), self.copy(&part, &to.join(name), &inner)?));
            }
        }
        self.describe_rules(schema, &mut all);
        Ok(object(all))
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

    /// `schemas` are the parts of it that are schemas.
    fn copy(
        &mut self,
        part: &Part<'_>,
        to: &Address,
        schemas: &[Address],
    ) -> Result<Node<'static>> {
        if schemas.contains(&part.at) {
            return self.schema(part, to);
        }
        let keys = self.files.keys(part);
        let mut copy = |child: Part<'_>| self.copy(&child, &to.join(child.key()), schemas);
        Ok(Node::from(match part.value {
            Value::Array(_) => {
                Content::Array(part.children().into_iter().map(copy).collect::<Result<_>>()?)
            }
            Value::Object(_) => {
                let members = keys.iter().filter_map(|key| part.child(key));
                Content::Object(
                    members.map(|it| Ok(Entry::new(it.key(), copy(it)?))).collect::<Result<_>>()?,
                )
            }
            _ => self.files.tree(&part.at).map_or(Content::Null, |it| it.content.clone()),
        }))
    }

    fn excerpt_of(&mut self, at: Address) -> usize {
        let origin = Origin { schemas: vec![at.clone()], ..Origin::default() };
        self.origins.iter().position(|it| it.1 == origin).unwrap_or_else(|| {
            let name = at.split().map_or("Document".to_owned(), |(_, name)| names::pascal(&name));
            let name = names::distinct(&name, &mut self.names);
            self.origins.push((name, origin));
            self.origins.len() - 1
        })
    }
}

/// The `type` of a `const` or an `enum` that has none, which several MCP clients insist on.
fn implied_type(schema: &Part<'_>) -> Option<Entry<'static>> {
    let listed = || Some(&schema.keyword("enum")?.value.as_array()?[..]);
    let values =
        schema.keyword("const").map(|it| std::slice::from_ref(it.value)).or_else(listed)?;
    let first_type = |value| SimpleType::ALL.into_iter().find(|simple| simple.has(value));
    let mut types = BTreeSet::from_iter(values.iter().filter_map(first_type));
    if types.contains(&SimpleType::Number) {
        types.remove(&SimpleType::Integer);
    }
    let is_needed = schema.child("type").is_none() && !types.is_empty();
    is_needed.then(|| type_keyword(&Vec::from_iter(types)))
}

/// `dependencies`, with each list of names as the schema that requires them.
fn as_schemas(mut dependencies: Node<'static>) -> Node<'static> {
    if let Content::Object(entries) = &mut dependencies.content {
        for entry in entries.iter_mut().filter(|it| matches!(it.value.content, Content::Array(_))) {
            entry.value = object([Entry::new("required", entry.value.clone())]);
        }
    }
    dependencies
}

fn object(entries: impl IntoIterator<Item = Entry<'static>>) -> Node<'static> {
    Content::Object(entries.into_iter().collect()).into()
}

fn type_keyword(types: &[SimpleType]) -> Entry<'static> {
    let name = |simple: &SimpleType| Node::from(Content::Text(simple.keyword().into()));
    let value = match types {
        [only] => name(only),
        _ => Content::Array(types.iter().map(name).collect()).into(),
    };
    Entry::new("type", value)
}
