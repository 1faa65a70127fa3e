//! The shapes themselves.

use super::{
    Clause, Count, Demand, Flaw, IntegerRange, Judge, NumberRange, RuleShape, TextShape, position,
};
use crate::json::{Content, Found, JsonType};

/// A shape behind a function, so that shapes can be recursive.
pub type Lazy = fn() -> &'static Shape;

pub enum Shape {
    Bool,
    Integer(IntegerRange),
    Number(NumberRange),
    Text(TextShape),
    /// One of a fixed set of scalars.
    Choice(&'static [Found<'static>]),
    List {
        item: Lazy,
        len: Count,
        unique: bool,
    },
    Object(Object),
    Tagged(Tagged),
    Either(Either),
}

pub struct Object {
    /// The name of the generated type. A plain map has none.
    pub name: Option<&'static str>,
    /// The schema's own words, which may be empty. So may a member's and a union's.
    pub description: &'static str,
    /// For a variant of a [`Tagged`], the tag's name and value.
    pub tag: Option<(&'static str, &'static str)>,
    /// In the schema's order, the tag included.
    pub members: &'static [Member],
    /// The shape of undeclared members. `None` closes the object.
    pub extra: Option<Lazy>,
    pub count: Count,
    pub rules: &'static [RuleShape],
    pub demands: &'static [Demand],
}

pub struct Member {
    pub name: &'static str,
    pub shape: Lazy,
    pub required: bool,
    pub private: bool,
    pub description: &'static str,
}

/// A union of objects, told apart by the value of one member.
pub struct Tagged {
    pub name: &'static str,
    pub description: &'static str,
    pub tag: &'static str,
    /// The tag's value for each variant.
    pub words: &'static [Found<'static>],
    pub variants: &'static [Object],
}

/// A value that fits one of some branches, and then keeps some demands.
pub struct Either {
    pub name: Option<&'static str>,
    pub branches: &'static [Lazy],
    /// The name of each branch if they overlap, and none if they differ in JSON type.
    pub variants: &'static [&'static str],
    pub demands: &'static [Demand],
}

impl Shape {
    /// The scalars that a clause takes, if it is about nothing else.
    pub fn of_clause(clause: &Clause) -> Option<Self> {
        match *clause {
            Clause::Choice(values) => Some(Self::Choice(values)),
            Clause::Text(text) => Some(Self::Text(text)),
            Clause::Range(range) => Some(Self::Number(range)),
            _ => None,
        }
    }

    /// The shape that judges a value of this JSON type. It is an [`Either`] only if that has more
    /// to judge than the type.
    pub fn branch(&self, json_type: JsonType) -> Option<&Self> {
        let takes = match self {
            Self::Bool => json_type == JsonType::Bool,
            Self::Integer(_) | Self::Number(_) => json_type == JsonType::Number,
            Self::Text(_) => json_type == JsonType::Text,
            Self::Choice(values) => values.iter().any(|value| value.json_type() == json_type),
            Self::List { .. } => json_type == JsonType::Array,
            Self::Object(_) | Self::Tagged(_) => json_type == JsonType::Object,
            Self::Either(either) => {
                let inner = either.branches.iter().find_map(|branch| branch().branch(json_type));
                if either.variants.is_empty() && either.demands.is_empty() {
                    return inner;
                }
                inner.is_some()
            }
        };
        takes.then_some(self)
    }

    /// Runs the check that reading runs, without making a value.
    pub fn check_scalar(&self, found: Found<'_>) -> Result<(), Flaw> {
        match (self.branch(found.json_type()), found) {
            (Some(Self::Bool), _) => Ok(()),
            (Some(Self::Integer(range)), _) => range.check(found).map(drop),
            (Some(Self::Number(range)), _) => range.check(found).map(drop),
            (Some(Self::Text(shape)), Found::Text(text)) => shape.check(text),
            (Some(Self::Choice(values)), _) => position(values, found).map(drop),
            (Some(Self::Either(either)), _) => either.check_scalar(found),
            _ => Err(Flaw::WrongType),
        }
    }

    /// The object itself, or each variant of a tagged union.
    #[inline]
    pub fn objects(&self) -> &[Object] {
        match self {
            Self::Object(object) => std::slice::from_ref(object),
            Self::Tagged(tagged) => tagged.variants,
            _ => &[],
        }
    }

    /// The name of its type, if that is a struct or a union.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::Object(object) => object.name,
            Self::Tagged(union) => Some(union.name),
            Self::Either(union) => union.name,
            _ => None,
        }
    }

    /// The shapes of its members, items or branches.
    pub fn inner(&self) -> impl Iterator<Item = &'static Self> {
        let members = self.objects().iter().flat_map(|object| object.members);
        let extra = self.objects().iter().filter_map(|object| object.extra);
        let others = match self {
            Self::List { item, .. } => std::slice::from_ref(item),
            Self::Either(either) => either.branches,
            _ => &[],
        };
        members.map(|it| it.shape).chain(extra).chain(others.iter().copied()).map(|lazy| lazy())
    }

    /// Whether a private member can occur anywhere in a value of this shape.
    pub fn has_private_members(&self) -> bool {
        let mut shapes = vec![self];
        let mut next = 0;
        while let Some(&shape) = shapes.get(next) {
            if shape.objects().iter().flat_map(|object| object.members).any(|it| it.private) {
                return true;
            }
            for inner in shape.inner() {
                if !shapes.iter().any(|seen| std::ptr::eq(*seen, inner)) {
                    shapes.push(inner);
                }
            }
            next += 1;
        }
        false
    }

    /// The values of a choice, or of a union's tag.
    pub const fn words(&self) -> &'static [Found<'static>] {
        match self {
            Self::Choice(words) | Self::Tagged(Tagged { words, .. }) => words,
            _ => &[],
        }
    }
}

impl Either {
    /// The union of nothing, to start others from.
    pub const NONE: Self = Self { name: None, branches: &[], variants: &[], demands: &[] };

    /// The branches that take this JSON type, with their indices.
    pub fn taking(&self, json_type: JsonType) -> impl Iterator<Item = (usize, &'static Shape)> {
        let branches = self.branches.iter().map(|branch| branch()).enumerate();
        branches.filter(move |(_, branch)| branch.branch(json_type).is_some())
    }

    fn check_scalar(&self, found: Found<'_>) -> Result<(), Flaw> {
        let verdicts = self.taking(found.json_type()).map(|(_, it)| it.check_scalar(found));
        let either = |one, other| match (one, other) {
            (Ok(()), _) | (_, Ok(())) => Ok(()),
            (limit @ Err(Flaw::IntegerLimit { .. }), _)
            | (_, limit @ Err(Flaw::IntegerLimit { .. })) => limit,
            _ => Err(Flaw::NoVariant),
        };
        verdicts.reduce(either).unwrap_or(Err(Flaw::WrongType))?;
        let node = Content::from(found).into();
        let keeps = |demand: &Demand| Judge::new(demand.table).holds(demand.row, &node);
        if self.demands.iter().all(keeps) { Ok(()) } else { Err(Flaw::Demand) }
    }
}

impl Object {
    /// An object with no members, to start others from.
    pub const CLOSED: Self = Self {
        name: None,
        description: "",
        tag: None,
        members: &[],
        extra: None,
        count: Count::ANY,
        rules: &[],
        demands: &[],
    };

    pub fn member(&self, name: &str) -> Option<&'static Member> {
        self.members.iter().find(|member| member.name == name)
    }

    /// The shape of a member of this name, declared or not.
    pub fn shape_of(&self, name: &str) -> Option<&'static Shape> {
        let lazy = self.member(name).map(|member| member.shape).or(self.extra);
        lazy.map(|shape| shape())
    }
}

impl Member {
    pub const fn required(name: &'static str, shape: Lazy) -> Self {
        Self { required: true, ..Self::optional(name, shape) }
    }

    pub const fn optional(name: &'static str, shape: Lazy) -> Self {
        Self { name, shape, required: false, private: false, description: "" }
    }

    pub const fn private(self) -> Self {
        Self { private: true, ..self }
    }

    pub const fn described(self, description: &'static str) -> Self {
        Self { description, ..self }
    }
}
