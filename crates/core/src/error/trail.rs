//! Where a value is in a document, and whether that place is private.

use super::{Error, ErrorKind};
use crate::graph::{Node, Place, Root, Undeclared};
use crate::json::{Segment, tokens};

/// Names are the document's own text, so a pointer stops before the segment that would pass this.
const MAX_POINTER_BYTES: usize = 4096;

/// The path from the root, as a list linked through the stack, so that it costs nothing to keep.
#[derive(Clone, Copy)]
pub struct Trail<'a> {
    /// It is called only for an error, so that a valid document never needs the graph.
    root: &'a dyn Fn() -> Root,
    depth: u32,
    /// Whether a value around this one is going to be judged whole, generated rules and all.
    pub is_covered: bool,
    outer: Option<&'a Trail<'a>>,
    /// From `outer` to here. The root's means nothing.
    segment: Segment<'a>,
}

impl<'a> Trail<'a> {
    #[inline]
    pub fn root(root: &'a dyn Fn() -> Root) -> Self {
        Self { root, depth: 0, is_covered: false, outer: None, segment: Segment::Item(0) }
    }

    #[inline]
    pub fn member(&'a self, name: &'a str) -> Self {
        self.then(Segment::Member(name))
    }

    #[inline]
    pub fn item(&'a self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    /// How many arrays and objects are around this place.
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth as usize
    }

    /// See [`Error::placed`].
    #[cold]
    pub fn blame(&self, error: Error) -> Error {
        let links = std::iter::successors(Some(self), |trail| trail.outer);
        let mut path: Vec<_> = links.take(self.depth()).map(|trail| trail.segment).collect();
        path.reverse();
        error.placed((self.root)().node(), &path)
    }

    #[inline]
    fn then(&'a self, segment: Segment<'a>) -> Self {
        Self { depth: self.depth + 1, outer: Some(self), segment, ..*self }
    }
}

#[doc(hidden)]
impl Error {
    /// Makes its pointer, which is from the end of a path, start at the root. It stops at the first
    /// private member, and the error then loses what it quotes.
    #[cold]
    pub fn placed(self, root: Node<'_>, path: &[Segment<'_>]) -> Self {
        let (error, below) = (self.abridged(), Vec::from_iter(tokens(self.pointer())));
        let segments = path.iter().copied().chain(below.iter().map(|token| Segment::Member(token)));
        let (mut pointer, mut place, mut fits) = (String::new(), Place::root(root), true);
        for segment in segments {
            fits &= !matches!(segment, Segment::Member(name) if name.len() > MAX_POINTER_BYTES);
            let token = if fits { segment.to_string() } else { String::new() };
            fits &= pointer.len() + token.len() <= MAX_POINTER_BYTES;
            place = place.enter(segment);
            pointer += if fits && !place.has_private_name() { &token } else { "" };
            if place.private {
                return error.conceal().with_pointer(pointer);
            }
        }
        let is_private = match place.undeclared {
            Undeclared::ValuesHidden => error.kind() != ErrorKind::MissingMember,
            undeclared => undeclared == Undeclared::Hidden,
        };
        if is_private { error.conceal() } else { error }.with_pointer(pointer)
    }
}
