//! The shapes themselves.

use super::{Count, Flaw, IntegerRange, NumberRange, RuleShape, TextShape, position};
use crate::json::{Found, JsonType};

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

/// A union whose branches have different JSON types.
pub struct Either {
    pub name: Option<&'static str>,
    pub branches: &'static [Lazy],
}

impl Shape {
    /// The shape, never an [`Either`], that judges a value of this JSON type.
    pub fn branch(&self, json_type: JsonType) -> Option<&Self> {
        let takes = match self {
            Self::Bool => json_type == JsonType::Bool,
            Self::Integer(_) | Self::Number(_) => json_type == JsonType::Number,
            Self::Text(_) => json_type == JsonType::Text,
            Self::Choice(values) => values.iter().any(|value| value.json_type() == json_type),
            Self::List { .. } => json_type == JsonType::Array,
            Self::Object(_) | Self::Tagged(_) => json_type == JsonType::Object,
            Self::Either(either) => {
                return (either.branches.iter()).find_map(|branch| branch().branch(json_type));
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
