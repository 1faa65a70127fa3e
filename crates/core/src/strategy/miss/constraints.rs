//! Goes through a schema, and misses each of its constraints once.

use super::plant::{Aim, Mistake, NearMiss, Target, foreign_members, is_under};
use super::rules::ways;
use super::scalars::just_outside;
use crate::error::ErrorKind;
use crate::graph::{Kind, Node, Pins};
use crate::json::{JsonType, Segment};
use crate::strategy::build;
use crate::strategy::choices::{Choices, Chooser};
use crate::strategy::fit::Fitter;
use crate::strategy::nesting::{LAST_LEVEL, identity};
use crate::strategy::recipe::Recipe;
use std::collections::HashSet;

/// One constraint: the pins that give a document its place, and the smallest miss of it.
pub struct Constraint {
    #[cfg_attr(not(feature = "proptest"), expect(dead_code))]
    pub route: Pins,
    pub miss: NearMiss,
}

/// Those that are aimed at, in the schema's order.
pub fn constraints(recipe: &Recipe, aim: &Aim) -> Vec<Constraint> {
    let recipe = Recipe { scale: recipe.scale.size(0), ..recipe.clone() };
    let mut guide = recipe.pins.clone();
    guide.require(&aim.under);
    let mut survey = Survey {
        recipe: &recipe,
        aim,
        fitter: Fitter::default(),
        seen: HashSet::new(),
        found: Vec::new(),
    };
    survey.place(recipe.root.node(), &guide, "", guide.clone());
    survey.found
}

struct Survey<'a> {
    recipe: &'a Recipe,
    aim: &'a Aim,
    fitter: Fitter,
    /// A named type has one set of constraints, wherever it is used, unless a guide leads through
    /// it.
    seen: HashSet<(usize, Option<*const Pins>)>,
    found: Vec<Constraint>,
}

impl Survey<'_> {
    /// `guide` is what the user pinned or aimed at from here on. `route` leads here from the root.
    fn place(&mut self, node: Node<'_>, guide: &Pins, pointer: &str, mut route: Pins) {
        let is_on_the_way = self.aim.includes(pointer) || is_under(&self.aim.under, pointer);
        if is_on_the_way && guide.value.is_none() && pointer.matches('/').count() <= LAST_LEVEL {
            route.require(pointer);
            self.miss(node, false, pointer, &route, [(Mistake::Own(ErrorKind::WrongType), 0)]);
            self.branch(node, guide, pointer, &route);
        }
    }

    fn branch(&mut self, node: Node<'_>, guide: &Pins, pointer: &str, route: &Pins) {
        let key = (!guide.is_empty()).then_some(std::ptr::from_ref(guide));
        if self.fitter.node(node, guide).is_err()
            || identity(node).is_some_and(|name| !self.seen.insert((name, key)))
        {
            return;
        }
        let mut typed = route.clone();
        typed.require(pointer).json_type =
            JsonType::ALL.into_iter().find(|it| node.types.takes(*it));
        let Kind::Union(union) = node.kind() else {
            return self.value(node, guide, pointer, typed);
        };
        self.miss(
            node,
            false,
            pointer,
            &typed,
            ways(node).into_iter().map(|it| (Mistake::Rule(it), 0)),
        );
        for branch in &union.branches {
            let mut route = route.clone();
            if union.overlaps() {
                route.require(pointer).variant = Some(branch.name.clone());
            }
            self.branch(node.at(branch.node), guide, pointer, &route);
        }
    }

    fn value(&mut self, node: Node<'_>, guide: &Pins, pointer: &str, mut route: Pins) {
        for object in node.objects() {
            if self.fitter.object(node, object, guide).is_ok() {
                self.object(node, object, guide, pointer, route.clone());
            }
        }
        let kinds = Vec::from_iter(self.aim.kinds().filter(|kind| *kind != ErrorKind::WrongType));
        let ways = |kind| if kind == ErrorKind::OutOfRange { just_outside(node).len() } else { 1 };
        let mistakes = kinds
            .into_iter()
            .flat_map(|kind| (0..ways(kind)).map(move |way| (Mistake::Own(kind), way)));
        if let Kind::Array(array) = node.kind() {
            let (repeats, others): (Vec<_>, _) =
                mistakes.partition(|it| it.0.kind() == ErrorKind::RepeatedItem);
            self.miss(node, false, pointer, &route, others);
            let free = (0..)
                .map(|index: usize| index.to_string())
                .filter(|it| !guide.inner.contains_key(it));
            for token in guide.inner.keys().cloned().chain(free.take(array.prefix.len().max(1))) {
                self.place(
                    node.at(token.parse().map_or(array.items, |index| array.item(index))),
                    guide.at(&token),
                    &format!("{pointer}/{token}"),
                    route.clone(),
                );
            }
            route.require(&format!("{pointer}/0"));
            self.miss(node, false, pointer, &route, repeats);
        } else if node.objects().next().is_none() {
            self.miss(node, false, pointer, &route, mistakes);
        }
    }

    /// `node` is `outer` itself, or one of its variants.
    fn object(
        &mut self,
        outer: Node<'_>,
        node: Node<'_>,
        guide: &Pins,
        pointer: &str,
        mut route: Pins,
    ) {
        use {ErrorKind::*, Mistake::Own};
        let (object, below) =
            (node.object(), |name: &str| format!("{pointer}{}", Segment::Member(name)));
        if let Some((tag, word)) = &object.tag {
            route.require(&below(tag)).value = Some(word[..].into());
            self.miss(outer, true, &below(tag), &route, [(Own(UnknownValue), 0)]);
        }
        for (way, member) in object.required().enumerate() {
            // With no tag, each conditional on it holds, and may require any member.
            let (mut full, before) = (route.clone(), self.found.len());
            if object.word_at(&member.name).is_some() {
                object.members.iter().for_each(|it| _ = full.require(&below(&it.name)));
                self.miss(outer, false, pointer, &full, [(Own(MissingMember), way)]);
            }
            if self.found.len() == before {
                self.miss(outer, false, pointer, &route, [(Own(MissingMember), way)]);
            }
        }
        let mistakes = ((0..=foreign_members(outer, node).len())
            .map(|way| (Own(UnknownMember), way)))
        .chain([(Own(TooFewMembers), 0), (Own(TooManyMembers), 0)])
        .chain(ways(node).into_iter().map(|it| (Mistake::Rule(it), 0)));
        self.miss(outer, false, pointer, &route, mistakes);

        let declared = object.members.iter().map(|member| member.name.clone());
        let guided = guide.inner.keys().filter(|name| object.member(name).is_none()).cloned();
        let other = (1..).map(|length| "x".repeat(length)).find(|it| object.member(it).is_none());
        let names = declared.chain(guided).chain(build::plain_name(node).or(other));
        for name in names.filter(|name| object.word_at(name).is_none()) {
            if let Some(member) = node.value_of(&name) {
                self.place(member, guide.at(&name), &below(&name), route.clone());
            }
        }
    }

    /// Makes each mistake that can be made alone, with which of the ways to make it.
    fn miss<'g>(
        &mut self,
        node: Node<'_>,
        is_tag: bool,
        pointer: &str,
        route: &Pins,
        mistakes: impl IntoIterator<Item = (Mistake<'g>, usize)>,
    ) {
        let mut mistakes = Vec::from_iter(mistakes);
        mistakes.retain(|(mistake, _)| {
            self.aim.includes(pointer) && self.aim.kinds().any(|it| it == mistake.kind())
        });
        if mistakes.is_empty() {
            return;
        }
        let routed = Recipe { pins: route.clone(), ..self.recipe.clone() };
        let Ok(valid) = routed.document(Chooser::new(&mut Choices::default(), None)) else {
            return;
        };
        let Some(value) = valid.pointer(pointer) else { return };
        let target = Target { pointer: pointer.to_owned(), node, value, is_tag };
        for (mistake, way) in mistakes {
            let miss = target.spoil(
                self.recipe,
                &valid,
                mistake,
                Chooser::new(&mut Choices::picking(way), None),
            );
            self.found.extend(miss.map(|miss| Constraint { route: route.clone(), miss }));
        }
    }
}
