//! Where a value is in a document, and whether that place is private.

use super::Error;
use crate::json::{MAX_DEPTH, Segment, tokens};
use crate::shape::{Place, Shape};

/// Names are the document's own text, so a pointer stops before the segment that would pass this.
const MAX_POINTER_BYTES: usize = 4096;

/// The path from the root, as a list linked through the stack, so that it costs nothing to keep.
pub struct Trail<'a> {
    root: &'static Shape,
    depth: usize,
    last: Option<(&'a Trail<'a>, Segment<'a>)>,
}

impl<'a> Trail<'a> {
    pub fn root(root: &'static Shape) -> Self {
        Self { root, depth: 0, last: None }
    }

    #[inline]
    pub fn member(&'a self, name: &'a str) -> Self {
        self.then(Segment::Member(name))
    }

    #[inline]
    pub fn item(&'a self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    /// Refuses an array or an object that would be one level too many here.
    #[inline]
    pub fn check_depth(&self) -> Result<(), Error> {
        if self.depth < MAX_DEPTH { Ok(()) } else { Err(self.blame(Error::too_deep())) }
    }

    /// Gives an error its pointer, and takes from it what is private.
    pub fn blame(&self, error: Error) -> Error {
        self.blame_below("", error)
    }

    /// For a value at the pointer `below` from here. The pointer stops at the first private member.
    #[cold]
    pub fn blame_below(&self, below: &str, error: Error) -> Error {
        let links = std::iter::successors(self.last, |(parent, _)| parent.last);
        let mut segments: Vec<_> = links.map(|(_, segment)| segment).collect();
        segments.reverse();
        let below = Vec::from_iter(tokens(below));
        segments.extend(below.iter().map(|token| Segment::Member(token)));

        let (mut pointer, mut place, mut fits) = (String::new(), Place::root(self.root), true);
        for segment in segments {
            fits &= !matches!(segment, Segment::Member(name) if name.len() > MAX_POINTER_BYTES);
            let token = if fits { segment.to_string() } else { String::new() };
            fits &= pointer.len() + token.len() <= MAX_POINTER_BYTES;
            pointer += if fits { &token } else { "" };
            place = place.enter(segment);
            if place.private {
                return error.conceal().with_pointer(pointer);
            }
        }
        error.with_pointer(pointer)
    }

    #[inline]
    fn then(&'a self, segment: Segment<'a>) -> Self {
        Self { root: self.root, depth: self.depth + 1, last: Some((self, segment)) }
    }
}
