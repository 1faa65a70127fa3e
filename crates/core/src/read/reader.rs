//! Steps through one document, in JSON text or on a tape.

use crate::graph::Validator;
use crate::json::{
    Builder, Cursor, Everything, Found, JsonType, MAX_DEPTH, Malformed, Scanner, Tape,
};
use std::borrow::Cow;
use std::ops::Range;

pub(super) type Result<T = ()> = std::result::Result<T, Refused>;

/// The reader's only error. It has no size, so a `Result` is no larger than its value needs.
pub struct Refused;

/// It starts no JSON token.
const NO_TEXT: &str = "~";

pub struct Reader<'a> {
    /// Over [`NO_TEXT`] if the values are on a tape. So the quick ways for text need not ask which it
    /// is: they find no token, and go the slow way.
    pub(super) scanner: Scanner<'a>,
    pub(super) on_tape: Option<OnTape<'a>>,
    /// How many arrays and objects are open in the text.
    pub(super) depth: usize,
    /// The last name that was not among the known, or the last string that had an escape.
    pub(super) text: Cow<'a, str>,
    /// The free-form data that is being read.
    pub(super) free: Builder,
    /// For one value of the text after another that needs one.
    pub(super) spare: Tape<'a>,
}

pub(super) struct OnTape<'a> {
    pub next: Cursor<'a>,
    pub validator: &'a mut Validator,
    /// The values at these indices are known to be valid, rules included.
    pub valid: Range<usize>,
    /// The members that an enum's variant stands for, each with the index of its object.
    pub hidden: Vec<(usize, &'static str)>,
}

/// An array or an object that is being read.
pub struct Inside {
    /// How many items or members have been reached.
    pub(super) seen: usize,
    /// On a tape: how many there are, and its index.
    pub(super) total: usize,
    pub(super) index: usize,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn of_text(text: &'a str) -> Self {
        let (scanner, spare) = (Scanner::new(text), Tape::over(text));
        Self { scanner, on_tape: None, depth: 0, text: "".into(), free: Builder::default(), spare }
    }

    #[inline]
    pub(super) fn of_tape(next: Cursor<'a>, validator: &'a mut Validator, is_valid: bool) -> Self {
        let valid = 0..if is_valid { usize::MAX } else { 0 };
        Self {
            on_tape: Some(OnTape { next, validator, valid, hidden: Vec::new() }),
            ..Self::of_text(NO_TEXT)
        }
    }

    /// That of the next value, if there is one.
    #[inline]
    pub fn json_type(&mut self) -> JsonType {
        match self.scanner.peek() {
            b'"' => JsonType::Text,
            b'{' => JsonType::Object,
            b'[' => JsonType::Array,
            b't' | b'f' => JsonType::Bool,
            b'n' => JsonType::Null,
            _ => self.on_tape.as_ref().map_or(JsonType::Number, |on| on.next.json_type()),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn string(&mut self) -> Result<&str> {
        if self.scanner.peek() == b'"'
            && let Some(text) = self.scanner.plain_string()
        {
            return Ok(text);
        }
        self.unusual_scalar()?.as_text().ok_or(Refused)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn boolean(&mut self) -> Result<bool> {
        self.scanner.peek();
        match self.scanner.boolean() {
            Some(value) => Ok(value),
            None => {
                if let Found::Bool(value) = self.unusual_scalar()? {
                    Ok(value)
                } else {
                    Err(Refused)
                }
            }
        }
    }

    /// Reads `null`, a boolean, a number or a string.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn scalar(&mut self) -> Result<Found<'_>> {
        match self.scanner.peek() {
            b'"' => self.string().map(Found::Text),
            b'0'..=b'9' => Ok(self.scanner.number().map(Found::number)?),
            b'~' => self.unusual_scalar(),
            _ => Ok(self.scanner.bare()?),
        }
    }

    #[inline]
    pub fn array(&mut self) -> Result<Inside> {
        self.open(b'[', JsonType::Array)
    }

    #[inline]
    pub fn object(&mut self) -> Result<Inside> {
        self.open(b'{', JsonType::Object)
    }

    /// Moves to the next item, or else out of the array.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn has_item(&mut self, array: &mut Inside) -> Result<bool> {
        self.has_next(array, b']')
    }

    #[inline]
    pub fn is_on_tape(&self) -> bool {
        self.on_tape.is_some()
    }

    /// Has `read` read the next value from a tape.
    #[inline]
    pub fn taped<T>(&mut self, read: impl Fn(&mut Reader<'_>) -> Result<T>) -> Result<T> {
        let mut value = None;
        self.with_tape(&mut |reader| value = read(reader).ok())?;
        value.ok_or(Refused)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn has_next(&mut self, inside: &mut Inside, close: u8) -> Result<bool> {
        inside.seen += 1;
        match self.scanner.peek() {
            b',' if inside.seen > 1 => self.scanner.advance(),
            byte if byte == close => {
                self.scanner.advance();
                self.depth -= 1;
                return Ok(false);
            }
            b'~' if self.is_on_tape() => return Ok(inside.seen <= inside.total),
            _ => require(inside.seen == 1)?,
        }
        Ok(true)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn open(&mut self, bracket: u8, json_type: JsonType) -> Result<Inside> {
        if self.scanner.peek() == bracket && self.depth < MAX_DEPTH {
            self.scanner.advance();
            self.depth += 1;
            return Ok(Inside { seen: 0, total: 0, index: 0 });
        }
        let on =
            self.on_tape.as_mut().filter(|on| on.next.json_type() == json_type).ok_or(Refused)?;
        let inside = Inside { seen: 0, total: on.next.count(), index: on.next.index() };
        on.next = on.next.inside();
        Ok(inside)
    }

    /// A scalar on a tape, or a string that has an escape.
    #[inline(never)]
    fn unusual_scalar(&mut self) -> Result<Found<'_>> {
        if let Some(on) = &mut self.on_tape {
            let found = on.next.found();
            on.next = on.next.after();
            return require(!matches!(found, Found::Array | Found::Object)).map(|()| found);
        }
        require(self.scanner.peek() == b'"')?;
        let mut text = std::mem::take(&mut self.text).into_owned();
        text.clear();
        text.reserve(128);
        self.scanner.unescape(|part| text.push_str(part))?;
        self.text = text.into();
        Ok(Found::Text(&self.text))
    }

    #[inline(never)]
    fn with_tape(&mut self, read: &mut dyn FnMut(&mut Reader<'_>)) -> Result {
        if self.is_on_tape() {
            read(self);
            return Ok(());
        }
        self.spare.clear();
        self.spare.parse(&mut self.scanner, self.depth, &Everything::<false>)?;
        require(!self.spare.root().is_on_flawed_tape())?;
        let mut validator = Validator::default();
        let mut inner = Reader::of_tape(self.spare.root(), &mut validator, false);
        std::mem::swap(&mut inner.free, &mut self.free);
        read(&mut inner);
        self.free = inner.free;
        require(validator.is_sure())
    }
}

impl Inside {
    /// How many items to make room for at once, where each has this size.
    #[inline]
    pub fn room(&self, size: usize) -> usize {
        match self.total {
            // The allocator is quickest with 1 kB or less.
            0 => (1000 / size.max(1)).clamp(1, if size <= 24 { 8 } else { 4 }),
            total => total.min(1024),
        }
    }
}

impl From<Malformed> for Refused {
    #[inline]
    fn from(_: Malformed) -> Self {
        Self
    }
}

#[inline(always)]
pub(super) fn require(holds: bool) -> Result {
    if holds { Ok(()) } else { Err(Refused) }
}
