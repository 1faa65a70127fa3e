//! Rules: what is required of an object, and no field's type can hold.

use crate::error::{Error, ErrorKind};
use crate::graph::{Breach, Hooks, Node, Pins, Touch, Validator};
use crate::json::{Cursor, Found, JsonValue, Tape};
use crate::outline::{Outline, Writable};
use crate::read::{Choice, Declared, Model, read_valid};
use crate::write::Document;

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
    /// Validates an object whose members are each valid.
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
    pub const fn of<Name, T: Rule<Name> + Model>() -> Self {
        Self { check: check::<Name, T>, touch: touch::<Name, T> }
    }
}

/// `minProperties` and `maxProperties`.
#[inline]
pub fn member_count(record: &impl Declared, min: usize, max: usize) -> Result<(), Error> {
    match Outline::Object(record).count() {
        found if (min..=max).contains(&found) => Ok(()),
        found => Err(Error::member_count(record.variant_node().object(), found)),
    }
}

/// The variant for any other word of a tag must not have a word that another variant has.
pub fn other_word<T: Choice>(record: &T, tag: &str) -> Result<(), Error> {
    let refusal = |word: Found<'_>| {
        let expected = "a word that has no variant of its own";
        T::position(word).map(|_| Error::new(ErrorKind::UnknownValue, expected, word).below(tag))
    };
    Outline::Object(record).member(tag, refusal).flatten().map_or(Ok(()), Err)
}

#[inline]
pub fn hand_rule<Name>(record: &impl Rule<Name>) -> Result<(), Error> {
    record.check().map_err(Error::breached)
}

/// Validates a value by the generated rules of a node, for a struct that only a check can make.
pub fn keeps_rules(node: Node<'_>, value: &dyn Writable) -> Result<(), Error> {
    let tape = value.outline().to_tape();
    node.rules().try_for_each(|rule| node.first_fault(rule, tape.root()))
}

/// For a member that is set on a variant which does not have it.
#[cold]
pub fn foreign<T: Declared>(record: &T, name: &str) -> Error {
    Error::unknown_member(T::node(), record.variant_node(), name, &|_| true).below(name)
}

fn check<Name, T: Rule<Name> + Model>(
    validator: &mut Validator,
    value: Cursor<'_>,
) -> Option<Breach> {
    read_valid::<T>(validator, value)?.check().err()
}

fn touch<Name, T: Rule<Name> + Model>(json: &mut JsonValue, touch: Touch<'_>) -> Option<Breach> {
    let mut object: T = read_valid(&mut Validator::default(), Tape::of_value(json).root())?;
    let before = object.check().err();
    match touch {
        Touch::Mend(pins) if before.is_some() => object.mend(pins),
        Touch::Spoil if before.is_none() => object.spoil(),
        _ => return before,
    }
    // The change may have broken the rule of an object inside this one.
    let mut is_sound = true;
    object.outline().each_part(&mut |_, part| {
        is_sound &= Document(part, &JsonValue::graph_root).validate().is_ok();
    });
    let tape = object.outline().to_tape();
    if !is_sound || tape.root().is_on_flawed_tape() {
        return before;
    }
    *json = JsonValue::of(tape.root());
    object.check().err()
}
