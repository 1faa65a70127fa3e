//! From byte offsets to lines and columns.

use std::ops::Range;

/// Byte offsets. Input is limited to 16 MiB, and small nodes keep the tree within bounds too.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

/// Where a value is in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub value: Span,
    /// Where its name is, if the fault is the member's and not the value's.
    pub name: Option<Span>,
}

#[derive(Clone, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
    pub spot: Spot,
}

/// Counts on from the last offset, so that offsets in order cost one pass over the text.
pub struct Locator<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
    column: usize,
}

/// The spot only serves to underline, and an error that was sent and read back has none.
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
        self.locate(Spot { value: (offset..offset).into(), name: None })
    }

    pub fn locate(&mut self, spot: Spot) -> Location {
        let name = spot.name.map(|name| (name, self.advance(name)));
        let (line, column) = self.advance(spot.value);
        match name {
            // YAML puts a nested value below its name, and it is the name that needs the edit.
            Some((value, (name_line, column))) if name_line != line => {
                Location { line: name_line, column, spot: Spot { value, name: None } }
            }
            _ => Location { line, column, spot },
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
