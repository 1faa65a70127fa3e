//! JSON text to a tree.

use super::num::{Num, is_number_key};
use super::{Content, Entry, Found, MAX_DEPTH, Malformed, Node, Scanner, Segment, Span};

/// Which arrays and objects are worth the memory. Any other is checked for syntax, and left empty.
pub trait Interest: Sized {
    /// The interest in an array or an object that is at `segment` of this one, or is the root.
    fn narrow(&self, segment: Option<Segment<'_>>, container: Found<'_>) -> Option<Self>;
}

/// An interest in everything.
impl Interest for () {
    fn narrow(&self, _: Option<Segment<'_>>, _: Found<'_>) -> Option<Self> {
        Some(())
    }
}

/// Reads the value that is next.
pub fn parse<'a>(
    scanner: &mut Scanner<'a>,
    interest: Option<&impl Interest>,
) -> Result<Node<'a>, Malformed> {
    Parser { scanner, depth: 0 }.value(interest, None)
}

struct Parser<'a, 'b> {
    scanner: &'b mut Scanner<'a>,
    depth: usize,
}

impl<'a> Parser<'a, '_> {
    fn value<I: Interest>(
        &mut self,
        outer: Option<&I>,
        segment: Option<Segment<'_>>,
    ) -> Result<Node<'a>, Malformed> {
        let (first, start) = (self.scanner.peek(), self.scanner.offset());
        let interest = |container| outer?.narrow(segment, container);
        let content = match first {
            b'[' => self.nested(|this| this.array(interest(Found::Array).as_ref()))?,
            b'{' => self.nested(|this| this.object(interest(Found::Object).as_ref()))?,
            b'"' => Content::Text(self.scanner.string()?),
            _ => self.scanner.bare()?.into(),
        };
        let end = if matches!(first, b'[' | b'{') { start + 1 } else { self.scanner.offset() };
        Ok(Node { span: (start..end).into(), content })
    }

    /// Steps over an opening bracket, and has `read` go on to the closing one.
    fn nested(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Content<'a>, Malformed>,
    ) -> Result<Content<'a>, Malformed> {
        if self.depth == MAX_DEPTH {
            return Err(Malformed::TooDeep);
        }
        self.scanner.advance();
        self.depth += 1;
        let content = read(self)?;
        self.depth -= 1;
        Ok(content)
    }

    fn array(&mut self, interest: Option<&impl Interest>) -> Result<Content<'a>, Malformed> {
        let (mut items, mut index) = (Vec::new(), 0);
        while self.scanner.next_within(b']', index == 0)? {
            let item = self.value(interest, Some(Segment::Item(index)))?;
            items.extend(interest.map(|_| item));
            index += 1;
        }
        Ok(Content::Array(items.into()))
    }

    fn object(&mut self, interest: Option<&impl Interest>) -> Result<Content<'a>, Malformed> {
        let (mut entries, mut is_first, mut number) = (Vec::new(), true, None);
        while self.scanner.next_within(b'}', is_first)? {
            if self.scanner.peek() != b'"' {
                return Err(Malformed::ExpectedName);
            }
            let (start, name) = (self.scanner.offset(), self.scanner.string()?);
            let name_span = Span::from(start..self.scanner.offset());
            self.scanner.colon()?;
            let value = self.value(interest, Some(Segment::Member(&name)))?;
            // The fast path cannot tell such an object from a number, and the two must agree.
            number = match is_first && is_number_key(&name) {
                true => Some(value.found().as_text().and_then(Num::parse)),
                false => number.map(|_| None),
            };
            entries.extend(interest.map(|_| Entry { name, name_span, value }));
            is_first = false;
        }
        Ok(number.map_or_else(|| Content::Object(entries.into()), Content::Number))
    }
}
