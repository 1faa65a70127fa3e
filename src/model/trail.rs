//! Where a value is in a document, and whether that place is private.

use super::{JsonType, Shape};
use crate::{Error, MAX_DEPTH};

/// Names are the document's own text, so a pointer stops before the step that would pass this.
const MAX_POINTER_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    Member(&'a str),
    Item(usize),
}

/// The path from the root, as a list linked through the stack, so that it costs nothing to keep.
pub struct Trail<'a> {
    root: &'static Shape,
    depth: usize,
    last: Option<(&'a Trail<'a>, Step<'a>)>,
}

/// Every shape that a path can lead to, whichever variants lie along it.
pub struct Place {
    pub shapes: Vec<&'static Shape>,
    /// Whether the last step was into a member that some variant marks as private.
    pub private: bool,
}

impl<'a> Trail<'a> {
    pub fn root(root: &'static Shape) -> Self {
        Self { root, depth: 0, last: None }
    }

    #[inline]
    pub fn member(&'a self, name: &'a str) -> Self {
        self.then(Step::Member(name))
    }

    #[inline]
    pub fn item(&'a self, index: usize) -> Self {
        self.then(Step::Item(index))
    }

    /// Refuses an array or an object that would be one level too many here.
    #[inline]
    pub fn check_depth(&self) -> Result<(), Error> {
        if self.depth < MAX_DEPTH { Ok(()) } else { Err(self.blame(Error::too_deep())) }
    }

    /// Gives an error its pointer, and takes from it what is private.
    pub fn blame(&self, error: Error) -> Error {
        self.blame_below(&[], error)
    }

    #[cold]
    pub fn blame_below(&self, below: &[Step<'_>], error: Error) -> Error {
        let (pointer, private) = self.pointer(below);
        if private { error.conceal() } else { error }.with_pointer(pointer)
    }

    /// The RFC 6901 pointer as far as the first private member, and whether there was one.
    pub fn pointer(&self, below: &[Step<'_>]) -> (String, bool) {
        let mut pointer = String::new();
        let mut place = Place::root(self.root);
        let mut fits = true;
        for step in self.steps().iter().chain(below) {
            let token = match step {
                Step::Member(name) if name.len() > MAX_POINTER_BYTES => None,
                Step::Member(name) => Some(name.replace('~', "~0").replace('/', "~1")),
                Step::Item(index) => Some(index.to_string()),
            };
            match token.filter(|token| fits && pointer.len() + token.len() < MAX_POINTER_BYTES) {
                Some(token) => pointer.extend(["/", &token]),
                None => fits = false,
            }
            place = place.enter(*step);
            if place.private {
                break;
            }
        }
        (pointer, place.private)
    }

    pub fn steps(&self) -> Vec<Step<'a>> {
        let links = std::iter::successors(self.last, |(parent, _)| parent.last);
        let mut steps: Vec<_> = links.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }

    #[inline]
    fn then(&'a self, step: Step<'a>) -> Self {
        Self { root: self.root, depth: self.depth + 1, last: Some((self, step)) }
    }
}

impl Place {
    pub fn root(shape: &'static Shape) -> Self {
        Self { shapes: vec![shape], private: false }
    }

    pub fn enter(&self, step: Step<'_>) -> Self {
        let mut shapes = Vec::new();
        let mut private = false;
        for shape in &self.shapes {
            match step {
                Step::Item(_) => {
                    if let Some(Shape::List { item, .. }) = shape.branch(JsonType::Array) {
                        shapes.push(item());
                    }
                }
                Step::Member(name) => {
                    for object in (shape.branch(JsonType::Object)).map_or(&[][..], Shape::objects) {
                        shapes.extend(object.shape_of(name));
                        private |= object.member(name).is_some_and(|member| member.private);
                    }
                }
            }
        }
        // Variants share members, so without this the list would double at each level.
        shapes.sort_by_key(|shape| std::ptr::from_ref(*shape));
        shapes.dedup_by_key(|shape| std::ptr::from_ref(*shape));
        Self { shapes, private }
    }
}
