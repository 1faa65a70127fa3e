//! Strings with a `format`. Each keeps its spelling, which signatures depend on.

use super::{Syntax, Text};
use crate::graph::{Format, UNBOUNDED};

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
