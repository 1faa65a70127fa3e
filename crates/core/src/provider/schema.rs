//! The schema that asks for an answer.

use super::ask::{Ask, Asks, How, MemberAsk, NAME, ObjectAsk, VALUE};
use super::scalar;
use super::sketch::Sketch;
use crate::graph::{Array, Count, Kind, Node, UNBOUNDED};
use crate::json::{Found, JsonValue};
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
pub struct Schema(pub(super) JsonValue);

impl Schema {
    pub(super) fn of(asks: &Asks) -> Self {
        let mut emitter =
            Emitter { asks, defined: Vec::new(), items_left: asks.dialect.most_items };
        let root = emitter.schema(asks.resolve(&asks.root));
        let mut definitions = Vec::new();
        while let Some((index, name)) = emitter.defined.get(definitions.len()).cloned() {
            definitions.push((name, emitter.finished(&asks.named[index].ask)));
        }
        let definitions = (!definitions.is_empty()).then(|| JsonValue::object(definitions));
        Self(root.with("$defs", definitions).finish(true))
    }
}

impl Serialize for Schema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self.0).serialize(serializer)
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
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
    /// How much more the provider's budget for `maxItems` allows.
    items_left: usize,
}

/// A member's name and schema, and whether it is required.
type Property<'a> = (&'a str, JsonValue, bool);

impl Emitter<'_> {
    fn schema(&mut self, ask: &Ask) -> Sketch {
        let (asks, node) = (self.asks, self.asks.node(ask.node));
        match &ask.how {
            How::Scalar => scalar::schema(node, asks.dialect),
            How::Free => Sketch::default().note("Any JSON value."),
            How::Encoded => {
                let string = Sketch::typed("string").must_be(Some(asks.words(ask)));
                node.objects().fold(string, |sketch, it| described(sketch, it, false))
            }
            How::Boxed(name, inner) => closed(vec![(name, self.finished(inner), true)]),
            How::Pairs(value) => {
                let name = (NAME, Sketch::typed("string").finish(true), true);
                let pair = closed(vec![name, (VALUE, self.finished(value), true)]);
                let len = if value.is_beyond() { Count::new(0, 0) } else { node.object().count };
                let list = self.list(pair.finish(true), len);
                ruled(list.note("The members of an object. Each name must occur only once."), node)
            }
            How::List(item) => {
                let Kind::Array(Array { len, unique, prefix, .. }) = node.kind() else {
                    return Sketch::default();
                };
                let len = if item.is_beyond() { Count::new(0, 0) } else { *len };
                let items = self.finished(item);
                let list =
                    self.list(items, len).must_be((!prefix.is_empty()).then(|| node.in_full()));
                list.note(if *unique { "The items must be unique." } else { "" })
            }
            How::Object(record) => self.record(record),
            How::Tagged(variants) => self.tagged(node, variants),
            How::Union(branches) => {
                let possible = branches.iter().filter(|it| !it.is_beyond());
                let union = Sketch::any_of(possible.map(|it| self.schema(it)).collect());
                node.rules().fold(union, |sketch, rule| match rule.kind() {
                    Kind::MultipleOf(step)
                        if asks.dialect.multiples
                            && sketch.has("type")
                            && !sketch.has("multipleOf") =>
                    {
                        sketch.with("multipleOf", step.clone())
                    }
                    _ => sketch.must_be(Some(rule.in_full())),
                })
            }
            How::Named(index) if asks.named[*index].is_shared => self.reference(*index),
            How::Named(_) => self.schema(asks.resolve(ask)),
            // Only for the items of an array that must stay empty.
            How::Beyond => Sketch::typed("null"),
        }
    }

    fn finished(&mut self, ask: &Ask) -> JsonValue {
        self.schema(ask).finish(self.asks.dialect.described_references)
    }

    fn list(&mut self, items: JsonValue, len: Count) -> Sketch {
        let mut held = (self.asks.dialect.length)(len);
        match self.items_left.checked_sub(held.max).filter(|_| held.max < UNBOUNDED) {
            Some(left) => self.items_left = left,
            None => held.max = UNBOUNDED,
        }
        (Sketch::typed("array").with("items", items))
            .with("minItems", (held.min > 0).then_some(held.min))
            .with("maxItems", (held.max < UNBOUNDED).then_some(held.max))
            .must_be((held != len).then(|| format!("an array of {}", len.of("item"))))
    }

    /// Variants that differ only in their tag share a schema, which spares the provider's limits.
    fn tagged(&mut self, node: Node<'_>, variants: &[ObjectAsk]) -> Sketch {
        let Kind::Tagged(union) = node.kind() else { return Sketch::default() };
        let mut groups: Vec<(Sketch, Vec<Found<'_>>)> = Vec::new();
        for (variant, word) in variants
            .iter()
            .zip(node.constants().values())
            .filter(|(it, _)| !it.is_beyond(self.asks))
        {
            let untagged = self.record(variant);
            match groups.iter_mut().find(|(other, _)| *other == untagged) {
                Some((_, words)) => words.push(word),
                None => groups.push((untagged, vec![word])),
            }
        }
        let tagged = groups.into_iter().map(|(untagged, words)| {
            untagged.led_by(&union.tag, scalar::choice(&words, self.asks.dialect).finish(true))
        });
        Sketch::any_of(tagged.collect()).about(node.description())
    }

    fn record(&mut self, record: &ObjectAsk) -> Sketch {
        let fields = record.fields.iter().filter(|field| !field.ask.is_beyond());
        let members = fields.map(|field| self.field(field)).collect();
        let extra = match record.extra.as_deref() {
            None | Some(Ask { how: How::Beyond, .. }) => false.into(),
            Some(Ask { how: How::Free, .. }) => true.into(),
            Some(extra) => self.finished(extra),
        };
        let has_nulls = record.fields.iter().any(|field| field.null_is_absent);
        described(Sketch::object(members, extra), self.asks.node(record.node), has_nulls)
    }

    fn field<'a>(&mut self, field: &'a MemberAsk) -> Property<'a> {
        let MemberAsk { name, required, description, ask, null_is_absent } = field;
        let mut sketch = self.schema(ask).about(description);
        if *null_is_absent {
            sketch = sketch.or_null().note("Write null to leave this out.");
        }
        let schema = sketch.finish(self.asks.dialect.described_references);
        (name, schema, *required || *null_is_absent)
    }

    fn reference(&mut self, index: usize) -> Sketch {
        if matches!(self.asks.root.how, How::Named(root) if root == index) {
            return Sketch::default().with("$ref", "#");
        }
        let known = self.defined.iter().find(|(it, _)| *it == index).map(|(_, it)| it.clone());
        let name = known.unwrap_or_else(|| {
            // Each level of an unrolled type has a definition. No type's own name has a `-`.
            let name_of = |index: usize| {
                self.asks.node(self.asks.named[index].ask.node).name().unwrap_or_default()
            };
            let name =
                match self.defined.iter().filter(|it| name_of(it.0) == name_of(index)).count() {
                    0 => name_of(index).to_owned(),
                    before => format!("{}-{}", name_of(index), before + 1),
                };
            self.defined.push((index, name.clone()));
            name
        });
        Sketch::default().with("$ref", format!("#/$defs/{name}"))
    }
}

fn closed(members: Vec<Property<'_>>) -> Sketch {
    Sketch::object(members, false.into())
}

/// Adds all that is said of an object as a whole.
fn described(sketch: Sketch, node: Node<'_>, has_nulls: bool) -> Sketch {
    let object = node.object();
    let nulls = if has_nulls { ", not counting those left out with null" } else { "" };
    let count = (object.count != Count::ANY)
        .then(|| format!("The object must have {}{nulls}.", object.member_count()));
    ruled(sketch.note(count.unwrap_or_default()), node)
}

fn ruled(sketch: Sketch, node: Node<'_>) -> Sketch {
    // A map's description stands with the member that holds it.
    let is_map = node.name().is_none() && node.object().tag.is_none();
    let sketch = sketch.about(if is_map { "" } else { node.description() });
    let sketch = node.rules().fold(sketch, |sketch, rule| sketch.must_be(Some(rule.in_full())));
    node.object().hand_rules.iter().fold(sketch, |sketch, rule| sketch.note(&rule.doc))
}
