//! Builds JSON that a shape accepts, and that some pins hold in.

use super::chance::Rng;
use super::dice::{Dice, Tape};
use super::fit::{Fitter, LONGEST_LIST};
use super::nesting::Nesting;
use super::{Scale, numbers, strings};
use crate::error::{Error, ErrorKind};
use crate::json::Found;
use crate::shape::{Count, Member, Object, Pins, Shape, TextShape, Touch};
use crate::value::JsonValue;
use serde_json::{Map, Value};
use std::collections::HashSet;

/// How often to roll again, for a unique item, a rule or a lint, before giving up.
pub const ATTEMPTS: u64 = 200;

pub struct Builder {
    scale: Scale,
    nesting: Nesting,
    fitter: Fitter,
    /// How many more values are rolled. Wide and deep would otherwise multiply.
    fuel: usize,
}

/// A value, or the constraint that could not be met.
pub type Built<T = Value> = Result<T, Error>;

/// The pins must fit the shape.
pub fn document(shape: &'static Shape, scale: Scale, pins: &Pins, dice: Dice<'_>) -> Built {
    let mut builder = Builder::new(scale);
    if !builder.nesting.can_end(shape) {
        return Err(unmet("a schema that has a finite value"));
    }
    builder.value(shape, pins, dice)
}

pub fn simplest(shape: &'static Shape, scale: Scale) -> Option<Value> {
    document(shape, scale, Pins::NONE, Dice::new(&mut Tape::default(), None)).ok()
}

pub fn unmet(what: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Impossible, &what, "no way to make it")
        .with_message(format!("could not make {what}"))
}

impl Builder {
    pub fn new(scale: Scale) -> Self {
        let fuel = 100 * (scale.size + 1);
        Self { scale, nesting: Nesting::default(), fitter: Fitter::default(), fuel }
    }

    fn value(&mut self, shape: &'static Shape, pins: &Pins, mut dice: Dice<'_>) -> Built {
        if let Some(value) = &pins.value {
            return Ok(value.clone());
        } else if self.nesting.is_too_deep() {
            return Err(Error::too_deep());
        }
        self.fuel = self.fuel.saturating_sub(1);
        if self.fuel == 0 {
            dice.settle();
        }
        dice.label(shape.name());
        let mark = self.nesting.enter(shape, self.scale.depth);
        let value = self.contents(shape, pins, dice);
        self.nesting.leave(mark);
        value
    }

    fn contents(&mut self, shape: &'static Shape, pins: &Pins, mut dice: Dice<'_>) -> Built {
        let none = || unmet(shape);
        Ok(match shape {
            Shape::Bool => dice.flag().into(),
            Shape::Integer(range) => numbers::integer(range.min, range.max, dice).into(),
            Shape::Number(range) => numbers::number(*range, dice).into(),
            Shape::Text(text) => {
                strings::matching(*text, self.scale, dice).ok_or_else(none)?.into()
            }
            Shape::Choice(values) => {
                let fits = |it: &&Found<'_>| pins.json_type.is_none_or(|ty| ty == it.json_type());
                dice.choose(&Vec::from_iter(values.iter().filter(fits)))
                    .ok_or_else(none)?
                    .to_value()
            }
            Shape::List { item, len, unique } => {
                self.list(item(), *len, *unique, pins, dice)?.into()
            }
            Shape::Object(object) => self.object(object, pins, dice)?,
            Shape::Tagged(union) => {
                let fits = |it: &&Object| self.fitter.object(shape, it, pins).is_ok();
                let variants = union.variants.iter().filter(fits).collect();
                let variants = self.nesting.possible(shape, variants, Nesting::can_end_object);
                self.object(dice.choose(&variants).ok_or_else(none)?, pins, dice)?
            }
            Shape::Either(union) => {
                let branches = union.branches.iter().map(|branch| branch());
                let branches = branches.filter(|it| self.fitter.shape(it, pins).is_ok()).collect();
                let branches = self.nesting.possible(shape, branches, Nesting::can_end);
                self.value(dice.choose(&branches).ok_or_else(none)?, pins, dice.part(0))?
            }
        })
    }

    pub fn list(
        &mut self,
        item: &'static Shape,
        len: Count,
        unique: bool,
        pins: &Pins,
        mut dice: Dice<'_>,
    ) -> Built<Vec<Value>> {
        let pinned = pins.inner.keys().filter_map(|token| token.parse::<usize>().ok()).max();
        let least = len.min.max(pinned.map_or(0, |last| last + 1));
        let size = self.scale.size;
        let count = dice.items(|rng| least + rng.growth(size, len.max - least, LONGEST_LIST));
        let count = if self.nesting.can_end(item) { count.clamp(least, len.max) } else { least };
        // A pinned item cannot give way to one before it.
        let fixed = pins.inner.values().filter_map(|it| it.value.clone()).map(JsonValue);
        let mut seen = HashSet::<_>::from_iter(fixed.clone());
        let has_repeats = unique && seen.len() < fixed.count();
        let mut items = Vec::new();
        while items.len() < count && !has_repeats {
            let pins =
                if pinned.is_some() { pins.at(&items.len().to_string()) } else { Pins::NONE };
            let mut is_new =
                |it: &Value| !unique || pins.value.is_some() || seen.insert(JsonValue(it.clone()));
            match self.fresh(item, items.len(), pins, dice.part(items.len()), &mut is_new)? {
                Some(item) => items.push(item),
                None => break,
            }
        }
        if items.len() < least {
            return Err(unmet(format_args!("{least} unique items, each {item}")));
        }
        Ok(items)
    }

    fn object(&mut self, object: &Object, pins: &Pins, dice: Dice<'_>) -> Built {
        let first = self.members(object, object.count, pins, dice)?.into();
        let mut broken = None;
        let mend = |json: &mut Value| {
            let mut judge =
                |touch| object.rules.iter().find(|rule| (rule.touch)(json, touch).is_some());
            // Mending for one rule may break another.
            let rule = judge(Touch::Mend(pins))
                .or_else(|| (object.rules.len() > 1).then(|| judge(Touch::Nothing))?);
            broken = rule.or(object.rules.first().filter(|_| !pins.hold_in(json)));
            (broken.is_none() && object.count.contains(json.as_object()?.len())).then_some(())
        };
        let found = self.search(object, pins, first, mend);
        found.map(|(json, ())| json).ok_or_else(|| match broken {
            Some(rule) => unmet(format_args!("an object that keeps this rule: {}", rule.doc))
                .with_hint(pins.is_empty().then_some("write `Rule::mend` for it")),
            None => unmet(format_args!("an object with {}", object.count.of("member"))),
        })
    }

    /// The first object that `accept` takes, of `first` and a series of others that follows from it.
    pub fn search<T>(
        &self,
        object: &Object,
        pins: &Pins,
        first: Value,
        mut accept: impl FnMut(&mut Value) -> Option<T>,
    ) -> Option<(Value, T)> {
        let mut json = first;
        if let Some(outcome) = accept(&mut json) {
            return Some((json, outcome));
        }
        let mut rng = Rng::from_words(0, [json.to_string()]);
        for attempt in 0..ATTEMPTS {
            // Most rules are easier to keep with less in the object.
            let mut builder = self.again(self.scale.size >> (attempt % 4));
            let mut tape = Tape::default();
            let dice = Dice::new(&mut tape, Some(&mut rng));
            json = builder.members(object, object.count, pins, dice).ok()?.into();
            if let Some(outcome) = accept(&mut json) {
                return Some((json, outcome));
            }
        }
        None
    }

    /// An object apart from its rules. It misses `count` only if it has too few members to choose
    /// from, or requires too many.
    pub fn members(
        &mut self,
        object: &Object,
        count: Count,
        pins: &Pins,
        mut dice: Dice<'_>,
    ) -> Built<Map<String, Value>> {
        let mut members = Map::new();
        for (index, member) in self.present(object, count, pins, &mut dice) {
            let value = match object.tag {
                Some((tag, word)) if tag == member.name => word.into(),
                _ => {
                    self.value((member.shape)(), pins.at(member.name), dice.part(index).part(0))?
                }
            };
            members.insert(member.name.to_owned(), value);
        }
        if let Some(item) = object.extra.map(|item| item()) {
            let undeclared = pins.inner.iter().filter(|(name, _)| object.member(name).is_none());
            for ((name, pins), index) in undeclared.zip(object.members.len() + 1..) {
                members.insert(name.clone(), self.value(item, pins, dice.part(index))?);
            }
            if self.nesting.can_end(item) {
                self.add_extra(object, item, count, &mut members, dice.part(object.members.len()))?;
            }
        }
        Ok(members)
    }

    /// The declared members to write, with their indices.
    fn present(
        &mut self,
        object: &Object,
        count: Count,
        pins: &Pins,
        dice: &mut Dice<'_>,
    ) -> Vec<(usize, &'static Member)> {
        let is_needed = |member: &Member| member.required || pins.inner.contains_key(member.name);
        let (mut present, optional): (Vec<_>, Vec<_>) =
            object.members.iter().enumerate().partition(|(_, member)| is_needed(member));
        let mut spare = Vec::new();
        for (index, member) in optional {
            if self.nesting.can_end((member.shape)()) {
                let wanted = dice.part(index).flag() && present.len() < count.max;
                if wanted { &mut present } else { &mut spare }.push((index, member));
            }
        }
        present.extend(spare.into_iter().take(count.min.saturating_sub(present.len())));
        present.sort_by_key(|(index, _)| *index);
        present
    }

    fn add_extra(
        &mut self,
        object: &Object,
        item: &'static Shape,
        count: Count,
        members: &mut Map<String, Value>,
        mut dice: Dice<'_>,
    ) -> Built<()> {
        const NAME: &Shape = &Shape::Text(TextShape::ANY);
        let [min, max] = [count.min, count.max].map(|limit| limit.saturating_sub(members.len()));
        let size = self.scale.size;
        let extra = dice.items(|rng| min + rng.growth(size, max - min, LONGEST_LIST));
        for index in 0..extra.clamp(min, max) {
            let mut dice = dice.part(index);
            let is_free = |name: &str| object.member(name).is_none() && !members.contains_key(name);
            let mut is_new = |it: &Value| it.as_str().is_some_and(is_free);
            if let Some(Value::String(name)) =
                self.fresh(NAME, index, Pins::NONE, dice.part(0), &mut is_new)?
            {
                members.insert(name, self.value(item, Pins::NONE, dice.part(1))?);
            }
        }
        Ok(())
    }

    /// The value that the dice give or, if that is taken, the first free one of a fixed series.
    fn fresh(
        &mut self,
        shape: &'static Shape,
        index: usize,
        pins: &Pins,
        dice: Dice<'_>,
        is_new: &mut dyn FnMut(&Value) -> bool,
    ) -> Built<Option<Value>> {
        let mut value = self.value(shape, pins, dice)?;
        for attempt in 0..ATTEMPTS {
            if is_new(&value) {
                return Ok(Some(value));
            }
            // As small as will do.
            let mut builder = self.again(1 + attempt as usize / 4);
            let mut rng = Rng(index as u64 * ATTEMPTS + attempt);
            value = builder.value(shape, pins, Dice::new(&mut Tape::default(), Some(&mut rng)))?;
        }
        Ok(None)
    }

    /// A builder for another try at this place, which is the same on playback whatever fuel is left.
    fn again(&self, size: usize) -> Self {
        Self { nesting: self.nesting.clone(), ..Self::new(self.scale.size(size)) }
    }
}
