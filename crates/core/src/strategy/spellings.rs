//! Strings of a format, in the many ways that each can be spelled.

use super::entropy::{Entropy, Rng};
use crate::graph::{Format, OtherFormat};

/// Enough to find one that a pattern or a length beside the format allows too.
pub fn spellings(format: Format, seed: u64) -> impl Iterator<Item = String> {
    let attempts = if let Format::Other(_) = format { 1000 } else { 100_000 };
    (0..attempts).map(move |attempt| formatted(format, seed.wrapping_add(attempt)))
}

/// Seed 0 gives the plainest spelling.
fn formatted(format: Format, seed: u64) -> String {
    let mut rng = Rng(seed);
    let mut up_to = |max: usize| if seed == 0 { 0 } else { rng.up_to(max) };
    if let Format::Other(other) = format {
        return filled(other, up_to);
    } else if format == Format::Uuid {
        let digits = [&b"0123456789abcdef"[..], b"0123456789ABCDEF", b"0123456789abcdefABCDEF"];
        let digits = digits[up_to(4).saturating_sub(2)];
        let digit = |it| if it == 'x' { digits[up_to(digits.len() - 1)].into() } else { it };
        return "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx".chars().map(digit).collect();
    }
    let date = match up_to(19) {
        16 => "2024-02-29".to_owned(),
        17 => "0000-01-01".to_owned(),
        18 => "9999-12-31".to_owned(),
        19 => "1969-12-31".to_owned(),
        _ => format!("{}-{:02}-{:02}", 2000 + up_to(60), 1 + up_to(11), 1 + up_to(27)),
    };
    if format == Format::Date {
        return date;
    }
    let time = format!("{:02}:{:02}:{:02}", up_to(23), up_to(59), up_to(59));
    let digits = [0, 0, 0, 1, 3, 3, 6, 9, 12][up_to(8)];
    let fraction: String = (0..digits).map(|_| up_to(9).to_string()).collect();
    let time = if digits > 0 { format!("{time}.{fraction}") } else { time };
    match up_to(19) {
        0..=7 => format!("{date}T{time}Z"),
        8 => format!("{date}t{time}z"),
        9 => format!("{date}T{time}-00:00"),
        10 => "2016-12-31T23:59:60Z".to_owned(),
        11 => "2017-01-01T05:29:60+05:30".to_owned(),
        _ => format!("{date}T{time}{}{:02}:{:02}", ["+", "-"][up_to(1)], up_to(23), up_to(3) * 15),
    }
}

fn filled(other: &OtherFormat, mut up_to: impl FnMut(usize) -> usize) -> String {
    let (sample, longest) =
        (other.samples[up_to(other.samples.len() - 1)], [3, 8, 8, 40][up_to(3)]);
    let fill = |character| match character {
        '_' => (0..=up_to(longest)).map(|_| char::from(b'a' + up_to(25) as u8)).collect(),
        '9' => up_to(255).to_string(),
        _ => character.to_string(),
    };
    sample.chars().map(fill).collect()
}
