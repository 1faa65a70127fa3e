//! The form in which free-form data is held: one string, about as long as its JSON.
//!
//! A value's first byte gives its type, as in JSON. After a `"` comes the string, with no escapes and
//! no closing quote. After a `[` come the items, and after a `{` each name and then its value, each of
//! which is *framed*: its length comes first. Any other value is its JSON text. So `{"a":[1,"b"]}` is
//! `{` 1 `a` 6 `[` 1 `1` 2 `"b`.
//!
//! A length is in base 64, with the highest digit first and 64 added to all but the last. Those bytes
//! are ASCII, which keeps the whole a `str`, so that a string can be borrowed from it with no check.

use super::tape::{NameSet, name_hash};
use super::{Found, Malformed, Scanner, Walk};

/// What is framed at the start of a text, and what follows it.
#[inline]
pub fn unframe(text: &str) -> Option<(&str, &str)> {
    let (mut len, mut bytes) = (0, text.bytes());
    loop {
        let byte = bytes.next()?;
        len = len << 6 | usize::from(byte & 63);
        if byte < 64 {
            return text.get(text.len() - bytes.len()..)?.split_at_checked(len);
        }
    }
}

/// The bytes that frame something of this length.
pub fn frame(len: usize) -> impl Iterator<Item = u8> {
    let digits = (usize::BITS - (len | 1).leading_zeros()).div_ceil(6);
    (0..digits).rev().map(move |at| (len >> (6 * at)) as u8 & 63 | if at > 0 { 64 } else { 0 })
}

/// Writes that form. Values inside each other share one, and each takes its own part off the end.
#[derive(Default)]
pub struct Builder(Vec<u8>);

/// Text that is no free-form data: it is not JSON, or it has a repeated name or a number past the limits.
pub struct Unfit;

impl Builder {
    #[inline]
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn push_str(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub fn push_framed(&mut self, text: &str) {
        self.push_len(text.len());
        self.push_str(text);
    }

    /// Frames what `put` adds.
    #[inline]
    pub fn framed<T>(&mut self, put: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.open_frame();
        let outcome = put(self);
        self.close_frame(start);
        outcome
    }

    #[inline]
    pub fn open_frame(&mut self) -> usize {
        self.0.push(0);
        self.len() - 1
    }

    #[inline]
    pub fn close_frame(&mut self, start: usize) {
        match self.len() - start - 1 {
            len @ ..64 => self.0[start] = len as u8,
            len => self.widen(start, len),
        }
    }

    /// The value must have no repeated name, and no number past the limits.
    pub fn push<'a>(&mut self, value: impl Walk<'a>) {
        self.push_start(value.found());
        match value.found() {
            Found::Array => value.each_item().for_each(|item| self.framed(|this| this.push(item))),
            Found::Object => value.each_member().for_each(|(name, value)| {
                self.push_framed(name);
                self.framed(|this| this.push(value));
            }),
            _ => {}
        }
    }

    /// Adds a scalar, or the start of an array or an object.
    pub fn push_start(&mut self, found: Found<'_>) {
        match found {
            Found::Text(text) => ["\"", text].into_iter().for_each(|part| self.push_str(part)),
            Found::Number(number) => self.push_str(number.spell(&mut [0; _])),
            Found::Bool(value) => self.push_str(if value { "true" } else { "false" }),
            Found::Null | Found::BadNumber => self.push_str("null"),
            Found::Array => self.push_str("["),
            Found::Object => self.push_str("{"),
        }
    }

    /// Adds the value that is next in a text, and may nest so many `levels` deep.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn parse(&mut self, scanner: &mut Scanner<'_>, levels: usize) -> Result<(), Unfit> {
        let (first, start) = (scanner.peek(), scanner.offset());
        match first {
            b'"' if scanner.plain_string().is_some() => self.push_text(scanner, start, 1),
            b'"' => return self.push_escaped(scanner),
            b'[' | b'{' => return self.parse_inside(scanner, first, levels),
            b'-' | b'0'..=b'9' => {
                scanner.number()?.map(|_| self.push_text(scanner, start, 0)).ok_or(Unfit)?
            }
            _ => scanner.bare().map(|_| self.push_text(scanner, start, 0))?,
        }
        Ok(())
    }

    /// Whether two members have one name, in the object that starts here and goes to the end.
    #[inline]
    pub fn has_repeats(&self, start: usize, census: &NameSet) -> bool {
        census.may_repeat && self.sorts_to_repeats(start, census.len)
    }

    /// Takes off the value that starts here.
    #[inline]
    pub fn take(&mut self, start: usize) -> Box<str> {
        /// More than this is not copied, if it is all that there is.
        const LARGE: usize = 4096;
        let len = self.len();
        if start == 0 && len > LARGE {
            return String::from_utf8(std::mem::take(&mut self.0)).unwrap_or_default().into();
        }
        // The check of UTF-8 is quick for whole blocks, and slow for the bytes after the last.
        self.0.extend([0; 16]);
        let blocks = str::from_utf8(&self.0[start..][..(len - start).next_multiple_of(16)]);
        let value = blocks.ok().and_then(|it| it.get(..len - start)).unwrap_or_default().into();
        self.0.truncate(start);
        value
    }

    /// Makes room for usual data at once, and gives where the next value starts.
    #[inline]
    pub fn warm(&mut self) -> usize {
        if self.0.capacity() == 0 {
            self.0 = Vec::with_capacity(1000);
        }
        self.len()
    }

    fn parse_inside(
        &mut self,
        scanner: &mut Scanner<'_>,
        bracket: u8,
        levels: usize,
    ) -> Result<(), Unfit> {
        let levels = levels.checked_sub(1).ok_or(Unfit)?;
        let (start, mut census, mut is_first) = (self.len(), NameSet::default(), true);
        self.0.push(bracket);
        scanner.advance();
        while scanner
            .next_within(if bracket == b'[' { b']' } else { b'}' }, std::mem::take(&mut is_first))?
        {
            if bracket == b'{' {
                let name = scanner.name()?;
                census.add(name_hash(&name));
                self.push_framed(&name);
            }
            let frame = self.open_frame();
            self.parse(scanner, levels)?;
            self.close_frame(frame);
        }
        if self.has_repeats(start, &census) { Err(Unfit) } else { Ok(()) }
    }

    /// Adds what was read from `start` on, less so many bytes at its end.
    #[inline(always)]
    fn push_text(&mut self, scanner: &Scanner<'_>, start: usize, less: usize) {
        let (len, rest) = (scanner.offset() - start - less, scanner.bytes_from(start));
        match rest.first_chunk::<16>().filter(|_| len <= 16) {
            // That takes no call.
            Some(block) => {
                let end = self.len() + len;
                self.0.extend_from_slice(block);
                self.0.truncate(end);
            }
            None => self.0.extend_from_slice(&rest[..len]),
        }
    }

    #[inline(never)]
    fn push_escaped(&mut self, scanner: &mut Scanner<'_>) -> Result<(), Unfit> {
        self.0.push(b'"');
        Ok(scanner.unescape(|part| self.push_str(part))?)
    }

    #[inline]
    fn push_len(&mut self, len: usize) {
        if len < 64 { self.0.push(len as u8) } else { self.0.extend(frame(len)) }
    }

    /// Puts a length of several bytes in the place of the one byte at `start`.
    #[inline(never)]
    fn widen(&mut self, start: usize, len: usize) {
        let width = frame(len).count();
        self.0.resize(start + width + len, 0);
        self.0.copy_within(start + 1..start + 1 + len, start + width);
        self.0[start..].iter_mut().zip(frame(len)).for_each(|(place, byte)| *place = byte);
    }

    /// Sorts, since whoever wrote the document may have chosen names with one hash.
    #[inline(never)]
    fn sorts_to_repeats(&self, start: usize, count: u32) -> bool {
        let object = str::from_utf8(&self.0[start..]).unwrap_or_default();
        let name = |offset: u32| unframe(&object[offset as usize..]).map(|(name, _)| name);
        let (mut names, mut rest) =
            (Vec::with_capacity(count as usize), object.get(1..).unwrap_or(""));
        while let Some((name, value)) = unframe(rest) {
            names.push((name_hash(name), (object.len() - rest.len()) as u32));
            rest = unframe(value).map_or("", |(_, after)| after);
        }
        let order = |one: &(u32, u32), other: &(u32, u32)| {
            one.0.cmp(&other.0).then_with(|| name(one.1).cmp(&name(other.1)))
        };
        names.sort_unstable_by(order);
        names.windows(2).any(|pair| order(&pair[0], &pair[1]).is_eq())
    }
}

impl From<Malformed> for Unfit {
    #[inline]
    fn from(_: Malformed) -> Self {
        Self
    }
}
