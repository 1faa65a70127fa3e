//! Nudges a test value towards keeping a generated rule, or towards breaking it.
//!
//! A nudge is a guess, and may spoil something else. The builder validates what comes of it.

use super::choices::{Choices, Chooser};
use super::entropy::{Entropy, Rng};
use super::numbers::multiples;
use crate::graph::{Applicable, Id, Kind, Node, Types};
use crate::json::{self, Found, JsonValue, JsonView, Num, Segment};

/// How deep a nudge follows unions, and how many values it draws for one place.
const PATIENCE: usize = 6;

pub struct Repair<'a> {
    pub rng: &'a mut Rng,
    /// Makes a value of a type.
    pub draw: &'a mut dyn FnMut(Node<'_>, Chooser<'_>) -> Option<JsonValue>,
    /// Makes a scalar that the kind of one node takes.
    pub scalar: &'a dyn Fn(Node<'_>, Chooser<'_>) -> Option<JsonValue>,
}

pub fn holds(node: Node<'_>, json: &JsonView) -> bool {
    node.accepts(json::Tape::of_value(json).root())
}

/// What the names of an object's undeclared members may have to be.
pub fn name_nodes(object: Node<'_>) -> Vec<Node<'_>> {
    let (mut names, mut waiting) = (Vec::new(), Vec::from_iter(object.rules()));
    for _ in 0..PATIENCE * PATIENCE {
        let Some(node) = waiting.pop() else { break };
        match node.kind() {
            Kind::Object(object) => names.extend(object.patterns.iter().map(|it| node.at(it.0))),
            Kind::PropertyNames(inner) => waiting.push(node.at(*inner)),
            Kind::Text(..) | Kind::Enum(_) => names.push(node),
            _ => waiting.extend(node.branches()),
        }
        waiting.extend(node.rules());
    }
    names
}

impl Repair<'_> {
    /// Mends one thing that the node refuses, if there is one.
    pub fn keep(
        &mut self,
        node: Node<'_>,
        json: &mut JsonValue,
        place: &Applicable<'_>,
        level: usize,
    ) -> Option<()> {
        if level >= PATIENCE || holds(node, json) {
            return None;
        }
        let (mut node, mut pointer, mut place) = (node, String::new(), place.clone());
        loop {
            if let Some(constant) = constant(node, PATIENCE) {
                return json.set(&pointer, constant).ok();
            }
            match culprit(node, json.pointer(&pointer)?) {
                None => return within(json, &pointer, |part| self.mend(node, part, &place, level)),
                Some((inner, None)) => node = inner,
                Some((inner, Some(token))) if inner.types == Types::NONE => {
                    return within(json, &pointer, |part| remove(part, &token));
                }
                Some((inner, Some(token))) => {
                    (node, place) = (inner, place.enter(Segment::Member(&token)));
                    pointer += &Segment::Member(&token).to_string();
                }
            }
        }
    }

    /// Makes it likelier that the node refuses the value.
    pub fn spoil(
        &mut self,
        node: Node<'_>,
        json: &mut JsonValue,
        place: &Applicable<'_>,
    ) -> Option<()> {
        let node = *self.pick(&Vec::from_iter(node.rules().chain([node])))?;
        match node.kind() {
            Kind::Not(id) | Kind::If(id, ..) => self.insist(node.at(*id), json, place, 0),
            Kind::AtMostOne(union) => (0..2).try_for_each(|_| {
                let branch = node.at(self.pick(&union.branches)?.node);
                self.insist(branch, json, place, 0)
            }),
            Kind::Object(object) => {
                let name = &self.pick(&object.members)?.name;
                self.add(name, json, place)
            }
            Kind::Dependent(name, _) => self.add(name, json, place),
            _ => None,
        }
    }

    /// Mends one thing after another.
    pub fn insist(
        &mut self,
        node: Node<'_>,
        json: &mut JsonValue,
        place: &Applicable<'_>,
        level: usize,
    ) -> Option<()> {
        (0..PATIENCE - level).map_while(|_| self.keep(node, json, place, level + 1)).for_each(drop);
        Some(())
    }

    /// For a node that refuses the value by itself.
    fn mend(
        &mut self,
        node: Node<'_>,
        json: &mut JsonValue,
        place: &Applicable<'_>,
        level: usize,
    ) -> Option<()> {
        if let &Kind::Not(inner) = node.kind()
            && json.is_object()
            && self.refute(node.at(inner), json, place, level).is_some()
        {
            return Some(());
        }
        let is_typed = node.types.has(json.found());
        match (node.kind(), json.found()) {
            (Kind::Object(it), Found::Object)
                if is_typed && it.required().any(|it| json.get(&it.name).is_none()) =>
            {
                it.required().try_for_each(|it| self.add(&it.name, json, place))
            }
            (Kind::Union(union), _) if is_typed => {
                let branch = node.at(self.pick(&union.branches)?.node);
                self.insist(branch, json, place, level)
            }
            (&Kind::Contains(item, count), Found::Array)
                if json.items().filter(|it| holds(node.at(item), it)).count() < count.min =>
            {
                let index = self.rng.up_to(json.len());
                let place = place.enter(Segment::Item(index));
                if index == json.len() {
                    json.set("/-", self.any(&place)?).ok()?;
                }
                within(json, &format!("/{index}"), |it| {
                    self.insist(node.at(item), it, &place, level)
                })
            }
            (Kind::Array(array), Found::Array) if is_typed && json.len() < array.len.min => {
                json.set("/-", self.any(&place.enter(Segment::Item(0)))?).ok()
            }
            (Kind::Array(_) | Kind::Contains(..) | Kind::Unevaluated(_), Found::Array)
                if is_typed =>
            {
                remove(json, &json.len().checked_sub(1)?.to_string())
            }
            (
                Kind::Not(_) | Kind::AtMostOne(_) | Kind::Object(_) | Kind::Unevaluated(_),
                Found::Object,
            ) if is_typed => {
                let is_spare = |name: &String| {
                    place
                        .objects()
                        .any(|it| it.object().member(name).is_none_or(|own| !own.required))
                };
                let spare = Vec::from_iter(json.keys().map(str::to_owned).filter(is_spare));
                remove(json, self.pick(&spare)?)
            }
            _ => self.replacement(node, json, place).map(|value| *json = value),
        }
    }

    /// Gives one member of an object a value that `node` refuses, and its place does not.
    fn refute(
        &mut self,
        node: Node<'_>,
        json: &mut JsonValue,
        place: &Applicable<'_>,
        level: usize,
    ) -> Option<()> {
        let members = Vec::from_iter(
            node.rules()
                .chain([node])
                .flat_map(|it| &it.object().members)
                .filter(|it| it.node != Id::ANYTHING),
        );
        let member = self.pick(&members).filter(|_| level < PATIENCE)?;
        let (inner, place) = (node.at(member.node), place.enter(Segment::Member(&member.name)));
        let value = (0..PATIENCE * PATIENCE).find_map(|_| {
            let mut value = self.any(&place)?;
            if value.is_object() && holds(inner, &value) {
                self.refute(inner, &mut value, &place, level + 2)?;
            }
            (!holds(inner, &value)).then_some(value)
        })?;
        json.set(&Segment::Member(&member.name).to_string(), value).ok()
    }

    /// A value that the node takes, and if it can the type of its place too.
    fn replacement(
        &mut self,
        node: Node<'_>,
        old: &JsonValue,
        place: &Applicable<'_>,
    ) -> Option<JsonValue> {
        let mut options = Vec::from_iter((0..PATIENCE).filter_map(|_| self.any(place)));
        if let Some(new) =
            (self.scalar)(node, Chooser::new(&mut Choices::default(), Some(self.rng)))
        {
            // Two patterns on one string often each want one end of it.
            let joined = old.as_str().zip(new.as_str()).map(|(a, b)| [[a, b], [b, a]]);
            options.extend(joined.into_iter().flatten().map(|it| it.concat().into()));
            options.extend(integers_near(&new).chain([new]));
        }
        match (node.kind(), old.found()) {
            (Kind::MultipleOf(step), Found::Number(old)) => {
                options.extend(multiples(step.get(), old).into_iter().map(JsonValue::from));
            }
            _ => options.extend(integers_near(old)),
        }
        let empty = [Found::Text(""), Found::Number(Num::ZERO), Found::Bool(false)];
        let empty = empty.into_iter().chain([Found::Array, Found::Object, Found::Null]);
        options.extend(empty.filter(|_| !node.types.has(old.found())).map(JsonValue::from));
        options.retain(|it| node.types.has(it.found()));
        prefer(&mut options, |it| holds(node, it));
        prefer(&mut options, |it| place.nodes.iter().any(|node| holds(*node, it)));
        prefer(&mut options, |it| it.to_value().is_ok());
        self.pick(&options).cloned()
    }

    fn add(&mut self, name: &str, json: &mut JsonValue, place: &Applicable<'_>) -> Option<()> {
        if json.get(name).is_none() {
            let value =
                self.any(&place.enter(Segment::Member(name))).filter(|_| json.is_object())?;
            json.set(&Segment::Member(name).to_string(), value).ok()?;
        }
        Some(())
    }

    fn any(&mut self, place: &Applicable<'_>) -> Option<JsonValue> {
        let node = *self.pick(&place.nodes)?;
        (self.draw)(node, Chooser::new(&mut Choices::default(), Some(self.rng)))
    }

    fn pick<'t, T>(&mut self, options: &'t [T]) -> Option<&'t T> {
        options.get(self.rng.up_to(options.len().checked_sub(1)?))
    }
}

/// A node that refuses on this one's behalf, where there is no choice about it. If it refuses a
/// member or an item, that comes with it.
fn culprit<'g>(node: Node<'g>, json: &JsonView) -> Option<(Node<'g>, Option<String>)> {
    let inside = |id, token: &dyn ToString, value| {
        (!holds(node.at(id), value)).then(|| (node.at(id), Some(token.to_string())))
    };
    let beside = |inner: Node<'g>| (!holds(inner, json)).then_some((inner, None));
    let own = match (node.kind(), json.found()) {
        _ if !node.types.has(json.found()) => return None,
        (&Kind::If(test, then, otherwise), _) => {
            beside(node.at(if holds(node.at(test), json) { then } else { otherwise }))
        }
        (Kind::Dependent(name, then), _) => json.get(name).and_then(|_| beside(node.at(*then))),
        (Kind::Array(array), Found::Array) => {
            json.items().enumerate().find_map(|(at, item)| inside(array.item(at), &at, item))
        }
        (Kind::Object(object), Found::Object) => json.members().find_map(|(name, value)| {
            let matched =
                object.patterns.iter().filter(|it| node.at(it.0).admits(Found::Text(name)));
            let mut ids = Vec::from_iter(
                object.member(name).map(|it| it.node).into_iter().chain(matched.map(|it| it.1)),
            );
            ids.extend(ids.is_empty().then_some(object.extra.unwrap_or(Id::NOTHING)));
            ids.into_iter().find_map(|id| inside(id, &name, value))
        }),
        (Kind::PropertyNames(names), Found::Object) => {
            let wrong = json
                .members()
                .map(|(name, _)| name)
                .find(|name| !node.at(*names).admits(Found::Text(name)));
            wrong.map(|name| (node.at(Id::NOTHING), Some(name.to_owned())))
        }
        _ => None,
    };
    own.or_else(|| node.rules().find_map(beside))
}

/// The value of a node that is a `const`, as the front end spells one out.
fn constant(node: Node<'_>, depth: usize) -> Option<JsonValue> {
    let inner = |id| constant(node.at(id), depth.checked_sub(1)?);
    match node.kind() {
        Kind::Enum(it) if it.constants.len() == 1 => it.values().next().map(JsonValue::from),
        Kind::Array(it)
            if node.types == Types::ARRAY
                && it.len.min == it.prefix.len()
                && it.len.max == it.len.min =>
        {
            it.prefix.iter().copied().map(inner).collect()
        }
        Kind::Object(it)
            if node.types == Types::OBJECT && it.extra.is_none() && it.patterns.is_empty() =>
        {
            it.members
                .iter()
                .map(|it| Some((&*it.name, inner(it.node).filter(|_| it.required)?)))
                .collect::<Option<Vec<_>>>()
                .map(JsonValue::object)
        }
        _ => None,
    }
}

/// Keeps the options that are good, if any are.
pub fn prefer<T>(options: &mut Vec<T>, is_good: impl Fn(&T) -> bool) {
    if options.iter().any(&is_good) {
        options.retain(is_good);
    }
}

fn remove(container: &mut JsonValue, token: &str) -> Option<()> {
    match container.is_array() {
        true => *container = container.items().take(token.parse().ok()?).collect(),
        false => drop(container.take(&Segment::Member(token).to_string())?),
    }
    Some(())
}

/// Has `change` work on the value at a pointer.
fn within(
    whole: &mut JsonValue,
    pointer: &str,
    change: impl FnOnce(&mut JsonValue) -> Option<()>,
) -> Option<()> {
    let mut part = whole.pointer(pointer)?.to_owned();
    let outcome = change(&mut part);
    whole.set(pointer, part).ok().and(outcome)
}

/// Those beside a number that is none.
fn integers_near(value: &JsonView) -> impl Iterator<Item = JsonValue> + use<> {
    let fraction = value.found().as_number().filter(|number| number.whole().is_none());
    fraction.map(|it| multiples(Num::ONE, it)).into_iter().flatten().map(JsonValue::from)
}
