//! From bytes to text, and from text to a tape.

use crate::error::Error;
use crate::graph::{Member, Node, Place};
use crate::json::{Everything, Found, Interest, Locator, MAX_BYTES, Scanner, Segment, Tape};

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

/// The whole text, with its positions.
pub fn parse_json(text: &str) -> Result<Tape<'_>, Error> {
    parse_whole(text, &Everything::<true>)
}

/// As much of the text as a walk beside `node` will look at.
pub fn parse_for<'a>(node: Node<'_>, text: &'a str) -> Result<Tape<'a>, Error> {
    parse_whole(text, &Place::root(node))
}

fn parse_whole<'a>(text: &'a str, interest: &impl Interest) -> Result<Tape<'a>, Error> {
    let (mut tape, mut scanner) = (Tape::over(text), Scanner::new(text));
    match tape.parse(&mut scanner, 0, interest).and_then(|()| scanner.end()) {
        Ok(()) => Ok(tape),
        Err(malformed) => Err(Error::not_json(text, scanner.offset(), malformed)),
    }
}

impl Interest for Place<'_> {
    fn narrow(&self, segment: Option<Segment<'_>>, container: Found<'_>) -> Option<Self> {
        let mut inner = segment.map_or_else(|| self.clone(), |segment| self.enter(segment));
        if let Some(Segment::Member(name)) = segment {
            // The walk judges a misspelled member as the required one that it stands in for.
            for node in self.objects().filter(|it| it.value_of(name).is_none()) {
                let could_be = |it: &Member| node.at(it.node).types.has(container);
                if node.object().required().any(could_be)
                    && let Some(meant) = node.object().member_meant(name)
                {
                    node.value_of(meant).into_iter().for_each(|value| inner.add(value));
                }
            }
        }
        inner.nodes.retain(|node| node.types.has(container));
        (!inner.nodes.is_empty()).then_some(inner)
    }
}
