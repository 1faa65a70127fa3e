//! What a number is worth, however it is spelled. The work grows with its digits, and not with its
//! exponent. Most of this is `const`, so that a literal gets the check that a document gets.

use super::number::{Num, NumBuf, Short, Spelling};
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// `sign × 0.digits × 10^point`.
#[derive(Clone, Copy)]
pub(super) struct Decimal<'a> {
    pub sign: i64,
    /// From the first digit that is not 0 to the last. There may be a point among them.
    text: &'a [u8],
    /// How many digits that is.
    pub count: i64,
    pub point: i64,
}

impl<'a> Decimal<'a> {
    pub const fn of(number: Num<'a>, room: &'a mut Spelling) -> Self {
        Self::parse(match number {
            Num::Short(short) => short.spell(room),
            Num::Long(text) => text.as_bytes(),
        })
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        self.text.iter().filter(|it| it.is_ascii_digit()).map(|it| it - b'0')
    }

    /// It takes a Rust literal too, with its underscores and its suffix.
    const fn parse(text: &'a [u8]) -> Self {
        let (mut at, mut sign, mut seen, mut point) = (0, 1, 0, None);
        // The offset of each, and how many digits come before it or with it.
        let (mut first, mut last) = (None, (0, 0));
        while at < text.len() && !text[at].is_ascii_alphabetic() {
            match text[at] {
                b'-' => sign = -1,
                b'.' => point = Some(seen),
                b'0' => seen += 1,
                b'1'..=b'9' => {
                    if first.is_none() {
                        first = Some((at, seen));
                    }
                    seen += 1;
                    last = (at + 1, seen);
                }
                _ => {}
            }
            at += 1;
        }
        let Some(first) = first else { return Self { sign: 0, text: &[], count: 0, point: 0 } };
        let (mut exponent, mut direction) = (0, 1);
        while at < text.len() && !matches!(text[at], b'f' | b'i') {
            match text[at] {
                b'-' => direction = -1,
                digit @ b'0'..=b'9' => exponent = exponent * 10 + (digit - b'0') as i64,
                _ => {}
            }
            at += 1;
        }
        let point = if let Some(point) = point { point } else { seen };
        Self {
            sign,
            text: text.split_at(last.0).0.split_at(first.0).1,
            count: last.1 - first.1,
            point: point - first.1 + direction * exponent,
        }
    }

    /// Takes off the first digit. After the last there are zeros.
    const fn next_digit(&mut self) -> i128 {
        while let [first, rest @ ..] = self.text {
            self.text = rest;
            if first.is_ascii_digit() {
                return (*first - b'0') as i128;
            }
        }
        0
    }

    const fn compare(mut self, mut other: Self) -> Ordering {
        if self.sign != other.sign {
            return order((self.sign - other.sign) as i128);
        }
        let mut difference = (self.point - other.point) as i128;
        while difference == 0 && !(self.text.is_empty() && other.text.is_empty()) {
            difference = self.next_digit() - other.next_digit();
        }
        order(difference * self.sign as i128)
    }

    /// Less its fraction, and saturating.
    const fn truncated(mut self) -> i128 {
        let (mut whole, mut left) = (0_i128, self.point);
        while left > 0 && whole < i128::MAX {
            (whole, left) = (whole.saturating_mul(10).saturating_add(self.next_digit()), left - 1);
        }
        whole * self.sign as i128
    }
}

impl Short {
    /// Its digits with their sign.
    #[inline(always)]
    const fn scaled(self) -> i128 {
        if self.is_negative { -(self.digits as i128) } else { self.digits as i128 }
    }
}

impl Num<'_> {
    /// The value if it has no fraction, saturating at ±[`i128::MAX`].
    #[inline(always)]
    pub const fn whole(self) -> Option<i128> {
        match self {
            Self::Short(short @ Short { scale: 0, exponent: 0, .. }) => Some(short.scaled()),
            _ => match self.floor() {
                (floor, true) => Some(floor),
                _ => None,
            },
        }
    }

    /// The greatest integer that is no greater, saturating likewise, and whether there is no fraction.
    pub const fn floor(self) -> (i128, bool) {
        let room = &mut [0; _];
        let decimal = Decimal::of(self, room);
        let is_whole = decimal.count <= decimal.point;
        (decimal.truncated() - (decimal.sign < 0 && !is_whole) as i128, is_whole)
    }

    /// `cmp`, for compile time.
    #[inline]
    pub const fn compare(self, other: Num<'_>) -> Ordering {
        match (self, other) {
            // So each product fits.
            (
                Self::Short(one @ Short { scale: ..=18, exponent: 0, .. }),
                Num::Short(other @ Short { scale: ..=18, exponent: 0, .. }),
            ) => {
                let (left, right) = (POWERS[other.scale as usize], POWERS[one.scale as usize]);
                order(one.scaled() * left as i128 - other.scaled() * right as i128)
            }
            _ => self.compare_digits(other),
        }
    }

    const fn compare_digits(self, other: Num<'_>) -> Ordering {
        Decimal::of(self, &mut [0; _]).compare(Decimal::of(other, &mut [0; _]))
    }
}

pub(super) const POWERS: [u64; 19] = {
    let (mut powers, mut at) = ([1; 19], 1);
    while at < powers.len() {
        (powers[at], at) = (powers[at - 1] * 10, at + 1);
    }
    powers
};

#[inline(always)]
const fn order(difference: i128) -> Ordering {
    match difference {
        ..0 => Ordering::Less,
        0 => Ordering::Equal,
        1.. => Ordering::Greater,
    }
}

macro_rules! by_value {
    ($($number:ty: $it:ident => $num:expr;)*) => {$(
        impl Ord for $number {
            #[inline]
            fn cmp(&self, other: &Self) -> Ordering {
                { let $it = self; $num }.compare({ let $it = other; $num })
            }
        }

        impl PartialOrd for $number {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl PartialEq for $number {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.cmp(other).is_eq()
            }
        }

        impl Eq for $number {}

        impl Hash for $number {
            fn hash<H: Hasher>(&self, state: &mut H) {
                let $it = self;
                hash($num, state);
            }
        }
    )*};
}

by_value! {
    Num<'_>: it => *it;
    NumBuf: it => it.get();
}

fn hash(number: Num<'_>, state: &mut impl Hasher) {
    if let Some(whole) = number.whole().filter(|it| it.unsigned_abs() <= u64::MAX.into()) {
        return state.write_i128(whole);
    }
    let room = &mut [0; _];
    let decimal = Decimal::of(number, room);
    (decimal.sign, decimal.point).hash(state);
    decimal.digits().for_each(|digit| state.write_u8(digit));
}
