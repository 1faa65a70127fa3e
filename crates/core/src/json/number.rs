//! A JSON number with every digit that it was written with.

use std::borrow::Cow;
use std::fmt;

/// The most characters that a number may be written with.
pub const MAX_NUMBER_LEN: usize = 4096;
/// The most digits in an exponent, less any leading zeros.
pub const MAX_EXPONENT_DIGITS: usize = 18;

/// It displays as it was spelled, and compares by mathematical value.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Num<'a> {
    Short(Short),
    /// The text of any other JSON number that is within the limits.
    Long(&'a str),
}

/// An owned [`Num`].
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum NumBuf {
    Short(Short),
    Long(Cow<'static, str>),
}

/// A number whose digits fit in 64 bits, as nearly all do. `-1.10` has the digits 110, and the scale 2.
#[derive(Clone, Copy, Debug)]
pub struct Short {
    pub(super) digits: u64,
    pub(super) scale: u8,
    pub(super) is_negative: bool,
    /// What follows an `e`. Only a float's is not 0, since text can spell one in many ways.
    pub(super) exponent: i16,
}

/// Room to spell a [`Short`].
pub type Spelling = [u8; 40];

impl Short {
    /// `digits`, of which the last `scale` follow the point.
    #[inline(always)]
    pub const fn new(is_negative: bool, digits: u64, scale: u8) -> Self {
        Self { digits, scale, is_negative, exponent: 0 }
    }

    pub(super) const fn spell(self, room: &mut Spelling) -> &[u8] {
        /// Writes backwards from `end`, and gives the start.
        const fn put(room: &mut Spelling, mut end: usize, it: Short) -> usize {
            let (mut rest, mut place) = (it.digits, 0);
            while rest > 0 || place <= it.scale {
                if place == it.scale && place > 0 {
                    (room[end - 1], end) = (b'.', end - 1);
                }
                (room[end - 1], end) = (b'0' + (rest % 10) as u8, end - 1);
                (rest, place) = (rest / 10, place + 1);
            }
            if it.is_negative {
                (room[end - 1], end) = (b'-', end - 1);
            }
            end
        }
        let mut end = room.len();
        if self.exponent != 0 {
            end = put(
                room,
                end,
                Self::new(self.exponent < 0, self.exponent.unsigned_abs() as u64, 0),
            );
            (room[end - 1], end) = (b'e', end - 1);
        }
        let start = put(room, end, self);
        room.split_at(start).1
    }
}

impl Num<'static> {
    /// `1`.
    pub const ONE: Self = Self::unsigned(1);
    /// `0`.
    pub const ZERO: Self = Self::unsigned(0);

    /// In plain digits.
    #[inline(always)]
    pub const fn unsigned(value: u64) -> Self {
        Self::Short(Short::new(false, value, 0))
    }

    /// In plain digits, with any sign.
    #[inline(always)]
    pub const fn signed(value: i64) -> Self {
        Self::Short(Short::new(value < 0, value.unsigned_abs(), 0))
    }

    /// The shortest decimal that gives this float, so `0.1` for 0.1. `None` if it is not finite.
    pub fn from_f64(value: f64) -> Option<Self> {
        let text = format!("{:?}", value.abs());
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        Some(Self::Short(Short {
            digits: digits.replace('.', "").parse().ok()?,
            scale: digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as u8),
            is_negative: value.is_sign_negative(),
            exponent: exponent.parse().ok()?,
        }))
    }
}

impl<'a> Num<'a> {
    /// For text that has the syntax of a JSON number. `None` if it is past a limit.
    pub(super) fn long(text: &'a str) -> Option<Self> {
        let exponent = text.split_once(['e', 'E']).map_or("", |(_, exponent)| exponent);
        let is_within_limits = text.len() <= MAX_NUMBER_LEN
            && exponent.trim_start_matches(['+', '-', '0']).len() <= MAX_EXPONENT_DIGITS;
        is_within_limits.then(|| text.parse().map_or(Self::Long(text), |it| Num::unsigned(it)))
    }

    /// Its text, which may be put in `room`.
    #[inline]
    pub fn spell<'s>(self, room: &'s mut Spelling) -> &'s str
    where
        'a: 's,
    {
        match self {
            Self::Short(short) => str::from_utf8(short.spell(room)).unwrap_or_default(),
            Self::Long(text) => text,
        }
    }

    /// The nearest, which is an infinity for a number past the range of `f64`.
    pub fn as_f64(self) -> f64 {
        match self {
            // Both are exact, so their quotient is rounded once.
            Self::Short(Short {
                digits: digits @ ..0x20_0000_0000_0000,
                scale: scale @ ..20,
                is_negative,
                exponent: 0,
            }) => {
                let size = digits as f64 / 10_u64.pow(scale.into()) as f64;
                if is_negative { -size } else { size }
            }
            _ => self.spell(&mut [0; _]).parse().unwrap_or(f64::NAN),
        }
    }

    /// An owned copy.
    #[inline]
    pub fn to_buf(self) -> NumBuf {
        match self {
            Self::Short(short) => NumBuf::Short(short),
            Self::Long(text) => NumBuf::Long(text.to_owned().into()),
        }
    }
}

impl NumBuf {
    /// The number, to compare or to print.
    #[inline]
    pub const fn get(&self) -> Num<'_> {
        match self {
            Self::Short(short) => Num::Short(*short),
            Self::Long(Cow::Borrowed(text)) => Num::Long(text),
            Self::Long(Cow::Owned(text)) => Num::Long(text.as_str()),
        }
    }
}

impl From<i128> for NumBuf {
    fn from(value: i128) -> Self {
        match value.unsigned_abs().try_into() {
            Ok(digits) => Self::Short(Short::new(value < 0, digits, 0)),
            Err(_) => Self::Long(value.to_string().into()),
        }
    }
}

impl fmt::Display for Num<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room = &mut [0; _];
        let text = self.spell(room);
        f.pad_integral(!text.starts_with('-'), "", text.trim_start_matches('-'))
    }
}

impl fmt::Display for NumBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// A decimal number as people and other languages write one, such as `+.5` or `01.`, in JSON's syntax.
pub fn json_spelling(text: &str) -> Option<String> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    unsigned.starts_with(|it: char| it.is_ascii_digit() || it == '.').then_some(())?;
    let (mantissa, exponent) =
        unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));
    let (whole, fraction) = mantissa.split_at(mantissa.find('.').unwrap_or(mantissa.len()));
    let power = exponent.get(1..).map_or("0", |it| it.strip_prefix(['+', '-']).unwrap_or(it));
    let digits = [whole, fraction.get(1..).unwrap_or("")].concat();
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let sign = if text.starts_with('-') { "-" } else { "" };
    let whole = Some(whole.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or("0");
    let fraction = if fraction == "." { ".0" } else { fraction };
    (are_digits(&digits) && are_digits(power)).then(|| [sign, whole, fraction, exponent].concat())
}
