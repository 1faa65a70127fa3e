//! Keeps what is private out of an error.

use super::{Error, ErrorKind};
use crate::graph::{Applicable, Node, Undeclared};
use crate::json::{Segment, tokens};

/// Names are the document's own text, so a pointer stops before the segment that would pass this.
const MAX_POINTER_BYTES: usize = 4096;

impl Error {
    /// Makes its pointer, which is from the end of a path, start at the root. It stops at the first
    /// private member, and the error then loses what it quotes.
    #[cold]
    pub fn placed(self, root: Node<'_>, path: &[Segment<'_>]) -> Self {
        let (error, below) = (self.abridged(), Vec::from_iter(tokens(self.pointer())));
        let segments = path.iter().copied().chain(below.iter().map(|token| Segment::Member(token)));
        let (mut pointer, mut place, mut fits) = (String::new(), Applicable::root(root), true);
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
