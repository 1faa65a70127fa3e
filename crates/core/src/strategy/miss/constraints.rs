//! Goes through a schema, and misses each of its constraints once.

use super::plant::{Aim, NearMiss, Target, foreign_members, is_under};
use super::rules::leaves;
use super::scalars::just_outside;
use crate::error::ErrorKind;
use crate::json::{JsonType, Segment};
use crate::shape::{Object, Pins, Shape};
use crate::strategy::build;
use crate::strategy::dice::{Dice, Tape};
use crate::strategy::fit::Fitter;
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
    survey.place(recipe.shape, &guide, "", guide.clone());
    survey.found
}

struct Survey<'a> {
    recipe: &'a Recipe,
    aim: &'a Aim,
    fitter: Fitter,
    /// A named type has one set of constraints, wherever it is used, unless a guide leads through
    /// it.
    seen: HashSet<(&'static str, Option<*const Pins>)>,
    found: Vec<Constraint>,
}

impl Survey<'_> {
    /// `guide` is what the user pinned or aimed at from here on. `route` leads here from the root.
    fn place(&mut self, shape: &'static Shape, guide: &Pins, pointer: &str, mut route: Pins) {
        let is_on_the_way = self.aim.includes(pointer) || is_under(&self.aim.under, pointer);
        if is_on_the_way && guide.value.is_none() {
            route.require(pointer);
            self.miss(shape, false, pointer, &route, [(ErrorKind::WrongType, 0)]);
            self.branch(shape, guide, pointer, &route);
        }
    }

    fn branch(&mut self, shape: &'static Shape, guide: &Pins, pointer: &str, route: &Pins) {
        let key = (!guide.is_empty()).then_some(std::ptr::from_ref(guide));
        if self.fitter.shape(shape, guide).is_err()
            || shape.name().is_some_and(|name| !self.seen.insert((name, key)))
        {
            return;
        }
        let mut typed = route.clone();
        typed.require(pointer).json_type =
            JsonType::ALL.into_iter().find(|it| shape.branch(*it).is_some());
        let Shape::Either(union) = shape else { return self.value(shape, guide, pointer, typed) };
        self.miss(
            shape,
            false,
            pointer,
            &typed,
            (0..leaves(union.demands).len()).map(|way| (ErrorKind::Rule, way)),
        );
        for (index, branch) in union.branches.iter().enumerate() {
            let mut route = route.clone();
            if let Some(&variant) = union.variants.get(index) {
                route.require(pointer).variant = Some(variant);
            }
            self.branch(branch(), guide, pointer, &route);
        }
    }

    fn value(&mut self, shape: &'static Shape, guide: &Pins, pointer: &str, mut route: Pins) {
        for object in shape.objects() {
            if self.fitter.object(shape, object, guide).is_ok() {
                self.object(shape, object, guide, pointer, route.clone());
            }
        }
        let kinds = Vec::from_iter(self.aim.kinds().filter(|kind| *kind != ErrorKind::WrongType));
        let ways = |kind| if kind == ErrorKind::OutOfRange { just_outside(shape).len() } else { 1 };
        let mistakes =
            kinds.into_iter().flat_map(|kind| (0..ways(kind)).map(move |way| (kind, way)));
        if let Shape::List { item, .. } = shape {
            let (repeats, others): (Vec<_>, _) =
                mistakes.partition(|it| it.0 == ErrorKind::RepeatedItem);
            self.miss(shape, false, pointer, &route, others);
            let free = (0..)
                .map(|index: usize| index.to_string())
                .find(|it| !guide.inner.contains_key(it));
            for token in guide.inner.keys().chain(&free) {
                self.place(item(), guide.at(token), &format!("{pointer}/{token}"), route.clone());
            }
            route.require(&format!("{pointer}/0"));
            self.miss(shape, false, pointer, &route, repeats);
        } else if shape.objects().is_empty() {
            self.miss(shape, false, pointer, &route, mistakes);
        }
    }

    fn object(
        &mut self,
        shape: &'static Shape,
        object: &Object,
        guide: &Pins,
        pointer: &str,
        mut route: Pins,
    ) {
        use ErrorKind::*;
        let below = |name: &str| format!("{pointer}{}", Segment::Member(name));
        if let Some((tag, word)) = object.tag {
            route.require(&below(tag)).value = Some(word.into());
            self.miss(shape, true, &below(tag), &route, [(UnknownValue, 0)]);
        }
        let required = object.members.iter().filter(|member| member.required);
        for (way, member) in required.enumerate() {
            // With no tag, each conditional on it holds, and may require any member.
            let (mut full, before) = (route.clone(), self.found.len());
            if object.tag.is_some_and(|(tag, _)| tag == member.name) {
                object.members.iter().for_each(|it| _ = full.require(&below(it.name)));
                self.miss(shape, false, pointer, &full, [(MissingMember, way)]);
            }
            if self.found.len() == before {
                self.miss(shape, false, pointer, &route, [(MissingMember, way)]);
            }
        }
        let mistakes = ((0..=foreign_members(shape, object).len()).map(|way| (UnknownMember, way)))
            .chain([(TooFewMembers, 0), (TooManyMembers, 0)])
            .chain((0..object.rules.len() + leaves(object.demands).len()).map(|way| (Rule, way)));
        self.miss(shape, false, pointer, &route, mistakes);

        let declared = object.members.iter().map(|member| member.name.to_owned());
        let guided = guide.inner.keys().filter(|name| object.member(name).is_none()).cloned();
        let other = (1..).map(|length| "x".repeat(length)).find(|it| object.member(it).is_none());
        let names = declared.chain(guided).chain(build::plain_name(object).or(other));
        for name in names.filter(|name| object.tag.is_none_or(|(tag, _)| tag != name)) {
            if let Some(member) = object.shape_of(&name) {
                self.place(member, guide.at(&name), &below(&name), route.clone());
            }
        }
    }

    /// Makes each mistake that can be made alone: a kind, and which of the ways to make it.
    fn miss(
        &mut self,
        shape: &'static Shape,
        is_tag: bool,
        pointer: &str,
        route: &Pins,
        mistakes: impl IntoIterator<Item = (ErrorKind, usize)>,
    ) {
        let mut mistakes = Vec::from_iter(mistakes);
        mistakes.retain(|(kind, _)| {
            self.aim.includes(pointer) && self.aim.kinds().any(|it| it == *kind)
        });
        if mistakes.is_empty() {
            return;
        }
        let routed = Recipe { pins: route.clone(), ..self.recipe.clone() };
        let Ok(valid) = routed.document(Dice::new(&mut Tape::default(), None)) else { return };
        let Some(value) = valid.pointer(pointer) else { return };
        let target = Target { pointer: pointer.to_owned(), shape, value, is_tag };
        for (kind, way) in mistakes {
            let miss =
                target.spoil(self.recipe, &valid, kind, Dice::new(&mut Tape::picking(way), None));
            self.found.extend(miss.map(|miss| Constraint { route: route.clone(), miss }));
        }
    }
}
