//! The providers, and the part of JSON Schema that each takes.

use super::pattern::{is_regular, is_simple};
use crate::graph::{Count, UNBOUNDED};
use std::fmt;

/// Whose structured output a [`Form`](super::Form) is for. It displays as the company writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Provider {
    /// OpenAI's `json_schema` format, with `strict` on.
    OpenAi,
    /// Anthropic's `output_config.format`, or a tool with `strict` on.
    Anthropic,
    /// Google's `responseJsonSchema`.
    Gemini,
}

/// What one provider can enforce.
pub struct Dialect {
    pub optional_members: bool,
    pub open_objects: bool,
    pub recursion: bool,
    /// Whether a description may stand beside `$ref`.
    pub described_references: bool,
    pub boolean_enums: bool,
    /// Whether an enum's word may have a quote or a line break.
    pub any_words: bool,
    /// Whether a model keeps the letter case of an enum's word.
    pub keeps_case: bool,
    /// Whether a model writes required members first, whatever the schema's order.
    pub required_first: bool,
    pub inclusive_bounds: bool,
    pub exclusive_bounds: bool,
    pub multiples: bool,
    /// The values of `format` that it lists, with spaces between them.
    pub formats: &'static str,
    pub takes_pattern: fn(&str) -> bool,
    /// For a member of the root.
    pub takes_name: fn(&str) -> bool,
    /// As much of a limit on an array's length as it can hold.
    pub length: fn(Count) -> Count,
    /// The most that all the `maxItems` of a schema may add up to.
    pub most_items: usize,
    pub limits: &'static [(Measure, usize)],
}

/// Something about a whole schema that a provider limits.
#[derive(Clone, Copy)]
pub enum Measure {
    Members,
    OptionalMembers,
    UnionMembers,
    Levels,
    EnumValues,
    Characters,
    LongEnumCharacters,
}

const OPEN_AI: Dialect = Dialect {
    optional_members: false,
    open_objects: false,
    recursion: true,
    described_references: false,
    boolean_enums: true,
    any_words: false,
    keeps_case: true,
    required_first: false,
    inclusive_bounds: true,
    exclusive_bounds: true,
    multiples: true,
    formats: "date date-time duration email hostname ipv4 ipv6 time uuid",
    takes_pattern: is_regular,
    takes_name: |_| true,
    length: |len| len,
    most_items: UNBOUNDED,
    limits: &[
        (Measure::Members, 5000),
        (Measure::Levels, 10),
        (Measure::EnumValues, 1000),
        (Measure::Characters, 120_000),
        (Measure::LongEnumCharacters, 15_000),
    ],
};

const ANTHROPIC: Dialect = Dialect {
    optional_members: true,
    open_objects: false,
    recursion: false,
    described_references: true,
    boolean_enums: true,
    any_words: true,
    keeps_case: false,
    required_first: true,
    inclusive_bounds: false,
    exclusive_bounds: false,
    multiples: false,
    formats: "date date-time duration email hostname ipv4 ipv6 time uri uuid",
    takes_pattern: is_simple,
    // It asks this of a tool's arguments.
    takes_name: |name| {
        (1..=64).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
    },
    length: |len| Count::new(len.min.min(1), UNBOUNDED),
    most_items: UNBOUNDED,
    limits: &[(Measure::OptionalMembers, 24), (Measure::UnionMembers, 16)],
};

const GEMINI: Dialect = Dialect {
    optional_members: true,
    open_objects: true,
    // It takes a cycle through an optional member, but unrolls it to a depth that it does not
    // state.
    recursion: false,
    described_references: false,
    boolean_enums: false,
    any_words: true,
    keeps_case: true,
    required_first: false,
    inclusive_bounds: true,
    exclusive_bounds: false,
    multiples: false,
    formats: "date date-time time",
    takes_pattern: |_| false,
    takes_name: |_| true,
    length: |len| len,
    // It states no figure. Users report refusals from about 960.
    most_items: 500,
    limits: &[],
};

impl Provider {
    pub(super) fn dialect(self) -> &'static Dialect {
        match self {
            Self::OpenAi => &OPEN_AI,
            Self::Anthropic => &ANTHROPIC,
            Self::Gemini => &GEMINI,
        }
    }
}

impl fmt::Display for Provider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OpenAi => "OpenAI",
            Self::Anthropic => "Anthropic",
            Self::Gemini => "Gemini",
        })
    }
}
