//! Rules: what is required of an object, and no field's type can hold.

use crate::error::Error;
use crate::json::{Node, Segment};
use crate::read::{Entries, MemberSource, Members, Reader};
use crate::shape::{Breach, Cause, Pins, RuleShape, Touch};
use crate::write::{Record, serialize_unjudged};
use serde_json::Value;

/// A hand-written rule, which is checked whenever its object is read or written.
///
/// Name the rule in `format.json`. The generator then declares an empty type of that name, and the
/// object's type must implement this trait for it:
///
/// ```ignore
/// impl Rule<ShipsAfterPlaced> for Order {
///     fn check(&self) -> Result<(), Breach> {
///         match &self.ship_on {
///             Some(day) if *day < self.placed_on => {
///                 Err(Breach::new("a day no earlier than the order", day).at("/shipOn"))
///             }
///             _ => Ok(()),
///         }
///     }
/// }
/// ```
///
/// That is all that strategies need: they draw again, a bounded number of times, until an object
/// keeps the rule, or breaks it for a near miss. If chance seldom does either, write
/// [`mend`](Self::mend) or [`spoil`](Self::spoil).
#[diagnostic::on_unimplemented(
    message = "format.json gives `{Self}` the rule `{Name}`, and nothing implements it",
    note = "write `impl Rule<{Name}> for {Self}`, with a `check` method"
)]
pub trait Rule<Name> {
    /// Judges an object whose members are each valid.
    ///
    /// # Errors
    ///
    /// If it breaks the rule.
    fn check(&self) -> Result<(), Breach>;

    /// Changes a test value that breaks the rule into one that keeps it.
    fn mend(&mut self, _pins: &Pins) {}

    /// Changes a valid test value into one that breaks this rule alone, if it can.
    fn spoil(&mut self) {}
}

impl RuleShape {
    /// The rule `Name` of `T`.
    pub const fn of<Name, T: Rule<Name> + Record>(doc: &'static str) -> Self {
        // Only strategies touch, and it has a reader and a writer of its own to compile.
        let has_strategies = cfg!(any(feature = "arbitrary", feature = "proptest"));
        let touch = if has_strategies { touch::<Name, T> } else { |_: &mut _, _: Touch<'_>| None };
        Self { doc, judge: judge::<Name, T>, touch }
    }
}

impl<'de, S: MemberSource<'de>, T: Record> Members<S, T> {
    /// Judges the rules of the object that was read.
    #[inline]
    pub fn finish(&self, record: T) -> Result<T, S::Error> {
        if self.surplus > 0 {
            let total = record.member_total() + self.surplus;
            return Err(self.source.raise(|| Error::member_count(record.object(), total)));
        }
        if S::HAS_RULES {
            let raise = |breach| self.source.raise(|| Error::breached(record.object(), &breach));
            record.rules().map_err(raise)?;
        }
        Ok(record)
    }
}

/// The generated rule for `minProperties` and `maxProperties`.
#[inline]
pub fn member_count(record: &impl Record) -> Result<(), Breach> {
    match record.member_total() {
        found if record.object().count.contains(found) => Ok(()),
        found => Err(Breach::of(Cause::MemberCount(found))),
    }
}

/// The generated rule that an open object's extra members do not take a declared name.
#[inline]
pub fn distinct_extra(record: &impl Record, extra: &impl Entries) -> Result<(), Breach> {
    match (extra.entries()).find_map(|(name, _)| record.object().member(name)) {
        Some(it) => Err(Breach::of(Cause::DeclaredInExtra(it.name)).at(Segment::Member(it.name))),
        None => Ok(()),
    }
}

fn judge<Name, T: Rule<Name> + Record>(node: &Node<'_>) -> Option<Breach> {
    Reader::<T>::read_unjudged(node).ok()?.check().err()
}

fn touch<Name, T: Rule<Name> + Record>(json: &mut Value, touch: Touch<'_>) -> Option<Breach> {
    let mut object = Reader::<T>::read_unjudged(&*json).ok()?;
    let before = object.check().err();
    match touch {
        Touch::Mend(pins) if before.is_some() => object.mend(pins),
        Touch::Spoil if before.is_none() => object.spoil(),
        _ => return before,
    }
    // The change may have broken the rule of an object inside this one.
    let Ok(changed) = serialize_unjudged(&object, serde_json::value::Serializer) else {
        return before;
    };
    *json = changed;
    object.check().err()
}
