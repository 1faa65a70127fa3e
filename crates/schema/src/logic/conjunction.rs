//! All the schemas that one value must satisfy at once.
//!
//! `$ref`, `allOf`, a union's branch and a conditional's `then` each just add a schema here.
//! Nothing is merged, so every keyword keeps its place.

use super::context::Context;
use super::evaluated::{Condition, Evaluator, ITEMS, MEMBERS, evaluators};
use crate::error::Result;
use crate::files::{Address, Fragment, OWN_WORDS, SimpleType};
use agent_contracts_core::graph::{Count, Notes, Pattern, Prose, UNBOUNDED};
use agent_contracts_core::json::Found;
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Clone)]
pub struct Conjunction<'a> {
    pub cx: &'a Context<'a>,
    /// Outermost first, and never empty but for a value that nothing is said about.
    pub parts: Vec<Fragment<'a>>,
}

impl<'a> Conjunction<'a> {
    pub fn of(cx: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Result<Self> {
        let mut all = Self { cx, parts: Vec::new() };
        schemas.iter().try_for_each(|schema| all.add(*schema))?;
        Ok(all)
    }

    /// One schema, without those that it brings in.
    pub fn alone(cx: &'a Context<'a>, schema: Fragment<'a>) -> Self {
        Self { cx, parts: vec![schema] }
    }

    pub fn add(&mut self, schema: Fragment<'a>) -> Result<()> {
        if self.contains(schema.at) {
            return Ok(());
        }
        self.cx.account(schema)?;
        self.parts.push(schema);
        self.cx.deeper(schema, || {
            for reference in schema.references() {
                let target = Some(reference.resolve()?).filter(|it| !it.is_delegated());
                self.add(target.ok_or_else(|| {
                    reference.error("this leads into what a hand-written rule enforces")
                })?)?;
            }
            let mut inner = schema.operands("allOf").chain(schema.keyword(OWN_WORDS.name));
            inner.try_for_each(|inner| self.add(inner))
        })
    }

    /// The same for a value that is not `null`: with what each `nullable` part asks of those.
    pub fn with_twins(mut self) -> Result<Self> {
        let mut next = 0;
        while let Some(part) = self.parts.get(next) {
            part.twin().map_or(Ok(()), |twin| self.add(twin))?;
            next += 1;
        }
        Ok(self)
    }

    pub fn contains(&self, at: Address) -> bool {
        self.cx.charge(self.parts.len() / 16);
        self.parts.iter().any(|part| part.at == at)
    }

    /// Each use of a keyword.
    pub fn uses(&self, keyword: &str) -> impl Iterator<Item = Fragment<'a>> {
        self.cx.charge(self.parts.len());
        self.parts.iter().filter_map(move |part| part.keyword(keyword))
    }

    /// The outermost use of a word that is no keyword, if its value is a string.
    pub fn annotation(&self, name: &str) -> Option<&'a str> {
        self.parts.iter().find_map(|part| part.text(name))
    }

    /// The parts that make a difference to values of this type, or with `None` to any.
    pub fn constraining(&self, simple: Option<SimpleType>) -> Vec<Address> {
        let parts =
            self.parts.iter().filter(|it| it.constrains(simple) || self.cx.has_rule_at(**it));
        parts.map(|part| part.at).collect()
    }

    /// The JSON types that `type` allows. An integer is a number, so at most one of those is here.
    pub fn simple_types(&self) -> Vec<SimpleType> {
        let names = |types: Fragment<'_>, simple: SimpleType| {
            types.children().chain([types]).any(|name| name.as_str() == Some(simple.keyword()))
        };
        let lists = Vec::from_iter(self.uses("type"));
        let allows = |simple| {
            lists.iter().all(|&types| {
                names(types, simple)
                    || simple == SimpleType::Integer && names(types, SimpleType::Number)
            })
        };
        let is_possible = !self.parts.iter().any(|part| part.is(false));
        let is_needed = |simple| simple != SimpleType::Integer || !allows(SimpleType::Number);
        SimpleType::ALL
            .into_iter()
            .filter(|&it| is_possible && allows(it) && is_needed(it))
            .collect()
    }

    /// The tightest of the limits that a pair such as `minItems` and `maxItems` set.
    pub fn count(&self, min: &str, max: &str) -> Count {
        // A limit must be a `usize` on every target, and no input comes near this one.
        let read = |limit: Fragment<'_>| limit.as_number().map_or(0, |it| it.as_f64() as u32);
        Count::new(
            self.uses(min).map(read).max().unwrap_or(0) as usize,
            (self.uses(max).map(read).min().filter(|&max| max < u32::MAX))
                .map_or(UNBOUNDED, |max| max as usize),
        )
    }

    /// The names that are declared or required, in the order of the schema.
    pub fn member_names(&self) -> Vec<&'a str> {
        let declared = self.uses("properties").flat_map(Fragment::written).map(Fragment::key);
        let mut seen = HashSet::new();
        let names = Vec::from_iter(declared.chain(self.required()).filter(|it| seen.insert(*it)));
        self.cx.charge(names.len());
        names
    }

    pub fn required(&self) -> impl Iterator<Item = &'a str> {
        self.uses("required").flat_map(Fragment::children).filter_map(Fragment::as_str)
    }

    pub fn requires(&self, name: &str) -> bool {
        self.required().inspect(|_| self.cx.charge(1)).any(|required| required == name)
    }

    /// The schemas that a member of this name must satisfy.
    pub fn member(&self, name: &str) -> Vec<Fragment<'a>> {
        self.cx.charge(self.parts.len());
        let mut all = Vec::new();
        for &part in &self.parts {
            let listed = self.listed(part, name);
            all.extend(part.keyword("additionalProperties").filter(|_| listed.is_empty()));
            all.extend(listed);
            let is_left = |it: &Evaluator<'a>| self.listed(it.schema, name).is_empty();
            all.extend(
                self.unevaluated(part, MEMBERS)
                    .filter(|it| it.1.iter().all(is_left))
                    .map(|it| it.0),
            );
        }
        all
    }

    /// The sets of schemas that an undeclared member satisfies one of. They are exact unless there
    /// are patterns, which then have a rule.
    pub fn undeclared(&self) -> Vec<Vec<Fragment<'a>>> {
        let (patterned, plain): (Vec<_>, Vec<_>) =
            self.parts.iter().copied().partition(|it| !self.patterns(*it).is_empty());
        let mut common =
            Vec::from_iter(plain.iter().filter_map(|it| it.keyword("additionalProperties")));
        common.extend(self.parts.iter().filter_map(|it| Some(self.unevaluated(*it, MEMBERS)?.0)));
        let Some(&first) = patterned.first() else { return vec![common] };
        let patterns = self.patterns(first);
        let others = patterns
            .iter()
            .all(|it| !it.0.matches_all())
            .then(|| first.keyword("additionalProperties"));
        let own = patterns.into_iter().map(|it| Some(it.1)).chain(others);
        own.map(|own| own.into_iter().chain(common.clone()).collect()).collect()
    }

    /// Whether an object can have no member but those that are declared.
    pub fn is_closed(&self) -> bool {
        self.undeclared().iter().all(|schemas| schemas.iter().any(|schema| schema.is(false)))
    }

    /// Whether a tolerant reader takes members here that the schema does not. The names in a map are
    /// its data, so a map stays as it is.
    pub fn is_tolerant(&self) -> bool {
        let closes = |schemas: &Vec<Fragment<'a>>| schemas.iter().any(|schema| schema.is(false));
        self.cx.config.tolerant
            && self.undeclared().last().is_some_and(closes)
            && (self.uses("patternProperties").count() == 0 || !self.member_names().is_empty())
    }

    /// Each pattern of a part's `patternProperties`, with its schema.
    pub fn patterns(&self, part: Fragment<'a>) -> Vec<(Arc<Pattern>, Fragment<'a>)> {
        // `account` has refused any that does not compile.
        let compiled = |it: Fragment<'a>| Some((self.cx.pattern(it.key(), it).ok()?, it));
        part.operands("patternProperties")
            .inspect(|_| self.cx.charge(1))
            .filter_map(compiled)
            .collect()
    }

    /// How many items have a schema for their place.
    pub fn prefix_len(&self) -> usize {
        self.uses("prefixItems").map(|places| places.children().count()).max().unwrap_or(0)
    }

    pub fn is_unique(&self) -> bool {
        self.uses("uniqueItems").any(|unique| unique.is(true))
    }

    /// The schemas that the item at this index must satisfy.
    pub fn item(&self, index: usize) -> Vec<Fragment<'a>> {
        let own = |part: Fragment<'a>| part.keyword("prefixItems")?.find(&format!("/{index}"));
        let validator = |&part: &Fragment<'a>| {
            let left = || {
                self.unevaluated(part, ITEMS)
                    .filter(|it| it.1.iter().all(|each| own(each.schema).is_none()))
            };
            own(part).or_else(|| part.keyword("items")).or_else(|| Some(left()?.0))
        };
        self.parts.iter().filter_map(validator).collect()
    }

    /// A part's `unevaluatedProperties` or `unevaluatedItems`, and the schemas that evaluate, if a
    /// type can hold it: they are known with no document, and evaluate only by name or by place.
    pub fn unevaluated(
        &self,
        part: Fragment<'a>,
        keyword: &str,
    ) -> Option<(Fragment<'a>, Vec<Evaluator<'a>>)> {
        let rest = part.keyword(keyword).filter(|it| !it.is(true))?;
        let mut all = evaluators(self.cx, part, keyword).ok()?;
        all.retain(|it| it.when.iter().all(|test| self.settles(*test) != Some(false)));
        let is_by_value = |schema: Fragment<'a>| match keyword {
            MEMBERS => schema.keyword("patternProperties").is_some(),
            _ => schema.evaluates_by_contains(),
        };
        let is_plain = |it: &Evaluator<'a>| {
            let is_sure = it.when.iter().all(|test| self.settles(*test) == Some(true));
            is_sure && !it.takes_all && !is_by_value(it.schema)
        };
        all.iter().all(is_plain).then_some((rest, all))
    }

    /// The outermost `description`, or failing that `$comment`, as the owners wrote it.
    pub fn description(&self) -> Prose {
        let prose = |keyword| {
            let text =
                self.parts.iter().find_map(|part| part.as_written().child(keyword))?.as_str()?;
            Some(Prose {
                text: text.to_owned(),
                is_comment: keyword == "$comment",
                notes: Notes::default(),
            })
        };
        let prose = ["description", "$comment"].into_iter().find_map(prose).unwrap_or_default();
        Prose { notes: self.notes(), ..prose }
    }

    /// Generated code carries these, so there are only a few, and none is large.
    fn notes(&self) -> Notes {
        let inner = self.parts.iter().flat_map(|part| {
            part.keyword("items").into_iter().chain(part.operands("anyOf").take(2))
        });
        let all = || self.parts.iter().copied().chain(inner.clone());
        let examples = all().flat_map(|it| {
            it.operands("examples").chain(it.child("example")).chain(it.keyword("default"))
        });
        let examples = examples.filter(|it| it.found() != Found::Null).take(8).map(Fragment::json);
        let says = |name, word| all().any(|it| it.text(name) == Some(word));
        Notes {
            examples: examples.filter(|it| it.to_string().len() <= 4096).collect(),
            is_base64: ["base64", "base64url"].into_iter().any(|it| says("contentEncoding", it))
                || says("format", "byte"),
        }
    }

    /// Whether a condition holds for every value of these schemas, or for none.
    fn settles(&self, condition: Condition<'a>) -> Option<bool> {
        match condition {
            Condition::Has(name) => self.requires(name).then_some(true),
            Condition::Fails(test) => self.contains(test.at).then_some(false),
            // To include a branch is to fit it, unless the branch has a union or a condition of its own.
            // Expanding reads its `oneOf` as an `anyOf`, so a value may be here and still fail it.
            Condition::Fits(branch) if self.contains(branch.at) => {
                let inner = Self::of(self.cx, &[branch]).ok()?;
                ["oneOf", "anyOf", "if"]
                    .iter()
                    .all(|it| inner.uses(it).next().is_none())
                    .then_some(true)
            }
            Condition::Fits(branch) => {
                let union = branch.parent().filter(|it| it.key() == "oneOf")?;
                union.children().any(|other| self.contains(other.at)).then_some(false)
            }
        }
    }

    /// The schemas that a part gives a member by its name, or by a pattern.
    fn listed(&self, part: Fragment<'a>, name: &str) -> Vec<Fragment<'a>> {
        let declared = part.keyword("properties").and_then(|properties| properties.child(name));
        let matched = self.patterns(part).into_iter().filter(|it| it.0.matches(name) != Ok(false));
        declared.into_iter().chain(matched.map(|it| it.1)).collect()
    }
}
