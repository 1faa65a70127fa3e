//! Holds a tape to a node of the graph. This is the one place where a keyword gets its meaning.
//!
//! One walk serves two needs. For a verdict it stops at the first fault and words nothing. For a
//! report it goes on, and collects one fault for each mistake.

// From the bottom. Each uses only those above it in this list.
mod faults;
mod nearness;
mod sieve;
mod text;

mod walk;

mod stream;
mod variant;

pub use faults::Hint;
pub use text::{parse_for, parse_json, text_of};

use crate::error::{Error, Report};
use crate::graph::{Judge, Node};
use crate::json::{Cursor, Found, Tape};
use faults::Faults;

impl Node<'_> {
    /// Whether a value is valid.
    pub fn accepts(self, value: Cursor<'_>) -> bool {
        let mut judge = Judge::default();
        judge.is_valid(self, value) && judge.is_sure()
    }

    /// The same for a scalar, or for an empty array or object.
    pub fn admits(self, found: Found<'_>) -> bool {
        self.accepts(Tape::of(found).root())
    }

    /// Every fault of a value that has no positions.
    pub fn faults(self, value: Cursor<'_>) -> Report {
        self.report(value, None, &|_, _| None)
    }

    /// Every fault of a value. `text` is what it was read from, if that was text.
    pub fn report(self, value: Cursor<'_>, text: Option<&str>, hint: Hint<'_>) -> Report {
        let mut faults = Faults::new(self, hint);
        Judge::default().explain(self, value, &mut faults);
        faults.into_report(text)
    }

    /// Every fault of a JSON text.
    pub fn explain(self, text: &str) -> Report {
        let tape = parse_for(self, text);
        tape.map_or_else(Report::from, |tape| self.report(tape.root(), Some(text), &|_, _| None))
    }

    /// The same, for bytes that are likely valid.
    pub fn check(self, json: &[u8]) -> Report {
        text_of(json).map_or_else(Report::from, |text| {
            if stream::is_surely_valid(self, text) { Report::default() } else { self.explain(text) }
        })
    }

    /// The first fault of a value that is known to have one.
    #[cold]
    pub fn refusal(self, value: Cursor<'_>) -> Error {
        self.faults(value).into_first()
    }

    /// The first fault by generated rules, of a typed value that has none by its hand-written ones.
    /// `part` is this node, or one of its rules.
    pub fn first_fault(self, part: Node<'_>, value: Cursor<'_>) -> Result<(), Error> {
        let judge = || Judge { skips_hand_rules: true, ..Judge::default() };
        let mut quick = judge();
        if quick.is_valid(part, value) && quick.is_sure() {
            return Ok(());
        }
        let mut faults = Faults::new(self, &|_, _| None);
        judge().explain(part, value, &mut faults);
        Err(faults.into_report(None).into_first())
    }
}
