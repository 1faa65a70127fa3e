//! What the model is asked for at each place in a document.

use super::dialect::Dialect;
use crate::error::{Error, ErrorKind, counted};
use crate::graph::{Id, Node, Root};
use crate::json::JsonType;

/// The one member of a box, and the second of a pair.
pub const VALUE: &str = "value";
/// The first member of a pair.
pub const NAME: &str = "name";

/// All that is asked for, for one root and one provider.
#[derive(Clone)]
pub struct Asks {
    pub graph: Root,
    pub dialect: &'static Dialect,
    /// How many times a type may nest inside itself, if there is a limit.
    pub depth: Option<usize>,
    pub root: Ask,
    pub named: Vec<Named>,
}

/// A type with a name, at one level of its unrolling.
#[derive(Clone)]
pub struct Named {
    pub is_shared: bool,
    pub ask: Ask,
}

#[derive(Clone)]
pub struct Ask {
    /// What the document has here.
    pub node: Id,
    /// How the answer gives it.
    pub how: How,
}

#[derive(Clone)]
pub enum How {
    Scalar,
    /// Any JSON, as it is.
    Free,
    /// A string that holds the value as JSON.
    Encoded,
    /// An object whose one member is the value, where the bare value is not allowed or would be
    /// taken for something else. The member is [`VALUE`], or is named after a union's variant.
    Boxed(String, Box<Ask>),
    /// A map, as an array of names and values.
    Pairs(Box<Ask>),
    List(Box<Ask>),
    Object(ObjectAsk),
    /// A record for each of the union's variants.
    Tagged(Vec<ObjectAsk>),
    /// Branches that an answer tells apart by JSON type or by a box, unless they are scalars.
    Union(Vec<Ask>),
    /// An index into [`Asks::named`].
    Named(usize),
    /// Nothing, since every value here is past the depth.
    Beyond,
}

/// A struct, a variant, or a map that stays an object.
#[derive(Clone)]
pub struct ObjectAsk {
    pub node: Id,
    /// In the schema's order, without the tag.
    pub fields: Vec<MemberAsk>,
    /// `None` if undeclared members are not asked for.
    pub extra: Option<Box<Ask>>,
}

#[derive(Clone)]
pub struct MemberAsk {
    pub name: String,
    pub required: bool,
    pub description: String,
    pub ask: Ask,
    pub null_is_absent: bool,
}

impl Asks {
    pub fn node(&self, id: Id) -> Node<'_> {
        self.graph.node().at(id)
    }

    /// The ask itself, or the one that it names.
    pub fn resolve<'a>(&'a self, ask: &'a Ask) -> &'a Ask {
        match ask.how {
            How::Named(index) => &self.named[index].ask,
            _ => ask,
        }
    }

    /// Whether an answer can give the value in a box with the name of this variant.
    pub fn has_box(&self, ask: &Ask, variant: &str) -> bool {
        match &self.resolve(ask).how {
            How::Boxed(name, _) => name != VALUE && name == variant,
            How::Union(branches) => branches.iter().any(|it| self.has_box(it, variant)),
            _ => false,
        }
    }

    /// Whether an answer can give the value as this JSON type, in any other way.
    pub fn takes(&self, ask: &Ask, json_type: JsonType) -> bool {
        match &self.resolve(ask).how {
            How::Encoded => json_type == JsonType::Text,
            How::Boxed(name, _) => name == VALUE && json_type == JsonType::Object,
            How::Pairs(..) => json_type == JsonType::Array,
            How::Union(branches) => branches.iter().any(|it| self.takes(it, json_type)),
            _ => self.node(ask.node).types.takes(json_type),
        }
    }

    /// What an answer must have here, in words.
    pub fn words(&self, ask: &Ask) -> String {
        match &self.resolve(ask).how {
            How::Encoded if is_free(self.node(ask.node)) => {
                "a string that holds any value as JSON".into()
            }
            How::Encoded => format!("a string that holds {} as JSON", self.node(ask.node)),
            How::Boxed(name, inner) => {
                format!("an object with only {name:?}: {}", self.words(inner))
            }
            How::Pairs(..) => {
                format!("an array of objects with only a string {NAME:?} and a {VALUE:?}")
            }
            How::Union(branches) => {
                let possible = branches.iter().filter(|it| !it.is_beyond());
                Vec::from_iter(possible.map(|it| self.words(it))).join(", or ")
            }
            _ => self.node(ask.node).to_string(),
        }
    }

    /// For a value at a place that is [`How::Beyond`].
    pub fn too_deep(&self) -> Error {
        let times = counted(self.depth.unwrap_or_default(), "time");
        let expected = format_args!("a value that nests inside its own kind at most {times}");
        Error::new(ErrorKind::TooDeep, expected, "one that goes deeper")
    }
}

impl Ask {
    pub fn is_beyond(&self) -> bool {
        matches!(self.how, How::Beyond)
    }

    pub fn boxed(self, name: &str) -> Self {
        if self.is_beyond() {
            self
        } else {
            Self { node: self.node, how: How::Boxed(name.into(), self.into()) }
        }
    }
}

impl ObjectAsk {
    pub fn field(&self, name: &str) -> Option<&MemberAsk> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// Whether it needs a member that is past the depth.
    pub fn is_beyond(&self, asks: &Asks) -> bool {
        let object = asks.node(self.node).object();
        let lost = || self.fields.iter().filter(|field| field.ask.is_beyond());
        let is_open = self.extra.as_ref().is_some_and(|extra| !extra.is_beyond());
        lost().any(|field| field.required)
            || !is_open && object.members.len() - lost().count() < object.count.min
    }
}

/// Whether this is free-form data, or a union that has it as a branch.
pub fn is_free(node: Node<'_>) -> bool {
    node.is_free() || node.branches().any(is_free)
}
