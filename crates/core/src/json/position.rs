//! From byte offsets to lines and columns.

use std::ops::Range;

/// Byte offsets. Input is limited to 16 MiB, and small nodes keep the tree within bounds too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

/// Where something is in a text.
#[derive(Clone, Debug, Eq)]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters, from 1.
    pub column: usize,
    /// The value's bytes.
    pub value: Span,
    /// Where its name is, if the fault is the member's and not the value's.
    pub name: Option<Span>,
}

/// Counts from the last offset, so that offsets that are nearly in order cost one pass over the text.
pub struct Locator<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
    column: usize,
}

/// A text without the byte order mark that it may start with.
#[inline]
pub fn unmarked(text: &str) -> &str {
    text.strip_prefix(MARK).unwrap_or(text)
}

const MARK: &str = "\u{feff}";

/// The spans only serve to underline, and an error that was sent and read back has none.
impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        (self.line, self.column) == (other.line, other.column)
    }
}

impl Span {
    /// For slicing the text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self { start: narrow(range.start), end: narrow(range.end) }
    }
}

impl<'a> Locator<'a> {
    /// At the start of a text.
    pub fn new(text: &'a [u8]) -> Self {
        // Editors give a byte order mark no column.
        let offset = if text.starts_with(MARK.as_bytes()) { MARK.len() } else { 0 };
        Self { text, offset, line: 1, column: 1 }
    }

    /// Goes on from a location that [`at`](Self::at) gave for the same text.
    pub fn resume(&mut self, from: &Location) {
        (self.offset, self.line, self.column) = (from.value.range().start, from.line, from.column);
    }

    /// The location of one byte.
    pub fn at(&mut self, offset: usize) -> Location {
        self.locate((offset..offset).into(), None)
    }

    /// The location of a value, or of a member if the span of its `name` is given.
    pub fn locate(&mut self, value: Span, name: Option<Span>) -> Location {
        let named = name.map(|name| (name, self.advance(name)));
        let (line, column) = self.advance(value);
        match named {
            // YAML puts a nested value below its name, and it is the name that needs the edit.
            Some((value, (name_line, column))) if name_line != line => {
                Location { line: name_line, column, value, name: None }
            }
            _ => Location { line, column, value, name },
        }
    }

    fn back_to_line_of(&mut self, target: usize) {
        let Some(end) = (0..target).rfind(|index| self.ends_line(*index)) else {
            *self = Self::new(self.text);
            return;
        };
        self.line -= (target..self.offset).filter(|index| self.ends_line(*index)).count();
        (self.offset, self.column) = (end + 1, 1);
    }

    fn ends_line(&self, index: usize) -> bool {
        self.text[index] == b'\n'
            || self.text[index] == b'\r' && self.text.get(index + 1) != Some(&b'\n')
    }

    fn advance(&mut self, to: Span) -> (usize, usize) {
        let target = to.range().start.min(self.text.len());
        if target < self.offset {
            self.back_to_line_of(target);
        }
        for index in self.offset..target {
            if self.ends_line(index) {
                (self.line, self.column) = (self.line + 1, 1);
            } else if !matches!(self.text[index], b'\r' | 0x80..0xC0) {
                self.column += 1;
            }
        }
        self.offset = self.offset.max(target);
        (self.line, self.column)
    }
}
