//! What [`diff`](super::diff()) gives.

use crate::error::Error;
use crate::files::{Direction, Fragment};
use agent_contracts_core::JsonValue;
use agent_contracts_core::json::Location;
use std::fmt;
use std::path::{Path, PathBuf};

/// What a change to a schema does to the documents that were valid before it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Diff {
    pub(super) findings: Vec<Finding>,
    pub(super) warnings: Vec<Error>,
}

/// Whether the new schema accepts every document that the old one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It does, and that is proved of the schemas. The limit of 64 bits on an integer is no part of
    /// a schema.
    Compatible,
    /// It does not, and a finding has a document that shows it.
    Breaks,
    /// No break was found, and some place could not be proved.
    Undecided,
}

/// One cause of a break, or one thing that could not be compared.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) kind: FindingKind,
    pub(super) is_error: bool,
    pub(super) message: String,
    pub(super) definition: Option<String>,
    pub(super) operation: Option<String>,
    pub(super) part: Option<(Direction, String)>,
    pub(super) document: Option<JsonValue>,
    pub(super) fault: Option<agent_contracts_core::Error>,
    pub(super) places: [Option<Place>; 2],
}

/// What sort of [`Finding`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FindingKind {
    /// The new schema refuses a document that the old one accepts. Or the new API refuses a request
    /// that the old one took, or sends a response that the old one could not.
    Break,
    /// It does so only because it declares a member that an open object said nothing of.
    NewlyDeclared,
    /// A member, a parameter or a header of an API is no longer declared, and nothing refuses it.
    Dropped,
    /// A definition, an operation, a media type or a success status is gone.
    Removed,
    /// A place could not be proved.
    Undecided,
    /// One side has checks that are not in its schema, such as hand-written rules.
    NotCompared,
}

/// A place in a schema's files.
#[derive(Clone, Debug)]
pub struct Place {
    file: PathBuf,
    pointer: String,
    /// A part of the line, and the place in that part.
    excerpt: String,
    location: Location,
}

impl Diff {
    /// The answer.
    pub fn verdict(&self) -> Verdict {
        match self.findings.iter().any(|it| it.is_error) {
            true => Verdict::Breaks,
            false if self.findings.iter().any(|it| it.kind == FindingKind::Undecided) => {
                Verdict::Undecided
            }
            false => Verdict::Compatible,
        }
    }

    /// The breaks, at most 200, and then all else.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// What the new schema's author likely did not mean, and then the old one's. A keyword that is
    /// misspelled constrains nothing, so it was not compared.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Makes each [`NewlyDeclared`](FindingKind::NewlyDeclared) finding a warning, which the verdict
    /// passes over.
    pub fn allow_newly_declared(mut self) -> Self {
        self.findings
            .iter_mut()
            .for_each(|it| it.is_error &= it.kind != FindingKind::NewlyDeclared);
        self
    }

    pub(super) fn append(&mut self, other: Self) {
        self.findings.extend(other.findings);
        self.warnings.extend(other.warnings);
    }
}

impl Finding {
    pub(super) fn new(kind: FindingKind, message: impl ToString) -> Self {
        let is_error = !matches!(kind, FindingKind::Undecided | FindingKind::NotCompared);
        let (message, places) = (message.to_string(), [None, None]);
        Self {
            kind,
            is_error,
            message,
            definition: None,
            operation: None,
            part: None,
            document: None,
            fault: None,
            places,
        }
    }

    /// Another about the same definition, or the same part of an operation.
    pub(super) fn saying(
        &self,
        kind: FindingKind,
        message: impl ToString,
        places: [Option<Fragment<'_>>; 2],
    ) -> Self {
        let Self { definition, operation, part, .. } = self.clone();
        let places = places.map(|it| it.map(Place::of));
        Self { definition, operation, part, places, ..Self::new(kind, message) }
    }

    /// Another, for a part that has a fault of its own.
    pub(super) fn unread(&self, error: &Error, places: [Option<Fragment<'_>>; 2]) -> Self {
        self.saying(
            FindingKind::Undecided,
            format_args!("this could not be compared: {error}"),
            places,
        )
    }

    /// The same, about something in its part.
    pub(super) fn within(&self, words: &str) -> Self {
        let part =
            self.part.as_ref().map(|(direction, part)| (*direction, format!("{part} {words}")));
        Self { part, ..self.clone() }
    }

    /// Whether it is of a kind that many teams allow.
    pub(super) fn is_allowance(&self) -> bool {
        matches!(self.kind, FindingKind::NewlyDeclared | FindingKind::Dropped)
    }

    /// The operation that it is in, such as `POST /pets (createPet)`.
    pub fn operation(&self) -> Option<&str> {
        self.operation.as_deref()
    }

    /// Whether it is in that operation's request or in a response.
    pub fn direction(&self) -> Option<Direction> {
        self.part.as_ref().map(|part| part.0)
    }

    /// The same in more detail, such as `request query parameter "limit"` or `response 200 body`.
    pub fn part(&self) -> Option<&str> {
        self.part.as_ref().map(|part| &*part.1)
    }

    /// What sort it is.
    pub fn kind(&self) -> FindingKind {
        self.kind
    }

    /// Whether it makes the verdict [`Breaks`](Verdict::Breaks).
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The fault's message, or else what was found. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The definition that it is in, where files are compared definition by definition.
    pub fn definition(&self) -> Option<&str> {
        self.definition.as_deref()
    }

    /// A small whole document that the old schema has accepted, and the new one has refused or has
    /// no definition for. For what an API sends, it is the other way round.
    pub fn document(&self) -> Option<&JsonValue> {
        self.document.as_ref()
    }

    /// What the new schema says of that document.
    pub fn fault(&self) -> Option<&agent_contracts_core::Error> {
        self.fault.as_ref()
    }

    /// Where it is in the old schema.
    pub fn old_place(&self) -> Option<&Place> {
        self.places[0].as_ref()
    }

    /// Where it is in the new schema.
    pub fn new_place(&self) -> Option<&Place> {
        self.places[1].as_ref()
    }
}

impl Place {
    fn of(fragment: Fragment<'_>) -> Self {
        /// More than is ever shown on either side. A line may be the whole file.
        const AROUND: usize = 400;
        let (text, mut location) = fragment.location();
        let span = location.value.range();
        let start = (0..=span.start.saturating_sub(AROUND))
            .rfind(|it| text.is_char_boundary(*it))
            .unwrap_or(0);
        let end = (span.start + AROUND..text.len())
            .find(|it| text.is_char_boundary(*it))
            .unwrap_or(text.len());
        location.value = (span.start - start..span.end.min(end) - start).into();
        Self {
            file: fragment.file().to_owned(),
            pointer: fragment.pointer(),
            excerpt: text[start..end].to_owned(),
            location,
        }
    }

    /// It is empty for a schema that was given as text.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// The RFC 6901 pointer into that file.
    pub fn pointer(&self) -> &str {
        &self.pointer
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.location.line
    }

    /// Counted in characters, from 1.
    pub fn column(&self) -> usize {
        self.location.column
    }

    /// Some text around it, and where it is in that.
    pub fn excerpt(&self) -> (&str, &Location) {
        (&self.excerpt, &self.location)
    }
}

impl fmt::Display for Place {
    /// Such as `order.json#/properties/id`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::error::address(&self.file, &self.pointer))
    }
}
