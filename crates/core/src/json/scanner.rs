//! Reads JSON text a token at a time.

use super::Found;
use super::number::{Num, Short};
use std::borrow::Cow;

/// A position in JSON text. After an error, it is where the fault is.
#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

/// Why text is not JSON.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Malformed {
    ExpectedValue,
    ExpectedName,
    ExpectedColon,
    /// Or this closing bracket.
    ExpectedComma(u8),
    TrailingText,
    Control,
    Escape,
    Number,
    TooDeep,
}

type Result<T = ()> = std::result::Result<T, Malformed>;

/// The number, if the text is just one and it is within the limits.
#[inline]
pub fn parse_number(text: &str) -> Option<Num<'_>> {
    let mut scanner = Scanner::new(text);
    scanner.number().ok().flatten().filter(|_| scanner.at == text.len())
}

/// How many of eight bytes come before the first quote, backslash or control character.
#[inline(always)]
fn plain_in(chunk: &[u8; 8]) -> usize {
    // A byte below the one that is taken from it gets its top bit set, and only bytes after such a
    // one can get it falsely.
    let (word, each) = (u64::from_le_bytes(*chunk), |byte| u64::from_le_bytes([byte; 8]));
    let below = |word: u64, byte| word.wrapping_sub(each(byte));
    let marks = below(word ^ each(b'"'), 1) | below(word ^ each(b'\\'), 1) | below(word, b' ');
    (marks & !word & each(0x80)).trailing_zeros() as usize / 8
}

/// The same, of any number.
#[inline(always)]
pub fn plain_len(bytes: &[u8]) -> usize {
    let (mut len, mut rest) = (0, bytes);
    while let Some((chunk, after)) = rest.split_first_chunk::<16>() {
        // With no branch and no early exit, the compiler tests sixteen at once.
        let mut marks = *chunk;
        for mark in &mut marks {
            *mark = if is_special(*mark) { 0xFF } else { 0 };
        }
        if marks.iter().fold(0, |any, mark| any | mark) != 0 {
            return len + u128::from_le_bytes(marks).trailing_zeros() as usize / 8;
        }
        (len, rest) = (len + 16, after);
    }
    if let Some(plain @ ..8) = rest.first_chunk().map(plain_in) {
        return len + plain;
    }
    match (bytes.last_chunk(), bytes.first_chunk().zip(bytes.last_chunk())) {
        (Some(last), _) => bytes.len() - 8 + plain_in(last),
        (_, Some((&[a, b, c, d], &[e, f, g, h]))) if plain_in(&[a, b, c, d, e, f, g, h]) == 8 => {
            bytes.len()
        }
        _ => few_plain(bytes),
    }
}

#[inline(always)]
fn few_plain(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| !is_special(byte)).count()
}

#[inline(always)]
fn is_special(byte: u8) -> bool {
    (byte == b'"') | (byte == b'\\') | (byte < b' ')
}

impl<'a> Scanner<'a> {
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The offset of the next byte.
    #[inline(always)]
    pub fn offset(&self) -> usize {
        self.at
    }

    /// Skips white space, and gives the byte after it, or 0 at the end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn peek(&mut self) -> u8 {
        match self.byte() {
            byte @ b'!'.. => byte,
            _ => self.skip_space(),
        }
    }

    /// Steps over the byte that [`peek`](Self::peek) gave.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn advance(&mut self) {
        self.at += 1;
    }

    /// Moves to the next item or name, if there is one, and otherwise past `close`.
    #[inline(always)]
    pub fn next_within(&mut self, close: u8, is_first: bool) -> Result<bool> {
        match self.peek() {
            b',' if !is_first => self.advance(),
            byte if byte == close => {
                self.advance();
                return Ok(false);
            }
            _ if is_first => {}
            _ => return Err(Malformed::ExpectedComma(close)),
        }
        Ok(true)
    }

    /// Steps over a name and its colon, if it is one of these and is written plainly. That is quicker
    /// than looking for the closing quote, since the processor can guess the outcome and go on.
    #[inline(always)]
    pub fn known_name(&mut self, known: &[&'static str]) -> Option<&'static str> {
        self.peek();
        let rest = self.rest().strip_prefix(b"\"")?;
        for name in known {
            if rest.strip_prefix(name.as_bytes()).is_some_and(|after| after.starts_with(b"\":")) {
                self.at += name.len() + 3;
                self.eat(|byte| byte == b' ');
                return Some(name);
            }
        }
        None
    }

    /// Reads a name and its colon.
    #[inline(always)]
    pub fn name(&mut self) -> Result<Cow<'a, str>> {
        if self.peek() != b'"' {
            return Err(Malformed::ExpectedName);
        }
        let name = self
            .plain_name()
            .map_or_else(|| self.escaped_string().map(Cow::Owned), |it| Ok(it.into()))?;
        self.colon().map(|()| name)
    }

    #[inline(always)]
    pub fn colon(&mut self) -> Result {
        if self.peek() != b':' {
            return Err(Malformed::ExpectedColon);
        }
        self.advance();
        Ok(())
    }

    /// All the text from an offset on.
    #[inline(always)]
    pub fn bytes_from(&self, start: usize) -> &'a [u8] {
        self.text.as_bytes().get(start..).unwrap_or_default()
    }

    #[inline]
    pub fn end(&mut self) -> Result {
        self.peek();
        if self.at == self.text.len() { Ok(()) } else { Err(Malformed::TrailingText) }
    }

    /// Reads the value that is next, and has no quotes or brackets.
    #[inline]
    pub fn bare(&mut self) -> Result<Found<'a>> {
        match self.byte() {
            b'-' | b'0'..=b'9' => self.number().map(Found::number),
            b't' => self.word("true").map(|()| Found::Bool(true)),
            b'f' => self.word("false").map(|()| Found::Bool(false)),
            _ => self.word("null").map(|()| Found::Null),
        }
    }

    /// Reads `true` or `false`, if one is next.
    #[inline(always)]
    pub fn boolean(&mut self) -> Option<bool> {
        let value = self.rest().starts_with(b"true");
        (value || self.rest().starts_with(b"false")).then(|| self.at += 5 - usize::from(value))?;
        Some(value)
    }

    /// Reads a scalar that has no escape, or sees that an array or an object is next.
    #[inline]
    pub fn glance(&mut self) -> Option<Found<'a>> {
        match self.peek() {
            b'"' => self.plain_string().map(Found::Text),
            b'[' => Some(Found::Array),
            b'{' => Some(Found::Object),
            _ => self.bare().ok(),
        }
    }

    /// Steps over the string whose opening quote is next.
    #[inline(always)]
    pub fn skip_string(&mut self) -> Result {
        if self.plain_string().is_some() { Ok(()) } else { self.unescape(|_| ()) }
    }

    /// Reads the string whose opening quote is next.
    #[inline(never)]
    pub fn escaped_string(&mut self) -> Result<String> {
        let mut string = String::new();
        self.unescape(|part| string.push_str(part)).map(|()| string)
    }

    /// Reads the string whose opening quote is next, unless it has an escape or a fault.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plain_string(&mut self) -> Option<&'a str> {
        self.up_to_quote(self.plain_from(self.at + 1))
    }

    /// The same for a name. Those are short, and the end of a short string is known sooner by words.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plain_name(&mut self) -> Option<&'a str> {
        let mut end = self.at + 1;
        while let Some(word) = self.bytes_from(end).first_chunk() {
            if let plain @ ..8 = plain_in(word) {
                return self.up_to_quote(end + plain);
            }
            end += 8;
        }
        self.up_to_quote(end + few_plain(self.bytes_from(end)))
    }

    #[inline(always)]
    fn up_to_quote(&mut self, end: usize) -> Option<&'a str> {
        let start = self.at + 1;
        if self.text.as_bytes().get(end) != Some(&b'"') {
            return None;
        }
        self.at = end + 1;
        self.text.get(start..end)
    }

    /// Reads the string whose opening quote is next, and gives it to `take` in parts.
    #[inline]
    pub fn unescape(&mut self, mut take: impl FnMut(&str)) -> Result {
        self.advance();
        loop {
            let end = self.plain_from(self.at);
            take(self.text.get(self.at..end).unwrap_or_default());
            self.at = end;
            match self.byte() {
                b'"' => break,
                b'\\' => take(self.escape()?.encode_utf8(&mut [0; 4])),
                _ => return Err(Malformed::Control),
            }
        }
        self.advance();
        Ok(())
    }

    /// Reads a number, which is `None` if it is past the limits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn number(&mut self) -> Result<Option<Num<'a>>> {
        let start = self.at;
        let is_negative = self.eat(|byte| byte == b'-');
        let (first, digits_start) = (self.byte(), self.at);
        let mut digits = self.digits(0)?;
        let (whole, mut scale) = (self.at - digits_start, 0);
        if first == b'0' && whole > 1 {
            return self.fail_at(digits_start + 1, Malformed::Number);
        }
        if self.eat(|byte| byte == b'.') {
            digits = self.digits(digits)?;
            scale = self.at - digits_start - whole - 1;
        }
        if self.eat(|byte| matches!(byte, b'e' | b'E')) {
            self.eat(|byte| matches!(byte, b'+' | b'-'));
            self.digits(0)?;
        } else if whole + scale < 20 {
            return Ok(Some(Num::Short(Short::new(is_negative, digits, scale as u8))));
        }
        Ok(Num::long(&self.text[start..self.at]))
    }

    #[inline(always)]
    fn word(&mut self, word: &str) -> Result {
        if !self.rest().starts_with(word.as_bytes()) {
            // A word that the end cuts short is no wrong word.
            let is_cut = word.as_bytes().starts_with(self.rest());
            let at = if is_cut { self.text.len() } else { self.at };
            return self.fail_at(at, Malformed::ExpectedValue);
        }
        self.at += word.len();
        Ok(())
    }

    /// Steps over one or more digits, and puts them after those of `value`. That is right for up to 19.
    #[inline(always)]
    fn digits(&mut self, mut value: u64) -> Result<u64> {
        let start = self.at;
        while let digit @ b'0'..=b'9' = self.byte() {
            value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
            self.advance();
        }
        if self.at > start { Ok(value) } else { Err(Malformed::Number) }
    }

    /// The offset of the first quote, backslash or control character, or of the end.
    #[inline(always)]
    fn plain_from(&self, at: usize) -> usize {
        at + plain_len(self.bytes_from(at))
    }

    /// Reads the escape whose backslash is next.
    fn escape(&mut self) -> Result<char> {
        self.advance();
        let character = match self.byte() {
            byte @ (b'"' | b'\\' | b'/') => byte.into(),
            b'b' => '\u{8}',
            b'f' => '\u{c}',
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            b'u' => return self.unicode_escape(),
            _ => return Err(Malformed::Escape),
        };
        self.advance();
        Ok(character)
    }

    fn unicode_escape(&mut self) -> Result<char> {
        let first = self.code_unit()?;
        let has_pair = (0xD800..0xDC00).contains(&first) && self.eat(|byte| byte == b'\\');
        let second = has_pair.then(|| self.code_unit()).transpose()?;
        let decoded = char::decode_utf16([first].into_iter().chain(second)).next();
        decoded.and_then(|it| it.ok()).ok_or(Malformed::Escape)
    }

    /// Reads `u` and four hex digits.
    fn code_unit(&mut self) -> Result<u16> {
        if !self.eat(|byte| byte == b'u') {
            return Err(Malformed::Escape);
        }
        (0..4).try_fold(0, |unit, _| {
            let digit = char::from(self.byte()).to_digit(16).ok_or(Malformed::Escape)?;
            self.advance();
            Ok(unit << 4 | digit as u16)
        })
    }

    #[inline(never)]
    fn skip_space(&mut self) -> u8 {
        while let b' ' | b'\n' | b'\r' | b'\t' = self.byte() {
            self.advance();
            if let Some(eight) = self.rest().first_chunk() {
                let others = u64::from_le_bytes(*eight) ^ u64::from_le_bytes([b' '; 8]);
                self.at += others.trailing_zeros() as usize / 8;
            }
        }
        self.byte()
    }

    #[inline(always)]
    fn eat(&mut self, is_it: impl Fn(u8) -> bool) -> bool {
        is_it(self.byte()).then(|| self.advance()).is_some()
    }

    #[inline(always)]
    fn byte(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        self.bytes_from(self.at)
    }

    #[inline(always)]
    fn fail_at<T>(&mut self, at: usize, cause: Malformed) -> Result<T> {
        self.at = at;
        Err(cause)
    }
}
