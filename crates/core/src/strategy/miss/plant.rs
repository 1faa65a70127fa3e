//! Plants a fault of a given kind at a given place.

use super::rules::Way;
use super::scalars::{in_text, just_outside, missed, unknown_values};
use crate::error::ErrorKind::{self, *};
use crate::graph::{Applicable, Array, Count, Kind, Member, Node, Pins, Validator};
use crate::json::{Found, JsonObject, JsonType, JsonValue, JsonView, Segment, Tape, tokens};
use crate::strategy::Scale;
use crate::strategy::build::{self, Builder};
use crate::strategy::choices::Chooser;
use crate::strategy::fit::{self, LONGEST_LIST};
use crate::strategy::recipe::Recipe;
use serde::ser::{Serialize, SerializeStruct, Serializer};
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
    /// The faulty document. If the schema requires a number that a `Value` cannot hold, only
    /// [`json`](Self::json) has all its digits.
    pub document: serde_json::Value,
    json: JsonValue,
}

impl NearMiss {
    /// The faulty document, with its members in the schema's order and every digit of its numbers.
    pub fn json(&self) -> &JsonValue {
        &self.json
    }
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
    pub node: Node<'a>,
    pub value: &'a JsonView,
    /// If so, `node` is that of the union that it is the tag of.
    pub is_tag: bool,
}

/// What to do wrong at a target.
#[derive(Clone, Copy)]
pub enum Mistake<'g> {
    /// Miss a constraint that its type holds.
    Own(ErrorKind),
    Rule(Way<'g>),
}

/// A faulty value to put at a target, and the pointer from there to the fault.
type Planted = (JsonValue, String);

impl Serialize for NearMiss {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut miss = serializer.serialize_struct("NearMiss", 3)?;
        miss.serialize_field("pointer", &self.pointer)?;
        miss.serialize_field("kind", &self.kind)?;
        miss.serialize_field("document", &self.json)?;
        miss.end()
    }
}

impl Mistake<'_> {
    pub fn kind(self) -> ErrorKind {
        match self {
            Self::Own(kind) | Self::Rule(Way { kind, .. }) => kind,
        }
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
        valid: &JsonValue,
        mistake: Mistake<'_>,
        chooser: Chooser<'_>,
    ) -> Option<NearMiss> {
        let pins = tokens(&self.pointer).fold(&recipe.pins, |pins, token| pins.at(&token));
        let (root, kind) = (recipe.root.node(), mistake.kind());
        let (faulty, below) = match mistake {
            Mistake::Own(kind) => self.plant(kind, recipe.scale, pins, chooser)?,
            Mistake::Rule(way) => way.breach(self.node, self.value, recipe.scale, pins)?,
        };
        let json = valid.edited(&self.pointer, Some(&faulty))?;
        let pointer = shown(root, &[&*self.pointer, &below].concat());
        let miss = NearMiss { pointer, kind, document: json.to_value_lossy(), json };
        let is_sure = !meets_union(root, &self.pointer) || is_only_fault(root, &miss);
        (is_sure && recipe.pins.hold_in(&miss.json)).then_some(miss)
    }

    fn plant(
        &self,
        kind: ErrorKind,
        scale: Scale,
        pins: &Pins,
        mut chooser: Chooser<'_>,
    ) -> Option<Planted> {
        let here = |value| (value, String::new());
        if kind == WrongType {
            return chooser.choose(&self.wrong_types()).map(here);
        }
        let node = self.branch()?;
        match node.kind() {
            Kind::Enum(_) | Kind::Tagged(_) if self.object().is_none() => chooser
                .choose(&unknown_values(node, self.value))
                .filter(|_| kind == UnknownValue)
                .map(here),
            Kind::Text(..) => {
                in_text(kind, node.text()?, scale, chooser).map(|text| here(text.into()))
            }
            Kind::Integer(_) | Kind::Number(_) if kind == OutOfRange => {
                chooser.choose(&just_outside(node)).map(|number| here(number.into()))
            }
            Kind::Array(array @ Array { len, unique, .. }) => {
                let items = &self.value.as_array()?;
                if kind == RepeatedItem && *unique {
                    return repeat(items, *len);
                }
                let len = missed(*len, kind, [TooFewItems, TooManyItems], LONGEST_LIST)?;
                pins.inner.keys().try_for_each(|token| fit::index(token, len).map(drop)).ok()?;
                let items = Builder::new(scale.depth(0))
                    .list(node, &Array { len, ..array.clone() }, pins, chooser)
                    .ok()?;
                Some(here(items.into()))
            }
            _ => self.in_object(kind, scale, pins, chooser),
        }
    }

    fn wrong_types(&self) -> Vec<JsonValue> {
        let is_wrong = |value: &JsonValue| match self.is_tag {
            true => !value.is_string(),
            false => !self.node.types.has(value.found()),
        };
        let all = [
            Found::Null.into(),
            1.into(),
            "1".into(),
            true.into(),
            Found::Array.into(),
            Found::Object.into(),
            1.5.into(),
        ];
        all.into_iter().filter(is_wrong).collect()
    }

    fn in_object(
        &self,
        kind: ErrorKind,
        scale: Scale,
        pins: &Pins,
        mut chooser: Chooser<'_>,
    ) -> Option<Planted> {
        let (node, mut members) =
            (self.object()?, JsonObject::try_from(self.value.to_owned()).ok()?);
        let object = node.object();
        let planted = |members: JsonObject, below| {
            object.count.contains(members.len()).then(|| (members.into(), below))
        };
        match kind {
            MissingMember => {
                let required: Vec<_> = object.required().collect();
                let name = &chooser.choose(&required)?.name;
                members.remove(name)?;
                planted(members, String::new())
            }
            UnknownMember => {
                // One that another variant has is the likelier mistake, and the harder to catch.
                let simplest =
                    |it: &'a Member| Some((&*it.name, build::simplest(node.at(it.node), scale)?));
                let mut options = vec![("unexpected", JsonValue::default())];
                options
                    .extend(foreign_members(self.branch()?, node).into_iter().filter_map(simplest));
                let (name, value) =
                    chooser.choose(&options).filter(|it| node.value_of(it.0).is_none())?;
                members.insert(name.to_owned(), value);
                planted(members, Segment::Member(name).to_string())
            }
            _ => {
                let count =
                    missed(object.count, kind, [TooFewMembers, TooManyMembers], LONGEST_LIST)?;
                let members =
                    Builder::new(scale.depth(0)).members(node, count, pins, chooser).ok()?;
                count.contains(members.len()).then(|| (members.into(), String::new()))
            }
        }
    }

    /// The ways to break a rule of a union here, and then of the object.
    #[cfg(feature = "proptest")]
    pub fn ways(&self) -> Vec<Way<'a>> {
        let union =
            self.node.branch(self.value.found().json_type()).filter(|it| it.branches().len() > 0);
        union.into_iter().chain(self.object()).flat_map(super::rules::ways).collect()
    }

    /// The node that the value has, which is never a union of the plain sort.
    pub fn branch(&self) -> Option<Node<'a>> {
        let mut node = self.node;
        while !self.is_tag && node.branches().len() > 0 {
            node = match node.branch(self.value.found().json_type())? {
                union if union.branches().len() == 0 => union,
                union => {
                    let variant =
                        Validator::default().variant(union, Tape::of_value(self.value).root());
                    union.branches().nth(variant?.0)?
                }
            };
        }
        Some(node)
    }

    /// If the value is an object, its variant.
    pub fn object(&self) -> Option<Node<'a>> {
        let is_it = |it: &Node<'_>| {
            it.object().tag.as_ref().is_none_or(|(tag, word)| self.value[tag] == *word)
        };
        self.branch()?.objects().find(is_it).filter(|_| self.value.is_object())
    }
}

/// The members that only other variants of `union` have, each once.
pub fn foreign_members<'g>(union: Node<'g>, variant: Node<'_>) -> Vec<&'g Member> {
    let mut seen = HashSet::new();
    let all = union.objects().flat_map(|variant| &variant.object().members);
    all.filter(|it| variant.value_of(&it.name).is_none() && seen.insert(&it.name)).collect()
}

/// Whether the way to a place goes through a union or a generated rule. A fault there may only make
/// the value another variant, or may show at another place.
fn meets_union(root: Node<'_>, pointer: &str) -> bool {
    let is_union = |place: &Applicable<'_>| {
        let mut branches =
            place.nodes.iter().flat_map(|node| JsonType::ALL.map(|it| node.branch(it)));
        branches.any(|it| it.is_some_and(|node| node.branches().len() > 0))
            || place.objects().any(|it| !it.rules.is_empty())
    };
    let mut place = Applicable::root(root);
    is_union(&place)
        || tokens(pointer).any(|token| {
            place = place.enter(Segment::Member(&token));
            is_union(&place)
        })
}

fn is_only_fault(root: Node<'_>, miss: &NearMiss) -> bool {
    let report = root.faults(Tape::of_value(&miss.json).root());
    matches!(report.faults(), [only] if only.pointer() == miss.pointer && only.kind() == miss.kind)
}

/// A pointer as far as its first private member.
fn shown(root: Node<'_>, pointer: &str) -> String {
    let mut place = Applicable::root(root);
    let is_shown = |name: &String| {
        let outer = place.private;
        place = place.enter(Segment::Member(name));
        !outer && !place.has_private_name()
    };
    let count = tokens(pointer).take_while(is_shown).count();
    Vec::from_iter(pointer.split('/').take(count + 1)).join("/")
}

fn repeat(items: &[&JsonView], len: Count) -> Option<Planted> {
    let kept = &items[..items.len().min(len.max.saturating_sub(1))];
    let repeated = [kept, &[*kept.first()?]].concat();
    Some((repeated.into(), format!("/{}", kept.len())))
}
