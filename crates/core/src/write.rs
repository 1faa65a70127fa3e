//! The fast path out: writing and verifying objects. Generated code lists an object's members once,
//! for any [`Visit`].
//!
//! The outermost value that has generated rules is put on a tape, judged whole, and written from
//! there. So none inside it is judged again, however deep they nest.

use crate::error::{Error, ErrorKind, Trail};
use crate::graph::Node;
use crate::json::{Found, Tape};
use crate::maybe::Maybe;
use crate::read::{Choice, Declared, Entries, Model};
use serde::ser::{self, Serialize, SerializeMap, Serializer};
use std::fmt;

/// A generated struct or tagged enum.
pub trait Record: Declared {
    /// Shows `out` each member that is present, in the schema's order.
    fn members<V: Visit>(&self, out: &mut V);

    /// The index of the variant, for a tagged enum.
    #[inline]
    fn variant(&self) -> usize {
        0
    }

    /// Judges this object's count of members and its hand-written rules.
    #[inline]
    fn rules(&self) -> Result<(), Error> {
        Ok(())
    }

    /// That of the struct, or of the variant.
    fn variant_node(&self) -> Node<'static> {
        Self::node().case(self.variant())
    }

    #[inline]
    fn member_total(&self) -> usize {
        let mut counter = Counter(0);
        self.members(&mut counter);
        counter.0
    }
}

/// Gives a node, for the few values that need it.
type NodeOf<'a> = &'a dyn Fn() -> Node<'static>;

/// One that fails keeps its first error and passes over the rest, which spares generated code a
/// branch for each member.
pub trait Visit: Sized {
    fn tag(&mut self, name: &str, word: &str);

    fn member<T: Model + Serialize>(&mut self, name: &str, value: &T);

    #[inline]
    fn optional<T: Model + Serialize>(&mut self, name: &str, value: &Option<T>) {
        if let Some(value) = value {
            self.member(name, value);
        }
    }

    #[inline]
    fn maybe<T: Model + Serialize>(&mut self, name: &str, value: &Maybe<T>) {
        match value {
            Maybe::Absent => {}
            Maybe::Null => self.member(name, &()),
            Maybe::Value(value) => self.member(name, value),
        }
    }

    /// Comes before a private member that can break a rule.
    #[inline]
    fn private(&mut self, _value: &impl Model) {}

    #[inline]
    fn private_maybe(&mut self, value: &Maybe<impl Model>) {
        value.as_option().into_iter().for_each(|value| self.private(value));
    }

    #[inline]
    fn extra(&mut self, record: &impl Record, extra: &impl Entries) {
        self.entries(&|| record.variant_node(), extra);
    }

    /// The same, compiled once for all records.
    #[inline]
    fn entries(&mut self, _record: NodeOf<'_>, extra: &impl Entries) {
        extra.entries().for_each(|(name, value)| self.member(name, value));
    }
}

#[inline]
pub fn serialize<T: Record, S: Serializer>(record: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if T::HAS_RULES {
        return serialize_judged(record, serializer);
    }
    record.rules().map_err(|error| refusal(error.placed(T::node(), &[])))?;
    serialize_unjudged(record, serializer)
}

/// For a value that has generated rules.
pub fn serialize_judged<T: Declared, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    let mut trail = Trail::root(&T::graph_root);
    trail.is_covered = true;
    value.verify_at(&trail).and_then(|()| judged(value)).map_err(refusal)?.root().serialize(to)
}

/// Writes an object even if it breaks a rule of its own.
#[inline]
pub fn serialize_unjudged<T: Record, S: Serializer>(
    record: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut writer = Writer(serializer.serialize_map(Some(record.member_total()))?, Ok(()));
    record.members(&mut writer);
    writer.1.and_then(|()| writer.0.end())
}

#[inline]
pub fn verify<T: Record>(record: &T, trail: &Trail<'_>) -> Result<(), Error> {
    verify_with_rules(record, trail, |trail| {
        trail.check_depth()?;
        // Members go first, so that a rule only ever sees a value of bounded depth.
        let mut verifier = Verifier(trail, Ok(()));
        record.members(&mut verifier);
        verifier.1.and_then(|()| record.rules().map_err(|error| trail.blame(error)))
    })
}

/// `inner` checks all but the value's own generated rules.
#[inline]
pub fn verify_with_rules<T: Declared>(
    value: &T,
    trail: &Trail<'_>,
    inner: impl FnOnce(&Trail<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    if !T::HAS_RULES || trail.is_covered {
        return inner(trail);
    }
    let mut covered = *trail;
    covered.is_covered = true;
    inner(&covered)?;
    judged(value).map(drop).map_err(|error| trail.blame(error))
}

/// For a struct that only a check can make.
pub fn keeping_own_rules<T: Declared>(value: T) -> Result<T, Error> {
    let tape = tape_with(&value);
    T::node().rules().try_for_each(|rule| T::node().first_fault(rule, tape.root()))?;
    Ok(value)
}

/// [`Model::put_on`] for a struct or a tagged enum.
#[inline]
pub fn put_record(record: &impl Record, tape: &mut Tape<'_>) {
    let start = tape.open();
    if tape.structs_left != Some(0) {
        tape.structs_left = tape.structs_left.map(|left| left - 1);
        record.members(tape);
    }
    tape.close_object(start);
}

/// The value as JSON, to compare it or to judge it.
pub fn tape_with(value: &impl Model) -> Tape<'static> {
    let mut tape = Tape::default();
    value.put_on(&mut tape);
    tape
}

/// For a member that is set on a variant which does not have it.
#[cold]
pub fn foreign<T: Record>(record: &T, name: &str) -> Error {
    Error::unknown_member(T::node(), record.variant_node(), name, &|_| true).below(name)
}

/// The variant for any other word of a tag must not have a word that another variant has.
pub fn other_word<T: Record + Choice>(record: &T, tag: &str) -> Result<(), Error> {
    let mut picker = Picker(tag, None);
    record.members(&mut picker);
    let word = picker.1.as_ref().map(|tape| tape.root().found());
    word.filter(|word| T::CONSTANTS.contains(word)).map_or(Ok(()), |word| {
        Err(Error::new(ErrorKind::UnknownValue, "a word that has no variant of its own", word)
            .below(tag))
    })
}

/// Stands in for a private member in `Debug` output.
pub struct Hidden;

impl fmt::Debug for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[private]")
    }
}

fn judged<T: Declared>(value: &T) -> Result<Tape<'static>, Error> {
    let tape = tape_with(value);
    T::node().first_fault(T::node(), tape.root()).map(|()| tape)
}

/// An open object's extra members must not take a declared name.
#[inline]
fn distinct(record: NodeOf<'_>, extra: &impl Entries) -> Result<(), Error> {
    let mut names = extra.entries().map(|(name, _)| name);
    names.find(|name| record().object().member(name).is_some()).map_or(Ok(()), |name| {
        let hint = "it has a field, so it cannot be in `extra`";
        Err(Error::repeated_member(name).with_hint(Some(hint)).below(name))
    })
}

#[cold]
fn refusal<E: ser::Error>(error: Error) -> E {
    E::custom(error.message())
}

struct Writer<M: SerializeMap>(M, Result<(), M::Error>);

impl<M: SerializeMap> Writer<M> {
    #[inline(always)]
    fn then(&mut self, step: impl FnOnce(&mut M) -> Result<(), M::Error>) {
        if self.1.is_ok()
            && let Err(error) = step(&mut self.0)
        {
            self.1 = Err(error);
        }
    }
}

impl<M: SerializeMap> Visit for Writer<M> {
    #[inline]
    fn tag(&mut self, name: &str, word: &str) {
        self.then(|map| map.serialize_entry(name, word));
    }

    #[inline]
    fn member<T: Serialize>(&mut self, name: &str, value: &T) {
        self.then(|map| map.serialize_entry(name, value));
    }

    /// Its own `Serialize` does not know that it is private, and would quote it.
    fn private(&mut self, value: &impl Model) {
        fn verified<T: Model>(value: &T) -> Result<(), Error> {
            value.verify_at(&Trail::root(&T::graph_root))
        }
        self.then(|_| verified(value).map_err(|error| refusal(error.conceal())));
    }

    #[inline]
    fn entries(&mut self, record: NodeOf<'_>, extra: &impl Entries) {
        self.then(|_| distinct(record, extra).map_err(refusal));
        extra.entries().for_each(|(name, value)| self.member(name, value));
    }
}

struct Counter(usize);

impl Visit for Counter {
    #[inline]
    fn tag(&mut self, _: &str, _: &str) {
        self.0 += 1;
    }

    #[inline]
    fn member<T>(&mut self, _: &str, _: &T) {
        self.0 += 1;
    }
}

/// Keeps the member that has this name.
struct Picker<'a>(&'a str, Option<Tape<'static>>);

impl Visit for Picker<'_> {
    fn tag(&mut self, _: &str, _: &str) {}

    fn member<T: Model>(&mut self, name: &str, value: &T) {
        if name == self.0 {
            self.1 = Some(tape_with(value));
        }
    }
}

impl Visit for Tape<'_> {
    fn tag(&mut self, name: &str, word: &str) {
        self.push_name(name);
        self.push(Found::Text(word));
    }

    fn member<T: Model>(&mut self, name: &str, value: &T) {
        self.push_name(name);
        value.put_on(self);
    }
}

struct Verifier<'a>(&'a Trail<'a>, Result<(), Error>);

impl Visit for Verifier<'_> {
    #[inline]
    fn tag(&mut self, _: &str, _: &str) {}

    #[inline]
    fn member<T: Model>(&mut self, name: &str, value: &T) {
        if self.1.is_ok()
            && let Err(error) = value.verify_at(&self.0.member(name))
        {
            self.1 = Err(error);
        }
    }

    #[inline]
    fn entries(&mut self, record: NodeOf<'_>, extra: &impl Entries) {
        extra.entries().for_each(|(name, value)| self.member(name, value));
        if self.1.is_ok() {
            self.1 = distinct(record, extra).map_err(|error| self.0.blame(error));
        }
    }
}
