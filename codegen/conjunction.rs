//! All the schemas that one value must satisfy at once.
//!
//! `$ref`, `allOf`, a union's branch and a conditional's `then` each just add a schema here. Nothing
//! is merged, so every keyword keeps its location.

use super::error::{Location, Result};
use super::keywords;
use super::load::{Files, Schema};
use super::model::{Count, Kind};
use serde_json::Value;

#[derive(Clone)]
pub struct Conjunction<'a> {
    pub files: &'a Files<'a>,
    /// Outermost first, and never empty but for a value that nothing is said about.
    pub parts: Vec<Schema<'a>>,
}

impl<'a> Conjunction<'a> {
    pub fn of(files: &'a Files<'a>, schemas: &[Schema<'a>]) -> Result<Self> {
        let mut all = Self { files, parts: Vec::new() };
        schemas.iter().try_for_each(|schema| all.add(schema))?;
        Ok(all)
    }

    pub fn add(&mut self, schema: &Schema<'a>) -> Result<()> {
        if self.contains(&schema.at) {
            return Ok(());
        }
        keywords::account(schema, self.files.config)?;
        self.parts.push(schema.clone());
        if let Some(reference) = schema.child("$ref") {
            let (at, config) = (self.files.resolve(&reference)?, self.files.config);
            let delegated = config.rules.values().any(|rule| config.locate(&rule.enforces) == at);
            let target = self.files.get(&at).filter(|_| !delegated).ok_or_else(|| {
                reference.at.error("this leads into what a hand-written rule enforces")
            })?;
            self.add(&target)?;
        }
        let all_of = schema.child("allOf").map(|list| list.children()).unwrap_or_default();
        all_of.iter().try_for_each(|inner| self.add(inner))
    }

    pub fn contains(&self, at: &Location) -> bool {
        self.parts.iter().any(|part| part.at == *at)
    }

    /// Each use of a keyword.
    pub fn uses(&self, keyword: &str) -> impl Iterator<Item = Schema<'a>> {
        self.parts.iter().filter_map(move |part| part.child(keyword))
    }

    /// The parts that make a difference.
    pub fn constraining(&self) -> Vec<Location> {
        let parts = self
            .parts
            .iter()
            .filter(|part| keywords::constrains(part) || self.files.config.has_rule_at(&part.at));
        parts.map(|part| part.at.clone()).collect()
    }

    /// The JSON types that `type` allows. An integer is a number, so at most one of those is here.
    pub fn kinds(&self) -> Vec<Kind> {
        let names = |types: &Value, kind: Kind| match types {
            Value::Array(types) => types.iter().any(|name| *name == kind.keyword()),
            name => *name == kind.keyword(),
        };
        let allows = |kind| {
            self.uses("type").all(|types| {
                names(types.value, kind)
                    || kind == Kind::Integer && names(types.value, Kind::Number)
            })
        };
        let possible = !self.parts.iter().any(|part| *part.value == false);
        let is_needed = |&kind: &Kind| kind != Kind::Integer || !allows(Kind::Number);
        Kind::ALL.into_iter().filter(|&kind| possible && allows(kind)).filter(is_needed).collect()
    }

    /// The tightest of the limits that a pair such as `minItems` and `maxItems` set.
    pub fn count(&self, min: &str, max: &str) -> Result<Count> {
        // A limit must be a `usize` on every target, and no input comes near this one.
        let read = |limit: Schema<'_>| limit.value.as_f64().unwrap_or_default() as u32;
        let count = Count {
            min: self.uses(min).map(read).max().unwrap_or(0),
            max: self.uses(max).map(read).min().filter(|&max| max < u32::MAX),
        };
        match self.uses(max).next() {
            Some(limit) if count.max.is_some_and(|max| max < count.min) => {
                Err(limit.at.error(format!("this is below `{min}`, so no value is valid")))
            }
            _ => Ok(count),
        }
    }

    /// The names that are declared or required, in the order of the schema.
    pub fn member_names(&self) -> Vec<String> {
        let declared = self.uses("properties").flat_map(|properties| self.files.keys(&properties));
        let mut names = Vec::new();
        for name in declared.chain(self.required().map(str::to_owned)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    pub fn requires(&self, name: &str) -> bool {
        self.required().any(|required| required == name)
    }

    /// The schemas that a member of this name must satisfy.
    pub fn member(&self, name: &str) -> Vec<Schema<'a>> {
        let judge = |part: &Schema<'a>| {
            let declared = part.child("properties").and_then(|properties| properties.child(name));
            declared.or_else(|| part.child("additionalProperties"))
        };
        self.parts.iter().filter_map(judge).collect()
    }

    /// The outermost `description`, or failing that `$comment`, as the owners wrote it.
    pub fn description(&self) -> Option<String> {
        ["description", "$comment"].into_iter().find_map(|keyword| {
            let written = |part: &Schema<'_>| self.files.original(&part.at.join(keyword));
            Some(self.parts.iter().find_map(written)?.value.as_str()?.to_owned())
        })
    }

    fn required(&self) -> impl Iterator<Item = &'a str> {
        let lists = self.uses("required").filter_map(|list| list.value.as_array());
        lists.flatten().filter_map(Value::as_str)
    }
}
