//! Modest numbers.

use super::Name;
use crate::graph::Kind;
use crate::json::JsonValue;
use crate::strategy::entropy::{Entropy, Rng};
use std::ops::Bound::{Excluded, Included};

/// By the words of a name: the least, the greatest, and the step between them.
const USUAL: &[(&str, (f64, f64, f64))] = &[
    ("id", (100.0, 9999.0, 1.0)),
    ("at timestamp created updated modified expires", (1_767_225_600.0, 1_790_000_000.0, 60.0)),
    ("year", (2024.0, 2026.0, 1.0)),
    ("age", (18.0, 70.0, 1.0)),
    ("port", (3000.0, 9000.0, 1000.0)),
    ("ms milli millisecond", (100.0, 5000.0, 100.0)),
    ("second timeout", (10.0, 300.0, 10.0)),
    ("minute duration", (5.0, 60.0, 5.0)),
    ("cent minor", (100.0, 9900.0, 50.0)),
    ("price amount total cost balance", (1.0, 200.0, 0.25)),
    ("byte size token limit max unit", (50.0, 2000.0, 50.0)),
    ("lat latitude lon lng longitude", (-60.0, 60.0, 0.01)),
    ("score confidence probability ratio rate weight temperature", (0.1, 1.0, 0.05)),
    ("quantity count retry attempt index version page level priority depth", (1.0, 5.0, 1.0)),
];

/// The best first. Some may be out of range.
pub fn candidates(name: &Name, kind: &Kind, rng: &mut Rng) -> Vec<JsonValue> {
    let (min, max, finest) = match kind {
        Kind::Number(range) => {
            let [min, max] = range.bounds().map(|it| {
                if let Included(it) | Excluded(it) = it { Some(it.as_f64()) } else { None }
            });
            (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX), 0.01)
        }
        Kind::Integer(range) => (range.min as f64, range.max as f64, 1.0),
        _ => return Vec::new(),
    };
    let nearest = 1_f64.clamp(min, max.max(min));
    let within = (
        min.max(nearest - 50.0).max(min.max(0.0).min(max - 50.0)),
        max.min(nearest + 50.0),
        (max - min).min(20.0) / 20.0,
    );
    let usual = name.find(USUAL).filter(|_| max - min > 1.0).into_iter();
    let general = (max - min.max(1.0) >= 1.0).then_some((1.0, 50.0, 0.5));
    let draw = |(low, high, step): (f64, f64, f64)| {
        let (low, high, step) = (low.max(min), high.min(max), step.max(finest));
        let number = low + step * rng.up_to(((high - low) / step) as usize) as f64;
        let text = if finest == 1.0 { format!("{number:.0}") } else { format!("{number:.2}") };
        let text =
            if finest == 1.0 { &text } else { text.trim_end_matches('0').trim_end_matches('.') };
        text.parse().ok().filter(|_| low <= high && number.abs() < 1e15)
    };
    usual.chain(general).chain([within; 3]).filter_map(draw).collect()
}
