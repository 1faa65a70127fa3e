//! The types of a schema: what `lower` makes of it, and what its graph and its Rust are made from.

use crate::files::{Address, SimpleType};
use agent_contracts_core::JsonValue;
use agent_contracts_core::graph::{
    Count, Format, Graph, Id, IntegerRange, Kind, Literal, NumberRange, Pattern, Prose, Root, Spec,
    Types, Undeclared,
};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The types of a schema, and the graph that validates them.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Plan {
    /// Parents come before the types of their members.
    pub definitions: Vec<Definition>,
    /// The types that are whole documents, and whether each has hand-written lints.
    pub roots: BTreeMap<Index, bool>,
    /// The struct, enum or wrapper of each root that is named in the settings.
    pub whole: BTreeMap<String, Index>,
    /// The types that several places have in common, though the schema writes each out.
    pub shared: BTreeSet<Index>,
    /// How many of the last definitions only an OpenAPI document's paths lead to.
    pub by_paths: usize,
    /// For each type of parameters: its method, and the type of that method's result.
    pub methods: BTreeMap<Index, (String, Option<Type>)>,
    /// Whether constructors and setters take what converts to a `String`.
    pub converts: bool,
    pub graph: Graph,
}

/// An index into [`Plan::definitions`].
pub type Index = usize;

/// A type that has a name.
#[allow(missing_docs)]
pub struct Definition {
    /// Empty until `names` has run.
    pub name: String,
    /// Its node, once `nodes` has run.
    pub node: Id,
    pub hint: NameHint,
    /// Our own sentence, from `format.json`.
    pub summary: Option<String>,
    pub prose: Prose,
    pub origin: Origin,
    pub body: Body,
    /// For a root: what is private of its parts that are in no declared member.
    pub undeclared: Undeclared,
    /// For a root: whether it is an object that says nothing of any member.
    pub is_blank: bool,
}

/// The name that a type would like, and what can qualify it if that is taken.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct NameHint {
    pub name: String,
    pub priority: Priority,
    pub parent: Option<Index>,
    pub variant: Option<String>,
    pub title: Option<String>,
    /// Whether the name is a variant's, which means nothing without the parent's.
    pub is_branch: bool,
}

/// How strong a hint is, strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Priority {
    Configured,
    Defined,
    Inline,
}

/// What a type's values satisfy: all of `schemas` and, where they are given, one of `simple_types`
/// and all of one list in `any_of`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Origin {
    pub schemas: Vec<Address>,
    pub simple_types: Option<Vec<SimpleType>>,
    pub any_of: Vec<Vec<Address>>,
}

/// What sort of type a [`Definition`] is.
#[derive(PartialEq)]
#[allow(missing_docs)]
pub enum Body {
    Alias(Type),
    /// A struct around what would be an alias: a newtype, or a root, since only a type of its own can
    /// be a `Contract`.
    Wrapper(Type),
    Choice(Vec<Variant<Literal>>),
    Struct(Object),
    /// The name of the tag, and the variants. A last one with no [`Tag`] is for any other word.
    Tagged(String, Vec<Variant<Object>>),
    /// A union that is chosen by JSON type.
    Either(Vec<Variant<(SimpleType, Type)>>),
    Union(Union),
    /// A struct around a string, a number or a list that has generated rules, or holds itself.
    Refined(Type, Vec<Id>),
}

/// A variant of an enum, with what it holds.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Variant<T> {
    pub name: String,
    pub prose: Prose,
    pub content: T,
}

/// An enum whose variants share a JSON type.
#[derive(Default, PartialEq)]
#[allow(missing_docs)]
pub struct Union {
    pub variants: Vec<Variant<Branch>>,
    /// The `oneOf` that the variants came from, if any.
    pub rules: Vec<Id>,
    /// Whether a value may fit two of its branches, and yet only one variant.
    pub hides_ties: bool,
    /// The member that picks an object's variant, if one does, and each word with its variant's index.
    pub tag: Option<(String, Vec<(String, usize)>)>,
}

/// What a variant of a [`Union`] holds.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Branch {
    /// A value, and what the variant asks of its members beyond what its type does.
    Value(Type, Vec<(String, Demand)>),
    Constant(Literal),
    /// An object that has just this member, as serde writes an enum.
    Member(String, Type),
}

/// What a variant asks of one member of the object that it holds.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Demand {
    /// It is this constant, which the object's type does not keep.
    Constant(Literal),
    OneOf(Vec<String>),
    NoneOf(Vec<String>),
}

/// A struct, or one variant of a tagged enum.
#[derive(Default, PartialEq)]
#[allow(missing_docs)]
pub struct Object {
    /// All but the tag, in the schema's order.
    pub members: Vec<Member>,
    pub tag: Option<Tag>,
    /// For a variant that has no fields of its own, the struct that it holds.
    pub held: Option<Box<Type>>,
    /// The field that holds the undeclared members of an open object, and its type.
    pub extra: Option<(String, Type)>,
    pub is_extra_private: bool,
    /// Whether it has `extra` only for a tolerant reader's sake.
    pub is_tolerant: bool,
    pub count: Count,
    /// The name of each hand-written rule, and its docs.
    pub hand_rules: Vec<(String, String)>,
    pub rules: Vec<Id>,
}

/// The member that picks a variant of a tagged enum.
#[derive(PartialEq)]
#[allow(missing_docs)]
pub struct Tag {
    pub name: String,
    pub word: String,
    /// How many members come before it.
    pub position: usize,
    /// Whether an error must not quote a wrong word.
    pub private: bool,
}

/// A member that has a field.
#[derive(PartialEq)]
#[allow(missing_docs)]
pub struct Member {
    pub name: String,
    /// Empty until `names` has run.
    pub field: String,
    pub ty: Type,
    pub required: bool,
    /// Whether one type stands for its being absent, `null` or a value.
    pub is_maybe: bool,
    pub private: bool,
    /// Only one that is valid, and is a scalar or an empty array.
    pub default: Option<JsonValue>,
    /// Any other default, which is read when it is first needed.
    pub large_default: Option<LargeDefault>,
    pub prose: Prose,
}

/// A default that is no constant in Rust, and where it is written.
pub struct LargeDefault(pub JsonValue, pub Address);

impl PartialEq for LargeDefault {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The type of a field, an item or a variant's value.
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Type {
    Any,
    Never,
    Boolean,
    /// Only a loaded schema's has a rule: the bounds that the range cannot hold.
    Integer(IntegerRange, Vec<Id>),
    Number(NumberRange),
    String(Text),
    List {
        item: Box<Type>,
        len: Count,
        unique: bool,
    },
    Tuple(Vec<Type>),
    Map(Box<Type>),
    Nullable(Box<Type>),
    Named(Index),
}

/// The limits of a string.
#[derive(Clone, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Text {
    pub len: Count,
    pub pattern: Option<Arc<Pattern>>,
    pub format: Option<Format>,
    /// Whether it is a word that an enum or a tag lacks.
    pub is_unknown: bool,
}

impl Plan {
    /// The name of each type but the aliases, and the schemas that it comes from.
    pub fn origins(&self) -> Vec<(String, Origin)> {
        let types = self.definitions.iter().filter(|it| !matches!(it.body, Body::Alias(_)));
        types.map(|it| (it.name.clone(), it.origin.clone())).collect()
    }

    /// Whether two places would call their types the same, so that one type may serve both.
    pub fn are_namesakes(&self, one: &NameHint, other: &NameHint) -> bool {
        let has_same_name = || match (one.parent, other.parent) {
            _ if (&one.name, one.is_branch) != (&other.name, other.is_branch) => false,
            (Some(one_enum), Some(other_enum)) if one.is_branch => self.are_namesakes(
                &self.definitions[one_enum].hint,
                &self.definitions[other_enum].hint,
            ),
            _ => true,
        };
        (one.priority, &one.title) == (other.priority, &other.title)
            && (one.title.is_some() || has_same_name())
    }

    /// The type behind any aliases.
    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match self.body(ty) {
            Some(Body::Alias(ty)) => self.resolve(ty),
            _ => ty,
        }
    }

    /// The body of a type that has a name.
    pub fn body(&self, ty: &Type) -> Option<&Body> {
        match ty {
            Type::Named(index) => Some(&self.definitions[*index].body),
            _ => None,
        }
    }
}

impl NameHint {
    /// For the type that a variant of the enum `parent` holds.
    pub fn of_variant(name: &str, parent: Index) -> Self {
        Self { parent: Some(parent), is_branch: true, ..Self::new(name, Priority::Inline) }
    }

    /// One with nothing to qualify it.
    pub fn new(name: impl Into<String>, priority: Priority) -> Self {
        Self {
            name: name.into(),
            priority,
            parent: None,
            variant: None,
            title: None,
            is_branch: false,
        }
    }
}

impl Origin {
    /// One whole schema.
    pub fn of(schema: Address) -> Self {
        Self { schemas: vec![schema], ..Self::default() }
    }

    /// The first of its schemas, for a message to point at.
    pub fn at(&self) -> Address {
        let mut all = self.any_of.iter().flatten().chain(&self.schemas);
        *all.next().expect("only a schema gives a type a name")
    }
}

impl Body {
    /// Whether it is a struct with named fields or an enum.
    pub fn is_declared(&self) -> bool {
        !matches!(self, Self::Alias(_) | Self::Wrapper(_) | Self::Refined(..))
    }

    /// Each variant, and the one value that it holds, if it does.
    pub fn branches(&self) -> Vec<(&str, Option<&Type>)> {
        match self {
            Self::Either(all) => all.iter().map(|it| (&*it.name, Some(&it.content.1))).collect(),
            Self::Tagged(_, all) => {
                all.iter().map(|it| (&*it.name, it.content.held.as_deref())).collect()
            }
            Self::Union(union) => {
                union.variants.iter().map(|it| (&*it.name, it.content.ty())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The struct, or each variant of a tagged enum.
    pub fn objects(&self) -> Vec<&Object> {
        match self {
            Self::Struct(object) => vec![object],
            Self::Tagged(_, variants) => variants.iter().map(|it| &it.content).collect(),
            _ => Vec::new(),
        }
    }
}

impl Union {
    /// The indices of the variants, as they are validated: the constants together, the objects that a
    /// tag picks together and once for each word, and each other one alone.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let is_constant = |at: &usize| matches!(self.variants[*at].content, Branch::Constant(_));
        let (constants, mut others): (Vec<_>, Vec<_>) =
            (0..self.variants.len()).partition(is_constant);
        let tagged =
            Vec::from_iter(self.tag.iter().flat_map(|(_, words)| words).map(|(_, at)| *at));
        others.retain(|at| !self.is_tagged(*at));
        let mut groups =
            Vec::from_iter(others.into_iter().map(|at| vec![at]).chain([constants, tagged]));
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| group[0]);
        groups
    }

    /// Whether the variant with this index is one that the tag picks.
    pub fn is_tagged(&self, variant: usize) -> bool {
        self.tag.iter().flat_map(|(_, words)| words).any(|(_, at)| *at == variant)
    }
}

impl Branch {
    /// A value, with no demands on it.
    pub fn of(ty: Type) -> Self {
        Self::Value(ty, Vec::new())
    }

    /// The type that it holds, if it holds one.
    pub fn ty(&self) -> Option<&Type> {
        match self {
            Self::Value(ty, _) | Self::Member(_, ty) => Some(ty),
            Self::Constant(_) => None,
        }
    }
}

impl Type {
    /// Whether it has limits that no const parameter can hold, so that a marker type must.
    pub fn needs_marker(&self) -> bool {
        match self {
            Self::Number(range) => *range != NumberRange::ANY,
            Self::String(text) => {
                text.pattern.is_some() || text.format.is_some() && text.len != Count::ANY
            }
            _ => false,
        }
    }

    /// The node of a boolean, a number or a string.
    pub fn scalar(&self) -> Option<Spec> {
        Some(match self {
            Self::Boolean => Spec::new(Types::BOOLEAN, Kind::Any),
            Self::Integer(range, rules) => Spec {
                rules: rules.clone(),
                ..Spec::new(SimpleType::Integer.types(), Kind::Integer(*range))
            },
            Self::Number(range) => Spec::new(Types::NUMBER, Kind::Number(range.clone())),
            Self::String(text) => Spec {
                is_unknown: text.is_unknown,
                ..Spec::text(text.len, text.pattern.clone(), text.format)
            },
            _ => return None,
        })
    }

    /// The same, in a graph of its own, which checks it and puts it into words.
    pub fn alone(&self) -> Option<Root> {
        self.scalar().map(|spec| Root::of([], |[]| spec))
    }
}
