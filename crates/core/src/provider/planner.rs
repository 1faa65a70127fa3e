//! From a shape to what is asked for. Every choice of form is made here.

use super::ask::{Ask, Asks, How, MemberAsk, Named, ObjectAsk, Scalar, VALUE, is_free};
use super::dialect::Dialect;
use crate::error::{Error, ErrorKind};
use crate::json::{JsonType, MAX_DEPTH};
use crate::shape::{Either, Object, Shape};
use std::collections::{BTreeMap, BTreeSet};

/// Types that all contain each other unroll to exponentially many, so the work needs an end.
const MOST_TYPES: usize = 5000;

type Name = &'static str;

/// How many of each type are around a place.
type Tally = BTreeMap<Name, usize>;

/// `depth` counts only if the dialect has no recursion.
pub fn asks(shape: &'static Shape, dialect: &'static Dialect, depth: usize) -> Result<Asks, Error> {
    let depth = (!dialect.recursion).then_some(depth);
    let mut planner = Planner {
        asks: Asks { dialect, depth, root: Ask { shape, how: How::Beyond }, named: Vec::new() },
        known: BTreeMap::new(),
        inside: BTreeMap::new(),
        around: Tally::new(),
        level: 0,
    };
    let root = planner.ask(shape)?;
    let asks = planner.asks;
    match asks.resolve(&root).how {
        How::Beyond => Err(asks.too_deep()),
        How::Object(_) => Ok(Asks { root, ..asks }),
        _ => Ok(Asks { root: root.boxed(VALUE), ..asks }),
    }
}

struct Planner {
    asks: Asks,
    /// The index of each type that was met, and whether it has no value within the depth.
    known: BTreeMap<(Name, Tally), (usize, bool)>,
    /// The types that can occur inside each.
    inside: BTreeMap<Name, BTreeSet<Name>>,
    around: Tally,
    level: usize,
}

/// How an object is given to a provider that closes every object, if closing it would not do.
enum Disguise {
    Encoded,
    Pairs(&'static Object, &'static Shape),
}

impl Planner {
    fn ask(&mut self, shape: &'static Shape) -> Result<Ask, Error> {
        if self.level > MAX_DEPTH {
            return Err(Error::too_deep().with_hint(Some("ask for a smaller depth")));
        }
        let step = usize::from(!matches!(shape, Shape::Either(_)));
        self.level += step;
        let how = match shape.name() {
            _ if is_free(shape) && self.asks.dialect.open_objects => How::Free,
            _ if is_free(shape) => How::Encoded,
            Some(name) => self.named(name, shape)?,
            None => self.how(shape)?,
        };
        self.level -= step;
        Ok(Ask { shape, how })
    }

    fn how(&mut self, shape: &'static Shape) -> Result<How, Error> {
        let unless = |is_beyond, how| if is_beyond { How::Beyond } else { how };
        match self.disguise(shape) {
            Some(Disguise::Encoded) => return Ok(How::Encoded),
            Some(Disguise::Pairs(map, value)) => {
                let value = self.ask(value)?;
                let is_beyond = value.is_beyond() && map.count.min > 0;
                return Ok(unless(is_beyond, How::Pairs(map, value.into())));
            }
            None => {}
        }
        Ok(match shape {
            Shape::Bool => How::Scalar(Scalar::Bool),
            Shape::Integer(range) => How::Scalar(Scalar::Integer(*range)),
            Shape::Number(range) => How::Scalar(Scalar::Number(*range)),
            Shape::Text(text) => How::Scalar(Scalar::Text(*text)),
            Shape::Choice(values) => How::Scalar(Scalar::Choice(values)),
            &Shape::List { item, len, unique } => {
                let item = Box::new(self.ask(item())?);
                unless(item.is_beyond() && len.min > 0, How::List { item, len, unique })
            }
            Shape::Object(object) => {
                let record = self.record(object)?;
                unless(record.is_beyond(), How::Object(record))
            }
            Shape::Tagged(union) => {
                let variants = union.variants.iter().map(|variant| self.record(variant));
                let variants: Vec<_> = variants.collect::<Result<_, _>>()?;
                unless(variants.iter().all(ObjectAsk::is_beyond), How::Tagged(union, variants))
            }
            Shape::Either(either) => {
                let branches = self.branches(shape, either)?;
                unless(branches.iter().all(Ask::is_beyond), How::Union(branches))
            }
        })
    }

    /// Plans a type once for each nesting that makes a difference to it.
    fn named(&mut self, name: Name, shape: &'static Shape) -> Result<How, Error> {
        let mut tally = Tally::new();
        if let Some(depth) = self.asks.depth {
            if self.around.get(name).is_some_and(|&count| count > depth) {
                return Ok(How::Beyond);
            }
            let inside = self.inside.entry(name).or_insert_with(|| names_inside(shape));
            tally.extend(self.around.iter().filter(|(name, _)| inside.contains(*name)));
        }
        let key = (name, tally.clone());
        if let Some(&(index, is_beyond)) = self.known.get(&key) {
            self.asks.named[index].is_shared = true;
            return Ok(if is_beyond { How::Beyond } else { How::Named(index) });
        }
        let index = self.asks.named.len();
        if index == MOST_TYPES {
            let expected = format_args!("a schema that unrolls to at most {MOST_TYPES} types");
            return Err(Error::new(ErrorKind::TooLarge, expected, "more"));
        }
        // The type is known before it is planned, so that it can refer to itself.
        self.asks.named.push(Named {
            name,
            is_shared: false,
            ask: Ask { shape, how: How::Beyond },
        });
        self.known.insert(key.clone(), (index, false));

        *tally.entry(name).or_default() += 1;
        let outer = std::mem::replace(&mut self.around, tally);
        let ask = Ask { shape, how: self.how(shape)? };
        self.around = outer;

        let is_beyond = ask.is_beyond();
        self.asks.named[index].ask = ask;
        self.known.insert(key, (index, is_beyond));
        Ok(if is_beyond { How::Beyond } else { How::Named(index) })
    }

    fn record(&mut self, object: &'static Object) -> Result<ObjectAsk, Error> {
        let dialect = self.asks.dialect;
        let mut fields = Vec::new();
        for member in object.members {
            if object.tag.is_some_and(|(tag, _)| tag == member.name) {
                continue;
            }
            let ask = self.ask((member.shape)())?;
            let null_is_absent = !member.required && !dialect.optional_members && !ask.is_beyond();
            // Free-form data is in a string by now, so its own `null` cannot be mistaken.
            let has_null = ask.shape.branch(JsonType::Null).is_some() && !is_free(ask.shape);
            let ask = if null_is_absent && has_null { ask.boxed(VALUE) } else { ask };
            fields.push(MemberAsk { member, ask, null_is_absent });
        }
        let extra = object.extra.filter(|_| dialect.open_objects);
        let extra = extra.map(|shape| self.ask(shape())).transpose()?.map(Box::new);
        Ok(ObjectAsk { object, fields, extra })
    }

    fn branches(&mut self, union: &Shape, either: &Either) -> Result<Vec<Ask>, Error> {
        let mut branches = Vec::new();
        for (index, shape) in either.branches.iter().map(|branch| branch()).enumerate() {
            let holds_more = [JsonType::Array, JsonType::Object].map(|it| shape.branch(it));
            if let Some(variant) =
                either.variants.get(index).filter(|_| holds_more.iter().any(Option::is_some))
            {
                branches.push(self.ask(shape)?.boxed(variant));
                continue;
            }
            let is_taken = match self.disguise(shape) {
                Some(Disguise::Encoded) => union.branch(JsonType::Text).is_some(),
                Some(Disguise::Pairs(..)) => union.branch(JsonType::Array).is_some(),
                None => false,
            };
            let ask = self.ask(shape)?;
            branches.push(if is_taken { ask.boxed(VALUE) } else { ask });
        }
        Ok(branches)
    }

    fn disguise(&self, shape: &'static Shape) -> Option<Disguise> {
        let needs_extra = |it: &Object| it.members.is_empty() || it.count.min > it.members.len();
        let mut open = shape.objects().iter().filter(|_| !self.asks.dialect.open_objects);
        let object = open.find(|it| it.extra.is_some() && needs_extra(it))?;
        let value = object.extra?();
        let is_typed_map = object.members.is_empty() && !is_free(value);
        Some(if is_typed_map { Disguise::Pairs(object, value) } else { Disguise::Encoded })
    }
}

fn names_inside(shape: &Shape) -> BTreeSet<Name> {
    let (mut names, mut waiting) = (BTreeSet::new(), Vec::from_iter(shape.inner()));
    while let Some(shape) = waiting.pop() {
        if !is_free(shape) && shape.name().is_none_or(|name| names.insert(name)) {
            waiting.extend(shape.inner());
        }
    }
    names
}
