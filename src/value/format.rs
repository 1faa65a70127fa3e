//! The `format`s that we check. Each keeps its spelling, which signatures depend on.

use super::{Syntax, Text, UNBOUNDED};
use crate::model::Flaw;

/// A UUID with its hyphens, in either case, kept as it was spelled.
///
/// `==` compares spellings. To compare the UUIDs, use `eq_ignore_ascii_case`. The `uuid` feature
/// adds conversions to and from `uuid::Uuid`.
pub type Uuid = Text<0, UNBOUNDED, UuidFormat>;

/// An RFC 3339 timestamp such as `2026-01-31T09:30:00+01:00`, kept as it was spelled.
///
/// `==` and `<` compare spellings, not instants. The `jiff` feature adds conversions to and from
/// `jiff::Timestamp`.
pub type Timestamp = Text<0, UNBOUNDED, TimestampFormat>;

/// An RFC 3339 date such as `2026-01-31`.
///
/// The `jiff` feature adds conversions to and from `jiff::civil::Date`.
pub type Date = Text<0, UNBOUNDED, DateFormat>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Uuid,
    Timestamp,
    Date,
}

macro_rules! markers {
    ($($marker:ident => $format:ident),*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $marker {}

        impl Syntax for $marker {
            const FORMAT: Option<Format> = Some(Format::$format);
        }
    )*};
}

markers!(UuidFormat => Uuid, TimestampFormat => Timestamp, DateFormat => Date);

impl Format {
    #[inline]
    pub fn check(self, text: &str) -> Result<(), Flaw> {
        let exists = match self {
            Self::Uuid => is_uuid(text.as_bytes()).then_some(true),
            Self::Timestamp => timestamp_exists(text.as_bytes()),
            Self::Date => date_exists(text.as_bytes()),
        };
        match exists {
            Some(true) => Ok(()),
            Some(false) => Err(Flaw::NoSuchTime(self)),
            None => Err(Flaw::Format(self)),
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

#[cfg(feature = "uuid")]
mod with_uuid {
    use super::Uuid;

    impl From<uuid::Uuid> for Uuid {
        /// Spells the UUID in lower case.
        fn from(uuid: uuid::Uuid) -> Self {
            Self::known_valid(uuid.hyphenated().to_string())
        }
    }

    impl From<&Uuid> for uuid::Uuid {
        fn from(uuid: &Uuid) -> Self {
            let digits = uuid.chars().filter_map(|digit| digit.to_digit(16));
            Self::from_u128(digits.fold(0, |bits, digit| bits << 4 | u128::from(digit)))
        }
    }
}

#[cfg(feature = "jiff")]
mod with_jiff {
    use super::{Date, Timestamp};
    use crate::Error;

    impl TryFrom<jiff::Timestamp> for Timestamp {
        type Error = Error;

        /// Spells the instant in UTC. Fails before the year 0, which RFC 3339 cannot write.
        fn try_from(timestamp: jiff::Timestamp) -> Result<Self, Error> {
            Self::new(timestamp.to_string())
        }
    }

    impl TryFrom<&Timestamp> for jiff::Timestamp {
        type Error = jiff::Error;

        /// Drops digits beyond nanoseconds, and reads a leap second as the one before it. Fails in
        /// the last two days of the year 9999, where jiff's range ends.
        fn try_from(timestamp: &Timestamp) -> Result<Self, jiff::Error> {
            const TO_NANOSECONDS: usize = "2026-01-31T09:30:00.123456789".len();
            let zone = timestamp.rfind(['Z', 'z', '+', '-']).unwrap_or_default();
            let (time, zone) = timestamp.split_at(zone);
            [time.get(..TO_NANOSECONDS).unwrap_or(time), zone].concat().parse()
        }
    }

    impl TryFrom<jiff::civil::Date> for Date {
        type Error = Error;

        /// Fails before the year 0, which RFC 3339 cannot write.
        fn try_from(date: jiff::civil::Date) -> Result<Self, Error> {
            Self::new(date.to_string())
        }
    }

    impl TryFrom<&Date> for jiff::civil::Date {
        type Error = jiff::Error;

        fn try_from(date: &Date) -> Result<Self, jiff::Error> {
            date.parse()
        }
    }
}
