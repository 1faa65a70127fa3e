//! What is private, by the marks that `format.json` names.
//!
//! A mark covers all that is inside its member. What no mark covers is private, and so is what has
//! a mark that we do not know.

use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, Context, alternatives};
use agent_contracts_core::graph::Undeclared;

/// Keywords whose schemas are for a value or its parts, and for no declared member.
const CONTENTS: &str = "items additionalProperties unevaluatedItems unevaluatedProperties contains \
propertyNames oneOf anyOf prefixItems patternProperties";
/// Keywords whose schemas are for the value itself, and give it no fields.
const RULES: &str = "if then else not dependentSchemas dependencies";

pub struct Marks<'a> {
    /// For each root, all that is in no member of it. The root's own schema is first.
    roots: Vec<Conjunction<'a>>,
}

impl<'a> Marks<'a> {
    pub fn new(cx: &'a Context<'a>) -> Result<Self> {
        let roots = cx.config.roots.values().filter(|_| cx.config.privacy.is_some());
        let roots = roots.filter_map(|address| cx.locate(address));
        let roots = roots.map(|root| with_contents(&Conjunction::of(cx, &[root])?));
        Ok(Self { roots: roots.collect::<Result<_>>()? })
    }

    pub fn is_private(&self, object: &Conjunction<'a>, name: &str) -> Result<bool> {
        let member = &Conjunction::of(object.cx, &object.member(name))?;
        // A definition is read as a document too, with no member around it.
        let mut definitions = object.clone();
        definitions.parts.retain(|part| !self.roots.is_empty() && part.definition().is_some());
        let is_uncovered = |root: &Conjunction<'a>| {
            let is_covered = !is_itself(root, object) && is_marked(root);
            !is_covered && !is_marked(object) && !is_marked(member)
        };
        let is_hidden = |root: &Conjunction<'a>| !is_itself(root, object) && hides(root);
        Ok(self.around(object).any(|root| is_uncovered(root) || is_hidden(root))
            || hides(&definitions)
            || self.is_marked_private(object, name)?)
    }

    /// Whether an open object's undeclared members are private.
    pub fn hides_extra(&self, object: &Conjunction<'a>) -> bool {
        self.around(object).any(|root| hides(root) || !is_marked(root))
    }

    /// What a root shows of the parts that are in no declared member.
    pub fn undeclared(&self, root: Fragment<'a>) -> Result<Undeclared> {
        let Some(all) = self.roots.iter().find(|all| all.parts[0].at == root.at) else {
            return Ok(Undeclared::Shown);
        };
        let options = alternatives(&Conjunction::of(all.cx, &[root])?)?;
        let is_closed = |option: &Alternative<'a>| {
            option.simple == SimpleType::Object && option.all.is_closed()
        };
        let names = Conjunction::of(all.cx, &Vec::from_iter(all.uses("propertyNames")))?;
        Ok(if hides(&with_contents(&names)?) {
            Undeclared::Hidden
        } else if (hides(all) || !is_marked(all)) && !options.iter().all(is_closed) {
            Undeclared::ValuesHidden
        } else {
            Undeclared::Shown
        })
    }

    /// A tag is the name of its variant, which `Debug` cannot hide, so none may be marked as private.
    pub fn is_tag_private(&self, object: &Conjunction<'a>, tag: &str) -> Result<bool> {
        if self.is_marked_private(object, tag)? {
            let at = object.member(tag).first().copied().unwrap_or(object.parts[0]);
            return Err(at.error("a private tag is not supported"));
        }
        self.is_private(object, tag)
    }

    fn is_marked_private(&self, object: &Conjunction<'a>, name: &str) -> Result<bool> {
        if self.roots.is_empty() {
            return Ok(false);
        }
        let of = |schemas: Vec<_>| Conjunction::of(object.cx, &schemas);
        let rules = closure(of(rules(object))?, &[RULES, "oneOf anyOf"])?;
        let is_root = self.roots.iter().any(|root| is_itself(root, object));
        Ok(is_root && hides(object)
            || hides(&with_contents(&of(object.member(name))?)?)
            || hides(&with_all(of(rules.member(name))?)?))
    }

    /// The roots that have this object in no member.
    fn around(&self, object: &Conjunction<'a>) -> impl Iterator<Item = &Conjunction<'a>> {
        let has =
            |root: &&Conjunction<'a>| object.parts.first().is_some_and(|it| root.contains(it.at));
        self.roots.iter().filter(move |root| is_itself(root, object) || has(root))
    }
}

fn is_itself(root: &Conjunction<'_>, object: &Conjunction<'_>) -> bool {
    object.parts.iter().any(|part| part.at.index == root.parts[0].at.index)
}

fn is_marked(all: &Conjunction<'_>) -> bool {
    marks(all).next().is_some()
}

fn hides(all: &Conjunction<'_>) -> bool {
    let shown = all.cx.config.privacy.iter().flat_map(|privacy| &privacy.shown);
    marks(all).any(|mark| !shown.clone().any(|word| mark.as_str() == Some(word)))
}

fn marks<'a>(all: &Conjunction<'a>) -> impl Iterator<Item = Fragment<'a>> {
    all.parts.iter().filter_map(|part| part.child(&all.cx.config.privacy.as_ref()?.keyword))
}

/// Adds the schemas inside a value that are no member's own, since a mark there has no other home.
/// That is all that is in a rule.
fn with_contents<'a>(value: &Conjunction<'a>) -> Result<Conjunction<'a>> {
    let mut all = closure(value.clone(), &[CONTENTS])?;
    let mut ruled = rules(value);
    for part in &all.parts[value.parts.len()..] {
        ruled.extend(rules(&Conjunction::of(all.cx, &[*part])?));
    }
    let ruled = with_all(Conjunction::of(all.cx, &ruled)?)?;
    ruled.parts.into_iter().try_for_each(|part| all.add(part))?;
    Ok(all)
}

fn with_all(value: Conjunction<'_>) -> Result<Conjunction<'_>> {
    closure(value, &[CONTENTS, RULES, "properties"])
}

/// The schemas of a value that may give it no fields. Any union but its first may become a rule.
fn rules<'a>(value: &Conjunction<'a>) -> Vec<Fragment<'a>> {
    let unions = value.parts.iter().flat_map(|part| part.unions()).skip(1);
    let open = unions.filter(|union| !union.children().any(|branch| value.contains(branch.at)));
    let others = value.parts.iter().flat_map(|part| under(*part, RULES));
    open.flat_map(Fragment::children).chain(others).collect()
}

/// The schemas that these keywords have.
fn under<'a>(schema: Fragment<'a>, keywords: &str) -> Vec<Fragment<'a>> {
    schema.subschemas_under(|name| keywords.split(' ').any(|it| it == name))
}

/// Adds the schemas that these keywords lead to, at any depth.
fn closure<'a>(mut all: Conjunction<'a>, keywords: &[&str]) -> Result<Conjunction<'a>> {
    let mut next = 0;
    while let Some(part) = all.parts.get(next).copied() {
        keywords.iter().flat_map(|it| under(part, it)).try_for_each(|inner| all.add(inner))?;
        next += 1;
    }
    Ok(all)
}
