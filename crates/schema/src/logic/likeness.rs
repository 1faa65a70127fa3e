//! Finds the branches of a union that accept the same values, however each is written.

use super::alternative::{Alternative, are_apart};
use super::conjunction::Conjunction;
use super::context::Context;
use super::flatten::alternatives;
use super::scalars::scalar;
use super::spelling::spelling;
use crate::error::Result;
use crate::files::{Address, Fragment, SimpleType};
use agent_contracts_core::graph::{Id, Literal};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Makes one alternative of those that no value can tell apart.
pub fn merge_alike<'a>(options: Vec<Alternative<'a>>) -> Result<Vec<Alternative<'a>>> {
    if options.iter().all(|option| option.simple == SimpleType::Object) && are_apart(&options)? {
        return Ok(options);
    }
    let (mut kept, mut by_outline) =
        (Vec::<Alternative<'a>>::new(), HashMap::<_, Vec<usize>>::new());
    'options: for option in options {
        // Under `oneOf`, a value that fits two branches is refused.
        if option.shared.is_empty() && option.literals.is_none() {
            let rivals = by_outline.entry(outline(&option)).or_default();
            for &at in &*rivals {
                let cx = option.all.cx;
                if cx.optional(|| Comparison::new(cx).alternatives(&kept[at], &option))
                    == Some(true)
                {
                    kept[at].absorb(&option);
                    continue 'options;
                }
            }
            rivals.push(kept.len());
        }
        kept.push(option);
    }
    Ok(kept)
}

/// It takes a pair to be alike while that pair is compared, so that recursion ends. Any difference
/// ends the whole comparison, so nothing that was taken for granted outlives one.
struct Comparison<'a> {
    cx: &'a Context<'a>,
    schemas: HashSet<[Vec<Address>; 2]>,
    nodes: HashSet<[Id; 2]>,
}

impl<'a> Comparison<'a> {
    fn new(cx: &'a Context<'a>) -> Self {
        Self { cx, schemas: HashSet::new(), nodes: HashSet::new() }
    }

    fn alternatives(&mut self, one: &Alternative<'a>, other: &Alternative<'a>) -> Result<bool> {
        let pair = [one, other];
        if outline(one) != outline(other)
            || !same(pair, |option| (&option.tag, literals(option), self.own_settings(option)))
            || !self.rules(&one.rules, &other.rules)
            || !self.rules(&one.shared, &other.shared)
        {
            return Ok(false);
        }
        let [one, other] = match one.simple {
            _ if one.literals.is_some() => return Ok(true),
            SimpleType::Array | SimpleType::Object => pair.map(places),
            simple => return Ok(scalar(&one.all, simple)? == scalar(&other.all, simple)?),
        };
        let counts = |option: &Alternative<'a>| match option.simple {
            SimpleType::Array => (option.all.count("minItems", "maxItems"), option.all.is_unique()),
            _ => (option.all.count("minProperties", "maxProperties"), false),
        };
        let mut is_alike = same(pair, counts) && one.len() == other.len();
        for (one, other) in one.iter().zip(&other) {
            is_alike = is_alike && self.schemas(one, other)?;
        }
        Ok(is_alike)
    }

    fn schemas(&mut self, one: &[Fragment<'a>], other: &[Fragment<'a>]) -> Result<bool> {
        let pair = [Conjunction::of(self.cx, one)?, Conjunction::of(self.cx, other)?];
        let addresses = pair.each_ref().map(|all| Vec::from_iter(all.parts.iter().map(|it| it.at)));
        let Some(&at) = one.iter().chain(other).next() else { return Ok(true) };
        if addresses[0] == addresses[1] || !self.schemas.insert(addresses) {
            return Ok(true);
        }
        let mut sides = [alternatives(&pair[0])?, alternatives(&pair[1])?];
        sides.iter_mut().for_each(|options| options.sort_by_cached_key(outline));
        let mut is_alike = sides[0].len() == sides[1].len();
        for (one, other) in sides[0].iter().zip(&sides[1]) {
            is_alike = is_alike && self.cx.deeper(at, || self.alternatives(one, other))?;
        }
        Ok(is_alike)
    }

    fn rules(&mut self, one: &[Id], other: &[Id]) -> bool {
        let graph = self.cx.graph.borrow();
        let mut waiting = vec![[one.to_vec(), other.to_vec()]];
        while let Some([one, other]) = waiting.pop() {
            self.cx.charge(one.len());
            if one.len() != other.len() {
                return false;
            }
            for pair in one.into_iter().zip(other).map(<[Id; 2]>::from) {
                if pair[0] != pair[1] && self.nodes.insert(pair) {
                    let [one, other] = pair.map(|id| spelling(graph.node(id)));
                    if one.0 != other.0 {
                        return false;
                    }
                    waiting.push([one.1, other.1]);
                }
            }
        }
        true
    }

    /// Its hand-written rules and its privacy marks, which one type must not lose.
    fn own_settings(&self, option: &Alternative<'a>) -> (Vec<Address>, Vec<Option<&'a str>>) {
        let parts = option.all.parts.iter().copied();
        let mark = |part: Fragment<'a>| part.child(&self.cx.config.privacy.as_ref()?.keyword);
        let ruled = parts.clone().filter(|part| self.cx.has_rule_at(*part)).map(|part| part.at);
        (ruled.collect(), parts.filter_map(mark).map(Fragment::as_str).collect())
    }
}

/// Its JSON type and, for an object, each member's name and whether it is required.
fn outline<'a>(option: &Alternative<'a>) -> (SimpleType, BTreeSet<(&'a str, bool)>) {
    let required = HashSet::<_>::from_iter(option.all.required());
    let are_free =
        |schemas: &[Fragment<'a>]| schemas.iter().all(|it| it.is(true) || it.has_only(&[]));
    let is_open = are_free(&option.all.undeclared().concat());
    let says_something =
        |name: &&str| !is_open || required.contains(name) || !are_free(&option.all.member(name));
    let names =
        if option.simple == SimpleType::Object { option.all.member_names() } else { Vec::new() };
    let names = names.into_iter().filter(says_something);
    (option.simple, names.map(|name| (name, required.contains(name))).collect())
}

/// The schemas of each place inside an array or an object.
fn places<'a>(option: &Alternative<'a>) -> Vec<Vec<Fragment<'a>>> {
    let all = &option.all;
    match option.simple {
        SimpleType::Array => (0..=all.prefix_len()).map(|index| all.item(index)).collect(),
        _ => outline(option)
            .1
            .iter()
            .map(|(name, _)| all.member(name))
            .chain(all.undeclared())
            .collect(),
    }
}

fn literals<'o>(option: &'o Alternative<'_>) -> Option<HashSet<&'o Literal>> {
    option.literals.as_ref().map(HashSet::from_iter)
}

fn same<T, K: PartialEq>([one, other]: [T; 2], key: impl Fn(T) -> K) -> bool {
    key(one) == key(other)
}
