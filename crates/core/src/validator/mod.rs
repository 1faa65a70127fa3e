//! Holds a tape to a node of the graph. This is the one place where a keyword gets its meaning.
//!
//! One walk serves two needs. For a verdict it stops at the first fault and words nothing. For a
//! report it goes on, and collects one fault for each mistake.

mod faults;
mod nearness;
mod prefilter;
mod stream;
mod text;
mod unknowns;
mod variant;
mod walk;

#[cfg(feature = "yaml")]
pub use faults::Faulty;
pub use faults::Hint;
use text::parse_for;

use crate::error::{Error, Report};
use crate::graph::{Node, Validator};
use crate::input;
use crate::json::{Cursor, Found, Locator, MAX_BYTES, Tape};
use faults::Faults;

impl Node<'_> {
    /// Whether a value is valid.
    pub fn accepts(self, value: Cursor<'_>) -> bool {
        let mut validator = Validator::default();
        validator.is_valid(self, value) && validator.is_sure()
    }

    /// The same for a scalar, or for an empty array or object.
    pub fn admits(self, found: Found<'_>) -> bool {
        self.accepts(Tape::of(found).root())
    }

    /// Every fault of a value that has no positions.
    pub fn faults(self, value: Cursor<'_>) -> Report {
        self.report(value, None, &|_, _| None)
    }

    /// Every fault of a value or, if it has none, its [`unknowns`](Self::unknowns). `locator` is over the text that it was read from, if there is one.
    pub fn report(
        self,
        value: Cursor<'_>,
        mut locator: Option<&mut Locator<'_>>,
        hint: Hint<'_>,
    ) -> Report {
        let mut faults = Faults::new(self, hint);
        Validator::default().explain(self, value, &mut faults);
        let report = faults.into_report(locator.as_deref_mut());
        if report.is_empty() { report.with_warnings(self.unknowns(value, locator)) } else { report }
    }

    /// The value of each fault, however many there are.
    #[cfg(feature = "yaml")]
    pub(crate) fn faulty(self, value: Cursor<'_>) -> Vec<Faulty> {
        let mut faults = Faults::new(self, &|_, _| None);
        faults.faulty = Some(Vec::new());
        Validator::default().explain(self, value, &mut faults);
        faults.faulty.unwrap_or_default()
    }

    /// Every fault of a JSON text.
    pub fn explain(self, text: &str) -> Report {
        let (tape, locator) = (parse_for(self, text), &mut Locator::new(text.as_bytes()));
        tape.map_or_else(Report::from, |tape| self.report(tape.root(), Some(locator), &|_, _| None))
    }

    /// The same, for bytes that are likely valid.
    pub fn check(self, json: &[u8]) -> Report {
        self.check_within(json, MAX_BYTES)
    }

    /// The same, with another limit on their size.
    pub fn check_within(self, json: &[u8], max_bytes: usize) -> Report {
        input::utf8(json, max_bytes).map_or_else(Report::from, |text| {
            if !self.is_in_tolerant_graph() && stream::is_surely_valid(self, text) {
                Report::default()
            } else {
                self.explain(text)
            }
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
        let validator = || Validator { skips_hand_rules: true, ..Validator::default() };
        let mut quick = validator();
        if quick.is_valid(part, value) && quick.is_sure() {
            return Ok(());
        }
        let mut faults = Faults::new(self, &|_, _| None);
        validator().explain(part, value, &mut faults);
        Err(faults.into_report(None).into_first())
    }
}
