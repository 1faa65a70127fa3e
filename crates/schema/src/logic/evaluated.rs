//! Which subschemas evaluate members or items, for `unevaluatedProperties` and `unevaluatedItems`.

use super::context::Context;
use crate::error::Result;
use crate::files::Fragment;

pub const MEMBERS: &str = "unevaluatedProperties";
pub const ITEMS: &str = "unevaluatedItems";

/// What must be so of a value, for a subschema to count.
#[derive(Clone, Copy)]
pub enum Condition<'a> {
    Fits(Fragment<'a>),
    /// It does not fit this `if`.
    Fails(Fragment<'a>),
    Has(&'a str),
}

/// A subschema that applies to the same value as the one with the keyword, and evaluates something.
pub struct Evaluator<'a> {
    pub schema: Fragment<'a>,
    pub when: Vec<Condition<'a>>,
    /// Whether it leaves nothing unevaluated.
    pub takes_all: bool,
}

/// `keyword` is [`MEMBERS`] or [`ITEMS`].
pub fn evaluators<'a>(
    cx: &Context<'a>,
    schema: Fragment<'a>,
    keyword: &str,
) -> Result<Vec<Evaluator<'a>>> {
    let (some, rest) = match keyword {
        MEMBERS => (["properties", "patternProperties"], "additionalProperties"),
        _ => (["prefixItems", "contains"], "items"),
    };
    let (mut all, mut waiting) = (Vec::new(), vec![(schema, Vec::new(), Vec::new())]);
    while let Some((next, when, mut way)) = waiting.pop() {
        // One that leads back to itself is refused where it is compiled.
        if way.contains(&next.at) {
            continue;
        }
        cx.account(next).and_then(|()| cx.spend(way.len(), next))?;
        let has = |name| next.keyword(name).is_some();
        let takes_all = has(rest) || !way.is_empty() && has(keyword);
        way.push(next.at);
        if takes_all || some.into_iter().any(has) {
            all.push(Evaluator { schema: next, when: when.clone(), takes_all });
        }
        for (inner, condition) in applied(next)?.into_iter().filter(|_| !takes_all) {
            waiting.push((inner, when.iter().copied().chain(condition).collect(), way.clone()));
        }
    }
    Ok(all)
}

/// The subschemas that a schema applies to its own value, but for `not`, which evaluates nothing.
fn applied(schema: Fragment<'_>) -> Result<Vec<(Fragment<'_>, Option<Condition<'_>>)>> {
    let mut all = Vec::from_iter(schema.operands("allOf").map(|it| (it, None)));
    for reference in schema.references() {
        all.push((reference.resolve()?, None));
    }
    let branches = schema.operands("anyOf").chain(schema.operands("oneOf"));
    all.extend(branches.chain(schema.keyword("if")).map(|it| (it, Some(Condition::Fits(it)))));
    if let Some(test) = schema.keyword("if") {
        all.extend(schema.keyword("then").map(|it| (it, Some(Condition::Fits(test)))));
        all.extend(schema.keyword("else").map(|it| (it, Some(Condition::Fails(test)))));
    }
    let dependents = schema.operands("dependentSchemas").chain(schema.operands("dependencies"));
    let dependents = dependents.filter(|it| it.keywords().next().is_some());
    all.extend(dependents.map(|it| (it, Some(Condition::Has(it.key())))));
    Ok(all)
}
