//! From JSON text to a tape, or else to the fault in its syntax.

use crate::error::Error;
use crate::graph::{Applicable, Member, Node};
use crate::json::{Everything, Found, Interest, Scanner, Segment, Tape};

impl<'a> Tape<'a> {
    /// A whole JSON text, with its positions.
    pub fn from_json(text: &'a str) -> Result<Self, Error> {
        parse_whole(text, &Everything::<true>)
    }
}

/// As much of the text as a walk beside `node` will look at.
pub fn parse_for<'a>(node: Node<'_>, text: &'a str) -> Result<Tape<'a>, Error> {
    parse_whole(text, &Applicable::root(node))
}

fn parse_whole<'a>(text: &'a str, interest: &impl Interest) -> Result<Tape<'a>, Error> {
    let (mut tape, mut scanner) = (Tape::over(text), Scanner::new(text));
    match tape.parse(&mut scanner, 0, interest).and_then(|()| scanner.end()) {
        Ok(()) => Ok(tape),
        Err(malformed) => Err(Error::not_json(text, scanner.offset(), malformed)),
    }
}

impl Interest for Applicable<'_> {
    fn narrow(&self, segment: Option<Segment<'_>>, container: Found<'_>) -> Option<Self> {
        let mut inner = segment.map_or_else(|| self.clone(), |segment| self.enter(segment));
        if let Some(Segment::Member(name)) = segment {
            // The walk validates a misspelled member as the required one that it stands in for.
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
