//! A graph as the text that generated code carries.
//!
//! It is a JSON array of nodes. Each struct is an array of its fields, less those at the end that
//! are empty. A node that nothing leads to is `null`, and one that repeats another is that one's
//! index. Only the release that wrote it ever reads it.

use super::{
    Array, Branch, Constant, Count, Cover, Enum, Format, Graph, HandRule, Hooks, Id, IntegerRange,
    Kind, Literal, Member, Notes, NumberRange, Object, Overlap, Pattern, Prose, Spec, Tagged,
    Types, Undeclared, Unevaluated, Union,
};
use crate::json::{Cursor, Everything, Found, JsonValue, NumBuf, Scanner, Tape, parse_number};
use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::ops::Bound;
use std::sync::Arc;

/// What text cannot hold. The text refers to these by position.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Linked {
    pub patterns: Vec<Arc<Pattern>>,
    pub formats: Vec<Format>,
    pub hand_rules: Vec<HandRule>,
}

/// All that the roots lead to, with a line for each node that has a name. What is in `linked`
/// already keeps its position.
pub fn encode(graph: &Graph, mut roots: Vec<Id>, linked: &mut Linked) -> String {
    let mut used = HashSet::new();
    while let Some(id) = roots.pop() {
        if used.insert(id) {
            roots.extend([graph[id].beside(), graph[id].inside()].concat());
        }
    }
    let (mut known, mut nodes) = (HashMap::new(), Vec::new());
    for id in (Id::FIRST.0..=used.iter().max().map_or(0, |last| last.0)).map(Id) {
        let text = if used.contains(&id) { graph[id].put(linked) } else { Value::Null }.to_string();
        nodes.push(match *known.entry(text.clone()).or_insert(id) {
            first if first != id && used.contains(&id) => first.0.to_string(),
            _ if graph[id].name.is_some() => format!("\n{text}"),
            _ => text,
        });
    }
    format!("[{}]", nodes.join(","))
}

/// `hooks` are those of the hand-written rules.
///
/// # Panics
///
/// If the text is not what [`encode`] gave.
pub fn decode(
    text: &str,
    patterns: &[&Pattern],
    formats: &[Format],
    hooks: &[Hooks],
) -> Arc<Graph> {
    let rule = |it: &Hooks| HandRule { name: String::new(), doc: String::new(), hooks: Some(*it) };
    let linked = Linked {
        patterns: patterns.iter().map(|it| Arc::new((*it).clone())).collect(),
        formats: formats.to_vec(),
        hand_rules: hooks.iter().map(rule).collect(),
    };
    let (mut graph, mut tape) = (Graph::default(), Tape::over(text));
    tape.parse(&mut Scanner::new(text), 0, &Everything::<false>).expect("the generator wrote JSON");
    for node in tape.root().items() {
        let spec = match node.found() {
            Found::Null => Some(Spec::new(Types::NONE, Kind::Any)),
            Found::Number(_) => Id::take(Some(node), &linked).map(|id| graph[id].clone()),
            _ => Spec::take(Some(node), &linked),
        };
        graph.add(spec.expect("the generator of this release wrote it"));
    }
    graph.settled()
}

trait Encoded: Sized {
    /// `null` stands for what is empty, false or absent.
    fn put(&self, linked: &mut Linked) -> Value;

    /// `None` is a `null` that was left out.
    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self>;
}

/// Each type has how it is written, as other types, and how it is made from those.
macro_rules! encoded {
    ($($ty:ty: $whole:pat => ($($part:ident $(= $of:expr)?),*) => $made:expr;)*) => {$(
        impl Encoded for $ty {
            fn put(&self, linked: &mut Linked) -> Value {
                let $whole = self;
                fields(vec![$({ $(let $part = $of;)? $part.put(linked) }),*])
            }

            fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
                let mut fields = json.into_iter().flat_map(Cursor::items);
                $(let $part = Encoded::take(present(fields.next()), linked)?;)*
                Some($made)
            }
        }
    )*};
}

encoded! {
    Spec: Spec { types, kind, rules, name, prose, undeclared, is_unknown, .. }
        => (types, kind, name, rules, prose, undeclared, is_unknown)
        => Spec { rules, name, prose, undeclared, is_unknown, ..Spec::new(types, kind) };
    Prose: it => (text = it.public().to_owned(), notes = &it.notes) => Prose { text, notes, is_comment: false };
    Notes: Notes { examples, is_base64 } => (examples, is_base64) => Notes { examples, is_base64 };
    Constant: Constant { value, prose } => (value, prose) => Constant { value, prose };
    Array: Array { prefix, items, len, unique } => (items, len, unique, prefix)
        => Array { prefix, items, len, unique };
    Object: Object { members, patterns, extra, count, tag, hand_rules, is_blank, is_tolerant, .. }
        => (members, extra, tag, count, patterns, hand_rules, is_blank, is_tolerant)
        => Object { members, patterns, extra, count, tag, hand_rules, is_blank, is_tolerant, ..Object::default() };
    Member: Member { name, node, required, private, prose, .. } => (name, node, required, prose, private)
        => Member { name, node, required, private, prose, default: None };
    Unevaluated: Unevaluated { of, covers, rest } => (of, covers, rest) => Unevaluated { of, covers, rest };
    Cover: Cover { when, first, fitting } => (when, first, fitting) => Cover { when, first, fitting };
    Tagged: Tagged { tag, words, variants } => (tag, words, variants) => Tagged { tag, words, variants };
    Union: Union { branches, overlap, tie_rules, .. } => (branches, overlap, tie_rules) => Union { tie_rules, ..Union::new(branches, overlap) };
    Branch: Branch { node, name, is_group, .. } => (node, name, is_group) => Branch { node, name, is_group, prose: Prose::default() };
    Enum: Enum { constants, .. } => (constants) => Enum::new(constants);
    NumberRange: NumberRange(min, max) => (min, max) => NumberRange(min, max);
    IntegerRange: it => (
        min = Some(it.min).filter(|min| *min > i128::MIN).map(NumBuf::from),
        max = Some(it.max).filter(|max| *max < i128::MAX).map(NumBuf::from),
        signed = it.signed
    ) => IntegerRange { min: whole(min).unwrap_or(i128::MIN), max: whole(max).unwrap_or(i128::MAX), signed, is_typed: true };
    Count: it => (min = it.min, max = Some(it.max).filter(|max| *max < Count::ANY.max))
        => Count::new(min, Option::unwrap_or(max, Count::ANY.max));
    Bound<NumBuf>: it => (included = included(it), excluded = excluded(it))
        => Option::map(included, Bound::Included).or(Option::map(excluded, Bound::Excluded)).unwrap_or(Bound::Unbounded);
    (Id, Id): (one, other) => (one, other) => (one, other);
    (String, String): (one, other) => (one, other) => (one, other);
}

/// Each type is one scalar.
macro_rules! scalars {
    ($($ty:ty: $whole:pat => $json:expr, $found:pat => $made:expr;)*) => {$(
        impl Encoded for $ty {
            fn put(&self, _: &mut Linked) -> Value {
                let $whole = self;
                $json.into()
            }

            fn take(json: Option<Cursor<'_>>, _: &Linked) -> Option<Self> {
                let $found = json.map_or(Found::Null, Cursor::found);
                Some($made)
            }
        }
    )*};
}

const OVERLAPS: [Overlap; 4] =
    [Overlap::Free, Overlap::ByType, Overlap::Several, Overlap::Contested];

const UNDECLARED: [Undeclared; 3] =
    [Undeclared::Shown, Undeclared::ValuesHidden, Undeclared::Hidden];

scalars! {
    bool: it => it.then_some(1), found => found != Found::Null;
    usize: it => Some(*it).filter(|it| *it > 0), found => index(found).unwrap_or(0);
    Id: it => it.0, found => Id(index(found)? as u32);
    Types: it => it.0, found => Types(index(found)? as u8);
    Overlap: it => *it as u8, found => *OVERLAPS.get(index(found)?)?;
    Undeclared: it => Some(*it as u8).filter(|it| *it > 0), found => *UNDECLARED.get(index(found).unwrap_or(0))?;
    NumBuf: it => it.to_string(), found => parse_number(found.as_text()?)?.to_buf();
    String: it => Some(&**it).filter(|it| !it.is_empty()), found => found.as_text().unwrap_or("").into();
    JsonValue: it => it.to_string(), found => found.as_text()?.parse().ok()?;
}

/// Each variant is its name, and then its fields.
macro_rules! kinds {
    ($($kind:ident($($field:ident),*))*) => {
        impl Encoded for Kind {
            fn put(&self, linked: &mut Linked) -> Value {
                match self {
                    Self::Any => Value::Null,
                    $(Self::$kind($($field),*) => fields(vec![stringify!($kind).into(), $($field.put(linked)),*]),)*
                }
            }

            fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
                let mut fields = json.into_iter().flat_map(Cursor::items);
                Some(match fields.next().and_then(|it| it.found().as_text()) {
                    $(Some(stringify!($kind)) => {
                        $(let $field = Encoded::take(present(fields.next()), linked)?;)*
                        Self::$kind($($field),*)
                    })*
                    _ => Self::Any,
                })
            }
        }
    };
}

kinds! {
    Integer(range) Number(range) MultipleOf(step) Text(len, pattern, format) Enum(it) Array(it)
    Contains(node, count) Object(it) PropertyNames(node) Dependent(name, node) Unevaluated(it)
    Tagged(it) Union(it) AtMostOne(it) Not(node) If(test, then, otherwise)
}

impl<T: Encoded> Encoded for Option<T> {
    fn put(&self, linked: &mut Linked) -> Value {
        self.as_ref().map_or(Value::Null, |it| vec![it.put(linked)].into())
    }

    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
        json.map_or(Some(None), |it| T::take(present(it.items().next()), linked).map(Some))
    }
}

impl<T: Encoded> Encoded for Vec<T> {
    fn put(&self, linked: &mut Linked) -> Value {
        if self.is_empty() { Value::Null } else { self.iter().map(|it| it.put(linked)).collect() }
    }

    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
        let items = json.into_iter().flat_map(Cursor::items);
        items.map(|item| T::take(present(Some(item)), linked)).collect()
    }
}

/// A number is an array of its text, which a `Value` would round.
impl Encoded for Literal {
    fn put(&self, linked: &mut Linked) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Boolean(value) => (*value).into(),
            Self::Number(number) => [number.put(linked)].into(),
            Self::String(text) => text[..].into(),
        }
    }

    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
        match json.map_or(Found::Null, Cursor::found) {
            Found::Array => NumBuf::take(json?.items().next(), linked).map(Self::Number),
            scalar => Self::of(scalar),
        }
    }
}

impl Encoded for Arc<Pattern> {
    fn put(&self, linked: &mut Linked) -> Value {
        position(&mut linked.patterns, self).into()
    }

    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
        linked.patterns.get(index(json?.found())?).cloned()
    }
}

impl Encoded for Format {
    fn put(&self, linked: &mut Linked) -> Value {
        position(&mut linked.formats, self).into()
    }

    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
        linked.formats.get(index(json?.found())?).copied()
    }
}

impl Encoded for HandRule {
    fn put(&self, linked: &mut Linked) -> Value {
        let at = position(&mut linked.hand_rules, self);
        vec![at.into(), self.name.put(linked), self.doc.put(linked)].into()
    }

    fn take(json: Option<Cursor<'_>>, linked: &Linked) -> Option<Self> {
        let mut fields = json?.items();
        let hooks = linked.hand_rules.get(index(fields.next()?.found())?)?.hooks;
        let mut text = || String::take(fields.next(), linked);
        Some(Self { name: text()?, doc: text()?, hooks })
    }
}

fn fields(mut fields: Vec<Value>) -> Value {
    while fields.pop_if(|last| last.is_null()).is_some() {}
    if fields.is_empty() { Value::Null } else { fields.into() }
}

fn present(json: Option<Cursor<'_>>) -> Option<Cursor<'_>> {
    json.filter(|it| it.found() != Found::Null)
}

fn index(found: Found<'_>) -> Option<usize> {
    Some(found.as_number()?.whole()?.try_into().unwrap_or(usize::MAX))
}

fn whole(number: Option<NumBuf>) -> Option<i128> {
    number?.get().whole()
}

fn position<T: Clone + PartialEq>(all: &mut Vec<T>, one: &T) -> usize {
    all.iter().position(|it| it == one).unwrap_or_else(|| {
        all.push(one.clone());
        all.len() - 1
    })
}

fn included(bound: &Bound<NumBuf>) -> Option<NumBuf> {
    if let Bound::Included(limit) = bound { Some(limit.clone()) } else { None }
}

fn excluded(bound: &Bound<NumBuf>) -> Option<NumBuf> {
    if let Bound::Excluded(limit) = bound { Some(limit.clone()) } else { None }
}
