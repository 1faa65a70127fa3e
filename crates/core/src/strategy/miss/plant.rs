//! Plants a fault of a given kind at a given place.

use super::rules::{Way, leaves};
use super::scalars::{in_text, just_outside, missed, unknown_values};
use crate::error::ErrorKind::{self, *};
use crate::explain::Walk;
use crate::json::{Found, JsonType, Node, Segment, tokens};
use crate::shape::{Count, Member, Object, Pins, Place, Shape};
use crate::strategy::Scale;
use crate::strategy::build::{self, Builder};
use crate::strategy::dice::Dice;
use crate::strategy::fit::{self, LONGEST_LIST};
use crate::strategy::recipe::Recipe;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Map, Value, json};
use std::collections::HashSet;

/// Every kind that a schema or a rule can find.
pub const KINDS: [ErrorKind; 15] = [
    WrongType,
    UnknownValue,
    MissingMember,
    UnknownMember,
    TooShort,
    TooLong,
    Pattern,
    Format,
    OutOfRange,
    TooFewItems,
    TooManyItems,
    RepeatedItem,
    TooFewMembers,
    TooManyMembers,
    Rule,
];

/// A document with exactly one fault, and the error to expect for it.
///
/// The expectation comes from the fault that was planted, and not from running a parser. It
/// serializes as an object with these three members.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NearMiss {
    /// What [`Error::pointer`](crate::Error::pointer) should give.
    pub pointer: String,
    /// What [`Error::kind`](crate::Error::kind) should give.
    pub kind: ErrorKind,
    /// The faulty document.
    pub document: Value,
}

/// Which faults are wanted.
#[derive(Clone, Default)]
pub struct Aim {
    pub kind: Option<ErrorKind>,
    pub under: String,
}

/// A value that a fault could go in.
pub struct Target<'a> {
    pub pointer: String,
    pub shape: &'static Shape,
    pub value: &'a Value,
    /// If so, `shape` is that of the union that it is the tag of.
    pub is_tag: bool,
}

/// A faulty value to put at a target, and the pointer from there to the fault.
type Planted = (Value, String);

impl Serialize for NearMiss {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut miss = serializer.serialize_struct("NearMiss", 3)?;
        miss.serialize_field("pointer", &self.pointer)?;
        miss.serialize_field("kind", &self.kind)?;
        miss.serialize_field("document", &self.document)?;
        miss.end()
    }
}

impl Aim {
    pub fn kinds(&self) -> impl Iterator<Item = ErrorKind> {
        KINDS.into_iter().filter(|kind| self.kind.is_none_or(|wanted| wanted == *kind))
    }

    pub fn includes(&self, pointer: &str) -> bool {
        is_under(pointer, &self.under)
    }
}

pub fn is_under(pointer: &str, outer: &str) -> bool {
    pointer.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl<'a> Target<'a> {
    /// The valid document that this is in, with a fault here, unless that would undo a pin.
    pub fn spoil(
        &self,
        recipe: &Recipe,
        valid: &Value,
        kind: ErrorKind,
        dice: Dice<'_>,
    ) -> Option<NearMiss> {
        let pins = tokens(&self.pointer).fold(&recipe.pins, |pins, token| pins.at(&token));
        let (faulty, below) = self.plant(kind, recipe.scale, pins, dice)?;
        let mut document = valid.clone();
        *document.pointer_mut(&self.pointer)? = faulty;
        let pointer = shown(recipe.shape, &[&*self.pointer, &below].concat());
        let miss = NearMiss { pointer, kind, document };
        let is_sure =
            !meets_union(recipe.shape, &self.pointer) || is_only_fault(recipe.shape, &miss);
        (is_sure && recipe.pins.hold_in(&miss.document)).then_some(miss)
    }

    fn plant(
        &self,
        kind: ErrorKind,
        scale: Scale,
        pins: &Pins,
        mut dice: Dice<'_>,
    ) -> Option<Planted> {
        let here = |value| (value, String::new());
        if kind == WrongType {
            return dice.choose(&self.wrong_types()).map(here);
        } else if kind == Rule {
            return self.in_rules(scale, pins, dice);
        }
        match self.branch()? {
            shape @ (Shape::Choice(_) | Shape::Tagged(_)) if self.object().is_none() => dice
                .choose(&unknown_values(shape, self.value))
                .filter(|_| kind == UnknownValue)
                .map(here),
            Shape::Text(text) => in_text(kind, *text, scale, dice).map(|text| here(text.into())),
            shape @ (Shape::Integer(_) | Shape::Number(_)) if kind == OutOfRange => {
                dice.choose(&just_outside(shape)).map(|number| here(number.into()))
            }
            &Shape::List { item, len, unique } => {
                let items = self.value.as_array()?;
                if kind == RepeatedItem && unique {
                    return repeat(items, len);
                }
                let len = missed(len, kind, [TooFewItems, TooManyItems], LONGEST_LIST)?;
                pins.inner.keys().try_for_each(|token| fit::index(token, len).map(drop)).ok()?;
                let items =
                    Builder::new(scale.depth(0)).list(item(), len, unique, pins, dice).ok()?;
                Some(here(items.into()))
            }
            _ => self.in_object(kind, scale, pins, dice),
        }
    }

    fn wrong_types(&self) -> Vec<Value> {
        let is_wrong = |value: &Value| match self.shape.branch(Found::of(value).json_type()) {
            _ if self.is_tag => !value.is_string(),
            Some(Shape::Integer(_)) => value.is_f64(),
            branch => branch.is_none(),
        };
        let all =
            [Value::Null, json!(1), json!("1"), json!(true), json!([]), json!({}), json!(1.5)];
        all.into_iter().filter(is_wrong).collect()
    }

    fn in_object(
        &self,
        kind: ErrorKind,
        scale: Scale,
        pins: &Pins,
        mut dice: Dice<'_>,
    ) -> Option<Planted> {
        let (object, members) = self.object()?;
        let planted = |members: Map<String, Value>, below| {
            object.count.contains(members.len()).then(|| (members.into(), below))
        };
        match kind {
            MissingMember => {
                let required: Vec<_> = object.members.iter().filter(|it| it.required).collect();
                let name = dice.choose(&required)?.name;
                let mut members = members.clone();
                members.remove(name)?;
                planted(members, String::new())
            }
            UnknownMember => {
                // One that another variant has is the likelier mistake, and the harder to catch.
                let simplest = |it: &Member| Some((it.name, build::simplest((it.shape)(), scale)?));
                let mut options = vec![("unexpected", Value::Null)];
                options.extend(
                    foreign_members(self.branch()?, object).into_iter().filter_map(simplest),
                );
                let (name, value) =
                    dice.choose(&options).filter(|it| object.shape_of(it.0).is_none())?;
                let mut members = members.clone();
                members.insert(name.to_owned(), value);
                planted(members, Segment::Member(name).to_string())
            }
            _ => {
                let count =
                    missed(object.count, kind, [TooFewMembers, TooManyMembers], LONGEST_LIST)?;
                let members =
                    Builder::new(scale.depth(0)).members(object, count, pins, dice).ok()?;
                count.contains(members.len()).then(|| (members.into(), String::new()))
            }
        }
    }

    /// The ways are the demands of a union here, and then an object's rules and its demands.
    fn in_rules(&self, scale: Scale, pins: &Pins, mut dice: Dice<'_>) -> Option<Planted> {
        let mut ways = Vec::new();
        if let Some(shape @ Shape::Either(union)) =
            self.shape.branch(Found::of(self.value).json_type())
        {
            ways.extend(
                leaves(union.demands).into_iter().map(|leaf| Way::Union(shape, union, leaf)),
            );
        }
        if let Some((object, _)) = self.object() {
            ways.extend((0..object.rules.len()).map(|index| Way::Rule(object, index)));
            ways.extend(leaves(object.demands).into_iter().map(|leaf| Way::Object(object, leaf)));
        }
        dice.choose(&ways)?.breach(self.shape, self.value, scale, pins)
    }

    /// The shape that the value has, which is never an `Either`.
    pub fn branch(&self) -> Option<&'static Shape> {
        let mut shape = self.shape;
        loop {
            let branch = if self.is_tag {
                shape
            } else {
                shape.branch(Found::of(self.value).json_type())?
            };
            let Shape::Either(union) = branch else { return Some(branch) };
            shape =
                union.branches[Walk::variant(branch, &Node::outline(self.value, usize::MAX))?]();
        }
    }

    /// If the value is an object, its variant and its members.
    pub fn object(&self) -> Option<(&'static Object, &'a Map<String, Value>)> {
        let members = self.value.as_object()?;
        let is_it = |object: &&Object| object.tag.is_none_or(|(tag, word)| self.value[tag] == word);
        Some((self.branch()?.objects().iter().find(is_it)?, members))
    }
}

/// The members that only other variants of `shape` have, each once.
pub fn foreign_members(shape: &Shape, object: &Object) -> Vec<&'static Member> {
    let mut seen = HashSet::new();
    let all = shape.objects().iter().flat_map(|variant| variant.members);
    all.filter(|it| object.shape_of(it.name).is_none() && seen.insert(it.name)).collect()
}

/// Whether the way to a place goes through a union or a generated rule. A fault there may only make
/// the value another variant, or may show at another place.
fn meets_union(root: &'static Shape, pointer: &str) -> bool {
    let is_union = |place: &Place| {
        let mut branches =
            place.shapes.iter().flat_map(|shape| JsonType::ALL.map(|it| shape.branch(it)));
        branches.any(|it| matches!(it, Some(Shape::Either(_))))
            || place.objects().any(|it| !it.demands.is_empty())
    };
    let mut place = Place::root(root);
    is_union(&place)
        || tokens(pointer).any(|token| {
            place = place.enter(Segment::Member(&token));
            is_union(&place)
        })
}

fn is_only_fault(root: &'static Shape, miss: &NearMiss) -> bool {
    let report = Walk::json().report(root, &Node::outline(&miss.document, usize::MAX), None);
    matches!(report.faults(), [only] if only.pointer() == miss.pointer && only.kind() == miss.kind)
}

/// A pointer as far as its first private member.
fn shown(root: &'static Shape, pointer: &str) -> String {
    let mut place = Place::root(root);
    let is_shown = |name: &String| {
        let outer = place.private;
        place = place.enter(Segment::Member(name));
        !outer
    };
    let count = tokens(pointer).take_while(is_shown).count();
    Vec::from_iter(pointer.split('/').take(count + 1)).join("/")
}

fn repeat(items: &[Value], len: Count) -> Option<Planted> {
    let kept = &items[..items.len().min(len.max.saturating_sub(1))];
    let repeated = [kept, &[kept.first()?.clone()]].concat();
    Some((repeated.into(), format!("/{}", kept.len())))
}
