//! One way to satisfy a schema: a JSON type, what a type can hold of it, and rules for the rest.

use crate::clauses::{self, NAMES_ALONE};
use crate::conjunction::Conjunction;
use crate::error::{Address, Result};
use crate::expansion::{Expansion, Keyword, tag_words};
use crate::plan::{Literal, SimpleType};
use crate::scalars;
use crate::table::Row;

/// The keywords that are always left to a rule.
const DEMANDED: [&str; 8] = [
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
    /// The branches of unions that it came out of.
    pub path: Vec<Address>,
    pub demands: Vec<Row>,
    /// The demands of the union that it shares with those that it overlaps.
    pub shared: Vec<Row>,
}

/// Identifies a set of alternatives, whatever references led to them.
pub type Key =
    Vec<(Vec<Address>, SimpleType, Option<(String, String)>, [Vec<Row>; 2], Option<Vec<Literal>>)>;

/// A value of a tag, and the alternative that it selects.
pub type Selection<'a, 'b> = (String, &'b Alternative<'a>);

impl<'a> Alternative<'a> {
    /// `None` if it is plain that no value of this type is valid.
    pub fn new(expansion: &Expansion<'a>, simple: SimpleType) -> Result<Option<Self>> {
        let Expansion { all, tag, path, .. } = expansion.clone();
        let literals = scalars::literals(&all, simple)?;
        if literals.as_ref().is_some_and(Vec::is_empty) || !scalars::is_possible(&all, simple) {
            return Ok(None);
        }
        let keywords =
            Vec::from_iter(demanded(&all, simple).into_iter().chain(expansion.pending()));
        let demands = rows(&all, &keywords, simple)?;
        Ok(demands.map(|demands| Self {
            all,
            simple,
            literals,
            tag,
            path,
            demands,
            shared: Vec::new(),
        }))
    }
}

pub fn key(alternatives: &[Alternative<'_>]) -> Key {
    let key = |it: &Alternative<'_>| {
        let demands = [it.demands.clone(), it.shared.clone()];
        (it.all.constraining(None), it.simple, it.tag.clone(), demands, it.literals.clone())
    };
    alternatives.iter().map(key).collect()
}

/// The rows of those keywords that can refuse a value of this type. `None` if one always does.
pub fn rows(
    all: &Conjunction<'_>,
    keywords: &[Keyword<'_>],
    simple: SimpleType,
) -> Result<Option<Vec<Row>>> {
    let mut rows = Vec::new();
    for (schema, name) in keywords {
        let row = clauses::keyword(all.files, schema, name)?;
        match all.files.table.borrow().verdict(row, simple.json_type()) {
            Some(false) => return Ok(None),
            None if !rows.contains(&row) => rows.push(row),
            _ => {}
        }
    }
    Ok(Some(rows))
}

/// The member that tells these objects apart, if one does, and its cases.
pub fn tagging<'a, 'b>(
    options: &'b [Alternative<'a>],
) -> Result<Option<(String, Vec<Selection<'a, 'b>>)>> {
    for tag in options[0].all.member_names() {
        if let Some(cases) = cases(options, &tag)? {
            return Ok(Some((tag, cases)));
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
            all.iter().collect::<std::collections::HashSet<_>>().len() == all.len()
        }
        _ => options[0].simple == SimpleType::Object && tagging(options)?.is_some(),
    })
}

fn demanded<'a>(all: &Conjunction<'a>, simple: SimpleType) -> Vec<Keyword<'a>> {
    let mut keywords = Vec::new();
    let patterned = all.uses("patternProperties").count();
    for part in &all.parts {
        let mut names = Vec::from(DEMANDED);
        if matches!(simple, SimpleType::Array | SimpleType::Object) {
            names.extend(["const", "enum"]);
        }
        // A string's type holds the first of each.
        let is_another =
            |name: &&str| all.uses(name).next().is_some_and(|it| *it.value != part.value[*name]);
        names.extend(["pattern", "format"].into_iter().filter(is_another));
        names.retain(|name| part.keyword(name).is_some());

        let is_closed = part.keyword("additionalProperties").is_some_and(|it| *it.value == false);
        match &all.patterns(part)[..] {
            [] => {}
            [(pattern, _)] if patterned == 1 && pattern.matches_all() => {}
            [_] if patterned == 1 && is_closed => names.push(NAMES_ALONE),
            _ => names.push("patternProperties"),
        }
        keywords.extend(names.into_iter().map(|name| (part.clone(), name)));
    }
    keywords
}

/// Each value of a member and the alternative that it selects, if no value selects two.
fn cases<'a, 'b>(
    options: &'b [Alternative<'a>],
    tag: &str,
) -> Result<Option<Vec<Selection<'a, 'b>>>> {
    let mut cases: Vec<Selection<'a, 'b>> = Vec::new();
    for option in options {
        let Some(mut words) = tag_words(&option.all, tag)? else {
            return Ok(None);
        };
        match &option.tag {
            Some((fixed, word)) if fixed == tag => words.retain(|it| it == word),
            Some(_) => return Ok(None),
            None => {}
        }
        if cases.iter().any(|(word, _)| words.contains(word)) {
            return Ok(None);
        }
        cases.extend(words.into_iter().map(|word| (word, option)));
    }
    Ok(Some(cases).filter(|cases| !cases.is_empty()))
}
