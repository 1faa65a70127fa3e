//! Cuts each type's own schema out of the owners' files, for `JsonSchema` to give back.
//!
//! Copying, and not deriving, is what keeps conditionals, descriptions and hand-written rules'
//! keywords exactly as they were.

use crate::config::Config;
use crate::error::Result;
use crate::files::{ADDED, Address, Files, Fragment, REFERENCES, SimpleType};
use crate::names::{distinct, pascal};
use crate::plan::Origin;
use agent_contracts_core::json::{Found, Segment, refer};
use agent_contracts_core::{JsonObject, JsonValue, JsonView};
use std::collections::{BTreeSet, HashMap, HashSet};

/// What only has meaning in the file that a schema came from. A `discriminator` holds references.
const DROPPED: &str = "\
    $schema $id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $defs definitions discriminator";

const CONTAINS: [&str; 3] = ["contains", "minContains", "maxContains"];

type Keyword = (String, JsonValue);

/// One type's part of the schema, in 2020-12.
#[allow(missing_docs)]
pub struct Excerpt {
    pub name: String,
    /// If not, this is a definition that is referred to, and has no struct or enum of its own.
    pub is_type: bool,
    pub json: String,
    /// The pointer to each schema that had a reference, and the index of the excerpt that it led to.
    pub links: Vec<(String, usize)>,
}

/// Those of some types, by name, and then of all that they refer to.
pub fn excerpts(
    origins: Vec<(String, Origin)>,
    files: &Files,
    config: &Config,
) -> Result<Vec<Excerpt>> {
    let (type_total, names) =
        (origins.len(), origins.iter().map(|(name, _)| name.clone()).collect());
    let known = origins.iter().enumerate().rev().map(|(index, it)| (it.1.clone(), index)).collect();
    let has_unevaluated_items = files.schemas().any(|it| it.keyword("unevaluatedItems").is_some());
    let mut cutter =
        Cutter { files, config, has_unevaluated_items, origins, known, names, links: Vec::new() };
    let mut excerpts = Vec::new();
    while let Some((name, origin)) = cutter.origins.get(excerpts.len()).cloned() {
        let json = cutter.origin(&origin)?.to_string();
        let (is_type, links) = (excerpts.len() < type_total, std::mem::take(&mut cutter.links));
        excerpts.push(Excerpt { name, is_type, json, links });
    }
    Ok(excerpts)
}

/// The first excerpt, with the others as its `$defs`.
pub fn bundle(excerpts: Vec<Excerpt>) -> JsonValue {
    let uri = |index: usize| match index {
        0 => "#".to_owned(),
        _ => format!("#/$defs/{}", excerpts[index].name),
    };
    let mut schemas = excerpts.iter().map(|excerpt| {
        let links = excerpt.links.iter().map(|(at, to)| (&**at, one("$ref", uri(*to))));
        (excerpt.name.clone(), refer(&excerpt.json, links))
    });
    let mut whole =
        JsonObject::from_iter([("$schema", "https://json-schema.org/draft/2020-12/schema")]);
    let (_, first) = schemas.next().unwrap_or_default();
    whole.extend(first.members());
    whole.extend((first == false).then_some(("not", Found::Object)));
    whole.extend((schemas.len() > 0).then(|| ("$defs", JsonValue::object(schemas))));
    whole.into()
}

struct Cutter<'a> {
    files: &'a Files,
    config: &'a Config,
    has_unevaluated_items: bool,
    /// Grows as references turn up.
    origins: Vec<(String, Origin)>,
    known: HashMap<Origin, usize>,
    names: BTreeSet<String>,
    links: Vec<(String, usize)>,
}

impl Cutter<'_> {
    fn origin(&mut self, origin: &Origin) -> Result<JsonValue> {
        if let ([schema], None, []) =
            (&origin.schemas[..], &origin.simple_types, &origin.any_of[..])
        {
            return self.schema(self.files.get(*schema).as_written(), "");
        }
        let mut whole = Vec::from_iter(origin.simple_types.as_deref().map(type_keyword));
        whole.extend(self.all_of(&origin.schemas, "")?);
        let branch = |(index, schemas): (usize, &Vec<Address>)| {
            Ok(JsonValue::object(self.all_of(schemas, &format!("/anyOf/{index}"))?))
        };
        whole.extend(list(
            "anyOf",
            origin.any_of.iter().enumerate().map(branch).collect::<Result<_>>()?,
        ));
        Ok(JsonValue::object(whole))
    }

    fn all_of(&mut self, schemas: &[Address], to: &str) -> Result<Option<Keyword>> {
        let schemas = schemas.iter().map(|at| self.files.get(*at).as_written()).collect();
        Ok(list("allOf", self.each(schemas, &format!("{to}/allOf"))?))
    }

    /// The items of the list at `to`.
    fn each(&mut self, schemas: Vec<Fragment<'_>>, to: &str) -> Result<Vec<JsonValue>> {
        let items = schemas.into_iter().enumerate();
        items.map(|(index, schema)| self.schema(schema, &format!("{to}/{index}"))).collect()
    }

    /// The schema as 2020-12 has it. `to` is where the copy goes in the excerpt.
    fn schema(&mut self, schema: Fragment<'_>, to: &str) -> Result<JsonValue> {
        if schema.found() != Found::Object {
            return self.copy(schema, to, &HashSet::new());
        }
        for reference in schema.references() {
            let target = self.excerpt_of(reference.resolve()?);
            self.links.push((to.to_owned(), target));
        }
        let inner = HashSet::from_iter(schema.subschemas().into_iter().map(|it| it.at.index));
        let mut keywords: Vec<(&str, _)> = schema.keywords().collect();
        keywords.extend(
            schema.written().filter(|it| self.config.declares(it.key())).map(|it| (it.key(), it)),
        );
        let mut seen = HashSet::new();
        keywords.retain(|(name, _)| {
            seen.insert(*name) && !DROPPED.split(' ').chain(REFERENCES).any(|it| it == *name)
        });
        keywords.sort_by_key(|(_, value)| value.at.index);
        let mut all = Vec::from_iter(implied_type(schema));
        let (added, keywords): (Vec<_>, Vec<_>) =
            keywords.into_iter().partition(|(name, _)| ADDED.contains(name));
        // In 2020-12 the items that `contains` finds are evaluated, unless it is under a `not`.
        let (hidden, keywords): (Vec<_>, Vec<_>) = keywords.into_iter().partition(|(name, _)| {
            self.has_unevaluated_items && CONTAINS.contains(name) && !schema.evaluates_by_contains()
        });
        let mut parts = Vec::from_iter(schema.operands("allOf"));
        parts.extend(added.iter().map(|(_, value)| *value));
        let mut parts = self.each(parts, &format!("{to}/allOf"))?;
        if !hidden.is_empty() {
            let to = format!("{to}/allOf/{}/not/not", parts.len());
            let copy = |(name, value): (&str, _)| {
                Ok((name.to_owned(), self.copy(value, &format!("{to}/{name}"), &inner)?))
            };
            let contains =
                JsonValue::object(hidden.into_iter().map(copy).collect::<Result<Vec<_>>>()?);
            parts.push(one("not", one("not", contains)));
        }
        let mut all_of = list("allOf", parts);
        for (name, value) in keywords {
            if name == "allOf" {
                all.extend(all_of.take());
                continue;
            }
            let is_renamed = name == "dependencies" && schema.keyword("dependentSchemas").is_none();
            let name = if is_renamed { "dependentSchemas" } else { name };
            let copy = self.copy(value, &format!("{to}{}", Segment::Member(name)), &inner)?;
            all.push((name.to_owned(), if is_renamed { as_schemas(&copy) } else { copy }));
        }
        all.extend(all_of);
        self.describe_rules(schema, &mut all);
        Ok(JsonValue::object(all))
    }

    /// A reader of the schema learns of a hand-written rule from nothing else.
    fn describe_rules(&self, schema: Fragment<'_>, keywords: &mut Vec<Keyword>) {
        let is_here = |object: &str| {
            self.files
                .find(&self.config.locate(object))
                .is_some_and(|it| it.at.index == schema.at.index)
        };
        for rule in self.config.rules.values().filter(|it| is_here(&it.object)) {
            let at = keywords.iter().position(|it| it.0 == "description");
            let old = at.map(|at| keywords.remove(at).1);
            let old = old.as_ref().and_then(|it| it.found().as_text()).unwrap_or_default();
            let new = format!("{old} {}", rule.doc).trim().to_owned();
            keywords.insert(at.unwrap_or(0), ("description".into(), new.into()));
        }
    }

    /// `schemas` are the values in it that are schemas.
    fn copy(&mut self, value: Fragment<'_>, to: &str, schemas: &HashSet<u32>) -> Result<JsonValue> {
        if schemas.contains(&value.at.index) {
            return self.schema(value, to);
        }
        let mut copy = |child: Fragment<'_>, step: Segment<'_>| {
            self.copy(child, &format!("{to}{step}"), schemas)
        };
        match value.found() {
            Found::Array => {
                value.written().enumerate().map(|(at, it)| copy(it, Segment::Item(at))).collect()
            }
            Found::Object => {
                let member = |it: Fragment<'_>| {
                    Ok((it.key().to_owned(), copy(it, Segment::Member(it.key()))?))
                };
                Ok(JsonValue::object(value.written().map(member).collect::<Result<Vec<_>>>()?))
            }
            scalar => Ok(scalar.into()),
        }
    }

    fn excerpt_of(&mut self, schema: Fragment<'_>) -> usize {
        *self.known.entry(Origin::of(schema.at)).or_insert_with_key(|origin| {
            let name = schema.parent().map_or("Document".to_owned(), |_| pascal(schema.key()));
            self.origins.push((distinct(&name, &mut self.names), origin.clone()));
            self.origins.len() - 1
        })
    }
}

/// The `type` of a `const` or an `enum` that has none, which several MCP clients insist on.
fn implied_type(schema: Fragment<'_>) -> Option<Keyword> {
    let values = schema
        .keyword("const")
        .map_or_else(|| Vec::from_iter(schema.operands("enum")), |it| vec![it]);
    let first_type =
        |value: Fragment<'_>| SimpleType::ALL.into_iter().find(|it| it.types().has(value.found()));
    let mut types = BTreeSet::from_iter(values.into_iter().filter_map(first_type));
    if types.contains(&SimpleType::Number) {
        types.remove(&SimpleType::Integer);
    }
    let is_needed = schema.child("type").is_none() && !types.is_empty();
    is_needed.then(|| type_keyword(&Vec::from_iter(types)))
}

/// `dependencies`, with each list of names as the schema that requires them.
fn as_schemas(dependencies: &JsonView) -> JsonValue {
    let schema = |it: &JsonView| if it.is_array() { one("required", it) } else { it.into() };
    JsonValue::object(dependencies.members().map(|(name, it)| (name, schema(it))))
}

/// A schema with one keyword.
fn one(keyword: &str, value: impl Into<JsonValue>) -> JsonValue {
    JsonValue::object([(keyword, value.into())])
}

fn list(keyword: &str, schemas: Vec<JsonValue>) -> Option<Keyword> {
    (!schemas.is_empty()).then(|| (keyword.to_owned(), schemas.into()))
}

fn type_keyword(types: &[SimpleType]) -> Keyword {
    let value = match types {
        [only] => only.keyword().into(),
        _ => types.iter().map(|simple| simple.keyword()).collect(),
    };
    ("type".into(), value)
}
