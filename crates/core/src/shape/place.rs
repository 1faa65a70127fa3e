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
        Self { shapes: vec![shape], private: false }
    }

    /// Each struct, map and variant that an object here could be.
    pub fn objects(&self) -> impl Iterator<Item = &'static Object> {
        self.shapes
            .iter()
            .filter_map(|shape| shape.branch(JsonType::Object))
            .flat_map(Shape::objects)
    }

    pub fn enter(&self, segment: Segment<'_>) -> Self {
        let mut shapes = Vec::new();
        let mut private = false;
        // A pointer's token does not say whether its digits are a name or an index.
        let is_index = match segment {
            Segment::Member(name) => name.parse::<usize>().is_ok(),
            Segment::Item(_) => true,
        };
        for shape in self.shapes.iter().filter(|_| is_index) {
            if let Some(Shape::List { item, .. }) = shape.branch(JsonType::Array) {
                shapes.push(item());
            }
        }
        if let Segment::Member(name) = segment {
            for object in self.objects() {
                shapes.extend(object.shape_of(name));
                private |= object.member(name).is_some_and(|member| member.private);
            }
        }
        // Variants share members, so without this the list would double at each level.
        shapes.sort_by_key(|shape| std::ptr::from_ref(*shape));
        shapes.dedup_by_key(|shape| std::ptr::from_ref(*shape));
        Self { shapes, private }
    }
}
