//! The schema that asks for an answer.

use super::ask::{Ask, Asks, How, MemberAsk, NAME, ObjectAsk, VALUE};
use super::scalar;
use super::sketch::{Json, Sketch, number, object, scalar, text};
use crate::json::{Content, Entry, Found, Num};
use crate::shape::{Clause, Count, Object, Shape, Tagged, UNBOUNDED};
use serde::{Serialize, Serializer};
use std::fmt;

/// A JSON Schema for one provider, from [`Form::schema`](super::Form::schema).
///
/// It displays as compact JSON, or indented with `{:#}`, and serializes as an object.
///
/// **Keep it out of `serde_json::Value` and `json!`**, which sort members by name. A model writes
/// members in the schema's order, and must write a tag before those that depend on it. Make this a
/// field of a request that derives `Serialize`, or put its text into the body.
#[derive(Clone)]
pub struct Schema(pub(super) Json);

impl Schema {
    pub(super) fn of(asks: &Asks) -> Self {
        let mut emitter = Emitter { asks, defined: Vec::new() };
        let root = emitter.schema(asks.resolve(&asks.root));
        let mut definitions = Vec::new();
        while let Some((index, name)) = emitter.defined.get(definitions.len()).cloned() {
            definitions.push(Entry::new(name, emitter.finished(&asks.named[index].ask)));
        }
        let definitions = (!definitions.is_empty()).then(|| object(definitions));
        Self(root.with("$defs", definitions).finish(true))
    }
}

impl Serialize for Schema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write =
            if f.alternate() { serde_json::to_string_pretty } else { serde_json::to_string };
        f.write_str(&write(self).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

struct Emitter<'a> {
    asks: &'a Asks,
    /// The index of each type that is referred to, and its name in `$defs`.
    defined: Vec<(usize, String)>,
}

/// A member's name and schema, and whether it is required.
type Property = (&'static str, Json, bool);

impl Emitter<'_> {
    fn schema(&mut self, ask: &Ask) -> Sketch {
        let asks = self.asks;
        match &ask.how {
            How::Scalar(it) => scalar::schema(*it, asks.dialect),
            How::Free => Sketch::default().note("Any JSON value."),
            How::Encoded => {
                let string = Sketch::typed("string").must_be(Some(asks.words(ask)));
                ask.shape.objects().iter().fold(string, |sketch, it| described(sketch, it, false))
            }
            How::Boxed(name, inner) => closed(vec![(name, self.finished(inner), true)]),
            How::Pairs(map, value) => {
                let name = (NAME, Sketch::typed("string").finish(true), true);
                let pair = closed(vec![name, (VALUE, self.finished(value), true)]);
                let len = if value.is_beyond() { Count::new(0, 0) } else { map.count };
                let list = self.list(pair.finish(true), len);
                ruled(list.note("The members of an object. Each name must occur only once."), map)
            }
            How::List { item, len, unique } => {
                let len = if item.is_beyond() { Count::new(0, 0) } else { *len };
                let items = self.finished(item);
                self.list(items, len).note(if *unique { "The items must be unique." } else { "" })
            }
            How::Object(record) => self.record(record),
            How::Tagged(union, variants) => self.tagged(union, variants),
            How::Union(branches) => {
                let possible = branches.iter().filter(|it| !it.is_beyond());
                let union = Sketch::any_of(possible.map(|it| self.schema(it)).collect());
                let Shape::Either(either) = ask.shape else { return union };
                either.demands.iter().fold(union, |sketch, demand| match demand.table[demand.row] {
                    [Clause::MultipleOf(step)]
                        if asks.dialect.multiples
                            && sketch.has("type")
                            && !sketch.has("multipleOf") =>
                    {
                        sketch.with("multipleOf", number(*step))
                    }
                    _ => sketch.must_be(Some(demand)),
                })
            }
            How::Named(index) if asks.named[*index].is_shared => self.reference(*index),
            How::Named(_) => self.schema(asks.resolve(ask)),
            // Only for the items of an array that must stay empty.
            How::Beyond => Sketch::typed("null"),
        }
    }

    fn finished(&mut self, ask: &Ask) -> Json {
        self.schema(ask).finish(self.asks.dialect.described_references)
    }

    fn list(&self, items: Json, len: Count) -> Sketch {
        let held = (self.asks.dialect.length)(len);
        let count = |count: usize| number(Num::Unsigned(count as u64));
        (Sketch::typed("array").with("items", items))
            .with("minItems", (held.min > 0).then(|| count(held.min)))
            .with("maxItems", (held.max < UNBOUNDED).then(|| count(held.max)))
            .must_be((held != len).then(|| format!("an array of {}", len.of("item"))))
    }

    /// Variants that differ only in their tag share a schema, which spares the provider's limits.
    fn tagged(&mut self, union: &Tagged, variants: &[ObjectAsk]) -> Sketch {
        let mut groups: Vec<(Sketch, Vec<Found<'static>>)> = Vec::new();
        for (variant, word) in variants.iter().zip(union.words).filter(|(it, _)| !it.is_beyond()) {
            let untagged = self.record(variant);
            match groups.iter_mut().find(|(other, _)| *other == untagged) {
                Some((_, words)) => words.push(*word),
                None => groups.push((untagged, vec![*word])),
            }
        }
        let tagged = groups.into_iter().map(|(untagged, words)| {
            untagged.led_by(union.tag, scalar::choice(&words, self.asks.dialect).finish(true))
        });
        Sketch::any_of(tagged.collect()).about(union.description)
    }

    fn record(&mut self, record: &ObjectAsk) -> Sketch {
        let fields = record.fields.iter().filter(|field| !field.ask.is_beyond());
        let members = fields.map(|field| self.field(field)).collect();
        let extra = match record.extra.as_deref() {
            None | Some(Ask { how: How::Beyond, .. }) => scalar(Found::Bool(false)),
            Some(Ask { how: How::Free, .. }) => scalar(Found::Bool(true)),
            Some(extra) => self.finished(extra),
        };
        let has_nulls = record.fields.iter().any(|field| field.null_is_absent);
        described(Sketch::object(members, extra), record.object, has_nulls)
    }

    fn field(&mut self, field: &MemberAsk) -> Property {
        let MemberAsk { member, ask, null_is_absent } = field;
        let mut sketch = self.schema(ask).about(member.description);
        if *null_is_absent {
            sketch = sketch.or_null().note("Write null to leave this out.");
        }
        let schema = sketch.finish(self.asks.dialect.described_references);
        (member.name, schema, member.required || *null_is_absent)
    }

    fn reference(&mut self, index: usize) -> Sketch {
        if matches!(self.asks.root.how, How::Named(root) if root == index) {
            return Sketch::default().with("$ref", text("#"));
        }
        let known = self.defined.iter().find(|(it, _)| *it == index).map(|(_, it)| it.clone());
        let name = known.unwrap_or_else(|| {
            // Each level of an unrolled type has a definition. No type's own name has a `-`.
            let name_of = |index: usize| self.asks.named[index].name;
            let name =
                match self.defined.iter().filter(|it| name_of(it.0) == name_of(index)).count() {
                    0 => name_of(index).to_owned(),
                    before => format!("{}-{}", name_of(index), before + 1),
                };
            self.defined.push((index, name.clone()));
            name
        });
        Sketch::default().with("$ref", Json::from(Content::Text(format!("#/$defs/{name}").into())))
    }
}

fn closed(members: Vec<Property>) -> Sketch {
    Sketch::object(members, scalar(Found::Bool(false)))
}

/// Adds all that is said of an object as a whole.
fn described(sketch: Sketch, object: &Object, has_nulls: bool) -> Sketch {
    let nulls = if has_nulls { ", not counting those left out with null" } else { "" };
    let count = (object.count != Count::ANY)
        .then(|| format!("The object must have {}{nulls}.", object.member_count()));
    ruled(sketch.note(count.unwrap_or_default()), object)
}

fn ruled(sketch: Sketch, object: &Object) -> Sketch {
    let sketch = sketch.about(object.description);
    let sketch = object.demands.iter().fold(sketch, |sketch, demand| sketch.must_be(Some(demand)));
    object.rules.iter().fold(sketch, |sketch, rule| sketch.note(rule.doc))
}
