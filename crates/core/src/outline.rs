//! How a typed value shows itself as JSON. All that writes one goes by this, and so is compiled once.

use crate::error::{Error, ErrorKind, Quoted, listed};
use crate::graph::Node;
use crate::json::{Found, JsonValue, JsonView, Tape};
use crate::maybe::Maybe;

/// A value that can be written as JSON.
pub trait Writable {
    fn outline(&self) -> Outline<'_>;

    /// For one whose outline is [`Outline::Ruled`]: what it is apart from those rules.
    fn unruled(&self) -> Outline<'_> {
        self.outline()
    }

    /// Shows `out` each member of an object, or each item of an array, in order.
    fn each_part(&self, _out: Parts<'_>) {}

    /// An open object's undeclared members, if it has any, and the node that declares the others.
    fn undeclared(&self) -> Option<(&dyn Writable, Node<'static>)> {
        None
    }

    /// Validates an object's count of members and its hand-written rules.
    #[inline]
    fn check_rules(&self) -> Result<(), Error> {
        Ok(())
    }
}

pub type Parts<'a> = &'a mut dyn FnMut(Label<'_>, Outline<'_>);

/// What stands before a part.
#[derive(Clone, Copy)]
pub enum Label<'a> {
    Item,
    Name(&'a str),
    /// A name that needs no escape, as it is written: `,"name":`.
    Written(&'a str),
}

/// The outermost level of a value.
#[derive(Clone, Copy)]
pub enum Outline<'a> {
    Scalar(Found<'a>),
    /// An array or an object of free-form data.
    Free(&'a JsonView),
    Array(&'a dyn Writable),
    Object(&'a dyn Writable),
    /// An object that has just this member.
    Member(&'a str, &'a dyn Writable),
    /// An object, with any member that is demanded and that it lacks.
    Envelope(Demands, &'a dyn Writable),
    /// A value that must keep the generated rules of a node.
    Ruled(Node<'static>, &'a dyn Writable),
}

/// What an enum's variant asks of one member of the object that it holds, beyond what that object's
/// type does.
#[derive(Clone, Copy)]
pub enum Demand {
    /// It is this constant, which the object's type does not keep.
    Constant(Found<'static>),
    OneOf(&'static [&'static str]),
    NoneOf(&'static [&'static str]),
}

/// Each with the name of its member.
pub type Demands = &'static [(&'static str, Demand)];

impl<'a> Label<'a> {
    /// It is empty for an item.
    pub fn name(self) -> &'a str {
        match self {
            Self::Item => "",
            Self::Name(name) => name,
            Self::Written(written) => &written[2..written.len() - 2],
        }
    }
}

impl<'a> Outline<'a> {
    #[inline]
    pub fn free(value: &'a JsonView) -> Self {
        match value.found() {
            Found::Array | Found::Object => Self::Free(value),
            scalar => Self::Scalar(scalar),
        }
    }

    #[inline(always)]
    pub fn found(self) -> Found<'a> {
        match self {
            Self::Scalar(found) => found,
            Self::Free(value) => value.found(),
            Self::Array(_) => Found::Array,
            Self::Object(_) | Self::Member(..) | Self::Envelope(..) => Found::Object,
            Self::Ruled(_, value) => found_apart_from_rules(value),
        }
    }

    #[inline]
    pub fn each_part(self, out: Parts<'_>) {
        match self {
            Self::Array(value) | Self::Object(value) => value.each_part(out),
            _ => self.each_unusual_part(out),
        }
    }

    fn each_unusual_part(self, out: Parts<'_>) {
        match self {
            Self::Scalar(_) | Self::Array(_) | Self::Object(_) => {}
            Self::Free(value) => {
                value.items().for_each(|item| out(Label::Item, Outline::free(item)));
                value
                    .members()
                    .for_each(|(name, value)| out(Label::Name(name), Outline::free(value)));
            }
            Self::Member(name, value) => out(Label::Name(name), value.outline()),
            Self::Envelope(demands, object) => {
                for &(name, demand) in demands {
                    let is_missing = || object.outline().member(name, |_| ()).is_none();
                    if let Some(filler) = demand.filler().filter(|_| is_missing()) {
                        out(Label::Name(name), Outline::Scalar(filler));
                    }
                }
                object.outline().each_part(out);
            }
            Self::Ruled(_, value) => value.unruled().each_part(out),
        }
    }

    /// How many items or members it has.
    pub fn count(self) -> usize {
        let mut count = 0;
        self.each_part(&mut |_, _| count += 1);
        count
    }

    /// What `look` makes of the member of this name, if there is one.
    pub fn member<T>(self, name: &str, look: impl Fn(Found<'_>) -> T) -> Option<T> {
        let mut seen = None;
        self.each_part(&mut |own, value| {
            if own.name() == name {
                seen = Some(look(value.found()));
            }
        });
        seen
    }

    /// The whole value as JSON, whatever its rules say.
    pub fn to_tape(self) -> Tape<'static> {
        let mut tape = Tape::default();
        self.put_on(&mut tape, usize::MAX);
        tape
    }

    pub fn to_value(self) -> JsonValue {
        JsonValue::of(self.to_tape().root())
    }

    /// False if it nests more than so many levels, and the tape is then of no use.
    pub fn put_on(self, tape: &mut Tape<'_>, levels: usize) -> bool {
        let found = self.found();
        if !matches!(found, Found::Array | Found::Object) {
            tape.push(found);
            return true;
        }
        let mut fits = levels > 0;
        self.put_parts(tape, |tape, part| fits = fits && part.put_on(tape, levels - 1));
        fits
    }

    /// Whether it keeps the [shallow](crate::graph::Spec::has_shallow_rules) rules of a node. The
    /// arrays and objects in it go on `tape` as empty ones.
    pub fn keeps_shallow_rules(self, node: Node<'_>, tape: &mut Tape<'_>) -> bool {
        tape.clear();
        match self.found() {
            Found::Array | Found::Object => {
                self.put_parts(tape, |tape, part| tape.push(part.found()))
            }
            scalar => tape.push(scalar),
        }
        node.standing_rules().all(|rule| rule.accepts(tape.root()))
    }

    fn put_parts<'t>(self, tape: &mut Tape<'t>, mut put: impl FnMut(&mut Tape<'t>, Outline<'_>)) {
        let (is_object, start, mut len) = (matches!(self.found(), Found::Object), tape.open(), 0);
        self.each_part(&mut |label, part| {
            if is_object {
                tape.push_name(label.name());
            }
            put(tape, part);
            len += 1;
        });
        if is_object { tape.close_object(start) } else { tape.close_array(start, len) }
    }
}

impl Demand {
    pub fn allows(self, found: Found<'_>) -> bool {
        let is_among = |words: &[&str]| found.as_text().is_some_and(|word| words.contains(&word));
        match self {
            Self::Constant(constant) => found == constant,
            Self::OneOf(words) => is_among(words),
            Self::NoneOf(words) => !is_among(words),
        }
    }

    /// What is written if the object lacks the member. `None` if it may.
    pub fn filler(self) -> Option<Found<'static>> {
        match self {
            Self::Constant(constant) => Some(constant),
            Self::OneOf(words) => words.first().map(|word| Found::Text(word)),
            Self::NoneOf(_) => None,
        }
    }

    /// Refuses an object that would read back as another variant.
    pub fn check(self, name: &str, object: Outline<'_>) -> Result<(), Error> {
        let refusal = |found: Found<'_>| {
            let words = match self {
                _ if self.allows(found) => return Ok(()),
                Self::Constant(constant) => constant.to_string(),
                Self::OneOf(words) => listed(words.iter().map(|word| Quoted(word)), "or"),
                Self::NoneOf(_) => "a word that no other variant has".to_owned(),
            };
            let expected = format_args!("{words} in this variant");
            Err(Error::new(ErrorKind::UnknownValue, expected, found).below(name))
        };
        object.member(name, refusal).unwrap_or(Ok(()))
    }
}

/// The ways to write a field, by the words that generated code has for them.
pub mod field {
    use super::{Found, Label, Maybe, Outline, Parts, Writable};

    #[inline]
    pub fn member(out: Parts<'_>, label: Label<'_>, value: &impl Writable) {
        out(label, value.outline());
    }

    #[inline]
    pub fn optional(out: Parts<'_>, label: Label<'_>, value: &Option<impl Writable>) {
        if let Some(value) = value {
            out(label, value.outline());
        }
    }

    #[inline]
    pub fn maybe(out: Parts<'_>, label: Label<'_>, value: &Maybe<impl Writable>) {
        match value {
            Maybe::Absent => {}
            Maybe::Null => out(label, Outline::Scalar(Found::Null)),
            Maybe::Value(value) => out(label, value.outline()),
        }
    }

    #[inline]
    pub fn tag(out: Parts<'_>, label: Label<'_>, word: &str) {
        out(label, Outline::Scalar(Found::Text(word)));
    }
}

#[inline(never)]
fn found_apart_from_rules(value: &dyn Writable) -> Found<'_> {
    value.unruled().found()
}

/// Whether two values are equal as JSON.
pub fn equal(one: &dyn Writable, other: &dyn Writable) -> bool {
    match (one.outline(), other.outline()) {
        (Outline::Scalar(one), Outline::Scalar(other)) => one == other,
        (one, other) => one.to_tape().root() == other.to_tape().root(),
    }
}
