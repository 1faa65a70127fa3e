//! Strings with a `format`. Each keeps its spelling, which signatures depend on.

use super::{Syntax, Text};
use crate::error::Error;
use crate::graph::{Format, UNBOUNDED};
use std::time::{SystemTime, UNIX_EPOCH};

/// A UUID with its hyphens, in either case, kept as it was spelled.
///
/// `==` compares spellings. To compare the UUIDs, use `eq_ignore_ascii_case`. The `uuid` feature
/// adds conversions to and from `uuid::Uuid`.
pub type Uuid = Text<0, UNBOUNDED, UuidFormat>;

/// An RFC 3339 timestamp such as `2026-01-31T09:30:00+01:00`, kept as it was spelled.
///
/// `==` and `<` compare spellings, not instants. `try_from` makes one of a `SystemTime`, and the `jiff` feature adds conversions to and from
/// `jiff::Timestamp`.
pub type Timestamp = Text<0, UNBOUNDED, TimestampFormat>;

/// An RFC 3339 date such as `2026-01-31`.
///
/// The `jiff` feature adds conversions to and from `jiff::civil::Date`.
pub type Date = Text<0, UNBOUNDED, DateFormat>;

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

impl TryFrom<SystemTime> for Timestamp {
    type Error = Error;

    /// Spells the instant in UTC, with as many decimals as it needs. Fails outside the years 0 to 9999.
    fn try_from(time: SystemTime) -> Result<Self, Error> {
        const BILLION: i128 = 1_000_000_000;
        let since = time.duration_since(UNIX_EPOCH).map(|it| it.as_nanos() as i128);
        let nanoseconds = since.unwrap_or_else(|before| -(before.duration().as_nanos() as i128));
        let (seconds, fraction) =
            (nanoseconds.div_euclid(BILLION), nanoseconds.rem_euclid(BILLION));
        let ([year, month, day], second) =
            (civil(seconds.div_euclid(86_400)), seconds.rem_euclid(86_400));
        let (hour, minute, second) = (second / 3600, second / 60 % 60, second % 60);
        let fraction = format!(".{fraction:09}");
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        Self::new(format!(
            "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{fraction}Z"
        ))
    }
}

/// The year, the month and the day, so many days after 1 January 1970.
fn civil(days: i128) -> [i128; 3] {
    // The calendar repeats every 400 years, and one such span starts in 2000.
    const SPAN: i128 = 146_097;
    let (mut year, mut day) =
        (2000 + (days - 10_957).div_euclid(SPAN) * 400, (days - 10_957).rem_euclid(SPAN));
    let leap_days = |year| i128::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    while day >= 365 + leap_days(year) {
        (day, year) = (day - 365 - leap_days(year), year + 1);
    }
    let mut month = 1;
    for length in [31, 28 + leap_days(year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day < length {
            break;
        }
        (day, month) = (day - length, month + 1);
    }
    [year, month, day + 1]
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
    use crate::error::Error;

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
