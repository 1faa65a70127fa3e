//! Generated rules: the keywords that no type can hold, as constant data.

use super::{Count, NumberRange, TextShape};
use crate::json::{Found, JsonType, Num};

/// The schemas behind one module's demands. Each row is a schema, and holds if all its clauses do.
pub type Table<'a> = &'a [&'static [Clause]];

/// The row of every table that any value keeps.
pub const ANYTHING: usize = 0;
/// The row of every table that no value keeps.
pub const NOTHING: usize = 1;

/// One generated rule, which is judged once its value is otherwise valid.
#[derive(Clone, Copy)]
pub struct Demand {
    pub table: Table<'static>,
    pub row: usize,
    /// How many levels of its value it looks at, the value itself included.
    pub reach: usize,
}

/// One keyword, or a few that belong together. A `usize` is a row of the table. A clause that is
/// about one JSON type holds for every other.
pub enum Clause {
    Type(&'static [JsonType]),
    Whole,
    Choice(&'static [Found<'static>]),
    Text(TextShape),
    Range(NumberRange),
    MultipleOf(Num),
    ItemCount(Count),
    Unique,
    /// The first items, and all the rest.
    Items(&'static [usize], usize),
    Contains(usize, Count),
    MemberCount(Count),
    Required(&'static [&'static str]),
    Members {
        named: &'static [(&'static str, usize)],
        /// By the strings that their names must be.
        matched: &'static [(TextShape, usize)],
        others: usize,
    },
    Names(usize),
    /// For an object that has this member.
    Dependent(&'static str, usize),
    /// `$ref`, or a part of `allOf`.
    Also(usize),
    AnyOf(&'static [usize]),
    OneOf(&'static [usize]),
    Not(usize),
    /// `if`, `then` and `else`.
    If(usize, usize, usize),
}

impl Clause {
    /// The rows that it judges its own value by, and those that it judges what is inside by.
    pub fn rows(&self) -> [Vec<usize>; 2] {
        match *self {
            Self::Dependent(_, row) | Self::Also(row) | Self::Not(row) => [vec![row], vec![]],
            Self::AnyOf(rows) | Self::OneOf(rows) => [rows.to_vec(), vec![]],
            Self::If(test, then, otherwise) => [vec![test, then, otherwise], vec![]],
            Self::Items(first, rest) => [vec![], [first, &[rest]].concat()],
            Self::Contains(row, _) | Self::Names(row) => [vec![], vec![row]],
            Self::Members { named, matched, others } => {
                let listed = named.iter().map(|it| it.1).chain(matched.iter().map(|it| it.1));
                [vec![], listed.chain([others]).collect()]
            }
            _ => [vec![], vec![]],
        }
    }
}
