//! The values of the keyword `format` that are checked.

/// A `format`. The first three can be checked at compile time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Format {
    Uuid,
    Timestamp,
    Date,
    Other(&'static OtherFormat),
}

/// A format whose check cannot run at compile time, with all that is needed to check it, to describe
/// it and to make test values of it.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct OtherFormat {
    pub keyword: &'static str,
    pub words: &'static str,
    pub accepts: fn(&str) -> bool,
    /// Valid texts, plainest first, once each `_` is a few letters and each `9` a few digits.
    pub samples: &'static [&'static str],
    pub malformed: [&'static str; 3],
}

impl PartialEq for OtherFormat {
    fn eq(&self, other: &Self) -> bool {
        self.keyword == other.keyword
    }
}

impl Format {
    /// What a schema calls it.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Uuid => "uuid",
            Self::Timestamp => "date-time",
            Self::Date => "date",
            Self::Other(other) => other.keyword,
        }
    }

    /// Whether there is such a thing, or `None` if the text is not even laid out as one. An
    /// [`OtherFormat`] is not asked.
    #[inline]
    pub const fn exists(self, text: &str) -> Option<bool> {
        let text = text.as_bytes();
        match self {
            Self::Uuid if is_laid_out(text, b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx") => Some(true),
            Self::Uuid => None,
            Self::Other(_) => Some(true),
            Self::Date => date_exists(text),
            Self::Timestamp => match text.split_at_checked(10) {
                Some((date, [b'T' | b't', time @ ..])) => {
                    match (date_exists(date), time_exists(time)) {
                        (Some(date), Some(time)) => Some(date && time),
                        _ => None,
                    }
                }
                _ => None,
            },
        }
    }
}

/// In a layout, `d` is any digit and `x` any hex digit.
#[inline(always)]
const fn is_laid_out<const N: usize>(text: &[u8], layout: &[u8; N]) -> bool {
    if text.len() != N {
        return false;
    }
    // With no branch and no early exit, the compiler checks many bytes at once.
    let (mut all, mut at) = (true, 0);
    while at < N {
        let (byte, place) = (text[at], layout[at]);
        let (is_digit, is_letter) =
            (byte.wrapping_sub(b'0') < 10, (byte | 0x20).wrapping_sub(b'a') < 6);
        all &= (byte == place) & (place < b'd')
            | (place >= b'd') & is_digit
            | (place == b'x') & is_letter;
        at += 1;
    }
    all
}

const fn date_exists(text: &[u8]) -> Option<bool> {
    if !is_laid_out(text, b"dddd-dd-dd") {
        return None;
    }
    let (year, day) = (two(text, 0) * 100 + two(text, 2), two(text, 8));
    let days = match two(text, 5) {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    Some(1 <= day && day <= days)
}

const fn time_exists(text: &[u8]) -> Option<bool> {
    let Some((time, mut zone)) = text.split_at_checked(8) else { return None };
    if let [b'.', b'0'..=b'9', rest @ ..] = zone {
        zone = rest;
        while let [b'0'..=b'9', rest @ ..] = zone {
            zone = rest;
        }
    }
    let (sign, offset) = match zone {
        [b'Z' | b'z'] => (0, b"00:00".as_slice()),
        [b'+', offset @ ..] => (1, offset),
        [b'-', offset @ ..] => (-1, offset),
        _ => return None,
    };
    if !is_laid_out(time, b"dd:dd:dd") || !is_laid_out(offset, b"dd:dd") {
        return None;
    }
    let (hour, minute, zone_hour, zone_minute) =
        (two(time, 0), two(time, 3), two(offset, 0), two(offset, 3));
    // A leap second can only follow the last minute of a day in UTC.
    let utc_minute = (hour - sign * zone_hour) * 60 + minute - sign * zone_minute;
    let seconds = if (utc_minute + 1) % (24 * 60) == 0 { 61 } else { 60 };
    Some(hour < 24 && zone_hour < 24 && minute < 60 && zone_minute < 60 && two(time, 6) < seconds)
}

/// The value of two digits.
const fn two(text: &[u8], at: usize) -> i32 {
    (text[at] - b'0') as i32 * 10 + (text[at + 1] - b'0') as i32
}
