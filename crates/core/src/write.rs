//! The fast path out: writing and verifying objects. Generated code lists an object's members once,
//! for any [`Visit`].

use crate::error::{Error, Trail};
use crate::json::{Content, Entry, Node, Outline};
use crate::read::{Entries, Model};
use crate::shape::{Breach, Demand, Either, Object, Shape};
use serde::ser::{self, Serialize, SerializeMap, Serializer};
use std::convert::Infallible;
use std::fmt;

/// A generated struct or tagged enum.
pub trait Record: Model {
    /// Shows `out` each member that is present, in the schema's order.
    fn members<V: Visit>(&self, out: &mut V) -> Result<(), V::Error>;

    /// The index of the variant, for a tagged enum.
    fn variant(&self) -> usize {
        0
    }

    /// Judges this object's own rules, and not those of objects inside it.
    #[inline]
    fn rules(&self) -> Result<(), Breach> {
        Ok(())
    }

    #[inline]
    fn object(&self) -> &'static Object {
        &Self::SHAPE.objects()[self.variant()]
    }

    #[inline]
    fn member_total(&self) -> usize {
        let mut counter = Counter(0);
        let Ok(()) = self.members(&mut counter);
        counter.0
    }
}

pub trait Visit {
    type Error;

    fn tag(&mut self, name: &str, word: &str) -> Result<(), Self::Error>;

    fn member<T: Model + Serialize>(&mut self, name: &str, value: &T) -> Result<(), Self::Error>;

    #[inline]
    fn optional<T: Model + Serialize>(
        &mut self,
        name: &str,
        value: &Option<T>,
    ) -> Result<(), Self::Error> {
        (value.as_ref()).map_or(Ok(()), |value| self.member(name, value))
    }

    #[inline]
    fn extra(&mut self, extra: &impl Entries) -> Result<(), Self::Error> {
        (extra.entries()).try_for_each(|(name, value)| self.member(name, value))
    }
}

#[inline]
pub fn serialize<T: Record, S: Serializer>(record: &T, serializer: S) -> Result<S::Ok, S::Error> {
    let error = |breach: Breach| Error::breached(record.object(), &breach);
    (record.rules()).map_err(|breach| ser::Error::custom(error(breach).message()))?;
    serialize_unjudged(record, serializer)
}

/// Writes an object even if it breaks a rule of its own.
#[inline]
pub fn serialize_unjudged<T: Record, S: Serializer>(
    record: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut writer = Writer(serializer.serialize_map(Some(record.member_total()))?);
    record.members(&mut writer)?;
    writer.0.end()
}

pub fn verify<T: Record>(record: &T, trail: &Trail<'_>) -> Result<(), Error> {
    trail.check_depth()?;
    // Members go first, so that a rule only ever sees a value of bounded depth.
    record.members(&mut Verifier(trail))?;
    (record.rules()).map_err(|breach| trail.blame(Error::breached(record.object(), &breach)))
}

/// [`Outline`] for a struct or a tagged enum.
pub fn outline(record: &impl Record, reach: usize) -> Content<'static> {
    let mut outliner = Outliner(Vec::new(), reach);
    let Ok(()) = record.members(&mut outliner);
    Content::Object(outliner.0.into())
}

/// Judges generated rules, by as much of the value as they look at.
pub fn keeps(value: &impl Outline, demands: &[Demand]) -> Result<(), Breach> {
    let node = Node::outline(value, demands.iter().map(|it| it.reach).max().unwrap_or(0));
    demands.iter().find_map(|demand| demand.breach(&node)).map_or(Ok(()), Err)
}

/// Like [`keeps`], for a type that is no struct or tagged enum.
pub fn keeps_own_demands<T: Model>(value: &T) -> Result<(), Error> {
    let Shape::Either(Either { demands: demands @ [_, ..], .. }) = T::SHAPE else { return Ok(()) };
    keeps(value, demands).map_err(|breach| Trail::root(T::SHAPE).blame(Error::unkept(&breach)))
}

/// For a member that is set on a variant which does not have it.
#[cold]
pub fn foreign<T: Record>(record: &T, name: &str) -> Error {
    Error::unknown_member(T::SHAPE, record.object(), name, &|_| true).below(name)
}

/// Stands in for a private member in `Debug` output.
pub struct Hidden;

impl fmt::Debug for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[private]")
    }
}

struct Writer<M>(M);

impl<M: SerializeMap> Visit for Writer<M> {
    type Error = M::Error;

    #[inline]
    fn tag(&mut self, name: &str, word: &str) -> Result<(), M::Error> {
        self.0.serialize_entry(name, word)
    }

    #[inline]
    fn member<T: Serialize>(&mut self, name: &str, value: &T) -> Result<(), M::Error> {
        self.0.serialize_entry(name, value)
    }
}

struct Counter(usize);

impl Visit for Counter {
    type Error = Infallible;

    #[inline]
    fn tag(&mut self, name: &str, _: &str) -> Result<(), Infallible> {
        self.member(name, &true)
    }

    #[inline]
    fn member<T>(&mut self, _: &str, _: &T) -> Result<(), Infallible> {
        self.0 += 1;
        Ok(())
    }
}

/// The members so far, and how many levels of each are wanted.
struct Outliner(Vec<Entry<'static>>, usize);

impl Visit for Outliner {
    type Error = Infallible;

    fn tag(&mut self, name: &str, word: &str) -> Result<(), Infallible> {
        self.member(name, &word.to_owned())
    }

    fn member<T: Model>(&mut self, name: &str, value: &T) -> Result<(), Infallible> {
        self.0.push(Entry::new(name.to_owned(), Node::outline(value, self.1)));
        Ok(())
    }
}

struct Verifier<'a>(&'a Trail<'a>);

impl Visit for Verifier<'_> {
    type Error = Error;

    fn tag(&mut self, _: &str, _: &str) -> Result<(), Error> {
        Ok(())
    }

    #[inline]
    fn member<T: Model>(&mut self, name: &str, value: &T) -> Result<(), Error> {
        value.verify_at(&self.0.member(name))
    }
}
