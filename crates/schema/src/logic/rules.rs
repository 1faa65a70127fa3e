//! Makes nodes of subschemas as they are written, for the keywords that no type can hold.

use super::conjunction::Conjunction;
use super::context::Context;
use super::evaluated::{Condition, Evaluator, ITEMS, MEMBERS, evaluators};
use super::scalars;
use crate::error::Result;
use crate::files::{ADDED, Fragment, REFERENCES};
use agent_contracts_core::graph::{
    Array, Count, Cover, Id, Kind, Literal, Member, NumberRange, Object, Overlap, Spec, Types,
    UNBOUNDED, Unevaluated, Union,
};
use agent_contracts_core::json::Found;

/// Stands for `patternProperties` where a type holds the values, so that only names are left.
pub const NAMES_ALONE: &str = "patternProperties, for its names";

/// The same where a tolerant reader takes any other name.
pub const PATTERNS_ALONE: &str = "patternProperties, for what it matches";

/// Each stands for itself and the keywords that belong with it.
const GROUPS: &str = "\
    const enum properties items minLength minimum multipleOf contains propertyNames dependencies \
    dependentRequired dependentSchemas anyOf oneOf not if unevaluatedProperties unevaluatedItems";

impl<'a> Context<'a> {
    /// The node for a whole subschema, as its owner wrote it.
    pub fn subschema(&'a self, schema: Fragment<'a>) -> Result<Id> {
        self.without_loops(schema, || self.schema(schema.as_written()))
    }

    /// The node for one of its keywords.
    pub fn keyword(&'a self, schema: Fragment<'a>, name: &'static str) -> Result<Id> {
        let schema = schema.as_written();
        if let Some(whole) = schema.keyword(name).filter(|_| ADDED.contains(&name)) {
            return self.subschema(whole);
        }
        let make =
            || Ok(self.joined(schema, Types::ALL, self.group(schema, name, false)?, Vec::new()));
        self.without_loops(schema.keyword(name).unwrap_or(schema), || {
            self.known(schema, name, make)
        })
    }

    /// The rule that an object does not have this member.
    pub fn forbidden(&self, object: Fragment<'a>, name: &str) -> Id {
        self.add(Spec::open(vec![Member::new(name, Id::NOTHING, false)]), object)
    }

    fn without_loops(&self, at: Fragment<'a>, make: impl FnOnce() -> Result<Id>) -> Result<Id> {
        let first = self.graph.borrow().end();
        let id = make().and_then(|id| match self.graph.borrow().find_loop(first) {
            Some(_) => Err(at.error("this leads back to itself for the same value")),
            None => Ok(id),
        });
        // A node that was left half made would accept anything.
        id.inspect_err(|_| {
            self.rules.borrow_mut().retain(|_, id| *id < first);
            self.graph.borrow_mut().truncate(first);
        })
    }

    fn schema(&'a self, schema: Fragment<'a>) -> Result<Id> {
        self.account(schema)?;
        if schema.is(false) {
            return Ok(Id::NOTHING);
        } else if schema.is(true) || schema.has_only(&[]) {
            return Ok(Id::ANYTHING);
        }
        let mut brought = schema.references().map(Fragment::resolve).collect::<Result<Vec<_>>>()?;
        brought.extend(
            schema.operands("allOf").chain(ADDED.iter().filter_map(|name| schema.keyword(name))),
        );
        if let [only] = brought[..]
            && schema.has_only(&[&REFERENCES[..], &["allOf"]].concat())
            && only.constrains(None)
        {
            return self.deeper(schema, || self.schema(only));
        }
        self.known(schema, "", || {
            let types = Conjunction::alone(self, schema)
                .simple_types()
                .into_iter()
                .map(|it| it.types())
                .collect();
            let groups = GROUPS.split(' ').map(|group| self.group(schema, group, true));
            let specs = groups.collect::<Result<Vec<_>>>()?.concat();
            Ok(self.joined(schema, types, specs, self.each(brought)?))
        })
    }

    /// A node is known before it is made, so that it can refer to itself.
    fn known(
        &self,
        schema: Fragment<'a>,
        name: &'static str,
        make: impl FnOnce() -> Result<Spec>,
    ) -> Result<Id> {
        if let Some(&id) = self.rules.borrow().get(&(schema.at, name)) {
            return Ok(id);
        }
        let id = self.add(any(Kind::Any), schema);
        self.rules.borrow_mut().insert((schema.at, name), id);
        let spec = self.deeper(schema, make)?;
        self.graph.borrow_mut()[id] = Spec { source: Some(schema.at.index), ..spec };
        Ok(id)
    }

    /// The first is the node's own kind, and the others are its rules.
    fn joined(
        &self,
        schema: Fragment<'a>,
        types: Types,
        specs: Vec<Spec>,
        brought: Vec<Id>,
    ) -> Spec {
        let mut specs = specs.into_iter();
        let mut first = specs.next().unwrap_or(any(Kind::Any));
        first.rules.extend(brought.into_iter().chain(specs.map(|spec| self.add(spec, schema))));
        Spec { types: first.types & types, ..first }
    }

    /// Unless the subschema `is_whole`, a type holds its counts and its declared members.
    fn group(&'a self, schema: Fragment<'a>, group: &str, is_whole: bool) -> Result<Vec<Spec>> {
        let all = Conjunction::alone(self, schema);
        let text = |len, pattern, format| {
            Some(Kind::Text(len, pattern, format))
                .filter(|it| *it != Kind::Text(Count::ANY, None, None))
        };
        let kind = match (group, schema.keyword(group)) {
            ("minimum", _) => {
                Some(scalars::range(&all)).filter(|it| *it != NumberRange::ANY).map(Kind::Number)
            }
            ("multipleOf", Some(step)) => {
                step.as_number().map(|step| Kind::MultipleOf(step.to_buf()))
            }
            ("minLength", _) => text(
                all.count("minLength", "maxLength"),
                scalars::pattern(&all)?,
                scalars::format(&all)?,
            ),
            ("pattern", _) => text(Count::ANY, scalars::pattern(&all)?, None),
            ("format", _) => text(Count::ANY, None, scalars::format(&all)?),
            ("items" | "prefixItems", _) => self.array(schema, is_whole)?,
            ("contains", Some(item)) => {
                let Count { min, max } = all.count("minContains", "maxContains");
                let (item, min) =
                    (self.schema(item)?, schema.keyword("minContains").map_or(1, |_| min));
                (min > 0 || max < UNBOUNDED).then_some(Kind::Contains(item, Count::new(min, max)))
            }
            ("properties" | "patternProperties" | NAMES_ALONE | PATTERNS_ALONE, _) => {
                self.object(schema, group)?
            }
            ("propertyNames", Some(names)) => Some(Kind::PropertyNames(self.schema(names)?)),
            (MEMBERS | ITEMS, Some(rest)) if !rest.is(true) => {
                self.unevaluated(schema, group, rest)?
            }
            ("not", Some(other)) => Some(Kind::Not(self.schema(other)?)),
            ("if", Some(test)) => {
                match (self.inner(schema, "then")?, self.inner(schema, "else")?) {
                    (Id::ANYTHING, Id::ANYTHING) => None,
                    (then, otherwise) => Some(Kind::If(self.schema(test)?, then, otherwise)),
                }
            }
            (_, Some(value)) => return self.listing(group, value),
            (_, None) => None,
        };
        Ok(Vec::from_iter(kind.map(any)))
    }

    /// The keywords whose value is a list or a map.
    fn listing(&'a self, keyword: &str, value: Fragment<'a>) -> Result<Vec<Spec>> {
        let union = |branches| Union::of(branches, Overlap::Several);
        Ok(match keyword {
            "const" => vec![self.constant(value)],
            "enum" => {
                vec![match value.children().map(Fragment::literal).collect::<Option<Vec<_>>>() {
                    Some(scalars) => Spec::one_of(scalars),
                    None => any(Kind::Union(union(Vec::from_iter(
                        value.children().map(|it| self.add(self.constant(it), it)),
                    )))),
                }]
            }
            "anyOf" | "oneOf" => {
                let union = union(self.each(value.children())?);
                let only = (keyword == "oneOf")
                    .then(|| self.add(any(Kind::AtMostOne(union.clone())), value));
                vec![Spec { rules: Vec::from_iter(only), ..any(Kind::Union(union)) }]
            }
            "dependencies" | "dependentRequired" | "dependentSchemas" => {
                let dependent = |it: Fragment<'a>| {
                    let then = match it.found() {
                        Found::Array => {
                            self.add(requiring(it.children().filter_map(Fragment::as_str)), it)
                        }
                        _ => self.schema(it)?,
                    };
                    Ok(any(Kind::Dependent(it.key().to_owned(), then)))
                };
                value.children().map(dependent).collect::<Result<_>>()?
            }
            _ => Vec::new(),
        })
    }

    fn array(&'a self, schema: Fragment<'a>, is_whole: bool) -> Result<Option<Kind>> {
        let array = Array {
            prefix: self.each(schema.operands("prefixItems"))?,
            items: self.inner(schema, "items")?,
            len: if is_whole {
                Conjunction::alone(self, schema).count("minItems", "maxItems")
            } else {
                Count::ANY
            },
            unique: is_whole && schema.keyword("uniqueItems").is_some_and(|it| it.is(true)),
        };
        let limits_items = array.prefix.iter().chain([&array.items]).any(|it| *it != Id::ANYTHING);
        Ok((limits_items || array.unique || array.len != Count::ANY).then_some(Kind::Array(array)))
    }

    fn object(&'a self, schema: Fragment<'a>, group: &str) -> Result<Option<Kind>> {
        let (all, is_whole) = (Conjunction::alone(self, schema), group == "properties");
        let validated = |it, is_held| if is_held { Ok(Id::ANYTHING) } else { self.schema(it) };
        let extra = if group == PATTERNS_ALONE {
            Id::ANYTHING
        } else {
            self.inner(schema, "additionalProperties")?
        };
        let mut object =
            Object { extra: Some(extra).filter(|it| *it != Id::NOTHING), ..Object::default() };
        for (pattern, values) in all.patterns(schema) {
            let names = self.add(Spec::text(Count::ANY, Some(pattern), None), values);
            object.patterns.push((names, validated(values, group == NAMES_ALONE)?));
        }
        let required =
            std::collections::HashSet::<_>::from_iter(all.required().filter(|_| is_whole));
        for name in all.member_names() {
            let is_matched =
                |it: &(Id, Id)| self.graph.borrow().node(it.0).admits(Found::Text(name));
            let node = match schema.keyword("properties").and_then(|it| it.child(name)) {
                Some(declared) => validated(declared, !is_whole)?,
                None if !is_whole => continue,
                None => {
                    if object.patterns.iter().any(is_matched) {
                        Id::ANYTHING
                    } else {
                        extra
                    }
                }
            };
            object.members.push(Member::new(name, node, required.contains(name)));
        }
        object.count =
            if is_whole { all.count("minProperties", "maxProperties") } else { Count::ANY };
        let values =
            object.members.iter().map(|it| it.node).chain(object.patterns.iter().map(|it| it.1));
        let limits_values = values.chain([extra]).any(|it| it != Id::ANYTHING);
        Ok((limits_values || !required.is_empty() || object.count != Count::ANY)
            .then_some(Kind::Object(object)))
    }

    fn unevaluated(
        &'a self,
        schema: Fragment<'a>,
        keyword: &str,
        rest: Fragment<'a>,
    ) -> Result<Option<Kind>> {
        let all = evaluators(self, schema, keyword)?;
        if all.iter().any(|it| it.takes_all && it.when.is_empty()) {
            return Ok(None);
        }
        let covers = all.into_iter().map(|it| self.cover(it, keyword)).collect::<Result<_>>()?;
        let of = if keyword == MEMBERS { Types::OBJECT } else { Types::ARRAY };
        Ok(Some(Kind::Unevaluated(Unevaluated { of, covers, rest: self.schema(rest)? })))
    }

    fn cover(
        &'a self,
        Evaluator { schema, when, takes_all }: Evaluator<'a>,
        keyword: &str,
    ) -> Result<Cover> {
        let condition = |condition| match condition {
            Condition::Fits(branch) => self.schema(branch),
            Condition::Fails(test) => Ok(self.add(any(Kind::Not(self.schema(test)?)), test)),
            Condition::Has(name) => {
                Ok(self.add(Spec { types: Types::OBJECT, ..requiring([name]) }, schema))
            }
        };
        let (first, fitting) = match keyword {
            _ if takes_all => (0, Id::ANYTHING),
            ITEMS => {
                let contained = schema
                    .keyword("contains")
                    .filter(|_| schema.evaluates_by_contains())
                    .map_or(Ok(Id::NOTHING), |it| self.schema(it));
                (schema.operands("prefixItems").count(), contained?)
            }
            _ => {
                let declared = Spec::one_of(
                    schema.operands("properties").map(|it| Literal::String(it.key().into())),
                );
                let patterns = Conjunction::alone(self, schema).patterns(schema).into_iter();
                let names =
                    patterns.map(|it| Spec::text(Count::ANY, Some(it.0), None)).chain([declared]);
                let names = Vec::from_iter(names.map(|spec| self.add(spec, schema)));
                (0, self.add(any(Kind::Union(Union::of(names, Overlap::Several))), schema))
            }
        };
        Ok(Cover { when: when.into_iter().map(condition).collect::<Result<_>>()?, first, fitting })
    }

    /// An array or an object is spelled out as the schema that takes it alone.
    fn constant(&self, value: Fragment<'a>) -> Spec {
        let inner = value.children().map(|it| (it.key(), self.add(self.constant(it), it)));
        match value.found() {
            Found::Array => {
                let prefix = Vec::from_iter(inner.map(|(_, id)| id));
                let len = Count::new(prefix.len(), prefix.len());
                Spec::new(
                    Types::ARRAY,
                    Kind::Array(Array { prefix, items: Id::ANYTHING, len, unique: false }),
                )
            }
            Found::Object => {
                let members = inner.map(|(name, id)| Member::new(name, id, true)).collect();
                Spec::new(Types::OBJECT, Kind::Object(Object { members, ..Object::default() }))
            }
            _ => Spec::one_of(value.literal()),
        }
    }

    fn inner(&'a self, schema: Fragment<'a>, name: &str) -> Result<Id> {
        schema.keyword(name).map_or(Ok(Id::ANYTHING), |it| self.schema(it))
    }

    fn each(&'a self, schemas: impl IntoIterator<Item = Fragment<'a>>) -> Result<Vec<Id>> {
        schemas.into_iter().map(|it| self.schema(it)).collect()
    }
}

fn any(kind: Kind) -> Spec {
    Spec::new(Types::ALL, kind)
}

fn requiring<'a>(names: impl IntoIterator<Item = &'a str>) -> Spec {
    let mut seen = std::collections::HashSet::new();
    Spec::open(
        names
            .into_iter()
            .filter(|it| seen.insert(*it))
            .map(|it| Member::new(it, Id::ANYTHING, true))
            .collect(),
    )
}
