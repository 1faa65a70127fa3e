//! What a plain scalar is in YAML 1.1, as PyYAML reads that.

use super::lines::BLANKS;
use super::scalar::{self, Resolved, decimal, is_not_finite, is_null, unsigned};
use crate::json::Found;
use std::ops::RangeInclusive;

/// What YAML 1.1 takes a plain scalar for.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum OlderType {
    Null,
    Bool(bool),
    Number,
    Date,
    Text,
    /// Some or all of it is taken for YAML's own punctuation.
    Syntax,
}

impl OlderType {
    /// `is_in_flow` is whether it stands inside brackets or braces.
    pub fn of(text: &str, is_in_flow: bool) -> Self {
        match text {
            "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Self::Bool(true),
            "no" | "No" | "NO" | "off" | "Off" | "OFF" => Self::Bool(false),
            "=" | "<<" => Self::Syntax,
            _ if is_in_flow && (text.starts_with(['?', ':']) || text.contains(":?")) => {
                Self::Syntax
            }
            // In YAML 1.1 these end a line.
            _ if text.contains(['\u{85}', '\u{2028}', '\u{2029}']) => Self::Syntax,
            _ if is_null(text) => Self::Null,
            _ if is_integer(text) || is_float(text) => Self::Number,
            _ if timestamp(text).is_some() => Self::Date,
            _ => scalar::boolean(text).map_or(Self::Text, Self::Bool),
        }
    }
}

/// The value of a plain scalar in YAML 1.1, unless that is a string or a date.
pub fn older_value(text: &str) -> Option<Resolved<'static>> {
    match OlderType::of(text, false) {
        OlderType::Null => Some(Resolved::Word(Found::Null)),
        OlderType::Bool(value) => Some(Resolved::Word(Found::Bool(value))),
        OlderType::Number => number(&text.replace('_', "")),
        _ => None,
    }
}

/// Up to 128 bits, where its base is not ten.
fn number(text: &str) -> Option<Resolved<'static>> {
    let digits = unsigned(text);
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let whole = match whole.split_at_checked(2) {
        Some(("0b", digits)) => u128::from_str_radix(digits, 2).ok()?,
        Some(("0x", digits)) => u128::from_str_radix(digits, 16).ok()?,
        _ if whole.contains(':') => whole
            .split(':')
            .try_fold(0_u128, |sum, place| sum.checked_mul(60)?.checked_add(place.parse().ok()?))?,
        _ if whole.starts_with('0') && fraction.is_empty() => {
            u128::from_str_radix(whole, 8).ok()?
        }
        _ => return decimal(text),
    };
    decimal(&format!("{}{whole}{fraction}", &text[..text.len() - digits.len()]))
}

fn is_integer(text: &str) -> bool {
    let text = unsigned(text);
    match text.split_at_checked(2) {
        Some(("0b", digits)) => !digits.is_empty() && are_digits(digits, 2),
        Some(("0x", digits)) => !digits.is_empty() && are_digits(digits, 16),
        _ if text.starts_with('0') => are_digits(text, 8),
        _ => is_whole_part(text),
    }
}

/// It needs a point, and its exponent needs a sign.
fn is_float(text: &str) -> bool {
    let Some((whole, rest)) = unsigned(text).split_once('.') else {
        return false;
    };
    let (fraction, has_fit_exponent) = match rest.split_once(['e', 'E']) {
        Some((fraction, exponent)) => {
            let rest = exponent.strip_prefix(['+', '-']).and_then(|it| digits(it, 1..=usize::MAX));
            (fraction, rest == Some("") && !whole.contains(':'))
        }
        None => (rest, true),
    };
    let has_fit_start = match whole {
        "" => text.starts_with('.') && starts_with_digit(fraction),
        _ => is_whole_part(whole),
    };
    has_fit_start && are_digits(fraction, 10) && has_fit_exponent || is_not_finite(text)
}

/// Decimal digits, and then any places in base 60, as in `10:45`.
fn is_whole_part(text: &str) -> bool {
    let is_place = |it: &str| matches!(it.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'5', b'0'..=b'9']);
    let mut places = text.split(':');
    places.next().is_some_and(|it| starts_with_digit(it) && are_digits(it, 10))
        && places.all(is_place)
}

/// Some if it is a date, perhaps with a time and a zone.
fn timestamp(text: &str) -> Option<()> {
    let month = digits(text, 4..=4)?.strip_prefix('-')?;
    let rest = digits(digits(month, 1..=2)?.strip_prefix('-')?, 1..=2)?;
    if rest.is_empty() {
        return (text.len() == "2026-01-31".len()).then_some(());
    }
    let time = (rest.strip_prefix(['T', 't']))
        .or_else(|| Some(rest.strip_prefix(BLANKS)?.trim_start_matches(BLANKS)))?;
    let rest = sixtieths(sixtieths(digits(time, 1..=2)?)?)?;
    let rest = rest.strip_prefix('.').map_or(Some(rest), |it| digits(it, 0..=usize::MAX))?;
    match rest.trim_start_matches(BLANKS) {
        "" | "Z" => Some(()),
        zone => {
            let rest = digits(zone.strip_prefix(['+', '-'])?, 1..=2)?;
            (rest.is_empty() || sixtieths(rest)?.is_empty()).then_some(())
        }
    }
}

/// What follows a colon and two digits.
fn sixtieths(text: &str) -> Option<&str> {
    digits(text.strip_prefix(':')?, 2..=2)
}

/// What follows so many digits.
fn digits(text: &str, count: RangeInclusive<usize>) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    count.contains(&(text.len() - rest.len())).then_some(rest)
}

fn are_digits(text: &str, radix: u32) -> bool {
    text.chars().all(|it| it == '_' || it.is_digit(radix))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}
