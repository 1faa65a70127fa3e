//! Rules: what a schema requires of an object, and no field's type can hold.

use super::{Context, Entries, Model, Reader, Record, Step};
use crate::Error;
use crate::explain::Node;
use serde::de::DeserializeSeed;

/// A hand-written rule. A format's `format.json` names it, and says what it stands in for.
pub trait Rule {
    type Object: Model;

    fn check(object: &Self::Object) -> Result<(), Breach>;

    /// Mends a generated object that is valid but for this rule.
    #[cfg(feature = "proptest")]
    fn keep(object: &mut Json);

    /// Makes a valid object break this rule alone, if it can, and gives the way to the fault.
    #[cfg(feature = "proptest")]
    fn breach(object: &mut Json) -> Option<Vec<Step<'static>>>;
}

#[cfg(feature = "proptest")]
type Json = serde_json::Map<String, serde_json::Value>;

/// A broken rule.
pub struct Breach {
    /// From the object that has the rule to the value at fault.
    pub path: Vec<Step<'static>>,
    pub error: Error,
}

/// A [`Rule`] with its types erased, for a shape to hold.
pub struct RuleShape {
    /// Judges an object that is otherwise valid.
    pub judge: fn(&Node<'_>) -> Option<Breach>,
    #[cfg(feature = "proptest")]
    pub keep: fn(&mut Json),
    #[cfg(feature = "proptest")]
    pub breach: fn(&mut Json) -> Option<Vec<Step<'static>>>,
}

impl RuleShape {
    pub const fn of<R: Rule>() -> Self {
        Self {
            judge: judge::<R>,
            #[cfg(feature = "proptest")]
            keep: R::keep,
            #[cfg(feature = "proptest")]
            breach: R::breach,
        }
    }
}

impl From<Error> for Breach {
    fn from(error: Error) -> Self {
        Self { path: Vec::new(), error }
    }
}

/// The generated rule for `minProperties` and `maxProperties`.
#[inline]
pub fn member_count(record: &impl Record) -> Result<(), Breach> {
    let (allowed, found) = (record.object().count, record.member_total());
    if allowed.contains(found) {
        Ok(())
    } else {
        Err(Error::member_count(record.object(), found).into())
    }
}

/// The generated rule that an open object's extra members do not take a declared name.
#[inline]
pub fn distinct_extra(record: &impl Record, extra: &impl Entries) -> Result<(), Breach> {
    match (extra.entries()).find_map(|(name, _)| record.object().member(name)) {
        Some(member) => Err(Breach {
            path: vec![Step::Member(member.name)],
            error: Error::declared_in_extra(member.name),
        }),
        None => Ok(()),
    }
}

fn judge<R: Rule>(node: &Node<'_>) -> Option<Breach> {
    let context = Context { skip_rules: true, ..Context::default() };
    R::check(&Reader::new(context).deserialize(node).ok()?).err()
}
