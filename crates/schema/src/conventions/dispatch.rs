//! An annotation such as `x-method` ties a branch of a call's `params` to one `method`.

use crate::config::Dispatch;
use crate::error::Result;
use crate::files::{Addition, FOREIGN_METHODS, Fragment, METHODS, SimpleType};
use crate::logic::{Conjunction, Context, methods_of, refuses, tag_words};
use agent_contracts_core::json::Found;
use serde_json::json;
use std::collections::{BTreeSet, HashSet};

/// A call with a known method must have that method's parameters.
pub fn methods<'a>(cx: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Vec<Addition> {
    schemas.iter().copied().flat_map(|call| conditions(cx, call).unwrap_or_default()).collect()
}

/// In a union of calls, a method that one branch knows is no unknown method to another.
pub fn foreign_methods<'a>(cx: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Vec<Addition> {
    let has_any = schemas.iter().copied().any(|schema| schema.keyword(METHODS.name).is_some());
    let unions = schemas.iter().copied().filter(|_| has_any).flat_map(Fragment::unions);
    unions.flat_map(|union| exclusions(cx, union).unwrap_or_default()).collect()
}

fn conditions<'a>(cx: &'a Context<'a>, call: Fragment<'a>) -> Result<Option<Addition>> {
    let Dispatch { tag, content, by, .. } = &cx.config.dispatch;
    let Some(params) = call.keyword("properties").and_then(|members| members.child(content)) else {
        return Ok(None);
    };
    let mut methods = Vec::<(&str, Vec<Fragment<'a>>)>::new();
    let object = Conjunction::of(cx, &[call])?;
    for (branch, all) in leaves(cx, params, |all| all.annotation(by).is_some())? {
        let Some(word) = all.annotation(by) else { continue };
        cx.charge(methods.len());
        match methods.iter_mut().find(|method| method.0 == word) {
            Some((_, branches)) => branches.push(branch),
            None if refuses(&object, tag, word)? => {}
            None => methods.push((word, vec![branch])),
        }
    }
    let is_one_method = tag_words(&object, tag)?.is_some_and(|words| words.len() == 1);
    if methods.is_empty() || is_one_method || tag == content {
        return Ok(None);
    }
    let mut conditions = Vec::new();
    for (word, branches) in methods {
        let mut allowed = Vec::from_iter(branches.iter().map(|branch| branch.link()));
        let mut then = json!({ "required": [content] });
        if may_be_left_out(cx, &branches)? {
            allowed.push(json!({ "type": "null" }));
            then = json!({});
        }
        then["properties"] = json!({ content: { "anyOf": allowed } });
        let test = json!({ "type": "object", "properties": { tag: { "const": word } }, "required": [tag] });
        conditions.push(json!({ "if": test, "then": then }));
    }
    Ok(Some(call.plus(METHODS, json!({ "allOf": conditions }), params)))
}

/// JSON-RPC lets a call leave out parameters that would be empty.
fn may_be_left_out<'a>(cx: &'a Context<'a>, branches: &[Fragment<'a>]) -> Result<bool> {
    for &branch in branches {
        let (all, node) = (Conjunction::of(cx, &[branch])?, cx.subschema(branch)?);
        let types = all.simple_types();
        let is_list = !types.contains(&SimpleType::Object)
            || types.contains(&SimpleType::Array)
                && all.constraining(Some(SimpleType::Object)).is_empty();
        let empty = if is_list { Found::Array } else { Found::Object };
        if types == [SimpleType::Null] || cx.graph.borrow().node(node).admits(empty) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn exclusions<'a>(cx: &'a Context<'a>, union: Fragment<'a>) -> Result<Vec<Addition>> {
    let mut known = Vec::new();
    for branch in union.children() {
        let is_call = |all: &Conjunction<'a>| all.uses(METHODS.name).next().is_some();
        let calls = leaves(cx, branch, is_call)?;
        let words = calls.iter().flat_map(|(_, call)| methods_of(call)).map(|method| method.word);
        known.push((branch, BTreeSet::from_iter(words)));
    }
    known.retain(|(_, words)| !words.is_empty());
    let all = BTreeSet::from_iter(known.iter().flat_map(|(_, words)| words).copied());
    cx.spend(all.len() * known.len(), union)?;
    let exclusion = |(branch, own): &(Fragment<'a>, BTreeSet<&str>)| {
        let foreign = Vec::from_iter(all.difference(own));
        let schema =
            json!({ "properties": { &cx.config.dispatch.tag: { "not": { "enum": foreign } } } });
        (!foreign.is_empty()).then(|| branch.plus(FOREIGN_METHODS, schema, *branch))
    };
    Ok(known.iter().filter_map(exclusion).collect())
}

/// The schema itself if it is wanted, or else the wanted branches of its unions, at any depth.
fn leaves<'a>(
    cx: &'a Context<'a>,
    schema: Fragment<'a>,
    is_wanted: impl Fn(&Conjunction<'a>) -> bool,
) -> Result<Vec<(Fragment<'a>, Conjunction<'a>)>> {
    let (mut waiting, mut seen, mut leaves) = (vec![schema], HashSet::new(), Vec::new());
    while let Some(branch) = waiting.pop() {
        let all = Conjunction::of(cx, &[branch])?;
        if is_wanted(&all) {
            leaves.push((branch, all));
            continue;
        }
        let unions =
            all.parts.into_iter().filter(|part| seen.insert(part.at)).flat_map(Fragment::unions);
        waiting.extend(Vec::from_iter(unions.flat_map(Fragment::children)).into_iter().rev());
    }
    Ok(leaves)
}
