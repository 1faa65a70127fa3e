//! All the schemas that one value must satisfy at once.
//!
//! `$ref`, `allOf`, a union's branch and a conditional's `then` each just add a schema here. Nothing
//! is merged, so every keyword keeps its location.

use crate::error::{Address, Result};
use crate::keywords;
use crate::plan::{Description, SimpleType};
use crate::{load::Files, part::Part};
use agent_contracts_core::__private::{Count, UNBOUNDED};
use serde_json::Value;

#[derive(Clone)]
pub struct Conjunction<'a> {
    pub files: &'a Files<'a>,
    /// Outermost first, and never empty but for a value that nothing is said about.
    pub parts: Vec<Part<'a>>,
}

impl<'a> Conjunction<'a> {
    pub fn of(files: &'a Files<'a>, schemas: &[Part<'a>]) -> Result<Self> {
        let mut all = Self { files, parts: Vec::new() };
        schemas.iter().try_for_each(|schema| all.add(schema))?;
        Ok(all)
    }

    pub fn add(&mut self, schema: &Part<'a>) -> Result<()> {
        if self.contains(&schema.at) {
            return Ok(());
        }
        keywords::account(schema, self.files.config)?;
        self.parts.push(schema.clone());
        if let Some(reference) = schema.child("$ref") {
            let at = self.files.resolve(&reference)?;
            let delegated = self.files.config.is_delegated(&at);
            let target = self.files.get(&at).filter(|_| !delegated).ok_or_else(|| {
                reference.at.error("this leads into what a hand-written rule enforces")
            })?;
            self.add(&target)?;
        }
        let all_of = schema.child("allOf").map(|list| list.children()).unwrap_or_default();
        all_of.iter().try_for_each(|inner| self.add(inner))
    }

    pub fn contains(&self, at: &Address) -> bool {
        self.parts.iter().any(|part| part.at == *at)
    }

    /// Each use of a keyword.
    pub fn uses(&self, keyword: &str) -> impl Iterator<Item = Part<'a>> {
        self.parts.iter().filter_map(move |part| part.child(keyword))
    }

    /// The parts that make a difference.
    pub fn constraining(&self) -> Vec<Address> {
        let parts = self
            .parts
            .iter()
            .filter(|part| keywords::constrains(part) || self.files.config.has_rule_at(&part.at));
        parts.map(|part| part.at.clone()).collect()
    }

    /// The JSON types that `type` allows. An integer is a number, so at most one of those is here.
    pub fn simple_types(&self) -> Vec<SimpleType> {
        let names = |types: &Value, simple: SimpleType| match types {
            Value::Array(types) => types.iter().any(|name| *name == simple.keyword()),
            name => *name == simple.keyword(),
        };
        let allows = |simple| {
            self.uses("type").all(|types| {
                names(types.value, simple)
                    || simple == SimpleType::Integer && names(types.value, SimpleType::Number)
            })
        };
        let possible = !self.parts.iter().any(|part| *part.value == false);
        let is_needed =
            |&simple: &SimpleType| simple != SimpleType::Integer || !allows(SimpleType::Number);
        SimpleType::ALL
            .into_iter()
            .filter(|&simple| possible && allows(simple))
            .filter(is_needed)
            .collect()
    }

    /// The tightest of the limits that a pair such as `minItems` and `maxItems` set.
    pub fn count(&self, min: &str, max: &str) -> Result<Count> {
        // A limit must be a `usize` on every target, and no input comes near this one.
        let read = |limit: Part<'_>| limit.value.as_f64().unwrap_or_default() as u32;
        let count = Count::new(
            self.uses(min).map(read).max().unwrap_or(0) as usize,
            (self.uses(max).map(read).min().filter(|&max| max < u32::MAX))
                .map_or(UNBOUNDED, |max| max as usize),
        );
        match self.uses(max).next() {
            Some(limit) if count.max < count.min => {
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
    pub fn member(&self, name: &str) -> Vec<Part<'a>> {
        let judge = |part: &Part<'a>| {
            let declared = part.child("properties").and_then(|properties| properties.child(name));
            declared.or_else(|| part.child("additionalProperties"))
        };
        self.parts.iter().filter_map(judge).collect()
    }

    /// The outermost `description`, or failing that `$comment`, as the owners wrote it.
    pub fn description(&self) -> Option<Description> {
        ["description", "$comment"].into_iter().find_map(|keyword| {
            let written = |part: &Part<'_>| self.files.original(&part.at.join(keyword));
            let text = self.parts.iter().find_map(written)?.value.as_str()?.to_owned();
            Some(Description { text, is_comment: keyword == "$comment" })
        })
    }

    fn required(&self) -> impl Iterator<Item = &'a str> {
        let lists = self.uses("required").filter_map(|list| list.value.as_array());
        lists.flatten().filter_map(Value::as_str)
    }
}
