//! What a tolerant reader adds to a type: room for the members and the words that its schema lacks.

use super::Lowering;
use super::object::Case;
use super::site::Subject;
use super::union::constant;
use crate::error::Result;
use crate::files::SimpleType;
use crate::logic::Alternative;
use crate::names::distinct;
use crate::plan::{Body, Branch, Demand, Index, NameHint, Object, Text, Type, Union, Variant};
use agent_contracts_core::graph::{Graph, Id, Kind, Literal, Prose, Spec, Types};
use std::collections::{BTreeSet, HashMap};

impl<'a> Lowering<'a> {
    /// An enum of several words gets one more variant. A single word is a constant.
    pub(super) fn open_choice(&self, variants: Vec<Variant<Literal>>) -> Body {
        let constant = |it: &Variant<Literal>| Variant {
            name: it.name.clone(),
            prose: it.prose.clone(),
            content: Branch::Constant(it.content.clone()),
        };
        let mut union =
            Union { variants: variants.iter().map(constant).collect(), ..Union::default() };
        if self.add_unknown_word(&mut union) { Body::Union(union) } else { Body::Choice(variants) }
    }

    /// Whether the union has several words, and no other string, and so got a variant for any other.
    pub(super) fn add_unknown_word(&self, union: &mut Union) -> bool {
        let is_word =
            |it: &&Variant<Branch>| matches!(it.content, Branch::Constant(Literal::String(_)));
        let takes_text = |it: &Variant<Branch>| {
            it.content.ty().is_some_and(|ty| {
                let ty = self.plan.resolve(ty);
                !matches!(
                    ty,
                    Type::Boolean
                        | Type::Integer(..)
                        | Type::Number(_)
                        | Type::List { .. }
                        | Type::Tuple(_)
                        | Type::Map(_)
                ) && !matches!(self.plan.body(ty), Some(Body::Struct(_) | Body::Tagged(..)))
                    && !matches!(it.content, Branch::Member(..))
            })
        };
        let is_open = self.cx.config.tolerant
            && union.variants.iter().filter(is_word).count() > 1
            && !union.variants.iter().any(takes_text);
        if is_open {
            union.variants.push(unknown(&union.variants, Branch::of(unknown_word())));
        }
        is_open
    }

    /// For a tagged enum: the variant for any other word, which has what all the others share.
    pub(super) fn unknown_case(
        &mut self,
        options: &[Alternative<'a>],
        tag: &str,
        variants: &[Variant<Object>],
        index: Index,
    ) -> Result<Option<Variant<Object>>> {
        let object = self.cx.config.tolerant.then(|| self.common_members(options, tag, index));
        Ok(object.transpose()?.map(|object| unknown(variants, object)))
    }

    /// The same for a union whose variants hold their objects.
    pub(super) fn add_unknown_object(
        &mut self,
        union: &mut Union,
        options: &[Alternative<'a>],
        index: Index,
    ) -> Result<()> {
        if !self.cx.config.tolerant {
            return Ok(());
        }
        let objects =
            Vec::from_iter(options.iter().filter(|it| it.simple == SimpleType::Object).cloned());
        let (tag, words) = &match &union.tag {
            Some((tag, words)) => (tag.clone(), words.iter().map(|it| it.0.clone()).collect()),
            None => match partial_tag(&objects)? {
                Some(tag) => tag,
                None => return Ok(()),
            },
        };
        let body = Body::Struct(self.common_members(&objects, tag, index)?);
        let origin = self.plan.definitions[index].origin.clone();
        let subject = Subject {
            hint: NameHint::of_variant("Unknown", index),
            prose: Prose::default(),
            origin,
        };
        let demand = (tag.clone(), Demand::NoneOf(words.clone()));
        let content = Branch::Value(Type::Named(self.define(subject, body)), vec![demand]);
        union.variants.push(unknown(&union.variants, content));
        Ok(())
    }

    /// Weakens each `oneOf` rule from "exactly one branch" to "at most one", if the reader is tolerant.
    /// An object with an unknown member fits no closed branch as that is written, and must still pass.
    pub(super) fn exclusions(&self, rules: Vec<Id>) -> Vec<Id> {
        let graph = &mut self.cx.graph.borrow_mut();
        let guarded = |rule: Id| {
            let mut copies = HashMap::new();
            let is_simple = graph[rule]
                .beside()
                .into_iter()
                .all(|it| inclusive(graph, it, &mut copies) == it || is_exclusion(graph, it));
            if is_simple {
                return Vec::from_iter(
                    graph[rule].rules.iter().copied().filter(|it| is_exclusion(graph, *it)),
                );
            }
            let test = inclusive(graph, rule, &mut copies);
            vec![graph.add(Spec::new(Types::ALL, Kind::If(test, rule, Id::ANYTHING)))]
        };
        if self.cx.config.tolerant { rules.into_iter().flat_map(guarded).collect() } else { rules }
    }

    fn common_members(
        &mut self,
        options: &[Alternative<'a>],
        tag: &str,
        index: Index,
    ) -> Result<Object> {
        let mut common = options[0].clone();
        common.all.parts.retain(|part| options.iter().all(|it| it.all.contains(part.at)));
        common.rules.retain(|rule| options.iter().all(|it| it.rules.contains(rule)));
        common.twins.clear();
        let mut object = self.members(
            &common,
            Case { tag: None, content: Some((tag, unknown_word(), true)) },
            index,
        )?;
        if object.members.iter().all(|member| member.name != tag) {
            object.members.insert(0, self.member(&options[0].all, tag, unknown_word(), true)?);
        }
        Ok(object)
    }
}

/// A member that has a word of its own in each of several objects, and those words. The other objects
/// say nothing of it, and require something else, so they say more of their values than `Unknown` does.
fn partial_tag(objects: &[Alternative<'_>]) -> Result<Option<(String, Vec<String>)>> {
    let names = objects.iter().take(4).flat_map(|it| it.all.member_names().into_iter().take(16));
    for name in names {
        let (tagged, others): (Vec<_>, Vec<_>) =
            objects.iter().partition(|it| it.all.member_names().contains(&name));
        let mut words = BTreeSet::new();
        for object in tagged.iter().filter(|it| it.all.requires(name)) {
            words.extend(
                constant(&object.all, name)?.and_then(|it| Some(it.found().as_text()?.to_owned())),
            );
        }
        let is_known_by = |object: &&Alternative<'_>| {
            let is_own = |member: &&str| !tagged.iter().all(|it| it.all.requires(member));
            object.all.member_names().into_iter().filter(is_own).any(|it| object.all.requires(it))
        };
        if words.len() > 1 && words.len() == tagged.len() && others.iter().all(is_known_by) {
            return Ok(Some((name.to_owned(), words.into_iter().collect())));
        }
    }
    Ok(None)
}

/// A node with each `oneOf` for its own value read as an `anyOf`.
fn inclusive(graph: &mut Graph, id: Id, copies: &mut HashMap<Id, Id>) -> Id {
    if let Some(copy) = copies.get(&id) {
        return *copy;
    }
    let mut spec = graph[id].clone();
    spec.rules.retain(|rule| !is_exclusion(graph, *rule));
    spec.rules.iter_mut().for_each(|rule| *rule = inclusive(graph, *rule, copies));
    match &mut spec.kind {
        Kind::Union(union) => {
            union.branches.iter_mut().for_each(|it| it.node = inclusive(graph, it.node, copies))
        }
        Kind::If(_, then, otherwise) => {
            [then, otherwise].into_iter().for_each(|it| *it = inclusive(graph, *it, copies))
        }
        _ => {}
    }
    let copy = if spec.beside() == graph[id].beside() { id } else { graph.add(spec) };
    *copies.entry(id).or_insert(copy)
}

fn is_exclusion(graph: &Graph, id: Id) -> bool {
    matches!(graph[id].kind, Kind::AtMostOne(_))
}

fn unknown_word() -> Type {
    Type::String(Text { is_unknown: true, ..Text::default() })
}

fn unknown<T>(others: &[Variant<T>], content: T) -> Variant<T> {
    let mut taken = others.iter().map(|it| it.name.clone()).collect();
    let name = if others.iter().any(|it| it.name == "Unknown") { "Unlisted" } else { "Unknown" };
    let prose = Prose::comment("One that the schema does not have, which is a lint.");
    Variant { name: distinct(name, &mut taken), prose, content }
}
