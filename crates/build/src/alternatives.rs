//! Expands unions, conditionals and lists of types into a flat list of alternatives, each of one
//! JSON type.
//!
//! `lower` accepts the list only if no value can fit two alternatives. `oneOf` and `anyOf` then mean
//! the same, and a reader never has to try one branch after another.

use crate::conjunction::Conjunction;
use crate::error::{Address, Error, Result};
use crate::keywords;
use crate::part::Part;
use crate::plan::{Literal, SimpleType};
use crate::scalars::literals;

/// Unions that stand side by side multiply.
const MAX_ALTERNATIVES: usize = 512;

#[derive(Clone)]
pub struct Alternative<'a> {
    pub all: Conjunction<'a>,
    pub simple: SimpleType,
    /// Its only values, if `enum` or `const` lists them.
    pub literals: Option<Vec<Literal>>,
    /// The member whose value a conditional has fixed, and that value.
    pub tag: Option<(String, String)>,
    /// The union or the conditional that this came out of.
    pub source: Option<Address>,
}

/// Identifies a set of alternatives, whatever references led to them.
pub type Key = Vec<(Vec<Address>, SimpleType, Option<(String, String)>)>;

pub fn alternatives<'a>(all: &Conjunction<'a>) -> Result<Vec<Alternative<'a>>> {
    let mut found = Vec::new();
    let start = Expansion { all: all.clone(), done: Vec::new(), tag: None };
    start.expand(&mut found)?;
    Ok(found)
}

pub fn key(alternatives: &[Alternative<'_>]) -> Key {
    (alternatives.iter().map(|it| (it.all.constraining(), it.simple, it.tag.clone()))).collect()
}

/// The strings that a member of an object must be one of, if it can serve as a tag.
pub fn tag_words(object: &Conjunction<'_>, name: &str) -> Result<Option<Vec<String>>> {
    let member = Conjunction::of(object.files, &object.member(name))?;
    let branches = ["oneOf", "anyOf", "if"].iter().any(|it| member.uses(it).next().is_some());
    if branches || !object.requires(name) {
        return Ok(None);
    }
    let mut words = Vec::new();
    for simple in member.simple_types() {
        let Some(literals) = literals(&member, simple)? else {
            return Ok(None);
        };
        for literal in literals {
            let Literal::String(word) = literal else {
                return Ok(None);
            };
            words.push(word);
        }
    }
    Ok(Some(words))
}

/// The error for an alternative that a value could fit as well as another.
pub fn overlap(option: &Alternative<'_>) -> Error {
    option.source.as_ref().unwrap_or(&option.all.parts[0].at).error(
        "a union is supported only if its branches differ in JSON type, in their `const` or `enum` \
         values, or in the string value of one required member",
    )
}

#[derive(Clone)]
struct Expansion<'a> {
    all: Conjunction<'a>,
    /// The keywords that have been expanded.
    done: Vec<Address>,
    tag: Option<(String, String)>,
}

impl<'a> Expansion<'a> {
    fn expand(self, found: &mut Vec<Alternative<'a>>) -> Result<()> {
        if self.all.simple_types().is_empty() {
            return Ok(());
        }
        let pending = |keyword: &Part<'_>| !self.done.contains(&keyword.at);
        if let Some(union) = self.all.uses("oneOf").chain(self.all.uses("anyOf")).find(pending) {
            if found.len() > MAX_ALTERNATIVES {
                return Err(union.at.error(format!("more than {MAX_ALTERNATIVES} alternatives")));
            }
            let mut branches = union.children().into_iter();
            return branches.try_for_each(|it| self.after(&union, Some(it))?.expand(found));
        }
        for part in &self.all.parts {
            let has_effect = part.child("then").or(part.child("else")).is_some();
            if let Some(test) = part.child("if").filter(|test| has_effect && pending(test)) {
                return self.conditional(part, &test, found);
            }
        }
        for simple in self.all.simple_types() {
            let literals = literals(&self.all, simple)?;
            if literals.as_ref().is_none_or(|literals| !literals.is_empty()) {
                found.push(Alternative {
                    all: self.all.clone(),
                    simple,
                    literals,
                    tag: self.tag.clone(),
                    source: self.done.last().cloned(),
                });
            }
        }
        Ok(())
    }

    /// Makes an alternative for each value of the member that `test` looks at. In each, the outcome
    /// of the test is known.
    fn conditional(
        &self,
        part: &Part<'a>,
        test: &Part<'a>,
        found: &mut Vec<Alternative<'a>>,
    ) -> Result<()> {
        let unsupported = || {
            test.at.error(
                "`if` is supported only on an object, to test `const` or `enum` of one required \
                 member that is one of a list of strings; a hand-written rule can enforce others",
            )
        };
        let tested = self.tested(test)?.filter(|_| self.all.simple_types() == [SimpleType::Object]);
        let (name, passing) = tested.ok_or_else(unsupported)?;
        match &self.tag {
            Some((tag, word)) if *tag == name => {
                let passes = passing.contains(&Literal::String(word.clone()));
                self.after(test, part.child(if passes { "then" } else { "else" }))?.expand(found)
            }
            Some(_) => Err(unsupported()),
            None => {
                let words = tag_words(&self.all, &name)?.ok_or_else(unsupported)?;
                words.into_iter().try_for_each(|word| {
                    let tag = Some((name.clone(), word));
                    Self { tag, ..self.clone() }.expand(found)
                })
            }
        }
    }

    /// The one member that `test` looks at, and the strings that pass.
    fn tested(&self, test: &Part<'a>) -> Result<Option<(String, Vec<Literal>)>> {
        let object = Conjunction::of(self.all.files, std::slice::from_ref(test))?;
        let is_plain = keywords::has_only(test, &["type", "properties", "required"])
            && object.simple_types().contains(&SimpleType::Object);
        let (true, [name]) = (is_plain, &object.member_names()[..]) else {
            return Ok(None);
        };
        let member = Conjunction::of(self.all.files, &object.member(name))?;
        let is_plain = |part| keywords::has_only(part, &["$ref", "type", "const", "enum"]);
        if !member.parts.iter().all(is_plain)
            || !member.simple_types().contains(&SimpleType::String)
        {
            return Ok(None);
        }
        Ok(literals(&member, SimpleType::String)?.map(|passing| (name.clone(), passing)))
    }

    fn after(&self, keyword: &Part<'a>, chosen: Option<Part<'a>>) -> Result<Self> {
        let mut next = self.clone();
        next.done.push(keyword.at.clone());
        chosen.map_or(Ok(()), |schema| next.all.add(&schema))?;
        Ok(next)
    }
}
