//! Objects: which members they have, and keeping their rules.

use super::{ATTEMPTS, Builder, Built, scalar, unmet};
use crate::shape::{Count, Member, Object, Pins, Shape, TextShape, Touch};
use crate::strategy::Scale;
use crate::strategy::dice::{Dice, Tape};
use crate::strategy::fit::LONGEST_LIST;
use crate::strategy::repair::name_shapes;
use serde_json::{Map, Value};

/// The simplest name that an object's demands suggest for an undeclared member.
pub fn plain_name(object: &Object) -> Option<String> {
    let simplest =
        |shape| scalar(&shape, Scale::default(), Pins::NONE, Dice::new(&mut Tape::default(), None));
    name_shapes(object.demands).into_iter().find_map(simplest)?.as_str().map(str::to_owned)
}

impl Builder {
    pub(super) fn object(
        &mut self,
        shape: &'static Shape,
        object: &Object,
        pins: &Pins,
        dice: Dice<'_>,
    ) -> Built {
        let draw = |this: &mut Self, dice: Dice<'_>| {
            Ok(this.members(object, object.count, pins, dice)?.into())
        };
        let first = draw(self, dice)?;
        let (mut broken, mut unkept) = (None, None);
        let mend = |json: &mut Value| {
            let mut judge =
                |touch| object.rules.iter().find(|rule| (rule.touch)(json, touch).is_some());
            // Mending for one rule may break another.
            let rule = judge(Touch::Mend(pins))
                .or_else(|| (object.rules.len() > 1).then(|| judge(Touch::Nothing))?);
            broken = rule.or(object.rules.first().filter(|_| !pins.hold_in(json)));
            if broken.is_none() {
                unkept = self.keep(shape, object.demands, pins, json).err();
            }
            let is_counted = object.count.contains(json.as_object()?.len());
            (broken.is_none() && unkept.is_none() && is_counted).then_some(())
        };
        let attempts = if object.rules.is_empty() { self.attempts() } else { ATTEMPTS };
        let found = self.search(attempts, first, draw, mend);
        found.map(|(json, ())| json).ok_or_else(|| match (broken, unkept) {
            (Some(rule), _) => {
                if pins.is_empty() {
                    self.effort.give_up();
                }
                unmet(format_args!("an object that keeps this rule: {}", rule.doc))
                    .with_hint(pins.is_empty().then_some("write `Rule::mend` for it"))
            }
            (_, Some(demand)) => unmet(demand),
            _ => unmet(format_args!("an object with {}", object.count.of("member"))),
        })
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
                Some((tag, word)) if tag == member.name => Ok(word.into()),
                _ => self.value((member.shape)(), pins.at(member.name), dice.part(index).part(0)),
            };
            let is_needed = member.required || pins.inner.contains_key(member.name);
            members.extend(
                self.unless_needed(value, is_needed)?.map(|it| (member.name.to_owned(), it)),
            );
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
        let (size, names) = (self.scale.size, name_shapes(object.demands));
        let extra = dice.items(|rng| min + rng.growth(size, max - min, LONGEST_LIST));
        for index in 0..extra.clamp(min, max) {
            let mut dice = dice.part(index);
            let is_free = |name: &str| object.member(name).is_none() && !members.contains_key(name);
            let mut is_new = |it: &Value| it.as_str().is_some_and(is_free);
            // One more than there are, for a name that is free of them all.
            let fitting = (!names.is_empty())
                .then(|| dice.part(2).choose(&Vec::from_iter(0..=names.len())))
                .flatten();
            let fitting =
                fitting.and_then(|it| scalar(names.get(it)?, self.scale, Pins::NONE, dice.part(0)));
            let name = match fitting.filter(&mut is_new) {
                None => self.fresh(NAME, index, Pins::NONE, dice.part(0), &mut is_new)?,
                fitting => fitting,
            };
            if let Some(Value::String(name)) = name {
                let value = self.value(item, Pins::NONE, dice.part(1));
                members.extend(self.unless_needed(value, index < min)?.map(|it| (name, it)));
            }
        }
        Ok(())
    }
}
