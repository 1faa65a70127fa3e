//! Rules: what is required of an object, and no field's type can hold.

use crate::error::Error;
use crate::graph::{Breach, Hooks, Judge, Pins, Touch};
use crate::json::{Cursor, Tape};
use crate::read::{MemberSource, Members, read_taped};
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

impl Hooks {
    /// Those of the rule `Name` of `T`.
    pub const fn of<Name, T: Rule<Name> + Record>() -> Self {
        // Only strategies touch, and it has a writer of its own to compile.
        let has_strategies = cfg!(any(feature = "arbitrary", feature = "proptest"));
        let touch = if has_strategies { touch::<Name, T> } else { |_: &mut _, _: Touch<'_>| None };
        Self { check: check::<Name, T>, touch }
    }
}

impl<'de, S: MemberSource<'de>, T: Record> Members<S, T> {
    /// Judges the object that was read by its count and its hand-written rules.
    #[inline]
    pub fn finish(&self, record: T) -> Result<T, S::Error> {
        if self.surplus > 0 {
            let total = record.member_total() + self.surplus;
            return Err(self.source.raise(|| Error::member_count(self.node().object(), total)));
        }
        if !self.source.is_judged() {
            record.rules().map_err(|error| self.source.raise(|| error))?;
        }
        Ok(record)
    }
}

/// `minProperties` and `maxProperties`.
#[inline]
pub fn member_count(record: &impl Record, min: usize, max: usize) -> Result<(), Error> {
    match record.member_total() {
        found if (min..=max).contains(&found) => Ok(()),
        found => Err(Error::member_count(record.variant_node().object(), found)),
    }
}

#[inline]
pub fn hand_rule<Name>(record: &impl Rule<Name>) -> Result<(), Error> {
    record.check().map_err(Error::breached)
}

fn check<Name, T: Rule<Name> + Record>(judge: &mut Judge, value: Cursor<'_>) -> Option<Breach> {
    read_taped::<T>(judge, value, true)?.check().err()
}

fn touch<Name, T: Rule<Name> + Record>(json: &mut Value, touch: Touch<'_>) -> Option<Breach> {
    let mut object: T = read_taped(&mut Judge::default(), Tape::of_value(json).root(), true)?;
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
