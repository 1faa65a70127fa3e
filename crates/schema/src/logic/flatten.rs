//! Expands unions, conditionals and lists of types into a flat list of alternatives.
//!
//! Where no value can fit two, `oneOf` and `anyOf` mean the same. Where one can, the alternatives
//! become the variants of a union, and a `oneOf` becomes a rule of that union as well.

use super::alternative::{Alternative, are_apart, rules};
use super::conjunction::Conjunction;
use super::evaluated::{ITEMS, MEMBERS};
use super::expansion::Expansion;
use crate::error::Result;
use crate::files::SimpleType;
use agent_contracts_core::graph::{Id, Literal};
use agent_contracts_core::json::JsonType;
use std::collections::{BTreeSet, HashMap, HashSet};

/// Unions that stand side by side multiply. They may come to this many alternatives that are told
/// apart by type or by tag, and to this many that overlap. Past that, the later unions are rules.
const MOST_APART: usize = 512;
const MOST_OVERLAPPING: usize = 8;

pub fn alternatives<'a>(all: &Conjunction<'a>) -> Result<Vec<Alternative<'a>>> {
    let mut frontier = vec![Expansion::of(all)];
    let (mut modest, mut written) = (Vec::new(), HashSet::new());
    loop {
        // As many as the schema itself lists are never too many.
        written.extend(frontier.iter().map(|it| {
            (it.path.last().map(|branch| branch.at), it.tag.clone().filter(|_| it.path.is_empty()))
        }));
        let is_modest = frontier.len() <= written.len().max(MOST_OVERLAPPING);
        if !is_modest && frontier.len() > MOST_APART {
            break;
        }
        let steps = frontier.iter().map(Expansion::step).collect::<Result<Vec<_>>>()?;
        if steps.iter().all(Option::is_none) {
            match settle(&frontier)? {
                (options, are_apart) if are_apart || is_modest => return Ok(options),
                _ => break,
            }
        }
        let next = steps
            .into_iter()
            .zip(&frontier)
            .flat_map(|(step, old)| step.unwrap_or_else(|| vec![old.clone()]));
        let next = next.collect();
        let old = std::mem::replace(&mut frontier, next);
        if is_modest {
            modest = old;
        }
    }
    Ok(settle(&modest)?.0)
}

/// The alternatives in the schema's order, and whether no value can fit two.
fn settle<'a>(expansions: &[Expansion<'a>]) -> Result<(Vec<Alternative<'a>>, bool)> {
    let mut all = Vec::new();
    for expansion in expansions {
        for simple in expansion.all.simple_types() {
            all.extend(Alternative::new(expansion, simple)?.map(|option| (option, expansion)));
        }
    }
    let (mut kept, mut are_all_apart) = (Vec::new(), true);
    for json_type in JsonType::ALL {
        let group = all.iter().enumerate().filter(|(_, it)| it.0.simple.json_type() == json_type);
        let (positions, mut options) =
            without_dead_branches(group.map(|(at, it)| (at, it.0.clone())).collect())?;
        if !are_apart(&options)? {
            let exclusive = Vec::from_iter(positions.iter().flat_map(|at| all[*at].1.exclusive()));
            let Some(shared) = rules(&options[0].all, &exclusive, options[0].simple)? else {
                continue;
            };
            options.iter_mut().for_each(|option| option.shared.clone_from(&shared));
        }
        let mut group = Vec::from_iter(positions.into_iter().zip(options));
        let size = |group: &[(usize, Alternative<'_>)]| -> usize {
            group.iter().map(|it| it.1.literals.as_ref().map_or(1, Vec::len)).sum()
        };
        let before = size(&group);
        prune(&mut group);
        // A repeat is dropped, and what is unevaluated depends on the branch that is taken.
        let has_unevaluated = all
            .iter()
            .any(|it| [MEMBERS, ITEMS].iter().any(|name| it.0.all.uses(name).count() > 0));
        let hides_ties = size(&group) != before || has_unevaluated;
        group.iter_mut().for_each(|it| it.1.hides_ties = hides_ties);
        are_all_apart &= are_apart(&Vec::from_iter(group.iter().map(|it| it.1.clone())))?;
        kept.extend(group);
    }
    kept.sort_by_key(|(position, _)| *position);
    Ok((kept.into_iter().map(|(_, option)| option).collect(), are_all_apart))
}

/// Drops each branch that a conditional has left no value of its tag, unless one tagged enum holds
/// all the branches anyway.
fn without_dead_branches(
    mut group: Vec<(usize, Alternative<'_>)>,
) -> Result<(Vec<usize>, Vec<Alternative<'_>>)> {
    let dead = group.iter().filter(|it| it.1.is_dead).count();
    if dead > 0
        && (dead == group.len()
            || !are_apart(&Vec::from_iter(group.iter().map(|it| it.1.clone())))?)
    {
        let branches = group.chunk_by(|one, next| one.1.is_beside(&next.1));
        group =
            branches.filter(|all| all.iter().any(|it| !it.1.is_dead)).flatten().cloned().collect();
    }
    Ok(group.into_iter().unzip())
}

/// Keeps the first of the alternatives that have the same schemas, or the same strings or numbers.
fn drop_repeats(group: &mut Vec<(usize, Alternative<'_>)>) {
    let mut firsts = HashMap::new();
    for (position, option) in std::mem::take(group) {
        let spell = |literal: &Literal| literal.json().to_string();
        let words = option.literals.as_ref().map(|all| BTreeSet::from_iter(all.iter().map(spell)));
        let schemas = words.is_none().then(|| option.identity(Some(option.simple)));
        let method = option.all.annotation(&option.all.cx.config.dispatch.by);
        let first =
            *firsts.entry((words, schemas, option.rules.clone(), method)).or_insert(group.len());
        match group.get_mut(first) {
            None => group.push((position, option)),
            Some(_) if option.simple == SimpleType::Null => {}
            Some((_, first)) => first.absorb(&option),
        }
    }
}

/// Leaves no two alternatives of one JSON type that say the same, and no rule on a constant.
fn prune(group: &mut Vec<(usize, Alternative<'_>)>) {
    let is_free_boolean =
        |it: &Alternative<'_>| it.simple == SimpleType::Boolean && it.literals.is_none();
    let had_free_boolean = group.iter().any(|it| is_free_boolean(&it.1));
    drop_repeats(group);
    let mut constants = HashSet::new();
    group.retain_mut(|(_, option)| {
        if is_free_boolean(option) {
            option.literals = Some([true, false].map(Literal::Boolean).into());
        }
        let Some(literals) = &mut option.literals else { return true };
        let (graph, rules) = (option.all.cx.graph.borrow(), std::mem::take(&mut option.rules));
        literals.retain(|literal| {
            let keeps = |rule: &Id| graph.node(*rule).admits(literal.found());
            rules.iter().chain(&option.shared).all(keeps) && constants.insert(literal.clone())
        });
        !literals.is_empty()
    });
    if had_free_boolean && constants.len() == 2 {
        group.truncate(1);
        (group[0].1.literals, group[0].1.shared) = (None, Vec::new());
    } else if group.iter().all(|(_, option)| option.literals.is_some()) {
        group.iter_mut().for_each(|it| it.1.shared.clear());
    } else if group.iter().all(|it| it.1.is_beside(&group[0].1)) {
        // They make one variant, so no union is left to have the rules.
        group.iter_mut().for_each(|(_, it)| it.rules.append(&mut it.shared));
    }
}
