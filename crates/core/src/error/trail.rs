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
    outer: Option<&'a Trail<'a>>,
    /// From `outer` to here. The root's means nothing.
    segment: Segment<'a>,
}

impl<'a> Trail<'a> {
    #[inline]
    pub fn root(root: &'static Shape) -> Self {
        Self { root, depth: 0, outer: None, segment: Segment::Item(0) }
    }

    #[inline]
    pub fn member(&'a self, name: &'a str) -> Self {
        self.then(Segment::Member(name))
    }

    #[inline]
    pub fn item(&'a self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    /// Goes to another value of the same array or object.
    #[inline]
    pub fn turn(&mut self, segment: Segment<'a>) {
        self.segment = segment;
    }

    /// The array or the object that this place is in, or else the root.
    #[inline]
    pub fn outer(&self) -> &Self {
        self.outer.unwrap_or(self)
    }

    /// How many arrays and objects are around this place.
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Refuses an array or an object that would be one level too many here.
    #[inline]
    pub fn check_depth(&self) -> Result<(), Error> {
        if self.depth < MAX_DEPTH { Ok(()) } else { Err(self.blame(Error::too_deep())) }
    }

    /// Makes an error's pointer, which is from here, start at the root. It stops at the first
    /// private member, and the error then loses what it quotes.
    #[cold]
    pub fn blame(&self, error: Error) -> Error {
        let links = std::iter::successors(Some(self), |trail| trail.outer);
        let mut segments: Vec<_> = links.take(self.depth).map(|trail| trail.segment).collect();
        segments.reverse();
        let below = Vec::from_iter(tokens(error.pointer()));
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
        Self { root: self.root, depth: self.depth + 1, outer: Some(self), segment }
    }
}
