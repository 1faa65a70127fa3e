//! Multiples of a number: to check `multipleOf`, and to find a number that some keywords allow.
//!
//! What gives a number gives `None` if that would be past the limits.

use super::decimal::{Decimal, POWERS};
use super::number::{MAX_NUMBER_LEN, Num, NumBuf, Short};
use super::scanner::parse_number;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

impl Num<'_> {
    /// `step` is above 0.
    pub fn is_multiple_of(self, step: Num<'_>) -> bool {
        if let (
            Self::Short(one @ Short { scale: ..=18, exponent: 0, .. }),
            Num::Short(step @ Short { scale: ..=18, exponent: 0, .. }),
        ) = (self, step)
        {
            let times = |it: Short, by: Short| {
                u128::from(it.digits) * u128::from(POWERS[usize::from(by.scale)])
            };
            return times(one, step).checked_rem(times(step, one)) == Some(0);
        }
        let ((digits, place), (divisor, least)) = (self.parts(), step.parts());
        if digits == BigInt::ZERO || divisor <= BigInt::ZERO || place < least {
            return digits == BigInt::ZERO;
        }
        let shift = BigInt::from(10).modpow(&(place - least).into(), &divisor);
        (digits * shift).is_multiple_of(&divisor)
    }

    /// The nearest multiple of `step` that is above this, or else below it.
    pub fn next_multiple(self, step: Num<'_>, is_upwards: bool) -> Option<NumBuf> {
        let ([value, step], place) = aligned(self, step)?;
        let times = if is_upwards { value.div_floor(&step) + 1 } else { value.div_ceil(&step) - 1 };
        spelled(times * step, place)
    }

    /// The least that is a multiple of both.
    pub fn common_multiple(self, other: Num<'_>) -> Option<NumBuf> {
        aligned(self, other).and_then(|([one, other], place)| spelled(one.lcm(&other), place))
    }

    /// The power of ten that its last digit other than 0 stands for: -1 for `2.50`, and 2 for `300`.
    pub fn place(self) -> i64 {
        let room = &mut [0; _];
        let decimal = Decimal::of(self, room);
        decimal.point - decimal.count
    }

    /// Its digits with their sign, and its [`place`](Self::place).
    fn parts(self) -> (BigInt, i64) {
        let room = &mut [0; _];
        let decimal = Decimal::of(self, room);
        let sign = if decimal.sign < 0 { Sign::Minus } else { Sign::Plus };
        let digits = BigInt::from_radix_be(sign, &Vec::from_iter(decimal.digits()), 10);
        (digits.unwrap_or_default(), self.place())
    }
}

impl NumBuf {
    /// Ten to a power, unless that is past the limits.
    pub fn power_of_ten(power: i64) -> Option<Self> {
        spelled(1.into(), power)
    }
}

/// Both as multiples of one power of ten, and that power. The second is above 0.
fn aligned(one: Num<'_>, other: Num<'_>) -> Option<([BigInt; 2], i64)> {
    let (other, mut one) = (other.parts(), one.parts());
    if one.0 == BigInt::ZERO {
        one.1 = other.1;
    }
    let (least, gap) = (one.1.min(other.1), one.1.abs_diff(other.1));
    let shift =
        |(digits, place): (BigInt, i64)| digits * BigInt::from(10).pow((place - least) as u32);
    (gap <= MAX_NUMBER_LEN as u64 && other.0 > BigInt::ZERO)
        .then(|| ([one, other].map(shift), least))
}

/// `digits × 10^place`, with an exponent only where that saves many zeros.
fn spelled(digits: BigInt, place: i64) -> Option<NumBuf> {
    const MOST_ZEROS: i64 = 40;
    let (sign, all) =
        (if digits < BigInt::ZERO { "-" } else { "" }, digits.magnitude().to_string());
    let kept = all.trim_end_matches('0');
    let place = place + (all.len() - kept.len()) as i64;
    let text = match place {
        _ if kept.is_empty() => "0".to_owned(),
        0..=MOST_ZEROS => format!("{sign}{kept}{}", "0".repeat(place as usize)),
        ..0 if -place <= kept.len() as i64 + MOST_ZEROS => {
            let padded = format!("{kept:0>0$}", (1 - place) as usize);
            let (whole, fraction) = padded.split_at(padded.len() - -place as usize);
            format!("{sign}{whole}.{fraction}")
        }
        _ => format!("{sign}{kept}e{place}"),
    };
    parse_number(&text).map(Num::to_buf)
}
