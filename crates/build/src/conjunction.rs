//! All the schemas that one value must satisfy at once.
//!
//! `$ref`, `allOf`, a union's branch and a conditional's `then` each just add a schema here.
//! Nothing is merged, so every keyword keeps its location.

use crate::error::{Address, Result};
use crate::plan::{Description, SimpleType};
use crate::{load::Files, part::Part};
use agent_contracts_core::__private::{Count, Pattern, UNBOUNDED};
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
        self.files.account(schema)?;
        self.parts.push(schema.clone());
        if let Some(reference) = schema.keyword("$ref") {
            let at = self.files.resolve(&reference)?;
            let delegated = self.files.config.is_delegated(&at);
            let target = self.files.get(&at).filter(|_| !delegated).ok_or_else(|| {
                reference.at.error("this leads into what a hand-written rule enforces")
            })?;
            self.add(&target)?;
        }
        let all_of = schema.keyword("allOf").map(|list| list.children()).unwrap_or_default();
        all_of.iter().try_for_each(|inner| self.add(inner))
    }

    pub fn contains(&self, at: &Address) -> bool {
        self.parts.iter().any(|part| part.at == *at)
    }

    /// Each use of a keyword.
    pub fn uses(&self, keyword: &str) -> impl Iterator<Item = Part<'a>> {
        self.parts.iter().filter_map(move |part| part.keyword(keyword))
    }

    /// The parts that make a difference to values of this type, or with `None` to any.
    pub fn constraining(&self, simple: Option<SimpleType>) -> Vec<Address> {
        let parts = self
            .parts
            .iter()
            .filter(|part| part.constrains(simple) || self.files.config.has_rule_at(&part.at));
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
    pub fn count(&self, min: &str, max: &str) -> Count {
        // A limit must be a `usize` on every target, and no input comes near this one.
        let read = |limit: Part<'_>| limit.value.as_f64().unwrap_or_default() as u32;
        Count::new(
            self.uses(min).map(read).max().unwrap_or(0) as usize,
            (self.uses(max).map(read).min().filter(|&max| max < u32::MAX))
                .map_or(UNBOUNDED, |max| max as usize),
        )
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
            let declared = part.keyword("properties").and_then(|properties| properties.child(name));
            let matched = self.patterns(part).into_iter().filter(|it| it.0.matches(name));
            let listed = Vec::from_iter(declared.into_iter().chain(matched.map(|it| it.1)));
            if listed.is_empty() {
                Vec::from_iter(part.keyword("additionalProperties"))
            } else {
                listed
            }
        };
        self.parts.iter().flat_map(judge).collect()
    }

    /// The sets of schemas that an undeclared member satisfies one of. They are exact unless there
    /// are patterns, which then have a rule.
    pub fn undeclared(&self) -> Vec<Vec<Part<'a>>> {
        let (patterned, plain): (Vec<_>, Vec<_>) =
            self.parts.iter().partition(|it| !self.patterns(it).is_empty());
        let common =
            Vec::from_iter(plain.iter().filter_map(|it| it.keyword("additionalProperties")));
        let Some(first) = patterned.first() else { return vec![common] };
        let patterns = self.patterns(first);
        let others = patterns
            .iter()
            .all(|it| !it.0.matches_all())
            .then(|| first.keyword("additionalProperties"));
        let own = patterns.into_iter().map(|it| Some(it.1)).chain(others);
        own.map(|own| own.into_iter().chain(common.clone()).collect()).collect()
    }

    /// Each pattern of a part's `patternProperties`, with its schema.
    pub fn patterns(&self, part: &Part<'a>) -> Vec<(&'static Pattern, Part<'a>)> {
        let members = part.keyword("patternProperties").into_iter().flat_map(|it| it.children());
        // `account` has refused any that does not compile.
        members.filter_map(|it| Some((self.files.pattern(&it.key(), &it.at).ok()?, it))).collect()
    }

    /// The schemas that the item at this index must satisfy.
    pub fn item(&self, index: usize) -> Vec<Part<'a>> {
        let judge = |part: &Part<'a>| {
            let own =
                part.keyword("prefixItems").and_then(|it| it.children().into_iter().nth(index));
            own.or_else(|| part.keyword("items"))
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
