//! Plants one fault in a valid document.

use super::Scale;
use super::build::{self, Builder, LONGEST_LIST};
use super::dice::{Dice, Rng};
use super::strings::{self, LONGEST_STRING};
use crate::error::ErrorKind::{self, *};
use crate::json::{Found, Num, Segment, tokens};
use crate::shape::{Count, NumberRange, Object, Place, Shape, TextFormat, TextShape, Touch};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Map, Value, json};
use std::ops::Bound;

/// Every kind that a schema or a rule can find.
const KINDS: [ErrorKind; 15] = [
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

/// A value that a fault could go in.
struct Target<'a> {
    path: Vec<Segment<'a>>,
    shape: &'static Shape,
    value: &'a Value,
    /// If so, `shape` is that of the union that it is the tag of.
    is_tag: bool,
}

/// A faulty value to put at a target, and the pointer from there to the fault.
type Planted = (Value, String);

pub fn near_miss(
    root: &'static Shape,
    scale: Scale,
    mut dice: Dice<'_>,
) -> Result<NearMiss, String> {
    let valid = build::document(root, scale, dice.part(0))?;
    let mut targets = Vec::new();
    collect(root, &valid, Vec::new(), &mut targets);

    // Ranking by hash, and not picking by index, keeps the choice still while the rest shrinks.
    let seed = dice.part(1).seed();
    let mut kinds = KINDS;
    kinds.sort_by_key(|kind| rank(seed, [kind.as_str()]));
    targets.sort_by_cached_key(|target| {
        let name = |step: &Segment<'_>| {
            if let Segment::Member(name) = step { name.to_string() } else { "".into() }
        };
        (rank(seed, target.path.iter().map(name)), rank(seed, [format!("{:?}", target.path)]))
    });
    let mut pairs = kinds.iter().flat_map(|&kind| targets.iter().map(move |target| (kind, target)));
    let miss = pairs.find_map(|(kind, target)| {
        let (faulty, below) = target.plant(kind, scale, dice.part(2))?;
        let pointer = String::from_iter(target.path.iter().map(Segment::to_string));
        let mut document = valid.clone();
        *document.pointer_mut(&pointer)? = faulty;
        Some(NearMiss { pointer: shown(root, &(pointer + &below)), kind, document })
    });
    miss.ok_or_else(|| "the schema refuses nothing, so it has no near miss".to_owned())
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

fn collect<'a>(
    shape: &'static Shape,
    value: &'a Value,
    path: Vec<Segment<'a>>,
    targets: &mut Vec<Target<'a>>,
) {
    let target = Target { path, shape, value, is_tag: false };
    let below = |step| [&target.path[..], &[step]].concat();
    if let (Some(Shape::List { item, .. }), Value::Array(items)) = (target.branch(), value) {
        for (index, value) in items.iter().enumerate() {
            collect(item(), value, below(Segment::Item(index)), targets);
        }
    }
    if let (Some(shape), Some((object, members))) = (target.branch(), target.object()) {
        for (name, value) in members {
            let path = below(Segment::Member(name));
            if object.tag.is_some_and(|(tag, _)| tag == name) {
                targets.push(Target { path, shape, value, is_tag: true });
            } else if let Some(shape) = object.shape_of(name) {
                collect(shape, value, path, targets);
            }
        }
    }
    targets.push(target);
}

impl Serialize for NearMiss {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut miss = serializer.serialize_struct("NearMiss", 3)?;
        miss.serialize_field("pointer", &self.pointer)?;
        miss.serialize_field("kind", &self.kind)?;
        miss.serialize_field("document", &self.document)?;
        miss.end()
    }
}

impl<'a> Target<'a> {
    fn plant(&self, kind: ErrorKind, scale: Scale, mut dice: Dice<'_>) -> Option<Planted> {
        let here = |value| (value, String::new());
        if kind == WrongType {
            return dice.choose(&self.wrong_types()).map(here);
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
                let items = Builder::new(scale.depth(0)).list(item(), len, unique, dice).ok()?;
                Some(here(items.into()))
            }
            _ => self.in_object(kind, scale, dice),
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

    fn in_object(&self, kind: ErrorKind, scale: Scale, mut dice: Dice<'_>) -> Option<Planted> {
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
                let siblings = self.branch()?.objects().iter().flat_map(|it| it.members);
                let simplest = |shape| build::simplest(shape, scale);
                let mut options = vec![("unexpected", Value::Null)];
                options.extend(
                    siblings
                        .filter(|it| object.shape_of(it.name).is_none())
                        .filter_map(|it| Some((it.name, simplest((it.shape)())?))),
                );
                let (name, value) =
                    dice.choose(&options).filter(|it| object.shape_of(it.0).is_none())?;
                let mut members = members.clone();
                members.insert(name.to_owned(), value);
                planted(members, Segment::Member(name).to_string())
            }
            Rule => {
                let broken = dice.choose(&Vec::from_iter(0..object.rules.len()))?;
                let spoil = |json: &mut Value| {
                    let breach = (object.rules[broken].touch)(json, Touch::Spoil)?;
                    let mut others = object.rules.iter().enumerate().filter(|it| it.0 != broken);
                    let is_alone = others.all(|(_, it)| (it.touch)(json, Touch::Nothing).is_none());
                    (is_alone && object.count.contains(json.as_object()?.len())).then_some(breach)
                };
                let first = self.value.clone();
                let (json, breach) =
                    Builder::new(scale).search(object, object.count, first, spoil)?;
                Some((json, breach.pointer))
            }
            _ => {
                let count =
                    missed(object.count, kind, [TooFewMembers, TooManyMembers], LONGEST_LIST)?;
                let members = Builder::new(scale.depth(0)).members(object, count, dice).ok()?;
                count.contains(members.len()).then(|| (members.into(), String::new()))
            }
        }
    }

    fn branch(&self) -> Option<&'static Shape> {
        if self.is_tag {
            Some(self.shape)
        } else {
            self.shape.branch(Found::of(self.value).json_type())
        }
    }

    /// If the value is an object, its variant and its members.
    fn object(&self) -> Option<(&'static Object, &'a Map<String, Value>)> {
        let members = self.value.as_object()?;
        let is_it = |object: &&Object| object.tag.is_none_or(|(tag, word)| self.value[tag] == word);
        Some((self.branch()?.objects().iter().find(is_it)?, members))
    }
}

fn in_text(kind: ErrorKind, shape: TextShape, scale: Scale, mut dice: Dice<'_>) -> Option<String> {
    match (kind, shape.format) {
        (Pattern, None) => strings::mismatching(shape, scale, dice),
        (_, None) => {
            let len = missed(shape.len, kind, [TooShort, TooLong], LONGEST_STRING)?;
            strings::matching(TextShape { len, ..shape }, scale, dice)
        }
        (Format, Some(format)) => {
            let rest = TextShape { format: None, ..shape };
            let options = malformed(format).into_iter().filter(|text| rest.check(text).is_ok());
            dice.choose(&Vec::from_iter(options)).map(str::to_owned)
        }
        _ => None,
    }
}

fn malformed(format: TextFormat) -> [&'static str; 3] {
    match format {
        TextFormat::Uuid => [
            "3e1f0c528b7d4a69b1c46d2e9f70a835",
            "3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a83g",
            "{3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835}",
        ],
        TextFormat::Timestamp => {
            ["2026-01-31T09:30:00", "2026-02-29T09:30:00Z", "2026-01-31T24:00:00Z"]
        }
        TextFormat::Date => ["2026-1-31", "2026-02-29", "2026-01-31T09:30:00Z"],
    }
}

/// Values of the same JSON type as `valid` that the choice does not list.
fn unknown_values(shape: &Shape, valid: &Value) -> Vec<Value> {
    let options = match Found::of(valid) {
        Found::Text(word) => vec![json!("unexpected"), json!(word.to_uppercase()), json!("")],
        Found::Number(number) => vec![json!(0), json!(-1), json!(number.as_f64() + 0.5)],
        Found::Bool(value) => vec![json!(!value)],
        _ => Vec::new(),
    };
    options.into_iter().filter(|value| !shape.words().contains(&Found::of(value))).collect()
}

fn just_outside(shape: &Shape) -> Vec<Num> {
    let beyond = |bound, outwards: fn(f64) -> f64| match bound {
        Bound::Included(limit) => Num::from_f64(outwards(Num::as_f64(limit))),
        Bound::Excluded(limit) => Some(limit),
        Bound::Unbounded => None,
    };
    let ends = match *shape {
        Shape::Integer(range) => {
            let (min, max) = range.stated();
            [min.map(|min| min - 1), max.map(|max| max + 1)].map(|end| end.map(Num::from_i128))
        }
        Shape::Number(NumberRange(min, max)) => {
            [beyond(min, f64::next_down), beyond(max, f64::next_up)]
        }
        _ => [None, None],
    };
    ends.into_iter().flatten().collect()
}

/// The count that is one too few or one too many, as `kind` says.
fn missed(
    allowed: Count,
    kind: ErrorKind,
    [few, many]: [ErrorKind; 2],
    longest: usize,
) -> Option<Count> {
    let count = match kind {
        _ if kind == few => allowed.min.checked_sub(1)?,
        _ if kind == many && allowed.max <= longest => allowed.max + 1,
        _ => return None,
    };
    Some(Count::new(count, count))
}

fn repeat(items: &[Value], len: Count) -> Option<Planted> {
    let kept = &items[..items.len().min(len.max.saturating_sub(1))];
    let repeated = [kept, &[kept.first()?.clone()]].concat();
    Some((repeated.into(), format!("/{}", kept.len())))
}

fn rank(seed: u64, words: impl IntoIterator<Item: AsRef<str>>) -> u64 {
    Rng::from_words(seed, words).0
}
