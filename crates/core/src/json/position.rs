//! From byte offsets to lines and columns.

use std::ops::Range;

/// Byte offsets. Input is limited to 16 MiB, and small nodes keep the tree within bounds too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

#[derive(Clone, Debug, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
    pub value: Span,
    /// Where its name is, if the fault is the member's and not the value's.
    pub name: Option<Span>,
}

/// Counts on from the last offset, so that offsets in order cost one pass over the text.
pub struct Locator<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
    column: usize,
}

/// The spans only serve to underline, and an error that was sent and read back has none.
impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        (self.line, self.column) == (other.line, other.column)
    }
}

impl Span {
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
    pub fn new(text: &'a [u8]) -> Self {
        let mark = "\u{feff}".as_bytes();
        Self {
            text,
            // Editors give a byte order mark no column.
            offset: if text.starts_with(mark) { mark.len() } else { 0 },
            line: 1,
            column: 1,
        }
    }

    /// The location of one byte.
    pub fn at(&mut self, offset: usize) -> Location {
        self.locate((offset..offset).into(), None)
    }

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

    fn advance(&mut self, to: Span) -> (usize, usize) {
        let target = to.range().start.min(self.text.len());
        if target < self.offset {
            *self = Self::new(self.text);
        }
        for index in self.offset..target {
            match self.text[index] {
                b'\r' if self.text.get(index + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => (self.line, self.column) = (self.line + 1, 1),
                // The later bytes of a character.
                0x80..0xC0 => {}
                _ => self.column += 1,
            }
        }
        self.offset = self.offset.max(target);
        (self.line, self.column)
    }
}
