//! The values of the keyword `format` that are checked.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextFormat {
    Uuid,
    Timestamp,
    Date,
}

impl TextFormat {
    pub const ALL: [Self; 3] = [Self::Uuid, Self::Timestamp, Self::Date];

    /// What a schema calls it.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Uuid => "uuid",
            Self::Timestamp => "date-time",
            Self::Date => "date",
        }
    }

    /// Whether there is such a thing, or `None` if the text is not even laid out as one.
    #[inline]
    pub fn exists(self, text: &str) -> Option<bool> {
        match self {
            Self::Uuid => is_uuid(text.as_bytes()).then_some(true),
            Self::Timestamp => timestamp_exists(text.as_bytes()),
            Self::Date => date_exists(text.as_bytes()),
        }
    }
}

fn is_uuid(text: &[u8]) -> bool {
    const LAYOUT: &[u8; 36] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    // With no branch and no early exit, the compiler checks many bytes at once.
    let fits = |byte: u8, place| {
        let is_hex = (byte.wrapping_sub(b'0') < 10) | ((byte | 0x20).wrapping_sub(b'a') < 6);
        (place == b'x') & is_hex | (place == b'-') & (byte == b'-')
    };
    let all = |text: &[u8; 36]| {
        text.iter().zip(LAYOUT).fold(true, |all, (&it, &place)| all & fits(it, place))
    };
    text.try_into().is_ok_and(all)
}

/// Whether the calendar has this day, or `None` if the text is not laid out as a date.
fn date_exists(text: &[u8]) -> Option<bool> {
    let &[a, b, c, d, b'-', e, f, b'-', g, h] = text else {
        return None;
    };
    let (year, month, day) = (two(a, b)? * 100 + two(c, d)?, two(e, f)?, two(g, h)?);
    let days = match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    Some((1..=days).contains(&day))
}

fn timestamp_exists(text: &[u8]) -> Option<bool> {
    let (date, time) = text.split_at_checked(10)?;
    let &[b'T' | b't', a, b, b':', c, d, b':', e, f, ref rest @ ..] = time else {
        return None;
    };
    let (hour, minute, second) = (two(a, b)?, two(c, d)?, two(e, f)?);
    let zone = match rest {
        [b'.', b'0'..=b'9', more @ ..] => &more[more.iter().position(|b| !b.is_ascii_digit())?..],
        _ => rest,
    };
    let (sign, zone_hour, zone_minute) = match *zone {
        [b'Z' | b'z'] => (0, 0, 0),
        [b'+', a, b, b':', c, d] => (1, two(a, b)?, two(c, d)?),
        [b'-', a, b, b':', c, d] => (-1, two(a, b)?, two(c, d)?),
        _ => return None,
    };
    // A leap second can only follow the last minute of a day in UTC.
    let utc_minute = (hour - sign * zone_hour) * 60 + minute - sign * zone_minute;
    let seconds = if (utc_minute + 1) % (24 * 60) == 0 { 61 } else { 60 };
    let on_the_clock = hour.max(zone_hour) < 24 && minute.max(zone_minute) < 60 && second < seconds;
    Some(date_exists(date)? && on_the_clock)
}

fn two(tens: u8, ones: u8) -> Option<i32> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| i32::from(byte - b'0'));
    Some(digit(tens)? * 10 + digit(ones)?)
}
