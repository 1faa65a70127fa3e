//! Which variant of an overlapping union a value is taken for.

use crate::json::{Content, Entry, Node};
use crate::shape::{Object, Shape};
use std::cmp::Reverse;

/// The least is the nearest. So of the variants that a value fits, it is the one that has fields
/// for most of its members, and of those that it does not, one whose constants it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    has_faults: bool,
    wrong_constants: usize,
    /// Each fault counts against it, and each declared member that is there counts for it.
    balance: isize,
    required: Reverse<usize>,
}

impl Distance {
    pub fn of(variant: &Shape, node: &Node<'_>, faults: usize) -> Self {
        let objects = variant.branch(node.found().json_type()).map_or(&[][..], Shape::objects);
        let entries = if let Content::Object(entries) = &node.content { &entries[..] } else { &[] };
        let distances = objects.iter().map(|object| Self::to_object(object, entries, faults));
        distances.min().unwrap_or(Self::to_object(&Object::CLOSED, &[], faults))
    }

    fn to_object(object: &Object, entries: &[Entry<'_>], faults: usize) -> Self {
        let declared =
            || entries.iter().filter_map(|it| Some((object.member(&it.name)?, it.value.found())));
        let wrong = declared().filter(|(member, found)| match (object.tag, (member.shape)()) {
            (Some((tag, word)), _) if tag == member.name => found.as_text() != Some(word),
            (_, Shape::Choice([only])) => only != found,
            _ => false,
        });
        Self {
            has_faults: faults > 0,
            wrong_constants: wrong.count(),
            balance: faults as isize - declared().count() as isize,
            required: Reverse(declared().filter(|(member, _)| member.required).count()),
        }
    }
}
