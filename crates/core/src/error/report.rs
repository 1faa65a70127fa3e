//! Every fault in a document.

use super::describe::counted;
use super::{Error, Lint};
use crate::json::{Cursor, Locator};
use std::fmt;

/// The faults of one document, in document order. It is empty if the document is valid.
///
/// It displays as one line for each fault, serializes as `{"faults": [...], "omitted": 0}`, and can
/// be read back from that. Any [`warnings`](Self::warnings) are a third member.
/// [`Contract::explain`](crate::Contract::explain) has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Report {
    faults: Vec<Error>,
    omitted: usize,
    warnings: Vec<Lint>,
}

impl Report {
    /// The most faults that a report lists. Those after them are only counted.
    pub const MAX_FAULTS: usize = 100;

    /// Whether there is no fault, so that the document is valid.
    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    /// The first faults, up to [`MAX_FAULTS`](Self::MAX_FAULTS).
    pub fn faults(&self) -> &[Error] {
        &self.faults
    }

    /// How many more faults there were.
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// Doubts that do not make the document invalid, such as a number that versions of YAML
    /// disagree on. A report on JSON has none.
    pub fn warnings(&self) -> &[Lint] {
        &self.warnings
    }

    /// The same, with more warnings.
    pub fn with_warnings(mut self, warnings: impl IntoIterator<Item = Lint>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// Gives each fault, and as many warnings, the line and the column of its pointer. `root` is
    /// the document as it was read from `text`.
    pub fn located(self, text: &str, root: Cursor<'_>) -> Self {
        let mut locator = Locator::new(text.as_bytes());
        let mut locate = |pointer: &str| match pointer {
            "" => Some(locator.at(0)),
            _ => Some(locator.locate(root.find(pointer)?.span(), None)),
        };
        let faults = Vec::from_iter(self.faults.into_iter().map(|fault| {
            let location = locate(fault.pointer());
            fault.with_location(location)
        }));
        let warnings = self.warnings.into_iter().enumerate().map(|(index, lint)| {
            let location = (index < Self::MAX_FAULTS).then(|| locate(lint.pointer()));
            lint.with_location(location.flatten())
        });
        Self { faults, omitted: self.omitted, warnings: warnings.collect() }
    }

    pub(crate) fn new(faults: Vec<Error>, omitted: usize) -> Self {
        Self { faults, omitted, warnings: Vec::new() }
    }

    /// For a document that the fast path refused, so that the report is not empty.
    #[cold]
    pub fn or_unexplained(self, refusal: impl fmt::Display) -> Self {
        if self.is_empty() { Error::unexplained(refusal).into() } else { self }
    }

    /// The first fault of a report that has one.
    #[cold]
    pub fn into_first(self) -> Error {
        self.faults.into_iter().next().unwrap_or_else(|| Error::unexplained("no fault was found"))
    }
}

impl From<Error> for Report {
    fn from(error: Error) -> Self {
        Self::new(vec![error], 0)
    }
}

impl Extend<Error> for Report {
    /// Lists them after those that it has, wherever they are in the document, and only counts those
    /// past the limit. Another report gives only the faults that it lists.
    fn extend<I: IntoIterator<Item = Error>>(&mut self, faults: I) {
        let mut faults = faults.into_iter();
        self.faults
            .extend(faults.by_ref().take(Self::MAX_FAULTS.saturating_sub(self.faults.len())));
        self.omitted += faults.count();
    }
}

impl FromIterator<Error> for Report {
    fn from_iter<I: IntoIterator<Item = Error>>(faults: I) -> Self {
        let mut report = Self::default();
        report.extend(faults);
        report
    }
}

impl IntoIterator for Report {
    type Item = Error;
    type IntoIter = std::vec::IntoIter<Error>;

    fn into_iter(self) -> Self::IntoIter {
        self.faults.into_iter()
    }
}

impl<'a> IntoIterator for &'a Report {
    type Item = &'a Error;
    type IntoIter = std::slice::Iter<'a, Error>;

    fn into_iter(self) -> Self::IntoIter {
        self.faults.iter()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.faults.split_first() else {
            return f.write_str("no faults");
        };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|fault| write!(f, "\n{fault}"))?;
        match self.omitted {
            0 => Ok(()),
            omitted => write!(f, "\nand {}", counted(omitted, "more fault")),
        }
    }
}

impl std::error::Error for Report {}
