//! Reading an enum whose variants overlap.

use super::model::Envelope;
use super::taped::read_scalar_taped;
use super::{Declared, Demand, Demands, Model, Refused, Taped};
use crate::graph::Kind;
use crate::json::{Found, Key};

type Result<T> = std::result::Result<T, Refused>;

pub trait Overlapping: Declared {
    /// Reads a value as the branch, the constant or the word of a tag that has this index.
    fn read_as(index: usize, value: impl Held) -> Result<Self>;

    #[inline]
    fn read_any(value: Taped<'_, '_>) -> Result<Self> {
        let Kind::Union(union) = Self::node().kind() else {
            let (index, value) = value.variant(Self::node())?;
            return Self::read_as(index, value);
        };
        let (at, value) = value.branch(Self::node())?;
        let branch = Self::node().at(union.branches[at].node);
        let (within, value) = match branch.kind() {
            Kind::Tagged(_) if union.branches[at].group.is_some() => {
                value.variant(branch).map(|(at, value)| (Some(at), value))?
            }
            _ => (branch.constants().position(value.value.found()), value),
        };
        Self::read_as(union.variant_at(at, || within).ok_or(Refused)?, value)
    }

    fn read_any_scalar(found: Found<'_>) -> Option<Self> {
        let read = Self::node().read_variant(found, |index| Self::read_as(index, found).ok());
        read.unwrap_or_else(|| read_scalar_taped(found))
    }
}

/// A value that can be read as one variant or another: one on a tape, or a scalar.
pub trait Held: Sized {
    fn whole<T: Model>(self) -> Result<T>;

    fn constant(self, constant: Found<'_>) -> Result<()>;

    /// Reads the value of an object's only member.
    fn sole<T: Model>(self, _name: &str) -> Result<T> {
        Err(Refused)
    }

    /// Reads an object that meets these demands, less the members that are constants.
    fn enveloped<T: Model>(self, _members: Demands<'_>) -> Result<T> {
        Err(Refused)
    }
}

impl Held for Found<'_> {
    #[inline]
    fn whole<T: Model>(self) -> Result<T> {
        T::read_scalar(self).ok_or(Refused)
    }

    #[inline]
    fn constant(self, constant: Found<'_>) -> Result<()> {
        (self == constant).then_some(()).ok_or(Refused)
    }
}

impl Held for Taped<'_, '_> {
    #[inline]
    fn whole<T: Model>(self) -> Result<T> {
        self.read()
    }

    fn constant(self, constant: Found<'_>) -> Result<()> {
        self.value.found().constant(constant)
    }

    fn sole<T: Model>(self, name: &str) -> Result<T> {
        let value =
            self.value.member(Key::new(name)).filter(|_| self.value.count() == 1).ok_or(Refused)?;
        Self { value, envelope: None, ..self }.read()
    }

    fn enveloped<T: Model>(self, members: Demands<'_>) -> Result<T> {
        let Self { judge, value, is_judged, envelope: outer } = self;
        let has = |&(name, demand): &(_, Demand<'_>)| {
            value
                .member(Key::new(name))
                .map_or(demand.filler().is_none(), |it| demand.allows(it.found()))
        };
        members.iter().all(has).then_some(()).ok_or(Refused)?;
        Taped { judge, value, is_judged, envelope: Some(&Envelope { members, outer }) }.read()
    }
}
