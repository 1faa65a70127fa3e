//! The providers, and the part of JSON Schema that each takes.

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
    pub inclusive_bounds: bool,
    pub exclusive_bounds: bool,
    pub multiples: bool,
    /// The values of `format` that it lists, with spaces between them.
    pub formats: &'static str,
    pub takes_pattern: fn(&str) -> bool,
    /// As much of a limit on an array's length as it can hold.
    pub length: fn(Count) -> Count,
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
    inclusive_bounds: true,
    exclusive_bounds: true,
    multiples: true,
    formats: "date date-time duration email hostname ipv4 ipv6 time uuid",
    takes_pattern: |_| true,
    length: |len| len,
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
    inclusive_bounds: false,
    exclusive_bounds: false,
    multiples: false,
    formats: "date date-time duration email hostname ipv4 ipv6 time uri uuid",
    takes_pattern: is_simple,
    length: |len| Count::new(len.min.min(1), UNBOUNDED),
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
    inclusive_bounds: true,
    exclusive_bounds: false,
    multiples: false,
    formats: "date date-time time uuid",
    takes_pattern: |_| false,
    length: |len| len,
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

/// Whether a pattern keeps to what Anthropic lists. A doubt costs little, since a pattern that is
/// left out is still described and checked.
fn is_simple(pattern: &str) -> bool {
    /// Anthropic refuses large counts, and gives no figure.
    const LARGEST_COUNT: usize = 100;
    let mut rest = pattern.chars();
    while let Some(character) = rest.next() {
        let is_simple = match character {
            '\\' => {
                rest.next().is_some_and(|it| !matches!(it, 'b' | 'B' | 'k' | 'p' | 'P' | '1'..='9'))
            }
            '(' => rest.as_str().strip_prefix('?').is_none_or(|group| group.starts_with(':')),
            '{' => {
                let counts = rest.as_str().split('}').next().unwrap_or_default().split(',');
                counts.filter_map(|it| it.parse::<usize>().ok()).all(|it| it <= LARGEST_COUNT)
            }
            _ => true,
        };
        if !is_simple {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::is_simple;

    #[test]
    fn only_simple_patterns_go_to_anthropic() {
        for pattern in [r"^[A-Z]{3}$", r"^(?:a|\d){1,100}$", r"\\b", r"\(?="] {
            assert!(is_simple(pattern), "{pattern}");
        }
        for pattern in [r"\bword", r"^a{1,500}$", r"(?=a)", r"(?<name>a)", r"(a)\1", r"\p{L}"] {
            assert!(!is_simple(pattern), "{pattern}");
        }
    }
}
