//! Objects: which members they have, and keeping their rules.

use super::{ATTEMPTS, Builder, Built, scalar, unmet};
use crate::graph::{Count, Id, Kind, Member, Node, Pins, Touch};
use crate::json::{JsonObject, JsonValue};
use crate::strategy::Scale;
use crate::strategy::choices::{Choices, Chooser};
use crate::strategy::entropy::{Entropy, Rng};
use crate::strategy::fit::LONGEST_LIST;
use crate::strategy::plain;
use crate::strategy::repair::{holds, name_nodes};

/// The simplest name that an object's rules suggest for an undeclared member.
pub fn plain_name(node: Node<'_>) -> Option<String> {
    let simplest = |name| {
        scalar(name, Scale::default(), Pins::NONE, Chooser::new(&mut Choices::default(), None))
    };
    name_nodes(node).into_iter().find_map(simplest)?.as_str().map(str::to_owned)
}

impl Builder {
    /// `node` is `outer` itself, or one of its variants.
    pub(super) fn object(
        &mut self,
        outer: Node<'_>,
        node: Node<'_>,
        pins: &Pins,
        chooser: Chooser<'_>,
    ) -> Built {
        let object = node.object();
        let rules = Vec::from_iter(
            object.hand_rules.iter().filter_map(|it| Some((it.hooks?.touch, &it.doc))),
        );
        let draw = |this: &mut Self, chooser: Chooser<'_>| {
            Ok(this.members(node, object.count, pins, chooser)?.into())
        };
        let first = draw(self, chooser)?;
        let (mut broken, mut unkept) = (None, None);
        let mend = |json: &mut JsonValue| {
            let mut check = |how| rules.iter().find(|(touch, _)| touch(json, how).is_some());
            // Mending for one rule may break another.
            let rule = check(Touch::Mend(pins))
                .or_else(|| (rules.len() > 1).then(|| check(Touch::Nothing))?);
            broken = rule.or(rules.first().filter(|_| !pins.hold_in(json)));
            if broken.is_none() {
                unkept = self.keep(outer, node, pins, json).err();
            }
            let is_counted = object.count.contains(json.len());
            (broken.is_none() && unkept.is_none() && is_counted).then_some(())
        };
        let attempts = if rules.is_empty() { self.attempts() } else { ATTEMPTS };
        let found = self.search(attempts, first, draw, mend);
        found.map(|(json, ())| json).ok_or_else(|| match (broken, unkept) {
            (Some((_, doc)), _) => {
                if pins.is_empty() {
                    self.effort.give_up();
                }
                unmet(format_args!("an object that keeps this rule: {doc}"))
                    .with_hint(pins.is_empty().then_some("write `Rule::mend` for it"))
            }
            (_, Some(rule)) => unmet(rule.in_full()),
            _ => unmet(format_args!("an object with {}", object.count.of("member"))),
        })
    }

    /// An object apart from its rules. It misses `count` only if it has too few members to choose
    /// from, or requires too many.
    pub fn members(
        &mut self,
        node: Node<'_>,
        count: Count,
        pins: &Pins,
        mut chooser: Chooser<'_>,
    ) -> Built<JsonObject> {
        let (object, mut members) = (node.object(), JsonObject::new());
        for (index, member) in self.present(node, count, pins, &mut chooser) {
            let is_needed = member.required || pins.needs(&member.name);
            let value = match object.word_at(&member.name) {
                Some(word) => Ok(word.into()),
                None if !is_needed
                    && self.fuel == 0
                    && node.at(member.node).least_bytes() > super::BYTES_PER_FUEL =>
                {
                    continue;
                }
                None => {
                    let hints = self.hints.enter(&member.name, &member.prose.notes);
                    self.value_at(
                        hints,
                        node.at(member.node),
                        pins.at(&member.name),
                        chooser.part(index).part(0),
                    )
                }
            };
            members
                .extend(self.unless_needed(value, is_needed)?.map(|it| (member.name.clone(), it)));
        }
        if let Some(item) = object.extra.map(|id| node.at(id)) {
            let undeclared = pins
                .inner
                .iter()
                .filter(|(name, _)| object.member(name).is_none() && pins.needs(name));
            for ((name, pins), index) in undeclared.zip(object.members.len() + 1..) {
                members.insert(name.clone(), self.value(item, pins, chooser.part(index))?);
            }
            if self.nesting.can_end(item) && (members.len() < count.min || self.affords(item)) {
                self.add_extra(
                    node,
                    item,
                    count,
                    &mut members,
                    chooser.part(object.members.len()),
                )?;
                members.retain(|name, _| pins.inner.get(name).is_none_or(|it| !it.is_absent));
            }
        }
        Ok(members)
    }

    /// The declared members to write, with their indices.
    fn present<'g>(
        &mut self,
        node: Node<'g>,
        count: Count,
        pins: &Pins,
        chooser: &mut Chooser<'_>,
    ) -> Vec<(usize, &'g Member)> {
        let is_needed = |member: &Member| member.required || pins.needs(&member.name);
        let (mut present, optional): (Vec<_>, Vec<_>) =
            node.object().members.iter().enumerate().partition(|(_, member)| is_needed(member));
        // Out of 64. A plain document has most of a few members, and fewer the deeper they are.
        let share =
            (384 / optional.len().max(8)).max(4) >> self.nesting.level().saturating_sub(2).min(6);
        let mut spare = Vec::new();
        for (index, member) in optional {
            if self.nesting.can_end(node.at(member.node)) && !pins.at(&member.name).is_absent {
                let is_drawn = match self.scale.is_plain {
                    true => chooser.part(index).pick(|rng| (rng.up_to(63) < share).into()) > 0,
                    false => chooser.part(index).flag(),
                };
                let wanted = is_drawn
                    && present.len() < count.max
                    && node.at(member.node).least_bytes() <= super::HEAVY;
                if wanted { &mut present } else { &mut spare }.push((index, member));
            }
        }
        // An empty object shows nothing.
        let least = count.min.max(usize::from(self.scale.is_plain && share > 0)).min(count.max);
        present.extend(spare.into_iter().take(least.saturating_sub(present.len())));
        present.sort_by_key(|(index, _)| *index);
        present
    }

    fn add_extra(
        &mut self,
        node: Node<'_>,
        item: Node<'_>,
        count: Count,
        members: &mut JsonObject,
        mut chooser: Chooser<'_>,
    ) -> Built<()> {
        let [min, max] = [count.min, count.max].map(|limit| limit.saturating_sub(members.len()));
        let (size, names) = (self.scale.size, name_nodes(node));
        let (object, is_plain) = (node.object(), self.scale.is_plain);
        let is_map = node.rules().chain([node]).all(|it| it.object().members.is_empty());
        let extra = chooser.items(|rng| match is_plain {
            _ if object.is_tolerant && names.is_empty() => 0,
            true if is_map && !object.is_blank => 1 + rng.up_to(1),
            true => 0,
            false => min + rng.growth(size, max - min, LONGEST_LIST),
        });
        let max = max.min(min + 4 * super::HEAVY / item.least_bytes());
        let takes = |name: &JsonValue| {
            let rules = node.rules().filter_map(|it| {
                if let Kind::PropertyNames(id) = it.kind() { Some(it.at(*id)) } else { None }
            });
            { rules }.all(|it| holds(it, name))
        };
        for index in 0..extra.clamp(min, max) {
            let mut chooser = chooser.part(index);
            let is_free =
                |name: &str| node.object().member(name).is_none() && !members.contains_key(name);
            let mut is_new = |it: &JsonValue| it.as_str().is_some_and(is_free);
            // One more than there are, for a name that is free of them all.
            let fitting = (!names.is_empty())
                .then(|| chooser.part(2).choose(&Vec::from_iter(0..=names.len())))
                .flatten();
            let fitting = fitting
                .and_then(|it| scalar(*names.get(it)?, self.scale, Pins::NONE, chooser.part(0)));
            let mut rng = Rng(index as u64 ^ if is_plain { chooser.aside() } else { 0 });
            let readable =
                (0..8 * usize::from(is_plain)).map(|_| JsonValue::from(&*plain::key(rng.next())));
            let readable =
                Vec::from_iter(readable.filter(|it| names.iter().all(|node| holds(*node, it))));
            // For a name that is needed, more of those that the rules suggest are tried.
            let is_ruled = index < min || is_plain || object.is_tolerant;
            let others = (0..ATTEMPTS as usize * usize::from(is_ruled)).filter_map(|attempt| {
                let name = *names.get(attempt.checked_rem(names.len())?)?;
                let listed = name
                    .constants()
                    .values()
                    .map(JsonValue::from)
                    .find(|it| it.as_str().is_some_and(is_free));
                listed.or_else(|| {
                    scalar(
                        name,
                        self.scale.size(1 + attempt / 8),
                        Pins::NONE,
                        Chooser::new(&mut Choices::default(), Some(&mut rng)),
                    )
                })
            });
            let name = match readable
                .into_iter()
                .chain(fitting)
                .chain(others)
                .find(|it| is_new(it) && takes(it))
            {
                None => self.fresh(
                    node.at(Id::STRING),
                    index,
                    Pins::NONE,
                    chooser.part(0),
                    &mut is_new,
                )?,
                fitting => fitting,
            };
            if let Some(name) = name.as_ref().and_then(|name| name.as_str()) {
                let hints = self.hints.enter(name, &Default::default());
                let value = self.value_at(hints, item, Pins::NONE, chooser.part(1));
                members.extend(self.unless_needed(value, index < min)?.map(|it| (name, it)));
            }
        }
        Ok(())
    }
}
