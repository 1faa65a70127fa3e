//! JSON text to a tape.

use super::tape::{NameSet, Tape, name_hash};
use super::{Found, MAX_DEPTH, Malformed, Scanner, Segment};

/// Which arrays and objects are worth the memory. Any other is checked for syntax, and left empty.
pub trait Interest: Sized {
    /// Whether the tape is to know where each value was written. One that is not has every value.
    const HAS_SPANS: bool = true;

    /// The interest in an array or an object that is at `segment` of this one, or is the root.
    fn narrow(&self, segment: Option<Segment<'_>>, container: Found<'_>) -> Option<Self>;
}

/// An interest in every value, and perhaps in its position.
pub struct Everything<const HAS_SPANS: bool>;

impl<const HAS_SPANS: bool> Interest for Everything<HAS_SPANS> {
    const HAS_SPANS: bool = HAS_SPANS;

    #[inline(always)]
    fn narrow(&self, _: Option<Segment<'_>>, _: Found<'_>) -> Option<Self> {
        Some(Self)
    }
}

type Result<T = ()> = std::result::Result<T, Malformed>;

impl<'a> Tape<'a> {
    /// Adds the value that is next in its text, which is inside `depth` arrays and objects.
    pub(crate) fn parse<I: Interest>(
        &mut self,
        scanner: &mut Scanner<'a>,
        depth: usize,
        interest: &I,
    ) -> Result {
        // Room for a whole document of the usual density, if all of it is wanted. The allocator is
        // quickest with 1 kB or less.
        let is_large = depth == 0 && !I::HAS_SPANS && self.text.len() > 768;
        self.tokens.reserve(if is_large { (self.text.len() / 8).min(4096) } else { 64 });
        let mut parser = Parser { tape: self, scanner: scanner.clone(), depth };
        let outcome = parser.value(Some(interest), None);
        *scanner = parser.scanner;
        outcome
    }
}

struct Parser<'a, 'b> {
    tape: &'b mut Tape<'a>,
    scanner: Scanner<'a>,
    depth: usize,
}

impl Parser<'_, '_> {
    #[inline(always)]
    fn value<I: Interest>(&mut self, outer: Option<&I>, segment: Option<Segment<'_>>) -> Result {
        let (first, start) = (self.scanner.peek(), self.scanner.offset());
        let interest = |container| outer?.narrow(segment, container);
        match first {
            b'[' => return self.array(interest(Found::Array).as_ref()),
            b'{' => return self.object(interest(Found::Object).as_ref()),
            b'"' => match self.scanner.plain_string() {
                Some(text) => self.tape.push_range(start + 1, start + 1 + text.len(), 0),
                None => {
                    let start = self.tape.copied.len();
                    self.scanner.unescape(|part| self.tape.copied.push_str(part))?;
                    self.tape.push_copied(start, 0);
                }
            },
            _ => self.tape.push(self.scanner.bare()?),
        }
        self.mark::<I>(start);
        Ok(())
    }

    fn array<I: Interest>(&mut self, interest: Option<&I>) -> Result {
        let (start, mut len) = (self.open::<I>()?, 0);
        while self.scanner.next_within(b']', len == 0)? {
            self.value(interest, Some(Segment::Item(len)))?;
            len += 1;
            self.forget_unless(interest, start);
        }
        self.tape.close_array(start, if interest.is_some() { len } else { 0 });
        self.depth -= 1;
        Ok(())
    }

    fn object<I: Interest>(&mut self, interest: Option<&I>) -> Result {
        let (start, mut census) = (self.open::<I>()?, NameSet::default());
        while self.scanner.next_within(b'}', census.len == 0)? {
            if self.scanner.peek() != b'"' {
                return Err(Malformed::ExpectedName);
            }
            let (offset, escaped) = (self.scanner.offset(), &mut String::new());
            let (name, hash) = match self.scanner.plain_name() {
                Some(name) => {
                    let hash = name_hash(name);
                    self.tape.push_range(offset + 1, offset + 1 + name.len(), hash);
                    (name, hash)
                }
                None => {
                    *escaped = self.scanner.escaped_string()?;
                    self.tape.push_name(escaped);
                    (&**escaped, name_hash(escaped))
                }
            };
            self.mark::<I>(offset);
            self.scanner.colon()?;
            self.value(interest, Some(Segment::Member(name)))?;
            census.add(hash);
            self.forget_unless(interest, start);
        }
        self.depth -= 1;
        self.tape
            .close_counted(start, if interest.is_some() { census } else { NameSet::default() });
        Ok(())
    }

    /// Steps over an opening bracket.
    #[inline(always)]
    fn open<I: Interest>(&mut self) -> Result<usize> {
        if self.depth >= MAX_DEPTH {
            return Err(Malformed::TooDeep);
        }
        self.depth += 1;
        self.scanner.advance();
        self.mark::<I>(self.scanner.offset() - 1);
        Ok(self.tape.open())
    }

    /// Notes that the last token goes from `start` to here.
    #[inline(always)]
    fn mark<I: Interest>(&mut self, start: usize) {
        if I::HAS_SPANS {
            self.tape.spans.push((start..self.scanner.offset()).into());
        }
    }

    /// Takes back all that is inside the array or the object at `start`.
    #[inline(always)]
    fn forget_unless<I: Interest>(&mut self, interest: Option<&I>, start: usize) {
        if I::HAS_SPANS && interest.is_none() {
            self.tape.tokens.truncate(start + 1);
            self.tape.spans.truncate(start + 1);
        }
    }
}
