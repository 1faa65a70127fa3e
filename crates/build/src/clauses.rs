//! Compiles the keywords that no type can hold, and the schemas inside them, to clauses.

use crate::conjunction::Conjunction;
use crate::error::Result;
use crate::plan::{Literal, SimpleType};
use crate::table::Row;
use crate::{load::Files, part::Part, scalars};
use agent_contracts_core::__private::{ANYTHING, Clause, Count, Found, JsonType, NOTHING, Num};
use agent_contracts_core::__private::{NumberRange, TextShape, UNBOUNDED};
use serde_json::Value;
use std::ops::Bound::Unbounded;

/// Stands for `patternProperties` where a type holds the values, so that only names are left.
pub const NAMES_ALONE: &str = "patternProperties, for its names";

/// Each stands for itself and the keywords that belong with it.
const GROUPS: [&str; 25] = [
    "type",
    "const",
    "enum",
    "minimum",
    "multipleOf",
    "minLength",
    "pattern",
    "format",
    "minItems",
    "uniqueItems",
    "items",
    "contains",
    "minProperties",
    "required",
    "properties",
    "propertyNames",
    "dependencies",
    "dependentRequired",
    "dependentSchemas",
    "$ref",
    "allOf",
    "anyOf",
    "oneOf",
    "not",
    "if",
];

/// The row for one keyword of a schema, as its owner wrote it.
pub fn keyword(files: &Files<'_>, schema: &Part<'_>, name: &'static str) -> Result<Row> {
    let schema = files.original(&schema.at).unwrap_or_else(|| schema.clone());
    let first = files.table.borrow().rows.len();
    let row = Compiler(files).row(&schema, name, &[name]).and_then(|row| {
        let looped = || schema.at.join(name).error("this leads back to itself for the same value");
        if files.table.borrow().has_loop(first) { Err(looped()) } else { Ok(row) }
    });
    // A row that was left half made would accept anything.
    row.inspect_err(|_| files.table.borrow_mut().truncate(first))
}

/// The row that an object does not have this member.
pub fn forbidden(files: &Files<'_>, name: &str) -> Row {
    let named = vec![(leaked(name), NOTHING)].leak();
    files.table.borrow_mut().add(vec![Clause::Members { named, matched: &[], others: ANYTHING }])
}

#[derive(Clone, Copy)]
struct Compiler<'a>(&'a Files<'a>);

impl<'a> Compiler<'a> {
    fn schema(self, schema: &Part<'a>) -> Result<Row> {
        self.0.account(schema)?;
        match schema.value.as_bool() {
            Some(false) => Ok(NOTHING),
            None if !schema.has_only(&[]) => self.row(schema, "", &GROUPS),
            _ => Ok(ANYTHING),
        }
    }

    fn row(self, schema: &Part<'a>, label: &'static str, groups: &[&str]) -> Result<Row> {
        let (table, key) = (&self.0.table, (std::ptr::from_ref(schema.value), label));
        if let Some(&row) = table.borrow().known.get(&key) {
            return Ok(row);
        }
        // It is known before it is compiled, so that it can refer to itself.
        let row = self.add(Vec::new());
        table.borrow_mut().known.insert(key, row);
        let mut clauses = Vec::new();
        for group in groups {
            clauses.extend(self.on_scalars(schema, group)?);
            clauses.extend(self.on_arrays(schema, group)?);
            clauses.extend(self.on_objects(schema, group)?);
            clauses.extend(self.on_anything(schema, group)?);
        }
        table.borrow_mut().rows[row] = clauses.leak();
        Ok(row)
    }

    fn on_scalars(self, schema: &Part<'a>, group: &str) -> Result<Option<Clause>> {
        let all = self.alone(schema);
        let text = |shape| (shape != TextShape::ANY).then_some(Clause::Text(shape));
        Ok(match (group, schema.keyword(group)) {
            ("minimum", _) => Some(scalars::range(&all))
                .filter(|range| *range != NumberRange(Unbounded, Unbounded))
                .map(Clause::Range),
            ("multipleOf", Some(step)) => {
                step.value.as_number().and_then(Num::from_json).map(Clause::MultipleOf)
            }
            ("minLength", _) => {
                text(TextShape { len: all.count("minLength", "maxLength"), ..TextShape::ANY })
            }
            ("pattern", Some(_)) => {
                text(TextShape { pattern: scalars::pattern(&all)?, ..TextShape::ANY })
            }
            ("format", Some(_)) => {
                text(TextShape { format: scalars::format(&all)?, ..TextShape::ANY })
            }
            _ => None,
        })
    }

    fn on_arrays(self, schema: &Part<'a>, group: &str) -> Result<Option<Clause>> {
        let count = |min, max| self.alone(schema).count(min, max);
        Ok(match (group, schema.keyword(group)) {
            ("minItems", _) => limited(count("minItems", "maxItems")).map(Clause::ItemCount),
            ("uniqueItems", Some(unique)) => (*unique.value == true).then_some(Clause::Unique),
            ("items" | "prefixItems", _) => {
                let (first, rest) =
                    (self.each(schema, "prefixItems")?, self.inner(schema, "items")?);
                first
                    .iter()
                    .chain([&rest])
                    .any(|it| *it != ANYTHING)
                    .then_some(Clause::Items(first, rest))
            }
            ("contains", Some(item)) => {
                let Count { min, max } = count("minContains", "maxContains");
                let min = if schema.keyword("minContains").is_some() { min } else { 1 };
                let item = self.schema(&item)?;
                (min > 0 || max < UNBOUNDED).then_some(Clause::Contains(item, Count::new(min, max)))
            }
            _ => None,
        })
    }

    fn on_objects(self, schema: &Part<'a>, group: &str) -> Result<Vec<Clause>> {
        Ok(match (group, schema.keyword(group)) {
            ("minProperties", _) => {
                let count = limited(self.alone(schema).count("minProperties", "maxProperties"));
                Vec::from_iter(count.map(Clause::MemberCount))
            }
            ("required", Some(names)) => Vec::from_iter(required(names.value)),
            ("properties" | "patternProperties" | NAMES_ALONE, _) => {
                Vec::from_iter(self.members(schema, group)?)
            }
            ("propertyNames", Some(names)) => vec![Clause::Names(self.schema(&names)?)],
            ("dependencies" | "dependentRequired" | "dependentSchemas", Some(all)) => {
                let dependent = |part: Part<'a>| {
                    let row = match part.value {
                        Value::Array(_) => self.add(Vec::from_iter(required(part.value))),
                        _ => self.schema(&part)?,
                    };
                    Ok(Clause::Dependent(leaked(&part.key()), row))
                };
                all.children().into_iter().map(dependent).collect::<Result<_>>()?
            }
            _ => Vec::new(),
        })
    }

    /// Unless `group` is `properties`, a type holds the declared members.
    fn members(self, schema: &Part<'a>, group: &str) -> Result<Option<Clause>> {
        let children = |name| schema.keyword(name).map(|it| it.children()).unwrap_or_default();
        let judged =
            |part: &Part<'a>, is_held| if is_held { Ok(ANYTHING) } else { self.schema(part) };
        let (mut named, mut matched) = (Vec::new(), Vec::new());
        for member in children("properties") {
            named.push((leaked(&member.key()), judged(&member, group != "properties")?));
        }
        for member in children("patternProperties") {
            let name = TextShape {
                pattern: Some(self.0.pattern(&member.key(), &member.at)?),
                ..TextShape::ANY
            };
            matched.push((name, judged(&member, group == NAMES_ALONE)?));
        }
        let (named, matched, others) =
            (named.leak(), matched.leak(), self.inner(schema, "additionalProperties")?);
        let clause = Clause::Members { named, matched, others };
        Ok(clause.rows()[1].iter().any(|it| *it != ANYTHING).then_some(clause))
    }

    fn on_anything(self, schema: &Part<'a>, group: &str) -> Result<Vec<Clause>> {
        let Some(part) = schema.keyword(group) else { return Ok(Vec::new()) };
        Ok(match group {
            "type" => {
                let simple = self.alone(schema).simple_types();
                let types =
                    Clause::Type(Vec::from_iter(simple.iter().map(|it| it.json_type())).leak());
                [types]
                    .into_iter()
                    .chain(simple.contains(&SimpleType::Integer).then_some(Clause::Whole))
                    .collect()
            }
            "const" => self.constant(part.value),
            "enum" => {
                let values = Vec::from_iter(part.children().iter().map(|it| it.value));
                vec![match values.iter().map(|it| found(it)).collect::<Option<Vec<_>>>() {
                    Some(scalars) => Clause::Choice(scalars.leak()),
                    None => Clause::AnyOf(
                        Vec::from_iter(values.iter().map(|it| self.add(self.constant(it)))).leak(),
                    ),
                }]
            }
            "$ref" => {
                let target = self.0.original(&self.0.resolve(&part)?);
                vec![Clause::Also(target.map_or(Ok(NOTHING), |it| self.schema(&it))?)]
            }
            "allOf" => self.each(schema, group)?.iter().copied().map(Clause::Also).collect(),
            "anyOf" => vec![Clause::AnyOf(self.each(schema, group)?)],
            "oneOf" => vec![Clause::OneOf(self.each(schema, group)?)],
            "not" => vec![Clause::Not(self.schema(&part)?)],
            "if" => match (self.inner(schema, "then")?, self.inner(schema, "else")?) {
                (ANYTHING, ANYTHING) => Vec::new(),
                (then, otherwise) => vec![Clause::If(self.schema(&part)?, then, otherwise)],
            },
            _ => Vec::new(),
        })
    }

    /// An array or an object is spelled out as the schema that takes it alone.
    fn constant(self, value: &Value) -> Vec<Clause> {
        let row = |value| self.add(self.constant(value));
        match value {
            Value::Array(items) => vec![
                Clause::Type(&[JsonType::Array]),
                Clause::ItemCount(Count::new(items.len(), items.len())),
                Clause::Items(Vec::from_iter(items.iter().map(row)).leak(), ANYTHING),
            ],
            Value::Object(members) => {
                let named =
                    Vec::from_iter(members.iter().map(|(name, it)| (leaked(name), row(it))));
                vec![
                    Clause::Type(&[JsonType::Object]),
                    Clause::Required(Vec::from_iter(named.iter().map(|it| it.0)).leak()),
                    Clause::Members { named: named.leak(), matched: &[], others: NOTHING },
                ]
            }
            _ => vec![Clause::Choice(Vec::from_iter(found(value)).leak())],
        }
    }

    fn inner(self, schema: &Part<'a>, name: &str) -> Result<Row> {
        schema.keyword(name).map_or(Ok(ANYTHING), |it| self.schema(&it))
    }

    fn each(self, schema: &Part<'a>, name: &str) -> Result<&'static [Row]> {
        let schemas = schema.keyword(name).map(|it| it.children()).unwrap_or_default();
        Ok(schemas.iter().map(|it| self.schema(it)).collect::<Result<Vec<_>>>()?.leak())
    }

    fn alone(self, schema: &Part<'a>) -> Conjunction<'a> {
        Conjunction { files: self.0, parts: vec![schema.clone()] }
    }

    fn add(self, clauses: Vec<Clause>) -> Row {
        self.0.table.borrow_mut().add(clauses)
    }
}

fn required(names: &Value) -> Option<Clause> {
    let names = Vec::from_iter(names.as_array()?.iter().filter_map(Value::as_str).map(leaked));
    (!names.is_empty()).then(|| Clause::Required(names.leak()))
}

fn limited(count: Count) -> Option<Count> {
    (count != Count::ANY).then_some(count)
}

fn found(value: &Value) -> Option<Found<'static>> {
    Some(Box::leak(Box::new(Literal::of(value)?)).found())
}

fn leaked(text: &str) -> &'static str {
    text.to_owned().leak()
}
