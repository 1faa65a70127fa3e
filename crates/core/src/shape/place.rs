//! What a schema says of a place in a document, when only the way there is known.

use super::{Object, Shape};
use crate::json::{JsonType, Segment};

/// Every shape that a path can lead to, whichever variants lie along it.
#[derive(Clone)]
pub struct Place {
    pub shapes: Vec<&'static Shape>,
    /// Whether the last segment was into a member that some variant marks as private.
    pub private: bool,
}

impl Place {
    pub fn root(shape: &'static Shape) -> Self {
        let mut root = Self { shapes: Vec::new(), private: false };
        root.add(shape);
        root
    }

    /// Adds a shape, and the branches of any union in it that a JSON type does not settle.
    pub fn add(&mut self, shape: &'static Shape) {
        // Variants share members, so without this the list would double at each level.
        if self.shapes.iter().any(|known| std::ptr::eq(*known, shape)) {
            return;
        }
        self.shapes.push(shape);
        for json_type in [JsonType::Array, JsonType::Object] {
            if let Some(Shape::Either(either)) = shape.branch(json_type) {
                either.branches.iter().for_each(|branch| self.add(branch()));
            }
        }
    }

    /// Each struct, map and variant that an object here could be.
    pub fn objects(&self) -> impl Iterator<Item = &'static Object> {
        self.shapes
            .iter()
            .filter_map(|shape| shape.branch(JsonType::Object))
            .flat_map(Shape::objects)
    }

    pub fn enter(&self, segment: Segment<'_>) -> Self {
        let mut inner = Self { shapes: Vec::new(), private: false };
        // A pointer's token does not say whether its digits are a name or an index.
        let is_index = match segment {
            Segment::Member(name) => name.parse::<usize>().is_ok(),
            Segment::Item(_) => true,
        };
        for shape in self.shapes.iter().filter(|_| is_index) {
            if let Some(Shape::List { item, .. }) = shape.branch(JsonType::Array) {
                inner.add(item());
            }
        }
        if let Segment::Member(name) = segment {
            for object in self.objects() {
                object.shape_of(name).into_iter().for_each(|shape| inner.add(shape));
                inner.private |= object.member(name).is_some_and(|member| member.private);
            }
        }
        inner
    }
}
