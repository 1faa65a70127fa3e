//! RFC 6901 pointers.

use std::fmt;

/// One move from an array or an object to a value in it. It displays as a pointer's `/token`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Segment<'a> {
    Member(&'a str),
    Item(usize),
}

/// The names and indices of a pointer, with their escapes undone.
pub fn tokens(pointer: &str) -> impl DoubleEndedIterator<Item = String> {
    let tokens = pointer.strip_prefix('/').into_iter().flat_map(|rest| rest.split('/'));
    tokens.map(|token| token.replace("~1", "/").replace("~0", "~"))
}

/// The index that a token names in an array. It has no sign, and no leading zero.
pub fn index(token: &str) -> Option<usize> {
    token.parse().ok().filter(|_| token == "0" || !token.starts_with(['0', '+']))
}

impl fmt::Display for Segment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Member(name) => write!(f, "/{}", name.replace('~', "~0").replace('/', "~1")),
            Self::Item(index) => write!(f, "/{index}"),
        }
    }
}
