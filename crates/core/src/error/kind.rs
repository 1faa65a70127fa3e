//! The kinds of fault, and their stable codes.

use std::fmt;

/// What kind of fault an [`Error`](crate::Error) is.
///
/// Each displays and serializes as a code that never changes: its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not well-formed text, JSON, YAML or TOML, or Markdown lacks its frontmatter.
    Syntax,
    /// The input is past [`MAX_BYTES`](crate::MAX_BYTES), or past a step file's YAML budget. Or a
    /// schema is past a limit of a [provider](crate::provider).
    TooLarge,
    /// Arrays and objects nest deeper than [`MAX_DEPTH`](crate::MAX_DEPTH), or a value deeper than
    /// its [form](crate::provider::Form::depth) allows.
    TooDeep,
    /// A value has the wrong JSON type, or an integer has a fraction.
    WrongType,
    /// A value or a tag is not one that the schema's `enum` or `const` lists.
    UnknownValue,
    /// A string has too few characters.
    TooShort,
    /// A string has too many characters.
    TooLong,
    /// A string does not match its `pattern`.
    Pattern,
    /// A string is not of its `format`, such as a UUID or a date.
    Format,
    /// A number is below the schema's minimum or above its maximum.
    OutOfRange,
    /// A number is one that 64 bits cannot hold exactly where they must, or is not finite.
    NumberLimit,
    /// An array has too few items.
    TooFewItems,
    /// An array has too many items.
    TooManyItems,
    /// An array of unique items has one twice.
    RepeatedItem,
    /// An object lacks a required member.
    MissingMember,
    /// An object has a member that the schema does not allow there.
    UnknownMember,
    /// An object has two members of one name.
    RepeatedMember,
    /// An object has too few members.
    TooFewMembers,
    /// An object has too many members.
    TooManyMembers,
    /// A value breaks a hand-written rule, or a keyword that has no kind of its own, such as `not`
    /// or `multipleOf`.
    Rule,
    /// A guide's folder has no step files.
    NoSteps,
    /// Two steps of a guide have one id.
    RepeatedStep,
    /// A step is named that its guide does not have.
    UnknownStep,
    /// Steps require each other in a circle.
    Cycle,
    /// A guide or a book lacks a file or a folder that it must have.
    MissingFile,
    /// A `guide:` or `skill:` reference leads nowhere.
    UnknownReference,
    /// A step ends in a state that its guide does not declare.
    UnknownEndState,
    /// Two files of a book disagree.
    Mismatch,
    /// A file or a folder could not be read.
    Io,
    /// No document is as it was asked to be, such as a test value with these pins and no lint.
    Impossible,
    /// A bug in this crate, or a rule that gives two verdicts on one value. The document may be
    /// valid.
    Internal,
    /// A kind that this release does not know, in an error that was read from JSON. That error
    /// keeps its code when it is written again.
    Other,
}

macro_rules! codes {
    ($($kind:ident => $code:literal,)*) => {
        impl ErrorKind {
            /// Every kind that this release knows.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The stable code, such as `wrong_type`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$kind => $code,)*
                }
            }
        }
    };
}

codes! {
    Syntax => "syntax",
    TooLarge => "too_large",
    TooDeep => "too_deep",
    WrongType => "wrong_type",
    UnknownValue => "unknown_value",
    TooShort => "too_short",
    TooLong => "too_long",
    Pattern => "pattern",
    Format => "format",
    OutOfRange => "out_of_range",
    NumberLimit => "number_limit",
    TooFewItems => "too_few_items",
    TooManyItems => "too_many_items",
    RepeatedItem => "repeated_item",
    MissingMember => "missing_member",
    UnknownMember => "unknown_member",
    RepeatedMember => "repeated_member",
    TooFewMembers => "too_few_members",
    TooManyMembers => "too_many_members",
    Rule => "rule",
    NoSteps => "no_steps",
    RepeatedStep => "repeated_step",
    UnknownStep => "unknown_step",
    Cycle => "cycle",
    MissingFile => "missing_file",
    UnknownReference => "unknown_reference",
    UnknownEndState => "unknown_end_state",
    Mismatch => "mismatch",
    Io => "io",
    Impossible => "impossible",
    Internal => "internal",
    Other => "other",
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
