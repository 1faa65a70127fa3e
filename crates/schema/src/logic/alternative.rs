//! One way to satisfy a schema: a JSON type, what a type can hold of it, and rules for the rest.

use super::conjunction::Conjunction;
use super::evaluated::{ITEMS, MEMBERS};
use super::expansion::{Expansion, Keyword, tag_words};
use super::rules::{NAMES_ALONE, PATTERNS_ALONE};
use super::{by_type, scalars};
use crate::error::Result;
use crate::files::{Address, FOREIGN_METHODS, Fragment, METHODS, SimpleType};
use agent_contracts_core::graph::{Id, Literal};
use agent_contracts_core::json::Found;
use std::collections::HashSet;

/// The keywords that are always left to a rule.
const RULED: [&str; 10] = [
    METHODS.name,
    FOREIGN_METHODS.name,
    "not",
    "multipleOf",
    "prefixItems",
    "contains",
    "propertyNames",
    "dependencies",
    "dependentRequired",
    "dependentSchemas",
];

#[derive(Clone)]
pub struct Alternative<'a> {
    pub all: Conjunction<'a>,
    pub simple: SimpleType,
    /// Its only values, if `enum` or `const` lists them and they are scalars.
    pub literals: Option<Vec<Literal>>,
    /// The member whose value a conditional has fixed, and that value.
    pub tag: Option<(String, String)>,
    /// Whether the schemas refuse that value after all.
    pub is_dead: bool,
    /// The branches of unions that it came out of.
    pub path: Vec<Fragment<'a>>,
    /// How many of those it has in common with each alternative that it stands for.
    pub common: usize,
    pub rules: Vec<Id>,
    /// The `oneOf` rules that tell it from the alternatives that it overlaps.
    pub shared: Vec<Id>,
    /// Whether a value may fit two branches of a `oneOf` and yet only one alternative, as when two
    /// branches were merged into it. The `oneOf` must then be checked for every value, not only on a tie.
    pub hides_ties: bool,
    /// If it stands for several branches that accept the same values, the names that those have.
    pub twins: Vec<String>,
}

/// Identifies a set of alternatives, whatever references led to them.
pub type Key = Vec<(Identity, Vec<Id>, Option<Vec<Literal>>, Vec<String>)>;

/// The schemas that limit an alternative, and its JSON type, tag and rules.
pub(super) type Identity = (Vec<Address>, SimpleType, Option<(String, String)>, Vec<Id>);

/// A value of a tag, and the alternative that it selects.
pub type Selection<'a, 'b> = (String, &'b Alternative<'a>);

impl<'a> Alternative<'a> {
    /// Whether the two came out of the same branches.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.path.iter().map(|it| it.at).eq(other.path.iter().map(|it| it.at))
    }

    /// Has it stand for another too, which accepts the same values.
    pub(super) fn absorb(&mut self, other: &Self) {
        let common = self.path.iter().zip(&other.path).take_while(|(a, b)| a.at == b.at).count();
        self.common = common.min(self.common).min(other.common);
        let names = [self.name_apart_from(other), other.name_apart_from(self)];
        if names[0] != names[1] {
            let is_first = self.twins.is_empty();
            let [own, others] = names;
            self.twins.extend(own.filter(|_| is_first).into_iter().chain(others));
        }
    }

    /// With `simple`, only the schemas that limit that type count.
    pub(super) fn identity(&self, simple: Option<SimpleType>) -> Identity {
        (self.all.constraining(simple), self.simple, self.tag.clone(), self.rules.clone())
    }

    fn name_apart_from(&self, other: &Self) -> Option<String> {
        let mut own = self.all.parts.iter().filter(|part| !other.all.contains(part.at));
        let title = |part: &Fragment<'a>| Some(part.keyword("title")?.as_str()?.to_owned());
        own.clone().find_map(|part| part.definition()).or_else(|| own.find_map(title))
    }

    /// `None` if it is plain that no value of this type is valid.
    pub fn new(expansion: &Expansion<'a>, simple: SimpleType) -> Result<Option<Self>> {
        let Expansion { all, tag, path, .. } = expansion.clone();
        let literals = scalars::literals(&all, simple)?;
        if literals.as_ref().is_some_and(Vec::is_empty) || !scalars::is_possible(&all, simple) {
            return Ok(None);
        }
        let keywords = Vec::from_iter(ruled(&all, simple).into_iter().chain(expansion.pending()));
        let rules = rules(&all, &keywords, simple)?;
        let is_dead = tag.as_ref().map_or(Ok(false), |(name, word)| refuses(&all, name, word))?;
        Ok(rules.map(|rules| Self {
            all,
            simple,
            literals,
            tag,
            is_dead,
            common: path.len(),
            path,
            rules,
            shared: Vec::new(),
            hides_ties: false,
            twins: Vec::new(),
        }))
    }
}

pub fn key(alternatives: &[Alternative<'_>]) -> Key {
    let key = |it: &Alternative<'_>| {
        (it.identity(None), it.shared.clone(), it.literals.clone(), it.twins.clone())
    };
    alternatives.iter().map(key).collect()
}

/// The nodes of those keywords that can refuse a value of this type. `None` if one always does.
pub fn rules<'a>(
    all: &Conjunction<'a>,
    keywords: &[Keyword<'a>],
    simple: SimpleType,
) -> Result<Option<Vec<Id>>> {
    let mut rules = Vec::new();
    for &(schema, name) in keywords {
        let rule = all.cx.keyword(schema, name)?;
        match by_type::verdict(all.cx.graph.borrow().node(rule), simple.json_type()) {
            Some(false) => return Ok(None),
            None if !rules.contains(&rule) => rules.push(rule),
            _ => {}
        }
    }
    Ok(Some(rules))
}

/// The member that tells these objects apart, if one does, and its cases.
pub fn tagging<'a, 'b>(
    options: &'b [Alternative<'a>],
) -> Result<Option<(String, Vec<Selection<'a, 'b>>)>> {
    for tag in options[0].all.member_names() {
        if let Some(cases) = cases(options, tag)? {
            return Ok(Some((tag.to_owned(), cases)));
        }
    }
    Ok(None)
}

/// Whether no value can fit two of these, which have one JSON type.
pub fn are_apart(options: &[Alternative<'_>]) -> Result<bool> {
    let literals = options.iter().map(|it| it.literals.clone()).collect::<Option<Vec<_>>>();
    Ok(match (options, literals) {
        ([] | [_], _) => true,
        (_, Some(lists)) => {
            let all = lists.concat();
            all.iter().collect::<HashSet<_>>().len() == all.len()
        }
        _ => options[0].simple == SimpleType::Object && tagging(options)?.is_some(),
    })
}

fn ruled<'a>(all: &Conjunction<'a>, simple: SimpleType) -> Vec<Keyword<'a>> {
    let mut keywords = Vec::new();
    let patterned = all.uses("patternProperties").count();
    // A string's type holds the first of each.
    let firsts =
        ["pattern", "format"].map(|name| (name, all.uses(name).next().map(Fragment::found)));
    for &part in &all.parts {
        let mut names = Vec::from(RULED);
        if matches!(simple, SimpleType::Array | SimpleType::Object) {
            names.extend(["const", "enum"]);
        }
        let others =
            firsts.iter().filter(|(name, first)| *first != part.child(name).map(Fragment::found));
        names.extend(others.map(|(name, _)| name));
        names.retain(|name| part.keyword(name).is_some());

        let is_closed = part.keyword("additionalProperties").is_some_and(|it| it.is(false));
        match &all.patterns(part)[..] {
            [] => {}
            _ if is_closed && all.is_tolerant() => names.push(PATTERNS_ALONE),
            [(pattern, _)] if patterned == 1 && pattern.matches_all() => {}
            [_] if patterned == 1 && is_closed => names.push(NAMES_ALONE),
            _ => names.push("patternProperties"),
        }
        // A list's type holds what follows its first items only if that is nothing.
        let is_held = |name| {
            all.unevaluated(part, name).is_some_and(|(rest, evaluators)| {
                name == MEMBERS || rest.is(false) || evaluators.is_empty()
            })
        };
        names.extend(
            [MEMBERS, ITEMS]
                .into_iter()
                .filter(|name| part.keyword(name).is_some() && !is_held(name)),
        );
        keywords.extend(names.into_iter().map(|name| (part, name)));
    }
    keywords
}

/// Each value of a member and the alternative that it selects, if no value selects two.
fn cases<'a, 'b>(
    options: &'b [Alternative<'a>],
    tag: &str,
) -> Result<Option<Vec<Selection<'a, 'b>>>> {
    let (mut cases, mut taken) = (Vec::new(), HashSet::new());
    for option in options {
        let words = match &option.tag {
            Some((fixed, word)) if fixed == tag => {
                Some(Vec::from_iter((!option.is_dead).then(|| word.clone())))
            }
            Some(_) => None,
            None => tag_words(&option.all, tag)?,
        };
        let Some(words) = words.filter(|words| words.iter().all(|it| taken.insert(it.clone())))
        else {
            return Ok(None);
        };
        cases.extend(words.into_iter().map(|word| (word, option)));
    }
    Ok(Some(cases).filter(|cases| !cases.is_empty()))
}

/// Whether a member cannot be this word. A conditional that tests it may go on to say more of it.
pub fn refuses(object: &Conjunction<'_>, name: &str, word: &str) -> Result<bool> {
    if let Some(words) = tag_words(object, name)? {
        return Ok(words.iter().all(|it| it != word));
    }
    let nodes = object
        .member(name)
        .into_iter()
        .map(|it| object.cx.subschema(it))
        .collect::<Result<Vec<_>>>()?;
    Ok(nodes.into_iter().any(|id| !object.cx.graph.borrow().node(id).admits(Found::Text(word))))
}
