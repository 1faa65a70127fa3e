//! Builds JSON that a shape accepts.

use super::dice::{Dice, Rng, Tape};
use super::{Scale, numbers, strings};
use crate::error::Error;
use crate::json::MAX_DEPTH;
use crate::shape::{Count, Member, Object, Shape, TextShape, Touch};
use crate::value::JsonValue;
use serde_json::{Map, Value};
use std::collections::HashSet;

/// A list that may be longer than this is treated as having no limit.
pub const LONGEST_LIST: usize = 1000;
/// How often to roll again, for a unique item or for a rule, before giving up.
const ATTEMPTS: u64 = 200;
/// Recursion stops this deep, which leaves room for whatever is still required.
const LAST_LEVEL: usize = MAX_DEPTH - 16;

pub struct Builder {
    scale: Scale,
    /// The named types that are being built, outermost first.
    around: Vec<&'static str>,
    /// Those that are as deep as they may go, and so must not come again.
    banned: Vec<&'static str>,
    level: usize,
    /// How many more values are rolled. Wide and deep would otherwise multiply.
    fuel: usize,
}

/// A value, or the constraint that could not be met.
pub type Built<T = Value> = Result<T, String>;

pub fn document(shape: &'static Shape, scale: Scale, dice: Dice<'_>) -> Built {
    let mut builder = Builder::new(scale);
    if !builder.can_end(shape) {
        return Err("the schema has no finite value".to_owned());
    }
    builder.value(shape, dice)
}

pub fn simplest(shape: &'static Shape, scale: Scale) -> Option<Value> {
    document(shape, scale, Dice::new(&mut Tape::default(), None)).ok()
}

impl Builder {
    pub fn new(scale: Scale) -> Self {
        let fuel = 100 * (scale.size + 1);
        Self { scale, around: Vec::new(), banned: Vec::new(), level: 0, fuel }
    }

    pub fn value(&mut self, shape: &'static Shape, mut dice: Dice<'_>) -> Built {
        self.fuel = self.fuel.saturating_sub(1);
        if self.fuel == 0 {
            dice.settle();
        }
        let name = name_of(shape);
        dice.label(name);
        let outer = (self.around.len(), self.banned.len(), self.level);
        let nesting = self.around.iter().filter(|it| Some(**it) == name).count();
        self.around.extend(name);
        self.banned
            .extend(name.filter(|_| nesting >= self.scale.depth || self.level >= LAST_LEVEL));
        self.level += usize::from(!matches!(shape, Shape::Either(_)));
        let value = self.contents(shape, dice);
        self.around.truncate(outer.0);
        self.banned.truncate(outer.1);
        self.level = outer.2;
        value
    }

    fn contents(&mut self, shape: &'static Shape, mut dice: Dice<'_>) -> Built {
        let name = name_of(shape);
        Ok(match shape {
            Shape::Bool => dice.flag().into(),
            Shape::Integer(range) => numbers::integer(range.min, range.max, dice).into(),
            Shape::Number(range) => numbers::number(*range, dice).into(),
            Shape::Text(text) => {
                let found = strings::matching(*text, self.scale, dice);
                found.ok_or_else(|| format!("could not make {shape}"))?.into()
            }
            Shape::Choice(values) => dice.choose(values).map_or(Value::Null, |it| it.to_value()),
            Shape::List { item, len, unique } => self.list(item(), *len, *unique, dice)?.into(),
            Shape::Object(object) => self.object(object, dice)?,
            Shape::Tagged(union) => {
                let variants =
                    self.possible(name, union.variants.iter(), |it, v| it.can_end_object(v));
                let variant = dice.choose(&variants).unwrap_or(&union.variants[0]);
                self.object(variant, dice)?
            }
            Shape::Either(union) => {
                let branches = union.branches.iter().map(|branch| branch());
                let branches = self.possible(name, branches, Self::can_end);
                dice.choose(&branches).map_or(Ok(Value::Null), |it| self.value(it, dice.part(0)))?
            }
        })
    }

    pub fn list(
        &mut self,
        item: &'static Shape,
        len: Count,
        unique: bool,
        mut dice: Dice<'_>,
    ) -> Built<Vec<Value>> {
        let size = self.scale.size;
        let count = dice.items(|rng| len.min + rng.growth(size, len.max - len.min, LONGEST_LIST));
        let count = if self.can_end(item) { count.clamp(len.min, len.max) } else { 0 };
        let mut seen = HashSet::new();
        let mut is_new = |item: &Value| !unique || seen.insert(JsonValue(item.clone()));
        let mut items = Vec::new();
        while items.len() < count
            && let Some(item) =
                self.fresh(item, items.len(), dice.part(items.len()), &mut is_new)?
        {
            items.push(item);
        }
        if items.len() < len.min {
            return Err(format!("could not make {} unique items, each {item}", len.min));
        }
        Ok(items)
    }

    fn object(&mut self, object: &Object, dice: Dice<'_>) -> Built {
        let first = self.members(object, object.count, dice)?.into();
        let mut last_breach = None;
        let mend = |json: &mut Value| {
            let mut judge = |touch| object.rules.iter().find_map(|rule| (rule.touch)(json, touch));
            // Mending for one rule may break another.
            last_breach = judge(Touch::Mend)
                .or_else(|| (object.rules.len() > 1).then(|| judge(Touch::Nothing))?);
            (last_breach.is_none() && object.count.contains(json.as_object()?.len())).then_some(())
        };
        let found = self.search(object, object.count, first, mend);
        found.map(|(json, ())| json).ok_or_else(|| match last_breach {
            Some(breach) => {
                let error = Error::breached(object, &breach);
                format!("could not keep a rule by chance, so it needs `Rule::mend`: {error}")
            }
            None => format!("could not make {object}"),
        })
    }

    /// The first object that `accept` takes, of `first` and a series of others that follows from it.
    pub fn search<T>(
        &self,
        object: &Object,
        count: Count,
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
            json =
                builder.members(object, count, Dice::new(&mut tape, Some(&mut rng))).ok()?.into();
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
        mut dice: Dice<'_>,
    ) -> Built<Map<String, Value>> {
        let mut members = Map::new();
        let chosen = self.present(object, count, &mut dice);
        for (index, member) in chosen {
            let value = match object.tag {
                Some((tag, word)) if tag == member.name => word.into(),
                _ => self.value((member.shape)(), dice.part(index).part(0))?,
            };
            members.insert(member.name.to_owned(), value);
        }
        if let Some(item) = object.extra.map(|item| item()).filter(|item| self.can_end(item)) {
            self.add_extra(object, item, count, &mut members, dice.part(object.members.len()))?;
        }
        Ok(members)
    }

    /// The declared members to write, with their indices.
    fn present(
        &mut self,
        object: &Object,
        count: Count,
        dice: &mut Dice<'_>,
    ) -> Vec<(usize, &'static Member)> {
        let (mut present, optional): (Vec<_>, Vec<_>) =
            object.members.iter().enumerate().partition(|(_, member)| member.required);
        let mut spare = Vec::new();
        for (index, member) in optional {
            if self.can_end((member.shape)()) {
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
            let name =
                self.fresh(NAME, index, dice.part(0), &mut |it| it.as_str().is_some_and(is_free))?;
            if let Some(Value::String(name)) = name {
                members.insert(name, self.value(item, dice.part(1))?);
            }
        }
        Ok(())
    }

    /// The value that the dice give or, if that is taken, the first free one of a fixed series.
    fn fresh(
        &mut self,
        shape: &'static Shape,
        index: usize,
        dice: Dice<'_>,
        is_new: &mut dyn FnMut(&Value) -> bool,
    ) -> Built<Option<Value>> {
        let mut value = self.value(shape, dice)?;
        for attempt in 0..ATTEMPTS {
            if is_new(&value) {
                return Ok(Some(value));
            }
            // As small as will do.
            let mut builder = self.again(1 + attempt as usize / 4);
            let mut rng = Rng(index as u64 * ATTEMPTS + attempt);
            value = builder.value(shape, Dice::new(&mut Tape::default(), Some(&mut rng)))?;
        }
        Ok(None)
    }

    /// A builder for another try at this place, which is the same on playback whatever fuel is left.
    fn again(&self, size: usize) -> Self {
        let (around, banned) = (self.around.clone(), self.banned.clone());
        Self { around, banned, level: self.level, ..Self::new(self.scale.size(size)) }
    }

    /// The options of the union `name` that can end. Those that need the union again come last.
    fn possible<T: Copy>(
        &mut self,
        name: Option<&'static str>,
        options: impl Iterator<Item = T>,
        can_end: impl Fn(&mut Self, T) -> bool,
    ) -> Vec<T> {
        let mut options: Vec<_> = options.filter(|option| can_end(self, *option)).collect();
        self.banning(name, |this| options.sort_by_cached_key(|option| !can_end(this, *option)));
        options
    }

    /// Whether the shape has a finite value with no banned type in it.
    fn can_end(&mut self, shape: &Shape) -> bool {
        let name = name_of(shape);
        if name.is_some_and(|name| self.banned.contains(&name)) {
            return false;
        }
        self.banning(name, |this| match shape {
            Shape::List { item, len, .. } => len.min == 0 || this.can_end(item()),
            Shape::Object(_) | Shape::Tagged(_) => {
                shape.objects().iter().any(|object| this.can_end_object(object))
            }
            Shape::Either(union) => union.branches.iter().any(|branch| this.can_end(branch())),
            _ => true,
        })
    }

    fn can_end_object(&mut self, object: &Object) -> bool {
        object.members.iter().all(|member| !member.required || self.can_end((member.shape)()))
    }

    fn banning<T>(&mut self, name: Option<&'static str>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.banned.len();
        self.banned.extend(name);
        let result = work(self);
        self.banned.truncate(outer);
        result
    }
}

fn name_of(shape: &Shape) -> Option<&'static str> {
    match shape {
        Shape::Object(object) => object.name,
        Shape::Tagged(union) => Some(union.name),
        Shape::Either(union) => union.name,
        _ => None,
    }
}
