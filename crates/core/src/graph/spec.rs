//! What one node says.
//!
//! The same nodes serve a type and a rule. `{"type": "object", "required": ["a"]}` is a struct, and
//! `{"required": ["a"]}` under a `then` is a rule, and both are an [`Object`] with one [`Member`].
//! They differ in their [`Types`] alone.

use super::index::{Cache, HashIndex};
use super::{Count, Format, HandRule, IntegerRange, NumberRange, Pattern, Types};
use crate::json::{Found, JsonValue, Key, NumBuf, name_bit, name_hash};
use foldhash::fast::FixedState;
use std::hash::BuildHasher;
use std::sync::Arc;

/// The index of a node in its graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

/// A value fits a node if it has one of its types, fits its kind, and keeps its rules.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Spec {
    pub types: Types,
    pub kind: Kind,
    /// More nodes for the same value. They are validated once it is otherwise valid.
    pub rules: Vec<Id>,
    /// That of its struct or its enum, if it is one that can hold others.
    pub name: Option<String>,
    pub prose: Prose,
    pub undeclared: Undeclared,
    /// The front end's number for the place in the schema's files that it comes from.
    pub source: Option<u32>,
    /// Types of which it takes every value, once its graph is [settled](super::Graph::settled).
    pub plain: Types,
    /// Whether its rules look into no array or object inside its value, once its graph is settled.
    /// `required` does not, and so it can be checked on a typed value with no tape of the whole.
    pub has_shallow_rules: bool,
    /// Whether its values are words that the schema lacks, which only a tolerant reader takes.
    pub is_unknown: bool,
}

/// What a message may show of the parts of a root that are in no declared member: a string itself,
/// a list's items, or a map's entries.
#[derive(Clone, Copy, Default, PartialEq)]
#[allow(missing_docs)]
pub enum Undeclared {
    #[default]
    Shown,
    ValuesHidden,
    /// Their names too.
    Hidden,
}

/// One keyword, or a few that belong together. One that is about a JSON type holds for every other.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Kind {
    Any,
    Integer(IntegerRange),
    Number(NumberRange),
    MultipleOf(NumBuf),
    Text(Count, Option<Arc<Pattern>>, Option<Format>),
    Enum(Enum),
    Array(Array),
    /// So many of the items fit a node.
    Contains(Id, Count),
    Object(Object),
    PropertyNames(Id),
    /// An object that has this member fits a node.
    Dependent(String, Id),
    Unevaluated(Unevaluated),
    Tagged(Tagged),
    /// `anyOf`, and one half of `oneOf`.
    Union(Union),
    /// The other half. Its branches are those of a [`Kind::Union`].
    AtMostOne(Union),
    Not(Id),
    /// `if`, `then` and `else`.
    If(Id, Id, Id),
}

/// What a schema says of a value, in words.
#[derive(Clone, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Prose {
    pub text: String,
    /// Whether it is a `$comment`, which is for programmers alone.
    pub is_comment: bool,
    pub notes: Notes,
}

/// What helps to make a test value. It never tells one type from another.
#[derive(Clone, Default)]
pub struct Notes {
    /// The examples and the default, of the value or of its items. They need not be valid.
    pub examples: Vec<JsonValue>,
    /// Whether a string here is base64, which nothing need check.
    pub is_base64: bool,
}

impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// `enum` or `const`, of scalars.
#[derive(Clone, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Enum {
    pub constants: Vec<Constant>,
    pub(super) index: Cache<HashIndex>,
}

/// One value of an [`Enum`].
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Constant {
    pub value: Literal,
    pub prose: Prose,
}

/// An owned JSON scalar.
#[derive(Clone, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Literal {
    Null,
    Boolean(bool),
    Number(NumBuf),
    String(String),
}

/// The keywords about an array.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Array {
    /// The first items. `items` is for all the rest.
    pub prefix: Vec<Id>,
    pub items: Id,
    pub len: Count,
    pub unique: bool,
}

/// The keywords about an object.
#[derive(Clone, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Object {
    /// In the schema's order, the tag included.
    pub members: Vec<Member>,
    /// `patternProperties`: a node for names, and the node for the members that have them.
    pub patterns: Vec<(Id, Id)>,
    /// For all other members. `None` closes the object.
    pub extra: Option<Id>,
    /// For a root with no members: whether its schema says nothing of others either, as that of a
    /// tool with no arguments does.
    pub is_blank: bool,
    /// Whether its schema closes it, and only a tolerant reader takes other members.
    pub is_tolerant: bool,
    pub count: Count,
    /// For a variant of a [`Tagged`], the tag's name and its word.
    pub tag: Option<(String, String)>,
    pub hand_rules: Vec<HandRule>,
    pub index: Cache<MemberIndex>,
}

pub struct MemberIndex {
    names: HashIndex,
    /// The [`name_hash`] of each member.
    pub hashes: Vec<u32>,
    /// How many members are required, and the [`name_bit`] of each.
    pub required: (usize, u32),
}

/// One of `properties`, or of `required`.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Member {
    pub name: String,
    pub node: Id,
    pub required: bool,
    pub private: bool,
    pub prose: Prose,
    /// Only one that is valid, and is a scalar or an empty array. Generated code leaves it out.
    pub default: Option<JsonValue>,
}

/// `unevaluatedProperties` or `unevaluatedItems`, where what is evaluated depends on the value.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Unevaluated {
    /// [`Types::OBJECT`] or [`Types::ARRAY`].
    pub of: Types,
    pub covers: Vec<Cover>,
    /// For each member or item that nothing covers.
    pub rest: Id,
}

/// What one subschema evaluates.
#[derive(Clone, PartialEq)]
pub struct Cover {
    /// It counts only for a value that fits all of these.
    pub when: Vec<Id>,
    /// So many of the first items.
    pub first: usize,
    /// Each item that fits this, or each member whose name does.
    pub fitting: Id,
}

/// A union of objects, told apart by the value of one member.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Tagged {
    pub tag: String,
    /// An [`Enum`] with a word for each variant.
    pub words: Id,
    pub variants: Vec<Id>,
}

/// The branches of an `anyOf` or a `oneOf`.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Union {
    pub branches: Vec<Branch>,
    pub overlap: Overlap,
    /// So many of its node's first rules are the `oneOf` that its branches came from. Those can only
    /// refuse a value that fits several branches.
    pub tie_rules: usize,
    /// The first, and any others that a large union needs.
    pub prefilters: Cache<(Prefilter, Vec<Prefilter>)>,
}

/// One subschema of a [`Union`].
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Branch {
    pub node: Id,
    /// That of its variant, if it is one.
    pub name: String,
    /// Whether each of its constants, or each word of its tag, is a variant of its own.
    pub is_group: bool,
    pub prose: Prose,
}

/// How many branches of a union a value can fit.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlap {
    /// Exactly one: the union is free-form data, with a branch for each JSON type.
    Free,
    /// At most one, since they differ in JSON type.
    ByType,
    /// It is read as the one that says most about all that is in it.
    Several,
    /// The same, and a branch has rules that its type does not check, to leave values to its rivals.
    Contested,
}

/// Rules out most of a union's branches at a glance. Each `u64` has a bit for each leaf, which is a
/// branch, or a branch of a union inside one.
pub struct Prefilter {
    /// For each leaf, the index of its branch, and all the leaves of that.
    pub branches: Vec<(usize, u64)>,
    pub whole: Probe,
    pub members: Vec<MemberProbe>,
}

/// What one value says of the leaves.
pub struct Probe {
    /// For each JSON type, those that may take a value of it that is not listed.
    pub types: [u64; 6],
    /// For each listed constant, those that may take it.
    pub constants: (Enum, Vec<u64>),
}

/// What one member of an object says of them.
pub struct MemberProbe {
    pub name: String,
    pub hash: u32,
    /// Those that do without it.
    pub without: u64,
    pub probe: Probe,
}

impl Id {
    /// Every graph starts with these.
    pub const ANYTHING: Self = Self(0);
    /// `false`.
    pub const NOTHING: Self = Self(1);
    /// `"type": "null"`.
    pub const NULL: Self = Self(2);
    /// `"type": "boolean"`.
    pub const BOOLEAN: Self = Self(3);
    /// `"type": "string"`.
    pub const STRING: Self = Self(5);
    /// `"type": "object"`.
    pub const OBJECT: Self = Self(7);
    /// The first that is a graph's own.
    pub const FIRST: Self = Self(8);
}

impl Kind {
    /// The JSON type that a kind is about. It holds for a value of any other.
    pub fn subject(&self) -> Types {
        match self {
            Self::Integer(_) | Self::Number(_) | Self::MultipleOf(_) => Types::NUMBER,
            Self::Text(..) => Types::STRING,
            Self::Array(_) | Self::Contains(..) => Types::ARRAY,
            Self::Object(_) | Self::PropertyNames(_) | Self::Dependent(..) | Self::Tagged(_) => {
                Types::OBJECT
            }
            Self::Unevaluated(it) => it.of,
            _ => Types::ALL,
        }
    }
}

impl Spec {
    /// One with no rules, name or prose.
    pub fn new(types: Types, kind: Kind) -> Self {
        let (rules, prose, undeclared) = (Vec::new(), Prose::default(), Undeclared::Shown);
        Self {
            types,
            kind,
            rules,
            name: None,
            prose,
            undeclared,
            source: None,
            plain: Types::NONE,
            has_shallow_rules: false,
            is_unknown: false,
        }
    }

    /// An `enum` of these values.
    pub fn one_of(values: impl IntoIterator<Item = Literal>) -> Self {
        let constants = values.into_iter().map(|value| Constant { value, prose: Prose::default() });
        Self::constants(constants.collect())
    }

    /// The same, with their prose.
    pub fn constants(constants: Vec<Constant>) -> Self {
        let types = constants.iter().map(|it| Types::from(it.value.found().json_type())).collect();
        Self::new(types, Kind::Enum(Enum::new(constants)))
    }

    /// A string.
    pub fn text(len: Count, pattern: Option<Arc<Pattern>>, format: Option<Format>) -> Self {
        Self::new(Types::STRING, Kind::Text(len, pattern, format))
    }

    /// An array whose items are all alike.
    pub fn list(items: Id, len: Count, unique: bool) -> Self {
        Self::new(Types::ARRAY, Kind::Array(Array { prefix: Vec::new(), items, len, unique }))
    }

    /// A rule about some members of an object, which leaves all else alone.
    pub fn open(members: Vec<Member>) -> Self {
        let object = Object { members, extra: Some(Id::ANYTHING), ..Object::default() };
        Self::new(Types::ALL, Kind::Object(object))
    }

    /// An object whose members are all alike.
    pub fn map(values: Id) -> Self {
        Self::new(Types::OBJECT, Kind::Object(Object { extra: Some(values), ..Object::default() }))
    }

    /// `null`, or a node that takes these types.
    pub fn nullable(node: Id, types: Types) -> Self {
        Self::new(types | Types::NULL, Kind::Union(Union::of([Id::NULL, node], Overlap::ByType)))
    }

    /// The nodes that it validates its own value by.
    pub fn beside(&self) -> Vec<Id> {
        let mut ids = match &self.kind {
            Kind::Dependent(_, id) | Kind::Not(id) => vec![*id],
            Kind::If(test, then, otherwise) => vec![*test, *then, *otherwise],
            Kind::Tagged(union) => union.variants.clone(),
            Kind::Union(union) | Kind::AtMostOne(union) => union.ids().collect(),
            Kind::Unevaluated(it) => it.covers.iter().flat_map(|it| it.when.clone()).collect(),
            _ => Vec::new(),
        };
        ids.extend(&self.rules);
        ids
    }

    /// The nodes that it validates what is inside its value by.
    pub fn inside(&self) -> Vec<Id> {
        match &self.kind {
            Kind::Array(array) => [&array.prefix[..], &[array.items]].concat(),
            Kind::Contains(id, _) | Kind::PropertyNames(id) => vec![*id],
            Kind::Object(object) => {
                let patterns = object.patterns.iter().flat_map(|(names, values)| [*names, *values]);
                object
                    .members
                    .iter()
                    .map(|it| it.node)
                    .chain(patterns)
                    .chain(object.extra)
                    .collect()
            }
            Kind::Tagged(union) => vec![union.words],
            Kind::Unevaluated(it) => {
                it.covers.iter().map(|it| it.fitting).chain([it.rest]).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Prose {
    /// Words for programmers alone.
    pub fn comment(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_comment: true, ..Self::default() }
    }
    /// What may be shown to a language model.
    pub fn public(&self) -> &str {
        if self.is_comment { "" } else { self.text.trim() }
    }
}

impl Enum {
    pub(crate) fn new(constants: Vec<Constant>) -> Self {
        Self { constants, index: Cache::new() }
    }

    /// Its constants, in the schema's order.
    pub fn values(&self) -> impl ExactSizeIterator<Item = Found<'_>> + Clone {
        self.constants.iter().map(|it| it.value.found())
    }

    /// The index of the constant that equals a value.
    #[inline]
    pub fn position(&self, found: Found<'_>) -> Option<usize> {
        const FEW: usize = 4;
        let is_it = |at: usize| match (&self.constants[at].value, found) {
            (Literal::String(word), Found::Text(name)) => Key { name, hash: 0 }.is(word),
            (Literal::String(_), _) | (_, Found::Text(_)) => false,
            (constant, _) => constant.found() == found,
        };
        let hash = |found: Found<'_>| match found {
            Found::Text(text) => name_hash(text),
            _ => FixedState::default().hash_one(found) as u32,
        };
        match found {
            Found::Array | Found::Object => None,
            _ if self.constants.len() <= FEW => (0..self.constants.len()).position(is_it),
            _ => {
                self.index.get(|| HashIndex::new(self.values().map(hash))).find(hash(found), is_it)
            }
        }
    }
}

impl Literal {
    /// `None` for an array or an object.
    pub fn of(found: Found<'_>) -> Option<Self> {
        Some(match found {
            Found::Null => Self::Null,
            Found::Bool(value) => Self::Boolean(value),
            Found::Number(number) => Self::Number(number.to_buf()),
            Found::Text(text) => Self::String(text.to_owned()),
            Found::BadNumber | Found::Array | Found::Object => return None,
        })
    }

    /// As free-form data.
    pub fn json(&self) -> JsonValue {
        self.found().into()
    }

    /// Borrowed.
    #[inline]
    pub fn found(&self) -> Found<'_> {
        match self {
            Self::Null => Found::Null,
            Self::Boolean(value) => Found::Bool(*value),
            Self::Number(number) => Found::Number(number.get()),
            Self::String(text) => Found::Text(text),
        }
    }
}

impl Array {
    /// The node for the item at an index.
    #[inline]
    pub fn item(&self, index: usize) -> Id {
        self.prefix.get(index).copied().unwrap_or(self.items)
    }
}

impl Object {
    /// The declared member of this name.
    pub fn member(&self, name: &str) -> Option<&Member> {
        self.find(self.index(), Key::new(name))
    }

    #[inline(always)]
    pub(crate) fn find(&self, index: &MemberIndex, key: Key<'_>) -> Option<&Member> {
        self.position(index, key).map(|at| &self.members[at])
    }

    #[inline(always)]
    pub(crate) fn position(&self, index: &MemberIndex, key: Key<'_>) -> Option<usize> {
        index.names.find(
            key.hash,
            #[inline(always)]
            |at| key.is(&self.members[at].name),
        )
    }

    #[inline(always)]
    pub(crate) fn index(&self) -> &MemberIndex {
        self.index.get(|| {
            let hashes = Vec::from_iter(self.members.iter().map(|it| name_hash(&it.name)));
            let bits = self.required().fold(0, |all, it| all | name_bit(name_hash(&it.name)));
            let names = HashIndex::new(hashes.iter().copied());
            MemberIndex { names, hashes, required: (self.required().count(), bits) }
        })
    }

    /// Whether it takes any member that it does not declare.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.extra == Some(Id::ANYTHING) && self.patterns.is_empty()
    }

    /// The members that it must have.
    pub fn required(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.required)
    }

    /// The word of the tag, if this is its name.
    pub fn word_at(&self, name: &str) -> Option<&str> {
        self.tag.as_ref().filter(|(tag, _)| tag == name).map(|(_, word)| &**word)
    }
}

impl Member {
    /// One that is not private, and has no prose or default.
    pub fn new(name: impl Into<String>, node: Id, required: bool) -> Self {
        let (name, prose) = (name.into(), Prose::default());
        Self { name, node, required, private: false, prose, default: None }
    }
}

impl Union {
    /// One with no rules for ties.
    pub fn new(branches: Vec<Branch>, overlap: Overlap) -> Self {
        Self { branches, overlap, tie_rules: 0, prefilters: Cache::new() }
    }

    /// Of branches that are no variants.
    pub fn of(nodes: impl IntoIterator<Item = Id>, overlap: Overlap) -> Self {
        let branch =
            |node| Branch { node, name: String::new(), is_group: false, prose: Prose::default() };
        Self::new(nodes.into_iter().map(branch).collect(), overlap)
    }

    /// The node of each branch.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.branches.iter().map(|branch| branch.node)
    }

    /// Whether a value's JSON type can leave several branches.
    #[inline(always)]
    pub fn overlaps(&self) -> bool {
        !matches!(self.overlap, Overlap::Free | Overlap::ByType)
    }
}
