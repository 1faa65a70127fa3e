//! From bytes, text or a `Value` to the tree that the slow path walks.

use crate::error::{Error, Trail};
use crate::json::{
    Content, Entry, Found, Interest, Locator, MAX_BYTES, Node, Scanner, Segment, parse,
};
use crate::shape::{Member, Place, Shape};
use serde_json::Value;

/// The input as text, without a byte order mark.
#[inline]
pub fn text_of(input: &[u8]) -> Result<&str, Error> {
    if input.len() > MAX_BYTES {
        return Err(Error::too_large());
    }
    let text = str::from_utf8(input).map_err(|error| {
        let location = Locator::new(input).at(error.valid_up_to());
        Error::bad_encoding("UTF-8", input).with_location(Some(location))
    })?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

pub fn parse_json(text: &str) -> Result<Node<'_>, Error> {
    parse_whole(text, &())
}

/// The tree of as much of the text as a walk beside `shape` will look at.
pub fn parse_for<'a>(shape: &'static Shape, text: &'a str) -> Result<Node<'a>, Error> {
    parse_whole(text, &Place::root(shape))
}

/// The tree of a value, which has no positions.
pub fn tree_of<'a>(value: &'a Value, trail: &Trail<'_>) -> Result<Node<'a>, Error> {
    Ok(Node::from(match value {
        Value::Array(items) => {
            trail.check_depth()?;
            let item = |(index, item)| tree_of(item, &trail.item(index));
            Content::Array(items.iter().enumerate().map(item).collect::<Result<_, _>>()?)
        }
        Value::Object(members) => {
            trail.check_depth()?;
            let entry = |(name, value): (&'a String, _)| {
                Ok(Entry::new(name, tree_of(value, &trail.member(name))?))
            };
            Content::Object(members.iter().map(entry).collect::<Result<_, Error>>()?)
        }
        scalar => Found::of(scalar).into(),
    }))
}

fn parse_whole<'a>(text: &'a str, interest: &impl Interest) -> Result<Node<'a>, Error> {
    let mut scanner = Scanner::new(text);
    let root = parse(&mut scanner, Some(interest)).and_then(|root| scanner.end().map(|()| root));
    root.map_err(|malformed| Error::not_json(text, scanner.offset(), malformed))
}

impl Interest for Place {
    fn narrow(&self, segment: Option<Segment<'_>>, container: Found<'_>) -> Option<Self> {
        let mut inner = segment.map_or_else(|| self.clone(), |segment| self.enter(segment));
        if let Some(Segment::Member(name)) = segment {
            // The walk judges a misspelled member as the required one that it stands in for.
            let could_be =
                |it: &Member| it.required && (it.shape)().branch(container.json_type()).is_some();
            let closed = (self.objects())
                .filter(|it| it.shape_of(name).is_none() && it.members.iter().any(could_be));
            let meant = closed.filter_map(|object| object.shape_of(object.member_meant(name)?));
            meant.for_each(|shape| inner.add(shape));
        }
        inner.shapes.retain(|shape| shape.branch(container.json_type()).is_some());
        (!inner.shapes.is_empty()).then_some(inner)
    }
}
